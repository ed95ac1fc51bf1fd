package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends bodies on at the start of the step after they enter, so that the trigger's events are still raised. */
final class Portals {
    final List<JsonValue> defs = new ArrayList<>();

    private final Roster roster;
    /** By a portal's entity: the bodies that came out of it, and have not yet left. */
    private final Map<String, Set<Actor>> arrived = new HashMap<>();

    Portals(Roster roster) {
        this.roster = roster;
    }

    void beforeStep() {
        Set<Actor> sent = new HashSet<>();
        for (JsonValue portal : defs) {
            for (Actor visitor : roster.visitors(portal)) {
                send(portal, visitor, sent);
            }
        }
    }

    void afterStep() {
        for (JsonValue portal : defs) {
            arrivedAt(portal).retainAll(roster.visitors(portal));
        }
    }

    private Set<Actor> arrivedAt(JsonValue portal) {
        String entity = Data.text(portal, "entity");
        Set<Actor> actors = arrived.get(entity);
        if (actors == null) {
            actors = new HashSet<>();
            arrived.put(entity, actors);
        }
        return actors;
    }

    /** A body and all that joints tie it to travel together, or not at all. */
    private void send(JsonValue portal, Actor visitor, Set<Actor> sent) {
        JsonValue target = Data.find(portal, "target");
        Body from = roster.frame(portal);
        Body to = target != null && target.getBoolean("active") ? roster.frame(target) : null;
        if (target == null || from == null || to == null) {
            return;
        }
        List<Actor> assembly = new ArrayList<>();
        assembly.add(visitor);
        for (int i = 0; i < assembly.size(); i++) {
            Actor actor = assembly.get(i);
            if (!actor.dynamic
                    || actor.body == to
                    || sent.contains(actor)
                    || arrivedAt(portal).contains(actor)) {
                return;
            }
            for (Tie tie : actor.ties) {
                Actor other = tie.actorA == actor ? tie.actorB : tie.actorA;
                if (other == null) {
                    return;
                } else if (!assembly.contains(other)) {
                    assembly.add(other);
                }
            }
        }
        Vector2 shift = to.getWorldPoint(Data.vector(target, "position")).cpy().sub(visitor.body.getPosition());
        float turn = to.getAngle()
                - from.getAngle()
                + (Data.number(target, "angle") - Data.number(portal, "angle")) * Data.DEGREE;
        for (Actor actor : assembly) {
            Vector2 velocity = actor.velocity();
            if (Data.is(portal, "velocity", "aim")) {
                velocity = to.getWorldVector(Data.vector(target, "up")).cpy().scl(velocity.len());
            } else if (Data.is(portal, "velocity", "turn")) {
                velocity.rotateRad(turn);
            }
            float kept = Data.is(portal, "velocity", "stop") ? 0 : 1;
            actor.body.setTransform(shift.cpy().add(actor.body.getPosition()), actor.body.getAngle());
            actor.setVelocity(velocity.scl(kept), actor.body.getAngularVelocity() * kept);
            actor.wake();
            sent.add(actor);
            arrivedAt(target).add(actor);
        }
    }
}
