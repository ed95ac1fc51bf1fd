package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Arrays;
import java.util.List;

/** Moves a kinematic body by its timetable, by velocity. */
final class Path {
    /** A body that has been put off its path comes back at this many times its speed. */
    private static final float CATCH_UP = 2;
    /** Metres too few to move for, so that a body that waits is at rest. */
    private static final float ROUNDING = 1e-5f;

    private final Actor actor;
    private final float speed;
    private final double[] times;
    private final List<Vector2> points;
    /** Negative if it stays at the last point. */
    private final double repeatFrom;

    Path(Actor actor, JsonValue def) {
        this.actor = actor;
        speed = Data.amount(def, "speed");
        times = Data.get(def, "times").asDoubleArray();
        points = Data.points(def, Math.max(1, times.length), times.length);
        repeatFrom = Data.find(def, "repeat_from") == null ? -1 : def.getDouble("repeat_from");
    }

    /** @param until seconds from the start, as the next step ends */
    void beforeStep(double until, float seconds) {
        if (actor.isLive()) {
            Vector2 travel = pointAt(until).sub(actor.body.getPosition());
            actor.body.setLinearVelocity(
                    travel.scl(travel.len() < ROUNDING ? 0 : 1 / seconds).limit(CATCH_UP * speed));
        }
    }

    private Vector2 pointAt(double seconds) {
        double end = times[times.length - 1];
        double time = seconds < end
                ? seconds
                : repeatFrom < 0 || repeatFrom >= end ? end : repeatFrom + (seconds - repeatFrom) % (end - repeatFrom);
        int found = Arrays.binarySearch(times, time);
        int next = Math.min(times.length - 1, found >= 0 ? found : -found - 1);
        return found >= 0 || next == 0
                ? points.get(next).cpy()
                : points.get(next - 1).cpy().lerp(points.get(next), (float)
                        ((time - times[next - 1]) / (times[next] - times[next - 1])));
    }
}
