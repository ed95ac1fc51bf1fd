package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.SplitMix;
import dev.fulcrum.simulation.core.Stage;
import java.util.List;
import java.util.function.Consumer;

/** Area, point and buoyancy effectors, and constant forces. */
final class Effectors implements Stage {
    private static final List<ComponentType> TYPES =
            List.of(AreaEffector2D.TYPE, PointEffector2D.TYPE, BuoyancyEffector2D.TYPE, ConstantForce2D.TYPE);
    /** A changed trigger finds its bodies a step late, so it wakes them for two. */
    private static final int STIRRING_STEPS = 2;

    private static final double GUST_SECONDS = 0.25;
    /** The most that a target velocity accelerates a body that is near it, in m/s², and the rate for one that is not, in 1/s. */
    private static final double TARGET_ACCELERATION = 25;

    private static final double TARGET_RATE = 8;

    private static final class Effector {
        final Node node;
        Entity entity;
        Pose pose;
        int stirring = STIRRING_STEPS;

        Effector(Node node) {
            this.node = node;
            entity = node.entity;
            pose = node.pose();
        }
    }

    private final Simulation simulation;

    private final Roster<Effector> effectors;
    private final Consumer<Effector> act = this::act;

    Effectors(Simulation simulation) {
        this.simulation = simulation;
        effectors = new Roster<>(Effectors::hasEffector, Effector::new, node -> {});
    }

    private static boolean hasEffector(Entity entity) {
        return entity.components().stream().anyMatch(each -> TYPES.contains(each.type()) && each.enabled());
    }

    @Override
    public void sceneChanged() {

        effectors.forEach(effector -> {
            if (!effector.entity.equals(effector.node.entity) || !effector.node.active) {
                if (reachesEverywhere(effector.entity)) {
                    dynamicBodies().forEach(body -> body.space.islands.wake(body));
                } // the core wakes only what is in a trigger
                effector.entity = effector.node.entity;
                effector.stirring = STIRRING_STEPS;
            }
        });
        effectors.update(simulation.nodes());
    }

    @Override
    public void beforeStep() {
        effectors.forEach(act);
    }

    @Override
    public void transfer(Archive archive) {
        effectors.forEach(effector -> {
            effector.pose = archive.share(effector.pose);
            effector.stirring = archive.io(effector.stirring);
        });
    }

    private static boolean reachesEverywhere(Entity entity) {
        return entity.findEnabled(PointEffector2D.TYPE) != null
                && entity.all(ComponentType.Role.COLLIDER).stream().noneMatch(each -> each.get(Collider.IS_TRIGGER));
    }

    private List<Body> dynamicBodies() {
        return simulation.nodes().stream()
                .map(node -> node.body)
                .filter(body -> body != null && body.isDynamic() && body.space.dimension() == Dimension.TWO_D)
                .toList();
    }

    private void act(Effector effector) {
        Node node = effector.node;
        Pose pose = node.pose();
        effector.stirring = pose.equals(effector.pose) ? effector.stirring : STIRRING_STEPS;
        effector.pose = pose;
        boolean stirs = effector.stirring > 0;
        effector.stirring = Math.max(0, effector.stirring - 1);
        for (Component component : node.entity.components()) {
            if (!component.enabled() || !TYPES.contains(component.type())) {
                continue;
            }
            if (component.is(ConstantForce2D.TYPE)) {
                thrust(node, component, pose);
                continue;
            }
            boolean everywhere = component.is(PointEffector2D.TYPE) && reachesEverywhere(node.entity);
            for (Body body : everywhere ? dynamicBodies() : Meeting.visitors(node)) {
                if (body == node.carrier) {
                    continue;
                }
                if (stirs) {
                    body.space.islands.wake(body);
                }
                if (component.is(AreaEffector2D.TYPE)) {
                    blow(node, component, body);
                } else if (component.is(PointEffector2D.TYPE)) {
                    pull(component, pose.position().xy(), body);
                } else if (body.awake) {
                    Buoyancy.apply(node, component, body, simulation.tuning());
                    Vec2 flow = component.get(BuoyancyEffector2D.FLOW_VELOCITY);
                    if (body.velocity().xy().dot(flow) > Tolerances.CREEP_SPEED * flow.length()) {
                        body.space.islands.wake(body); // it drifts, however slowly
                    }
                }
            }
        }
    }

