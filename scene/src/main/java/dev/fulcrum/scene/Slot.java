package dev.fulcrum.scene;

/** Names one component of an entity: the {@code index}th of its type. */
public record Slot(ComponentType type, int index) {
    public static Slot first(ComponentType type) {
        return new Slot(type, 0);
    }

    /** As in a cue path: {@code BoxCollider2D} or {@code BoxCollider2D[1]}. */
    @Override
    public String toString() {
        return index == 0 ? type.name() : type.name() + "[" + index + "]";
    }
}
