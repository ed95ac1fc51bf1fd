package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Contact.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The life of contacts: made by the broad phase, updated in parallel, and then changed in a fixed order. A contact is
 * active from when it is made or a body wakes until it has been looked at once with both bodies at rest.
 */
public final class Contacts {
    private static final int WORTH_SHARING = 128;
    private static final int FIT_THE_CACHE = 1500;

    /** Metres. Shapes that are farther apart have no points, whatever the rounding. */
    private static final double ASIDE = Tolerances.SPECULATIVE + Tolerances.SLOP;

    /** Asking whether a solid pair is stale reads four more objects, and a stale one does no harm meanwhile. */
    private static final int STEPS_BETWEEN_TIDYING = 8;

    private final Space space;
    private final PairMap<Contact> byShapes = new PairMap<>();
    private final Bag<Contact> pool = new Bag<>();
    private final ActiveContacts activeSolids = new ActiveContacts();
    private final ActiveContacts activeTriggers = new ActiveContacts();
    private final PerWorker<Bag<Contact>> changes = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Contact>> stale = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Contact>> untouched = new PerWorker<>(Bag::new);
    private final Bag<Contact> gathered = new Bag<>();
    private final Workers.Job collide = this::collide;
    private final Workers.Job sense = this::sense;
    private @Nullable Contact preview;
    private int holding;
    private boolean tidying;

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads that fetch
    private double fetched;

    Contacts(Space space) {
        this.space = space;
    }

    public int holdingCount() {
        return holding;
    }

    ActiveContacts activeSolids() {
        return activeSolids;
    }

    boolean exists(Shape first, Shape second) {
        return byShapes.contains(first.key, second.key);
    }

    @Nullable
    Contact find(Shape first, Shape second) {
        return byShapes.get(first.key, second.key);
    }

    /** In {@link Contact#ORDER}. */
    public List<Contact> all() {
        List<Contact> all = byShapes.values();
        all.sort(Contact.ORDER);
        return all;
    }

    Contact create(Shape first, Shape second) {
        int rank = space.rank(first) - space.rank(second);
        boolean inOrder = rank != 0 ? rank > 0 : Shape.ORDER.compare(first, second) < 0;
        Contact contact = pool.isEmpty() ? space.newContact() : pool.pop();
        contact.shapeA = inOrder ? first : second;
        contact.shapeB = inOrder ? second : first;
        contact.bodyA = contact.shapeA.body;
        contact.bodyB = contact.shapeB.body;
        contact.trigger = space.simulation.pairs().isTriggerPair(first.fixture.filter, second.fixture.filter);
        contact.slotInA = contact.bodyA.contacts.add(contact);
        contact.slotInB = contact.bodyB.contacts.add(contact);
        contact.mix();
        contact.clear();
        byShapes.put(first.key, second.key, contact);
        activate(contact);
        return contact;
    }

    /** A pair's points at the present poses, where the contact's own are a step old. It is good until the next call. */
    public Contact preview(Contact contact) {
        if (preview == null) {
            preview = space.newContact();
        }
        preview.shapeA = contact.shapeA;
        preview.shapeB = contact.shapeB;
        preview.bodyA = contact.bodyA;
        preview.bodyB = contact.bodyB;
        preview.clear();
        preview.collide(0);
        return preview;
    }

    /** Wakes what leaned on the contact. */
    void destroy(Contact contact) {
        setPhase(contact, Phase.APART);
        space.simulation.touches.leave(contact);
        deactivate(contact);
        detach(contact.bodyA, contact.slotInA);
        detach(contact.bodyB, contact.slotInB);
        byShapes.remove(contact.shapeA.key, contact.shapeB.key);
        pool.add(contact);
    }

    void activate(Contact contact) {
        activeOf(contact).add(contact);
    }

