package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** A rectangle with round ends, which slides over bumps. */
public final class CapsuleCollider2D {

    public static final Field<Vec2> SIZE =
            Field.vec2("size", 1, 2).length().help("Width and height; it lies along the longer side.");
    public static final Field<Double> RADIUS = Field.number("radius", 0.5)
            .length()
            .optional()
            .help("With height, gives an upright capsule in place of size.");
    public static final Field<Double> HEIGHT =
            Field.number("height", 2).length().optional().help("End to end, caps included.");
    public static final ComponentType TYPE = Collider2D.declare(
            "CapsuleCollider2D", "A rectangle with round ends, which slides over bumps.", SIZE, RADIUS, HEIGHT);

    private CapsuleCollider2D() {}

    /** Width and height, whichever way they were given. */
    public static Vec2 size(Component capsule) {
        return capsule.isSet(RADIUS) || capsule.isSet(HEIGHT)
                ? new Vec2(2 * capsule.get(RADIUS), capsule.get(HEIGHT))
                : capsule.get(SIZE);
    }
}
