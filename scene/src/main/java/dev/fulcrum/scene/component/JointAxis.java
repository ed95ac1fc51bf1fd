package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.List;

/** One of the six ways in which a {@code six_dof} joint can move. Places are in metres or degrees. */
public final class JointAxis {
    /** How far an axis may move. */
    public enum Motion {
        LOCKED,
        LIMITED,
        FREE
    }

    /** The axes that a round limit measures together. */
    public enum Span {
        YZ(0),
        XZ(1),
        XY(2),
        XYZ(3);

        private final int omitted;

        Span(int omitted) {
            this.omitted = omitted;
        }

        /** The index of the axis that it leaves out, or 3 for none. */
        public int omitted() {
            return omitted;
        }
    }

    public static final Field<Motion> MOTION =
            Field.choice("motion", Motion.LOCKED).help("How far it may move.");
    public static final Field<Span> SPAN = Field.choice("axes", Span.YZ).help("The axes that are measured together.");
    public static final Field<List<Double>> LIMITS = Field.of(
                    "limits", Kind.tupleOf(Kind.NUMBER, 2), List.of(-1.0, 1.0))
            .help("Low and high, in metres or degrees.");
    public static final Field<Double> LIMIT_STIFFNESS = Field.number("limit_stiffness", 1000)
            .nonNegative()
            .optional()
            .help("Makes the limits soft: N/m, or N·m a radian, beyond them. Unset, they are hard.");
    public static final Field<Double> LIMIT_DAMPING =
            Field.number("limit_damping", 0).nonNegative().help("N·s/m, or N·m·s a radian, beyond soft limits.");
    public static final Field<Double> STIFFNESS = Field.number("stiffness", 0)
            .nonNegative()
            .help("The drive's pull towards its target: N/m, or N·m a radian.");
    public static final Field<Double> TARGET =
            Field.number("target", 0).help("Metres or degrees at which the drive's spring rests.");
    public static final Field<Double> DAMPING = Field.number("damping", 0)
            .nonNegative()
            .help("The drive's pull towards its target speed: N·s/m, or N·m·s a radian.");
    public static final Field<Double> TARGET_SPEED =
            Field.number("target_speed", 0).help("Metres or degrees a second at which the drive's damper rests.");
    public static final Field<Double> MAX_FORCE = Field.number("max_force", 100)
            .nonNegative()
            .optional()
            .help("The most that the drive gives, in N or N·m; unset means any.");
    public static final Field<Boolean> PER_MASS = Field.flag("per_mass", false)
            .help("The drive's stiffness and damping are for each kg, or kg·m², that it moves.");

    public static final ComponentType TYPE = ComponentType.record(
            "JointAxis",
            "One axis of a six_dof joint. Its drive gives stiffness × (target − place) + damping × (target_speed − speed).",
            MOTION,
            LIMITS,
            LIMIT_STIFFNESS,
            LIMIT_DAMPING,
            STIFFNESS,
            TARGET,
            DAMPING,
            TARGET_SPEED,
            MAX_FORCE,
            PER_MASS);
    public static final ComponentType ROUND = ComponentType.record(
            "RoundLimit",
            "A limit on several axes of a six_dof joint together.",
            SPAN,
            LIMITS,
            LIMIT_STIFFNESS,
            LIMIT_DAMPING);

    private JointAxis() {}

    public static boolean isLocked(Component axis) {
        return axis.get(MOTION) == Motion.LOCKED;
    }

    public static boolean isLimited(Component axis) {
        return axis.get(MOTION) == Motion.LIMITED;
    }

    public static boolean isDriven(Component axis) {
        return !isLocked(axis) && axis.get(STIFFNESS) + axis.get(DAMPING) > 0 && axis.get(MAX_FORCE) > 0;
    }
}
