package dev.fulcrum.analysis.why;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.simulation.Run;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Why no sweep kept one body from going through another, and what would. */
final class Tunnelling {
    private Tunnelling() {}

    /** {@code what} says what was seen, as a sentence without its full stop. */
    static Note explain(Run run, String what, Entity fast, Entity slow) {
        Scene scene = run.scene();
        BiFunction<String, Problem.@Nullable Fix, Note> note =
                (cause, fix) -> new Note(Note.Kind.TUNNELLING, run.steps(), what + ". " + cause, fix);
        if (!RouteCollector.canMove(scene, slow)) {
            return note.apply(
                    "Every body is swept against static ones, so it was forced in, or spun in; slow it, or thicken the collider.",
                    null);
        }
        boolean slowIsBullet = isDynamic(scene, slow) && isBullet(scene, slow);
        if (isDynamic(scene, fast) && isBullet(scene, fast) && slowIsBullet) {
            return note.apply(
                    "Both are bullets, and bullets are not swept against each other.", setBullet(scene, slow, false));
        }
        if (isBullet(scene, fast) || slowIsBullet) {
            return note.apply(
                    "It is swept already, so it was forced in; lower the speed, or raise physics_rate.", null);
        }
        if (!isDynamic(scene, fast)) {
            return note.apply(
                    "A kinematic body is swept against a dynamic one only if either is a bullet.",
                    setBullet(scene, slow, true));
        }
        return note.apply(
                "Only a bullet is swept against moving bodies, and \"" + fast.id() + "\" is not one.",
                setBullet(scene, fast, true));
    }

    private static Optional<Component> body(Scene scene, Entity entity) {
        return Optional.ofNullable(scene.bodyOf(entity)).map(Entity::rigidbody);
    }

    private static boolean isBullet(Scene scene, Entity entity) {
        return body(scene, entity).filter(body -> body.get(Rigidbody.BULLET)).isPresent();
    }

    private static boolean isDynamic(Scene scene, Entity entity) {
        return body(scene, entity)
                .filter(body -> Rigidbody.type(body).isDynamic())
                .isPresent();
    }

    private static Problem.Fix setBullet(Scene scene, Entity entity, boolean bullet) {
        String id = requireNonNullElse(scene.bodyOf(entity), entity).id();
        return new Problem.Fix(
                "Turn " + (bullet ? "on" : "off") + " bullet on " + id,
                edited -> edited.update(
                        id,
                        each -> Changes.updateAll(
                                each, ComponentType.Role.BODY, body -> body.with(Rigidbody.BULLET, bullet))));
    }
}
