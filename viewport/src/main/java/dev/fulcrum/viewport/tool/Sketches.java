package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Measures;
import dev.fulcrum.viewport.tool.gesture.Snapping;

/** The shapes that a drag between two points stands for. In 3D they stand on the first point. */
final class Sketches {
    private final ToolOptions options;
    private final Snapping snapping;
    private final Pointer pointer;
    private final Dimension dimension;
    private final Vec3 from;
    private final Vec3 span;

    Sketches(ToolOptions options, Snapping snapping, Pointer pointer, Vec3 from, Vec3 to) {
        this.options = options;
        this.snapping = snapping;
        this.pointer = pointer;
        this.from = from;
        dimension = pointer.view().camera().dimension();
        span = to.minus(from);
    }

    /** The drag that a plain click stands for: one that gives a shape of about a metre, centred on the click. */
    static Sketches clicked(ToolKind kind, ToolOptions options, Snapping snapping, Pointer pointer, Vec3 at) {
        Vec3 second = pointer.view().camera().dimension() == Dimension.TWO_D ? Axes.Y : Axes.Z;
        boolean endToEnd = kind == ToolKind.PLANK || (kind == ToolKind.CAPSULE && second.equals(Axes.Y));
        Vec3 half = kind == ToolKind.BOX ? Axes.X.plus(second).times(0.5) : Axes.X.times(endToEnd ? 1 : 0.5);
        return new Sketches(
                options, snapping, pointer, kind == ToolKind.BOX || endToEnd ? at.minus(half) : at, at.plus(half));
    }

    Sketch of(ToolKind kind) {
        return switch (kind) {
            case BOX -> box();
            case PLANK -> beam("plank", isFlat() ? BoxCollider2D.TYPE : BoxCollider3D.TYPE);
            case BALL -> ball();
            case CAPSULE ->
                isFlat()
                        ? beam("capsule", CapsuleCollider2D.TYPE)
                        : upright(
                                "capsule",
                                CapsuleCollider3D.TYPE,
                                CapsuleCollider3D.RADIUS,
                                CapsuleCollider3D.HEIGHT,
                                Math.max(options.height.get(), 3 * radius()));
            default ->
                upright(
                        "cylinder",
                        CylinderCollider3D.TYPE,
                        CylinderCollider3D.RADIUS,
                        CylinderCollider3D.HEIGHT,
                        options.height.get());
        };
    }

    /** The side that the drag does not measure is the height option. */
    private Sketch box() {
        Vec3 normal = Axes.groundNormal(pointer.view().camera());
        double longest = Math.abs(span.dot(Axes.nearest(span)));
        Vec3 reach = Axes.map(axis -> axis.equals(normal)
                ? (isFlat() ? 0 : options.height.get())
                : Math.copySign(atLeastAStep(pointer.shift() ? longest : Math.abs(span.dot(axis))), span.dot(axis)));
        return sized(
                "box",
                at(from.plus(reach.times(0.5))),
                isFlat() ? BoxCollider2D.TYPE : BoxCollider3D.TYPE,
                Axes.abs(reach),
                "");
    }

    /** A 3D plank hangs below the line, so that its top meets the surfaces at both ends with no step. */
    private Sketch beam(String name, ComponentType type) {
        double length = Math.max(
                options.thickness.get(), pointer.shift() ? snapping.size(pointer, span.length()) : span.length());
        double heading = isFlat() ? 0 : angle(Math.atan2(-span.z(), span.x()));
        double slope = angle(Math.atan2(span.y(), isFlat() ? span.x() : Math.hypot(span.x(), span.z())));
        Quat turn = Quat.about(Axes.Y, heading).times(Quat.aboutZ(slope));
        boolean lies = !isFlat() && slope == 0;
        Vec3 middle = from.plus(
                turn.rotate(new Vec3(length / 2, isFlat() ? 0 : (lies ? 0.5 : -0.5) * options.thickness.get(), 0)));
        // A box is the same end for end, so it gets the rotation in which its slope and heading can be read. Euler
        // angles turn about Z last, so a ramp that does not run along X is long in Z, and tips about X.
        boolean longInZ = !isFlat() && !lies && heading % 180 != 0;
        double yaw = longInZ ? heading + 90 : heading;
        double leastYaw = Math.IEEEremainder(yaw, 180);
        double rise = Math.abs(Math.IEEEremainder(yaw - leastYaw, 360)) > 90 ? -slope : slope;
        Vec3 angles = longInZ ? new Vec3(-rise, leastYaw, 0) : new Vec3(0, leastYaw, Math.IEEEremainder(rise, 180));
        return sized(
                name,
                at(middle).withRotation(Quat.fromEuler(angles)),
                type,
                longInZ
                        ? new Vec3(options.width.get(), options.thickness.get(), length)
                        : new Vec3(length, options.thickness.get(), options.width.get()),
                " at " + Measures.degrees(Math.rint(slope * 10) / 10));
    }

    private Sketch ball() {
        String measure = "Radius " + Measures.metres(radius());
        return isFlat()
                ? new Sketch(
                        "circle",
                        at(from),
                        CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, radius()),
                        measure)
                : new Sketch(
                        "sphere",
                        at(from.plus(Axes.Y.times(radius()))),
                        SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius()),
                        measure);
    }

    private Sketch upright(String name, ComponentType type, Field<Double> radius, Field<Double> height, double metres) {
        return new Sketch(
                name,
                at(from.plus(Axes.Y.times(metres / 2))),
                type.create().with(radius, radius()).with(height, Tidy.round(metres)),
                "Radius " + Measures.metres(radius()));
    }

    private Sketch sized(String name, Pose pose, ComponentType type, Vec3 size, String more) {
        Vec3 tidy = Tidy.round(size);
        Component collider = type.create()
                .withPlain(
                        type.field("size").orElseThrow(),
                        Axes.of(dimension).stream().map(tidy::dot).toList());
        return new Sketch(name, pose, collider, Measures.size(tidy, dimension) + more);
    }

    private double radius() {
        return snapping.radius(pointer, span.length());
    }

    private double atLeastAStep(double metres) {
        return metres < 1e-4 ? snapping.unit(pointer) : metres;
    }

    private double angle(double radians) {
        return pointer.shift()
                ? snapping.degrees(pointer, Math.toDegrees(radians))
                : Tidy.round(Math.toDegrees(radians));
    }

    private boolean isFlat() {
        return dimension == Dimension.TWO_D;
    }

    private static Pose at(Vec3 position) {
        return Pose.IDENTITY.withPosition(position);
    }
}
