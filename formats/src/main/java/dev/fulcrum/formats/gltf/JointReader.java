package dev.fulcrum.formats.gltf;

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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the joint type that a glTF joint's limits amount to. glTF measures the connected frame in the joint node's
 * frame; Fulcrum measures a joint's own body from the placed pose.
 */
final class JointReader {
    private static final double ALIGNED = Math.toRadians(0.1);
    private static final double HALF_TURN = Math.PI - 1e-4;
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
    private static final List<Integer> ALL = List.of(0, 1, 2);

    /** One of a joint's frames in the world, and the body that carries it if that is dynamic. */
    record Side(Pose frame, @Nullable Heft body) {}

    private final Report report;
    private final String id;
    private final Side base;
    private final Side moving;
    private final Vec3 gravity;
    private final List<Value> drives;
    /** The connected frame in the base's, as placed. */
    private final Pose placed;

    private final AxisLimits linear;
    private final AxisLimits angular;
    // In the base's frame.
    private Vec3 anchor;
    private Vec3 axis = AXES.get(0);

    private double rest;
    private int usedDrives;

    /** {@code base} is the side of the joint's node, and {@code moving} that of the connected one. */
    JointReader(Report report, String id, Value settings, boolean omi, Side base, Side moving, Vec3 gravity) {
        this.report = report;
        this.id = id;
        this.base = base;
        this.moving = moving;
        this.gravity = gravity;
        drives = settings.get("drives").items();
        for (Value drive : drives) {
            if (!drive.get("type").word().matches("linear|angular")) {
                throw drive.get("type").bad("This is not linear or angular.");
            }
        }
        placed = base.frame().relative(moving.frame());
        List<Value> limits = settings.get("limits").items();
        linear = new AxisLimits(limits, "linearAxes", omi, placed.position());
        angular = new AxisLimits(limits, "angularAxes", omi, halfSines(placed.rotation()));
        anchor = linear.locks();
        if (limits.stream().anyMatch(limit -> limit.get("stiffness").number(-1) >= 0)) {
            report.approximated(id, "A joint's soft limits are hard.");
        }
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

    /** The joint without its anchors and axis, for the connected body; null if no type comes near. */
    @Nullable
    Component read() {
        Component joint = choose();
        if (joint == null) {
            report.leftOut(id, "A joint whose limits fit no fixed, ball, hinge, slider or distance joint.");
        } else if (usedDrives < drives.size()) {
            report.leftOut(id, "A joint's drive that is not on a hinge's or slider's own axis.");
        }
        return joint;
    }

    private @Nullable Component choose() {
        List<Integer> loose = linear.loose();
        if (loose.isEmpty()) {
            return turning();
        }
        if (loose.size() == 1) {
            return slider(loose.get(0));
        }
        Span distance = linear.shared().get(ALL);
        if (distance != null) {
            return distance(distance);
        }
        double reach = loose.stream().mapToDouble(linear::reach).max().orElse(0);
        if (reach >= AxisLimits.ENDLESS) {
            return null;
        }
        if (angular.isFree()) {
            report.approximated(id, "A joint that keeps its anchor in a box or a plane keeps it in a ball.");
            Span ring = linear.shared().getOrDefault(loose, new Span(0, reach));
            return of(Joint3D.Type.DISTANCE).with(Joint.LIMITS, List.of(Tidy.round(ring.min()), Tidy.round(reach)));
        }
        report.approximated(id, "A joint's play along its axes is taken up.");
        Vec3 at = placed.position();
        anchor = new Vec3(
                linear.of(0).nearest(at.x()),
                linear.of(1).nearest(at.y()),
                linear.of(2).nearest(at.z()));
        return turning();
    }

    private Component distance(Span range) {
        if (!angular.isFree() || linear.ranged() > 0 || linear.shared().size() > 1) {
            report.leftOut(id, "A distance joint's other limits.");
        }
        anchor = Vec3.ZERO;
        return range.isLocked()
                ? of(Joint3D.Type.DISTANCE).with(Joint.LENGTH, Tidy.round(range.max()))
                : of(Joint3D.Type.DISTANCE)
                        .with(Joint.LIMITS, List.of(Tidy.round(range.min()), Tidy.round(range.max())));
    }

    private Component slider(int index) {
        axis = AXES.get(index);
        if (angular.loose().isEmpty()) {
            noteIfTurned(halfSines(fromLocks()).length());
        } else {
            report.approximated(id, "A joint that slides and turns only slides.");
        }
        return free(
                Joint3D.Type.SLIDER, index, linear.of(index), placed.position().dot(axis));
    }

    private Component turning() {
        List<Integer> loose = angular.loose();
        if (loose.size() > 1) {
            return ball();
        }
        Vec3 halfSines = halfSines(fromLocks());
        if (loose.isEmpty()) {
            if (halfSines.length() < ALIGNED / 2) {
                return of(Joint3D.Type.FIXED);
            }
            report.assumed(id, "A fixed joint that must first turn its body into place is a hinge with no play.");
            axis = lockedTurn().rotate(halfSines.normalized());
            double back = tidy(-Math.toDegrees(2 * StrictMath.asin(Math.min(1, halfSines.length()))));
            return of(Joint3D.Type.HINGE).with(Joint.LIMITS, List.of(back, back));
        }
        int index = loose.get(0);
        axis = lockedTurn().rotate(AXES.get(index));
        noteIfTurned(halfSines.cross(AXES.get(index)).length());
        Span range = angular.of(index);
        if (!range.isFree() && range.min() <= -HALF_TURN && range.max() >= HALF_TURN) {
            report.assumed(id, "A hinge whose limits are half a turn or more either way turns freely.");
            range = Span.FREE;
        }
        double angle = 2
                * StrictMath.atan2(
                        AxisLimits.along(halfSines, index), Math.abs(fromLocks().w()));
        return free(Joint3D.Type.HINGE, index, range, angle);
    }

    private Component ball() {
        // The twist axis is the one outside a cone's pair, or else the one that is least limited.
        int twist = IntStream.range(0, 3)
                .boxed()
                .max(Comparator.comparing((Integer i) -> angular.shared().containsKey(others(i)))
                        .thenComparingDouble(angular::reach))
                .orElse(0);
        axis = AXES.get(twist);
        Span pair = angular.shared().get(others(twist));
        if (angular.ranged() > 0 || angular.shared().size() > (pair == null || pair.min() > 0 ? 0 : 1)) {
            report.approximated(id, "A ball joint's limits are one cone, with free twist.");
        }
        double cone = others(twist).stream().mapToDouble(angular::reach).max().orElse(0);
        if (cone >= Math.PI) {
            return of(Joint3D.Type.BALL);
        }
        noteIfTurned(halfSines(placed.rotation()).cross(axis).length());
        return of(Joint3D.Type.BALL).with(Joint3D.CONE_ANGLE, tidy(Math.toDegrees(cone)));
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

    private void noteIfTurned(double halfSine) {
        if (halfSine > ALIGNED / 2) {
            report.approximated(id, "A joint's two frames are not aligned, and it holds them as they are placed.");
        }
    }

    /** A hinge or slider with the limits and drives of its axis, which measures {@code start} as placed. */
    private Component free(Joint3D.Type type, int index, Span range, double start) {
        boolean turns = type == Joint3D.Type.HINGE;
        List<Value> own = drives.stream()
                .filter(drive -> drive.get("type").word().equals(turns ? "angular" : "linear")
                        && AxisLimits.axis(drive.get("axis")) == index)
                .toList();
        usedDrives = own.size();
        Component joint = of(type);
        if (!own.isEmpty()) {
            DriveReader reader = new DriveReader(report, id, freedom(turns, start), own);
            joint = reader.applyTo(joint);
            rest = reader.rest();
        }
        double unit = turns ? Math.toDegrees(1) : 1;
        return range.isFree()
                ? joint
                : joint.with(
                        Joint.LIMITS,
                        List.of(tidy((range.min() - start) * unit - rest), tidy((range.max() - start) * unit - rest)));
    }

    private DriveReader.Freedom freedom(boolean turns, double start) {
        double agility = 0;
        double acceleration = 0;
        for (int sign : new int[] {1, -1}) {
            Side side = sign > 0 ? moving : base;
            Heft body = side.body();
            if (body != null) {
                Vec3 pivot = sign > 0 ? moving.frame().position() : anchor();
                Vec3 weight = body.weight(gravity);
                double inertia = Math.max(1e-12, turns ? body.inertia(pivot, axis()) : body.mass());
                agility += 1 / inertia;
                acceleration +=
                        sign * axis().dot(turns ? body.centre().minus(pivot).cross(weight) : weight) / inertia;
            }
        }
        double inertia = agility > 0 ? 1 / agility : 1;
        return new DriveReader.Freedom(
                turns, start, inertia, acceleration * inertia, base.body() == null || moving.body() == null);
    }

    /** Files hold floats, whose noise shows in the fifth decimal of a degree. */
    static double tidy(double value) {
        return Math.rint(value * 1e4) / 1e4 + 0.0;
    }

    private static Component of(Joint3D.Type type) {
        return Joint3D.TYPE.create().with(Joint3D.KIND, type);
    }
}
