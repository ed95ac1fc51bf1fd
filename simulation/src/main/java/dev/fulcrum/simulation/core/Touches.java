package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows which entities touch. Only what has changed by the end of a step counts, so an edit may remake contacts without
 * ending a touch.
 */
public final class Touches {
    private static final Comparator<Touch> ORDER = Comparator.<Touch>comparingInt(touch -> touch.entity.index)
            .thenComparingInt(touch -> touch.other.index)
            .thenComparing(touch -> touch.trigger)
            .thenComparing(touch -> touch.entity.id())
            .thenComparing(touch -> touch.other.id());

    private final PairMap<Touch> solids = new PairMap<>();
    private final PairMap<Touch> triggers = new PairMap<>();
    private final Bag<Touch> pool = new Bag<>();
    private final Bag<Touch> pending = new Bag<>();
    private final Bag<Touch> ended = new Bag<>();
    private final Bag<Touch> begun = new Bag<>();

    void join(Contact contact) {
        Fixture a = contact.shapeA.fixture;
        Fixture b = contact.shapeB.fixture;
        Touch touch = map(contact.trigger).get(a.node.key, b.node.key);
        if (touch == null) {
            touch = open(a.node, b.node, contact.trigger);
            touch.dimension = a.filter.dimension();
        }
        contact.touch = touch;
        contact.touchSlot = touch.contacts.add(contact);
    }

    void leave(Contact contact) {
        Touch touch = contact.touch;
        if (touch != null) {
            touch.contacts.removeAt(contact.touchSlot).touchSlot = contact.touchSlot;
            contact.touch = null;
            if (touch.contacts.isEmpty()) {
                review(touch);
            }
        }
    }

    /** Whether an edit has taken every contact from a trigger pair. */
    boolean hasInterruptedTrigger() {
        return pending.toList().stream().anyMatch(touch -> touch.trigger && touch.contacts.isEmpty());
    }

    /** Whether the contact's entities touched as the last step ended, and have lost every contact since. */
    boolean isInterrupted(Contact contact) {
        Touch touch = map(contact.trigger).get(contact.shapeA.fixture.node.key, contact.shapeB.fixture.node.key);
        return touch != null && touch.entered > 0 && touch.contacts.isEmpty();
    }

    /** Decides, at the end of a step, which touches it began and ended. */
    void settle(int step) {
        ended.drainTo(pool);
        begun.clear();
        while (!pending.isEmpty()) {
            Touch touch = pending.pop();
            touch.pending = false;
            if (touch.contacts.isEmpty()) {
                map(touch.trigger).remove(touch.entity.key, touch.other.key);
                (touch.entered > 0 ? ended : pool).add(touch);
            } else if (touch.entered == 0) {
                touch.entered = step;
                name(touch);
                begun.add(touch);
            }
        }
    }

    /** The touches that the step just settled ended, in the order of ids. */
    public List<Touch> ended() {
        ended.sort(ORDER);
        return ended.toList();
    }

    /** Those that began in that step or are awake, in the order of ids. */
    public List<Touch> current(int step) {
        return sorted(touch -> touch.entered == step || isAwake(touch));
    }

    /** Follows the contacts, which have joined their touches again by then. */
    void transfer(Archive archive, List<Node> nodes, Function<String, Node> ghost) {
        List<Touch> saved = archive.isLoading() ? List.of() : sorted(touch -> true);
        int count = archive.io(saved.size());
        for (int i = 0; i < count; i++) {
            Touch touch = archive.isLoading() ? null : saved.get(i);
            Node entity = transfer(archive, touch == null ? null : touch.entity, nodes, ghost);
            Node other = transfer(archive, touch == null ? null : touch.other, nodes, ghost);
            boolean trigger = archive.io(touch != null && touch.trigger);
            if (touch == null) {
                touch = map(trigger).get(entity.key, other.key);
            }
            if (touch == null) {
                touch = open(entity, other, trigger);
            }
            touch.entity = entity;
            touch.other = other;
            touch.dimension = archive.io(touch.dimension);
            touch.surface = archive.io(touch.surface);
            touch.entered = archive.io(touch.entered);
        }
    }

    /** A node that was destroyed since the last step is kept by its id, for its exit. */
    private static Node transfer(Archive archive, @Nullable Node node, List<Node> nodes, Function<String, Node> ghost) {
        int index = archive.io(node == null ? 0 : node.index);
        if (index >= 0) {
            return nodes.get(index);
        }
        String id = archive.io(node == null ? "" : node.id());
        return node != null ? node : ghost.apply(id);
    }

    private Touch open(Node first, Node second, boolean trigger) {
        Touch touch = pool.isEmpty() ? new Touch() : pool.pop();
        touch.entity = first;
        touch.other = second;
        touch.trigger = trigger;
        touch.dimension = Dimension.TWO_D;
        touch.surface = "";
        touch.entered = 0;
        map(trigger).put(first.key, second.key, touch);
        review(touch);
        return touch;
    }

    private void review(Touch touch) {
        if (!touch.pending) {
            touch.pending = true;
            pending.add(touch);
        }
    }

    private PairMap<Touch> map(boolean trigger) {
        return trigger ? triggers : solids;
    }

    /** The touches that began or were hit. A recording asks at every step, so this does not look at every touch. */
    public List<Touch> eventful(double hitThreshold, List<Space> spaces) {
        List<Touch> found = new ArrayList<>(begun.toList());
        for (Space space : spaces) {
            ActiveContacts active = space.contacts.activeSolids();
            for (int i = 0; space.mayHaveHits && i < active.size(); i++) {
                Contact contact = active.get(i);
                for (int point = 0;
                        contact.approachesFasterThan(hitThreshold) && point < contact.pointCount();
                        point++) {
                    Touch touch = contact.approachSpeed(point) > hitThreshold ? contact.touch : null;
                    if (touch != null && contact.impulse(point) > 0 && isAwake(touch)) {
                        found.add(touch);
                    }
                }
            }
        }
        return found.size() < 2
                ? found
                : found.stream().distinct().sorted(ORDER).toList();
    }

    private List<Touch> sorted(Predicate<Touch> wanted) {
        return Stream.concat(solids.values().stream(), triggers.values().stream())
                .filter(wanted)
                .sorted(ORDER)
                .toList();
    }

    /** The solid side of a trigger pair, or else the dynamic body, or else the lesser id, is the entity. */
    private static void name(Touch touch) {
        Contact first = touch.contacts.get(0);
        for (int i = 1; i < touch.contacts.size(); i++) {
            if (Contact.ORDER.compare(touch.contacts.get(i), first) < 0) {
                first = touch.contacts.get(i);
            }
        }
        Fixture a = first.shapeA.fixture;
        Fixture b = first.shapeB.fixture;
        boolean isA = a.filter.trigger() != b.filter.trigger()
                ? b.filter.trigger()
                : a.body.isDynamic() != b.body.isDynamic()
                        ? a.body.isDynamic()
                        : a.node.id().compareTo(b.node.id()) < 0;
        touch.entity = (isA ? a : b).node;
        touch.other = (isA ? b : a).node;
        touch.surface = (isA ? b : a).material.surface();
    }

    private static boolean isAwake(Touch touch) {
        return touch.contacts.get(0).bodyA.awake || touch.contacts.get(0).bodyB.awake;
    }
}
