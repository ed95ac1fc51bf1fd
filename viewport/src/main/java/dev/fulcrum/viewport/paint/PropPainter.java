package dev.fulcrum.viewport.paint;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Drawable;
import dev.fulcrum.viewport.figure.Prop;
import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.PatchBatch;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Culls models' patches for one eye, the camera's or the sun's, and chooses their detail to fit a budget of triangles. */
final class PropPainter {

    /** Detail that is smaller than this many pixels is always dropped, and larger than the other never. */
    private static final double FINEST = 0.7;

    private static final double COARSEST = 64;

    /** In the shadow map's pixels, of which a shadow's edge blurs three. */
    private static final double FINEST_CASTER = 2;

    private static final double EVEN_RANGE = 2;

    /** A model lies this many pixels deep behind its true place, so that a collider on its very surface shows. */
    private static final double SINK = 0.25;

    /** @param pixel the length in the mesh's space that shows as one pixel, where the patch is nearest */
    private record Seen(
            PatchBatch.Copy copy,
            Patch patch,
            double top,
            double bottom,
            double nearness,
            double pixel,
            double stretch) {

        Seen withPixel(double value) {
            return new Seen(copy, patch, top, bottom, nearness, value, stretch);
        }
    }

    private final Matrix4dc eye;
    private final double width;
    private final double height;
    private final double near;
    private final double zoom;
    private final boolean forShadows;
    private final Sun sun;
    private final List<Seen> seen = new ArrayList<>();

    private PropPainter(
            Matrix4dc eye, double width, double height, double near, double zoom, boolean forShadows, Sun sun) {
        this.eye = eye;
        this.width = width;
        this.height = height;
        this.near = near;
        this.zoom = zoom;
        this.forShadows = forShadows;
        this.sun = sun;
    }

    static PropPainter through(Lens lens, Sun sun) {
        Matrix4d sunk = new Matrix4d(lens.matrix).m32(lens.matrix.m32() - SINK / lens.zoom);
        return new PropPainter(sunk, lens.width, lens.height, lens.near, lens.zoom, false, sun);
    }

    static PropPainter forShadows(Sun sun) {
        int size = DrawList.SHADOW_MAP_SIZE;
        return new PropPainter(new Matrix4d(sun.toMap), size, size, 0, sun.pixelsPerMetre, true, sun);
    }

    /** @param outline the colour of a line around it, or none */
    void add(Prop prop, Pose pose, int outline) {
        Affine frame = Affine.of(pose.withScale(Vec3.ONE));
        for (Prop.Part part : prop.parts()) {
            Affine toWorld = frame.times(part.place());
            Drawable drawable = part.drawable();
            PatchBatch.Copy copy = new PatchBatch.Copy(
                    drawable.surface(),
                    eye.mul(new Matrix4d().set(toWorld.cells()), new Matrix4d()),
                    near,
                    toWorld.determinant() < 0,
                    light(toWorld.inverse()),
                    outline);
            double stretch = Math.max(
                    toWorld.x().length(),
                    Math.max(toWorld.y().length(), toWorld.z().length()));
            int first = seen.size();
            for (int i = 0; i < drawable.patches().size(); i++) {
                look(copy, drawable.patches().get(i), drawable.boxes().get(i), stretch);
            }
            even(seen.subList(first, seen.size()));
        }
    }

    /** Patches at different levels leave cracks, so those of one mesh take the nearest one's unless they are much farther. */
    private static void even(List<Seen> patches) {
        if (patches.size() > 1) {
            double least = patches.stream().mapToDouble(Seen::pixel).min().orElseThrow();
            patches.replaceAll(each -> each.pixel() > EVEN_RANGE * least ? each : each.withPixel(least));
        }
    }

    /** A normal goes to the world by the transpose of the map to the mesh. */
    private PatchBatch.Light light(Affine toMesh) {
        Vec3 a = toMesh.x();
        Vec3 b = toMesh.y();
        Vec3 c = toMesh.z();
        return (x, y, z) -> sun.light(
                a.x() * x + a.y() * y + a.z() * z,
                b.x() * x + b.y() * y + b.z() * z,
                c.x() * x + c.y() * y + c.z() * z);
    }

    private void look(PatchBatch.Copy copy, Patch patch, Aabb box, double stretch) {
        Matrix4dc m = copy.matrix();
        int outside = -1;
        double top = height;
        double bottom = 0;
        double leastW = Double.POSITIVE_INFINITY;
        double sumW = 0;
        double sumN = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vec3 at = box.corner(corner);
            double x = m.m00() * at.x() + m.m10() * at.y() + m.m20() * at.z() + m.m30();
            double y = m.m01() * at.x() + m.m11() * at.y() + m.m21() * at.z() + m.m31();
            double w = m.m03() * at.x() + m.m13() * at.y() + m.m23() * at.z() + m.m33();
            outside &= (x < 0 ? 1 : 0)
                    | (x > width * w ? 2 : 0)
                    | (y < 0 ? 4 : 0)
                    | (y > height * w ? 8 : 0)
                    | (w < near ? 16 : 0);
            top = w < near ? 0 : Math.min(top, y / w);
            bottom = w < near ? height : Math.max(bottom, y / w);
            leastW = Math.min(leastW, w);
            sumW += Math.max(near, w);
            sumN += m.m02() * at.x() + m.m12() * at.y() + m.m22() * at.z() + m.m32();
        }
        if (outside == 0 && Double.isFinite(sumN + sumW + top + bottom)) {
            seen.add(new Seen(
                    copy,
                    patch,
                    Math.max(0, top),
                    Math.min(height, bottom),
                    sumN / sumW,
                    Math.max(near, leastW) / (zoom * stretch),
                    stretch));
        }
    }

    /** Adds what was seen to a batch, with as much detail as so many triangles allow. */
    void finish(PatchBatch batch, int budget) {
        double pixels = forShadows ? FINEST_CASTER : FINEST;
        while (pixels < COARSEST && triangles(pixels) > budget) {
            pixels *= 1.25;
        }
        for (Seen each : seen) {
            Patch.Level level = each.patch().within(pixels * each.pixel());
            // A coarse caster lies deeper by as much as it is off, or it would shade the surface that it stands for.
            double sink = forShadows ? each.stretch() * zoom * level.cell() : 0;
            double margin = level.cell() > 0 ? 2 * pixels : 0;
            batch.add(each.copy(), level, each.top() - margin, each.bottom() + margin, each.nearness(), sink);
        }
    }

    private long triangles(double pixels) {
        long count = 0;
        for (Seen each : seen) {
            count += each.patch().within(pixels * each.pixel()).triangleCount();
        }
        return count;
    }
}
