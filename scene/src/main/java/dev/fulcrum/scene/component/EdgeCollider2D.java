package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A chain of lines that blocks from both sides and never snags. */
public final class EdgeCollider2D {

    public static final Field<List<Vec2>> POINTS = Field.of(
                    "points", Kind.listOf(Kind.VEC2), List.of(new Vec2(-1, 0), new Vec2(1, 0)))
            .coordinate()
            .help("Two or more, in order.");
    public static final Field<Boolean> LOOP = Field.flag("loop", false).help("Joins the last point to the first.");
    public static final ComponentType TYPE = Collider2D.declare(
            "EdgeCollider2D", "A chain of lines that blocks from both sides and never snags.", POINTS, LOOP);

    private EdgeCollider2D() {}
}
