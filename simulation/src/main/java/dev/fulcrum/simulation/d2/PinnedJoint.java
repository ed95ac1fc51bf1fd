package dev.fulcrum.simulation.d2;

import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;

/** A joint that holds its two anchors together. */
abstract class PinnedJoint extends PlanarJoint {
    float impulseX, impulseY;

    /** In doubles, since a long lever on a small body makes the matrix nearly singular. */
    private double massXx, massXy, massYy;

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

    /** Inverts the 2x2 matrix of how an impulse at the anchors changes their relative velocity. */
    final void aimPin() {
        double light = (double) inverseMassA + inverseMassB;
        double xx = light + (double) inverseInertiaA * leverAy * leverAy + (double) inverseInertiaB * leverBy * leverBy;
        double yy = light + (double) inverseInertiaA * leverAx * leverAx + (double) inverseInertiaB * leverBx * leverBx;
        double xy = -(double) inverseInertiaA * leverAx * leverAy - (double) inverseInertiaB * leverBx * leverBy;
        double determinant = xx * yy - xy * xy;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        massXx = inverse * yy;
        massYy = inverse * xx;
        massXy = -inverse * xy;
    }

    /** After {@link #aimPin}, aims a turn about the pin. Returns the angle that closing the gap between the anchors would bring with it. */
    final float aimAboutPin(Freedom turn) {
        double swingX = -(double) inverseInertiaA * leverAy - (double) inverseInertiaB * leverBy;
        double swingY = (double) inverseInertiaA * leverAx + (double) inverseInertiaB * leverBx;
        double shareX = massXx * swingX + massXy * swingY;
        double shareY = massXy * swingX + massYy * swingY;
        turn.aimTurn();
        turn.decoupleFromPin(shareX, shareY);
        return (float) (shareX * apartX + shareY * apartY);
    }

    /** Solves both axes at once. */
    final void pin(Softness softness) {
        float errorX = softness.massScale * (velocityBx - spinB * leverBy - velocityAx + spinA * leverAy)
                + softness.biasRate * apartX;
        float errorY = softness.massScale * (velocityBy + spinB * leverBx - velocityAy - spinA * leverAx)
                + softness.biasRate * apartY;
        float x = (float) -(massXx * errorX + massXy * errorY) - softness.impulseScale * impulseX;
        float y = (float) -(massXy * errorX + massYy * errorY) - softness.impulseScale * impulseY;
        impulseX += x;
        impulseY += y;
        applyAtAnchors(x, y);
    }
}
