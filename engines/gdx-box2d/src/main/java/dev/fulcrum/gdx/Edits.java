package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The editor's live edits of a running level. */
final class Edits {
    private Edits() {}

    /** Puts bodies where some states say, at those speeds. */
    static void set(Level level, JsonValue states) {
        Set<Actor> moved = new LinkedHashSet<>();
        for (JsonValue state : states) {
            Actor actor = level.roster.actors.get(state.name);
            if (actor != null) {
                float angle = Data.number(state, "rotation") * Data.DEGREE;
                actor.body.setTransform(
                        Data.vector(state, "position"), angle + Tie.wholeTurns(actor.body.getAngle() - angle));
                actor.setVelocity(Data.vector(state, "velocity"), Data.number(state, "angular_velocity") * Data.DEGREE);
                actor.wakeWithNeighbours();
                moved.add(actor);
            }
        }
        for (Actor actor : moved) {
            for (Tie tie : actor.ties) {
                tie.rewind();
            }
        }
        for (Follower follower : level.roster.followers) {
            if (moved.contains(follower.actor)) {
                follower.regrip();
            }
        }
    }

    /** Input for a mover, which does not run here, is dropped. */
    static void input(Level level, JsonValue cue) {
        String kind = cue.has("walk") ? "walk" : cue.has("jump") ? "jump" : "pass_through";
        Actor actor = level.roster.live(Data.text(cue, kind));
        if (actor != null && kind.equals("pass_through")) {
            level.passThrough(actor.id);
        } else if (actor != null && actor.walker != null) {
            if (kind.equals("walk")) {
                JsonValue value = Data.get(cue, "value");
                level.walk(actor.id, value.isArray() ? Data.vector(value).x : Data.number(value));
            } else {
                actor.walker.leaps.press(cue.getBoolean("value", true));
            }
        }
    }

    /** Takes from a new bake the gravity, and the materials and motors of some entities. */
    static void update(Level level, JsonValue scene, List<String> changed) {
        Vector2 gravity = Data.vector(Data.get(scene, "settings"), "gravity");
        if (!gravity.equals(level.world().getGravity())) {
            level.world().setGravity(gravity);
            for (Actor actor : level.roster.actors.values()) {
                actor.wake();
            }
        }
        JsonValue flat = Data.get(scene, "world2d");
        for (JsonValue def : Data.get(flat, "bodies")) {
            Actor actor = Roster.named(level.roster.actors, def, "id");
            Iterator<Collider> colliders = actor.colliders.iterator();
            for (JsonValue each : Data.get(def, "colliders")) {
                Collider collider = colliders.next();
                if (changed.contains(collider.entity.id)) {
                    collider.readMaterial(each);
                    actor.wakeWithNeighbours();
                }
            }
            for (Part part : actor.parts) {
                part.fixture.setFriction(part.collider.friction);
                part.fixture.setRestitution(part.collider.restitution);
            }
        }
        for (Contact contact : level.world().getContactList()) {
            level.contacts.mix(contact);
            contact.setTangentSpeed(0);
        }
        for (JsonValue def : Data.get(flat, "joints")) {
            Tie tie = level.roster.ties.get(Data.text(def, "id"));
            if (tie != null && changed.contains(Data.text(def, "entity"))) {
                tie.readMotor(def);
                for (Actor actor : Roster.ends(tie)) {
                    actor.wake();
                }
            }
        }
    }
}
