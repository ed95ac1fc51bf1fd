package dev.fulcrum.viewport;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.figure.Scenery;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;

/** Small entities for tests. */
public final class Sketch {
    private Sketch() {}

    public static Entity box(String id, double x, double y, double width, double height) {
        return Entity.of(
                id,
                Transform2D.at(x, y),
                BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height)));
    }

    public static Entity disc(String id, double x, double y, double radius) {
        return Entity.of(
                id, Transform2D.at(x, y), CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, radius));
    }

    public static Entity block(String id, Vec3 at, Vec3 size) {
        return Entity.of(
                id,
                Transform3D.at(at.x(), at.y(), at.z()),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, size));
    }

    public static Entity dynamic(Entity entity) {
        return entity.plus(
                entity.dimension() == Dimension.THREE_D
                        ? Rigidbody3D.of(BodyType.DYNAMIC)
                        : Rigidbody2D.of(BodyType.DYNAMIC));
    }

    public static Entity trigger(Entity entity) {
        return entity.update(
                Slot.first(entity.all(ComponentType.Role.COLLIDER).get(0).type()),
                collider -> collider.with(Collider.IS_TRIGGER, true));
    }
    /** A square heightfield, so many metres wide, whose heights are a function of x and z. */
    public static Component terrain(int samples, double width, DoubleBinaryOperator height) {
        double[] heights = new double[samples * samples];
        double step = width / (samples - 1);
        Arrays.setAll(
                heights,
                i -> height.applyAsDouble(
                        i % samples * step - width / 2, Math.floorDiv(i, samples) * step - width / 2));
        return HeightfieldCollider.withGrid(
                        HeightfieldCollider.TYPE.create(), new HeightGrid(samples, samples, Numbers.copyOf(heights)))
                .with(HeightfieldCollider.EXTENT, new Vec3(width, 1, width));
    }

    public static Scenery scenery(Entity... entities) {
        return Scenery.of(Frame.of(Scene.of(entities)), Assets.NONE);
    }
}
