package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import java.util.ArrayList;
import java.util.List;

/** The geometry of 2D colliders, for the world, the viewport and exporters alike. */
public final class Shapes2D {
    private Shapes2D() {}

    /** The collider as it was drawn, so a solid may be concave. It tolerates invalid colliders. */
    public static List<Piece2D> outlines(Entity entity, Component collider, Vec2 scale) {

        List<Piece2D> pieces = new ArrayList<>(unscaled(entity, collider, scale));
        for (int i = 0; i < pieces.size(); i++) {
            pieces.set(i, place(pieces.get(i), collider.get(Collider2D.OFFSET), scale));
        }
        return pieces;
    }

    /** The outlines with each solid split into convex pieces of at most {@link Polygons#MOST_CORNERS} points. */
    public static List<Piece2D> convexPieces(Entity entity, Component collider, Vec2 scale) {
        List<Piece2D> pieces = new ArrayList<>();
        for (Piece2D piece : outlines(entity, collider, scale)) {
            if (piece instanceof Piece2D.Solid solid) {
                Polygons.split(solid.points()).forEach(points -> pieces.add(new Piece2D.Solid(points)));
            } else {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    private static List<Piece2D> unscaled(Entity entity, Component collider, Vec2 scale) {
        if (collider.is(BoxCollider2D.TYPE)) {
            Vec2 half = collider.get(BoxCollider2D.SIZE).times(0.5);
            return List.of(new Piece2D.Solid(Polygons.rectangle(half.times(-1), half)));
        }
        if (collider.is(CircleCollider2D.TYPE)) {
            return List.of(new Piece2D.Round(Vec2.ZERO, Vec2.ZERO, collider.get(CircleCollider2D.RADIUS)));
        }
        if (collider.is(CapsuleCollider2D.TYPE)) {
            Vec2 half = CapsuleCollider2D.size(collider).times(0.5);
            double radius = Math.min(half.x(), half.y());
            Vec2 end = new Vec2(half.x() - radius, half.y() - radius);
            return List.of(new Piece2D.Round(Vec2.ZERO.minus(end), end, radius));
        }
        if (collider.is(PolygonCollider2D.TYPE)) {
            return List.of(new Piece2D.Solid(collider.get(PolygonCollider2D.POINTS)));
        }
        if (collider.is(SegmentCollider2D.TYPE)) {
            return List.of(new Piece2D.Chain(
                    List.of(collider.get(SegmentCollider2D.POINT0), collider.get(SegmentCollider2D.POINT1)), false));
        }
        if (collider.is(EdgeCollider2D.TYPE)) {
            return List.of(new Piece2D.Chain(collider.get(EdgeCollider2D.POINTS), collider.get(EdgeCollider2D.LOOP)));
        }
        if (collider.is(CurveCollider2D.TYPE)) {
            return List.of(Curve.piece(collider, scale));
        }
        return TileShapes.pieces(entity, collider);
    }

    private static Piece2D place(Piece2D piece, Vec2 offset, Vec2 scale) {

        if (piece instanceof Piece2D.Round round) {
            return new Piece2D.Round(
                    round.from().plus(offset).times(scale),
                    round.to().plus(offset).times(scale),
                    round.radius() * Math.max(Math.abs(scale.x()), Math.abs(scale.y())));
        }
        if (piece instanceof Piece2D.Chain chain) {
            return new Piece2D.Chain(place(chain.points(), offset, scale), chain.loop());
        }
        return new Piece2D.Solid(Polygons.counterClockwise(place(((Piece2D.Solid) piece).points(), offset, scale)));
    }

    private static List<Vec2> place(List<Vec2> points, Vec2 offset, Vec2 scale) {
        Vec2[] placed = new Vec2[points.size()];
        for (int i = 0; i < placed.length; i++) {
            placed[i] = points.get(i).plus(offset).times(scale);
        }
        return List.of(placed);
    }
}
