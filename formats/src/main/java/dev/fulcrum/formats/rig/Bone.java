package dev.fulcrum.formats.rig;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtSkin;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bone of a skeleton, with points spread evenly over the skin that it moves most. */
final class Bone {
    /** How many points the whole skin gets. */
    private static final int SAMPLES = 12_000;
    /** The two strides of Roberts's R2 sequence, which spreads points evenly. */
    private static final double[] STRIDES = {0.7548776662, 0.5698402910};

    final String name;
    final Vec3 origin;
    final List<Bone> children = new ArrayList<>();
    final List<Vec3> own = new ArrayList<>();

    @Nullable
    Bone parent;
    /** In the file it is not beneath its parent, so it does not ride on that by itself. */
    boolean adopted;

    private record Skinned(Subject.Art art, ArtSkin skin, ArtMesh mesh, List<Vec3> points) {
        Vec3 corner(int triangle, int which) {
            return points.get(mesh.triangles()[3 * triangle + which]);
        }

        double area(int triangle) {
            return corner(triangle, 1)
                    .minus(corner(triangle, 0))
                    .cross(corner(triangle, 2).minus(corner(triangle, 0)))
                    .length();
        }
    }

    private Bone(String name, Vec3 origin) {
        this.name = name;
        this.origin = origin;
    }

    /** The lowest bone that holds all the skin of some models of one file.  Bones with no skin beneath them are left out. */
    static Bone root(List<Subject.Art> arts) {
        List<Skinned> meshes = new ArrayList<>();
        for (Subject.Art art : arts) {
            for (int node : art.shown().nodes()) {
                ArtSkin skin = art.node(node).skin();
                art.node(node).meshes().stream()
                        .filter(mesh -> skin != null && mesh.joints().length > 0)
                        .forEach(mesh ->
                                meshes.add(new Skinned(art, requireNonNull(skin), mesh, art.points(node, mesh))));
            }
        }
        double area = meshes.stream()
                .flatMapToDouble(
                        each -> IntStream.range(0, each.mesh.triangleCount()).mapToDouble(each::area))
                .sum();
        if (!(area > 0 && Double.isFinite(area))) {
            throw new BadValueException(
                    "The model has no skinned mesh.", "Export it as glTF with its skeleton and its skin weights.");
        }
        Map<Integer, Bone> bones = new HashMap<>();
        Bone root = new Bone("", Vec3.ZERO);
        bones.put(ArtNode.NONE, root);
        double due = 0.5;
        int count = 0;
        for (Skinned each : meshes) {
            for (int triangle = 0; triangle < each.mesh.triangleCount(); triangle++) {
                for (due += SAMPLES * each.area(triangle) / area; due >= 1; due--) {
                    sample(each, triangle, ++count, bones);
                }
            }
        }
        while (root.own.isEmpty()) {
            Bone largest = Collections.max(root.children, Comparator.comparingDouble(Bone::share));
            List<Bone> strays = new ArrayList<>(root.children);
            strays.remove(largest);
            largest.adopt(strays);
            root = largest;
        }
        root.parent = null;
        return root;
    }

    /** A rig may hang its feet, or each limb, from a control with no skin. Such a bone joins the one whose skin is nearest. */
    private void adopt(List<Bone> strays) {
        while (!strays.isEmpty()) {
            List<Bone> body = subtree();
            Function<Bone, Bone> host = stray -> Collections.min(body, Comparator.comparingDouble(stray::gapTo));
            Bone next = Collections.min(strays, Comparator.comparingDouble(stray -> stray.gapTo(host.apply(stray))));
            Bone above = host.apply(next);
            strays.remove(next);
            above.children.add(next);
            next.parent = above;
            next.adopted = true;
        }
    }

    private double gapTo(Bone other) {
        return other.own.stream().mapToDouble(origin::distance).min().orElse(Double.POSITIVE_INFINITY);
    }

    private static void sample(Skinned skinned, int triangle, int count, Map<Integer, Bone> bones) {
        double u = count * STRIDES[0] % 1, v = count * STRIDES[1] % 1;
        double[] shares = u + v > 1 ? new double[] {u + v - 1, 1 - u, 1 - v} : new double[] {1 - u - v, u, v};
        Vec3 point = Vec3.ZERO;
        Map<Integer, Double> weights = new TreeMap<>();
        for (int corner = 0; corner < shares.length; corner++) {
            point = point.plus(skinned.corner(triangle, corner).times(shares[corner]));
            int first = ArtMesh.INFLUENCES * skinned.mesh.triangles()[3 * triangle + corner];
            for (int i = first; i < first + ArtMesh.INFLUENCES; i++) {
                weights.merge(
                        (int) skinned.mesh.joints()[i],
                        shares[corner] * skinned.mesh.weights()[i],
                        Double::sum);
            }
        }
        int joint = Collections.max(weights.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        bone(skinned.art, skinned.skin.joints().get(joint), bones).own.add(point);
    }

    private static Bone bone(Subject.Art art, int node, Map<Integer, Bone> bones) {
        Bone below = null;
        for (int at = node; ; at = art.node(at).parent()) {
            boolean known = bones.containsKey(at);
            Bone bone = bones.computeIfAbsent(
                    at,
                    index -> new Bone(art.node(index).name(), art.place(index).origin()));
            if (below != null) {
                below.parent = bone;
                bone.children.add(below);
            }
            if (known) {
                return requireNonNull(bones.get(node));
            }
            below = bone;
        }
    }

    /** It and all beneath it, parents first. */
    List<Bone> subtree() {
        List<Bone> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    /** From the root down to it. */
    List<Bone> line() {
        List<Bone> line = new ArrayList<>();
        for (Bone at = this; at != null; at = at.parent) {
            line.add(at);
        }
        Collections.reverse(line);
        return line;
    }

    /** The skin of its subtree. */
    Stream<Vec3> skin() {
        return subtree().stream().flatMap(bone -> bone.own.stream());
    }

    /** That skin's share of the whole. */
    double share() {
        return subtree().stream().mapToInt(bone -> bone.own.size()).sum() / (double) SAMPLES;
    }

    /** Metres from its origin to the farthest of that skin. */
    double reach() {
        return skin().mapToDouble(origin::distance).max().orElse(0);
    }

    static Vec3 mean(List<Vec3> points) {
        return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
    }
}
