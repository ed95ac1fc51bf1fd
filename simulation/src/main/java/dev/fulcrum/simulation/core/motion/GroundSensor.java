package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Bounds;
import dev.fulcrum.simulation.core.Fixture;
import org.jspecify.annotations.Nullable;

/** Looks for ground under a character's body. Up is +Y. */
final class GroundSensor {
    /** Metres past an edge at which its top is looked for. */
    private static final double PAST_THE_EDGE = 2 * Tolerances.SLOP;

    /** The cosine between a top's normal and a contact's, below which the contact is with its edge. */
    private static final double EDGE_COSINE = 0.99;

    /** The same once it is on an edge, which it then follows to the top. */
    private static final double FLAT_COSINE = 0.99999;

    /** How many rays are spread over a step's height, to get past a riser that leans. */
    private static final int PROBES = 3;

    final Feet feet;
    final Meetings meetings;
    final double stepHeight;

    /** Whether it feels for what is ahead of it. A 2D character that takes no steps goes by its contacts alone. */
    final boolean looksAhead;

    /** The level that steps are measured from. */
    final Ground base = new Ground();

    /** The gap to the nearest thing that the last sweep met, ground or not; infinite for none. */
    double clearance;

    private final Body body;
    private final double leastUp;
    private final double skin;
    private final Ground candidate = new Ground();
    private final Ground top = new Ground();
    private final Vector3 still = new Vector3();
    private final Vector3 inwards = new Vector3();

    private final Vector3 brink = new Vector3();
    private final Vector3 centre = new Vector3();
    private final Vector3 linear = new Vector3();
    private final Vector3 spin = new Vector3();
    private final Vector3 arm = new Vector3();

    GroundSensor(Body body, Component controller) {
        this.body = body;
        feet = new Feet(body, controller.find(CharacterController.GROUND_LAYERS));
        meetings = new Meetings(body);
        stepHeight = controller.get(CharacterController.stepHeight(controller));
        looksAhead = stepHeight > 0 || body.space.dimension() == Dimension.THREE_D;
        skin = controller.get(CharacterController.SKIN_WIDTH) + 2 * Tolerances.SLOP;
        leastUp = Math.max(
                Tolerances.SLOPE_SLACK,
                PortableMath.cos(PortableMath.toRadians(controller.get(CharacterController.MAX_SLOPE_ANGLE))
                        + Tolerances.SLOPE_SLACK));
    }

    /** For a normal with this Y. */
    boolean isWalkable(double up) {
        return up >= leastUp;
    }

    /** How far walkable ground can fall away over a distance. */
    double dropOver(double distance) {
        return distance * Math.min(3, Math.sqrt(1 - leastUp * leastUp) / leastUp);
    }

    /** Takes in where the body is now, and what it stood on, if anything. */
    void start(@Nullable Ground footing) {
        feet.measure();
        if (footing != null) {
            base.set(footing);
        } else {
            base.point.set(0, feet.bounds.minY, 0);
            base.normal.set(0, 1, 0);
            base.edge = false;
        }
    }

    /**
     * Sweeps the colliders down, from a skin's width higher. If that meets something too steep, or starts too deep,
     * the contacts and then rays at the middle and the sides decide.
     */
    boolean find(double reach, Ground out) {
        boolean swept = sweep(still, 0, reach, out)
                && (!out.edge || continuesBelow(reach) || sweep(still, 0, reach, false, out));
        if (swept && out.gap < 2 * Tolerances.SLOP) {
            return true;
        }
        for (meetings.held(); meetings.next(); ) {
            boolean sunk = meetings.firstGap < -Tolerances.SLOP; // a sweep passes what it starts inside
            if (meetings.presses
                    && isWalkable(meetings.normal.y)
                    && feet.isGroundLayer(meetings.theirs)
                    && (!swept || sunk)) {
                describe(meetings.theirs, 0, meetings.point, meetings.normal, out);
                return true;
            }
        }
        return swept || (looksAhead && isWedged(out)) || rays(reach, out);
    }

