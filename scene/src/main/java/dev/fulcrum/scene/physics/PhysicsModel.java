package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scene means physically. The engine, the exporters and the advice all read it, so they cannot disagree. It
 * works out only what is asked for, and keeps nothing; the settings and the entities asked about must be valid.
 */
public final class PhysicsModel {
    private final Scene scene;
    private final Assets assets;
    private final PairFilter pairs;

    public PhysicsModel(Scene scene, Assets assets) {
        this(scene, assets, new PairFilter(scene.settings()));
    }

    private PhysicsModel(Scene scene, Assets assets, PairFilter pairs) {
        this.scene = scene;
        this.assets = assets;
        this.pairs = pairs;
    }

    /** The model of an edit of the scene. */
    public PhysicsModel with(Scene edited) {
        return edited.settings().equals(scene.settings())
                ? new PhysicsModel(edited, assets, pairs)
                : new PhysicsModel(edited, assets);
    }

    public Scene scene() {
        return scene;
    }

    public Assets assets() {
        return assets;
    }

    /** Who meets whom. */
    public PairFilter pairs() {
        return pairs;
    }

    /** In the scene's order, with those that are not active. */
    public List<BodyDef> bodies() {
        return scene.entities().stream()
                .filter(entity -> mount(entity).isOwnedBy(entity))
                .map(this::ownBody)
                .toList();
    }

    /** The body that an entity has or rides on; null if there is none. */
    public @Nullable BodyDef body(Entity entity) {
        String owner = mount(entity).owner();
        return owner == null ? null : ownBody(scene.entity(owner));
    }

    /** Where the scene mounts an entity, as if it were active. */
    public Mount mount(Entity entity) {
        Deque<Entity> line = new ArrayDeque<>();
        for (Entity at = entity; at != null; at = scene.parentOf(at)) {
            line.push(at);
        }
        Mount mount = Mount.NONE;
        Vec3 scale = Vec3.ONE;
        for (Entity each : line) {
            Pose local = each.localPose();
            scale = scale.times(local.scale());
            mount = mount.child(each, local, scale);
        }
        return mount;
    }

    /** An entity's own enabled colliders. */
    public List<ColliderDef> colliders(Entity entity) {
        List<Component> enabled = ColliderDef.enabledOn(entity);
        Pose inBody = enabled.isEmpty() ? Pose.IDENTITY : mount(entity).inBody();
        return enabled.stream()
                .map(collider -> collider(entity, collider, inBody))
                .toList();
    }

    /** A collider whose entity has a given pose in its body, as in a running world that has moved it there. */
    public ColliderDef collider(Entity entity, Component collider, Pose inBody) {
        return new ColliderDef(
                entity,
                collider,
                inBody,
                pairs.filter(scene, entity, collider),
                Material.all(scene.settings(), collider),
                assets);
    }

    /** In the scene's order. */
    public List<JointDef> joints() {
        return scene.entities().stream()
                .flatMap(entity -> joints(entity).stream())
                .toList();
    }

    /** An entity's own enabled joints. */
    public List<JointDef> joints(Entity entity) {
        return entity.all(ComponentType.Role.JOINT).stream()
                .filter(Component::enabled)
                .map(joint -> joint(entity, joint))
                .toList();
    }

    /** The 3D wheel joints that carry a body, in the scene's order. */
    public List<JointDef> wheelsOf(String body) {
        return scene.entities().stream()
                .filter(entity ->
                        entity.all(Joint3D.TYPE).stream().anyMatch(joint -> Joint3D.is(joint, Joint3D.Type.WHEEL)))
                .flatMap(entity -> joints(entity).stream())
                .filter(joint -> joint.active()
                        && body.equals(joint.otherBody())
                        && Joint3D.is(joint.component(), Joint3D.Type.WHEEL))
                .toList();
    }

    private JointDef joint(Entity entity, Component joint) {
        Entity other = scene.find(joint.get(Joint.OTHER));
        return new JointDef(
                entity,
                other,
                mount(entity).owner(),
                other == null ? null : mount(other).owner(),
                scene.isActive(entity) && (other == null || scene.isActive(other)),
                JointFrame.of(scene, entity, joint));
    }

    private BodyDef ownBody(Entity owner) {
        Mount mount = mount(owner);
        List<Entity> carried = new ArrayList<>(List.of(owner));
        for (int i = 0; i < carried.size() && mount.rigidbody() != null; i++) {
            scene.children(carried.get(i).id()).stream()
                    .filter(child -> child.enabled() && child.rigidbody() == null)
                    .forEach(carried::add);
        }
        carried.sort(Comparator.comparingInt(entity -> scene.indexOf(entity.id())));
        return new BodyDef(
                owner,
                mount,
                scene.worldPose(owner),
                scene.isActive(owner),
                carried.stream().flatMap(entity -> colliders(entity).stream()).toList());
    }
}
