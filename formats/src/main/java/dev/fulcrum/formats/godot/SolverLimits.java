package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.List;
import java.util.Locale;

/** Reports how Godot's own solvers differ from Fulcrum's, where a scene would show it. */
final class SolverLimits {
    /** Godot's default steps a second. */
    private static final double GODOT_RATE = 60;

    private SolverLimits() {}

    static void report(Export export) {
        Component settings = export.scene.settings();
        Report report = export.report;
        double rate = settings.get(Settings.PHYSICS_RATE);
        if (rate != GODOT_RATE) {
            report.assumed(
                    "", "The Godot project's physics/common/physics_ticks_per_second is " + Math.round(rate) + ".");
        }
        double lead = settings.get(Settings.GRAVITY).length()
                * export.timeStep
                / 2
                * (1 - 1.0 / settings.get(Settings.SUB_STEPS));
        if (!export.masses.isEmpty() && lead > 0) {
            report.approximated(
                    "",
                    String.format(
                            Locale.ROOT,
                            "Godot has no sub-steps, so a falling body gets %.1f cm further in each second.",
                            100 * lead));
        }
        for (Space space : export.spaces()) {
            List<CollisionObject> solids = export.solids(space);
            if (export.dynamic(space).isEmpty() || solids.size() < 2) {
                continue;
            }
            if (!space.flat()) {
                report.approximated(
                        "",
                        "Jolt lets bodies sink 2 cm into each other, unless the project lowers"
                                + " physics/jolt_physics_3d/simulation/penetration_slop.");
                continue;
            }
            if (export.dynamic(space).size() > 1) {
                report.approximated(
                        "", "Godot's 2D contacts give under a load, so a stack sinks and sways before it settles.");
            }
            solids.stream()
                    .flatMap(object -> object.shapes().stream())
                    .filter(shaped -> shaped.nodes().size() > 1 || hasCorners(shaped.collider()))
                    .forEach(shaped -> report.approximated(
                            shaped.collider().entity().id(),
                            "A box that slides on it can catch where two of its pieces meet."));
        }
    }

    private static boolean hasCorners(ColliderDef collider) {
        return collider.pieces2D().stream()
                .anyMatch(piece -> piece instanceof Piece2D.Chain chain && chain.segmentCount() > 1);
    }
}
