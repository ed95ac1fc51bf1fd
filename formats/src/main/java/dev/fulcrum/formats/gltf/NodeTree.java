package dev.fulcrum.formats.gltf;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Completes the entities that a file's physics gave with its art, its other nodes and its hierarchy. */
final class NodeTree {

    private final GltfFile file;
    private final IdPool ids;
    private final Map<String, Entity> entities;
    private final Map<Node, String> idByNode;
    private final List<Node> nodes;

    /** It changes the two maps. */
    NodeTree(GltfFile file, IdPool ids, Map<String, Entity> entities, Map<Node, String> idByNode) {
        this.file = file;
        this.ids = ids;
        this.entities = entities;
        this.idByNode = idByNode;
        nodes = file.sceneNodes();
    }

    /** In our own export each entity has its node already, and only what is under a holder is art. */
    void complete() {
        if (file.isOurs()) {
            nodes.stream().filter(Label::holdsArt).forEach(this::addHolder);
            return;
        }
        Set<Node> kept = kept();
        for (Node node : nodes) {
            if (kept.contains(node) && !idByNode.containsKey(node)) {
                Entity entity = Label.entity(node, ids, node.hasMesh() ? "mesh" : "node")
                        .plus(Transform3D.TYPE.create());
                entities.put(entity.id(), entity);
                idByNode.put(node, entity.id());
            }
        }
        Set<Node> carried = new HashSet<>();
        for (Node node : nodes) {
            if (node.parent != null && (carried.contains(node.parent) || moves(node.parent))) {
                carried.add(node);
            }
            if (idByNode.containsKey(node)) {
                place(node, carried.contains(node));
            }
            if (node.hasMesh()) {
                Component model = model(node, List.of(node));
                change(
                        node,
                        entity(node).plus(node.children.isEmpty() ? model : model.with(Model3D.CHILD_NODES, false)));
            }
        }
        listParentsFirst();
    }

    /** The entities go in the order of their nodes; one that has none, as a part of a body, goes last. */
    private void listParentsFirst() {
        Map<String, Entity> sorted = new LinkedHashMap<>();
        Deque<Node> waiting = new ArrayDeque<>(
                nodes.stream().filter(node -> node.parent == null).toList());
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (idByNode.containsKey(node)) {
                sorted.put(entity(node).id(), entity(node));
            }
            for (int i = node.children.size() - 1; i >= 0; i--) {
                waiting.push(node.children.get(i));
            }
        }
        entities.forEach(sorted::putIfAbsent);
        entities.clear();
        entities.putAll(sorted);
    }

    /** All but the nodes that are nameless, or only a bone, a part of a collider or a joint's frame, and hold nothing else. */
    private Set<Node> kept() {
        Set<Node> helpers = new HashSet<>();
        file.root.get("skins").items().forEach(skin -> helpers.addAll(joints(skin)));
        for (Node node : nodes) {
            if (node.joint().get("connectedNode").exists()) {
                helpers.add(file.node(node.joint().get("connectedNode")));
            }
            if (node.json.get("name").text().isBlank()
                    || node.joint().exists()
                    || node.collider().exists()
                    || node.trigger().exists()) {
                helpers.add(node);
            }
        }
        Set<Node> kept = new HashSet<>();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            if (node.hasMesh()
                    || idByNode.containsKey(node)
                    || !helpers.contains(node)
                    || node.children.stream().anyMatch(kept::contains)) {
                kept.add(node);
            }
        }
        return kept;
    }

    private List<Node> joints(Value skin) {
        return skin.get("joints").items().stream().map(file::node).toList();
    }

    /** A static or kinematic body would follow a moving parent, as it does not in glTF, so it stays at the top. */
    private void place(Node node, boolean carried) {
        Entity entity = entity(node);
        Component body = entity.rigidbody();
        Node parent = carried && body != null && !Rigidbody.type(body).isDynamic() ? null : nearest(node.parent);
        change(
                node,
                entity.with(Entity.PARENT, idByNode.get(parent))
                        .withLocalPose(
                                parent == null ? node.frame() : parent.frame().relative(node.frame())));
    }

    /** The node, or its nearest ancestor, that has an entity. */
    private @Nullable Node nearest(@Nullable Node node) {
        Node at = node;
        while (at != null && !idByNode.containsKey(at)) {
            at = at.parent;
        }
        return at;
    }

    private boolean moves(Node node) {
        Component body = idByNode.containsKey(node) ? entity(node).rigidbody() : null;
        return body != null && Rigidbody.type(body) != BodyType.STATIC;
    }

    private void addHolder(Node holder) {
        Node owner = holder.parent;
        List<Node> shown = holder.subtree().stream().filter(Node::hasMesh).toList();
        if (owner != null
                && idByNode.containsKey(owner)
                && !shown.isEmpty()
                && !entity(owner).has(Model3D.TYPE)) {
            change(owner, entity(owner).plus(model(holder, shown)));
        }
    }

    /** A skin's joint moves with the nearest entity at or above it, if that is a moving body. */
    private Component model(Node node, List<Node> shown) {
        Map<String, String> bones = new LinkedHashMap<>();
        for (Node each : shown) {
            for (Node joint : joints(file.root.get("skins").at(each.json.get("skin")))) {
                Node mover = nearest(joint);
                if (mover != null && mover != nearest(node) && moves(mover)) {
                    bones.put(mover.name, entity(mover).id());
                }
            }
        }
        return Model3D.TYPE
                .create()
                .with(Model3D.SOURCE, file.reference())
                .with(Model3D.NODE, node.name)
                .with(Model3D.BONES, bones.isEmpty() ? null : bones);
    }

    private Entity entity(Node node) {
        return requireNonNull(entities.get(idByNode.get(node)));
    }

    private void change(Node node, Entity changed) {
        entities.put(requireNonNull(idByNode.get(node)), changed);
    }
}
