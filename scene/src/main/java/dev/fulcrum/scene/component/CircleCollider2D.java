package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;

/** A disc. */
public final class CircleCollider2D {

    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).length().help("The largest scale factor multiplies it.");
    public static final ComponentType TYPE = Collider2D.declare("CircleCollider2D", "A disc.", RADIUS);

    private CircleCollider2D() {}
}
