package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The active nodes that have some component, in the order of ids, each with state that outlives edits. */
public final class Roster<T> {
    private final Predicate<Entity> belongs;
    private final Function<Node, T> create;
    private final Consumer<Node> dismiss;
    private Map<Node, T> byNode = new LinkedHashMap<>();
    private List<T> members = List.of();

    public Roster(Predicate<Entity> belongs, Function<Node, T> create, Consumer<Node> dismiss) {
        this.belongs = belongs;
        this.create = create;
        this.dismiss = dismiss;
    }

    public Roster(ComponentType type, Function<Node, T> create) {
        this(entity -> entity.findEnabled(type) != null, create, node -> {});
    }

    public void update(List<Node> nodes) {
        Map<Node, T> next = new LinkedHashMap<>();
        for (Node node : nodes) {
            if (node.active && belongs.test(node.entity)) {
                T known = byNode.remove(node);
                next.put(node, known != null ? known : create.apply(node));
            }
        }
        byNode.keySet().forEach(dismiss);
        byNode = next;
        members = List.copyOf(next.values());
    }

    public @Nullable T find(@Nullable Node node) {
        return byNode.get(node);
    }

    public List<T> members() {
        return members;
    }

    /** Allocates nothing, so that a scene without gameplay pays nothing. */
    public void forEach(Consumer<T> action) {
        for (int i = 0; i < members.size(); i++) {
            action.accept(members.get(i));
        }
    }
}