    /** Updates the manifolds of solid pairs, before the solver. */
    void collideSolids() {
        tidying = space.simulation.steps() % STEPS_BETWEEN_TIDYING == 0;
        space.workers().run(collide, activeSolids.size(), WORTH_SHARING);
        PerWorker.gather(changes, gathered).sort(Contact.ORDER); // colours depend on the order
        for (int i = 0; i < gathered.size(); i++) {
            Contact contact = gathered.get(i);
            setPhase(
                    contact,
                    contact.pointCount() == 0
                            ? Phase.APART
                            : OneWayContacts.holds(contact, space.tuning().timeStep) ? Phase.HOLDING : Phase.PASSING);
            if (contact.phase == Phase.HOLDING) {
                untouched.get(0).add(contact);
                space.efforts.suspect(contact, 0);
            }
        }
        gathered.clear();
        retire();
    }

    /** After the solver: a held contact starts to count for events once it takes a load or its gap has closed. */
    void notePressure() {
        PerWorker.gather(untouched, gathered);
        while (!gathered.isEmpty()) {
            Contact contact = gathered.pop();
            for (int i = 0; i < contact.pointCount() && contact.touch == null; i++) {
                if (contact.impulse(i) > 0 || contact.separation(i) <= Tolerances.TOUCH) {
                    space.simulation.touches.join(contact);
                }
            }
        }
    }

    /** Updates the overlap of trigger pairs, at the poses that the step ends with. */
    void senseTriggers() {
        space.workers().run(sense, activeTriggers.size(), WORTH_SHARING);
        PerWorker.gather(changes, gathered);
        while (!gathered.isEmpty()) {
            Contact contact = gathered.pop();
            if (contact.touch == null) {
                space.simulation.touches.join(contact);
            } else {
                space.simulation.touches.leave(contact);
            }
        }
        retire();
    }

    /** After an edit that remade a trigger pair's contacts: finds its overlap again, so that effectors miss no step. */
    void resumeTriggers() {
        space.broadPhase.findPairs();
        Touches touches = space.simulation.touches;
        activeTriggers.toList().stream()
                .filter(contact -> touches.isInterrupted(contact) && contact.shapeA.overlaps(contact.shapeB, 0))
                .toList()
                .forEach(touches::join);
    }

    /** Lets a body fall through the one-way colliders that hold it. */
    void passThrough(Body body) {
        for (Contact contact : body.contacts.toList()) {
            Shape theirs = contact.bodyA == body ? contact.shapeB : contact.shapeA;
            if (contact.phase == Phase.HOLDING && theirs.fixture.oneWay != null) {
                setPhase(contact, Phase.DROPPING);
            }
        }
    }

    /** After an edit to a body: drops the contacts that the filter now judges otherwise, and remixes the rest. */
    void reconsider(Body body) {
        space.efforts.noteEdit(body);
        for (Contact contact : body.contacts.toList()) {
            if (contact.phase != Phase.APART || contact.touch != null) {
                space.islands.wake(contact.other(body));
            }
            if (space.meeting(contact.shapeA, contact.shapeB)
                    == (contact.trigger ? PairFilter.Result.TRIGGER : PairFilter.Result.SOLID)) {
                contact.mix();
            } else {
                destroy(contact);
            }
        }
        body.shapes.forEach(space.broadPhase::recheck);
    }

    void transfer(Contact contact, Archive archive) {
        contact.phase = archive.io(contact.phase);
        int colour = archive.io(contact.colour);
        boolean active = archive.io(contact.activeSlot != Constraint.NONE);
        boolean touching = archive.io(contact.touch != null);
        contact.transfer(archive);
        if (archive.isLoading()) {
            activeOf(contact).notePhase(contact);
            if (contact.phase == Phase.HOLDING) {
                holding++;
                space.colouring.claim(contact, colour);
            }
            if (!active) {
                deactivate(contact);
            }
            if (touching) {
                space.simulation.touches.join(contact);
            }
        }
    }

