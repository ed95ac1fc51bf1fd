package dev.fulcrum.viewport.camera;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Orbits a target. An orthographic camera shows the target's plane at the size that a perspective one does.
 *
 * @param yaw degrees about Y; at 0 the camera looks down -Z
 * @param pitch degrees above the horizon
 */
public record Camera3D(
        Vec3 target, double yaw, double pitch, double distance, boolean orthographic, double width, double height)
        implements Camera {

    /** The tangent of half the vertical field of view, which is 45 degrees. */
    private static final double HALF_VIEW = Math.tan(Math.toRadians(22.5));

    private static final double LEAST_DISTANCE = 0.01;
    private static final double MOST_DISTANCE = 1e7;
    /** The near plane's depth, as a share of the distance. */
    private static final double NEAR = 0.005;
    /** How many distances behind the eye an orthographic camera still sees. */
    private static final double BEHIND = 1000;
    /** The share of the picture that a framed box fills. */
    private static final double FILL = 0.93;

    public Camera3D {
        pitch = Math.max(-90, Math.min(90, pitch));
        distance = Math.max(LEAST_DISTANCE, Math.min(MOST_DISTANCE, distance));
    }

    public static Camera3D standard() {
        return new Camera3D(new Vec3(0, 1, 0), Side.CORNER.yaw, Side.CORNER.pitch, 14, false, 800, 600);
    }

    public Vec3 eye() {
        return target.minus(forward().times(distance));
    }
    /** The least depth, along the view from the eye, at which anything shows. */
    public double near() {
        return distance * (orthographic ? -BEHIND : NEAR);
    }
    /** Pixels to a metre at a depth of one metre. */
    public double focalLength() {
        return height / 2 / HALF_VIEW;
    }

    public Camera3D orbited(double yawDegrees, double pitchDegrees) {
        return new Camera3D(
                target,
                Math.IEEEremainder(yaw + yawDegrees, 360),
                pitch + pitchDegrees,
                distance,
                orthographic,
                width,
                height);
    }

    public Camera3D from(Side side) {
        return new Camera3D(target, side.yaw, side.pitch, distance, orthographic, width, height);
    }

    public Camera3D withOrthographic(boolean value) {
        return new Camera3D(target, yaw, pitch, distance, value, width, height);
    }

    @Override
    public Dimension dimension() {
        return Dimension.THREE_D;
    }

    @Override
    public Vec3 focus() {
        return target;
    }

    @Override
    public Vec3 forward() {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec3(
                -level * Math.sin(Math.toRadians(yaw)),
                -Math.sin(Math.toRadians(pitch)),
                -level * Math.cos(Math.toRadians(yaw)));
    }

    @Override
    public Vec3 right() {
        return new Vec3(Math.cos(Math.toRadians(yaw)), 0, -Math.sin(Math.toRadians(yaw)));
    }

    @Override
    public Vec3 up() {
        return right().cross(forward());
    }

    @Override
    public @Nullable Vec2 toScreen(Vec3 world) {
        return depth(world) >= near() ? project(world) : null;
    }

    @Override
    public List<Vec2> segment(Vec3 from, Vec3 to) {
        double start = depth(from) - near();
        double end = depth(to) - near();
        if (start < 0 && end < 0) {
            return List.of();
        }
        Vec3 cut = from.lerp(to, start / (start - end));
        return List.of(project(start < 0 ? cut : from), project(end < 0 ? cut : to));
    }

    @Override
    public Ray ray(Vec2 screen) {
        Vec3 point = inTargetPlane(screen);
        return orthographic
                ? new Ray(point.plus(forward().times(near() - distance)), forward())
                : new Ray(eye(), point.minus(eye()).normalized());
    }

    @Override
    public double metresPerPixel(Vec3 at) {
        return (orthographic ? distance : Math.max(near(), depth(at))) / focalLength();
    }

    @Override
    public Camera3D resized(double newWidth, double newHeight) {
        return new Camera3D(target, yaw, pitch, distance, orthographic, newWidth, newHeight);
    }

    @Override
    public Camera3D centredOn(Vec3 point) {
        return at(point, distance);
    }

    @Override
    public Camera3D zoomed(double factor, Vec2 at) {
        return zoomedOn(factor, inTargetPlane(at));
    }
    /** Comes closer by a factor, and keeps a world point where it shows. */
    public Camera3D zoomedOn(double factor, Vec3 point) {
        Camera3D closer = at(target, distance / factor);
        return closer.centredOn(point.lerp(target, closer.distance / distance));
    }

    @Override
    public Camera3D framing(Aabb box) {
        if (box.size().isZero()) {
            return at(box.centre(), standard().distance);
        }
        double slope = FILL * HALF_VIEW;
        double wide = slope * width / height;
        double toRight = reach(box, right(), wide);
        double toLeft = reach(box, right().times(-1), wide);
        double above = reach(box, up(), slope);
        double below = reach(box, up().times(-1), slope);
        Vec3 middle = box.centre().plus(right().times((toRight - toLeft) / 2)).plus(up().times((above - below) / 2));
        double away = Math.max((toRight + toLeft) / wide, (above + below) / slope) / 2;
        // Along the line of sight, the target goes to the height of the box's centre, which is the better point to
        // orbit.
        double slide = Math.abs(pitch) < 10
                ? 0
                : Math.max(
                        -away / 3,
                        Math.min(
                                away / 3,
                                (box.centre().y() - middle.y()) / forward().y()));
        return at(middle.plus(forward().times(slide)), away + slide);
    }

    /** How far from the box's centre a side of the view must pass, in the target's plane, to clear the box. */
    private double reach(Aabb box, Vec3 side, double slope) {
        Vec3 outward = orthographic ? side : side.minus(forward().times(slope));
        return IntStream.range(0, 8)
                .mapToDouble(i -> box.corner(i).minus(box.centre()).dot(outward))
                .max()
                .orElseThrow();
    }

    private Camera3D at(Vec3 newTarget, double newDistance) {
        return new Camera3D(newTarget, yaw, pitch, newDistance, orthographic, width, height);
    }

    private double depth(Vec3 world) {
        return distance + world.minus(target).dot(forward());
    }

    private Vec2 project(Vec3 world) {
        Vec3 offset = world.minus(target).times(1 / metresPerPixel(world));
        return new Vec2(width / 2 + offset.dot(right()), height / 2 - offset.dot(up()));
    }

    private Vec3 inTargetPlane(Vec2 screen) {
        Vec2 offset = screen.minus(middle()).times(distance / focalLength());
        return target.plus(right().times(offset.x())).minus(up().times(offset.y()));
    }
}
