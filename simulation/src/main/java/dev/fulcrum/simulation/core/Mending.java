package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;

/**
 * Closes the joints that {@link Arrest arrests} have opened, as when a ragdoll's hand is stopped and its arm is not. The
 * rest of the assembly is brought to the bodies that were struck, and is swept again. A limb that has overstepped its limits is put back too.
 */
final class Mending {
    private static final int MOST_PASSES = 3;

    /** The half-widths by which the last pass may swing a body's end. */
    private static final double MOST_SWING = 4;

    private final Space space;
    private final Arrest arrest;
    private final Bag<Linkage> opened = new Bag<>();
    private final Vector3 place = new Vector3();
    private final Vector3 start = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Rotation rotation = new Rotation();
    private final Rotation startRotation = new Rotation();

    private final Rotation between = new Rotation();

    private int passes;

    Mending(Space space, Arrest arrest) {
        this.space = space;
        this.arrest = arrest;
    }

    /** Returns whether it has moved any body, which must then be swept. */
    boolean again() {
        return ++passes <= MOST_PASSES && mend(false);
    }

    /** Nothing sweeps this last pass, so it shifts no centre by more than its body's half-width, which leaves it on its own side of any wall. */
    void finish() {
        mend(true);
        passes = 0;
    }

    private boolean mend(boolean last) {
        PerWorker.gather(space.assemblies.overstepped, opened);
        for (int i = 0; i < opened.size(); i++) {
            opened.get(i).awaitsMending = true;
        }
        for (int i = 0; i < arrest.arrested.size(); i++) {
            Body body = arrest.arrested.get(i);
            Linkage linkage = body.assembly == null ? null : body.assembly.linkage;
            if (linkage != null && !linkage.awaitsMending) {
                linkage.awaitsMending = true;
                opened.add(linkage);
            }
        }
        boolean moved = false;
        while (!opened.isEmpty()) {
            Linkage linkage = opened.pop();
            linkage.awaitsMending = false;
            if (linkage.findClosedPoses()) {
                move(linkage.skeleton, last);
                moved = true;
            }
        }
        return moved;
    }

    private void move(Skeleton skeleton, boolean last) {
        double shifted = 1, turned = 1;
        for (int i = 0; i < skeleton.yielding.length && last; i++) {
            Body body = skeleton.bodyOf(skeleton.yielding[i]);
            measure(skeleton.yielding[i], body);
            shifted = Math.min(shifted, body.thinnest / place.length());
            turned = Math.min(turned, MOST_SWING * body.thinnest / (turn.length() * body.coreReach()));
        }
        for (Limb limb : skeleton.yielding) {
            Body body = skeleton.bodyOf(limb);
            measure(limb, body);
            arrest.bring(body, start.addScaled(place, shifted), startRotation.integrate(turn, turned));
        }
    }

    /** Leaves in {@link #place} and {@link #turn} the way from a body's pose to its limb's, in world axes. */
    private void measure(Limb limb, Body body) {
        body.readPose(start, startRotation, turn);
        limb.readLifted(place, rotation);
        place.subtract(start);
        startRotation.rotate(between.relative(startRotation, rotation).toTurn(turn), turn);
    }
}
