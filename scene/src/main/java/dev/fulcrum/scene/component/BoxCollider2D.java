package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** A rectangle. */
public final class BoxCollider2D {

    public static final Field<Vec2> SIZE = Field.vec2("size", 1, 1).length().help("Width and height.");
    public static final ComponentType TYPE = Collider2D.declare("BoxCollider2D", "A rectangle.", SIZE);

    private BoxCollider2D() {}
}
