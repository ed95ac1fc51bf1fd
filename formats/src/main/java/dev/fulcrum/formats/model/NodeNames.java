package dev.fulcrum.formats.model;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.scene.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a glTF file's nodes unique names that do not depend on their order. A node keeps its own name, or else its
 * mesh's. One that shares it has its parent's before it, as in {@code cart/wheel}; and if that is shared too, a digest
 * of its place after it.
 */
public final class NodeNames {

    /** The name of a node that has none, nor a mesh with one. */
    public static final String UNNAMED = "node";

    /** A longer name is cut, so that a deep chain of namesakes does not grow without bound. */
    private static final int LONGEST_PREFIX = 60;

    private NodeNames() {}

    /** By the nodes' indices. */
    public static List<String> of(GltfContent content) {
        List<Json> nodes = new Json(content.json()).get("nodes").items();
        Json meshes = new Json(content.json()).get("meshes");
        List<String> bases = nodes.stream().map(node -> base(node, meshes)).toList();
        Map<String, Integer> uses = count(bases);
        Map<String, Integer> owners =
                count(nodes.stream().map(NodeNames::ownName).toList());
        Set<String> taken = new HashSet<>(uses.keySet());
        String[] names = new String[nodes.size()];
        int[] parents = new int[nodes.size()];
        Arrays.fill(parents, -1);
        for (int i = 0; i < nodes.size(); i++) {
            for (int child : children(nodes, i)) {
                parents[child] = i;
            }
        }
        List<List<Integer>> families = new ArrayList<>();
        families.add(IntStream.range(0, nodes.size())
                .filter(i -> parents[i] < 0)
                .boxed()
                .toList());
        for (int next = 0; next < families.size(); next++) {
            List<Integer> family = families.get(next).stream()
                    .filter(i -> names[i] == null)
                    .distinct()
                    .toList();
            Map<String, Integer> among = count(family.stream().map(bases::get).toList());
            Map<String, Integer> twins = new HashMap<>();
            for (int i : family) {
                String name = bases.get(i);
                if ((ownName(nodes.get(i)).isEmpty() ? uses : owners).getOrDefault(name, 0) > 1) {
                    // A root has no parent to tell it from a node that owns the name that it borrows.
                    boolean rivalled = among.getOrDefault(name, 0) > 1
                            || (parents[i] < 0 && ownName(nodes.get(i)).isEmpty() && owners.containsKey(name));
                    name = prefix(parents[i] < 0 ? null : names[parents[i]])
                            + name
                            + (rivalled ? "-" + place(nodes.get(i)) : "");
                    String stem = name;
                    while (!name.equals(bases.get(i)) && !taken.add(name)) {
                        name = stem + "-" + (twins.merge(stem, 1, Integer::sum) + 1);
                    }
                }
                names[i] = name;
                families.add(children(nodes, i));
            }
        }
        // Only nodes in a cycle are left, and their file is refused.
        return Stream.of(names)
                .map(name -> Objects.requireNonNullElse(name, UNNAMED))
                .toList();
    }

    private static String prefix(@Nullable String parent) {
        return parent == null ? "" : (parent.length() > LONGEST_PREFIX ? IdPool.digest(parent) : parent) + "/";
    }

    private static String place(Json node) {
        return IdPool.digest(Stream.of("translation", "rotation", "scale", "matrix")
                .map(key -> node.get(key).items().stream()
                        .map(item -> item.number(0))
                        .toList())
                .toList());
    }

    private static String base(Json node, Json meshes) {
        return Stream.of(node, meshes.at(node.get("mesh").index()))
                .map(NodeNames::ownName)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(UNNAMED);
    }

    private static String ownName(Json named) {
        return clean(named.get("name").text());
    }

    /** As a scene's field would hold it. */
    static String clean(@Nullable String name) {
        return name == null ? "" : Kind.TEXT.decode(name.strip());
    }

    private static Map<String, Integer> count(List<String> names) {
        Map<String, Integer> counts = new HashMap<>();
        names.forEach(name -> counts.merge(name, 1, Integer::sum));
        return counts;
    }

    private static List<Integer> children(List<Json> nodes, int index) {
        return nodes.get(index).get("children").items().stream()
                .map(Json::index)
                .filter(child -> child >= 0 && child < nodes.size())
                .toList();
    }
}
