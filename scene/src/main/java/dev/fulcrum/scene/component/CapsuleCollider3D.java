package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;

/** An upright cylinder with round ends. */
public final class CapsuleCollider3D {

    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).length().help("Of the shaft and caps.");
    public static final Field<Double> HEIGHT =
            Field.number("height", 2).length().help("Along Y, caps included; at least twice the radius.");
    public static final ComponentType TYPE =
            Collider3D.declareFitted("CapsuleCollider3D", "An upright cylinder with round ends.", RADIUS, HEIGHT);

    private CapsuleCollider3D() {}
}
