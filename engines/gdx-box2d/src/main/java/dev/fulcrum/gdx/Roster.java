package dev.fulcrum.gdx;

import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A level's entities, bodies and joints, by id and in the scene's order. */
final class Roster {
    final Map<String, Entity> entities = new LinkedHashMap<>();
    final Map<String, Actor> actors = new LinkedHashMap<>();
    final Map<String, Tie> ties = new LinkedHashMap<>();
    /** Leaders first. */
    final List<Follower> followers = new ArrayList<>();
    /** Stands for the world at the end of a joint. */
    private final Body ground;

    Roster(World world, JsonValue scene, Pairs pairs, float subStep) {
        ground = world.createBody(new BodyDef());
        for (JsonValue def : Data.get(scene, "entities")) {
            entities.put(Data.text(def, "id"), new Entity(def));
        }
        JsonValue flat = Data.get(scene, "world2d");
        for (JsonValue def : Data.get(flat, "bodies")) {
            Actor actor = new Actor(world, def, named(entities, def, "id"), subStep);
            for (JsonValue each : Data.get(def, "colliders")) {
                Collider collider = new Collider(actor, named(entities, each, "entity"), each);
                actor.colliders.add(collider);
                Fixtures.add(collider);
            }
            actor.start();
            pairs.add(actor);
            actors.put(actor.id, actor);
        }
        Set<Actor> seen = new HashSet<>();
        for (Actor actor : actors.values()) {
            follow(actor, seen);
        }
        for (JsonValue def : Data.get(flat, "joints")) {
            if (def.getBoolean("active")) {
                Tie tie = new Tie(def, end(def, "body_a"), end(def, "body_b"), ground);
                ties.put(tie.id, tie);
                for (Actor actor : ends(tie)) {
                    actor.ties.add(tie);
                }
            }
        }
    }

    /** What a key of a definition names. */
    static <T> T named(Map<String, T> all, JsonValue def, String key) {
        T found = all.get(Data.text(def, key));
        if (found == null) {
            throw Data.bad(def, "names \"" + def.getString(key) + "\", which is not there");
        }
        return found;
    }

    private @Nullable Actor end(JsonValue def, String key) {
        return Data.find(def, key) == null ? null : named(actors, def, key);
    }

    static List<Actor> ends(Tie tie) {
        List<Actor> ends = new ArrayList<>();
        for (Actor actor : Arrays.asList(tie.actorA, tie.actorB)) {
            if (actor != null) {
                ends.add(actor);
            }
        }
        return ends;
    }

    private void follow(Actor actor, Set<Actor> seen) {
        Actor leader = end(actor.def, "follows");
        if (leader != null && seen.add(actor)) {
            follow(leader, seen);
            followers.add(new Follower(actor, leader));
        }
    }

    void remove(Tie tie) {
        ties.remove(tie.id);
        tie.destroy();
        for (Actor actor : ends(tie)) {
            actor.ties.remove(tie);
        }
    }

    /** Null if there is none, or the game has destroyed or deactivated it. */
    @Nullable
    Actor live(@Nullable String id) {
        Actor actor = actors.get(id);
        return actor != null && actor.isLive() ? actor : null;
    }

    /** The body in whose frame a component is placed; null if it is gone. */
    @Nullable
    Body frame(JsonValue component) {
        String id = component.getString("body");
        Actor actor = live(id);
        return id == null ? ground : actor == null ? null : actor.body;
    }

    /** The dynamic bodies in a component's entity's triggers. A body's own triggers count if it has nothing solid. */
    Set<Actor> visitors(JsonValue component) {
        Set<Actor> visitors = new LinkedHashSet<>();
        Actor carrier = live(component.getString("body"));
        if (carrier != null) {
            for (Touch touch : carrier.touches) {
                Collider own = touch.own(carrier).collider;
                Part other = touch.other(carrier);
                boolean solid = false;
                for (Collider collider : other.actor.colliders) {
                    solid |= !collider.trigger;
                }
                if (own.trigger
                        && other.actor.dynamic
                        && !(other.collider.trigger && solid)
                        && Data.is(component, "entity", own.entity.id)) {
                    visitors.add(other.actor);
                }
            }
        }
        return visitors;
    }
}
