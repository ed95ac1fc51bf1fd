package dev.fulcrum.viewport.camera;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable view of the world. Screen points are logical pixels from the top-left corner. */
public sealed interface Camera permits Camera2D, Camera3D {
    /** The view of an empty scene. */
    static Camera standard(Dimension dimension) {
        return dimension == Dimension.THREE_D ? Camera3D.standard() : Camera2D.standard();
    }

    Dimension dimension();

    double width();

    double height();
    /** The world point in the middle of the picture. */
    Vec3 focus();

    Vec3 forward();

    Vec3 right();

    Vec3 up();
    /** Where a point shows, or null if it is behind the camera. */
    @Nullable
    Vec2 toScreen(Vec3 world);
    /** The screen ends of the part of a line that is before the camera: two points, or none. */
    List<Vec2> segment(Vec3 from, Vec3 to);

    Ray ray(Vec2 screen);
    /** The length that shows as one pixel at a point. */
    double metresPerPixel(Vec3 at);

    Camera resized(double width, double height);

    Camera centredOn(Vec3 point);
    /** Magnifies by a factor, and keeps what is at a screen point there. */
    Camera zoomed(double factor, Vec2 at);
    /** Shows the whole of a box, with a margin, from the same direction. */
    Camera framing(Aabb box);
    /** Moves the picture by so many pixels. */
    default Camera panned(Vec2 pixels) {
        Vec3 shift = right().times(-pixels.x()).plus(up().times(pixels.y()));
        return centredOn(focus().plus(shift.times(metresPerPixel(focus()))));
    }

    default Vec2 middle() {
        return new Vec2(width() / 2, height() / 2);
    }
    /** The spacing in metres of the finest grid lines that show clearly: a power of ten. */
    default double gridStep() {
        return Math.pow(10, Math.ceil(Math.log10(12 * metresPerPixel(focus()))));
    }
}
