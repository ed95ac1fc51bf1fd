package dev.fulcrum.simulation.core;

import java.util.Arrays;

/**
 * Keeps taut, light chains steady. A pull on a lever turns a body back as a spring would, and one too stiff for the sub-step
 * blows up (Tournier and others, "Stable constrained dynamics", 2015). So a body is lent just the inertia that it needs
 * (Andrews, Teichmann and Kry, 2017), and likewise the swing of a rod. Unlike damping, that takes no energy from a slow swing.
 */
final class Bracing {
    /** The inertia wanted, over the stiffness times the square of the sub-step. At a quarter it is only just stable. */
    private static final double MARGIN = 0.5;

    /** A solve that finds the need greater by this factor has met a jerk, and is done again with {@link #AFTER_JERK} times the need. */
    private static final double JERK = 1.5;

    private static final double AFTER_JERK = 2;

    /** The share by which inertia may grow in a sub-step and keep its speed, as it must in a smooth swing. */
    private static final double GENTLE_RISE = 0.05;

    /** The share of its ends' own mass that a rod counts on, since they may have other rods too. */
    private static final double ROD_SHARE = 0.25;

    private final Limb[] limbs;
    private final RowSystem system;

    Bracing(Limb[] limbs, RowSystem system) {
        this.limbs = limbs;
        this.system = system;
    }

    /** Works out each joint's pull and torque from its rows, which lie together. */
    void tally() {
        Bag<Row> rows = system.rows;
        double along = 0, linear = 0, angular = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            boolean isLast = i + 1 == rows.size();
            along += row.kind == Row.Kind.BRACE ? 0 : row.total();
            if (isLast || rows.get(i + 1).axis != row.axis) {
                linear += row.axis.slides ? along * along : 0;
                angular += row.axis.slides ? 0 : along * along;
                along = 0;
            }
            if (isLast || rows.get(i + 1).joint != row.joint) {
                row.joint.pull = Math.sqrt(linear);
                row.joint.torque = Math.sqrt(angular);
                linear = angular = 0;
            }
        }
    }

    /** Starts from just what the rows' impulses call for, with no record of what was lent before. */
    void begin(double subStep) {
        for (Limb limb : limbs) {
            Arrays.fill(limb.lent, 0);
        }
        lend(subStep, true);
    }

    /**
     * Lends what the rows' impulses call for.
     *
     * @param afresh whether a sub-step is starting; if not, it only answers a jerk
     * @return whether anything changed
     */
    boolean lend(double subStep, boolean afresh) {
        tally();
        for (Limb limb : limbs) {
            Arrays.fill(limb.strain, 0);
        }
        boolean changed = false;
        Bag<Row> rows = system.rows;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (i == 0 || rows.get(i - 1).joint != row.joint) {
                row.joint.strain(row.a, row.b, row.joint.pull, row.joint.torque);
            }
            if (row.kind == Row.Kind.BRACE) {
                double own = ROD_SHARE / row.axis.inverseMassWith(row.axis, row.a, row.b);
                double need = row.joint.pull > 0
                        ? Math.min(row.rigid, MARGIN * subStep * row.joint.pull / row.joint.length())
                        : 0;
                double lent = loan(need, own, row.stiffness, afresh);
                changed |= lent != row.stiffness;
                row.target *= kept(own, row.stiffness, lent);
                row.stiffness = lent;
            }
        }
        for (Limb limb : limbs) {
            for (int k = limb.dimensions; k < limb.lent.length; k++) {
                double lent = loan(MARGIN * subStep * limb.strain[k], limb.mass(k), limb.lent[k], afresh);
                if (lent != limb.lent[k]) {
                    limb.remembered[k] *= kept(limb.mass(k), limb.lent[k], lent);
                    limb.lent[k] = lent;
                    changed = true;
                    system.expire();
                }
            }
        }
        return changed;
    }

    /** The share of its speed that lent inertia keeps as it grows. A sudden rise brings no momentum, or it would bring energy. */
    private static double kept(double own, double before, double after) {
        return after > before ? Math.min(1, (before + GENTLE_RISE * (own + before)) / after) : 1;
    }

    private static double loan(double need, double own, double lent, boolean afresh) {
        return afresh ? Math.max(0, need - own) : need > JERK * (own + lent) ? AFTER_JERK * need - own : lent;
    }
}
