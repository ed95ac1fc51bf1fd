package dev.fulcrum.scripting;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.Comparator;
import java.util.List;
import org.mozilla.javascript.Scriptable;

/** Events as scripts hear them. */
final class Events {
    private Events() {}

    static String callback(Event.Type type) {
        return switch (type) {
            case COLLISION_ENTER -> "onCollisionEnter";
            case COLLISION_STAY -> "onCollisionStay";
            case COLLISION_EXIT -> "onCollisionExit";
            case TRIGGER_ENTER -> "onTriggerEnter";
            case TRIGGER_STAY -> "onTriggerStay";
            case TRIGGER_EXIT -> "onTriggerExit";
            case HIT -> "onHit";
            case OVERLAP -> "onOverlap";
        };
    }

    /** An overlap's data is the same for both sides; a contact's is turned to face the side that hears it. */
    static Scriptable data(Sandbox sandbox, ScriptHost host, Event event, boolean forEntity) {
        if (event.type() == Event.Type.OVERLAP) {
            return Values.object(
                    sandbox,
                    "a",
                    host.handle(event.entity()),
                    "b",
                    host.handle(event.other()),
                    "overlap",
                    Values.rectangle(sandbox, event.point().xy(), event.size()));
        }
        return Values.object(
                sandbox,
                "collider",
                host.handle(forEntity ? event.entity() : event.other()),
                "point",
                Values.vector(sandbox, event.point(), event.dimension()),
                "normal",
                Values.vector(sandbox, forEntity ? event.normal() : Vec3.ZERO.minus(event.normal()), event.dimension()),
                "impulse",
                event.impulse(),
                "speed",
                event.speed(),
                "surface",
                forEntity ? event.surface() : entitySurface(host.world, event));
    }

    /** An event has only the other's surface. The entity's is that at the nearest contact, or else its first collider's. */
    private static String entitySurface(World world, Event event) {
        Entity entity = world.scene().find(event.entity());
        List<String> surfaces = entity == null
                ? List.of()
                : entity.all(ComponentType.Role.COLLIDER).stream()
                        .map(collider -> collider.get(Collider.SURFACE))
                        .distinct()
                        .toList();
        if (surfaces.size() < 2) {
            return surfaces.isEmpty() ? "" : surfaces.get(0);
        }
        return world.contacts(event.entity()).stream()
                .filter(point -> event.involves(point.entity()) && event.involves(point.other()))
                .min(Comparator.comparingDouble(point -> point.point().distance(event.point())))
                .map(point -> point.entity().equals(event.entity()) ? point.entitySurface() : point.otherSurface())
                .orElse(surfaces.get(0));
    }
}
