package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;

/** Wind or a current inside the entity's trigger. */
public final class AreaEffector2D {
    /** What the magnitude means. */
    public enum Mode {
        ADDITIVE,
        TARGET_VELOCITY
    }

    public static final Field<Mode> MODE =
            Field.choice("mode", Mode.ADDITIVE).help("Push with a force, or bring bodies to a speed.");
    public static final Field<Double> FORCE_MAGNITUDE =
            Field.number("force_magnitude", 0).help("Newtons, or the target speed in metres a second.");
    public static final Field<Double> FORCE_ANGLE =
            Field.number("force_angle", 0).unit("°").help("0 is right and 90 is up.");
    public static final Field<Double> FORCE_VARIATION =
            Field.number("force_variation", 0).unit("N").nonNegative().help("Gusts of plus or minus this much.");
    public static final Field<Double> DRAG =
            Field.number("drag", 0).unit("1/s").nonNegative().help("Slows bodies as linear damping does.");
    public static final Field<Double> ANGULAR_DRAG =
            Field.number("angular_drag", 0).unit("1/s").nonNegative().help("Slows their spin.");
    public static final ComponentType TYPE = ComponentType.single(
            "AreaEffector2D",
            ComponentType.Role.EFFECTOR,
            Dimension.TWO_D,
            "Wind or a current inside the entity's trigger.",
            MODE,
            FORCE_MAGNITUDE,
            FORCE_ANGLE,
            FORCE_VARIATION,
            DRAG,
            ANGULAR_DRAG);

    private AreaEffector2D() {}
}
