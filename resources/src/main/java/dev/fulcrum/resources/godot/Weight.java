package dev.fulcrum.resources.godot;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.util.List;

/** A body's mass and its centre, in the body's frame. Godot would weigh each shape at its node, and knows no density. */
record Weight(double mass, Vec3 centre) {
    private static final Weight NONE = new Weight(0, Vec3.ZERO);

    /** In 3D, where density plays no part, each convex part counts as one. */
    static Weight of(Export export, Entity body, List<Bodies.Part> parts) {
        Weight sum = NONE;
        for (Bodies.Part part : parts) {
            Pose place = export.rigidPose(body).relative(export.rigidPose(part.entity()));
            Vec3 scale = export.scene.worldPose(part.entity()).scale();
            Component collider = part.collider();
            if (collider.type().dimension() == Dimension.TWO_D) {
                for (Piece2D piece : Shapes2D.outlines(part.entity(), collider, scale.xy())) {
                    Weight area = area(piece);
                    sum = sum.plus(
                            new Weight(area.mass * collider.get(Collider2D.DENSITY), place.toWorld(area.centre)));
                }
            } else {
                for (Component convex : ColliderParts.of(collider, export.assets)) {

                    sum = sum.plus(new Weight(
                            1,
                            ColliderParts.pose(convex)
                                    .toWorld(middle(convex))
                                    .plus(collider.get(Collider3D.OFFSET))
                                    .times(scale)));
                }
            }
        }
        return sum;
    }

    /** The mean of a hull's points; a primitive is centred on its origin. */
    static Vec3 middle(Component convex) {
        return convex.get(ColliderPart.SHAPE) != ColliderPart.Shape.CONVEX_HULL
                ? Vec3.ZERO
                : convex.get(ColliderPart.POINTS).stream()
                        .map(point -> new Weight(1, point))
                        .reduce(NONE, Weight::plus)
                        .centre;
    }

    private static Weight area(Piece2D piece) {
        if (piece instanceof Piece2D.Round round) {
            return new Weight(
                    round.radius()
                            * (Math.PI * round.radius() + 2 * round.from().distance(round.to())),
                    round.from().plus(round.to()).times(0.5).toVec3());
        }
        if (piece instanceof Piece2D.Solid solid) {
            org.locationtech.jts.geom.Polygon polygon = Polygons.toJts(solid.points());
            return new Weight(
                    polygon.getArea(),
                    new Vec3(polygon.getCentroid().getX(), polygon.getCentroid().getY(), 0));
        }
        return NONE;
    }

    private Weight plus(Weight other) {
        return other.mass > 0
                ? new Weight(mass + other.mass, centre.lerp(other.centre, other.mass / (mass + other.mass)))
                : this;
    }
}
