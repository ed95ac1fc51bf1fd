package dev.fulcrum.simulation.core;

import java.util.Arrays;

/**
 * Cuts a crowded world into regions that each fit a core's cache, so that one thread takes a region through all its
 * sub-steps without going to memory or waiting for another thread. Islands don't affect each other, so no cut changes a
 * result. An island with an effort is always a region of its own.
 */
final class Regions {
    private static final int REGIONS_WORTH_CUTTING = 4;
    /** A world that was found to be mostly one island is left whole for this many steps. */
    private static final int STEPS_BETWEEN_TRIES = 64;

    private final Space space;
    private final int bodiesInRegion;
    /** The first holds every island that is too large for a region of its own; threads share it. */
    private final Bag<Region> pool = new Bag<>();

    private final Bag<Body> unsorted = new Bag<>();
    private int count;
    private int cutAtChange = -1;
    private int stepsToWait;
    /** By slot: a lower slot of the same island, or, for its lowest, minus the island's size. */
    private int[] links = new int[0];

    private int[] regionOfSlot = new int[0];

    Regions(Space space, int bodiesInRegion) {
        this.space = space;
        this.bodiesInRegion = bodiesInRegion;
    }

    /** Brings the regions up to date, which may change the slots of bodies. */
    void update() {
        int bodies = space.islands.awake.size();
        space.colouring.whole.bodies = bodies;
        boolean crowded = bodies >= REGIONS_WORTH_CUTTING * bodiesInRegion && stepsToWait == 0;
        stepsToWait = Math.max(0, stepsToWait - 1);
        if (!crowded && space.efforts.islandCount() == 0) {
            dissolve();
        } else if (count == 0 || cutAtChange != changes()) {
            dissolve();
            cut(bodies, crowded);
        }
    }

    private void cut(int bodies, boolean crowded) {
        if (links.length <= bodies) {
            links = new int[2 * bodies];
            regionOfSlot = new int[2 * bodies];
        }
        Arrays.fill(regionOfSlot, 0, bodies + 1, 0);
        open();
        setStrainedApart();
        if (crowded) {
            findIslands(bodies);
            pack(bodies);
            stepsToWait = 2 * pool.get(0).bodies > bodies ? STEPS_BETWEEN_TRIES : 0;
        } else {
            pool.get(0).bodies = bodies - space.efforts.strained.size();
        }
        if (stepsToWait > 0 && space.efforts.islandCount() == 0) {
            dissolve();
        } else {
            dealConstraints();
            sortBodies();
            cutAtChange = changes();
        }
    }

    private void setStrainedApart() {
        for (int island = 0, next = 0; island < space.efforts.islandCount(); island++) {
            open();
            Region region = pool.get(count - 1);
            for (; next < space.efforts.endOfIsland(island); next++) {
                Body body = space.efforts.strained.get(next);
                regionOfSlot[body.slot] = count - 1;
                region.effort = body.effort;
                region.bodies++;
            }
        }
    }

    /** What all threads solve together. */
    Region shared() {
        return count == 0 ? space.colouring.whole : pool.get(0);
    }

    int smallCount() {
        return Math.max(0, count - 1);
    }

    Region small(int index) {
        return pool.get(index + 1);
    }

    private int changes() {
        return space.colouring.changes + space.islands.changes + space.efforts.changes;
    }

    private void dissolve() {
        while (count > 0) {
            pool.get(--count).clear();
        }
    }

    private void findIslands(int bodies) {
        Arrays.fill(links, 0, bodies + 1, -1);
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            unite(space.colouring.whole.contacts(colour));
            unite(space.colouring.whole.joints(colour));
        }
    }

    /** A kinematic body joins islands too, since the solver moves it. Slot 0 never moves. */
    private void unite(Bag<? extends Constraint> constraints) {
        for (int i = 0; i < constraints.size(); i++) {
            int first = root(constraints.get(i).bodyA.slot);
            int second = root(constraints.get(i).bodyB.slot);
            if (first != second && first != 0 && second != 0) {
                links[Math.min(first, second)] += links[Math.max(first, second)];
                links[Math.max(first, second)] = Math.min(first, second);
            }
        }
    }

    private int root(int slot) {
        int at = slot;
        while (links[at] >= 0) {
            int next = links[at];
            if (links[next] >= 0) {
                links[at] = links[next];
            }
            at = next;
        }
        return at;
    }

    private void pack(int bodies) {
        int firstPlain = count;
        for (int slot = 1; slot <= bodies; slot++) {
            int size = -links[slot];
            if (regionOfSlot[slot] != 0) {
                continue;
            }
            if (size <= 0) {
                regionOfSlot[slot] = regionOfSlot[links[slot]];
                continue;
            }
            boolean large = size > 2 * bodiesInRegion;
            if (!large && (count == firstPlain || pool.get(count - 1).bodies >= bodiesInRegion)) {
                open();
            }
            regionOfSlot[slot] = large ? 0 : count - 1;
            pool.get(regionOfSlot[slot]).bodies += size;
        }
    }

    private void open() {
        if (count++ == pool.size()) {
            pool.add(new Region());
        }
    }

    /** It keeps each colour's order, which matters in the overflow. */
    private void dealConstraints() {
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            Bag<Contact> contacts = space.colouring.whole.contacts(colour);
            for (int i = 0; i < contacts.size(); i++) {
                regionOf(contacts.get(i)).contacts(colour).add(contacts.get(i));
            }
            Bag<JointConstraint> joints = space.colouring.whole.joints(colour);
            for (int i = 0; i < joints.size(); i++) {
                regionOf(joints.get(i)).joints(colour).add(joints.get(i));
            }
        }
    }

    private Region regionOf(Constraint constraint) {
        return pool.get(regionOfSlot[Math.max(constraint.bodyA.slot, constraint.bodyB.slot)]);
    }

    /** Gives each region's bodies one run of slots. */
    private void sortBodies() {
        int nextSlot = 1;
        for (int i = 0; i < count; i++) {
            Region region = pool.get(i);
            region.firstSlot = nextSlot;
            nextSlot += region.bodies;
            region.bodies = 0;
        }
        Bag<Body> awake = space.islands.awake;
        for (int i = 0; i < awake.size(); i++) {
            Region region = pool.get(regionOfSlot[i + 1]);
            int slot = region.firstSlot + region.bodies++;
            if (slot != i + 1) {
                awake.get(i).slot = slot;
                unsorted.add(awake.get(i));
            }
        }
        while (!unsorted.isEmpty()) {
            Body body = unsorted.pop();
            awake.set(body.slot - 1, body);
        }
    }
}
