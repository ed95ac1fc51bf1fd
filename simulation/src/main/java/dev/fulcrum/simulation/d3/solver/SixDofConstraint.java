package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Axis;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A joint whose six axes are each given. Each angle is the twist about its axis. With a turning axis locked they are those
 * of a universal joint instead, which can go right round: one about an axis of A, then the locked one, then one about an axis of B.
 */
final class SixDofConstraint extends Joint3DConstraint {
    private static final int NONE = -1;
    /** Keeps the gain finite should a universal joint be forced to a right angle about its locked axis. */
    private static final double LEAST_SQUARE = 1e-3;

    private final Axis radius = axes[6];
    private final Axis cone = axes[7];
    private final Twist[] twists = {new Twist(), new Twist(), new Twist()};
    private final Vector3 onB = new Vector3();
    private final Vector3 about = new Vector3();

    private int radiusOmits, coneOmits;
    /** A universal joint's axes in order; the middle one is {@link #NONE} for any other. */
    private int first, middle, last;

    private boolean rigid;

    SixDofConstraint() {
        super(true, false);
    }

    @Override
    protected void describe(JointFrame frame, Placement placement) {
        super.describe(frame, placement);
        radiusOmits = round(radius, frame.joint().find(Joint3D.DISTANCE_LIMIT));
        coneOmits = round(cone, frame.joint().find(Joint3D.CONE_LIMIT));
        int[] locked = IntStream.range(0, 3).filter(i -> turn[i].isLocked()).toArray();
        rigid = locked.length == 3;
        middle = locked.length > (cone.acts() ? 1 : 0) ? locked[0] : NONE;
        first = middle == 0 ? 1 : 0;
        last = middle == 2 ? 1 : 2;
        if (middle != NONE
                && !turn[first].isLocked()
                && !turn[first].isLimited()
                && turn[last].isLimited()) { // the freer one spins with B, as a steered wheel does
            last = first;
            first = 3 - middle - last;
        }
        for (int i = 0; i < 3; i++) {
            twists[i].watch(
                    turn[i], !turn[i].isLocked() && (turn[i].isLimited() || (middle != NONE && turn[i].isSprung())));
        }
    }

    /** A distance or a cone is never below 0, so a low limit there is none. */
    private static int round(Axis axis, @Nullable Component limit) {
        if (limit == null) {
            return 0;
        }
        axis.bound(limit);
        axis.limit(axis.low() > 0 ? axis.low() : Double.NEGATIVE_INFINITY, axis.high());
        return limit.get(JointAxis.SPAN).omitted();
    }

    @Override
    void aimTurns(boolean later) {
        if (rigid) {
            super.aimTurns(later);
        } else if (middle != NONE) {
            aimUniversal(later);
        } else {
            for (int i = 0; i < 3; i++) {
                if (turn[i].acts()) {
                    aimTurn(turn[i], twists[i].gradient, twists[i].about(i, between, later), later);
                }
            }
        }
        if (radius.acts()) {
            aimRadius(radius, radiusOmits, later);
        }
        if (cone.acts()) {
            aimCone(cone, coneOmits, later);
        }
    }

    private void aimUniversal(boolean later) {
        double hand = (first + 1) % 3 == middle ? 1 : -1;
        Vector3 onA = UNITS[first];
        double lean = between.rotate(UNITS[last], onB).get(first);
        double gain = 1 / Math.max(LEAST_SQUARE, 1 - lean * lean);
        double outer = PortableMath.atan2(-hand * onB.get(middle), onB.get(last));
        double across = between.rotate(UNITS[middle], about).get(first);
        double inner =
                PortableMath.atan2(-hand * across, between.rotate(onA, about).get(first));
        aimTurn(
                turn[first],
                about.set(onA).addScaled(onB, -lean).scale(gain),
                twists[first].nearest(outer, later),
                later);
        aimTurn(
                turn[middle],
                about.cross(onB, onA).scale(hand * Math.sqrt(gain)),
                PortableMath.asin(Math.max(-1, Math.min(1, hand * lean))),
                later);
        aimTurn(
                turn[last],
                about.set(onB).addScaled(onA, -lean).scale(gain),
                twists[last].nearest(inner, later),
                later);
    }

    @Override
    protected void transfer(Archive archive) {
        super.transfer(archive);
        for (Twist twist : twists) {
            twist.transfer(archive);
        }
    }
}
