package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Slots.SPIN;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_X;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_Y;
import static dev.fulcrum.simulation.d2.Slots.TURN;
import static dev.fulcrum.simulation.d2.Slots.TURN_COS;
import static dev.fulcrum.simulation.d2.Slots.TURN_SIN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_X;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_Y;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;

/**
 * What 2D joints share: an anchor on each body, and the bodies' motion while a pass is solving them. Unlike a contact's, a
 * joint's levers turn with the bodies from sub-step to sub-step.
 */
abstract class PlanarJoint extends JointConstraint {
    float inverseMassA, inverseMassB, inverseInertiaA, inverseInertiaB;
    float velocityAx, velocityAy, spinA, velocityBx, velocityBy, spinB;
    /** From each centre of mass to its anchor, and from anchor A to anchor B, in world axes. */
    float leverAx, leverAy, leverBx, leverBy, apartX, apartY;
    /** How A has turned since the step began. */
    float turnCosA, turnSinA;
    /** B's angle relative to A, in radians from the joint's zero. */
    float angle;

    float subStep;
    /** How an error in a rigid constraint is corrected. */
    Softness stiff = new Softness();

    private final Solver2D solver;
    /** Where each body starts in the solver's state. */
    int atA, atB;
    /** In each body's frame. */
    private double anchorAx, anchorAy, anchorBx, anchorBy;

    float startLeverAx, startLeverAy, startLeverBx, startLeverBy, startApartX, startApartY;

    private double zeroAngle;
    /** The angle as the step began. It counts whole turns, so limits may lie beyond a half turn. */
    private double startAngle;

    PlanarJoint(Solver2D solver) {
        this.solver = solver;
    }

    /** Reads the fields of its own type. */
    abstract void describe(Component joint, JointFrame frame, Placement placement);

    /** Whether {@link #angle} is read; finding it is dear. */
    abstract boolean needsAngle();

    /** Called as a step begins. */
    void begin() {}

    /** Called whenever the bodies have moved: works out what the passes share until they move again. */
    abstract void aim();

    /** Applies the impulses that the last sub-step ended with. */
    abstract void applyWarmStart();

    abstract void constrain(boolean correct);

    abstract void transferImpulses(Archive archive);

    @Override
    protected final void configure(JointFrame frame, Placement placement) {
        Vec2 localA = placement.bodyA().toLocal(frame.otherAnchor().xy());
        Vec2 localB = placement.bodyB().toLocal(frame.anchor().xy());
        anchorAx = localA.x();
        anchorAy = localA.y();
        anchorBx = localB.x();
        anchorBy = localB.y();

        zeroAngle = Math.toRadians(placement.bodyB().rotation().angleZ()
                - placement.bodyA().rotation().angleZ()
                - frame.angle());
        describe(frame.joint(), frame, placement);
    }

    @Override
    protected final void prepare(Tuning tuning) {
        locate(tuning);
        begin();
        follow();
    }

    /** Reads the bodies, and where the anchors are as the step begins. */
    final void locate(Tuning tuning) {
        Body2D a = (Body2D) bodyA;
        Body2D b = (Body2D) bodyB;
        subStep = (float) tuning.subStep;
        stiff = tuning.jointSoftness;
        atA = Slots.STRIDE * a.slot;
        atB = Slots.STRIDE * b.slot;
        inverseMassA = a.inverseMass;
        inverseMassB = b.inverseMass;
        inverseInertiaA = a.solverInverseInertia;
        inverseInertiaB = b.solverInverseInertia;
        startLeverAx = (float) (a.cos * (anchorAx - a.localCentreX) - a.sin * (anchorAy - a.localCentreY));
        startLeverAy = (float) (a.sin * (anchorAx - a.localCentreX) + a.cos * (anchorAy - a.localCentreY));
        startLeverBx = (float) (b.cos * (anchorBx - b.localCentreX) - b.sin * (anchorBy - b.localCentreY));
        startLeverBy = (float) (b.sin * (anchorBx - b.localCentreX) + b.cos * (anchorBy - b.localCentreY));
        startApartX = (float) (b.x + b.cos * anchorBx - b.sin * anchorBy - (a.x + a.cos * anchorAx - a.sin * anchorAy));
        startApartY = (float) (b.y + b.sin * anchorBx + b.cos * anchorBy - (a.y + a.sin * anchorAx + a.cos * anchorAy));
        if (needsAngle()) {
            double change = StrictMath.atan2(a.cos * b.sin - a.sin * b.cos, a.cos * b.cos + a.sin * b.sin)
                    - zeroAngle
                    - startAngle;
            startAngle += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        }
    }

