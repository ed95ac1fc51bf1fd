package dev.fulcrum.simulation.d2.play;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.d2.play.GroundSensor.Ground;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character controller. It supplies its own traction, so its body has no friction against ground and walls: it
 * walks at exactly its speed, stands still on slopes and cannot hang on a wall.
 */
final class Walker {
    /** The top speed is gained this many times a second; turning round on the ground takes a quarter of one. */
    private static final double GROUND_ACCELERATION_RATE = 8;

    private static final double AIR_ACCELERATION_RATE = 6.5;
    /** A slow walker still brakes at this many m/s². */
    private static final double LEAST_TRACTION = 20;

    private final Simulation simulation;
    private final Node node;
    private double input;
    private boolean jumping;
    /** It stood on ground at the start of the last step, with this normal and velocity. */
    private boolean footed;

    private Vec2 lastNormal = Vec2.ZERO;
    private Vec2 lastVelocity = Vec2.ZERO;
    /** The share of its sideways velocity that comes from walking; in the air the rest is left alone. */
    private double stride;

    Walker(Simulation simulation, Node node) {
        this.simulation = simulation;
        this.node = node;
        node.grounded = false;
    }

    void walk(double value) {
        input = Math.max(-1, Math.min(1, value));
    }

    void jump() {
        jumping = true;
    }

    void beforeStep() {
        boolean jumps = jumping;
        jumping = false;
        Body body = node.body;
        if (body == null || !body.isDynamic()) {
            return;
        }
        if (input != 0 || jumps) {
            body.space.islands.wake(body);
        }
        GroundSensor sensor = new GroundSensor(simulation, body, controller());
        List<Meeting> meetings = Meeting.of(body);
        setFriction(sensor, meetings);
        if (!body.awake) {
            return;
        }

        Ground ground = findGround(sensor, body);
        boolean sticks = ground != null && sticks(sensor, body, ground);
        boolean stands = ground != null && (sticks || ground.gap() < Tolerances.FEET_GAP);
        Vec2 velocity = body.velocity().xy();
        double wanted = input * controller().get(CharacterController.MOVE_SPEED);
        for (Meeting meeting : meetings) {
            if (isTooSteep(sensor, meeting)) {
                wanted = wanted * meeting.normal().x() < 0 ? 0 : wanted;
                velocity = withoutClimb(velocity, meeting);
            }
        }
        velocity = ground != null && stands
                ? onGround(velocity, wanted, ground, sticks, sensor, meetings)
                : inAir(velocity, wanted);
        Vec2 gravity = Weight.gravityOn(body);
        if (ground != null) {
            lastNormal = ground.normal();
            lastVelocity = ground.velocity();
            if (jumps) {
                velocity = new Vec2(
                        velocity.x(),
                        Math.max(0, ground.velocity().y()) + controller().get(CharacterController.JUMP_FORCE));
            } else if (stands) {
                gravity = ground.normal().times(gravity.dot(ground.normal()));
                if (sticks && ground.gap() >= Tolerances.FEET_GAP) { // closing the gap by velocity would be an impact
                    simulation.teleport(node, body.position().minus(new Vec3(0, ground.gap(), 0)), body.rotation());
                }
                velocity = sticks ? overValley(sensor, velocity, ground) : velocity;
            }
        }
        footed = stands && !jumps;
        body.setVelocity(velocity.toVec3(), body.spin());
        body.applyForce(
                gravity.minus(Weight.solverGravityOn(body)).times(body.mass()).toVec3(), Vec3.ZERO);
    }

    void afterStep() {
        Body body = node.body;
        if (body == null || !body.isDynamic()) {
            node.grounded = false;
        } else if (body.awake) {
            node.grounded = findGround(new GroundSensor(simulation, body, controller()), body) != null;
        }
    }

    void transfer(Archive archive) {
        input = archive.io(input);
        jumping = archive.io(jumping);
        footed = archive.io(footed);
        lastNormal = archive.io(lastNormal.toVec3()).xy();
        lastVelocity = archive.io(lastVelocity.toVec3()).xy();
        stride = archive.io(stride);
        node.grounded = archive.io(Boolean.TRUE.equals(node.grounded));
    }

    private Component controller() {
        return requireNonNull(node.entity.findEnabled(CharacterController2D.TYPE));
    }

    private @Nullable Ground findGround(GroundSensor sensor, Body body) {
        Ground ground = sensor.find(reach(sensor, body));
        if (ground == null || sticks(sensor, body, ground)) {
            return ground;
        }
        boolean near = ground.gap()
                <= Math.max(Tolerances.FEET_GAP, controller().get(CharacterController.GROUND_CHECK_DISTANCE));
        return near && body.velocity().xy().minus(ground.velocity()).dot(ground.normal()) < Tolerances.AIRBORNE_SPEED
                ? ground
                : null;
    }

    private double reach(GroundSensor sensor, Body body) {
        return Math.max(Tolerances.FEET_GAP, controller().get(CharacterController.GROUND_CHECK_DISTANCE))
                + (footed ? sensor.dropOver(body.velocity().length() * simulation.tuning().timeStep) : 0);
    }

    /** Ground that turns or drops away is followed; a body that something has lifted off the ground it had is let go. */
    private boolean sticks(GroundSensor sensor, Body body, Ground ground) {
        Vec2 velocity = body.velocity().xy();
        return footed
                && controller().get(CharacterController.STICK_TO_GROUND)
                && Math.min(
                                velocity.minus(lastVelocity).dot(lastNormal),
                                velocity.minus(ground.velocity()).dot(ground.normal()))
                        < Tolerances.FEET_LEAVING_SPEED
                && sensor.continuesBelow(reach(sensor, body));
    }

