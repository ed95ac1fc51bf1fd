package dev.fulcrum.resources.art;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What an OBJ or glTF file shows, before any animation. */
public final class ModelArt {

    private final List<ArtNode> nodes;
    private final List<String> warnings;
    private final List<String> omitted;
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final Map<Integer, List<Integer>> children = new HashMap<>();

    /**
     * The part of a file that one {@code Model3D} shows.
     *
     * @param root the node that it names, or {@link ArtNode#NONE}
     * @param toEntity from the file's space to the entity's frame, before the entity's scale
     * @param nodes the indices of those whose meshes show, in the file's order
     * @param offsets by a node's index, how the scene has posed it, in the entity's frame
     */
    public record Shown(ModelArt art, int root, Affine toEntity, List<Integer> nodes, Map<Integer, Affine> offsets) {

        /** Where any node of the file is in the entity's frame. */
        public Affine place(int node) {
            Affine inFile = toEntity.times(art.nodes.get(node).world());
            Affine offset = offsets.get(node);
            return offset == null ? inFile : offset.times(inFile);
        }
    }

    public ModelArt(List<ArtNode> nodes, List<String> warnings, List<String> omitted) {
        this.nodes = List.copyOf(nodes);
        this.warnings = List.copyOf(warnings);
        this.omitted = List.copyOf(omitted);
        for (int i = 0; i < nodes.size(); i++) {
            indexByName.put(nodes.get(i).name(), i);
            children.computeIfAbsent(nodes.get(i).parent(), parent -> new ArrayList<>())
                    .add(i);
        }
        IntStream.range(0, nodes.size())
                .filter(i -> !nodes.get(i).label().isEmpty())
                .forEach(i -> indexByName.putIfAbsent(nodes.get(i).label(), i));
    }

    /** Parents come first. */
    public List<ArtNode> nodes() {
        return nodes;
    }

    /** What could not be read, such as a texture, each with its cause and remedy. */
    public List<String> warnings() {
        return warnings;
    }

    /** What the file has that is not decoded, such as "animations". */
    public List<String> omitted() {
        return omitted;
    }

    /** Of a node; of {@link ArtNode#NONE}, the roots. */
    public List<Integer> children(int node) {
        return children.getOrDefault(node, List.of());
    }

    /** The node with a name, or else the first with that label; or {@link ArtNode#NONE}. */
    public int find(String name) {
        return indexByName.getOrDefault(name, ArtNode.NONE);
    }

    /** @throws BadValueException if there is no such node */
    public int indexOf(String name) {
        int index = find(name);
        if (index == ArtNode.NONE) {
            List<String> names = nodes.stream().map(ArtNode::name).toList();
            throw new BadValueException(
                    "The model has no node \"" + name + "\".",
                    Wording.suggestion(name, names) + "Name one of its nodes, such as "
                            + String.join(", ", names.subList(0, Math.min(8, names.size()))) + ".");
        }
        return index;
    }

    /** @throws BadValueException if the component names a node that is not there */
    public Shown shown(Component model) {
        String name = model.get(Model3D.NODE);
        int root = name.isEmpty() ? ArtNode.NONE : indexOf(name);
        Deque<Integer> waiting = new ArrayDeque<>(root == ArtNode.NONE ? children(root) : List.of(root));
        List<Integer> drawn = new ArrayList<>();
        while (!waiting.isEmpty()) {
            int node = waiting.remove();
            if (!nodes.get(node).meshes().isEmpty()) {
                drawn.add(node);
            }
            if (root == ArtNode.NONE || model.get(Model3D.CHILD_NODES)) {
                waiting.addAll(children(node));
            }
        }
        return new Shown(
                this,
                root,
                root == ArtNode.NONE
                        ? Affine.IDENTITY
                        : Affine.of(nodes.get(root).frame()).inverse(),
                drawn.stream().sorted().toList(),
                offsets(model));
    }

    /** A node that is not one of the model's bones is posed as its parent is. */
    private Map<Integer, Affine> offsets(Component model) {
        if (model.get(Model3D.BONE_OFFSETS).isEmpty()) {
            return Map.of();
        }
        Map<Integer, Affine> offsets = new HashMap<>();
        model.get(Model3D.BONES).keySet().stream()
                .filter(bone -> find(bone) != ArtNode.NONE)
                .forEach(bone -> offsets.put(find(bone), Affine.of(Model3D.offset(model, bone))));
        for (int i = 0; i < nodes.size(); i++) {
            offsets.putIfAbsent(i, offsets.getOrDefault(nodes.get(i).parent(), Affine.IDENTITY));
        }
        return offsets;
    }
}
