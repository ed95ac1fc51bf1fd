package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** The one light of a 3D picture: how bright it makes a face, and where its shadow map lies. */
final class Sun {
    /** Towards the light. */
    static final Vec3 DIRECTION = new Vec3(-0.38, 0.84, 0.39).normalized();

    private static final int SIZE = DrawList.SHADOW_MAP_SIZE;
    /** The map's greatest half width, in camera distances. */
    private static final double SPAN = 1.2;

    private static final double UNIT_BRIGHTNESS = 200;

    /** From the world to the map's pixels, with z growing towards the light in the same unit. */
    final Matrix4x3d toMap = new Matrix4x3d();

    final double pixelsPerMetre;
    private final Vec3 toViewer;

    /** The map covers what is near the camera's focus, or the whole scene if that is less. */
    Sun(Camera3D camera, Scenery scenery) {
        toViewer = camera.forward().times(-1);
        toMap.setLookAlong(-DIRECTION.x(), -DIRECTION.y(), -DIRECTION.z(), 0, 0, -1);
        Vector3d focus = toMap.transformPosition(new Vector3d(
                camera.focus().x(), camera.focus().y(), camera.focus().z()));
        Vector3d low = new Vector3d(focus);
        Vector3d high = new Vector3d(focus);
        Vector3d at = new Vector3d();
        double[] balls = scenery.balls();
        for (int i = 0; i < balls.length; i += 4) {
            toMap.transformPosition(at.set(balls[i], balls[i + 1], balls[i + 2]));
            double radius = balls[i + 3];
            low.min(at.sub(radius, radius, 0));
            high.max(at.add(2 * radius, 2 * radius, 0));
        }
        double span = SPAN * camera.distance();
        low.max(focus.sub(span, span, 0, at));
        high.min(focus.add(span, span, 0, at));
        // The map's size and place move in steps, so that shadows' edges do not crawl as things move.
        double side = 1.01 * Math.max(span / 100, Math.max(high.x - low.x, high.y - low.y));
        pixelsPerMetre = SIZE / Math.pow(2, Math.ceil(3 * Math.log(side) / Math.log(2)) / 3);
        low.add(high).mul(pixelsPerMetre / 2).round();
        toMap.scaleLocal(pixelsPerMetre, pixelsPerMetre, pixelsPerMetre)
                .setTranslation(SIZE / 2.0 - low.x, SIZE / 2.0 - low.y, -focus.z * pixelsPerMetre);
    }
    /** The radius in map pixels of a ball; negative if it is off the map. */
    double radiusOf(double x, double y, double z, double radius) {
        double across = Math.abs(toMap.m00() * x + toMap.m10() * y + toMap.m20() * z + toMap.m30() - SIZE / 2.0);
        double down = Math.abs(toMap.m01() * x + toMap.m11() * y + toMap.m21() * z + toMap.m31() - SIZE / 2.0);
        return Math.max(across, down) < SIZE / 2.0 + radius * pixelsPerMetre ? radius * pixelsPerMetre : -1;
    }
    /** A colour under a {@link #light}, whose alpha it takes. */
    static int lit(int colour, int light) {
        return light & 0xFF000000 | Argb.scale(colour, (light & 255) / UNIT_BRIGHTNESS) & 0xFFFFFF;
    }

    /** The light on a face with a normal of any length: brightness in the low byte, and in alpha the share that shadow leaves. */
    int light(double x, double y, double z) {
        double perLength = 1 / Math.sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
        double facing = (x * toViewer.x() + y * toViewer.y() + z * toViewer.z()) * perLength;
        double lit = (x * DIRECTION.x() + y * DIRECTION.y() + z * DIRECTION.z()) * perLength;
        double ambient = 0.53 + 0.1 * y * perLength + 0.07 * (facing + Math.abs(facing));
        double brightness = ambient + 0.2 * (lit + Math.abs(lit));
        return (int) (255 * ambient / brightness + 0.5) << 24 | (int) (brightness * UNIT_BRIGHTNESS);
    }
}
