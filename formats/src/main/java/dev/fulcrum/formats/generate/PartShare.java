package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the share of a model that one part of a compound stands for. */
public final class PartShare {
    /** A part reaches for what is no further from it than this share of its own size. */
    private static final double REACH = 0.25;

    /** Triangles that straddle the share's border are halved down to this share of the part's size. */
    private static final double GRAIN = 1.0 / 64;

    /** A point no further from a part than this share of its size is on it, as a hull's points are rounded. */
    private static final double SKIN = 1e-3;

    private final PartSolid own;
    private final List<PartSolid> others = new ArrayList<>();
    private final double size;
    private final MeshBuilder kept = new MeshBuilder();

    private PartShare(List<Component> parts, int index) {
        parts.forEach(part -> others.add(new PartSolid(part)));
        own = others.remove(index);
        List<Vec3> box = PointClouds.boxAround(Mesh.toVec3(own.mesh().points()), 0);
        size = box.get(0).distance(box.get(7));
    }

    /**
     * What is in or near the part, and no nearer to another. A lone part has the whole model.
     *
     * @throws BadValueException if that is nothing
     */
    public static Mesh of(Mesh model, List<Component> parts, int index) {
        if (parts.size() == 1) {
            return model;
        }
        PartShare share = new PartShare(parts, index);
        for (int i = 0; i < model.triangleCount(); i++) {
            share.take(model.triangle(i));
        }
        Mesh mesh = share.kept.build();
        if (mesh.triangleCount() == 0) {
            throw new BadValueException(
                    "None of the model's surface is in or near \""
                            + parts.get(index).get(ColliderPart.ID) + "\".",
                    "Move the part over what it is to cover, then refit it.");
        }
        return mesh;
    }

    /** A part's own surface, to fit another kind of shape to where there is no model. */
    public static Mesh surfaceOf(Component part) {
        return new PartSolid(part).mesh();
    }

    private void take(List<Vector3dc> triangle) {
        // The part is convex, so it holds all of a triangle whose corners it holds.
        if (triangle.stream().allMatch(corner -> own.nearest(corner).distance(corner) <= SKIN * size)) {
            kept.face(triangle);
        } else {
            divide(triangle);
        }
    }

    private void divide(List<Vector3dc> triangle) {
        int longest = IntStream.range(0, 3)
                .boxed()
                .max(Comparator.comparingDouble(i -> triangle.get(i).distance(triangle.get((i + 1) % 3))))
                .orElseThrow();
        Vector3dc a = triangle.get(longest);
        Vector3dc b = triangle.get((longest + 1) % 3);
        Vector3dc c = triangle.get((longest + 2) % 3);
        Vector3dc middle = a.lerp(b, 0.5, new Vector3d());
        double side = a.distance(b);
        // The claim changes at most twice as fast as a point moves.
        double claim = claim(middle);
        if (claim < -2 * side) {
            return;
        }
        if (side > GRAIN * size && claim < 2 * side) {
            divide(List.of(a, middle, c));
            divide(List.of(middle, b, c));
        } else if (claim >= 0 && triangle.stream().allMatch(corner -> claim(corner) >= 0)) {
            kept.face(triangle);
        }
    }

    /** Metres by which a point is the part's; negative if it is not. */
    private double claim(Vector3dc point) {
        double distance = own.nearest(point).distance(point);
        double limit = REACH * size;
        for (int i = 0; i < others.size() && distance <= limit; i++) {
            limit = Math.min(limit, others.get(i).nearest(point).distance(point));
        }
        return limit - distance + 1e-9 * size;
    }
}
