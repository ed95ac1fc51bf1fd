package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** Makes the content of a {@code *.collider.json} file from a model. The same model always gives the same content. */
public final class ColliderGenerator {
    public static final int DEFAULT_PARTS = 32;
    public static final int MAX_PARTS = 256;
    private static final int POINTS_PER_PART = 48;

    /** What to make. */
    public enum Method {
        PRIMITIVE,
        HULL,
        MESH,
        DECOMPOSITION
    }

    private ColliderGenerator() {}

    /**
     * Returns a record of {@link ColliderSource#TYPE}.
     *
     * @param maxParts bounds a decomposition, which stops sooner once it fits
     * @throws BadValueException if the method needs a volume and the model is flat
     */
    public static Component generate(Mesh model, Method method, int maxParts, Progress progress) {
        return switch (method) {
            case PRIMITIVE -> compound(List.of(PrimitiveFit.around(hullOf(model))));
            case HULL ->
                ColliderFiles.hull(tidy(
                        hullOf(model).simplified(ColliderSource.MAX_HULL_POINTS).points()));
            case MESH -> ColliderFiles.triangleMesh(Mesh.toVec3(model.points()), model.triangles());
            case DECOMPOSITION -> compound(parts(Decomposition.of(model, maxParts, progress)));
        };
    }

    private static Hull hullOf(Mesh model) {
        Hull hull = Hull.of(model.points());
        if (hull == null) {
            throw new BadValueException(
                    "The model is flat, so nothing convex fits it.", "Make a triangle mesh or a decomposition.");
        }
        return hull;
    }

    private static List<Component> parts(List<Hull> hulls) {
        List<Component> parts = new ArrayList<>();
        for (Hull hull : hulls) {
            List<Vec3> points = tidy(hull.simplified(POINTS_PER_PART).points());
            if (PointClouds.spread(points).size() == 3) {
                parts.add(ColliderPart.TYPE
                        .create()
                        .with(ColliderPart.ID, "part-" + (parts.size() + 1))
                        .with(ColliderPart.POINTS, points));
            }
        }
        if (parts.isEmpty()) {
            throw new BadValueException(
                    "The model is too small to have a volume.", "Export it in metres, at least a millimetre across.");
        }
        return parts;
    }

    private static Component compound(List<Component> parts) {
        return ColliderFiles.of(ColliderSource.Shape.COMPOUND).with(ColliderSource.PARTS, parts);
    }

    private static List<Vec3> tidy(List<Vector3dc> points) {
        return Mesh.toVec3(points).stream().map(Tidy::round).distinct().toList();
    }
}
