package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.ValuePath;

/** Which axes of a vector an edit wrote. The live body keeps the others. */
record Axes(boolean x, boolean y, boolean z) {
    static final Axes NONE = new Axes(false, false, false);
    static final Axes ALL = new Axes(true, true, true);

    /** What a path into a component writes of one of its fields. */
    static Axes of(ValuePath path, String key) {
        if (path.field() != null && !path.field().key().equals(key)) {
            return NONE;
        }
        if (path.inner().isEmpty()) {
            return ALL;
        }
        int axis = ValuePath.index(path.inner().get(0));
        return new Axes(axis == 0, axis == 1, axis == 2);
    }

    boolean any() {
        return x || y || z;
    }

    Axes and(Axes other) {
        return new Axes(x || other.x, y || other.y, z || other.z);
    }

    Vec3 write(Vec3 written, Vec3 live) {
        return new Vec3((x ? written : live).x(), (y ? written : live).y(), (z ? written : live).z());
    }
}
