package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** One line with no thickness or mass. */
public final class SegmentCollider2D {

    public static final Field<Vec2> POINT0 =
            Field.vec2("point0", -0.5, 0).coordinate().help("One end.");
    public static final Field<Vec2> POINT1 =
            Field.vec2("point1", 0.5, 0).coordinate().help("The other end.");
    public static final ComponentType TYPE =
            Collider2D.declare("SegmentCollider2D", "One line with no thickness or mass.", POINT0, POINT1);

    private SegmentCollider2D() {}
}
