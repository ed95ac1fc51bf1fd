package dev.fulcrum.simulation.core.motion;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.geometry.Route;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import org.jspecify.annotations.Nullable;

/** Gives each path mover's body the velocity that takes it to its next place on its path. */
public final class PathMovers implements Stage {
    /** Metres from its place within which a body is on its path. */
    private static final double ON_PATH = 1e-4;

    /** Metres too few to move for, so that a body that waits is at rest. */
    private static final double ROUNDING = 1e-6;

    private final Simulation simulation;
    private final Roster<Traveller> travellers;

    public PathMovers(Simulation simulation) {
        this.simulation = simulation;
        travellers = new Roster<>(PathMover::acts, Traveller::new, this::halt);
    }

    @Override
    public void sceneChanged() {
        travellers.update(simulation.nodes());
        travellers.forEach(Traveller::configure);
    }

    @Override
    public void beforeStep() {
        travellers.forEach(Traveller::move);
    }

    @Override
    public void transfer(Archive archive) {
        travellers.forEach(traveller -> traveller.transfer(archive));
    }

    /** One that has become dynamic keeps its speed, as a platform that gives way does. */
    private void halt(Node node) {
        node.onPath = false;
        if (node.body != null && node.body.type == BodyType.KINEMATIC) {
            simulation.setVelocity(node, Vec3.ZERO, null);
        }
    }

    @SuppressWarnings("NullAway.Init") // configure sets it
    private final class Traveller {
        private final Node node;
        private final Vector3 here = new Vector3();
        private final Vector3 target = new Vector3();
        private final Vector3 none = new Vector3();
        private Component mover;

        /** In the world; for a body that follows its parent, in the parent's frame, less its scale. */
        private @Nullable Route route;

        private double distance;
        private boolean returning;

        /** Seconds of its pause that are left. */
        private double pause;

        Traveller(Node node) {
            this.node = node;
            node.onPath = true;
        }

        /** After an edit that moves the path, it goes on from the nearest place on the new one. */
        void configure() {
            mover = requireNonNull(node.entity.findEnabled(PathMover.TYPE));
            Pose parent = node.parent == null ? Pose.IDENTITY : node.parent.pose();
            Pose frame = Route.frame(body().follows ? Pose.IDENTITY.withScale(parent.scale()) : parent, node.entity);
            Route next = Route.of(mover, body().space.dimension(), frame);
            if (route == null || !route.corners().equals(next.corners())) {
                Vec3 place = locate().toVec3();
                boolean starts = route == null && place.distance(frame.position()) < ON_PATH;
                distance = starts ? 0 : next.nearest(place, distance);
            }
            route = next;
            returning &= mover.get(PathMover.MODE) == PathMover.Mode.PING_PONG;
            pause = Math.min(pause, mover.get(PathMover.WAIT));
        }

        void move() {
            Route line = requireNonNull(route);
            double seconds = simulation.tuning().timeStep;
            double speed = mover.get(PathMover.SPEED);
            double astray = line.at(distance, target).distance(locate());
            if (astray > speed * seconds + ON_PATH) {
                target.lerp(here, target, speed * seconds / astray);
            } else if (speed > 0 && line.length() > 0) {
                advance(line.length(), speed, seconds - (astray > ON_PATH ? astray / speed : 0));
                line.at(distance, target);
            }
            Vector3 velocity = target.subtract(here).scale(target.length() < ROUNDING ? 0 : 1 / seconds);
            if (body().follows) {
                simulation.setVelocity(node, parentFrame().directionToWorld(velocity.toVec3()), null);
                return;
            }
            if (velocity.lengthSquared() > 0) {
                body().space.islands.wake(body());
            }
            body().drive(velocity, none);
        }

        void transfer(Archive archive) {
            distance = archive.io(distance);
            returning = archive.io(returning);
            pause = archive.io(pause);
        }

        private void advance(double length, double speed, double seconds) {
            PathMover.Mode mode = mover.get(PathMover.MODE);
            double wait = mover.get(PathMover.WAIT);
            // Whole rounds change nothing, and a tiny path has many in a step.
            double round = 2 * (length / speed + wait);
            double left = mode == PathMover.Mode.ONCE || seconds < round
                    ? seconds
                    : seconds - Math.floor(seconds / round) * round;
            while (left > pause) {
                left -= pause;
                pause = 0;
                double needed = (returning ? distance : length - distance) / speed;
                if (left < needed || mode == PathMover.Mode.ONCE) {
                    distance = Math.max(0, Math.min(length, distance + (returning ? -left : left) * speed));
                    return;
                }
                left -= needed;
                pause = wait;
                returning = mode == PathMover.Mode.PING_PONG && !returning;
                distance = returning ? length : 0;
            }
            pause -= Math.max(0, left);
        }

        /** Writes {@link #here}, in the route's space. */
        private Vector3 locate() {
            return body().follows ? here.set(parentFrame().toLocal(body().position())) : body().readOrigin(here);
        }

        private Pose parentFrame() {
            return requireNonNull(node.parent).pose().withScale(Vec3.ONE);
        }

        private Body body() {
            return requireNonNull(node.body);
        }
    }
}
