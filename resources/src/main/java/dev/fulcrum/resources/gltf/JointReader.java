package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.geometry.Tidy;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the joint type that a glTF joint's limits amount to. glTF measures the connected frame in the joint node's
 * frame; Fulcrum measures a joint's own body from the placed pose.
 */
final class JointReader {
    private static final double LOCKED = 1e-4;
    private static final double ENDLESS = 1e5;
    private static final double ALIGNED_DEGREES = 1;
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    /** The range of one axis, which {@code together} axes share. */
    private record Span(double min, double max, int together) {
        static final Span FREE = new Span(-ENDLESS, ENDLESS, 0);

        boolean isLocked() {
            return together > 1 ? max <= LOCKED : max - min <= LOCKED;
        }

        boolean isFree() {
            return min <= -ENDLESS && max >= ENDLESS;
        }
    }

    private final Report report;
    private final String id;
    private final Value settings;
    private final Pose base;
    private final Pose moving;
    private final Span[] linear = {Span.FREE, Span.FREE, Span.FREE};
    private final Span[] angular = {Span.FREE, Span.FREE, Span.FREE};
    private final Set<Value> usedDrives = new HashSet<>();
    private int freeAxis;
    private double rest;

    /** {@code base} and {@code moving} are the world frames of the joint's node and of the connected one. */
    JointReader(Report report, String id, Value settings, Pose base, Pose moving) {
        this.report = report;
        this.id = id;
        this.settings = settings;
        this.base = base;
        this.moving = moving;
        for (Value limit : settings.get("limits").items()) {
            narrow(linear, limit.get("linearAxes"), limit);
            narrow(angular, limit.get("angularAxes"), limit);
            if (limit.get("stiffness").exists()) {
                report.approximated(id, "A joint's soft limits are hard.");
            }
        }
    }

    private static void narrow(Span[] spans, Value axes, Value limit) {
        for (Value axis : axes.items()) {
            if (axis.index() < 0 || axis.index() > 2) {
                throw axis.bad("An axis is 0, 1 or 2.");
            }
            double low = Math.max(-ENDLESS, limit.get("min").number(-ENDLESS));
            double high = Math.min(ENDLESS, limit.get("max").number(ENDLESS));
            Span span = new Span(low, high, axes.items().size());
            if (span.min() > span.max()) {
                throw limit.bad("Its min is above its max.");
            }
            if (!spans[axis.index()].isLocked()) {
                spans[axis.index()] = span;
            }
        }
    }

    /** The world direction of the joint's axis, once it is {@link #read}. */
    Vec3 axis() {
        return base.rotation().rotate(AXES.get(freeAxis));
    }

    /** How far from the placed pose the joint's spring rests, in degrees or metres, once it is {@link #read}. */
    double rest() {
        return rest;
    }

    /** The joint without its anchors and axis, for the connected body; null if no type comes near. */
    @Nullable
    Component read(double mass) {
        Component joint = choose(mass);
        if (joint == null) {
            report.leftOut(id, "A joint whose limits fit no fixed, ball, hinge, slider or distance joint.");
        } else if (!usedDrives.containsAll(settings.get("drives").items())) {
            report.leftOut(id, "A joint's drive that is not on a hinge's or slider's own axis.");
        }
        return joint;
    }

    private @Nullable Component choose(double mass) {
        long lockedMoves = locked(linear);
        if (lockedMoves == 0 && linear[0].together() == 3) {
            if (Stream.of(angular).anyMatch(span -> !span.isFree())) {
                report.leftOut(id, "A distance joint's angular limits.");
            }
            Span range = linear[0];
            return range.max() - range.min() <= LOCKED
                    ? of(Joint3D.Type.DISTANCE).with(Joint.LENGTH, Tidy.round(range.max()))
                    : of(Joint3D.Type.DISTANCE)
                            .with(Joint.LIMITS, List.of(Tidy.round(Math.max(0, range.min())), Tidy.round(range.max())));
        }
        if (lockedMoves == 2) {
            if (locked(angular) < 3) {
                report.approximated(id, "A joint that slides and turns only slides.");
            }
            freeAxis = firstUnlocked(linear);
            double placed = moving.position().minus(base.position()).dot(axis());
            return limited(driven(of(Joint3D.Type.SLIDER), "linear", placed, 1, mass), linear[freeAxis], placed, 1);
        }
        if (Stream.of(linear).anyMatch(Span::isFree)) {
            return null;
        }
        if (lockedMoves == 0 && Stream.of(angular).allMatch(Span::isFree)) {
            report.approximated(id, "A joint that keeps its anchor in a box keeps it in a ball.");
            double reach = Stream.of(linear)
                    .mapToDouble(span -> Math.max(span.max(), -span.min()))
                    .max()
                    .orElse(0);
            return of(Joint3D.Type.DISTANCE).with(Joint.LIMITS, List.of(0.0, Tidy.round(reach)));
        }
        if (lockedMoves < 3) {
            report.approximated(id, "A joint's play along its axes is taken up.");
        }
        return turning(mass);
    }

