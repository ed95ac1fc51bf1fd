package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A solid outline, which may be concave. */
public final class PolygonCollider2D {

    public static final Field<List<Vec2>> POINTS = Field.of(
                    "points",
                    Kind.listOf(Kind.VEC2),
                    List.of(new Vec2(-0.5, -0.5), new Vec2(0.5, -0.5), new Vec2(0, 0.5)))
            .coordinate()
            .help("The corners, in either winding.");
    public static final ComponentType TYPE =
            Collider2D.declare("PolygonCollider2D", "A solid outline, which may be concave.", POINTS);

    private PolygonCollider2D() {}
}
