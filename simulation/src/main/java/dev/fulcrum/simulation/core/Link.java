package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.simulation.JointState;
import dev.fulcrum.simulation.core.JointConstraint.Placement;
import org.jspecify.annotations.Nullable;

/** One joint component of a node. It outlives its constraint, which exists only while both ends take part. */
final class Link {
    final Node node;
    int ordinal;
    Component component;
    /** Null until both ends are there. */
    @Nullable
    Placement placement;

    boolean broken;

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

    JointState state() {
        return placement == null
                ? new JointState(broken, node.pose(), Pose.IDENTITY)
                : new JointState(broken, placement.entityB(), placement.entityA());
    }
}
