package dev.fulcrum.formats.gltf;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.gltf.AxisLimits.Span;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the joint that a glTF joint's limits and drives amount to: one of the plain types where that is exact, and
 * otherwise six_dof. glTF measures the connected frame in the joint node's frame; Fulcrum measures a joint's own body.
 */
final class JointReader {
    private static final double ALIGNED = Math.toRadians(0.1);

    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
    private static final List<Integer> ALL = List.of(0, 1, 2);

    /** One of a joint's frames in the world, and the body that carries it if that is dynamic. */
    record Side(Pose frame, @Nullable Heft body) {}

    private final Report report;
    private final String id;
    private final Side base;
    private final Side moving;

    private final List<Drive> drives;
    private final List<Value> soft;
    /** The connected frame in the base's, as placed. */
    private final Pose placed;

    private final AxisLimits linear;
    private final AxisLimits angular;
    // In the base's frame.
    private Vec3 anchor;
    private Vec3 axis = AXES.get(0);

    private double rest;

    /** {@code base} is the side of the joint's node, and {@code moving} that of the connected one. */
    JointReader(Report report, String id, Value settings, boolean omi, Side base, Side moving) {
        this.report = report;
        this.id = id;
        this.base = base;
        this.moving = moving;
        placed = base.frame().relative(moving.frame());
        Map<Boolean, List<Value>> bySoftness = settings.get("limits").items().stream()
                .collect(Collectors.partitioningBy(
                        limit -> limit.get("stiffness").number(-1) >= 0));
        soft = requireNonNull(bySoftness.get(true));
        List<Value> hard = requireNonNull(bySoftness.get(false));
        linear = new AxisLimits(hard, "linearAxes", omi, placed.position());
        angular = new AxisLimits(hard, "angularAxes", omi, halfSines(placed.rotation()));
        drives = Drive.all(settings, report, id).stream()
                .filter(drive -> !(drive.axis() < 3 ? linear : angular)
                        .of(drive.axis() % 3)
                        .isLocked())
                .toList();
        anchor = linear.locks();
        if (linear.contradict() || angular.contradict()) {
            report.approximated(
                    id, "A joint's limits cannot all hold, so it comes as near to the later ones as it can.");
        }
    }

    /** The world point that the connected frame is held to, once the joint is {@link #read}. */
    Vec3 anchor() {
        return base.frame().toWorld(anchor);
    }

    /** The world direction of the joint's axis, once it is {@link #read}. */
    Vec3 axis() {
        return base.frame().rotation().rotate(axis);
    }

    /** How far from the placed pose the joint's spring rests, in degrees or metres, once it is {@link #read}. */
    double rest() {
        return rest;
    }

    /** The joint without its anchors and axis, for the connected body; null if no plain type is exact. */
    @Nullable
    Component read() {
        List<Integer> loose = linear.loose();
        if (!soft.isEmpty()) {
            return null;
        }
        if (loose.isEmpty()) {
            return angular.loose().size() > 1 ? ball() : hinge();
        }
        return loose.size() == 1 ? slider(loose.get(0)) : distance();
    }

    /** For any other: six_dof joints without their anchors and frames. */
    List<Component> readAxes() {
        return SixAxesReader.read(linear, angular, soft, drives);
    }

    private @Nullable Component distance() {
        Span range = linear.shared().get(ALL);
        if (range == null
                || !angular.isFree()
                || linear.ranged() > 0
                || linear.shared().size() > 1
                || !drives.isEmpty()) {
            return null;
        }
        return range.isLocked()
                ? of(Joint3D.Type.DISTANCE).with(Joint.LENGTH, Tidy.round(range.max()))
                : of(Joint3D.Type.DISTANCE)
                        .with(Joint.LIMITS, List.of(Tidy.round(range.min()), Tidy.round(range.max())));
    }

    private @Nullable Component slider(int index) {
        axis = AXES.get(index);
        return angular.loose().isEmpty() && halfSines(fromLocks()).length() < ALIGNED / 2
                ? free(Joint3D.Type.SLIDER, linear.of(index), placed.position().dot(axis))
                : null;
    }

    private @Nullable Component hinge() {
        Vec3 halfSines = halfSines(fromLocks());
        if (angular.loose().isEmpty()) {
            return halfSines.length() < ALIGNED / 2 ? of(Joint3D.Type.FIXED) : null;
        }
        int index = angular.loose().get(0);
        if (halfSines.cross(AXES.get(index)).length() > ALIGNED / 2) {
            return null;
        }
        axis = lockedTurn().rotate(AXES.get(index));
        Span range = angular.of(index);
        if (!range.isFree() && range.isWholeTurn()) {
            report.assumed(id, "A hinge whose limits are half a turn or more either way turns freely.");
            range = Span.FREE;
        }
        return free(
                Joint3D.Type.HINGE,
                range,
                2
                        * StrictMath.atan2(
                                AxisLimits.along(halfSines, index),
                                Math.abs(fromLocks().w())));
    }

