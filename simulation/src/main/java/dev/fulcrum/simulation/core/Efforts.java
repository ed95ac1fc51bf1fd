package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;

/**
 * Decides, before each solve, which islands take more and stiffer sub-steps than the world's. An island is looked at when
 * it gains a contact, is edited, sinks or is struck, and then in every step for as long as it needs the effort.
 */
public final class Efforts {
    /** A larger island is solved with the world's own sub-steps, whatever it needs. */
    public static final int MOST_BODIES = 200;

    /** Metres a second. A slower push on a jointed body is left to the sub-steps. */
    private static final double SHOVE_SPEED = 0.1;

    /** Walking a large island is dear, so it is taken to stay large for this long. */
    private static final int STEPS_BETWEEN_COUNTS = 32;

    /** An island gives up one degree of effort at a time, so that a load that wavers finds it ready. */
    private static final int STEPS_BETWEEN_EASINGS = 8;

    /** Metres. A blow is taken in the sub-step before it falls, so this early at most. */
    private static final double BLOW_GAP = 0.004;

    /** Counts the changes to any body's {@link Body#effort}. */
    int changes;

    /** The bodies that have an effort in this step, island by island. */
    final Bag<Body> strained = new Bag<>();

    private final Space space;
    private final Loads loads;
    private final PerWorker<Bag<Body>> suspects = new PerWorker<>(Bag::new);
    private final Bag<Body> seeds = new Bag<>();
    private final Bag<Body> island = new Bag<>();
    private final Bag<Contact> contacts = new Bag<>();

    /** Where each island ends in {@link #strained}. */
    private int[] ends = new int[4];

    private int islandCount;
    private int scannedAtChange = -1;
    private int round;
    private int walk;

    Efforts(Space space) {
        this.space = space;
        loads = new Loads(space);
    }

    /** How many awake bodies are in islands too large for more effort. */
    public int boundedBodies() {
        int count = 0;
        for (int i = 0; i < space.islands.awake.size(); i++) {
            Body body = space.islands.awake.get(i);
            count += body.bounded || (body.assembly != null && body.assembly.linkage == null) ? 1 : 0;
        }
        return count;
    }

    int islandCount() {
        return islandCount;
    }

    int endOfIsland(int index) {
        return ends[index];
    }

    /** Has a contact's island looked at in this step. Any worker may call it. */
    void suspect(Contact contact, int worker) {
        Body body = contact.bodyB.isDynamic() && !contact.bodyB.bounded ? contact.bodyB : contact.bodyA;
        if (body.isDynamic() && !body.bounded) {
            suspects.get(worker).add(body);
        }
    }

    /** Suspects a held contact that may bounce, or, if asked to look for that, has sunk. */
    void screen(Contact contact, boolean forSinking, int worker) {
        Body body = contact.bodyB.isDynamic() ? contact.bodyB : contact.bodyA;
        if (!body.bounded
                && ((forSinking && Loads.isSunk(contact))
                        || (contact.restitution > 0
                                && contact.closingSpeed(worker) > space.tuning().restitutionThreshold))) {
            suspects.get(worker).add(body);
        }
    }

    /**
     * Whether the points just found are between thin pieces with room for another between them, and will stay apart for this
     * step. A stack of such pieces has several of these contacts for each real one, and effort makes them dear.
     */
    boolean isNeedless(Contact contact, int worker) {
        if (contact.shapeB.leastSide() > 2 * Tolerances.SPECULATIVE
                || contact.bodyA.effort == 0
                || contact.bodyB.effort == 0) {
            return false;
        }
        double spare = contact.leastSeparation() - Math.max(contact.shapeA.leastSide(), contact.shapeB.leastSide()) / 2;
        return spare > 0 && spare > 2 * space.tuning().timeStep * contact.closingSpeed(worker);
    }

    /** Has a body's island looked at in the next step that it is awake. */
    void noteEdit(Body body) {
        body.edited = true;
        scannedAtChange = -1;
    }

    static void transfer(Body body, Archive archive) {
        body.bounded = archive.io(body.bounded);
        body.edited = archive.io(body.edited);
        if (archive.io(body.effort > 0)) {
            body.effort = archive.io(body.effort);
            body.heldEffort = archive.io(body.heldEffort);
        }
    }

    void update() {
        round++;
        islandCount = 0;
        strained.drainTo(seeds);
        PerWorker.gather(suspects, seeds);
        boolean recounts = space.simulation.steps() % STEPS_BETWEEN_COUNTS == 0;
        if (recounts || scannedAtChange != space.islands.changes) {
            scannedAtChange = space.islands.changes;
            scanAwake(recounts);
        }
        while (!seeds.isEmpty()) {
            Body seed = seeds.pop();
            if (seed.slot != 0 && seed.surveyed != round && !seed.bounded) {
                survey(seed);
            }
        }
    }

    private void scanAwake(boolean recounts) {
        for (int i = 0; i < space.islands.awake.size(); i++) {
            Body body = space.islands.awake.get(i);
            if (body.effort > 0 || body.edited || (recounts && body.bounded)) {
                body.edited = false;
                body.bounded &= !recounts;
                seeds.add(body);
            }
        }
    }

    private void survey(Body seed) {
        boolean bounded = gather(seed);
        if (bounded && releasesStrays()) {
            bounded = gather(seed);
        }
        boolean futile = bounded || loads.isTangled(contacts);
        int held = futile ? 0 : heldEffort();
        int effort = futile ? 0 : Math.max(held, effortForBlows(held > 0));
        for (int i = 0; i < island.size(); i++) {
            Body body = island.get(i);
            body.bounded = bounded;
            body.heldEffort = held;
            setEffort(body, effort);
        }
        if (effort > 0) {
            island.drainTo(strained);
            if (islandCount == ends.length) {
                ends = Arrays.copyOf(ends, 2 * islandCount);
            }
            ends[islandCount++] = strained.size();
        }
        island.clear();
        contacts.clear();
    }

