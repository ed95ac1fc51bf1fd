package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A smooth line or outline, of cubic Bézier spans. */
public final class CurveCollider2D {
    /** What the curve collides as. */
    public enum Form {
        OPEN,
        LOOP,
        FILLED
    }

    public static final Field<Form> FORM = Field.choice("form", Form.OPEN)
            .help(
                    "Open and loop are lines, as an EdgeCollider2D is; filled is closed and has an area, as a PolygonCollider2D does.");
    public static final Field<List<Component>> KNOTS = Field.of(
                    "knots",
                    Kind.listOf(Kind.recordOf(CurveKnot.TYPE)),
                    List.of(CurveKnot.at(new Vec2(-2, 0)), CurveKnot.at(new Vec2(0, 1)), CurveKnot.at(new Vec2(2, 0))))
            .help("Two or more, in order.");
    public static final Field<Double> TOLERANCE = Field.number("tolerance", 0.001)
            .unit("m")
            .range(0.0001, 1)
            .help("The farthest that the straight pieces which it collides as may be from the curve.");

    public static final ComponentType TYPE = Collider2D.declare(
                    "CurveCollider2D", "A smooth line or outline through knots.", FORM, KNOTS, TOLERANCE)
            .since(2);

    private CurveCollider2D() {}
}
