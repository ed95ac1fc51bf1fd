package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.JsonValue;
import org.jspecify.annotations.Nullable;

/** When a character may jump, and what the jump and the fall do to its upward speed. Times are in seconds. */
final class Leaps {
    /** Metres a second. Once something has thrown it faster by this much, the speed is not the jump's to cut. */
    private static final float THROWN = 0.5f;

    private final float speed;
    private final float coyoteTime;
    private final float bufferTime;
    private final float cut;
    private final float fallScale;
    private final float fastestFall;
    private final int airJumps;

    private boolean held;
    /** Since the press that waits for ground, and since the last ground that it has not jumped from. */
    private float sincePress = Float.POSITIVE_INFINITY;

    private float sinceGround = Float.POSITIVE_INFINITY;
    private int airJumpsUsed;
    /** While a jump can still be cut, its upward speed at the last step, and how much of that it had from the ground. */
    private float rising;

    private float carried;

    Leaps(JsonValue def) {
        speed = Data.number(def, "jump_force");
        coyoteTime = Data.amount(def, "coyote_time");
        bufferTime = Data.amount(def, "jump_buffer_time");
        cut = Data.amount(def, "jump_cut");
        fallScale = Data.amount(def, "fall_gravity_scale");
        fastestFall =
                Data.find(def, "max_fall_speed") == null ? Float.POSITIVE_INFINITY : Data.amount(def, "max_fall_speed");
        airJumps = def.getInt("air_jumps");
    }

    void press(boolean down) {
        sincePress = down ? 0 : sincePress;
        held = down;
    }

    boolean isWanted(float seconds) {
        return sincePress == 0 || sincePress + seconds / 2 <= bufferTime;
    }

    /** Jumps if it is wanted and allowed, and cuts a jump that has been let go. Returns whether it took off. */
    boolean act(Vector2 velocity, @Nullable Vector2 ground, float seconds) {
        sinceGround = ground == null ? sinceGround + seconds : 0;
        airJumpsUsed = ground == null ? airJumpsUsed : 0;
        boolean footing = sinceGround - seconds / 2 <= coyoteTime;
        boolean leaps = isWanted(seconds) && (footing || airJumpsUsed < airJumps);
        sincePress = leaps ? Float.POSITIVE_INFINITY : sincePress + seconds;
        if (leaps) {
            carried = ground == null ? 0 : Math.max(0, ground.y);
            rising = carried + speed;
            velocity.y = ground == null ? Math.max(velocity.y, speed) : rising;
            airJumpsUsed += footing ? 0 : 1;
            sinceGround = Float.POSITIVE_INFINITY;
        }
        rising = rising > 0 && velocity.y > carried && velocity.y <= rising + THROWN ? velocity.y : 0;
        if (rising > 0 && !held) {
            velocity.y = MathUtils.lerp(carried, velocity.y, cut);
            rising = 0;
        }
        return leaps;
    }

    /** Changes the velocity and the gravity of a step in the air. */
    void fall(Vector2 velocity, Vector2 gravity, float seconds) {
        float falling = gravity.y < 0 ? MathUtils.clamp(1 + velocity.y / (gravity.y * seconds), 0, 1) : 0;
        velocity.y = Math.max(velocity.y, -fastestFall);
        gravity.y = Math.max(gravity.y * MathUtils.lerp(1, fallScale, falling), (-fastestFall - velocity.y) / seconds);
    }
}