    private static void thrust(Node node, Component constant, Pose pose) {
        if (node.carrier != null && node.carrier.isDynamic()) {
            push(
                    node.carrier,
                    constant.get(ConstantForce2D.FORCE)
                            .plus(pose.directionToWorld(constant.get(ConstantForce2D.RELATIVE_FORCE)
                                            .toVec3())
                                    .xy()),
                    constant.get(ConstantForce2D.TORQUE));
        }
    }

    private void blow(Node node, Component area, Body body) {
        double seconds = simulation.tuning().timeStep;
        if (body.awake) {
            body.setVelocity(
                    body.velocity().times(PortableMath.exp(-area.get(AreaEffector2D.DRAG) * seconds)),
                    body.spin().times(PortableMath.exp(-area.get(AreaEffector2D.ANGULAR_DRAG) * seconds)));
        }
        Vec2 direction = new Vec2(1, 0).rotated(area.get(AreaEffector2D.FORCE_ANGLE));
        double force = area.get(AreaEffector2D.FORCE_MAGNITUDE);
        if (area.get(AreaEffector2D.MODE) == AreaEffector2D.Mode.TARGET_VELOCITY) {
            double lack = force - body.velocity().xy().dot(direction);
            double most = Math.max(TARGET_ACCELERATION, TARGET_RATE * Math.abs(lack));
            force = body.mass()
                    * (Math.max(-most, Math.min(most, lack / seconds))
                            - Weight.gravityOn(body).dot(direction));
        }
        push(body, direction.times(force + area.get(AreaEffector2D.FORCE_VARIATION) * gust(node)), 0);
    }

    /** From -1 to 1, gliding between random values. It depends on the seed, the id and the time alone. */
    private double gust(Node node) {
        double time = simulation.steps() * simulation.tuning().timeStep / GUST_SECONDS;
        long seed = ((long) simulation.scene().settings().get(Settings.RANDOM_SEED) << 32)
                + node.id().hashCode() * 0x9E3779B97F4A7C15L
                + (long) time;
        double share = time % 1;
        return noise(seed) * (1 - share) + noise(seed + 1) * share;
    }

    private static double noise(long seed) {
        return (SplitMix.next(seed) >> 11) * 0x1p-52;
    }

    private void pull(Component point, Vec2 centre, Body body) {
        Vec2 toCentre = centre.minus(
                body.centerOfMass().xy().plus(body.velocity().xy().times(Weight.lead(simulation.tuning()))));
        double distance = Math.max(Tolerances.EFFECTOR_CORE, toCentre.length());
        double divisor = switch (point.get(PointEffector2D.FALLOFF)) {
            case CONSTANT -> 1;
            case LINEAR -> distance;
            case INVERSE_SQUARE -> distance * distance;
        };
        push(body, toCentre.times(point.get(PointEffector2D.FORCE_MAGNITUDE) / divisor / distance), 0);
    }

    /** A body must not doze off under a gentle force, unless something holds it against that force. */
    private static void push(Body body, Vec2 force, double torque) {
        double size = force.length() + Math.abs(torque);
        boolean yields = body.velocity().xy().dot(force) + body.spin().z() * torque > Tolerances.CREEP_SPEED * size;
        if (size > Tolerances.LEAST_ACCELERATION * body.mass()
                && (yields
                        || (body.joints.isEmpty()
                                && body.contacts.toList().stream()
                                        .noneMatch(contact -> contact.phase == Contact.Phase.HOLDING)))) {
            body.space.islands.wake(body);
        }
        if (body.awake) {
            body.applyForce(force.toVec3(), new Vec3(0, 0, torque));
        }
    }
}
