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
    protected double linearImpulse() {
        return length(impulseX, impulseY);
    }

    @Override
    void transferImpulses(Archive archive) {
        impulseX = archive.io(impulseX + 0f);
        impulseY = archive.io(impulseY + 0f);
    }

    final void applyAtAnchors(float x, float y) {
        apply(x, y, leverAx * y - leverAy * x, leverBx * y - leverBy * x);
    }

    /** Aims a turn about the pin. Returns the angle that closing the gap between the anchors would bring with it. */
    final float aimAboutPin(Freedom turn) {
        double xx = lightness(leverAy, leverBy);
        double yy = lightness(leverAx, leverBx);
        double xy = coupling();
        double swingX = -(double) inverseInertiaA * leverAy - (double) inverseInertiaB * leverBy;
        double swingY = (double) inverseInertiaA * leverAx + (double) inverseInertiaB * leverBx;
        double determinant = xx * yy - xy * xy;
        double shareX = determinant > 0 ? (yy * swingX - xy * swingY) / determinant : 0;
        double shareY = determinant > 0 ? (xx * swingY - xy * swingX) / determinant : 0;
        turn.aimTurn();
        turn.decoupleFromPin(shareX, shareY);
        return (float) (shareX * apartX + shareY * apartY);
    }

    /** Solves both axes at once, through the inverse of their 2x2 mass matrix. */
    final void pin(Softness softness) {
        float errorX = softness.massScale * (velocityBx - spinB * leverBy - velocityAx + spinA * leverAy)
                + softness.biasRate * apartX;
        float errorY = softness.massScale * (velocityBy + spinB * leverBx - velocityAy - spinA * leverAx)
                + softness.biasRate * apartY;
        double xx = lightness(leverAy, leverBy);
        double yy = lightness(leverAx, leverBx);
        double xy = coupling();
        double determinant = xx * yy - xy * xy;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        float x = (float) (inverse * (xy * errorY - yy * errorX)) - softness.impulseScale * impulseX;
        float y = (float) (inverse * (xy * errorX - xx * errorY)) - softness.impulseScale * impulseY;
        impulseX += x;
        impulseY += y;
        applyAtAnchors(x, y);
    }

    private double lightness(double armA, double armB) {
        return (double) inverseMassA + inverseMassB + inverseInertiaA * armA * armA + inverseInertiaB * armB * armB;
    }

    private double coupling() {
        return -(double) inverseInertiaA * leverAx * leverAy - (double) inverseInertiaB * leverBx * leverBy;
    }
}
