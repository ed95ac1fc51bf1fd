package dev.fulcrum.engines;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Hit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a child has said of its world: the entities' states and the broken joints, and all else that follows from them. */
final class Replica {
    private final Assets assets;
    private final Map<String, EntityState> reported = new HashMap<>();
    private final Map<String, MassData> masses = new HashMap<>();
    private final Map<String, Hit> hits = new HashMap<>();

    /** By entity, the {@linkplain Component#identity identities} of its broken joints, which outlast their places. */
    private final Map<String, Set<Integer>> broken = new HashMap<>();

    private Scene scene;

    Replica(Scene scene, Assets assets) {
        this.scene = scene;
        this.assets = assets;
    }

    Scene scene() {
        return scene;
    }

    /** Moves on to an edit of the scene. An entity that no longer has a body goes back to following its parent. */
    void follow(Scene edited) {
        Scene before = scene;
        scene = edited;
        masses.clear();
        reported.keySet().removeIf(id -> !edited.contains(id) || isUnseated(before.entity(id), edited.entity(id)));
        hits.keySet().removeIf(id -> !edited.contains(id));
        broken.keySet().removeIf(id -> !edited.contains(id));
        broken.forEach((id, joints) -> joints.retainAll(edited.entity(id).all(ComponentType.Role.JOINT).stream()
                .map(Component::identity)
                .toList()));
    }

    private static boolean isUnseated(Entity was, Entity now) {
        return now.rigidbody() == null && (was.rigidbody() != null || !Objects.equals(was.parent(), now.parent()));
    }

    void forget(String id) {
        reported.remove(id);
        hits.remove(id);
        broken.remove(id);
    }

    void put(String id, EntityState state) {
        reported.put(id, state);
    }

    Map<String, EntityState> reported() {
        return Map.copyOf(reported);
    }

    boolean isBroken(String id, Component joint) {
        return broken.getOrDefault(id, Set.of()).contains(joint.identity());
    }

    /** Takes in the {@code states} and {@code broken} of a reply. */
    void read(JsonNode reply) {
        JsonNode states = Json.object(reply, "states");
        for (Map.Entry<String, JsonNode> each : states.properties()) {
            Entity entity = entity(each.getKey());
            try {
                JsonNode given = Json.object(states, each.getKey());
                if (given.has("position") || entity.rigidbody() != null || reported.containsKey(entity.id())) {
                    reported.put(entity.id(), merged(entity, given));
                } else if (given.has("hit")) {
                    hits.compute(
                            entity.id(),
                            (id, was) -> hit(given.get("hit"))); // a probe, which goes on following its parent
                }
            } catch (Json.Malformed fault) {
                throw new Json.Malformed(fault.getMessage() + ", in the state of \"" + entity.id() + "\"");
            }
        }
        for (JsonNode joint : Json.list(reply, "broken")) {
            Entity owner = entity(Json.text(joint, "entity"));
            List<Component> joints = owner.all(ComponentType.Role.JOINT);
            int index = (int) Json.number(joint, "index", 0);
            if (index < 0 || index >= joints.size()) {
                throw new Json.Malformed("breaks a joint that \"" + owner.id() + "\" does not have");
            }
            broken.computeIfAbsent(owner.id(), id -> new HashSet<>())
                    .add(joints.get(index).identity());
        }
    }

    Entity entity(String id) {
        Entity entity = scene.find(id);
        if (entity == null) {
            throw new Json.Malformed("names \"" + Json.excerpt(id) + "\", which is no entity of the scene");
        }
        return entity;
    }

    /** One that the child has not reported rides on its nearest ancestor that it has. */
    EntityState state(Entity entity) {
        EntityState own = reported.get(entity.id());
        if (own != null) {
            return own;
        }
        Pose pose = placeOf(entity);
        Entity body = scene.bodyOf(entity);
        EntityState carrier = body == null ? null : reported.get(body.id());
        return new EntityState(
                pose,
                carrier == null ? Vec3.ZERO : velocityAt(carrier, pose.position()),
                Vec3.ZERO,
                pose.position(),
                0,
                0,
                carrier != null && carrier.awake(),
                null,
                hits.get(entity.id()));
    }

    /** Where an entity's transform puts it, now that its ancestors have moved. */
    Pose placeOf(Entity entity) {
        Pose local = entity.localPose();
        for (Entity at = scene.parentOf(entity); at != null; at = scene.parentOf(at)) {
            EntityState moved = reported.get(at.id());
            if (moved != null) {
                return moved.pose().compose(local);
            }
            local = at.localPose().compose(local);
        }
        return local;
    }

    static Vec3 velocityAt(EntityState state, Vec3 point) {
        return state.velocity()
                .plus(state.angularVelocity().times(Math.PI / 180).cross(point.minus(state.centerOfMass())));
    }

    private EntityState merged(Entity entity, JsonNode given) {
        EntityState was = state(entity);
        Pose pose = new Pose(
                Json.vector(given, "position", was.pose().position()),
                rotation(given, was.pose().rotation()),
                scene.worldPose(entity).scale());
        Vec3 velocity = Json.vector(given, "velocity", was.velocity());
        Vec3 spin = given.path("angular_velocity").isNumber()
                ? new Vec3(0, 0, Json.number(given, "angular_velocity", 0))
                : Json.vector(given, "angular_velocity", was.angularVelocity());
        double mass = Json.number(given, "mass", was.mass());
        MassData spread = mass == 0 || (given.has("center_of_mass") && given.has("kinetic_energy"))
                ? MassData.NONE
                : spreadOf(entity);
        Vec3 turning = pose.rotation().times(spread.axes()).inverse().rotate(spin.times(Math.PI / 180));
        return new EntityState(
                pose,
                velocity,
                spin,
                Json.vector(
                        given,
                        "center_of_mass",
                        pose.position().plus(pose.rotation().rotate(spread.centre()))),
                mass,
                Json.number(
                        given,
                        "kinetic_energy",
                        (mass * velocity.dot(velocity)
                                        + turning.times(spread.inertia()).dot(turning))
                                / 2),
                Json.flag(given, "awake", was.awake()),
                !given.has("grounded")
                        ? was.grounded()
                        : given.get("grounded").isNull() ? null : (Boolean) Json.flag(given, "grounded", false),
                given.has("hit") ? hit(given.get("hit")) : was.hit());
    }

    private MassData spreadOf(Entity entity) {
        return masses.computeIfAbsent(entity.id(), id -> {
            BodyDef body = new PhysicsModel(scene, assets).body(entity);
            return body == null ? MassData.NONE : body.mass();
        });
    }

    private static Quat rotation(JsonNode state, Quat absent) {
        if (!state.has("rotation")) {
            return absent;
        }
        if (state.get("rotation").isNumber()) {
            return Quat.aboutZ(Json.number(state, "rotation", 0));
        }
        JsonNode parts = Json.numbers(state, "rotation", 4, 4);
        return new Quat(
                parts.get(0).asDouble(),
                parts.get(1).asDouble(),
                parts.get(2).asDouble(),
                parts.get(3).asDouble());
    }

    private static @Nullable Hit hit(JsonNode hit) {
        return hit.isNull()
                ? null
                : new Hit(
                        Json.text(hit, "entity"),
                        Json.number(hit, "distance", 0),
                        Json.vector(hit, "point", Vec3.ZERO),
                        Json.vector(hit, "normal", Vec3.ZERO),
                        hit.path("surface").asText(""),
                        hit.path("collider_part_id").textValue());
    }
}
