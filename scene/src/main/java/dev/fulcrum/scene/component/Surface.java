package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;

/** A named material. Its fields are the collider's own, and all four replace the collider's. */
public final class Surface {
    public static final ComponentType TYPE = ComponentType.record(
            "Surface",
            "A named material.",
            Collider.FRICTION,
            Collider.RESTITUTION,
            Collider.ROLLING_RESISTANCE,
            Collider.SPINNING_RESISTANCE);

    private Surface() {}
}
