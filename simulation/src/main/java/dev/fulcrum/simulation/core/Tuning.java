package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

    /** An island's greatest effort, which 40 cubes of 1 cm need to stand on each other. */
    static final int MOST_EFFORT = 7;

    private static final int MOST_SUB_STEPS = 1024;

    /** Keeps rounding from doubling an effort's sub-steps. */
    private static final double SUB_STEP_SLACK = 1.01;

    private static final double USUAL_HERTZ = Settings.TYPE.create().get(Settings.CONTACT_HERTZ);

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

    /** How many of its sub-steps make one of the world's; a power of two. */
    public final int division;

    /** Whether effort makes contacts stiffer. It does not where the scene asks for soft ones. */
    final boolean stiffens;

    final double contactHertz;
    private final double contactDamping;
    private final boolean softening;
    private final Softness betweenDynamic;
    private final Softness againstFixed;

    /** By effort; only the world's own has them. */
    private final Tuning[] efforts;

    public Tuning(Component settings, double timeStep) {
        this(settings, timeStep, 0, null);
    }

    private Tuning(Component settings, double timeStep, int effort, @Nullable Tuning world) {

        this.timeStep = timeStep;
        int asked = settings.get(Settings.SUB_STEPS);
        int parts = 1;
        while (effort > 0
                && timeStep / (asked * parts) > SUB_STEP_SLACK * MOST_CONTACT_CYCLES / (USUAL_HERTZ * (1 << effort))
                && asked * parts < MOST_SUB_STEPS) {
            parts *= 2;
        }
        division = parts;
        subSteps = asked * parts;
        double hertz = settings.get(Settings.CONTACT_HERTZ);
        stiffens = hertz >= USUAL_HERTZ;
        subStep = timeStep / subSteps;
        gravity = settings.get(Settings.GRAVITY);
        contactSpeed = settings.get(Settings.CONTACT_SPEED).floatValue();
        restitutionThreshold = settings.get(Settings.RESTITUTION_THRESHOLD).floatValue();
        hitThreshold = settings.get(Settings.HIT_EVENT_THRESHOLD);
        maxSpeed = settings.get(Settings.MAX_LINEAR_SPEED);
        sleep = settings.get(Settings.ENABLE_SLEEP);
        softening = settings.get(Settings.CONTACT_SOFTENING);
        contactHertz = Math.min(
                stiffens ? Math.max(hertz, USUAL_HERTZ * (1 << effort)) : hertz, MOST_CONTACT_CYCLES / subStep);
        // Damping keeps pace with the hertz, so that overlap is undone no faster and a stack's slow sway dies away.
        contactDamping = settings.get(Settings.CONTACT_DAMPING)
                * (world != null && stiffens ? contactHertz / world.contactHertz : 1);
        betweenDynamic = new Softness().set(contactHertz, contactDamping, subStep);
        againstFixed = new Softness().set(2 * contactHertz, contactDamping, subStep);
        jointSoftness = new Softness().set(Math.min(JOINT_HERTZ, MOST_JOINT_CYCLES / subStep), JOINT_DAMPING, subStep);
        efforts = new Tuning[effort == 0 ? MOST_EFFORT + 1 : 0];
        Arrays.setAll(efforts, each -> each == 0 ? this : new Tuning(settings, timeStep, each, this));
    }

    /** The world's tuning for an island that needs more: each degree of effort halves the sub-step and doubles the contacts' hertz. */
    Tuning at(int effort) {
        return efforts[effort];
    }

    /** The least effort whose contacts have some hertz, or the greatest that there is. */
    int effortFor(double hertz) {
        int effort = 0;
        while (stiffens && effort < MOST_EFFORT && efforts[effort].contactHertz < hertz) {
            effort++;
        }
        return effort;
    }

    /** What is left after one of its sub-steps of a speed that keeps some share in one of the world's. */
    public double decay(double worldsShare) {
        double share = worldsShare;
        for (int parts = 1; parts < division; parts *= 2) {
            share = Math.sqrt(share);
        }
        return share;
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
