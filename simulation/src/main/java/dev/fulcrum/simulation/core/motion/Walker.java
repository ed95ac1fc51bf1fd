package dev.fulcrum.simulation.core.motion;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Gait;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * One character controller, in 2D or 3D. It supplies its own traction, so its body has no friction against ground and
 * walls: it walks at exactly its speed, stands still on slopes and cannot hang on a wall.
 */
@SuppressWarnings("NullAway.Init") // configure sets them, and a step uses none without a body
final class Walker {
    /** Metres. A shorter travel comes to no step. */
    private static final double LEAST_TRAVEL = 1e-5;

    private final Simulation simulation;
    private final Node node;
    private final Vector3 input = new Vector3();
    private final Jumps jumps = new Jumps();

    /** It stood on {@link #last} at the start of the last step. */
    private boolean footed;

    private final Ground last = new Ground();

    /** The share of its level velocity that comes from walking; in the air the rest is left alone. */
    private final Vector3 stride = new Vector3();

    /** Null unless it is dynamic. */
    private @Nullable Body body;

    private Component controller;
    private Gait gait;
    private GroundSensor sensor;
    private Obstacles obstacles;
    private Stairs stairs;

    // Within a step.
    private boolean sticks;
    private boolean blocked;

    /** Its speed over the ground; negative if something may rightly lift it in this step. */
    private double pace;

    private final Ground ground = new Ground();
    private final Ground ahead = new Ground();
    private final Vector3 velocity = new Vector3();
    private final Vector3 wanted = new Vector3();
    private final Vector3 gravity = new Vector3();
    private final Vector3 along = new Vector3();
    private final Vector3 allowed = new Vector3();
    private final Vector3 travel = new Vector3();
    private final Vector3 scratch = new Vector3();

    Walker(Simulation simulation, Node node) {
        this.simulation = simulation;
        this.node = node;
        node.grounded = false;
    }

    /** Follows an edit of the scene. */
    void configure() {
        controller = requireNonNull(CharacterController.of(node.entity));
        gait = Gait.of(controller);
        body = node.body != null && node.body.isDynamic() ? node.body : null;
        if (body != null) {
            sensor = new GroundSensor(body, controller);
            obstacles = new Obstacles(body, sensor);
            stairs = new Stairs(body, sensor);
        }
    }

    void walk(double x, double z) {
        input.set(x, 0, controller.is(CharacterController3D.TYPE) ? z : 0);
        double most = Math.max(1, Math.max(Math.abs(input.x), Math.abs(input.z)));
        Plane.limit(input.set(input.x / most, 0, input.z / most), 1);
    }

    void jump(boolean held) {
        jumps.press(held);
    }

    void beforeStep() {
        pace = -1;
        boolean wantsToJump = jumps.tick(controller, seconds());
        if (body == null) {
            return;
        }
        if (input.lengthSquared() > 0 || wantsToJump) {
            body.space.islands.wake(body);
        }
        obstacles.setFriction();
        if (!body.awake) {
            return;
        }
        boolean grounded = findGround(body);
        if (simulation.steps() == 0 && ground.isOnPath() && ground.gap < Tolerances.FEET_GAP) {
            // The platform was still when the character was placed on it, however briskly it sets off.
            footed = true;
            last.set(ground);
            last.velocity.zero();
            grounded = findGround(body);
        }
        boolean stands = grounded && (sticks || ground.gap < Tolerances.FEET_GAP);
        if (stands) {
            sensor.base.set(ground);
        }
        wanted.set(input).scale(topSpeed());
        if (!stands || !sensor.looksAhead) {
            obstacles.keepOffSlopes(wanted, stride, velocity);
        }
        if (stands) {
            walkOnGround();
        } else {
            steerInAir();
        }
        footed = !jumps.act(controller, grounded ? ground : null, velocity, seconds()) && stands;
        solverGravity(body, gravity).scale(CharacterController.gravityScale(controller));
        if (footed) {
            last.set(ground);
            followGround(body);
            last.point.addScaled(last.velocity, seconds());
        } else {
            Jumps.fall(controller, velocity, gravity, seconds());
        }
        boolean onlyWalks = footed
                && sensor.looksAhead
                && last.leavingSpeed(velocity) < Tolerances.FEET_LEAVING_SPEED
                && body.upwardForce() <= 0
                && body.joints.isEmpty();
        pace = onlyWalks ? velocity.distance(last.velocity) : -1;
        body.drive(velocity, gravity.subtract(solverGravity(body, scratch)).scale(body.mass()));
    }