    /** Whether all its points arrive together. A tumbling body's do not, and it has no symmetry to keep. */
    private static boolean isLevel(Contact contact) {
        double least = contact.leastSeparation();
        for (int i = 0; i < contact.pointCount(); i++) {
            if (contact.separation(i) > least + Tolerances.TOUCH) {
                return false;
            }
        }
        return true;
    }

    private void setEffort(Body body, int effort) {
        changes += body.effort == effort ? 0 : 1;
        body.effort = effort;
    }

    /**
     * Gathers what is joined to a body, short of the bodies known to be in a large island, and returns whether it is part of
     * one. A kinematic body joins islands too, since the solver moves it.
     */
    private boolean gather(Body seed) {
        boolean bounded = false;
        int dynamic = 0;
        seed.surveyed = round;
        island.add(seed);
        for (int next = 0; next < island.size(); next++) {
            Body body = island.get(next);
            dynamic += body.isDynamic() ? 1 : 0;
            for (int i = 0; i < body.contacts.size(); i++) {
                Contact contact = body.contacts.get(i);
                if (contact.colourSlot != Constraint.NONE) {
                    bounded |= reach(contact.other(body));
                    if (dynamic <= MOST_BODIES && (body == contact.bodyB || contact.bodyB.slot == 0)) {
                        contacts.add(contact);
                    }
                }
            }
            for (int i = 0; i < body.joints.size(); i++) {
                JointConstraint joint = body.joints.get(i);
                bounded |= joint.colourSlot != Constraint.NONE && reach(joint.other(body));
            }
        }
        return bounded || dynamic > MOST_BODIES;
    }

    /**
     * A body that has left a large island is taken to be in it until the next count, and must not rob a stack that it meets of
     * its effort. So the gathered bodies' island is counted. If it is small after all, it is made ready to be gathered again.
     */
    private boolean releasesStrays() {
        int gathered = island.size();
        int dynamic = 0;
        walk++;
        for (int i = 0; i < gathered; i++) {
            island.get(i).walked = walk;
            dynamic += island.get(i).isDynamic() ? 1 : 0;
        }
        if (dynamic < 2) {
            return false;
        }
        for (int next = 0; next < island.size() && dynamic <= MOST_BODIES; next++) {
            Body body = island.get(next);
            for (int i = 0; i < body.edgeCount() && dynamic <= MOST_BODIES; i++) {
                Constraint edge = body.edge(i);
                Body other = edge.other(body);
                if (edge.colourSlot != Constraint.NONE && other.slot != 0 && other.walked != walk) {
                    other.walked = walk;
                    island.add(other);
                    dynamic += other.isDynamic() ? 1 : 0;
                }
            }
        }
        boolean small = dynamic <= MOST_BODIES;
        while (island.size() > (small ? 0 : gathered)) {
            Body body = island.pop();
            if (small) {
                body.bounded = false;
                body.surveyed = 0;
            }
        }
        contacts.clear();
        return small;
    }

    /** Returns whether the body is known to be in a large island. */
    private boolean reach(Body body) {
        if (body.slot != 0 && !body.bounded && body.surveyed != round) {
            body.surveyed = round;
            island.add(body);
        }
        return body.slot != 0 && body.bounded;
    }

    private int heldEffort() {
        int before = 0;
        int dynamic = 0;
        for (int i = 0; i < island.size(); i++) {
            before = Math.max(before, island.get(i).heldEffort);
            dynamic += island.get(i).isDynamic() ? 1 : 0;
        }
        if (dynamic < 2 || contacts.isEmpty()) {

            return 0;
        }
        boolean eases = space.simulation.steps() % STEPS_BETWEEN_EASINGS == 0;
        return Math.max(loads.effort(island, contacts), eases ? before - 1 : before);
    }

    /** Enough that a blow is taken close to where the bodies meet. A blow on one lone point needs none. */
    private int effortForBlows(boolean isLoaded) {
        Tuning tuning = space.tuning();
        boolean passesOn = false;
        for (int i = 0; i < contacts.size() && contacts.size() > 1; i++) {
            passesOn |=
                    contacts.get(i).bodyA.isDynamic() && contacts.get(i).bodyB.isDynamic();
        }
        boolean struck = false;
        double fastest = 0;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            boolean landsFlat = contact.pointCount() > 1
                    && !Loads.isJointed(contact.bodyA)
                    && !Loads.isJointed(contact.bodyB)
                    && (contact.restitution > 0 || (contacts.size() <= 2 && isLevel(contact)));
            boolean jointed = contact.bodyA.isFirmlyJointed() || contact.bodyB.isFirmlyJointed();
            // The sub-steps see only the mass of the body that is struck, and not what its joints hold it with.
            boolean shoves = jointed && contact.bodyA.isDynamic() && contact.bodyB.isDynamic();
            if (isLoaded || landsFlat || shoves || ((passesOn || jointed) && contact.restitution > 0)) {
                double speed = contact.closingSpeed(0);
                if (speed > (shoves ? SHOVE_SPEED : tuning.restitutionThreshold)) {
                    struck = true;
                    // A dead blow between loose bodies closes its gap first, so it falls on time whatever the sub-step.
                    fastest = Math.max(fastest, shoves || contact.restitution > 0 ? speed : 0);
                }
            }
        }
        int effort = struck ? 1 : 0;
        while (effort < Blows.MOST_EFFORT && fastest * tuning.at(effort).subStep > BLOW_GAP) {
            effort++;
        }
        return effort;
    }
}
