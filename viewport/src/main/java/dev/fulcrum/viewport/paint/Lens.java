package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/**
 * A camera as one matrix. It takes a world point to (x, y, n, w), where x/w and y/w are device pixels and n/w is the
 * rasteriser's nearness. In perspective w is the depth and n is 1; otherwise w is 1.
 */
final class Lens {
    final Matrix4d matrix = new Matrix4d();
    final double width;
    final double height;
    /** Device pixels to a logical one. */
    final double scale;

    final boolean perspective;
    /** The least w that shows. */
    final double near;
    /** Device pixels to a metre where w is 1. */
    final double zoom;
    /** The eye as a homogeneous point, which is at infinity unless in perspective. */
    final Vector4d eye;
    /** How fast x and y in the picture's corner can change, in pixels a metre: the slant of the view's sides. */
    private final double slantX;

    private final double slantY;

    Lens(Camera camera, double scale) {
        this.scale = scale;
        width = camera.width() * scale;
        height = camera.height() * scale;
        Vec3 forward = camera.forward();
        Vec3 origin = camera.focus();
        if (camera instanceof Camera3D deep && !deep.orthographic()) {
            origin = deep.eye();
            perspective = true;
            near = deep.near();
            zoom = deep.focalLength() * scale;
            eye = new Vector4d(origin.x(), origin.y(), origin.z(), 1);
        } else {
            perspective = false;
            near = 0;
            zoom = scale / camera.metresPerPixel(origin);
            eye = new Vector4d(-forward.x(), -forward.y(), -forward.z(), 0);
        }
        Vector4d w = perspective ? row(forward, origin) : new Vector4d(0, 0, 0, 1);
        matrix.setRow(0, row(camera.right().times(zoom), origin).fma(width / 2, w));
        matrix.setRow(1, row(camera.up().times(-zoom), origin).fma(height / 2, w));
        matrix.setRow(2, perspective ? new Vector4d(0, 0, 0, 1) : row(forward.times(-1), origin));
        matrix.setRow(3, w);
        slantX = perspective ? Math.hypot(zoom, width / 2) : zoom;
        slantY = perspective ? Math.hypot(zoom, height / 2) : zoom;
    }

    Vector4d project(Vec3 point) {
        return matrix.transform(new Vector4d(point.x(), point.y(), point.z(), 1));
    }

    /** The radius in device pixels of a ball: infinite if it reaches the eye, negative if none of it shows. */
    double radiusOf(double x, double y, double z, double radius) {
        Matrix4d m = matrix;
        double w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
        double across = Math.abs(m.m00() * x + m.m10() * y + m.m20() * z + m.m30() - w * width / 2);
        double down = Math.abs(m.m01() * x + m.m11() * y + m.m21() * z + m.m31() - w * height / 2);
        if (!(across <= w * (width / 2 + 2) + radius * slantX && down <= w * (height / 2 + 2) + radius * slantY)) {
            return -1;
        }
        return perspective && w <= radius ? Double.POSITIVE_INFINITY : radius * zoom / w;
    }
    /** A nearness brought closer by the depth that shows as so many logical pixels, so that a line beats its face. */
    double lifted(double nearness, double pixels) {
        return nearness + pixels * scale / zoom * (perspective ? nearness : 1);
    }

    private static Vector4d row(Vec3 axis, Vec3 origin) {
        return new Vector4d(axis.x(), axis.y(), axis.z(), -axis.dot(origin));
    }
}
