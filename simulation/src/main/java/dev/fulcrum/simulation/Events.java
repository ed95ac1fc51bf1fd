package dev.fulcrum.simulation;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.core.BoundsOverlap;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Touch;
import dev.fulcrum.simulation.core.Touches;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a step's events from the engine. They are built on request, so a step that nobody listens to makes none. */
final class Events {
    private Events() {}

    /** Exits, then each pair's enter or stay with its hit, then overlaps. It must be asked before the next edit. */
    static List<Event> ofLastStep(Simulation simulation, boolean withStays) {
        List<Event> events = new ArrayList<>();
        Touches touches = simulation.touches;
        double hitThreshold = simulation.tuning().hitThreshold;
        for (Touch touch : touches.ended()) {
            events.add(plain(touch.trigger ? Event.Type.TRIGGER_EXIT : Event.Type.COLLISION_EXIT, touch, Vec3.ZERO));
        }
        for (Touch touch :
                withStays ? touches.current(simulation.steps()) : touches.eventful(hitThreshold, simulation.spaces())) {
            boolean entered = touch.entered == simulation.steps();
            if (touch.trigger) {
                Vec3 point = overlapCentre(touch.orderedContacts().get(0));
                events.add(plain(entered ? Event.Type.TRIGGER_ENTER : Event.Type.TRIGGER_STAY, touch, point));
            } else {
                addSolid(touch, entered, hitThreshold, events);
            }
        }
        simulation.boundsOverlaps().forEach(overlap -> events.add(overlap(overlap)));
        return Collections.unmodifiableList(events);
    }

    private static Event overlap(BoundsOverlap overlap) {
        return new Event(
                Event.Type.OVERLAP,
                Dimension.TWO_D,
                overlap.entity().id(),
                overlap.other().id(),
                overlap.shared().low().toVec3(),
                Vec3.ZERO,
                0,
                0,
                "",
                overlap.shared().size());
    }

    private static Event plain(Event.Type type, Touch touch, Vec3 point) {
        return event(type, touch, point, Vec3.ZERO, 0, 0, touch.surface);
    }

    /** The point is the mean of the points weighted by their impulses; the normal is that of the hardest pressed. */
    private static void addSolid(Touch touch, boolean entered, double hitThreshold, List<Event> events) {
        List<Contact> contacts = touch.orderedContacts();
        Contact hardest = contacts.get(0);
        int hardestIndex = 0;
        Vec3 weighted = Vec3.ZERO;
        double impulse = 0;

        for (Contact contact : contacts) {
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
        double speed = hitSpeed(contacts);
        if (speed > hitThreshold) {
            events.add(event(Event.Type.HIT, touch, point, normal, impulse, speed, surface));
        }
    }

    private static double hitSpeed(List<Contact> contacts) {
        double speed = 0;
        for (Contact contact : contacts) {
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
