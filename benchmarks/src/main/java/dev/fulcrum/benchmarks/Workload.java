package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A scene to time. Sleep is off and gravity is 10 in all of them, and friction is 0.6 in those that come to rest. */
record Workload(String name, Dimension dimension, Motion motion, Supplier<List<Entity>> entities) {
    enum Motion {
        /** Any movement in it is error. */
        RESTS,
        SETTLES,
        /** It needs what the JVM's peers are not given here: kinematic bodies, compounds, limits or starting speeds. */
        MOVES
    }

    static final double FRICTION = 0.6;
    static final double GRAVITY = 10;

    static List<Workload> all() {
        return Stream.of(Workloads2D.ALL, Workloads3D.ALL, MovingWorkloads.ALL)
                .flatMap(List::stream)
                .toList();
    }

    static Workload named(String name) {
        return all().stream()
                .filter(each -> each.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no scene " + name + ". Use one of "
                        + all().stream().map(Workload::name).toList()));
    }

    static Scene sceneOf(List<Entity> entities) {
        return Scene.EMPTY
                .withEntities(entities)
                .withSetting(Settings.GRAVITY, new Vec3(0, -GRAVITY, 0))
                .withSetting(Settings.ENABLE_SLEEP, false);
    }

    static boolean isDynamic(Entity entity) {
        Component body = entity.rigidbody();
        return body != null && Rigidbody.type(body).isDynamic();
    }

    /** Each entity here has exactly one. */
    static Component colliderOf(Entity entity) {
        return entity.all(ComponentType.Role.COLLIDER).get(0);
    }

    Scene scene() {
        return sceneOf(entities.get()).with(Scene.NAME, name);
    }
}
