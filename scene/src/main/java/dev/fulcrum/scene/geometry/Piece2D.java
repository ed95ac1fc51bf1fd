package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.function.UnaryOperator;

/** A part of a 2D collider in its entity's frame, with offset and scale applied. */
public sealed interface Piece2D {
    /** A capsule around a line, or a circle if the two ends are one. */
    record Round(Vec2 from, Vec2 to, double radius) implements Piece2D {}

    /** A filled outline, counter-clockwise. */
    record Solid(List<Vec2> points) implements Piece2D {}

    /** Lines from each point to the next, with no thickness. */
    record Chain(List<Vec2> points, boolean loop) implements Piece2D {
        public int segmentCount() {
            return loop ? points.size() : points.size() - 1;
        }
    }

    /** The piece after a motion that neither scales nor mirrors. */
    default Piece2D moved(UnaryOperator<Vec2> move) {
        if (this instanceof Round round) {
            return new Round(move.apply(round.from()), move.apply(round.to()), round.radius());
        }
        return this instanceof Chain chain
                ? new Chain(chain.points().stream().map(move).toList(), chain.loop())
                : new Solid(((Solid) this).points().stream().map(move).toList());
    }
}
