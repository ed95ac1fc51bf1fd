package dev.fulcrum.analysis.why;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.PlatformEffector2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The way through a one-way entity.
 *
 * @param direction in the holder's frame; the solid side is the one that it points to
 * @param arc degrees about the direction within which a contact holds
 */
record Passage(Entity holder, Vec3 direction, double arc) {
    private static final double FULL_TURN = 360;

    static Optional<Passage> of(Scene scene, Entity entity) {
        for (Entity part : Parts.of(scene, entity)) {
            Component platform = part.findEnabled(PlatformEffector2D.TYPE);
            if (platform != null && platform.get(PlatformEffector2D.USE_ONE_WAY)) {
                Vec2 normal = platform.get(PlatformEffector2D.SURFACE_NORMAL)
                        .rotated(platform.get(PlatformEffector2D.ROTATIONAL_OFFSET));
                return Optional.of(new Passage(part, normal.toVec3(), platform.get(PlatformEffector2D.SURFACE_ARC)))
                        .filter(passage -> passage.arc() < FULL_TURN);
            }
            for (Component collider : Parts.colliders(part)) {
                Vec3 direction = Collider.oneWay(collider);
                if (direction != null && collider.enabled()) {
                    return Optional.of(new Passage(part, direction, FULL_TURN / 2));
                }
            }
        }
        return Optional.empty();
    }

    static Optional<Note> ofScene(Scene scene, Entity entity) {
        return of(scene, entity)
                .map(passage -> new Note(
                        Note.Kind.ONE_WAY,
                        null,
                        '"' + passage.holder().id() + "\" is one-way: a contact holds only if it begins within "
                                + Words.number(passage.arc() / 2) + "° of its " + passage.describeDirection()
                                + " side.",
                        passage.close()));
    }

    /** Explains a pass by the visitor's velocity relative to the holder, which has a pose in the world. */
    Note explain(int step, String visitor, Vec3 velocity, Pose pose) {
        double along =
                velocity.normalized().dot(pose.directionToWorld(direction).normalized());
        String how = along > 0.1
                ? "it came from behind, the way that is open"
                : "the contact began outside the " + Words.number(arc)
                        + "° solid arc, as from the side, or with it already part way in or sent down by pass_through";
        return new Note(
                Note.Kind.ONE_WAY,
                step,
                "At step " + step + " \"" + visitor + "\" went through the one-way \"" + holder.id() + "\": " + how
                        + ".",
                close());
    }

    private String describeDirection() {
        List<Double> numbers = Stream.of(direction.x(), direction.y(), direction.z())
                .map(number -> Math.rint(number * 1000) / 1000)
                .toList();
        return Words.value(numbers.subList(0, holder.dimension() == Dimension.THREE_D ? 3 : 2));
    }

    private Problem.Fix close() {
        return new Problem.Fix(
                "Make " + holder.id() + " solid from every side",
                edited -> Changes.updateColliders(
                        edited.with(
                                holder.id(),
                                Slot.first(PlatformEffector2D.TYPE),
                                PlatformEffector2D.USE_ONE_WAY,
                                false),
                        holder.id(),
                        collider -> collider.without(
                                collider.type().has(Collider2D.ONE_WAY) ? Collider2D.ONE_WAY : Collider3D.ONE_WAY)));
    }
}