    private Component turning(double mass) {
        Quat turn = base.rotation().inverse().times(moving.rotation());
        Vec3 halfTurn = new Vec3(turn.x(), turn.y(), turn.z()).times(Math.copySign(1, turn.w()));
        if (locked(angular) == 3) {
            noteIfTurned(halfTurn.length());
            return of(Joint3D.Type.FIXED);
        }
        if (locked(angular) == 2) {
            freeAxis = firstUnlocked(angular);
            noteIfTurned(halfTurn.cross(AXES.get(freeAxis)).length());
            double placed = 2 * StrictMath.atan2(halfTurn.dot(AXES.get(freeAxis)), Math.abs(turn.w()));
            Span range =
                    angular[freeAxis].max() - angular[freeAxis].min() >= 2 * Math.PI ? Span.FREE : angular[freeAxis];
            return limited(
                    driven(of(Joint3D.Type.HINGE), "angular", placed, Math.toDegrees(1), mass),
                    range,
                    placed,
                    Math.toDegrees(1));
        }
        // The twist axis is the one outside a cone's pair, or else the one that is least limited.
        freeAxis = IntStream.range(0, 3)
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> angular[i].together() == 2 ? -1 : angular[i].max() - angular[i].min()))
                .orElse(0);
        Span first = angular[(freeAxis + 1) % 3];
        Span second = angular[(freeAxis + 2) % 3];
        if (!angular[freeAxis].isFree() || (first.together() != 2 && !(first.isFree() && second.isFree()))) {
            report.approximated(id, "A ball joint's limits are one cone, with free twist.");
        }
        double cone = Stream.of(first, second)
                .mapToDouble(span -> span.together() > 1 ? span.max() : Math.max(span.max(), -span.min()))
                .max()
                .orElse(ENDLESS);
        if (cone >= Math.PI) {
            return of(Joint3D.Type.BALL);
        }
        noteIfTurned(halfTurn.cross(AXES.get(freeAxis)).length());
        return of(Joint3D.Type.BALL).with(Joint3D.CONE_ANGLE, tidyAngle(Math.toDegrees(Math.max(0, cone))));
    }

    private void noteIfTurned(double halfSine) {
        if (halfSine > Math.toRadians(ALIGNED_DEGREES) / 2) {
            report.approximated(id, "A joint's two frames are not aligned, and it holds them as they are placed.");
        }
    }

    private Component limited(Component joint, Span range, double placed, double unit) {
        return range.isFree()
                ? joint
                : joint.with(
                        Joint.LIMITS,
                        List.of(
                                tidyAngle((range.min() - placed) * unit - rest),
                                tidyAngle((range.max() - placed) * unit - rest)));
    }

    private Component driven(Component joint, String type, double placed, double unit, double mass) {
        Component result = joint;
        for (Value drive : settings.get("drives").items()) {
            if (!drive.get("type").word().equals(type) || drive.get("axis").index() != freeAxis) {
                continue;
            }
            usedDrives.add(drive);
            double perMass = drive.get("mode").word().equals("acceleration") ? 1 : 1 / mass;
            double stiffness = drive.get("stiffness").number(0) * perMass;
            double damping = Math.max(0, drive.get("damping").number(0)) * perMass;
            double speed = drive.get("velocityTarget").number(0);
            if (stiffness > 0) {
                if (perMass != 1) {
                    report.approximated(
                            id, "A drive's stiffness is a frequency, worked out from the body's mass alone.");
                }
                rest = tidyAngle((drive.get("positionTarget").number(0) - placed) * unit);
                result = result.with(Joint.SPRING_HERTZ, Tidy.round(Math.sqrt(stiffness) / (2 * Math.PI)))
                        .with(Joint.SPRING_DAMPING, Tidy.round(damping / (2 * Math.sqrt(stiffness))));
            } else if (damping > 0) {
                if (!drive.get("maxForce").exists()) {
                    report.approximated(id, "A velocity drive is a motor, as strong as the drive is from rest.");
                }
                double fromRest = damping * mass * (speed == 0 ? 1 : Math.abs(speed));
                result = result.with(Joint.MOTOR_SPEED, tidyAngle(speed * unit))
                        .with(
                                Joint.MAX_MOTOR_FORCE,
                                Math.min(
                                        Range.ANY.max(),
                                        Tidy.round(drive.get("maxForce").number(fromRest))));
            }
        }
        return result;
    }

    /** Files hold floats, whose noise shows in the fifth decimal of a degree. */
    private static double tidyAngle(double value) {
        return Math.rint(value * 1e4) / 1e4 + 0.0;
    }

    private static long locked(Span[] spans) {
        return Stream.of(spans).filter(Span::isLocked).count();
    }

    private static int firstUnlocked(Span[] spans) {
        return IntStream.range(0, 3)
                .filter(i -> !spans[i].isLocked())
                .findFirst()
                .orElse(0);
    }

    private static Component of(Joint3D.Type type) {
        return Joint3D.TYPE.create().with(Joint3D.KIND, type);
    }
}
