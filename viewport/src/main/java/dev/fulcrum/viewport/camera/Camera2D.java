package dev.fulcrum.viewport.camera;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** Looks down -Z at the XY plane. */
public record Camera2D(Vec2 centre, double pixelsPerMetre, double width, double height) implements Camera {

    private static final double LEAST_ZOOM = 1e-4;
    private static final double MOST_ZOOM = 1e5;
    /** The share of the picture that a framed box fills. */
    private static final double FILL = 0.88;
    /** What a box with no size is framed as, in metres. */
    private static final double POINT_SIZE = 8;

    public Camera2D {
        pixelsPerMetre = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, pixelsPerMetre));
    }

    public static Camera2D standard() {
        return new Camera2D(new Vec2(0, 2), 50, 800, 600);
    }

    public Vec2 toWorld(Vec2 screen) {
        return new Vec2(
                centre.x() + (screen.x() - width / 2) / pixelsPerMetre,
                centre.y() - (screen.y() - height / 2) / pixelsPerMetre);
    }

    public Vec2 toScreen(Vec2 world) {
        return new Vec2(
                width / 2 + (world.x() - centre.x()) * pixelsPerMetre,
                height / 2 - (world.y() - centre.y()) * pixelsPerMetre);
    }

    @Override
    public Vec2 toScreen(Vec3 world) {
        return toScreen(world.xy());
    }

    @Override
    public Dimension dimension() {
        return Dimension.TWO_D;
    }

    @Override
    public Vec3 focus() {
        return centre.toVec3();
    }

    @Override
    public Vec3 forward() {
        return new Vec3(0, 0, -1);
    }

    @Override
    public Vec3 right() {
        return new Vec3(1, 0, 0);
    }

    @Override
    public Vec3 up() {
        return new Vec3(0, 1, 0);
    }

    @Override
    public List<Vec2> segment(Vec3 from, Vec3 to) {
        return List.of(toScreen(from), toScreen(to));
    }

    @Override
    public Ray ray(Vec2 screen) {
        return new Ray(toWorld(screen).toVec3().minus(forward()), forward());
    }

    @Override
    public double metresPerPixel(Vec3 at) {
        return 1 / pixelsPerMetre;
    }

    @Override
    public Camera2D resized(double newWidth, double newHeight) {
        return new Camera2D(centre, pixelsPerMetre, newWidth, newHeight);
    }

    @Override
    public Camera2D centredOn(Vec3 point) {
        return new Camera2D(point.xy(), pixelsPerMetre, width, height);
    }

    @Override
    public Camera2D zoomed(double factor, Vec2 at) {
        Camera2D zoomed = new Camera2D(centre, pixelsPerMetre * factor, width, height);
        return zoomed.centredOn(
                centre.plus(toWorld(at)).minus(zoomed.toWorld(at)).toVec3());
    }

    @Override
    public Camera2D framing(Aabb box) {
        Vec2 size = box.size().xy().length() > 0 ? box.size().xy() : new Vec2(POINT_SIZE, POINT_SIZE);
        return new Camera2D(box.centre().xy(), FILL * Math.min(width / size.x(), height / size.y()), width, height);
    }
}
