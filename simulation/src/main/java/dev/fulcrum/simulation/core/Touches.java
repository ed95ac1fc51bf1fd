package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns contacts into events between entities. Only what has changed by the end of a step counts, so an edit may remake
 * contacts without raising an exit. Events are built on request: a step that nobody listens to allocates nothing.
 */
final class Touches {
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

    /** The events of the step just settled: exits, then each pair's enter or stay with its hit. */
    void collect(int step, double hitThreshold, boolean withStays, List<Space> spaces, List<Event> events) {
        ended.sort(ORDER);
        for (Touch touch : ended.toList()) {
            events.add(event(
                    touch.trigger ? Event.Type.TRIGGER_EXIT : Event.Type.COLLISION_EXIT,
                    touch,
                    Vec3.ZERO,
                    Vec3.ZERO,
                    0,
                    0,
                    touch.surface));
        }
        for (Touch touch :
                withStays ? sorted(each -> each.entered == step || isAwake(each)) : eventful(hitThreshold, spaces)) {
            touch.contacts.sort(Contact.ORDER);
            for (int i = 0; i < touch.contacts.size(); i++) {
                touch.contacts.get(i).touchSlot = i;
            }
            if (touch.trigger) {
                events.add(event(
                        touch.entered == step ? Event.Type.TRIGGER_ENTER : Event.Type.TRIGGER_STAY,
                        touch,
                        overlapCentre(touch.contacts.get(0)),
                        Vec3.ZERO,
                        0,
                        0,
                        touch.surface));
            } else {
                collectSolid(touch, touch.entered == step, hitThreshold, events);
            }
        }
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
    private List<Touch> eventful(double hitThreshold, List<Space> spaces) {
        List<Touch> found = new ArrayList<>(begun.toList());
        for (Space space : spaces) {
            Bag<Contact> active = space.contacts.activeSolids();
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

    /** The point is the mean of the points weighted by their impulses; the normal is that of the hardest pressed. */
    private static void collectSolid(Touch touch, boolean entered, double hitThreshold, List<Event> events) {
        Contact hardest = touch.contacts.get(0);
        int hardestIndex = 0;
        Vec3 weighted = Vec3.ZERO;
        double impulse = 0;

        for (int c = 0; c < touch.contacts.size(); c++) {
            Contact contact = touch.contacts.get(c);
            for (int i = 0; i < contact.pointCount(); i++) {
                impulse += contact.impulse(i);
                weighted = weighted.plus(contact.point(i).times(contact.impulse(i)));

                if (contact.impulse(i) > hardest.impulse(hardestIndex)) {
                    hardest = contact;
                    hardestIndex = i;
                }
            }
        }
        boolean entityIsB = hardest.shapeB.fixture.node == touch.entity;
        Vec3 point = impulse > 0 ? weighted.times(1 / impulse) : hardest.point(hardestIndex);
        Vec3 normal = entityIsB ? hardest.normal(hardestIndex) : Vec3.ZERO.minus(hardest.normal(hardestIndex));
        String surface = hardest.material(entityIsB ? hardest.shapeA : hardest.shapeB, hardestIndex)
                .surface();
        events.add(event(
                entered ? Event.Type.COLLISION_ENTER : Event.Type.COLLISION_STAY,
                touch,
                point,
                normal,
                impulse,
                0,
                surface));
        double speed = hitSpeed(touch);
        if (speed > hitThreshold) {
            events.add(event(Event.Type.HIT, touch, point, normal, impulse, speed, surface));
        }
    }

    private static double hitSpeed(Touch touch) {
        double speed = 0;
        for (int c = 0; c < touch.contacts.size(); c++) {
            Contact contact = touch.contacts.get(c);
            for (int i = 0; i < contact.pointCount(); i++) {
                if (contact.impulse(i) > 0) {
                    speed = Math.max(speed, contact.approachSpeed(i));
                }
            }
        }
        return speed;
    }

    private static Vec3 overlapCentre(Contact contact) {
        Shape a = contact.shapeA;
        Shape b = contact.shapeB;
        return new Vec3(
                        Math.max(a.minX, b.minX) + Math.min(a.maxX, b.maxX),
                        Math.max(a.minY, b.minY) + Math.min(a.maxY, b.maxY),
                        Math.max(a.minZ, b.minZ) + Math.min(a.maxZ, b.maxZ))
                .times(0.5);
    }

    private static Event event(
            Event.Type type, Touch touch, Vec3 point, Vec3 normal, double impulse, double speed, String surface) {
        return new Event(
                type,
                touch.dimension,
                touch.entity.id(),
                touch.other.id(),
                point,
                normal,
                impulse,
                speed,
                surface,
                Vec2.ZERO);
    }
}
