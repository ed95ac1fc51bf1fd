package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a fast body from running over a bullet, and a kinematic bullet from running over anything. A sweep cannot, since
 * it only holds a dynamic body back on its own path. What was run over is carried along on the side that struck it, and
 * the next step's contact gives the blow.
 */
final class Overruns {
    /** Radians of the runner's turn over which a path beside it counts as straight. */
    private static final double STRAIGHT = 0.1;

    /** Where a path entered a shape, after some share of the step. */
    private record Strike(Shape shape, double share, Vec3 point, Vec3 normal) {}

    private static final Comparator<Strike> EARLIEST =
            Comparator.comparingDouble(Strike::share).thenComparing(Strike::shape, Shape.ORDER);

    private final Bounds around = new Bounds();
    private final Bag<Shape> exposed = new Bag<>();
    private final Bag<Shape> runners = new Bag<>();
    private final Bag<Body> carried = new Bag<>();
    private List<Body> bullets = List.of();

    void find(List<Node> nodes) {
        bullets = nodes.stream()
                .map(node -> node.body)
                .filter(Objects::nonNull)
                .filter(body -> body.isMobile() && isBullet(body))
                .toList();
    }

    /** Runs once every body has moved. It allocates only for a pair that is near enough, and fast enough, to have crossed. */
    void undo(List<Space> spaces, double timeStep) {
        double farthest = 0;
        for (int i = 0; i < spaces.size() && !bullets.isEmpty(); i++) {
            Bag<Body> awake = spaces.get(i).islands.awake;
            for (int slot = 0; slot < awake.size(); slot++) {
                farthest =
                        Math.max(farthest, isRunner(awake.get(slot), timeStep) ? awake.get(slot).speed * timeStep : 0);
            }
        }
        for (int i = 0; i < bullets.size() && farthest > 0; i++) {
            expose(bullets.get(i), farthest, timeStep);
        }
        exposed.sort(Shape.ORDER);
        for (int i = 0; i < exposed.size(); i++) {
            Shape struck = exposed.get(i);
            boolean isNew = i == 0 || struck != exposed.get(i - 1);
            Strike strike = isNew && struck.body.isDynamic() ? firstStrike(struck, farthest, timeStep) : null;
            if (strike != null) {
                carry(struck, strike);
            }
        }
        exposed.clear();
        while (!carried.isEmpty()) { // not sooner, since speed and travel are stale in a body that slept
            Body body = carried.pop();
            body.space.islands.wake(body);
        }
    }

    /** Lists a dynamic bullet's own shapes, or those that a kinematic one may have run over. */
    private void expose(Body bullet, double farthest, double timeStep) {
        for (int i = 0; i < bullet.shapes.size(); i++) {
            if (bullet.isDynamic()) {
                exposed.add(bullet.shapes.get(i));
            } else if (isRunner(bullet, timeStep)) {
                query(bullet.shapes.get(i), bullet.speed * timeStep + farthest, exposed);
            }
        }
    }

    private void query(Shape shape, double reach, Bag<Shape> found) {
        around.set(
                shape.minX - reach,
                shape.minY - reach,
                shape.minZ - reach,
                shape.maxX + reach,
                shape.maxY + reach,
                shape.maxZ + reach);
        shape.body.space.broadPhase.refresh();
        shape.body.space.broadPhase.mobile.query(around, found);
    }

    private @Nullable Strike firstStrike(Shape struck, double farthest, double timeStep) {
        if (farthest + distanceMoved(struck) > halfWidth(struck)) {
            query(struck, farthest + distanceMoved(struck), runners);
        }
        Strike first = null;
        while (!runners.isEmpty()) {
            Shape shape = runners.pop();
            Strike strike = mayHaveRunOver(shape, struck, timeStep) ? strike(shape, struck, timeStep) : null;
            if (strike != null && (first == null || EARLIEST.compare(strike, first) < 0)) {
                first = strike;
            }
        }
        return first;
    }

    private static boolean mayHaveRunOver(Shape shape, Shape struck, double timeStep) {
        Body runner = shape.body;
        double closing = runner.speed * timeStep + distanceMoved(struck);
        if (!isRunner(runner, timeStep)
                || !(isBullet(runner) || isBullet(struck.body))
                || closing <= halfWidth(struck)
                || !shape.isWithin((float) closing, struck)) {
            return false;
        }
        Contact contact = runner.space.contacts.find(shape, struck);
        return (contact == null || contact.phase == Contact.Phase.APART)
                && runner.space.meeting(shape, struck) == PairFilter.Result.SOLID;
    }

