package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes entities whose poses were mirrored run as their mirror image. A negative scale mirrors what is in an entity's
 * own frame; this mirrors the rest: values in world axes, senses of turning, and the cues that give them.
 */
public final class Mirror {
    private static final List<Field<Vec2>> FLAT_DIRECTIONS =
            List.of(Rigidbody2D.VELOCITY, Mover2D.VELOCITY, ConstantForce2D.FORCE, BuoyancyEffector2D.FLOW_VELOCITY);
    private static final List<Field<Double>> FLAT_TURNS = List.of(Rigidbody2D.ANGULAR_VELOCITY, ConstantForce2D.TORQUE);

    private final Scene before;
    private final Scene after;
    private final Set<String> family;
    /** One of the mirrored entities, before and after. */
    private final Pose from;

    private final Pose to;
    /** Where the world's axes go. Rounding them keeps a flip along one of them exact. */
    private final List<Vec3> axes;
    /** -1, or 1 where two mirrors make a half turn. */
    private final double hand;

    private Mirror(Scene before, Scene after, List<String> roots) {
        this.before = before;
        this.after = after;
        family = Structure.subtrees(before, roots).stream().map(Entity::id).collect(Collectors.toSet());
        from = before.worldPose(roots.get(0));
        to = after.worldPose(roots.get(0));
        axes = Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))
                .map(axis -> Tidy.round(to.directionToWorld(JointFrames.directionToLocal(from, axis))))
                .toList();
        hand = Math.signum(axes.get(0).cross(axes.get(1)).dot(axes.get(2)));
    }

    /** A pose as seen in a mirror through a point, at right angles to one of the world's axes. */
    public static Pose across(Pose pose, Vec3 point, Vec3 axis) {
        Pose frame = Pose.IDENTITY.withPosition(point);
        return frame.withScale(Vec3.ONE.minus(axis.times(axis).times(2))).compose(frame.relative(pose));
    }

    /** Whether the scale of any of the entities changed sign between two scenes. */
    public static boolean isBetween(Scene before, Scene after, Collection<String> ids) {
        return ids.stream().anyMatch(id -> changedSign(before, after, id));
    }

    /** Completes an edit that mirrored the poses of some entities, all alike. */
    public static Scene complete(Scene before, Scene after, Collection<String> ids) {
        Mirror mirror = of(before, after, ids);
        Scene changed = after.withEntities(
                after.entities().stream().map(mirror::mirrored).toList());
        List<Component> cues = after.cues().stream().map(mirror::cue).toList();
        return cues.equals(after.cues()) ? changed : changed.with(Scene.CUES, cues);
    }

    /** The same in a run, where the written anchors, cues and velocities of dynamic bodies tell of the past, and stay. */
    public static Scene completeInRun(Scene before, Scene after, Collection<String> ids) {
        Mirror mirror = of(before, after, ids);
        return after.update(
                mirror.family,
                entity -> Structure.updateComponents(
                        entity,
                        component -> component.type().role() == ComponentType.Role.BODY
                                        && Rigidbody.type(component).isDynamic()
                                ? component
                                : mirror.directed(component)));
    }

    private static Mirror of(Scene before, Scene after, Collection<String> ids) {
        return new Mirror(
                before,
                after,
                Placement.topmost(before, ids).stream()
                        .filter(id -> changedSign(before, after, id))
                        .toList());
    }

    private static boolean changedSign(Scene before, Scene after, String id) {
        Vec3 product = before.worldPose(id).scale().times(after.worldPose(id).scale());
        return product.x() < 0 || product.y() < 0 || product.z() < 0;
    }

    private Entity mirrored(Entity entity) {
        String id = entity.id();
        Entity retied = JointFrames.updateJoints(entity, joint -> retied(id, joint));
        return family.contains(id) ? rerouted(Structure.updateComponents(retied, this::directed)) : retied;
    }

    /** A path is in its parent's axes, so one whose parent is mirrored too needs nothing. */
    private Entity rerouted(Entity entity) {
        Pose parent = Placement.parentPose(after, entity).withPosition(Vec3.ZERO);
        return family.contains(entity.parent())
                ? entity
                : Structure.updateComponents(
                        entity,
                        component -> update(
                                component,
                                PathMover.POINTS,
                                points -> points.stream()
                                        .map(point -> Tidy.round(parent.toLocal(direction(parent.toWorld(point)))))
                                        .toList()));
    }

    /** Keeps a joint's two ends together, and its zero, whichever of its sides were mirrored. */
    private Component retied(String id, Component joint) {
        String otherId = joint.get(Joint.OTHER);
        boolean own = family.contains(id);
        if (!own && !family.contains(otherId)) {
            return joint;
        }
        // A rod or rope from one that stays to one that is mirrored keeps its place on each.
        boolean keepsPlace = !otherId.isEmpty() && JointFrames.isDistance(joint);
        return keepsPlace
                ? joint
                : JointFrames.retied(
                        joint,
                        new JointFrames.Sides(before.worldPose(id), JointFrames.otherPose(before, joint)),
                        new JointFrames.Sides(after.worldPose(id), JointFrames.otherPose(after, joint)),
                        own ? hand : 1);
    }

    private Component directed(Component component) {
        Component changed = component;
        for (Field<Vec2> field : FLAT_DIRECTIONS) {
            changed = update(changed, field, value -> direction(value.toVec3()).xy());
        }
        for (Field<Double> field : FLAT_TURNS) {
            changed = update(changed, field, this::turn);
        }
        changed = update(changed, Rigidbody3D.VELOCITY, this::direction);
        changed = update(
                changed, Rigidbody3D.ANGULAR_VELOCITY, spin -> direction(hand < 0 ? Vec3.ZERO.minus(spin) : spin));
        changed = update(changed, AreaEffector2D.FORCE_ANGLE, this::heading);
        if (component.type().role() == ComponentType.Role.JOINT && hand < 0) {
            boolean turns = JointFrames.turns(component);
            if (turns || JointFrames.isWheel(component)) {
                changed = update(changed, Joint.MOTOR_SPEED, this::turn);
            }
            if (turns && component.isSet(Joint.LIMITS)) {
                changed = update(changed, Joint.LIMITS, Mirror::reversed);
            }
            changed = update(changed, Joint3D.STEER_ANGLE, this::turn);
            changed = update(changed, Joint3D.TWIST_LIMITS, Mirror::reversed);
            if (Joint3D.is(component, Joint3D.Type.SIX_DOF)) {
                // X and Y are mirrored with the entity and Z follows from them, so travel along Z and turns about X and
                // Y change sign.
                for (Field<Component> axis : Joint3D.AXES.subList(2, 5)) {
                    changed = update(changed, axis, Mirror::reversedAxis);
                }
            }
        }
        return isSprungAllRound(component) && axes.get(0).x() < 0
                ? update(
                        update(changed, Joint3D.AXIS, axis -> Vec3.ZERO.minus(axis)),
                        Joint3D.TWIST_LIMITS,
                        Mirror::reversed)
                : changed;
    }

    private static List<Double> reversed(List<Double> limits) {
        return List.of(0 - limits.get(1), 0 - limits.get(0));
    }

    private static Component reversedAxis(Component axis) {
        Component changed = update(axis, JointAxis.LIMITS, Mirror::reversed);
        changed = update(changed, JointAxis.TARGET, target -> 0 - target);
        return update(changed, JointAxis.TARGET_SPEED, speed -> 0 - speed);
    }

    /**
     * Such a spring, or friction, acts about three axes, found by turning the world's X onto the joint's axis. Where X is mirrored, it
     * is the reversed axis that gives their images; with its twist reversed too, the joint allows the same.
     */
    private static boolean isSprungAllRound(Component joint) {
        return joint.is(Joint3D.TYPE)
                && (Joint.hasSpring(joint) || Joint.hasMotor(joint))
                && (joint.get(Joint3D.KIND) == Joint3D.Type.BALL || joint.get(Joint3D.KIND) == Joint3D.Type.FIXED);
    }

    /** A cue that cannot be read is left for validation to report. */
    private Component cue(Component record) {
        try {
            Cue.Timed timed = CueCodec.decode(record);
            Cue cue = family.contains(Cues.subject(timed.cue())) ? mirrored(timed.cue()) : timed.cue();
            return cue.equals(timed.cue())
                    ? record
                    : record.overriddenBy(CueCodec.encode(new Cue.Timed(timed.step(), cue)));
        } catch (BadValueException unreadable) {
            return record;
        }
    }

    private Cue mirrored(Cue cue) {
        if (cue instanceof Cue.Impulse impulse) {
            return new Cue.Impulse(impulse.id(), direction(impulse.value()));
        }
        if (cue instanceof Cue.Walk walk) {
            Vec3 way = direction(new Vec3(walk.value(), 0, walk.z()));
            return before.entity(walk.id()).dimension() == Dimension.THREE_D
                    ? new Cue.Walk(walk.id(), way.x(), way.z())
                    : axes.get(0).x() < 0 ? new Cue.Walk(walk.id(), 0 - walk.value()) : walk;
        }
        if (cue instanceof Cue.Grab grab) {
            return new Cue.Grab(grab.id(), grab.anchor(), Tidy.round(to.toWorld(from.toLocal(grab.target()))));
        }
        return cue instanceof Cue.SetValue set && set.value().value() != null ? mirroredSet(set) : cue;
    }

    /** Applies the cue to its entity, mirrors that, and reads the value back. */
    private Cue mirroredSet(Cue.SetValue set) {
        ValuePath path = ValuePath.parse(set.path());
        Slot slot = path.slot();
        if (slot == null) {
            return set;
        }
        Scene cued = Cues.apply(Scene.of(before.entity(path.id())), set);
        Entity entity = cued.entity(path.id());
        Scene image =
                Scene.of(slot.type().role() == ComponentType.Role.TRANSFORM ? teleported(entity) : mirrored(entity));
        if (path.field() == null && set.value().value() instanceof List) {
            return Cue.set(
                    set.path(),
                    image.entity(path.id()).all(slot.type()).stream()
                            .map(Component::encode)
                            .toList());
        }
        boolean swaps = Joint.LIMITS.equals(path.field())
                && !path.inner().isEmpty()
                && hand < 0
                && JointFrames.turns(requireNonNull(entity.find(slot)));
        String target = swaps
                ? set.path().replaceFirst(".$", Set.of("0", "x").containsAll(path.inner()) ? "1" : "0")
                : set.path();
        Object value = requireNonNull(ValuePath.parse(target).get(image));
        return !swaps && value.equals(path.get(cued)) ? set : Cue.set(target, value);
    }

    /** Inside a mirrored parent, a local pose is mirrored already. */
    private Entity teleported(Entity entity) {
        if (family.contains(entity.parent())) {
            return entity;
        }
        Pose parent = Placement.parentPose(before, entity);
        return entity.withLocalPose(parent.relative(to.compose(from.relative(parent.compose(entity.localPose())))));
    }

    private Vec3 direction(Vec3 value) {
        Vec3 image = axes.get(0)
                .times(value.x())
                .plus(axes.get(1).times(value.y()))
                .plus(axes.get(2).times(value.z()));
        return Tidy.differs(image, value) ? Tidy.round(image) : value;
    }

    private double turn(double value) {
        return hand * value + 0.0;
    }

    private double heading(double degrees) {
        Vec3 was = new Vec2(1, 0).rotated(degrees).toVec3();
        Vec3 now = axes.get(0).times(was.x()).plus(axes.get(1).times(was.y()));
        return Tidy.differs(was, now)
                ? Tidy.round(PortableMath.toDegrees(PortableMath.atan2(now.y() + 0.0, now.x())))
                : degrees;
    }

    /** A field that the component lacks, or whose value would be the same, is not written. */
    private static <T> Component update(Component component, Field<T> field, UnaryOperator<T> change) {
        if (!component.type().has(field)) {
            return component;
        }
        T value = change.apply(component.get(field));
        return value.equals(component.get(field)) ? component : component.with(field, value);
    }
}
