package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;

/** Keeps shapes in three trees, and finds the pairs that a move has brought near each other. */
public final class BroadPhase {
    private static final int WORTH_SHARING = 64;

    final ShapeTable table = new ShapeTable();
    private final ShapeTree fixed = new ShapeTree(table);

    /** Platforms, drums and doors are large, and would make the branches of small bodies as large. */
    private final ShapeTree kinematic = new ShapeTree(table);

    /** Awake or not. A shape stays in its tree when its body goes from one moving type to the other. */
    private final ShapeTree dynamic = new ShapeTree(table);

    private final ShapeTree[] trees = {fixed, kinematic, dynamic};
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
        table.add(shape);
        space.crossings.triggers += shape.fixture.filter.trigger() ? 1 : 0;
        shape.tree = shape.body.isDynamic() ? dynamic : shape.body.isMobile() ? kinematic : fixed;
        shape.place();
        table.write(shape);
        pad(shape, 0, 0, 0, 0);
        treeOf(shape).add(shape);
        recheck(shape);
    }

    void remove(Shape shape) {
        space.crossings.triggers -= shape.fixture.filter.trigger() ? 1 : 0;
        treeOf(shape).remove(shape);
        table.remove(shape);
        shape.moved = false;
    }

    /** Has all the shape's pairs looked for and judged again. */
    void recheck(Shape shape) {
        table.forgetSearch(shape);
        noteMove(shape);
    }

    private void noteMove(Shape shape) {
        if (!shape.moved) {
            shape.moved = true;
            moved.add(shape);
        }
    }

    /** After a jump the shape is filed afresh, since its old neighbours in the tree are far away. */
    void relocate(Shape shape) {
        treeOf(shape).remove(shape);
        shape.place();
        table.write(shape);
        pad(shape, 0, 0, 0, 0);
        treeOf(shape).add(shape);
        recheck(shape);
    }

    /**
     * Any worker may call this, for a shape that has been placed at the end of its body's path. The padded bounds then hold the whole path.
     *
     * @param afresh whether to make them anew even if they do, as after a long path has been cut short
     */
    public void follow(Shape shape, boolean afresh, int worker) {
        space.crossings.note(shape, worker);
        table.write(shape);
        Bounds padded = shape.padded;
        Body body = shape.body;
        boolean bulges = body.swing > Tolerances.BOUNDS_GAP && body.swing * body.angle() / 8 > Tolerances.BOUNDS_GAP;
        if (afresh
                || bulges
                || shape.minX - Tolerances.BOUNDS_GAP < padded.minX
                || shape.minY - Tolerances.BOUNDS_GAP < padded.minY
                || shape.minZ - Tolerances.BOUNDS_GAP < padded.minZ
                || shape.maxX + Tolerances.BOUNDS_GAP > padded.maxX
                || shape.maxY + Tolerances.BOUNDS_GAP > padded.maxY
                || shape.maxZ + Tolerances.BOUNDS_GAP > padded.maxZ) {
            pad(shape, body.travelX, body.travelY, body.travelZ, body.swing);
            escaped.get(worker).add(shape);
        }
    }

    /** Brings the trees up to date; call it before querying them. */
    void refresh() {
        PerWorker.gather(escaped, gathered);
        while (!gathered.isEmpty()) {
            Shape shape = gathered.pop();
            treeOf(shape).update(shape);
            noteMove(shape);
        }
        for (ShapeTree tree : trees) {
            tree.refresh();
        }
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
            Shape shape = moved.pop();
            if (shape.moved) {
                table.noteSearched(shape);
            }
            shape.moved = false;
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
            table.write(shape);
            treeOf(shape).update(shape);
            if (!shape.moved) {
                table.noteSearched(shape);
            }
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
            for (ShapeTree tree : trees) {
                tree.query(shape.padded, shape.row, found);
            }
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

    private static ShapeTree treeOf(Shape shape) {
        return requireNonNull(shape.tree);
    }

    /** How far padded bounds reach along an axis, for some travel that way: ahead of the shape, or back to where it began. */
    private static double room(double margin, double travel, double swing) {
        double ahead = Math.min(Tolerances.MOST_LOOK_AHEAD, Tolerances.LOOK_AHEAD_STEPS * Math.max(0, travel));
        return Tolerances.BOUNDS_GAP + Math.max(margin + ahead, swing - travel);
    }

    private void pad(Shape shape, double travelX, double travelY, double travelZ, double swing) {
        double margin = shape.tree == fixed ? 0 : Tolerances.BOUNDS_MARGIN;
        shape.padded.set(
                shape.minX - room(margin, -travelX, swing),
                shape.minY - room(margin, -travelY, swing),
                shape.minZ - room(margin, -travelZ, swing),
                shape.maxX + room(margin, travelX, swing),
                shape.maxY + room(margin, travelY, swing),
                shape.maxZ + room(margin, travelZ, swing));
    }

    /** Refills a bag with the shapes whose padded bounds overlap a box, in {@link Shape#ORDER}. */
    public void near(Bounds box, Bag<Shape> found) {
        refresh();
        found.clear();
        query(box, found);
        found.sort(Shape.ORDER);
    }

    /** Adds them in no order, from trees that are up to date. */
    void query(Bounds box, Bag<Shape> found) {
        for (ShapeTree tree : trees) {
            tree.query(box, found);
        }
    }

    /** The same for those that a box meets as it travels. */
    void querySwept(Bounds box, Vec3 travel, Bag<Shape> found) {
        for (ShapeTree tree : trees) {
            tree.querySwept(box, travel, found);
        }
    }
}
