package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;

/** Walks and jumps a 2D entity's dynamic body. {@link CharacterController} has the rest of its fields. */
public final class CharacterController2D {
    public static final Field<Double> STEP_HEIGHT = CharacterController.declareStepHeight(0);

    public static final ComponentType TYPE =
            CharacterController.declare("CharacterController2D", Dimension.TWO_D, STEP_HEIGHT);

    private CharacterController2D() {}
}
