package dev.fulcrum.engines;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns the contacts that a child says began and ended into events: one enter and one exit for a pair of entities. */
final class Touches {
    /** Its ids are in their natural order. */
    private record Pair(String first, String second, boolean trigger) {
        static Pair of(JsonNode contact) {
            String a = Json.text(contact, "a");
            String b = Json.text(contact, "b");
            boolean trigger = Json.flag(contact, "trigger", false);
            return a.compareTo(b) < 0 ? new Pair(a, b, trigger) : new Pair(b, a, trigger);
        }
    }

    private final Replica replica;

    /** Each touching pair's enter. */
    private final Map<Pair, Event> touching = new LinkedHashMap<>();

    /** How many of a pair's shapes touch. */
    private final Map<Pair, Integer> counts = new HashMap<>();

    Touches(Replica replica) {
        this.replica = replica;
    }

    int count() {
        return touching.size();
    }

    /** The child has built its world again. A pair that does not begin again in the next step has parted. */
    void restart() {
        counts.clear();
    }

    /** A step's events. The replica must still hold the states from before it, which give a hit its speed. */
    List<Event> read(JsonNode reply) {
        Map<Pair, Event> entered = new LinkedHashMap<>();
        for (JsonNode contact : Json.list(reply, "began")) {
            Pair pair = Pair.of(contact);
            counts.merge(pair, 1, Integer::sum);
            if (!touching.containsKey(pair)) {
                entered.merge(
                        pair, enter(contact, pair.trigger()), (one, two) -> two.speed() > one.speed() ? two : one);
            }
        }
        Json.list(reply, "ended")
                .forEach(contact ->
                        counts.computeIfPresent(Pair.of(contact), (pair, count) -> count > 1 ? count - 1 : null));

        List<Event> events = new ArrayList<>();
        List<Event> stays = new ArrayList<>();
        touching.entrySet().removeIf(each -> {
            boolean trigger = each.getKey().trigger();
            Event enter = each.getValue();
            boolean parted = !counts.containsKey(each.getKey());
            if (parted) {
                events.add(like(
                        enter, trigger ? Event.Type.TRIGGER_EXIT : Event.Type.COLLISION_EXIT, Vec3.ZERO, Vec3.ZERO, 0));
            } else if (isAwake(enter.entity()) || isAwake(enter.other())) {
                stays.add(like(
                        enter,
                        trigger ? Event.Type.TRIGGER_STAY : Event.Type.COLLISION_STAY,
                        enter.point(),
                        enter.normal(),
                        0));
            }
            return parted;
        });
        events.addAll(stays);
        double threshold = replica.scene().settings().get(Settings.HIT_EVENT_THRESHOLD);
        entered.forEach((pair, hit) -> {
            events.add(like(
                    hit,
                    pair.trigger() ? Event.Type.TRIGGER_ENTER : Event.Type.COLLISION_ENTER,
                    hit.point(),
                    hit.normal(),
                    hit.impulse()));
            if (!pair.trigger() && hit.speed() > threshold) {
                events.add(hit);
            }
        });
        touching.putAll(entered);
        return events;
    }

    /** An event as a trace has it. */
    static Event traced(JsonNode event) {
        String name = Json.text(event, "type");
        Dimension dimension = name.startsWith("physics3d_") ? Dimension.THREE_D : Dimension.TWO_D;
        Event.Type type = Stream.of(Event.Type.values())
                .filter(each -> each.nameIn(dimension).equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new Json.Malformed("has an event of the unknown type \"" + Json.excerpt(name) + "\""));
        JsonNode box = type == Event.Type.OVERLAP ? Json.numbers(event, "overlap", 4, 4) : event.path("overlap");
        return new Event(
                type,
                dimension,
                Json.text(event, "entity"),
                Json.text(event, "other"),
                Json.vector(
                        event,
                        "point",
                        new Vec3(box.path(0).asDouble(), box.path(1).asDouble(), 0)),
                Json.vector(event, "normal", Vec3.ZERO),
                Json.number(event, "impulse", 0),
                Json.number(event, "speed", 0),
                event.path("surface").asText(""),
                new Vec2(box.path(2).asDouble(), box.path(3).asDouble()));
    }

    /** As a hit, however slow. The solid side of a trigger pair comes first, or else the dynamic, or else the lesser id. */
    private Event enter(JsonNode contact, boolean trigger) {
        Entity a = replica.entity(Json.text(contact, "a"));
        Entity b = replica.entity(Json.text(contact, "b"));
        Vec3 point = Json.vector(contact, "point", replica.state(a).pose().position());
        Vec3 normal = Json.vector(contact, "normal", Vec3.ZERO);
        Vec3 closing = Replica.velocityAt(carrier(b), point).minus(Replica.velocityAt(carrier(a), point));
        boolean inOrder = trigger || (isDynamic(a) != isDynamic(b) ? isDynamic(a) : a.id().compareTo(b.id()) < 0);
        Entity other = inOrder ? b : a;
        return new Event(
                Event.Type.HIT,
                a.dimension(),
                (inOrder ? a : b).id(),
                other.id(),
                point,
                inOrder ? normal : Vec3.ZERO.minus(normal),
                Json.number(contact, "impulse", 0),
                Json.number(contact, "speed", normal.isZero() ? closing.length() : closing.dot(normal)),
                other.all(ComponentType.Role.COLLIDER).stream()
                        .map(collider -> collider.get(Collider.SURFACE))
                        .findFirst()
                        .orElse(""),
                Vec2.ZERO);
    }

    private EntityState carrier(Entity entity) {
        return replica.state(Objects.requireNonNullElse(replica.scene().bodyOf(entity), entity));
    }

    private boolean isDynamic(Entity entity) {
        return carrier(entity).mass() > 0;
    }

    private boolean isAwake(String id) {
        Entity entity = replica.scene().find(id);
        return entity != null && replica.state(entity).awake();
    }

    private static Event like(Event enter, Event.Type type, Vec3 point, Vec3 normal, double impulse) {
        return new Event(
                type,
                enter.dimension(),
                enter.entity(),
                enter.other(),
                point,
                normal,
                impulse,
                0,
                enter.surface(),
                Vec2.ZERO);
    }
}
