package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the content of a {@code *.collider.json} file from a model. The same model always gives the same content. */
public final class ColliderGenerator {
    private static final int POINTS_PER_PART = 48;

    /** Metres. */
    private static final double SHEET_THICKNESS = 0.01;

    private ColliderGenerator() {}

    /**
     * Returns a record of {@link ColliderSource#TYPE}.
     *
     * @param fit of {@link ColliderFit#TYPE}; a decomposition stops short of its most parts once it fits
     * @throws BadValueException if the method needs a volume and the model has none
     */
    public static Component generate(Mesh model, Component fit, Progress progress) {
        Method method = fit.get(ColliderFit.METHOD);
        ColliderFit.MAX_POINTS.check(fit.get(ColliderFit.MAX_POINTS));
        ColliderFit.MAX_PARTS.check(fit.get(ColliderFit.MAX_PARTS));
        return switch (method) {
            case PRIMITIVE, BOX, FREE_BOX, SPHERE, CAPSULE, CYLINDER ->
                compound(List.of(PrimitiveFit.around(solidHullOf(model), method)));
            case HULL ->
                ColliderFiles.hull(tidy(hullOf(model)
                        .simplified(fit.get(ColliderFit.MAX_POINTS))
                        .points()));
            case MESH -> ColliderFiles.triangleMesh(Mesh.toVec3(model.points()), model.triangles());
            case DECOMPOSITION -> compound(parts(Decomposition.of(model, fit.get(ColliderFit.MAX_PARTS), progress)));
        };
    }

    /** A flat model, such as a floor tile, gets a thickness behind its first face. */
    private static Hull solidHullOf(Mesh model) {
        Hull hull = Hull.of(model.points());
        if (hull != null || model.triangleCount() == 0) {
            return hull != null ? hull : hullOf(model);
        }
        Vector3dc back = MeshBuilder.areaNormal(model.triangle(0)).normalize(-SHEET_THICKNESS);
        return hullOf(new Mesh(
                model.points().stream()
                        .flatMap(point -> Stream.<Vector3dc>of(point, point.add(back, new Vector3d())))
                        .toList(),
                model.triangles()));
    }

    private static Hull hullOf(Mesh model) {
        Hull hull = Hull.of(model.points());
        if (hull == null) {
            throw new BadValueException(
                    "The model is flat, so it has no hull.", "Make a box, a triangle mesh or a decomposition.");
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
