package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Cues;
import java.util.ArrayList;
import java.util.List;

/** Bodies that a pointer is pulling. */
final class Grabs implements Stage {
    /** The share of the distance to the pointer that is closed in a second. */
    private static final double PULL_RATE = 15;
    /** Metres a second squared; it limits how hard a body is pressed against others. */
    private static final double MOST_ACCELERATION = 1000;
    /** Per second; it keeps a body held off-centre from swinging for ever. */
    private static final double SPIN_DAMPING = 4;

    private static final int ITERATIONS = 6;
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    private final Simulation simulation;
    private final List<Cue.Grab> grabs = new ArrayList<>();

    Grabs(Simulation simulation) {
        this.simulation = simulation;
    }

    @Override
    public void sceneChanged() {
        grabs.removeIf(grab -> simulation.find(grab.id()) == null);
    }

    @Override
    public void onCue(Cue cue) {
        if (cue instanceof Cue.Grab || cue instanceof Cue.Release) {
            grabs.removeIf(grab -> grab.id().equals(Cues.subject(cue)));
        }
        if (cue instanceof Cue.Grab grab && simulation.find(grab.id()) != null) {
            grabs.add(grab);
        }
    }

    @Override
    public void beforeStep() {
        for (int i = 0; i < grabs.size(); i++) {
            Node node = simulation.node(grabs.get(i).id());
            if (node.carrier != null && node.carrier.isDynamic()) {
                pull(
                        node.carrier,
                        node.pose().toWorld(grabs.get(i).anchor()),
                        grabs.get(i).target());
            }
        }
    }

    private void pull(Body body, Vec3 point, Vec3 target) {
        double timeStep = simulation.tuning().timeStep;
        body.space.islands.wake(body);
        body.setVelocity(body.velocity(), body.spin().times(1 / (1 + SPIN_DAMPING * timeStep)));
        Vec3 wanted = target.minus(point).times(PULL_RATE);
        Vec3 arm = point.minus(body.centerOfMass());
        double limit = MOST_ACCELERATION * body.mass() * timeStep;
        Vec3 total = Vec3.ZERO;
        int axes = body.space.dimension() == Dimension.TWO_D ? 2 : 3;
        for (int i = 0; i < ITERATIONS * axes; i++) {
            Vec3 axis = AXES.get(i % axes);
            Vec3 next = total.plus(
                    axis.times(wanted.minus(body.velocityAt(point)).dot(axis) / body.inverseMassAt(point, axis)));
            if (next.length() > limit) {
                next = next.normalized().times(limit);
            }
            body.applyImpulse(next.minus(total), arm.cross(next.minus(total)));
            total = next;
        }
    }

    @Override
    public void transfer(Archive archive) {
        archive.io(
                grabs,
                new Cue.Grab("", Vec3.ZERO, Vec3.ZERO),
                grab -> new Cue.Grab(archive.io(grab.id()), archive.io(grab.anchor()), archive.io(grab.target())));
    }
}
