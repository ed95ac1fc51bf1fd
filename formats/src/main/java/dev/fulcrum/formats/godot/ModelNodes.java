package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtSkin;
import dev.fulcrum.scene.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds a MeshInstance3D for each node that a model shows. Its mesh is in the scene's file, so nothing needs importing. */
final class ModelNodes {

    /** The greatest that Godot takes. A ragdoll may go anywhere, and its mesh's box stays behind. */
    private static final int NEVER_CULLED = 16_384;

    private final Export export;
    private final Materials materials;
    private final Map<List<Object>, Tscn.Literal> meshes = new HashMap<>();

    private ModelNodes(Export export) {
        this.export = export;
        materials = new Materials(export);
    }

    /** Call it once every entity has its node. */
    static void addAll(Export export, FileAssets assets) {
        SceneArt.of(export.scene, assets, entity -> !export.spaceOf(entity).flat(), export.report)
                .forEach(new ModelNodes(export)::add);
    }

    private void add(SceneArt art) {
        Affine scaling = Affine.scaling(export.scene.worldPose(art.entity()).scale());
        List<Entity> movers = new ArrayList<>();
        for (ArtNode node : art.nodes()) {
            movers.add(art.bones()
                    .getOrDefault(
                            movers.size(), node.parent() == ArtNode.NONE ? art.entity() : movers.get(node.parent())));
        }
        for (int index : art.shown().nodes()) {
            ArtNode node = art.nodes().get(index);
            ArtSkin skin = node.skin();
            if (skin != null) {
                addSkinned(art, node, skin, movers, scaling);
                continue;
            }
            Entity mover = movers.get(index);
            export.nodeOf(mover)
                    .add("MeshInstance3D", node.name())
                    .set(
                            "transform",
                            transform(between(mover, art.entity())
                                    .times(scaling)
                                    .times(art.shown().place(index))))
                    .set("mesh", mesh(art.entity(), node, List.of(), List.of()));
        }
    }

    /** Bones that ride on one entity move as one, so the skeleton has a bone for each entity, and the mesh is as placed. */
    private void addSkinned(SceneArt art, ArtNode node, ArtSkin skin, List<Entity> movers, Affine scaling) {
        List<Entity> bones = Stream.concat(
                        Stream.of(art.entity()), skin.joints().stream().map(movers::get))
                .distinct()
                .toList();
        List<Affine> maps = skin.maps(art.shown()::place);
        Tscn.Item owner = export.nodeOf(art.entity());
        if (bones.size() == 1) {
            owner.add("MeshInstance3D", node.name())
                    .set("transform", transform(scaling))
                    .set("mesh", mesh(art.entity(), node, maps, List.of()));
            return;
        }
        Tscn.Item skeleton = owner.add("Skeleton3D", node.name()).set("transform", transform(scaling));
        for (int i = 0; i < bones.size(); i++) {
            skeleton.set("bones/" + i + "/name", i + " " + bones.get(i).id().replace(':', '_'))
                    .set("bones/" + i + "/parent", -1);
        }
        skeleton.add("MeshInstance3D", "Skin")
                .set(
                        "mesh",
                        mesh(
                                art.entity(),
                                node,
                                maps,
                                skin.joints().stream()
                                        .map(joint -> bones.indexOf(movers.get(joint)))
                                        .toList()))
                .set("skeleton", Tscn.call("NodePath", Stream.of("..")))
                .set("extra_cull_margin", NEVER_CULLED);
        List<Entity> moved = bones.subList(1, bones.size());
        Tscn.Item script = export.scripts.add(skeleton, "Bones", "bones_3d");
        script.set("movers", script.pathsTo(moved.stream().map(export::nodeOf).toList()))
                .set(
                        "offsets",
                        Tscn.array(
                                "Transform3D",
                                moved.stream()
                                        .map(mover -> transform(
                                                between(mover, art.entity()).times(scaling)))));
    }

    /** To one entity's node's frame from another's. */
    private Affine between(Entity to, Entity from) {
        return Affine.of(export.rigidPose(to).relative(export.rigidPose(from)));
    }

    private static Tscn.Literal transform(Affine place) {
        return Tscn.transform(place.x(), place.y(), place.z(), place.origin());
    }

    /**
     * @param maps for each of a skin's joints, what places its vertices; none for a rigid mesh
     * @param bones for each of them, its bone in the skeleton; none if there is no skeleton
     */
    private Tscn.Literal mesh(Entity entity, ArtNode node, List<Affine> maps, List<Integer> bones) {
        List<Tscn.Literal> looks =
                node.meshes().stream().map(mesh -> materials.of(entity, mesh)).toList();
        return meshes.computeIfAbsent(
                List.of(node.meshes(), maps, bones),
                key -> export.tscn.embed(Tscn.Item.resource("ArrayMesh")
                        .set(
                                "_surfaces",
                                IntStream.range(0, looks.size())
                                        .mapToObj(i ->
                                                new MeshSurface(node.meshes().get(i), maps).write(bones, looks.get(i)))
                                        .toList())));
    }
}
