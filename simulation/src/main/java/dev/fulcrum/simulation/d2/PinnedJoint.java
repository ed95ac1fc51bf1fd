package dev.fulcrum.simulation.d2;

import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;

/** A joint that holds its two anchors together. */
abstract class PinnedJoint extends PlanarJoint {
    float impulseX, impulseY;

    PinnedJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    protected final double linearImpulse() {
        return Math.sqrt((double) impulseX * impulseX + (double) impulseY * impulseY);
    }

    @Override
    void transferImpulses(Archive archive) {
        impulseX = archive.io(impulseX + 0f);
        impulseY = archive.io(impulseY + 0f);
    }

    final void applyAtAnchors(float x, float y) {
        apply(x, y, leverAx * y - leverAy * x, leverBx * y - leverBy * x);
    }

    /** Solves both axes at once, through the inverse of their 2x2 mass matrix. */
    final void pin(Softness softness) {
        float errorX = softness.massScale * (velocityBx - spinB * leverBy - velocityAx + spinA * leverAy)
                + softness.biasRate * apartX;
        float errorY = softness.massScale * (velocityBy + spinB * leverBx - velocityAy - spinA * leverAx)
                + softness.biasRate * apartY;
        double light = inverseMassA + inverseMassB;
        double xx = light + (double) inverseInertiaA * leverAy * leverAy + (double) inverseInertiaB * leverBy * leverBy;
        double yy = light + (double) inverseInertiaA * leverAx * leverAx + (double) inverseInertiaB * leverBx * leverBx;
        double xy = -(double) inverseInertiaA * leverAx * leverAy - (double) inverseInertiaB * leverBx * leverBy;
        double determinant = xx * yy - xy * xy;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        float x = (float) (inverse * (xy * errorY - yy * errorX)) - softness.impulseScale * impulseX;
        float y = (float) (inverse * (xy * errorX - xx * errorY)) - softness.impulseScale * impulseY;
        impulseX += x;
        impulseY += y;
        applyAtAnchors(x, y);
    }
}
