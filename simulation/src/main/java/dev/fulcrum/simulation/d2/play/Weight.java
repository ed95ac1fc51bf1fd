package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Tuning;

/** How gravity and steady forces act on a body. */
final class Weight {
    private Weight() {}

    /** The acceleration that the solver gives a body. */
    static Vec2 solverGravityOn(Body body) {
        return body.space
                .tuning()
                .gravity
                .xy()
                .times(body.rigidbody == null ? 1 : body.rigidbody.get(Rigidbody.GRAVITY_SCALE));
    }

    /** The same, with its character controller's say. */
    static Vec2 gravityOn(Body body) {
        return solverGravityOn(body)
                .times(CharacterController.gravityScale(
                        body.node == null ? null : CharacterController.of(body.node.entity)));
    }

    /**
     * How many seconds ahead a force that depends on position must be measured. Held through n sub-steps, it moves a body
     * as one kick at (n - 1) / 2n of the step would; measured there, orbits and bobbing neither gain nor lose energy.
     */
    static double lead(Tuning tuning) {
        return (tuning.timeStep - tuning.subStep) / 2;
    }
}
