package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** The convex hull of some points or of a model. */
public final class ConvexCollider3D {

    public static final Field<List<Vec3>> POINTS = Field.of(
                    "points",
                    Kind.listOf(Kind.VEC3),
                    List.of(
                            new Vec3(-0.5, -0.5, -0.5),
                            new Vec3(0.5, -0.5, -0.5),
                            new Vec3(0.5, -0.5, 0.5),
                            new Vec3(-0.5, -0.5, 0.5),
                            new Vec3(0, 0.5, 0)))
            .coordinate()
            .help("4 to 256 points, not all in one plane.");
    public static final Field<String> MODEL =
            Field.text("model", Kind.MODEL_FILE).optional().help("An OBJ or glTF file to wrap, in place of points.");
    public static final ComponentType TYPE = Collider3D.declareFitted(
            "ConvexCollider3D", "The convex hull of some points or of a model.", POINTS, MODEL);

    private ConvexCollider3D() {}
}
