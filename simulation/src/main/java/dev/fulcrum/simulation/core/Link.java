package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.simulation.core.JointConstraint.Placement;
import org.jspecify.annotations.Nullable;

/** One joint component of a node. It outlives its constraint, which exists only while both ends take part. */
public final class Link {
    final Node node;
    int ordinal;
    Component component;
    /** Null until both ends are there. */
    public @Nullable Placement placement;

    public boolean broken;

    @Nullable
    JointConstraint constraint;
    /** The component that the constraint last read. */
    @Nullable
    Component configured;

    Link(Node node, int ordinal, Component component) {
        this.node = node;
        this.ordinal = ordinal;
        this.component = component;
    }

    long order() {
        return (long) node.index << 32 | ordinal;
    }
}
