package dev.fulcrum.scene;

/** Where a component stands on an entity: it is the {@code index}th of its type. {@link Component#identity} outlasts this. */
public record Slot(ComponentType type, int index) {
    public static Slot first(ComponentType type) {
        return type.firstSlot;
    }

    /** As people read it: "Joint 2D (2)". */
    public String label() {
        return type.label() + (index == 0 ? "" : " (" + (index + 1) + ")");
    }

    /** As in a cue path: {@code BoxCollider2D} or {@code BoxCollider2D[1]}. */
    @Override
    public String toString() {
        return index == 0 ? type.name() : type.name() + "[" + index + "]";
    }
}
