package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Dynamic bodies that joints tie together, with those joints. It chooses for each step how they are solved. */
final class Assembly {
    /** Up to this many bodies are solved as one however they are tied. */
    private static final int BODIES_ALWAYS_SOLVED = 200;

    /** More are if each costs no more products of blocks than this. A chain's cost 1, and a ladder's 3. */
    private static final int MOST_WORK_FOR_A_BODY = 16;

    // What counts as a ragdoll.
    private static final int MOST_LIMBS = 24;
    private static final double MOST_MASS_RATIO = 30;
    /** Radians a second. Soft joints take under 1% a second from a slower tumble. */
    private static final double SLOW_SPIN = 1;
    /** The share of its length by which soft joints may let it stretch. */
    private static final double MOST_STRETCH = 0.02;

    private static final int STEPS_AFTER_LOAD = 8;

    final JointConstraint[] joints;
    /** Null for a net too large to solve as one. */
    final @Nullable Linkage linkage;

    private final List<Body> bodies;
    private final Vector3 spin = new Vector3();
    private final Vector3 unused = new Vector3();
    private boolean ragdoll;
    private double span;

    /** The joints are in {@link JointConstraint#ORDER}. */
    Assembly(List<JointConstraint> ordered) {
        joints = ordered.toArray(JointConstraint[]::new);
        Map<Body, Integer> nodes = number(joints);
        bodies = List.copyOf(nodes.keySet());
        List<int[]> edges = new ArrayList<>();
        for (JointConstraint joint : joints) {
            Integer a = nodes.get(joint.bodyA);
            Integer b = nodes.get(joint.bodyB);
            if (a != null && b != null) {
                edges.add(new int[] {a, b});
            }
        }
        Elimination order = Elimination.of(
                bodies.size(),
                edges,
                bodies.size() <= BODIES_ALWAYS_SOLVED ? Long.MAX_VALUE : (long) MOST_WORK_FOR_A_BODY * bodies.size());
        linkage = order == null ? null : new Linkage(bodies, joints, order);
    }

    /** Whether an edit has left it with just these joints, in this order, and the same bodies. */
    boolean isStill(List<JointConstraint> ordered) {
        return Arrays.asList(joints).equals(ordered)
                && bodies.equals(List.copyOf(number(joints).keySet()));
    }

    /** Reads what an edit may have changed. */
    void survey() {
        DoubleSummaryStatistics masses = bodies.stream().mapToDouble(Body::mass).summaryStatistics();
        ragdoll = bodies.size() <= MOST_LIMBS
                && masses.getMax() <= MOST_MASS_RATIO * masses.getMin()
                && joints.length < bodies.size()
                && Arrays.stream(joints).allMatch(JointConstraint::isLimp);
        bodies.forEach(body -> body.assembly = this);
        span = 0;
        for (JointConstraint joint : joints) {
            span += joint.span();
        }
    }

    /**
     * Returns whether it is solved as one in this step. A loose ragdoll is not while it lies among other things or hardly
     * turns, and is under no load that would stretch it, nor in a pile too large for more effort; games have them by the hundred.
     */
    boolean choose(Tuning tuning) {
        boolean whole =
                linkage != null && (!ragdoll || (!bodies.get(0).bounded && (isUnderLoad(tuning) || tumblesFreely())));
        if (whole != joints[0].assembled) {
            mark(whole);
        }
        return whole;
    }

    boolean isFirm() {
        return linkage != null && !ragdoll;
    }

    /** Leaves its joints and bodies as if they were in no assembly. */
    void disband() {
        mark(false);
        bodies.forEach(body -> body.assembly = null);
    }

    private void mark(boolean whole) {
        for (JointConstraint joint : joints) {
            joint.assembled = whole;
        }
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).assembled = whole;
        }
    }

    private boolean isUnderLoad(Tuning tuning) {
        double acceleration = 0;
        for (JointConstraint joint : joints) {
            acceleration += joint.force() * (1 / joint.bodyA.mass() + 1 / joint.bodyB.mass());
        }
        double stretch =
                acceleration * tuning.subStep * tuning.jointSoftness.impulseScale / tuning.jointSoftness.biasRate;
        JointConstraint first = joints[0];
        first.stepsUnderLoad = stretch > MOST_STRETCH * span ? STEPS_AFTER_LOAD : Math.max(0, first.stepsUnderLoad - 1);
        return first.stepsUnderLoad > 0;
    }

    private boolean tumblesFreely() {
        boolean spins = false;
        for (int i = 0; i < bodies.size(); i++) {
            if (!bodies.get(i).contacts.isEmpty()) {
                return false;
            }
            bodies.get(i).readMotion(unused, unused, spin);
            spins |= spin.length() > SLOW_SPIN;
        }
        return spins;
    }

    /** The dynamic bodies, in the order in which the joints name them. */
    private static Map<Body, Integer> number(JointConstraint[] joints) {
        Map<Body, Integer> nodes = new LinkedHashMap<>();
        for (JointConstraint joint : joints) {
            for (Body body : List.of(joint.bodyA, joint.bodyB)) {
                if (body.isDynamic()) {
                    nodes.putIfAbsent(body, nodes.size());
                }
            }
        }
        return nodes;
    }
}
