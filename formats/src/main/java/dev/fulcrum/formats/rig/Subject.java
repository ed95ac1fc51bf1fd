package dev.fulcrum.formats.rig;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtSkin;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An entity that is to be rigged, with the models on it and beneath it. Places are in metres, along its axes. */
record Subject(Scene scene, String id, FileAssets assets) {
    /** One entity's model. */
    record Art(Entity entity, Component model, ModelArt.Shown shown, Affine toSubject) {
        Affine place(int node) {
            return toSubject.times(shown.place(node));
        }

        ArtNode node(int index) {
            return shown.art().nodes().get(index);
        }

        /** The vertices of one of a node's meshes. */
        List<Vec3> points(int node, ArtMesh mesh) {
            ArtSkin skin = node(node).skin();
            boolean skinned = skin != null && mesh.joints().length > 0;
            float[] cells = skin != null && skinned ? mesh.skinnedPositions(skin.maps(this::place)) : mesh.positions();
            Affine place = skinned ? Affine.IDENTITY : place(node);
            return IntStream.range(0, mesh.vertexCount())
                    .mapToObj(i -> place.point(new Vec3(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2])))
                    .toList();
        }
    }

    Subject {
        if (scene.subtree(id).stream()
                .anyMatch(entity -> entity.isInstance() || scene.instanceOf(entity.id()) != null)) {
            throw new BadValueException(
                    "\"" + id + "\" is or holds an instance, whose parts are in another file.",
                    "Rig it in that file, or unpack it first.");
        }
    }

    /** Puts entities under a new one that is upright in the world. */
    static Added gathered(Scene scene, List<String> ids, String name) {
        Added group = Structure.add(
                scene,
                Template.EMPTY_3D
                        .at(Bone.mean(ids.stream()
                                .map(id -> scene.worldPose(id).position())
                                .toList()))
                        .with(Entity.ID, name));
        return new Added(Structure.reparent(group.scene(), ids, group.ids().get(0), null), group.ids());
    }

    /** Its position and rotation in the world. */
    Pose frame() {
        return scene.worldPose(id).withScale(Vec3.ONE);
    }

    List<Art> arts() {
        List<Art> arts = new ArrayList<>();
        for (Entity entity : scene.subtree(id)) {
            Component model = entity.findEnabled(Model3D.TYPE);
            if (model != null) {
                arts.add(new Art(
                        entity,
                        model,
                        assets.art(model.get(Model3D.SOURCE)).shown(model.without(Model3D.BONE_OFFSETS)),
                        Affine.of(frame().relative(scene.worldPose(entity)))));
            }
        }
        if (arts.isEmpty()) {
            throw new BadValueException(
                    "\"" + id + "\" shows no model.", "Choose an entity with a Model3D on it or beneath it.");
        }
        return arts;
    }

    /** The scene without the bodies and solid colliders that it has had, such as those of an import. */
    Scene bare() {
        return scene.update(
                scene.subtree(id).stream().map(Entity::id).toList(),
                entity -> new Entity(
                        entity.header(),
                        entity.components().stream()
                                .filter(each -> !isReplaced(each))
                                .toList(),
                        entity.strays()));
    }

    private static boolean isReplaced(Component component) {
        ComponentType.Role role = component.type().role();
        return role == ComponentType.Role.BODY
                || component.is(CharacterController3D.TYPE)
                || (role == ComponentType.Role.COLLIDER && !component.get(Collider.IS_TRIGGER));
    }

    /** Adds an entity beneath another, at a pose in the subject's frame. */
    Added add(Scene to, Entity entity, String parent, Pose pose) {
        Added added = Structure.add(to, entity.with(Entity.PARENT, parent));
        return new Added(
                Placement.withWorldPoses(added.scene(), Map.of(added.ids().get(0), frame().compose(pose))),
                added.ids());
    }
}