    private Vec2 onGround(
            Vec2 velocity, double wanted, Ground ground, boolean sticks, GroundSensor sensor, List<Meeting> meetings) {
        Vec2 normal = ground.normal();
        Vec2 relative = velocity.minus(ground.velocity());
        double along = sticks ? velocity.minus(lastVelocity).cross(lastNormal) : relative.cross(normal);
        along = approach(
                along,
                wanted,
                Math.max(LEAST_TRACTION, GROUND_ACCELERATION_RATE * controller().get(CharacterController.MOVE_SPEED)));
        for (Meeting meeting : meetings) {
            if (meeting.mayBlock()) {
                Meeting now = meeting.now();
                along = now.contact().pointCount() == 0 || sensor.isWalkable(now.normal())
                        ? along
                        : shortOf(now, ground, along);
            }
        }
        double outwards = sticks ? 0 : relative.dot(normal);
        double top = controller().get(CharacterController.MOVE_SPEED);
        stride = Math.max(-top, Math.min(top, along * normal.y()));
        return ground.velocity()
                .plus(new Vec2(normal.y(), -normal.x()).times(along))
                .plus(normal.times(outwards));
    }

    /** A wall or a ceiling that is not square to the ground would turn walking into a lift, or into a wedge. So the walk ends at it. */
    private double shortOf(Meeting obstacle, Ground ground, double along) {
        Vec2 normal = obstacle.normal();
        double facing = normal.cross(ground.normal());
        if (Math.abs(normal.dot(ground.normal())) < Tolerances.WALL_SINE || Math.abs(facing) < Tolerances.WALL_SINE) {
            return along;
        }
        Vec2 theirs =
                obstacle.theirs().body.velocityAt(obstacle.contact().point(0)).xy();
        double least = theirs.minus(ground.velocity()).dot(normal)
                - Math.max(0, obstacle.gap()) / simulation.tuning().timeStep;
        return along * facing < least ? least / facing : along;
    }

    private Vec2 inAir(Vec2 velocity, double wanted) {
        double kept = Math.max(
                Math.min(0, stride),
                Math.min(
                        Math.max(0, stride),
                        stride * velocity.x() > 0 ? velocity.x() : 0)); // a wall may have taken some
        stride = approach(kept, wanted, AIR_ACCELERATION_RATE * controller().get(CharacterController.MOVE_SPEED));
        return velocity.plus(new Vec2(stride - kept, 0));
    }

    /** Takes back the speed up a steep slope that walking into it gave. */
    private Vec2 withoutClimb(Vec2 velocity, Meeting slope) {
        Vec2 normal = slope.normal();
        if (stride * normal.x() >= 0) {
            return velocity;
        }
        Vec2 uphill = new Vec2(normal.y(), -normal.x()).times(Math.signum(stride));
        Vec2 walked = slope.presses()
                ? uphill.times(Math.min(stride * uphill.x(), Math.max(0, velocity.dot(uphill))))
                : new Vec2(stride, 0);
        stride = 0;
        return velocity.minus(walked);
    }

    /** Where the ground turns upward within this step, heads for the place on it, not into it. */
    private Vec2 overValley(GroundSensor sensor, Vec2 velocity, Ground ground) {
        double seconds = simulation.tuning().timeStep;
        Vec2 travel = velocity.minus(ground.velocity()).times(seconds);
        Ground ahead = Math.abs(travel.x()) < Tolerances.SLOP
                ? null
                : sensor.sweep(travel, 2 * sensor.dropOver(Math.abs(travel.x())), 0);
        if (ahead == null
                || ahead.gap() > -Tolerances.SLOP
                || ahead.normal().cross(ground.normal()) * travel.x() >= 0) {
            return velocity;
        }
        Vec2 chord = travel.minus(new Vec2(0, ahead.gap())).normalized();
        lastNormal = new Vec2(-chord.y(), chord.x()).times(Math.signum(travel.x()));
        return ground.velocity().plus(chord.times(travel.length() / seconds));
    }

    private double approach(double value, double target, double rate) {
        double most = rate * simulation.tuning().timeStep;
        return value + Math.max(-most, Math.min(most, target - value));
    }

    private static boolean isTooSteep(GroundSensor sensor, Meeting meeting) {
        return meeting.holds()
                && !meeting.theirs().body.isDynamic()
                && meeting.normal().y() > Tolerances.WALL_SINE
                && !sensor.isWalkable(meeting.normal());
    }

    /** New contacts take the fixtures' material. Friction is kept for floors that are not ground, and for what rests on its head. */
    private void setFriction(GroundSensor sensor, List<Meeting> meetings) {
        for (Fixture foot : sensor.feet()) {
            Material was = foot.material;
            foot.material = new Material(
                    was.surface(),
                    0,
                    was.restitution(),
                    was.rolling(),
                    was.spinning(),
                    Combine.MINIMUM,
                    was.restitutionCombine());
        }
        for (Meeting meeting : meetings) {
            boolean grips = meeting.holds()
                    && (sensor.isWalkable(meeting.normal())
                            ? !sensor.isGroundLayer(meeting.theirs())
                            : sensor.isWalkable(meeting.normal().times(-1))
                                    && meeting.theirs().body.isDynamic());
            meeting.contact().friction = grips ? authored(meeting.mine()).frictionWith(authored(meeting.theirs())) : 0;
        }
    }

    private Material authored(Fixture fixture) {
        return Material.of(simulation.scene().settings(), fixture.collider, fixture.material.surface());
    }
}