    private @Nullable Component ball() {
        // The twist axis is the one outside a cone's pair, or else the one that is limited.
        int twist = ALL.stream()
                .max(Comparator.comparing((Integer i) -> angular.shared().containsKey(others(i)))
                        .thenComparing(i -> !angular.of(i).isWholeTurn())
                        .thenComparing(i -> -i))
                .orElseThrow();
        Span cone = angular.shared().get(others(twist));
        Span range = angular.of(twist);
        boolean rubs = drives.size() == 3
                && drives.stream().map(Drive::axis).distinct().count() == 3
                && drives.stream()
                        .allMatch(drive -> drive.isMotor(Double.NaN)
                                && drive.speed() == 0
                                && drive.most() == drives.get(0).most());
        if (angular.shared().size() > (cone == null || cone.min() > 0 ? 0 : 1)
                || others(twist).stream().anyMatch(i -> !angular.of(i).isWholeTurn())
                || (cone == null && range.isLocked())
                || (!range.isWholeTurn() && Math.max(-range.min(), range.max()) > Math.PI)
                || !(rubs || drives.isEmpty())) {
            return null;
        }
        axis = AXES.get(twist);
        Component joint = of(Joint3D.Type.BALL);
        if (cone != null && cone.max() < Math.PI) {
            joint = joint.with(Joint3D.CONE_ANGLE, tidy(Math.toDegrees(cone.max())));
        }
        if (!range.isWholeTurn()) {
            joint = joint.with(
                    Joint3D.TWIST_LIMITS,
                    List.of(tidy(Math.toDegrees(range.min())), tidy(Math.toDegrees(range.max()))));
        }
        if (rubs) {
            report.assumed(id, "Three like drives that hold a ball joint still are its friction.");
        }
        return rubs
                ? joint.with(Joint.MAX_MOTOR_FORCE, Drive.bounded(drives.get(0).most()))
                : joint;
    }

    private static List<Integer> others(int index) {
        return ALL.stream().filter(each -> each != index).toList();
    }

    /** The rotation at which the locked axes hold the connected frame. */
    private Quat lockedTurn() {
        Vec3 locks = angular.locks();
        if (ALL.stream()
                        .filter(i -> Math.abs(AxisLimits.along(locks, i)) > ALIGNED)
                        .count()
                > 1) {
            report.assumed(id, "A joint locked at angles about several axes turns about X, then Y, then Z.");
        }
        return Quat.fromEuler(locks.times(Math.toDegrees(1)));
    }

    /** How the connected frame is placed, from there. */
    private Quat fromLocks() {
        return lockedTurn().inverse().times(placed.rotation());
    }

    /** A rotation's axis times the sine of half its angle, the short way round. */
    private static Vec3 halfSines(Quat turn) {
        return new Vec3(turn.x(), turn.y(), turn.z()).times(Math.copySign(1, turn.w()));
    }

    /** A hinge or slider whose axis measures {@code start} as placed; null unless its drives are a motor and a spring at most. */
    private @Nullable Component free(Joint3D.Type type, Span range, double start) {
        boolean turns = type == Joint3D.Type.HINGE;
        double unit = turns ? Math.toDegrees(1) : 1;
        Component joint = of(type);
        for (Drive drive : drives) {
            double mass = mass(turns);
            if (drive.isMotor(mass) && !Joint.hasMotor(joint)) {
                joint = drive.asMotor(joint);
            } else if (drive.isSpring(mass)
                    && !Joint.hasSpring(joint)
                    && Math.abs(drive.rest() - start) < (turns ? Math.PI : AxisLimits.ENDLESS)) {
                joint = drive.asSpring(joint, mass);
                rest = tidy((drive.rest() - start) * unit);
            } else {
                return null;
            }
        }
        return range.isFree()
                ? joint
                : joint.with(
                        Joint.LIMITS,
                        List.of(tidy((range.min() - start) * unit - rest), tidy((range.max() - start) * unit - rest)));
    }

    /** The kg or kg·m² that the axis moves, if just one side is dynamic; else not a number. */
    private double mass(boolean turns) {
        Heft body = base.body() == null ? moving.body() : moving.body() == null ? base.body() : null;
        if (body == null) {
            return Double.NaN;
        }
        return turns ? body.inertia(base.body() == null ? moving.frame().position() : anchor(), axis()) : body.mass();
    }

    /** Files hold floats, whose noise shows in the fifth decimal of a degree. */
    static double tidy(double value) {
        return Math.rint(value * 1e4) / 1e4 + 0.0;
    }

    private static Component of(Joint3D.Type type) {
        return Joint3D.TYPE.create().with(Joint3D.KIND, type);
    }
}
