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
        aimPin(0);
    }

    private void aimPin(double compliance) {
        double inverseMass = (double) inverseMassA + inverseMassB + compliance;
        double xx = inverseMass
                + (double) inverseInertiaA * leverAy * leverAy
                + (double) inverseInertiaB * leverBy * leverBy;
        double yy = inverseMass
                + (double) inverseInertiaA * leverAx * leverAx
                + (double) inverseInertiaB * leverBx * leverBx;
        double xy = -(double) inverseInertiaA * leverAx * leverAy - (double) inverseInertiaB * leverBx * leverBy;
        double determinant = xx * yy - xy * xy;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        massXx = inverse * yy;
        massYy = inverse * xx;
        massXy = -inverse * xy;
    }

    /** After {@link #aimPin}, aims a turn about the pin. Returns the angle that closing the gap between the anchors would bring with it. */
    final float aimAboutPin(Freedom turn) {
        double shareX = massXx * swingX() + massXy * swingY();
        double shareY = massXy * swingX() + massYy * swingY();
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
        respond(errorX, errorY, softness.impulseScale);
    }

    /**
     * Solves the pin and the turn as one spring, and returns the turn's new impulse. Its stiffness leaves the levers out:
     * one that turned with them would gain energy.
     */
    final float flex(Softness spring, float torque) {
        double rate = spring.rate();
        double compliance = spring.compliance(inverseMassA + inverseMassB);
        double angularCompliance = spring.compliance(inverseInertiaA + inverseInertiaB);
        aimPin(compliance);
        double errorX =
                velocityBx - spinB * leverBy - velocityAx + spinA * leverAy + rate * apartX + compliance * impulseX;
        double errorY =
                velocityBy + spinB * leverBx - velocityAy - spinA * leverAx + rate * apartY + compliance * impulseY;
        double shareX = massXx * swingX() + massXy * swingY();
        double shareY = massXy * swingX() + massYy * swingY();
        double inverseMass =
                (double) inverseInertiaA + inverseInertiaB + angularCompliance - shareX * swingX() - shareY * swingY();
        double error = spinB - spinA + rate * angle + angularCompliance * torque - shareX * errorX - shareY * errorY;
        float change = inverseMass > 0 ? (float) (-error / inverseMass) : 0;
        apply(0, 0, change, change);
        respond(errorX + change * swingX(), errorY + change * swingY(), 0);
        return torque + change;
    }

    /** The speed between the anchors that a unit of angular impulse gives. */
    private double swingX() {
        return -(double) inverseInertiaA * leverAy - (double) inverseInertiaB * leverBy;
    }

    private double swingY() {
        return (double) inverseInertiaA * leverAx + (double) inverseInertiaB * leverBx;
    }

    private void respond(double errorX, double errorY, float leak) {
        float x = (float) -(massXx * errorX + massXy * errorY) - leak * impulseX;
        float y = (float) -(massXy * errorX + massYy * errorY) - leak * impulseY;
        impulseX += x;
        impulseY += y;
        applyAtAnchors(x, y);
    }
}
