package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;

/** Drives a speed to a target with a bounded impulse in each sub-step, where Box2D has no constraint that does. */
final class Servo {
    private float impulse;
    private float lastError = Float.NaN;

    /**
     * The last impulse, corrected by the error that it would leave if the load stayed as it was.
     *
     * @param mass no more than the impulse really moves
     */
    float impulse(float error, float mass, float most) {
        float expected = Float.isNaN(lastError) ? error : 2 * error - lastError;
        lastError = error;
        impulse = MathUtils.clamp(impulse - mass * expected, -most, most);
        return impulse;
    }
}
