package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** The one light of a 3D picture: how bright it makes a face, and where its shadow map lies. */
final class Sun {
    /** Towards the light. */
    static final Vec3 DIRECTION = new Vec3(-0.38, 0.84, 0.39).normalized();

    private static final int SIZE = DrawList.SHADOW_MAP_SIZE;
    /** The map's half width, in camera distances. */
    private static final double SPAN = 0.95;

    /** From the world to the map's pixels, with z growing towards the light in the same unit. */
    final Matrix4x3d toMap = new Matrix4x3d();

    private final double pixelsPerMetre;
    private final Vec3 toViewer;

    Sun(Camera camera) {
        toViewer = camera.forward().times(-1);
        double distance = camera instanceof Camera3D deep ? deep.distance() : 1;
        // The map's size and place move in steps, so that shadows' edges do not crawl as the camera moves.
        pixelsPerMetre = SIZE / 2.0 / Math.pow(2, Math.ceil(4 * Math.log(SPAN * distance) / Math.log(2)) / 4);
        toMap.scaling(pixelsPerMetre).lookAlong(-DIRECTION.x(), -DIRECTION.y(), -DIRECTION.z(), 0, 0, -1);
        Vector3d focus = toMap.transformPosition(new Vector3d(
                        camera.focus().x(), camera.focus().y(), camera.focus().z()))
                .round();
        toMap.setTranslation(SIZE / 2.0 - focus.x, SIZE / 2.0 - focus.y, -focus.z);
    }
    /** The radius in map pixels of a ball; negative if it is off the map. */
    double radiusOf(double x, double y, double z, double radius) {
        double across = Math.abs(toMap.m00() * x + toMap.m10() * y + toMap.m20() * z + toMap.m30() - SIZE / 2.0);
        double down = Math.abs(toMap.m01() * x + toMap.m11() * y + toMap.m21() * z + toMap.m31() - SIZE / 2.0);
        return Math.max(across, down) < SIZE / 2.0 + radius * pixelsPerMetre ? radius * pixelsPerMetre : -1;
    }
    /** The colour of a face with a normal of any length. Its alpha is the share of its brightness that shadow leaves. */
    int shade(int colour, double x, double y, double z) {
        double perLength = 1 / Math.sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
        double facing = (x * toViewer.x() + y * toViewer.y() + z * toViewer.z()) * perLength;
        double lit = (x * DIRECTION.x() + y * DIRECTION.y() + z * DIRECTION.z()) * perLength;
        double ambient = 0.47 + 0.1 * y * perLength + 0.07 * (facing + Math.abs(facing));
        double brightness = ambient + 0.22 * (lit + Math.abs(lit));
        return (int) (255 * ambient / brightness + 0.5) << 24 | Argb.scale(colour, brightness) & 0xFFFFFF;
    }
}
