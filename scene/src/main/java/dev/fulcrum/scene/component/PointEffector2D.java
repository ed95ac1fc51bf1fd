package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;

/** Attracts or repels bodies in the entity's trigger, or everywhere if it has none. */
public final class PointEffector2D {
    /** How the force fades with distance. */
    public enum Falloff {
        CONSTANT,
        LINEAR,
        INVERSE_SQUARE
    }

    public static final Field<Double> FORCE_MAGNITUDE =
            Field.number("force_magnitude", 0).unit("N").help("Positive attracts.");
    public static final Field<Falloff> FALLOFF = Field.choice("falloff", Falloff.CONSTANT)
            .help("Linear divides the force by the distance, and inverse square by its square.");
    public static final ComponentType TYPE = ComponentType.single(
            "PointEffector2D",
            ComponentType.Role.EFFECTOR,
            Dimension.TWO_D,
            "Attracts or repels bodies in the entity's trigger, or everywhere if it has none.",
            FORCE_MAGNITUDE,
            FALLOFF);

    private PointEffector2D() {}
}
