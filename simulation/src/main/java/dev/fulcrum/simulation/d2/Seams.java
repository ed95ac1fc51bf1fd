package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Shape2D.CORNER;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.physics.Tolerances;

/**
 * Keeps shapes from snagging where floor tiles, or a chain's segments, join. A segment alone has two ends to catch on; in a
 * chain, a normal that leans into the neighbouring segment belongs to no real surface.
 *
 * <p>Judging a normal by a segment's neighbours follows the ghost vertices of Box2D's chains (Erin Catto).
 */
final class Seams {

    private Seams() {}

    /** Whether a round shape, though near a corner of the ground, stays over the line of one of its faces for this step. A contact there would trip it on the way from one floor tile to the next. */
    static boolean passesBy(Shape2D a, Shape2D b, Manifold manifold) {
        if (b.radius > 0 && !a.body.isDynamic()) {
            return clears(a, b, manifold.normalX, manifold.normalY);
        }
        return a.radius > 0 && !b.body.isDynamic() && clears(b, a, -manifold.normalX, -manifold.normalY);
    }

    /** The normal points out of the ground. */
    private static boolean clears(Shape2D ground, Shape2D round, double normalX, double normalY) {
        if (ground.before != null
                || ground.after != null
                || ground.fixture.filter.trigger()
                || round.fixture.filter.trigger()) {
            return false;
        }
        Body2D under = (Body2D) ground.body;
        Body2D over = (Body2D) round.body;
        double seconds = over.space.tuning().timeStep;
        double[] core = ground.world;
        for (int edge = 0; edge < core.length; edge += CORNER) {
            double faceX = core[edge + 2];
            double faceY = core[edge + 3];
            if (normalX * faceX + normalY * faceY <= 0
                    || Math.abs(normalX * faceY - normalY * faceX) <= Tolerances.SEAM_SINE) {
                continue;
            }
            double lowest = Double.POSITIVE_INFINITY;
            for (int at = 0; at < round.world.length; at += CORNER) {
                lowest = Math.min(
                        lowest,
                        (round.world[at] - core[edge]) * faceX + (round.world[at + 1] - core[edge + 1]) * faceY);
            }
            double rise =
                    ((over.velocityX - under.velocityX) * faceX + (over.velocityY - under.velocityY) * faceY) * seconds;
            if (lowest - ground.radius - round.radius + Math.min(0, rise) > -Tolerances.graze(round.radius)) {
                return true;
            }
        }
        return false;
    }

    static void smooth(Shape2D segment, Shape2D other, Manifold manifold) {
        if (segment.before != null) {
            smoothEnd(segment, 0, segment.before, other, manifold);
        }
        if (segment.after != null && manifold.count > 0) {
            smoothEnd(segment, CORNER, segment.after, other, manifold);
        }
    }

    private static void smoothEnd(Shape2D segment, int end, Vec2 neighbour, Shape2D other, Manifold manifold) {
        Body2D body = (Body2D) segment.body;
        double onX = body.cos * neighbour.x() - body.sin * neighbour.y();
        double onY = body.sin * neighbour.x() + body.cos * neighbour.y();
        if (manifold.normalX * onX + manifold.normalY * onY <= Tolerances.SEAM_SINE) {
            return;
        }
        double[] core = segment.world;
        // The edge that leaves this end runs into the segment, and its normal is on that direction's right.
        double faceX = core[end + 2];
        double faceY = core[end + 3];
        boolean leansOut = manifold.normalX * faceY - manifold.normalY * faceX > Tolerances.SEAM_SINE;
        if (!leansOut && !isAtJoint(core, end, manifold)) {
            return;
        }
        double toX = Shape2D.middle(other.world, other.count, 0) - core[end];
        double toY = Shape2D.middle(other.world, other.count, 1) - core[end + 1];
        double side = toX * faceX + toY * faceY;
        double bend = onX * faceX + onY * faceY;
        if (side * bend > 0 && Math.abs(bend) > Tolerances.SEAM_SINE && (onX * toY - onY * toX) * bend < 0) {
            manifold.count = 0; // the shape is on the far side of the neighbour, which hides this face from it
        } else if (leansOut) {
            double overlap = manifold.deepest();
            manifold.collideWithFace(segment, side >= 0 ? end : CORNER - end, other);
            if (manifold.count > 0 && manifold.deepest() < overlap - Tolerances.SEAM_ADDED_DEPTH) {
                manifold.count = 0;
            }
        }
    }

    private static boolean isAtJoint(double[] core, int end, Manifold manifold) {
        for (int i = 0; i < manifold.count; i++) {
            if ((manifold.y[i] - core[end + 1]) * core[end + 2] - (manifold.x[i] - core[end]) * core[end + 3]
                    > Tolerances.SEAM_REACH) {
                return false;
            }
        }
        return true;
    }
}
