package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sorts a space's joints into assemblies. They follow from the joints alone, so a snapshot holds none. */
final class Assemblies {
    private final Space space;
    private final Bag<Assembly> all = new Bag<>();
    private boolean stale;
    private boolean hasLinkage;

    /** Counts the steps that it has seen, through any rewinding. */
    long epoch;

    /** Those whose limbs turned too fast in this step to be kept within their limits. */
    final PerWorker<Bag<Linkage>> overstepped = new PerWorker<>(Bag::new);

    Assemblies(Space space) {
        this.space = space;
    }

    /** An edit or a break may have changed which bodies are tied. */
    void expire() {
        stale = true;
    }

    /** Called before each step. An assembly that is as it was is kept, since ordering its bodies is dear. */
    void update() {
        epoch++;
        if (!stale) {
            return;
        }
        stale = hasLinkage = false;
        while (!all.isEmpty()) {
            all.pop().disband();
        }
        Set<JointConstraint> found = new HashSet<>();
        List<Node> nodes = space.simulation.nodes();
        for (Node node : nodes) {
            for (Link link : node.links) {
                JointConstraint joint = link.constraint;
                if (joint != null
                        && joint.bodyB.space == space
                        && (joint.bodyA.isDynamic() || joint.bodyB.isDynamic())
                        && found.add(joint)) {
                    adopt(tiedTo(joint, found));
                }
            }
        }
    }

    /** Lists the linkages of the assemblies in a region that are solved as one in this step. */
    void gather(Region region, Tuning tuning, Bag<Linkage> into) {
        into.clear();
        for (int colour = 0; colour <= Colouring.OVERFLOW && hasLinkage; colour++) {
            Bag<JointConstraint> joints = region.joints(colour);
            for (int i = 0; i < joints.size(); i++) {
                Assembly assembly = joints.get(i).leads;
                if (assembly != null && assembly.choose(tuning)) {
                    into.add(requireNonNull(assembly.linkage));
                }
            }
        }
    }

    private void adopt(List<JointConstraint> joints) {
        joints.sort(JointConstraint.ORDER);
        Assembly old = joints.get(0).leads;
        Assembly assembly = old != null && old.isStill(joints) ? old : new Assembly(joints);
        joints.forEach(joint -> joint.leads = null);
        joints.get(0).leads = assembly;
        assembly.survey();
        all.add(assembly);
        hasLinkage |= assembly.linkage != null;
    }

    private static List<JointConstraint> tiedTo(JointConstraint first, Set<JointConstraint> found) {
        List<JointConstraint> joints = new ArrayList<>(List.of(first));
        Set<Body> seen = new HashSet<>();
        for (int next = 0; next < joints.size(); next++) {
            for (Body body : List.of(joints.get(next).bodyA, joints.get(next).bodyB)) {
                if (body.isDynamic() && seen.add(body)) {
                    body.joints.stream().filter(found::add).forEach(joints::add);
                }
            }
        }
        return joints;
    }
}
