package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import java.util.Arrays;

/**
 * The settings in the form that a step reads.
 *
 * <p>The joints' stiffness and damping, the caps on both frequencies, the doubled stiffness against what is fixed, and
 * contact softening follow Box2D (Erin Catto).
 */
public final class Tuning {
    /** The margin on the inertia that a body needs to stay stable under its joints' pull: it may be pulled from two sides. */
    public static final double INERTIA_INFLATION = 2;

    /** The stiffness and damping ratio with which a rigid joint corrects its error. */
    private static final double JOINT_HERTZ = 60;

    private static final double JOINT_DAMPING = 2;

    /** Cycles in a sub-step. A stiffer spring rings. */
    private static final double MOST_CONTACT_CYCLES = 0.125;

    private static final double MOST_JOINT_CYCLES = 0.25;

    /** The least share of its stiffness that contact softening leaves a pair of unequal masses. */
    private static final double LEAST_SOFTENING = 0.5;

    /** An island's greatest effort. */
    static final int MOST_EFFORT = 7;

    /** Seconds. */
    public final double timeStep;

    public final double subStep;
    final int subSteps;
    public final Vec3 gravity;
    public final float contactSpeed;
    public final float restitutionThreshold;
    public final double hitThreshold;
    public final double maxSpeed;
    final boolean sleep;
    public final Softness jointSoftness;

    private final double contactHertz;
    private final double contactDamping;
    private final boolean softening;
    private final Softness betweenDynamic;
    private final Softness againstFixed;

    /** By effort; only the world's own has them. */
    private final Tuning[] efforts;

    public Tuning(Component settings, double timeStep) {
        this(settings, timeStep, 0);
    }

    private Tuning(Component settings, double timeStep, int effort) {
        this.timeStep = timeStep;
        subSteps = settings.get(Settings.SUB_STEPS) << effort;
        subStep = timeStep / subSteps;
        gravity = settings.get(Settings.GRAVITY);
        contactSpeed = settings.get(Settings.CONTACT_SPEED).floatValue();
        restitutionThreshold = settings.get(Settings.RESTITUTION_THRESHOLD).floatValue();
        hitThreshold = settings.get(Settings.HIT_EVENT_THRESHOLD);
        maxSpeed = settings.get(Settings.MAX_LINEAR_SPEED);
        sleep = settings.get(Settings.ENABLE_SLEEP);
        softening = settings.get(Settings.CONTACT_SOFTENING);
        contactHertz = Math.min(settings.get(Settings.CONTACT_HERTZ) * (1 << effort), MOST_CONTACT_CYCLES / subStep);
        contactDamping = settings.get(Settings.CONTACT_DAMPING);
        betweenDynamic = new Softness().set(contactHertz, contactDamping, subStep);
        againstFixed = new Softness().set(2 * contactHertz, contactDamping, subStep);
        jointSoftness = new Softness().set(Math.min(JOINT_HERTZ, MOST_JOINT_CYCLES / subStep), JOINT_DAMPING, subStep);
        efforts = new Tuning[effort == 0 ? MOST_EFFORT + 1 : 0];
        Arrays.setAll(efforts, each -> each == 0 ? this : new Tuning(settings, timeStep, each));
    }

    /** The world's tuning for an island that needs more: each degree of effort halves the sub-step and doubles the contacts' hertz. */
    Tuning at(int effort) {
        return efforts[effort];
    }

    /** Stiffer against what cannot give way, so that nothing is pressed through a floor. May return {@code spare}, filled in. */
    public Softness contactSoftness(double inverseMassA, double inverseMassB, Softness spare) {
        if (inverseMassA == 0 || inverseMassB == 0) {
            return againstFixed;
        }
        if (!softening) {
            return betweenDynamic;
        }
        double share =
                Math.max(LEAST_SOFTENING, Math.min(inverseMassA, inverseMassB) / Math.max(inverseMassA, inverseMassB));
        return spare.set(share * contactHertz, share * contactDamping, subStep);
    }
}
