package dev.fulcrum.analysis.predict;

import dev.fulcrum.analysis.Cancellation;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.advice.Extent;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.validation.Validator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where each of a scene's entities starts, and which can move. It is packed, since a collection would copy objects. */
final class Layout {
    /** Where an entity's numbers are, after the low corner of its box. */
    private static final int HIGH = 3;

    private static final int VELOCITY = 6;
    private static final int PATH_SPEED = 9;
    private static final int STRIDE = 10;

    final Scene scene;
    final Assets assets;
    /** By index in the scene. */
    final BitSet moving = new BitSet();

    private final double[] numbers;
    /** For an id, the indices of the entities whose components name it, as a joint does its other end. */
    private final Map<String, List<Integer>> namers = new HashMap<>();

    /**
     * Only what differs from an earlier layout is checked and measured again.
     *
     * @throws InvalidSceneException if that has errors
     */
    Layout(Scene scene, Assets assets, @Nullable Layout earlier) {
        this.scene = scene;
        this.assets = assets;
        requireValid(Validator.ofSettings(scene));
        PhysicsModel model = new PhysicsModel(scene, assets);
        numbers = new double[STRIDE * scene.entities().size()];
        for (int i = 0; i < scene.entities().size(); i++) {
            Cancellation.check();
            Entity entity = scene.entities().get(i);
            int was = earlier == null ? -1 : earlier.indexOfSame(scene, i);
            if (earlier != null && was >= 0) {
                System.arraycopy(earlier.numbers, STRIDE * was, numbers, STRIDE * i, STRIDE);
                moving.set(i, earlier.moving.get(was));
            } else {
                requireValid(Validator.ofEntity(scene, entity, assets));
                Extent box = Extent.of(model, entity);
                put(STRIDE * i, box.low());
                put(STRIDE * i + HIGH, box.high());
                putMotion(STRIDE * i, entity);
                moving.set(i, RouteCollector.canMove(scene, entity));
            }
            for (Component component : entity.components()) {
                for (String id : Mentions.in(component)) {
                    namers.computeIfAbsent(id, key -> new ArrayList<>()).add(i);
                }
            }
        }
    }

    /** Where this layout has the very same entity under the very same ancestors as another scene has at an index; or -1. */
    @SuppressWarnings("ReferenceEquality") // an edit shares what it leaves alone
    int indexOfSame(Scene other, int index) {
        Entity entity = other.entities().get(index);
        int own = other.sharesHierarchy(scene) ? index : scene.indexOf(entity.id());
        Entity mine = own < 0 ? null : scene.entities().get(own);
        Entity theirs = entity;
        while (theirs == mine && theirs != null && mine != null) {
            theirs = other.parentOf(theirs);
            mine = scene.parentOf(mine);
        }
        return theirs == mine ? own : -1;
    }

    Extent box(int index) {
        return new Extent(get(STRIDE * index), get(STRIDE * index + HIGH));
    }

    List<Integer> namers(String id) {
        return namers.getOrDefault(id, List.of());
    }

    /** That of the body which carries it. */
    Vec3 velocity(int index) {
        return get(STRIDE * index + VELOCITY);
    }

    /** Metres a second along its path, if it has one. */
    double pathSpeed(int index) {
        return numbers[STRIDE * index + PATH_SPEED];
    }

    private static void requireValid(List<Problem> problems) {
        if (!problems.isEmpty() && problems.stream().anyMatch(Problem::isError)) {
            throw new InvalidSceneException(
                    problems.stream().filter(Problem::isError).toList());
        }
    }

    private void putMotion(int at, Entity entity) {
        Entity carrier = Objects.requireNonNullElse(scene.bodyOf(entity), entity);
        Component body = carrier.rigidbody();
        Component mover = carrier.findEnabled(PathMover.TYPE);
        put(at + VELOCITY, body == null ? Vec3.ZERO : Rigidbody.velocity(body));
        numbers[at + PATH_SPEED] = mover == null ? 0 : mover.get(PathMover.SPEED);
    }

    private Vec3 get(int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    private void put(int at, Vec3 value) {
        numbers[at] = value.x();
        numbers[at + 1] = value.y();
        numbers[at + 2] = value.z();
    }
}
