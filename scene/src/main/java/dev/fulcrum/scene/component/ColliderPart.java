package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** One convex part of a compound. It turns about its own centre, and is then offset. */
public final class ColliderPart {
    /** A primitive, or the hull of the part's points. */
    public enum Shape {
        CONVEX_HULL,
        BOX,
        SPHERE,
        CAPSULE,
        CYLINDER
    }

    public static final Field<String> ID = Field.text("id", Kind.TEXT).help("Unique in the compound; rays report it.");
    public static final Field<Shape> SHAPE =
            Field.choice("shape", Shape.CONVEX_HULL).help("A primitive, or the hull of the points.");
    public static final Field<List<Vec3>> POINTS =
            Field.list("points", Kind.VEC3).coordinate().help("A hull's 4 to 256 points.");
    public static final Field<Vec3> SIZE = BoxCollider3D.SIZE;
    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).length().help("Of a sphere, capsule or cylinder.");
    public static final Field<Double> HEIGHT = Field.number("height", 1)
            .length()
            .optional()
            .help("Along Y; unset means 2 for a capsule and 1 for a cylinder.");
    public static final Field<Vec3> OFFSET = Collider3D.OFFSET;
    public static final Field<Vec3> ROTATION = Transform3D.ROTATION;
    public static final ComponentType TYPE = ComponentType.record(
            "ColliderPart",
            "One convex part of a compound.",
            ID,
            SHAPE,
            POINTS,
            SIZE,
            RADIUS,
            HEIGHT,
            OFFSET,
            ROTATION);

    private ColliderPart() {}

    public static double height(Component part) {
        return !part.isSet(HEIGHT) && part.get(SHAPE) == Shape.CAPSULE
                ? CapsuleCollider3D.HEIGHT.defaultValue()
                : part.get(HEIGHT);
    }
}
