package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Bounds;
import dev.fulcrum.simulation.core.OneWayContacts;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.d3.collide.Impact;

/** Carries bodies through the motion that the solver found, stopping fast ones where they strike. Each worker has one. */
public final class Mover {
    private final Space space;
    private final Impact impact = new Impact();
    private final Gyroscope gyroscope = new Gyroscope();
    private final Bag<Shape> nearby = new Bag<>();
    private final Bounds swept = new Bounds();
    private final Box box = new Box();
    private final Box endBox = new Box();
    private final Frame start = new Frame();
    private final Frame targetStart = new Frame();
    private final Frame from = new Frame();
    private final Frame to = new Frame();
    private final Vector3 centre = new Vector3();
    private final Vector3 travel = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Vector3 struckSide = new Vector3();
    private final OneWayFilter filter = new OneWayFilter();

    public Mover(Space space) {
        this.space = space;
    }

    /**
     * Moves a body's centre of mass by a shift, turns it about that, and gives a dynamic one its new spin. The turn and the
     * spin are in the scaled axes that it had; the spin is overwritten.
     *
     * @return true for a fast bullet, which waits for {@link #sweep} until the other bodies have moved
     */
    public boolean move(Body3D body, Vector3 shift, Vector3 scaledTurn, Vector3 scaledSpin, int worker) {
        double angle = scaledTurn.scaledLength(body.inverseRootInertia);
        boolean fast = body.isDynamic() && shift.length() + angle * body.reach > Tolerances.FAST_SHARE * body.thinnest;
        body.isSweptFromKnown = fast || !body.isDynamic();
        if (body.isSweptFromKnown) {
            body.sweptFrom.set(body.inertial.origin);
            body.turnedFrom.set(body.frame.rotation);
        }
        boolean precesses = !Gyroscope.isEven(body.inverseRootInertia);
        if (body.isDynamic() && !precesses && !body.assembled) {
            body.spin.set(body.unscale(scaledSpin));
        }
        body.frame
                .rotation
                .set(
                        body.assembled
                                ? body.turnedTo
                                : from.rotation.product(gyroscope.turn(body, scaledTurn), body.frame.rotation))
                .normalize();
        body.centreOn(centre.set(body.inertial.origin).add(shift));
        if (body.assembled) {
            body.spin.set(body.unscale(scaledSpin));
        } else if (precesses) {
            body.spin.set(body.unscale(gyroscope.carry(body.inverseRootInertia, scaledSpin)));
        }
        if (!fast) {
            placeShapes(body, shift, worker);
        } else if (!body.bullet) {
            sweep(body, worker);
        }
        return fast && body.bullet;
    }

    /** Takes a fast body back to where it first struck something. */
    public void sweep(Body3D body, int worker) {
        body.frameBefore(start);
        double time = 1;
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape3D shape = (Shape3D) body.shapes.get(i);
            if (!shape.fixture.filter.trigger()) {
                time = Math.min(time, firstStrike(shape));
            }
        }
        travel.difference(body.inertial.origin, body.sweptFrom);
        if (time < 1) {
            start.rotate(
                    from.rotation.relative(start.rotation, body.frame.rotation).toTurn(turn), turn);
            body.frame.rotation.set(start.rotation).integrate(turn, time);
            body.centreOn(centre.set(body.sweptFrom).add(travel.scale(time)));
            // It must not keep the speed of a fall that it did not make.
            Vector3 unearned =
                    turn.set(space.tuning().gravity).scale(body.gravityScale * (1 - time) * space.tuning().timeStep);
            if (unearned.dot(body.velocity) > unearned.lengthSquared()) {
                body.velocity.subtract(unearned);
            }
        }
        placeShapes(body, travel, worker);
    }

    private double firstStrike(Shape3D shape) {
        Body3D body = shape.owner;
        Convex convex = (Convex) shape.geometry;
        convex.bounds(start, box);
        convex.bounds(body.frame, endBox);
        double cosine = start.rotation.dot(body.frame.rotation);
        box.include(endBox).inflate(shape.reach * (1 - Math.abs(cosine))); // An arc bulges past its ends.
        swept.set(box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z);
        space.broadPhase.fixed.query(swept, nearby);
        if (body.bullet) {
            space.broadPhase.mobile.query(swept, nearby);
        }
        double time = 1;
        while (!nearby.isEmpty()) {
            Shape3D target = (Shape3D) nearby.pop();
            if (!target.owner.bullet
                    && target.isWithin(0, swept)
                    && space.meeting(shape, target) == PairFilter.Result.SOLID) {
                double found = strike(shape, target, target.frame);
                if (found < time && strikesWhileBothMove(shape, target)) {
                    time = found;
                }
            }
        }
        return time;
    }

    /**
     * Whether the strike just found is real. A target that moved may end across a path that it was never on, or have its
     * other side towards a shape that it pushes.
     */
    private boolean strikesWhileBothMove(Shape3D shape, Shape3D target) {
        Body3D other = target.owner;
        if (!other.awake || !other.isSweptFromKnown || !(target.geometry instanceof Convex)) {
            return true;
        }
        struckSide.set(impact.normal());
        return strike(shape, target, other.frameBefore(targetStart)) < 1 && struckSide.dot(impact.normal()) > 0;
    }

    /** The share of the step at which a shape strikes a target that began the step in some frame; 1 for a miss. */
    private double strike(Shape3D shape, Shape3D target, Frame targetFrom) {
        Body3D body = shape.owner;
        impact.setMotion(from.relative(targetFrom, start), to.relative(target.frame, body.frame), body.localCentre);
        return impact.time((Convex) shape.geometry, target.geometry, filter.between(shape, target));
    }

    private void placeShapes(Body3D body, Vector3 shift, int worker) {
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape3D shape = (Shape3D) body.shapes.get(i);
            shape.place(box);
            space.broadPhase.follow(shape, shift.x, shift.y, shift.z, worker);
        }
    }

    @SuppressWarnings("NullAway.Init") // it is aimed before it is used
    private static final class OneWayFilter implements Impact.Filter {
        private Shape3D moving;
        private Shape3D target;

        OneWayFilter between(Shape3D movingShape, Shape3D targetShape) {
            moving = movingShape;
            target = targetShape;
            return this;
        }

        @Override
        public boolean stops(Vector3 localNormal) {
            if (target.fixture.oneWay == null && moving.fixture.oneWay == null) {
                return true;
            }
            Vec3 normal = target.frame.rotate(localNormal, new Vector3()).toVec3();
            return OneWayContacts.stops(target.fixture, moving.body, normal)
                    && OneWayContacts.stops(moving.fixture, target.body, normal.times(-1));
        }
    }
}
