package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.List;
import java.util.Locale;

/** Reports how Godot's own solvers differ from Fulcrum's, where a scene would show it. */
final class SolverLimits {
    /** Godot's default steps a second. */
    private static final double GODOT_RATE = 60;

    /** Degrees a second. */
    private static final double JOLT_SPIN = 2700;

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
        export.scene.entities().stream()
                .filter(SolverLimits::outspinsJolt)
                .forEach(entity -> report.approximated(
                        entity.id(),
                        "Jolt turns nothing faster than 2700° a second, unless the project raises"
                                + " physics/jolt_physics_3d/limits/max_angular_velocity."));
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

    private static boolean outspinsJolt(Entity entity) {
        return entity.components().stream()
                .anyMatch(each -> each.is(Rigidbody3D.TYPE)
                        ? Rigidbody.angularVelocity(each).length() > JOLT_SPIN
                        : each.is(Joint3D.TYPE)
                                && (JointFrames.turns(each) || JointFrames.isWheel(each))
                                && Math.abs(each.get(Joint.MOTOR_SPEED)) > JOLT_SPIN
                                && (JointFrames.isWheel(each) || !Joint.hasSpring(each)));
    }

    private static boolean hasCorners(ColliderDef collider) {
        return collider.pieces2D().stream()
                .anyMatch(piece -> piece instanceof Piece2D.Chain chain && chain.segmentCount() > 1);
    }
}