    /** Follows the struck shape's middle as the runner saw it. A glancing blow is left to the solver. */
    private static @Nullable Strike strike(Shape shape, Shape struck, double timeStep) {
        int chords = 1 + (int) (shape.body.spin().length() * timeStep / STRAIGHT);
        Vec3 from = seenBy(shape, struck, 1, timeStep);
        for (int i = 0; i < chords; i++) {
            Vec3 to = seenBy(shape, struck, 1 - (i + 1.0) / chords, timeStep);
            double length = from.distance(to);
            Shape.Impact impact =
                    length > 0 ? shape.castRay(from, to.minus(from).normalized(), length) : null;
            if (impact != null) {
                return OneWayContacts.stops(shape.fixture, struck.body, impact.normal())
                                && OneWayContacts.stops(
                                        struck.fixture,
                                        shape.body,
                                        impact.normal().times(-1))
                        ? new Strike(shape, (i + impact.distance() / length) / chords, impact.point(), impact.normal())
                        : null;
            }
            from = to;
        }
        return null;
    }

    /** Where a shape's middle would be now, had it been fixed to the runner for the last share of the step. */
    private static Vec3 seenBy(Shape runner, Shape shape, double share, double timeStep) {
        Vec3 centre = runner.body.centerOfMass();
        Vec3 arm = middle(shape)
                .minus(centre)
                .plus(travel(runner).minus(travel(shape)).times(share));
        Vec3 turn = runner.body.spin().times(share * timeStep);
        return centre.plus(Quat.about(turn.normalized(), PortableMath.toDegrees(turn.length()))
                .rotate(arm));
    }

    private void carry(Shape struck, Strike strike) {
        Body body = struck.body;
        Vec3 origin = body.position();
        Quat rotation = body.rotation();
        Vec3 middle = middle(struck);
        Vec3 travel = travel(struck);
        // It is held clear of the place that struck it, and then lowered onto that.
        double clear = middle.distance(new Vec3(struck.maxX, struck.maxY, struck.maxZ)) + Tolerances.SLOP;
        Vec3 shift = strike.point.plus(strike.normal.times(clear)).minus(middle);
        double halfWidth = halfWidth(struck);
        body.setPose(origin.plus(shift), rotation);
        struck.place();
        Shape.Impact landing = strike.shape.castShape(struck, strike.normal.times(-1), clear);
        shift = shift.minus(strike.normal.times(landing == null ? 0 : landing.distance()));
        CastHit wall = wall(struck, middle, shift);
        shift = wall == null ? shift : shift.normalized().times(Math.max(0, wall.distance() - halfWidth));
        body.setPose(origin.plus(shift), rotation);
        travel = travel.plus(shift);
        for (Shape shape : body.shapes) {
            shape.place();
            body.space.broadPhase.follow(shape, travel.x(), travel.y(), travel.z(), 0);
        }
        carried.add(body);
    }

    /** What is static and in the way: nothing is carried through that. */
    private static @Nullable CastHit wall(Shape struck, Vec3 middle, Vec3 shift) {
        Body body = struck.body;
        Simulation simulation = body.space.simulation;
        return simulation.queries.castBall(
                body.space.dimension(),
                middle,
                0,
                shift,
                shift.length() + halfWidth(struck),
                other -> !other.body.isMobile()
                        && simulation.pairs().result(struck.fixture.filter, other.filter, body.isJoinedTo(other.body))
                                == PairFilter.Result.SOLID
                        && OneWayContacts.stops(other, body, shift.normalized().times(-1)));
    }

    /** Whether a body went too far for its contacts to see ahead. Dynamic bullets pass through each other. */
    private static boolean isRunner(Body body, double timeStep) {
        return body.awake && body.speed * timeStep > Tolerances.SPECULATIVE && !(body.isDynamic() && isBullet(body));
    }

    private static boolean isBullet(Body body) {
        return body.rigidbody != null && body.rigidbody.get(Rigidbody.BULLET);
    }

    private static Vec3 middle(Shape shape) {
        return new Vec3(shape.minX, shape.minY, shape.minZ).lerp(new Vec3(shape.maxX, shape.maxY, shape.maxZ), 0.5);
    }

    private static double halfWidth(Shape shape) {
        double flat = Math.min(shape.maxX - shape.minX, shape.maxY - shape.minY);
        return (shape.body.space.dimension() == Dimension.TWO_D ? flat : Math.min(flat, shape.maxZ - shape.minZ)) / 2;
    }

    private static Vec3 travel(Shape shape) {
        return shape.body.awake ? new Vec3(shape.travelX, shape.travelY, shape.travelZ) : Vec3.ZERO;
    }

    /** No less than the length of {@link #travel}. */
    private static double distanceMoved(Shape shape) {
        return shape.body.awake ? Math.abs(shape.travelX) + Math.abs(shape.travelY) + Math.abs(shape.travelZ) : 0;
    }
}