    /** Two faces that are each too steep are ground together, where they hold it up in a level enough crease. */
    private boolean isWedged(Ground out) {
        brink.zero();
        for (meetings.held(); meetings.next(); ) {
            if (meetings.gap < Tolerances.SLOP
                    && meetings.normal.y > -Tolerances.WALL_SINE
                    && feet.isGroundLayer(meetings.theirs)) {
                Vector3 crease = inwards.cross(brink, meetings.normal).normalize();
                Vector3 up = arm.set(0, 1, 0).addScaled(crease, -crease.y).normalize();
                boolean opposed = brink.dot(meetings.normal) < brink.dot(up) * meetings.normal.dot(up);
                if (opposed && isWalkable(up.y) && brink.y + meetings.normal.y > Tolerances.WALL_SINE) {
                    describe(meetings.theirs, 0, meetings.point, inwards.set(up), out);
                    return true;
                }
                brink.set(meetings.normal);
            }
        }
        return false;
    }

    /** What the colliders would stand on if they were shifted, from some way above that place to some way below. */
    boolean sweep(Vector3 shift, double above, double below, Ground out) {
        return sweep(shift, above, below, stepHeight > 0, out);
    }

    /** Whether ground goes on under the middle of the body, as over a crest or down stairs and not off a ledge. */
    boolean continuesBelow(double reach) {
        Bounds box = feet.bounds;
        double depth = reach + dropOver(Math.max(middleX() - box.minX, middleZ() - box.minZ));
        if (ray(middleX(), middleZ(), depth)) {
            return true;
        }
        // Over a riser that leans, the tread below it counts.
        Plane.unit(feet.feeler.normal, inwards).scale(stepHeight / PROBES);
        int probes = stepHeight > 0 && feet.hasMet() ? PROBES : 0;
        for (int probe = 1; probe <= probes; probe++) {
            if (ray(middleX() + probe * inwards.x, middleZ() + probe * inwards.z, depth)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the present meeting is with a step that can be climbed. */
    boolean isAtStep() {
        return isStep(meetings.theirs, meetings.nearest, meetings.normal);
    }

    /** The same for a point on a fixture. */
    boolean isStep(Fixture fixture, Vector3 point, Vector3 normal) {
        return stepHeight > 0 && findTop(fixture, point, normal);
    }

    boolean isWithinAStep(Vector3 point) {
        return base.heightOf(point) <= stepHeight + Tolerances.SLOP;
    }

    /** Writes how fast a body moves at a world point. */
    Vector3 velocityAt(Body other, Vector3 point, Vector3 out) {
        other.readMotion(centre, linear, spin);
        return out.set(linear).add(arm.cross(spin, arm.difference(point, centre)));
    }

    private boolean sweep(Vector3 shift, double above, double below, boolean edges, Ground out) {
        double raised = skin + above;
        double edgeCosine = base.edge ? FLAT_COSINE : EDGE_COSINE;
        boolean found = false;
        clearance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < feet.fixtures.size(); i++) {
            Fixture met = feet.sweep(feet.fixtures.get(i), shift, raised, raised + below);
            if (met == null) {
                continue;
            }
            describe(met, feet.feeler.distance - raised, feet.feeler.point, feet.feeler.normal, candidate);
            clearance = Math.min(clearance, candidate.gap);
            boolean walkable = isWalkable(candidate.normal.y);

            if (edges
                    && candidate.normal.y < edgeCosine
                    && findTop(met, candidate.point, candidate.normal)
                    && top.normal.y > candidate.normal.y
                    && top.normal.dot(candidate.normal) < edgeCosine) {
                top.gap = candidate.gap;
                top.edge = true;
                candidate.set(top);
            }
            found = (walkable || candidate.edge) ? keepNearer(found, out) : found;
        }
        return found;
    }

    /** Looks just past a point of contact for ground within a step's height; and farther in, where the riser leans back. */
    private boolean findTop(Fixture fixture, Vector3 point, Vector3 normal) {
        if (!isWithinAStep(point)) {
            return false;
        }
        Plane.unit(normal, inwards).negate();
        for (int probe = 0; probe <= (isWalkable(normal.y) ? 0 : PROBES); probe++) {
            double distance = PAST_THE_EDGE + probe * stepHeight / PROBES;
            brink.set(point).addScaled(inwards, distance);
            double above = stepHeight + 2 * Tolerances.SLOP - base.heightOf(brink);
            Fixture met = feet.ray(
                    brink.x, brink.y + above, brink.z, above + (probe == 0 ? dropOver(distance) + Tolerances.SLOP : 0));
            if (met != null && isWalkable(feet.feeler.normal.y)) {
                describe(met, 0, feet.feeler.point, feet.feeler.normal, top);
                boolean runsUnder = top.body != fixture.body
                        && !base.edge
                        && base.heightOf(top.point) <= Tolerances.SLOP; // a floor, under a wall
                return !runsUnder
                        && top.isFirmUnder(body)
                        && isWithinAStep(top.point)
                        && top.heightOf(point) <= (probe == 0 ? Tolerances.SLOP : -Tolerances.SLOP / 5);
            }
        }
        return false;
    }

    private boolean rays(double reach, Ground out) {
        Bounds box = feet.bounds;
        double x = middleX();
        double z = middleZ();
        boolean found = ray(x, z, reach) && keepNearer(false, out);
        found = ray(Math.min(x, box.minX + skin), z, reach) ? keepNearer(found, out) : found;
        found = ray(Math.max(x, box.maxX - skin), z, reach) ? keepNearer(found, out) : found;
        if (box.maxZ > box.minZ) {
            found = ray(x, Math.min(z, box.minZ + skin), reach) ? keepNearer(found, out) : found;
            found = ray(x, Math.max(z, box.maxZ - skin), reach) ? keepNearer(found, out) : found;
        }
        return found;
    }

    /** Whether there is ground under a place, which then is the candidate. */
    private boolean ray(double x, double z, double reach) {
        double inside = (feet.bounds.maxY - feet.bounds.minY) / 4.0;
        Fixture met = feet.ray(x, feet.bounds.minY + inside, z, inside + reach);
        if (met == null || !isWalkable(feet.feeler.normal.y)) {
            return false;
        }
        describe(met, feet.feeler.distance - inside, feet.feeler.point, feet.feeler.normal, candidate);
        return true;
    }

    /** Takes the candidate, unless what was found before is nearer. Either way there is now ground, so it returns true. */
    private boolean keepNearer(boolean found, Ground out) {
        if (!found || candidate.gap < out.gap) {
            out.set(candidate);
        }
        return true;
    }

    private void describe(Fixture fixture, double gap, Vector3 point, Vector3 normal, Ground out) {
        out.gap = gap;
        out.edge = false;
        out.body = fixture.body;
        out.point.set(point);
        out.normal.set(normal);
        velocityAt(fixture.body, point, out.velocity);
        if (spin.y != 0) {
            circle(point, out.velocity);
        }
        if (fixture.surfaceVelocity != null) {
            fixture.body.turn(fixture.surfaceVelocity, arm);
            out.velocity.add(arm.addScaled(normal, -arm.dot(normal)));
        }
    }

    /** On a turntable, the body's middle follows the chord of its circle: along the tangent it would spiral outwards. */
    private void circle(Vector3 point, Vector3 velocity) {
        double seconds = body.space.tuning().timeStep;
        double sine = PortableMath.sin(spin.y * seconds) / seconds;
        double sag = (PortableMath.cos(spin.y * seconds) - 1) / seconds;
        double x = middleX() - centre.x;
        double z = middleZ() - centre.z;
        velocity.x += sine * z + sag * x - spin.y * (point.z - centre.z);
        velocity.z += sag * z - sine * x + spin.y * (point.x - centre.x);
    }

    private double middleX() {
        return ((double) feet.bounds.minX + feet.bounds.maxX) / 2;
    }

    private double middleZ() {
        return ((double) feet.bounds.minZ + feet.bounds.maxZ) / 2;
    }
}
