package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;

/** An upright cylinder. */
public final class CylinderCollider3D {

    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).length().help("Of the flat ends.");
    public static final Field<Double> HEIGHT =
            Field.number("height", 1).length().help("Along Y.");
    public static final ComponentType TYPE =
            Collider3D.declareFitted("CylinderCollider3D", "An upright cylinder.", RADIUS, HEIGHT);

    private CylinderCollider3D() {}
}
