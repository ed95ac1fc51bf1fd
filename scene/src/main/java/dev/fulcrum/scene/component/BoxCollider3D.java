package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec3;

/** A box. */
public final class BoxCollider3D {

    public static final Field<Vec3> SIZE = Field.vec3("size", 1, 1, 1).length().help("The full extents.");
    public static final ComponentType TYPE = Collider3D.declareFitted("BoxCollider3D", "A box.", SIZE);

    private BoxCollider3D() {}
}
