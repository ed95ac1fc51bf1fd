package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Feeler;
import dev.fulcrum.simulation.core.Fixture;

/** Keeps a character from walking up what is too steep, and into what would lift or wedge it. */
final class Obstacles {
    /** As the last survey found them. */
    final Limits limits = new Limits();

    private final Body body;
    private final GroundSensor sensor;
    private final Meetings meetings;
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 away = new Vector3();
    private final Vector3 scratch = new Vector3();

    private final Vector3 facing = new Vector3();

    Obstacles(Body body, GroundSensor sensor) {
        this.body = body;
        this.sensor = sensor;
        meetings = sensor.meetings;
    }

    /** Friction is kept for floors that are not ground, and for what rests on its head. */
    void setFriction() {
        sensor.feet.loseGrip();
        for (int i = 0; i < body.contacts.size(); i++) {
            body.contacts.get(i).friction = 0;
        }
        for (meetings.held(); meetings.next(); ) {
            if (sensor.isWalkable(meetings.normal.y)
                    ? !sensor.feet.isGroundLayer(meetings.theirs)
                    : sensor.isWalkable(-meetings.normal.y) && meetings.theirs.body.isDynamic()) {
                meetings.contact.friction = meetings.mine.authored.frictionWith(meetings.theirs.authored);
            }
        }
    }

    /** Takes out of all three whatever would climb a slope that is too steep; what runs along it stays. */
    void keepOffSlopes(Vector3 wanted, Vector3 stride, Vector3 velocity) {
        facing.zero();
        for (meetings.held(); meetings.next(); ) {
            normal.set(meetings.normal);
            if (meetings.theirs.body.isDynamic() || normal.y <= Tolerances.WALL_SINE || sensor.isWalkable(normal.y)) {
                continue;
            }
            Plane.unit(normal, away);
            if (wanted.dot(away) < 0) {
                wanted.addScaled(away, -wanted.dot(away));
                wanted.scale(wanted.dot(facing) < -Tolerances.FEET_LEAVING_SPEED ? 0 : 1);
                facing.set(away);
            }
            double inwards = -stride.dot(away);
            if (inwards > 0) {
                Vector3 uphill = scratch.set(-away.x * normal.y, Plane.level(normal), -away.z * normal.y);
                if (meetings.presses) {
                    velocity.addScaled(uphill, -Math.min(inwards * normal.y, Math.max(0, velocity.dot(uphill))));
                } else {
                    velocity.addScaled(away, inwards);
                }
                stride.addScaled(away, inwards);
            }
        }
    }

    /** Finds the limits on a walk along some ground, and writes what they leave of it if steps are climbed. Returns whether that is less. */
    boolean survey(Vector3 walk, Ground ground, Vector3 allowed) {
        limits.clear();
        for (meetings.blocking(); meetings.next(); ) {
            if (isObstacle(meetings.normal, ground)) {
                // Once it has struck a wall, pressing on would only give the solver a wedge to unpick.
                boolean struck = sensor.looksAhead && meetings.contact.isTouching();
                add(
                        ground,
                        meetings.theirs,
                        meetings.point,
                        meetings.normal,
                        meetings.gap,
                        sensor.isAtStep()
                                ? Limits.Kind.STEP
                                : struck ? Limits.Kind.FIRM : kindOf(meetings.normal, ground));
            }
        }
        boolean stopped = limits.resolve(walk, Limits.Kind.SQUARE, allowed);
        double speed = Plane.level(allowed);
        if (!sensor.looksAhead || speed * seconds() < Tolerances.SPECULATIVE) {
            return stopped;
        }
        // It goes farther in this step than its contacts reach.
        Plane.lift(allowed, ground.normal, away).scale(1 / speed);
        Feeler feeler = sensor.feet.feeler;
        Fixture met = sensor.feet.blocker(away.x, away.y, away.z, Tolerances.SLOP / 5, speed * seconds());
        if (met == null || !isObstacle(normal.set(feeler.normal), ground)) {
            return stopped;
        }
        double gap = -feeler.distance * away.dot(normal);
        add(
                ground,
                met,
                point.set(feeler.point),
                normal,
                gap,
                sensor.isStep(met, point, normal) ? Limits.Kind.STEP : kindOf(normal, ground));
        return limits.resolve(walk, Limits.Kind.SQUARE, allowed);
    }

    /** It also works out {@link #facing}. */
    private boolean isObstacle(Vector3 outwards, Ground ground) {
        return !sensor.isWalkable(outwards.y)
                && Plane.level(Plane.flatten(outwards, ground.normal, facing)) >= Tolerances.WALL_SINE;
    }

    private void add(Ground ground, Fixture other, Vector3 at, Vector3 outwards, double gap, Limits.Kind kind) {
        if (sensor.looksAhead || kind != Limits.Kind.SQUARE) {
            limits.add(
                    facing,
                    outwards.dotSpan(ground.velocity, sensor.velocityAt(other.body, at, scratch))
                            - Math.max(0, gap) / seconds(),
                    kind);
        }
    }

    private static Limits.Kind kindOf(Vector3 outwards, Ground ground) {
        return Math.abs(outwards.dot(ground.normal)) < Tolerances.WALL_SINE ? Limits.Kind.SQUARE : Limits.Kind.FIRM;
    }

    private double seconds() {
        return body.space.tuning().timeStep;
    }
}
