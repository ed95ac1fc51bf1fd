package dev.fulcrum.formats.common;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;

/** Builds components that leave their defaults unset, which keeps imported files short. */
public final class Terse {
    private Terse() {}

    /** An optional field is always set, since its absence has a meaning of its own. */
    public static <T> Component with(Component component, Field<T> field, T value) {
        return component.with(field, value.equals(field.defaultValue()) && !field.optional() ? null : value);
    }

    public static Component transform(Vec2 position, double degrees, Vec2 scale) {
        Component moved = with(Transform2D.TYPE.create(), Transform2D.POSITION, Tidy.round(position));
        return with(with(moved, Transform2D.ROTATION, Tidy.round(degrees)), Transform2D.SCALE, Tidy.round(scale));
    }
}
