package dev.fulcrum.analysis.why;

import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.physics.Material;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Why a solid pair bounces as much as it does. */
final class Bounce {
    private static final double LIVELY = 0.5;

    /** The collider that speaks for an entity: its bounciest solid one. */
    private record Side(Entity holder, Material material, boolean fromSurface) {
        String describe() {
            return Words.number(material.restitution()) + " (\"" + holder.id() + '"'
                    + (fromSurface ? ", from the surface \"" + material.surface() + '"' : "") + ")";
        }
    }

    private final Scene scene;
    private final List<Side> sides;

    Bounce(Scene scene, Entity a, Entity b) {
        this.scene = scene;
        sides = Stream.of(a, b).map(this::side).flatMap(Optional::stream).toList();
    }

    /** What the materials make of the pair's restitution. */
    Optional<Note> ofMaterials() {
        if (sides.size() < 2) {
            return Optional.empty();
        }
        float restitution = sides.get(0).material().restitutionWith(sides.get(1).material());
        String mode = sides.stream()
                .map(side -> side.material().restitutionCombine())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .map(Bounce::describe)
                .orElse("the larger");
        String sum = "restitution is " + Words.number(restitution) + ", " + mode + " of "
                + sides.get(0).describe() + " and " + sides.get(1).describe() + ".";
        return Optional.of(
                restitution > 0
                        ? new Note(
                                Note.Kind.BOUNCE,
                                null,
                                "They bounce when they meet faster than " + Words.number(threshold()) + " m/s: " + sum,
                                null)
                        : new Note(Note.Kind.BOUNCE, null, "They do not bounce: " + sum, liven()));
    }

    /** Why an impact that could have bounced was too slow to. */
    Optional<Note> ofImpact(int step, double speed, double restitution) {
        if (restitution <= 0 || speed >= threshold()) {
            return Optional.empty();
        }
        double lower = Words.rounded(speed / 2, 1);
        return Optional.of(new Note(
                Note.Kind.BOUNCE,
                step,
                "At step " + step + " they met at " + Words.number(speed)
                        + " m/s and did not bounce: that is under the restitution_threshold of "
                        + Words.number(threshold()) + " m/s.",
                new Problem.Fix(
                        "Lower restitution_threshold to " + Words.number(lower),
                        edited -> Changes.updateSetting(edited, Settings.RESTITUTION_THRESHOLD, was -> lower))));
    }

    private double threshold() {
        return scene.settings().get(Settings.RESTITUTION_THRESHOLD);
    }

    private static String describe(Combine mode) {
        return "by restitution_combine the " + (mode == Combine.MULTIPLY ? "product" : Words.key(mode));
    }

    private Optional<Side> side(Entity entity) {
        Component settings = scene.settings();
        return Parts.of(scene, entity).stream()
                .flatMap(part -> Parts.colliders(part).stream()
                        .filter(collider -> collider.enabled() && !collider.get(Collider.IS_TRIGGER))
                        .map(collider -> new Side(
                                part,
                                Material.of(settings, collider),
                                settings.get(Settings.SURFACES).containsKey(collider.get(Collider.SURFACE)))))
                .max(Comparator.comparingDouble(side -> side.material().restitution()));
    }

    private Problem.Fix liven() {
        if (sides.stream().anyMatch(side -> side.material().restitution() > 0)) {
            return new Problem.Fix("Unset restitution_combine, so that the larger counts", edited -> {
                UnaryOperator<Component> unset = collider -> collider.without(Collider.RESTITUTION_COMBINE);
                return Changes.updateColliders(
                        Changes.updateColliders(edited, sides.get(0).holder().id(), unset),
                        sides.get(1).holder().id(),
                        unset);
            });
        }
        Side side = sides.get(RouteCollector.canMove(scene, sides.get(0).holder()) ? 0 : 1);
        String surface = side.material().surface();
        return side.fromSurface()
                ? new Problem.Fix(
                        "Set the restitution of the surface \"" + surface + "\" to " + LIVELY,
                        edited -> Changes.updateSetting(edited, Settings.SURFACES, surfaces -> {
                            Map<String, Component> changed = new LinkedHashMap<>(surfaces);
                            changed.computeIfPresent(
                                    surface, (name, values) -> values.with(Collider.RESTITUTION, LIVELY));
                            return changed;
                        }))
                : new Problem.Fix(
                        "Set the restitution of " + side.holder().id() + " to " + LIVELY,
                        edited -> Changes.updateColliders(
                                edited, side.holder().id(), collider -> collider.with(Collider.RESTITUTION, LIVELY)));
    }
}
