package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtSkin;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/**
 * Copies models' nodes beneath their entities'. An entity's art is under one holder, a node that {@link NodeTree} knows
 * by its extras. A bone that another entity moves goes under that one's holder, so that any engine moves it.
 */
final class ArtWriter {

    /** The key in a holder's label. */
    static final String HOLDER = "art";

    /** Axes whose cosine is less than this are square. */
    private static final double SQUARE = 1e-6;

    private record Written(Map<String, Object> json, int index) {}

    private final Scene scene;
    private final GlbBuilder glb;
    private final ArtMeshWriter meshes;
    private final Function<Entity, Map<String, Object>> nodeOf;
    private final Map<String, Written> holders = new HashMap<>();

    ArtWriter(Scene scene, GlbBuilder glb, Function<Entity, Map<String, Object>> nodeOf) {
        this.scene = scene;
        this.glb = glb;
        this.nodeOf = nodeOf;
        meshes = new ArtMeshWriter(glb);
    }

    void add(SceneArt art) {
        List<ArtNode> nodes = art.nodes();
        Map<Integer, Written> written = new HashMap<>();
        needed(art).stream().forEach(index -> {
            ArtNode node = nodes.get(index);
            written.put(
                    index,
                    isTop(art, index)
                            ? addTop(art, index)
                            : addChild(requireNonNull(written.get(node.parent())), node.name(), node.local()));
        });
        for (int index : art.shown().nodes()) {
            Map<String, Object> json = requireNonNull(written.get(index)).json();
            json.put("mesh", meshes.mesh(nodes.get(index)));
            ArtSkin skin = nodes.get(index).skin();
            if (skin != null) {
                json.put(
                        "skin",
                        glb.share(
                                "skins",
                                object(
                                        "joints",
                                                skin.joints().stream()
                                                        .map(joint -> requireNonNull(written.get(joint))
                                                                .index())
                                                        .toList(),
                                        "inverseBindMatrices", glb.matrices(skin.inverseBinds()))));
            }
        }
    }

    /** The nodes that show, their skins' joints, and the ancestors that carry those. */
    private static BitSet needed(SceneArt art) {
        BitSet needed = new BitSet();
        for (int index : art.shown().nodes()) {
            needed.set(index);
            ArtSkin skin = art.nodes().get(index).skin();
            if (skin != null) {
                skin.joints().forEach(needed::set);
            }
        }
        for (int index = needed.length() - 1; index >= 0; index = needed.previousSetBit(index - 1)) {
            if (!isTop(art, index)) {
                needed.set(art.nodes().get(index).parent());
            }
        }
        return needed;
    }

    private static boolean isTop(SceneArt art, int index) {
        return art.nodes().get(index).parent() == ArtNode.NONE
                || art.bones().containsKey(index)
                || (index == art.shown().root() && art.bones().isEmpty());
    }

    /** A node cannot shear, so where the steps to its place would together, each has a node of its own. */
    private Written addTop(SceneArt art, int index) {
        Entity carrier = art.bones().getOrDefault(index, art.entity());
        Pose pose = scene.worldPose(art.entity());
        Affine toCarrier =
                Affine.of(scene.worldPose(carrier).withScale(Vec3.ONE).relative(pose));
        Affine whole = toCarrier.times(art.shown().place(index));
        Deque<Affine> steps = new ArrayDeque<>();
        if (isSquare(whole.x(), whole.y()) && isSquare(whole.y(), whole.z()) && isSquare(whole.z(), whole.x())) {
            steps.add(whole);
        } else {
            for (int at = index; at != ArtNode.NONE; at = art.nodes().get(at).parent()) {
                steps.push(art.nodes().get(at).local());
            }
            steps.push(art.shown().toEntity());
            if (art.shown().offsets().containsKey(index)) {
                steps.push(art.shown().offsets().get(index));
            }
            steps.push(toCarrier);
        }
        Written last = holders.computeIfAbsent(carrier.id(), id -> {
            Map<String, Object> json =
                    object("name", carrier.name() + " art", "extras", object(Label.KEY, object(HOLDER, true)));
            return attach(nodeOf.apply(carrier), json);
        });
        while (!steps.isEmpty()) {
            last = addChild(last, steps.size() == 1 ? art.nodes().get(index).name() : "place", steps.pop());
        }
        return last;
    }

    private static boolean isSquare(Vec3 one, Vec3 other) {
        return Math.abs(one.dot(other)) <= SQUARE * one.length() * other.length();
    }

    private Written addChild(Written parent, String name, Affine place) {
        Vec3 scale = new Vec3(
                place.x().length() * (place.determinant() < 0 ? -1 : 1),
                place.y().length(),
                place.z().length());
        Quaterniond turn = new Matrix4d()
                .set(place.cells())
                .get3x3(new Matrix3d())
                .scale(1 / scale.x(), 1 / scale.y(), 1 / scale.z())
                .getNormalizedRotation(new Quaterniond())
                .normalize();
        return attach(
                parent.json(),
                object(
                        "name", name,
                        "translation", Tidy.differs(place.origin(), Vec3.ZERO) ? place.origin() : null,
                        "rotation",
                                turn.isFinite() && !turn.equals(new Quaterniond(), 1e-9)
                                        ? List.of(turn.x, turn.y, turn.z, turn.w)
                                        : null,
                        "scale", Tidy.differs(scale, Vec3.ONE) ? scale : null));
    }

    private Written attach(Map<String, Object> parent, Map<String, Object> json) {
        int index = glb.add("nodes", json);
        GlbBuilder.append(parent, "children", index);
        return new Written(json, index);
    }
}
