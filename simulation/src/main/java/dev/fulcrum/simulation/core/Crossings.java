package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;

/** Finds the triggers that a fast shape went through between two steps, so that it enters on one step and exits on the next. */
final class Crossings {

    private final Space space;
    private final PerWorker<Bag<Shape>> fast = new PerWorker<>(Bag::new);
    private final Bag<Shape> gathered = new Bag<>();
    private final Bag<Shape> nearby = new Bag<>();
    /** Two entries for each pair. */
    private final Bag<Shape> crossed = new Bag<>();

    private final Bounds path = new Bounds();
    /** The shapes that are triggers. With none, and no sensor filter, there is nothing to cross. */
    int triggers;

    Crossings(Space space) {
        this.space = space;
    }

    void note(Shape shape, int worker) {
        if ((triggers > 0 || space.simulation.pairs().hasSensors())
                && (2 * Math.abs(shape.body.travelX) > shape.maxX - shape.minX
                        || 2 * Math.abs(shape.body.travelY) > shape.maxY - shape.minY
                        || 2 * Math.abs(shape.body.travelZ) > shape.maxZ - shape.minZ)) {
            fast.get(worker).add(shape);
        }
    }

    /** Runs before the triggers are updated, while contacts still say what overlapped as the step began. */
    void find() {
        PerWorker.gather(fast, gathered);
        while (!gathered.isEmpty()) {
            Shape shape = gathered.pop();
            path.set(
                    shape.minX - shape.body.travelX,
                    shape.minY - shape.body.travelY,
                    shape.minZ - shape.body.travelZ,
                    shape.maxX - shape.body.travelX,
                    shape.maxY - shape.body.travelY,
                    shape.maxZ - shape.body.travelZ);
            path.include(shape);
            space.broadPhase.query(path, nearby);
            while (!nearby.isEmpty()) {
                Shape other = nearby.pop();
                if (space.meeting(shape, other) == PairFilter.Result.TRIGGER && wentThrough(shape, other)) {
                    crossed.add(shape);
                    crossed.add(other);
                }
            }
        }
    }

    /** Runs after the triggers are updated. */
    void report() {
        while (!crossed.isEmpty()) {
            Shape first = crossed.pop();
            Shape second = crossed.pop();
            Contact known = space.contacts.find(first, second);
            Contact contact = known != null ? known : space.contacts.create(first, second);
            if (!contact.isTouching()) {
                space.simulation.touches.join(contact);
            }
        }
    }

    private boolean wentThrough(Shape shape, Shape other) {
        Contact contact = space.contacts.find(shape, other);
        if (contact != null && contact.isTouching()) {
            return false;
        }
        Vec3 otherTravel = other.body.awake ? other.body.velocity().times(space.tuning().timeStep) : Vec3.ZERO;
        Vec3 back = otherTravel.minus(new Vec3(shape.body.travelX, shape.body.travelY, shape.body.travelZ));
        return !back.isZero()
                && other.castShape(shape, back.normalized(), Tolerances.CROSSING_SHARE * back.length()) != null;
    }
}