    /** Those of a run of contacts that need it are fetched first: in so short a loop the processor waits for many at once. */
    private void collide(int from, int to, int worker) {
        ShapeTable table = space.broadPhase.table;
        for (int first = from; first < to; first += Long.SIZE) {
            long near = 0;
            long due = 0;
            for (int i = 0; i < Math.min(Long.SIZE, to - first); i++) {
                int a = activeSolids.rowA(first + i);
                int b = activeSolids.rowB(first + i);
                near |= (table.areWithin((float) Tolerances.SPECULATIVE, a, b) ? 1L : 0L) << i;
                due |= (activeSolids.isApart(first + i) ? 0L : 1L) << i;
                due |= (tidying && !(table.wereNear(a, b) && table.isEitherAwake(a, b)) ? 1L : 0L) << i;
            }
            for (long rest = near; rest != 0; rest &= rest - 1) {
                int i = Long.numberOfTrailingZeros(rest);
                if (table.areAside(ASIDE, activeSolids.rowA(first + i), activeSolids.rowB(first + i))) {
                    near &= ~(1L << i);
                }
            }
            double sum = 0;
            for (long rest = activeSolids.size() > FIT_THE_CACHE ? near : 0; rest != 0; rest &= rest - 1) {
                sum += activeSolids
                        .get(first + Long.numberOfTrailingZeros(rest))
                        .fetch();
            }
            fetched = sum;
            for (long rest = near | due; rest != 0; rest &= rest - 1) {
                int i = Long.numberOfTrailingZeros(rest);
                collide(activeSolids.get(first + i), (near >>> i & 1) != 0, worker);
            }
        }
    }

    private void collide(Contact contact, boolean near, int worker) {
        if (near) {
            contact.collide(worker);
            if (space.efforts.isNeedless(contact, worker)) {
                contact.clear();
            }
        } else if (contact.phase != Phase.APART) {
            contact.clear();
        }
        boolean hasPoints = near && contact.pointCount() > 0;
        if (hasPoints && contact.phase == Phase.APART && space.sweeps.passesBy(contact, worker)) {
            contact.clear();
            hasPoints = false;
        }
        if (contact.phase == Phase.PASSING || hasPoints == (contact.phase == Phase.APART)) {
            changes.get(worker).add(contact);
        } else if (contact.phase == Phase.HOLDING && contact.touch == null) {
            untouched.get(worker).add(contact);
        }
        if ((tidying || contact.restitution > 0) && hasPoints && contact.phase == Phase.HOLDING) {
            space.efforts.screen(contact, tidying, worker);
        }

        if (tidying) {
            noteIfStale(contact, near, worker);
        }
    }

    private void sense(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            Contact contact = activeTriggers.get(i);
            boolean near = contact.shapeA.isWithin(0, contact.shapeB);
            if ((near && contact.shapeA.overlaps(contact.shapeB, worker)) != (contact.touch != null)) {
                changes.get(worker).add(contact);
            }
            noteIfStale(contact, near, worker);
        }
    }

    private void noteIfStale(Contact contact, boolean near, int worker) {
        if ((!contact.bodyA.awake && !contact.bodyB.awake) || (!near && hasParted(contact))) {
            stale.get(worker).add(contact);
        }
    }

    private static boolean hasParted(Contact contact) {
        return !contact.shapeA.padded.isWithin(0, contact.shapeB.padded);
    }

    private void retire() {
        PerWorker.gather(stale, gathered);
        while (!gathered.isEmpty()) {
            Contact contact = gathered.pop();
            if (contact.phase == Phase.APART && hasParted(contact)) {
                destroy(contact);
            } else if (!contact.bodyA.awake && !contact.bodyB.awake) {
                deactivate(contact);
            }
        }
    }

    private void setPhase(Contact contact, Phase phase) {
        boolean held = contact.phase == Phase.HOLDING;
        contact.phase = phase;
        activeOf(contact).notePhase(contact);
        if (held == (phase == Phase.HOLDING)) {
            return;
        }
        holding += held ? -1 : 1;
        if (held) {
            space.colouring.release(contact);
            space.simulation.touches.leave(contact);
            contact.clear();
        }
        space.islands.rouse(contact.bodyA);
        space.islands.rouse(contact.bodyB);
        if (!held) {
            space.colouring.assign(contact);
        }
    }

    private ActiveContacts activeOf(Contact contact) {
        return contact.trigger ? activeTriggers : activeSolids;
    }

    private void deactivate(Contact contact) {
        activeOf(contact).remove(contact);
    }

    private static void detach(Body body, int slot) {
        Contact shifted = body.contacts.removeAt(slot);
        if (shifted.bodyA == body) {
            shifted.slotInA = slot;
        } else {
            shifted.slotInB = slot;
        }
    }
}
