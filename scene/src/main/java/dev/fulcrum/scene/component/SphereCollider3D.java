package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;

/** A ball. */
public final class SphereCollider3D {

    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).length().help("The largest scale factor multiplies it.");
    public static final ComponentType TYPE = Collider3D.declareFitted("SphereCollider3D", "A ball.", RADIUS);

    private SphereCollider3D() {}
}
