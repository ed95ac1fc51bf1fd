package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.function.UnaryOperator;

/** A point that a {@link CurveCollider2D} passes through, with its Bézier handles. */
public final class CurveKnot {
    public static final Field<Vec2> POSITION =
            Field.vec2("position", 0, 0).coordinate().help("Where the curve passes.");
    public static final Field<Vec2> IN = Field.vec2("in", -1, 0)
            .coordinate()
            .optional()
            .help("The Bézier handle towards the knot before, from the position; unset means automatic.");
    public static final Field<Vec2> OUT =
            Field.vec2("out", 1, 0).coordinate().optional().help("The handle towards the knot after.");
    public static final Field<Boolean> CORNER = Field.flag("corner", false)
            .help(
                    "On: the handles turn apart, and automatic ones aim straight at the neighbours. Off: they are held in line.");

    public static final ComponentType TYPE =
            ComponentType.record("CurveKnot", "A point that a curve passes through.", POSITION, IN, OUT, CORNER);

    private CurveKnot() {}

    public static Component at(Vec2 position) {
        return TYPE.create().with(POSITION, position);
    }

    /** The knot with a linear map applied to its position and to the handles that it sets. */
    public static Component mapped(Component knot, UnaryOperator<Vec2> map) {
        Component changed = knot;
        for (Field<Vec2> field : List.of(POSITION, IN, OUT)) {
            changed = knot.isSet(field) ? changed.with(field, map.apply(knot.get(field))) : changed;
        }
        return changed;
    }
}