    void afterMove() {
        if (body != null && (stayDown(body) || stairs.isLifted())) {
            sensor.start(last);
            if (stairs.setDown(
                    controller.get(CharacterController.STICK_TO_GROUND) ? reach() : Tolerances.FEET_GAP, ahead)) {
                last.point.set(ahead.point);
            }
        }
    }

    void afterStep() {
        if (body == null) {
            node.grounded = false;
        } else if (body.awake) {
            node.grounded = findGround(body);
        }
    }

    void transfer(Archive archive) {
        archive.io(input);
        jumps.transfer(archive);
        footed = archive.io(footed);
        last.transfer(archive);
        archive.io(stride);
        node.grounded = archive.io(Boolean.TRUE.equals(node.grounded));
    }

    /** Takes back the upward speed that running into something has turned its pace into, and returns whether there was any. */
    private boolean stayDown(Body own) {
        own.readMotion(scratch, velocity, scratch);
        double leaving = last.leavingSpeed(velocity);
        if (leaving < Tolerances.FEET_LEAVING_SPEED / 2 || velocity.distance(last.velocity) > pace) {
            return false;
        }
        own.drive(velocity.addScaled(last.normal, -leaving), scratch.zero());
        return true;
    }

    /** Reads {@link #velocity}, and finds {@link #ground} and {@link #sticks}. */
    private boolean findGround(Body own) {
        own.readMotion(scratch, velocity, scratch);
        sensor.start(footed ? last : null);
        sticks = false;
        if (!sensor.find(reach(), ground)) {
            return false;
        }
        // Ground that turns or drops away is followed; a body that something has lifted off the ground it had is let
        // go.
        sticks = footed
                && controller.get(CharacterController.STICK_TO_GROUND)
                && Math.min(last.leavingSpeed(velocity), ground.leavingSpeed(velocity)) < Tolerances.FEET_LEAVING_SPEED
                && sensor.continuesBelow(reach());
        return sticks || (ground.gap <= checkDistance() && ground.leavingSpeed(velocity) < Tolerances.AIRBORNE_SPEED);
    }

    private double reach() {
        return !footed
                ? checkDistance()
                : Math.max(
                        checkDistance() + sensor.dropOver(velocity.length() * seconds()),
                        sensor.stepHeight + Tolerances.SLOP);
    }

    private void walkOnGround() {
        Ground from = sticks ? last : ground;
        Plane.flatten(scratch.difference(velocity, from.velocity), from.normal, along);
        Plane.aim(Plane.lift(along, from.normal, scratch), Plane.level(along), ground.normal, along);
        approach(
                along,
                Plane.aim(wanted, Plane.level(wanted), ground.normal, travel),
                gait.acceleration(),
                gait.deceleration());
        blocked = obstacles.survey(along, ground, allowed);
        if (blocked && obstacles.limits.meets(allowed, Limits.Kind.FIRM)) {
            along.set(allowed);
        }
        double outwards = sticks ? 0 : ground.leavingSpeed(velocity);
        setOut(ground.edge ? Math.max(0, outwards) : outwards);
    }

    /** Turns {@link #along}, and a speed away from the ground, into the velocity. */
    private void setOut(double outwards) {
        Plane.lift(along, ground.normal, scratch);
        Plane.limit(stride.set(scratch.x, 0, scratch.z), topSpeed());
        velocity.set(ground.velocity).add(scratch).addScaled(ground.normal, outwards);
    }

