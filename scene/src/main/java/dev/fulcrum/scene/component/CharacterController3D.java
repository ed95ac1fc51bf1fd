package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;

/** Walks and jumps a 3D entity's dynamic body. {@link CharacterController} has the rest of its fields. */
public final class CharacterController3D {
    public static final Field<Double> STEP_HEIGHT = CharacterController.declareStepHeight(0.3);

    public static final ComponentType TYPE = CharacterController.declare(
                    "CharacterController3D", Dimension.THREE_D, STEP_HEIGHT)
            .since(2);

    private CharacterController3D() {}
}
