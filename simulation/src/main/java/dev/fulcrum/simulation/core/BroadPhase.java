package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;

/** Keeps shapes in two trees, and finds the pairs that a move has brought near each other. */
public final class BroadPhase {
    private static final int WORTH_SHARING = 64;

    public final ShapeTree fixed = new ShapeTree();
    /** The shapes of every body that can move, awake or not. */
    public final ShapeTree mobile = new ShapeTree();

    private final Space space;
    private final Bag<Shape> moved = new Bag<>();
    private final Bag<Shape> gathered = new Bag<>();
    private final PerWorker<Bag<Shape>> escaped = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Shape>> nearby = new PerWorker<>(Bag::new);
    /** Two entries for each new pair. */
    private final PerWorker<Bag<Shape>> pairs = new PerWorker<>(Bag::new);

    private final Workers.Job search = this::search;
    private int lastKey;

    BroadPhase(Space space) {
        this.space = space;
    }

    void add(Shape shape) {
        shape.key = ++lastKey;
        space.crossings.triggers += shape.fixture.filter.trigger() ? 1 : 0;
        shape.inMobileTree = shape.body.isMobile();
        shape.place();
        pad(shape, 0, 0, 0);
        treeOf(shape).add(shape);
        recheck(shape);
    }

    void remove(Shape shape) {
        space.crossings.triggers -= shape.fixture.filter.trigger() ? 1 : 0;
        treeOf(shape).remove(shape);
        shape.moved = false;
    }

    /** Has the shape's pairs looked for again. */
    void recheck(Shape shape) {
        if (!shape.moved) {
            shape.moved = true;
            moved.add(shape);
        }
    }

    /** After a jump the shape is filed afresh, since its old neighbours in the tree are far away. */
    void relocate(Shape shape) {
        treeOf(shape).remove(shape);
        shape.place();
        pad(shape, 0, 0, 0);
        treeOf(shape).add(shape);
        recheck(shape);
    }

    /** A solver calls this, from any worker, for each shape that it has placed, with how far the step moved it. */
    public void follow(Shape shape, double travelX, double travelY, double travelZ, int worker) {
        shape.travelX = (float) travelX;
        shape.travelY = (float) travelY;
        shape.travelZ = (float) travelZ;
        space.crossings.note(shape, travelX, travelY, travelZ, worker);
        Bounds padded = shape.padded;
        if (shape.minX - Tolerances.BOUNDS_GAP < padded.minX
                || shape.minY - Tolerances.BOUNDS_GAP < padded.minY
                || shape.minZ - Tolerances.BOUNDS_GAP < padded.minZ
                || shape.maxX + Tolerances.BOUNDS_GAP > padded.maxX
                || shape.maxY + Tolerances.BOUNDS_GAP > padded.maxY
                || shape.maxZ + Tolerances.BOUNDS_GAP > padded.maxZ) {
            pad(shape, ahead(travelX), ahead(travelY), ahead(travelZ));
            escaped.get(worker).add(shape);
        }
    }

    /** Brings the trees up to date; call it before querying them. */
    void refresh() {
        PerWorker.gather(escaped, gathered);
        while (!gathered.isEmpty()) {
            Shape shape = gathered.pop();
            treeOf(shape).update(shape);
            recheck(shape);
        }
        fixed.refresh();
        mobile.refresh();
    }

    void findPairs() {
        refresh();
        space.workers().run(search, moved.size(), WORTH_SHARING);
        PerWorker.gather(pairs, gathered);
        for (int i = 0; i < gathered.size(); i += 2) {
            if (!space.contacts.exists(gathered.get(i), gathered.get(i + 1))) {
                space.contacts.create(gathered.get(i), gathered.get(i + 1));
            }
        }
        gathered.clear();
        while (!moved.isEmpty()) {
            moved.pop().moved = false;
        }
    }

    void transfer(Shape shape, Archive archive) {
        Bounds box = shape.padded;
        box.minX = archive.io(box.minX);
        box.minY = archive.io(box.minY);
        box.minZ = archive.io(box.minZ);
        box.maxX = archive.io(box.maxX);
        box.maxY = archive.io(box.maxY);
        box.maxZ = archive.io(box.maxZ);
        shape.moved = archive.io(shape.moved);
        if (archive.isLoading()) {
            shape.place();
            treeOf(shape).update(shape);
        }
    }

    private void search(int from, int to, int worker) {
        Bag<Shape> found = nearby.get(worker);
        Bag<Shape> fresh = pairs.get(worker);
        for (int i = from; i < to; i++) {
            Shape shape = moved.get(i);
            if (!shape.moved) {
                continue;
            }
            fixed.query(shape.padded, found);
            mobile.query(shape.padded, found);
            while (!found.isEmpty()) {
                Shape other = found.pop();
                boolean otherFindsIt = other.moved && other.key < shape.key;
                if (other.body != shape.body
                        && !otherFindsIt
                        && !space.contacts.exists(shape, other)
                        && space.meeting(shape, other) != PairFilter.Result.NONE) {
                    fresh.add(shape);
                    fresh.add(other);
                }
            }
        }
    }

    private ShapeTree treeOf(Shape shape) {
        return shape.inMobileTree ? mobile : fixed;
    }

    private static double ahead(double travel) {
        return Math.max(
                -Tolerances.MOST_LOOK_AHEAD,
                Math.min(Tolerances.MOST_LOOK_AHEAD, Tolerances.LOOK_AHEAD_STEPS * travel));
    }

    private static void pad(Shape shape, double aheadX, double aheadY, double aheadZ) {
        double margin = Tolerances.BOUNDS_GAP + (shape.inMobileTree ? Tolerances.BOUNDS_MARGIN : 0);
        shape.padded.set(
                shape.minX - margin + Math.min(aheadX, 0),
                shape.minY - margin + Math.min(aheadY, 0),
                shape.minZ - margin + Math.min(aheadZ, 0),
                shape.maxX + margin + Math.max(aheadX, 0),
                shape.maxY + margin + Math.max(aheadY, 0),
                shape.maxZ + margin + Math.max(aheadZ, 0));
    }
}