    private void steerInAir() {
        // A wall may have taken some of the stride, in the direction in which the two now differ.
        Vector3 way = Plane.unit(scratch.difference(velocity, stride), scratch);
        double had = stride.dot(way);
        stride.addScaled(way, -had)
                .addScaled(way, Math.max(Math.min(0, had), Math.min(Math.max(0, had), velocity.dot(way))));
        along.set(stride);
        approach(stride, wanted, gait.airAcceleration(), gait.airDeceleration());
        velocity.add(scratch.difference(stride, along));
    }

    /** Keeps it on the ground through this step: down to it, up steps and across valleys. */
    private void followGround(Body own) {
        if (sticks && ground.gap >= Tolerances.FEET_GAP) { // closing the gap by velocity would be an impact
            own.dropContacts();
            own.raise(-ground.gap);
            sensor.feet.measure();
        }

        boolean steps = sensor.stepHeight > 0 && takeStep();
        if (steps || ground.edge) {
            putWeightOnGround(own);
        } else {
            double weight = gravity.dot(ground.normal);
            gravity.set(ground.normal).scale(weight);
        }
        if (sticks && !steps && !(blocked && sensor.looksAhead)) {
            crossValley(own);
        }
    }

    /** No contact holds it up on a step, so it is weightless, and the step is given its weight. */
    private void putWeightOnGround(Body own) {
        Body under = ground.body;
        if (under != null && under.isDynamic() && under.awake) {
            under.readMotion(scratch, travel, scratch);
            under.drive(travel, gravity.scale(own.mass()));
        }
        gravity.zero();
    }

    private boolean takeStep() {
        Plane.lift(allowed, ground.normal, travel).scale(seconds());
        if (Plane.level(travel) < LEAST_TRAVEL) {
            return false;
        }
        boolean lifted = stairs.climb(travel, ground, obstacles.limits.meets(allowed, Limits.Kind.STEP));
        last.point.set(sensor.base.point);
        if (stairs.barred && !lifted) {
            obstacles.limits.resolve(allowed, Limits.Kind.STEP, along);
            setOut(0);
        }
        return lifted;
    }

    /** Where the ground turns upward within this step, heads for the place on it, not into it. */
    private void crossValley(Body own) {
        double run = Plane.level(travel.difference(velocity, ground.velocity).scale(seconds()));
        if (run < Tolerances.SLOP
                || !sensor.sweep(travel, 2 * sensor.dropOver(run), 0, ahead)
                || ahead.gap > -Tolerances.SLOP
                || (sensor.looksAhead && !ahead.isFirmUnder(own))) {
            return;
        }
        Vector3 tilt = scratch.cross(ahead.normal, ground.normal);
        if (tilt.z * travel.x - tilt.x * travel.z >= 0) {
            return;
        }
        double speed = travel.length() / seconds();
        travel.y -= ahead.gap;
        double length = travel.length();
        travel.set(travel.x / length, travel.y / length, travel.z / length);
        Plane.unit(travel, last.normal).scale(-travel.y).y = Plane.level(travel);
        velocity.set(ground.velocity).addScaled(travel, speed);
    }

    /** Brings a level velocity towards another. Turning round takes the stronger of the two rates. */
    private void approach(Vector3 value, Vector3 target, double gain, double loss) {
        scratch.difference(target, value);
        double rate = target.dot(value) < 0 ? Math.max(gain, loss) : target.dot(scratch) > 0 ? gain : loss;
        value.add(Plane.limit(scratch, rate * seconds()));
    }

    private static Vector3 solverGravity(Body own, Vector3 out) {
        out.set(own.space.tuning().gravity)
                .scale(own.rigidbody == null ? 1 : own.rigidbody.get(Rigidbody.GRAVITY_SCALE));
        return own.space.dimension() == Dimension.THREE_D ? out : out.set(out.x, out.y, 0);
    }

    private double checkDistance() {
        return Math.max(Tolerances.FEET_GAP, controller.get(CharacterController.GROUND_CHECK_DISTANCE));
    }

    private double topSpeed() {
        return controller.get(CharacterController.MOVE_SPEED);
    }

    private double seconds() {
        return simulation.tuning().timeStep;
    }
}
