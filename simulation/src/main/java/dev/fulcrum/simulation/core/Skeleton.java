package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.simulation.core.Row.Kind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The limbs of a {@link Linkage}, and which of them each joint ties. */
final class Skeleton {
    /** A rigid row's stiffness over the mass of all the bodies. Their weight stretches it by 0.02 µm. */
    private static final double RIGID = 1e4;

    /** The most that a row's stiffness may be over the mass that it meets. Doubles would lose that mass beside more. */
    private static final double MOST_CONTRAST = 1e11;

    /** By {@link Limb#index}; after those that yield come those that do not. */
    final Limb[] limbs;

    final Limb[] yielding;

    /** Whether a joint ties it to something that does not yield. */
    final boolean anchored;

    /** Whether the joints form a loop, if only through the ground. */
    final boolean looped;

    private final JointConstraint[] joints;
    /** For each joint, its limb A and then its limb B. */
    private final Limb[] ends;

    /** By limb. */
    private final Body[] bodies;

    private final Bag<Row> spare = new Bag<>();

    Skeleton(List<Body> members, JointConstraint[] joints, Elimination order) {
        this.joints = joints;
        Map<Body, Integer> places = new LinkedHashMap<>();
        for (int i = 0; i < members.size(); i++) {
            places.put(members.get(i), order.places[i]);
        }
        for (JointConstraint joint : joints) {
            places.putIfAbsent(joint.bodyA, places.size());
            places.putIfAbsent(joint.bodyB, places.size());
        }
        bodies = new Body[places.size()];
        limbs = new Limb[places.size()];
        places.forEach((body, place) -> {
            bodies[place] = body;
            limbs[place] = body.space.newLimb();
            limbs[place].index = place < members.size() ? place : Limb.FIXED;
        });
        ends = Arrays.stream(joints)
                .flatMap(joint -> Stream.of(joint.bodyA, joint.bodyB))
                .map(body -> limbs[requireNonNull(places.get(body))])
                .toArray(Limb[]::new);
        yielding = Arrays.copyOf(limbs, members.size());
        anchored = limbs.length > yielding.length;
        looped = joints.length >= members.size() + (anchored ? 1 : 0);
    }

    /** Starts a step: reads the bodies, aims the joints, and lists their rows, joint by joint and axis by axis. */
    void prepare(Tuning tuning, Bag<Row> rows) {
        for (int i = 0; i < limbs.length; i++) {
            limbs[i].attach(bodies[i]);
        }
        double mass = 0, inertia = 0, span = 0;
        for (Limb limb : yielding) {
            limb.begin();
            mass += limb.mass(0);
            inertia += limb.inertia();
        }
        read();
        for (JointConstraint joint : joints) {
            joint.prepare(tuning);
            span += joint.span();
        }
        aim(0);
        rows.drainTo(spare);
        for (int i = 0; i < joints.length; i++) {
            if (joints[i].retunes(ends[2 * i], ends[2 * i + 1])) {
                Coupling.tuneSprings(joints[i], ends[2 * i], ends[2 * i + 1]);
            }
            for (Axis axis : joints[i].axes) {
                addRows(i, axis, RIGID * (axis.slides ? mass : inertia + mass * span * span), rows);
            }
        }
    }

    private void addRows(int joint, Axis axis, double rigid, Bag<Row> rows) {
        if (!axis.acts() && !axis.crosses) {
            return;
        }
        Limb a = ends[2 * joint];
        Limb b = ends[2 * joint + 1];
        double inverseMass = axis.inverseMassWith(axis, a, b);
        for (Kind kind : Kind.ALL) {
            if (kind.actsOn(axis)) {
                Row row = spare.isEmpty() ? new Row() : spare.pop();
                row.bind(kind, joints[joint], axis, a, b);
                row.rigid = inverseMass > 0 ? Math.min(rigid, MOST_CONTRAST / inverseMass) : 0;
                rows.add(row);
            }
        }
    }

    /** With 0, aims the axes for where the limbs are; or else notes where their velocities will take them in so many seconds. */
    void aim(double seconds) {
        for (Limb limb : limbs) {
            limb.look(seconds);
        }
        for (int i = 0; i < joints.length; i++) {
            joints[i].aim(ends[2 * i], ends[2 * i + 1], seconds > 0);
        }
    }

    boolean touchesAnything() {
        for (int i = 0; i < yielding.length; i++) {
            for (int j = 0; j < bodies[i].contacts.size(); j++) {
                if (bodies[i].contacts.get(j).colourSlot != Constraint.NONE) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean hasMovingAnchor() {
        for (int i = yielding.length; i < limbs.length; i++) {
            if (bodies[i].awake) {
                return true;
            }
        }
        return false;
    }

    Body bodyOf(Limb limb) {
        return bodies[limb.index];
    }

    void read() {
        for (Limb limb : limbs) {
            limb.read();
            System.arraycopy(limb.velocity, 0, limb.given, 0, limb.given.length);
        }
    }

    void write() {
        for (Limb limb : yielding) {
            limb.write();
        }
    }

    void remember() {
        for (Limb limb : limbs) {
            System.arraycopy(limb.velocity, 0, limb.remembered, 0, limb.given.length);
        }
    }

    void pause() {
        for (Limb limb : limbs) {
            limb.pause();
        }
    }

    void resume() {
        for (Limb limb : limbs) {
            limb.resume();
        }
    }
}
