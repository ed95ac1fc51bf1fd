package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** The content of a {@code *.collider.json} file. */
public final class ColliderSource {
    /** What the file describes. */
    public enum Shape {
        CONVEX_HULL,
        TRIANGLE_MESH,
        COMPOUND
    }

    public static final int MAX_HULL_POINTS = 256;

    public static final Field<Integer> FORMAT_VERSION =
            Field.integer("format_version", 1).range(1, 1).help("The version of the file format.");
    public static final Field<Shape> SHAPE =
            Field.choice("shape", Shape.CONVEX_HULL).help("What the file describes.");
    public static final Field<List<Vec3>> POINTS =
            Field.list("points", Kind.VEC3).coordinate().help("A hull's 4 to 256 points, or a mesh's vertices.");
    public static final Field<List<List<Integer>>> TRIANGLES = Field.list("triangles", Kind.tupleOf(Kind.INTEGER, 3))
            .nonNegative()
            .help("Indices of points, counter-clockwise from outside.");
    public static final Field<List<Component>> PARTS =
            Field.list("parts", Kind.recordOf(ColliderPart.TYPE)).help("A compound's convex parts.");
    public static final ComponentType TYPE = ComponentType.record(
            "ColliderSource", "A hull, triangle mesh or compound.", FORMAT_VERSION, SHAPE, POINTS, TRIANGLES, PARTS);

    private ColliderSource() {}
}