    @Override
    protected final void warmStart() {
        read();
        applyWarmStart();
        write();
    }

    @Override
    protected final void solve(boolean correct) {
        if (!correct) {
            follow();
        } // relaxing comes straight after the move
        read();
        constrain(correct);
        write();
    }

    @Override
    protected final void store() {
        noteStrain(leverAx + apartX, leverAy + apartY, leverBx, leverBy);
    }

    /** Tells each body how hard it is pulled; the levers run from its centre of mass to anchor B. */
    final void noteStrain(float fromAx, float fromAy, float fromBx, float fromBy) {
        float impulse = (float) linearImpulse();
        ((Body2D) bodyA).noteStrain(impulse * (Math.abs(fromAx) + Math.abs(fromAy)));
        ((Body2D) bodyB).noteStrain(impulse * (Math.abs(fromBx) + Math.abs(fromBy)));
    }

    @Override
    protected final void transfer(Archive archive) {
        startAngle = archive.io(startAngle);

        transferImpulses(archive);
    }

    /** Applies an impulse to B, and its opposite to A, with each body's moment of it. */
    final void apply(float x, float y, float momentA, float momentB) {
        velocityAx -= inverseMassA * x;
        velocityAy -= inverseMassA * y;
        spinA -= inverseInertiaA * momentA;
        velocityBx += inverseMassB * x;
        velocityBy += inverseMassB * y;
        spinB += inverseInertiaB * momentB;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private void read() {
        float[] state = solver.state;
        velocityAx = state[atA + VELOCITY_X];
        velocityAy = state[atA + VELOCITY_Y];
        spinA = state[atA + SPIN];
        velocityBx = state[atB + VELOCITY_X];
        velocityBy = state[atB + VELOCITY_Y];
        spinB = state[atB + SPIN];
    }

    private void follow() {
        float[] state = solver.state;
        turnCosA = state[atA + TURN_COS];
        turnSinA = state[atA + TURN_SIN];
        float turnCosB = state[atB + TURN_COS];
        float turnSinB = state[atB + TURN_SIN];
        leverAx = turnCosA * startLeverAx - turnSinA * startLeverAy;
        leverAy = turnSinA * startLeverAx + turnCosA * startLeverAy;
        leverBx = turnCosB * startLeverBx - turnSinB * startLeverBy;
        leverBy = turnSinB * startLeverBx + turnCosB * startLeverBy;
        apartX = startApartX
                + (state[atB + TRAVEL_X] - state[atA + TRAVEL_X])
                + (leverBx - startLeverBx)
                - (leverAx - startLeverAx);
        apartY = startApartY
                + (state[atB + TRAVEL_Y] - state[atA + TRAVEL_Y])
                + (leverBy - startLeverBy)
                - (leverAy - startLeverAy);
        angle = (float) startAngle + state[atB + TURN] - state[atA + TURN];
        aim();
    }

    private void write() {
        float[] state = solver.state;
        if (inverseMassA != 0) {
            state[atA + VELOCITY_X] = velocityAx;
            state[atA + VELOCITY_Y] = velocityAy;
            state[atA + SPIN] = spinA;
        }
        if (inverseMassB != 0) {
            state[atB + VELOCITY_X] = velocityBx;
            state[atB + VELOCITY_Y] = velocityBy;
            state[atB + SPIN] = spinB;
        }
    }
}
