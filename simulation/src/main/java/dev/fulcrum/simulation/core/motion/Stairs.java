package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Bounds;

/**
 * Takes a character over steps. Its body is lifted before the solver moves it and set down afterwards, so it keeps its
 * pace, gains no upward speed, and is still stopped by whatever is in the way.
 */
final class Stairs {
    /** Metres by which it clears a step, so that the solver finds no contact with it. */
    private static final double CLEARANCE = Tolerances.SPECULATIVE + Tolerances.SLOP;

    private static final int MOST_LOOKS = 8;

    /** The last look ahead found something that it cannot get onto. */
    boolean barred;

    private final Body body;
    private final GroundSensor sensor;
    private final Ground ahead = new Ground();
    private final Vector3 shift = new Vector3();

    /** Metres that it has been lifted for this step; 0 if it has not. */
    private double lift;

    Stairs(Body body, GroundSensor sensor) {
        this.body = body;
        this.sensor = sensor;
    }

    /** Lifts the body if it is on a step's edge or touches one, or its travel along the ground comes to a step. It looks often enough to miss none. */
    boolean climb(Vector3 travel, Ground ground, boolean touchesStep) {
        double length = Plane.level(travel);
        Bounds box = sensor.feet.bounds;
        int looks = (int) Math.min(MOST_LOOKS, 1 + 4 * length / (box.maxX - box.minX));
        boolean steps = ground.edge || touchesStep;
        double rise = 0;
        barred = false;
        for (int look = 1; look <= looks && !barred; look++) {
            shift.set(travel).scale((double) look / looks);
            if (!sensor.sweep(shift, rise + sensor.stepHeight, 0, ahead)) {
                barred = sensor.clearance < 0;
            } else if (ahead.edge || isRiser(ground, -ahead.gap - rise, length / looks)) {
                barred = !sensor.isWithinAStep(ahead.point);
                if (!barred) {
                    steps = true;
                    rise = Math.max(rise, -ahead.gap);
                    sensor.base.set(ahead);
                }
            }
        }
        double room = steps ? sensor.feet.headroom(rise + CLEARANCE) : 0;
        barred |= room < rise;
        if (room <= 0 || room < rise) {
            return false;
        }
        lift = room;
        body.raise(lift);
        return true;
    }

    boolean isLifted() {
        return lift > 0;
    }

    /** Onto ground within {@code reach} below where it was lifted from, or else as far back as there is room. */
    boolean setDown(double reach, Ground out) {
        boolean lands = sensor.sweep(shift.zero(), 0, lift + reach, out) && out.gap <= sensor.clearance;
        body.raise(-Math.max(0, lands ? out.gap : Math.min(lift, sensor.clearance)));
        lift = 0;
        return lands;
    }

    /** A rise that a slope explains is walked up. */
    private boolean isRiser(Ground ground, double rise, double run) {
        boolean slopes = ahead.normal.dot(shift) < ground.normal.dot(shift) - Tolerances.WALL_SINE * run;
        return rise > Tolerances.SLOP + (slopes ? sensor.dropOver(run) : 0) && ahead.isFirmUnder(body);
    }
}
