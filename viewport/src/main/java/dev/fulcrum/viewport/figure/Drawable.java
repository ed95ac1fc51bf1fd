package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.mesh.Patches;
import dev.fulcrum.viewport.mesh.Shells;
import dev.fulcrum.viewport.raster.Mipmap;
import dev.fulcrum.viewport.raster.Surface;
import dev.fulcrum.viewport.raster.Swatches;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A model's mesh, ready to be drawn and picked.
 *
 * @param boxes around each patch
 */
public record Drawable(Surface surface, List<Patch> patches, List<Aabb> boxes) {

    /** A blended pixel that is at least this opaque hides what is behind it. Many files mark solid things as blended. */
    private static final int NEARLY_SOLID = 250;

    static Drawable of(ArtMesh mesh, Function<ArtTexture, @Nullable Mipmap> textures) {
        ArtMaterial material = mesh.material();
        ArtTexture texture = material.textures().get(ArtMaterial.Use.BASE_COLOUR);
        float[] uvs = texture == null ? new float[0] : mesh.uvs(texture);
        Mipmap map = texture == null || uvs.length == 0 ? null : textures.apply(texture);
        float[] tints = mesh.colours();
        int colour = colour(material, Vec3.ONE, 1);
        int[] colours = IntStream.range(0, tints.length / 4)
                .map(i ->
                        colour(material, new Vec3(tints[4 * i], tints[4 * i + 1], tints[4 * i + 2]), tints[4 * i + 3]))
                .toArray();
        boolean faint = colour >>> 24 < 255 || IntStream.of(colours).anyMatch(each -> each >>> 24 < 255);
        ArtMaterial.Alpha alpha =
                faint || (map != null && !map.isOpaque()) ? material.alpha() : ArtMaterial.Alpha.OPAQUE;
        Surface.Finish finish = new Surface.Finish(
                colour,
                map,
                texture != null && texture.wrapU() == ArtTexture.Wrap.CLAMP,
                texture != null && texture.wrapV() == ArtTexture.Wrap.CLAMP,
                texture != null && texture.nearest(),
                switch (alpha) {
                    case OPAQUE -> 0;
                    case MASK -> (int) Math.ceil(255 * material.cutoff());
                    case BLEND -> faint ? 256 : NEARLY_SOLID;
                },
                alpha == ArtMaterial.Alpha.BLEND,
                material.doubleSided(),
                material.unlit());
        boolean deforms = mesh.joints().length > 0;
        List<Patch> patches = Patches.of(mesh.positions(), mesh.triangles(), deforms).stream()
                .filter(patch -> patch.levels().get(0).points().length > 0)
                .toList();
        Surface surface = new Surface(
                mesh.positions(),
                mesh.normals(),
                texture == null ? uvs : paired(uvs, texture),
                colours,
                finish,
                finish.doubleSided() && finish.cutoff() == 0 && !deforms
                        ? Shells.of(mesh.positions(), patches)
                        : Shells.NONE);
        return boxed(Swatches.baked(surface, mesh.triangles()), patches);
    }

    /** A mirrored texture is held beside its mirror image, and so is half as wide. */
    private static float[] paired(float[] uvs, ArtTexture texture) {
        Vec2 scale = new Vec2(
                texture.wrapU() == ArtTexture.Wrap.MIRROR ? 0.5 : 1,
                texture.wrapV() == ArtTexture.Wrap.MIRROR ? 0.5 : 1);
        return new ArtTexture.Transform(Vec2.ZERO, 0, scale).apply(uvs);
    }

    private static int colour(ArtMaterial material, Vec3 tint, double alpha) {
        Vec3 linear = material.colour().times(tint);
        return (int) Math.round(255 * alpha * material.opacity()) << 24
                | channel(linear.x()) << 16
                | channel(linear.y()) << 8
                | channel(linear.z());
    }

    private static int channel(double linear) {
        return (int) Math.round(255 * ArtMaterial.encoded(linear));
    }

    private static Drawable boxed(Surface surface, List<Patch> patches) {
        return new Drawable(
                surface,
                patches,
                patches.stream()
                        .map(patch -> patch.box(surface.positions()))
                        .map(box -> new Aabb(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5])))
                        .toList());
    }

    /** This, which was made of a mesh, with its vertices moved by a map for each joint. */
    Drawable skinned(ArtMesh mesh, List<Affine> maps) {
        return boxed(surface.moved(mesh.skinnedPositions(maps), mesh.skinnedNormals(maps)), patches);
    }

    /** Where a ray first meets a side that shows, in lengths of its direction, which need not be a unit. */
    @Nullable
    Crossing cast(Vec3 from, Vec3 along) {
        Crossing nearest = null;
        for (int i = 0; i < patches.size(); i++) {
            // A flat box would be missed.
            Aabb box = Aabb.around(
                    boxes.get(i).centre(),
                    boxes.get(i)
                            .size()
                            .times(0.5)
                            .plus(Vec3.ONE.times(1e-6 * boxes.get(i).size().length())));
            Vec3 low = box.min();
            Vec3 high = box.max();
            if (!Intersectiond.intersectRayAab(
                    from.x(),
                    from.y(),
                    from.z(),
                    along.x(),
                    along.y(),
                    along.z(),
                    low.x(),
                    low.y(),
                    low.z(),
                    high.x(),
                    high.y(),
                    high.z(),
                    new Vector2d())) {
                continue;
            }
            int[] vertices = patches.get(i).levels().get(0).vertices();
            for (int at = 0; at < vertices.length; at += 3) {
                nearest = Crossing.nearer(
                        nearest,
                        cast(from, along, point(vertices[at]), point(vertices[at + 1]), point(vertices[at + 2])));
            }
        }
        return nearest;
    }

    /** By Moeller and Trumbore's method. */
    private @Nullable Crossing cast(Vec3 from, Vec3 along, Vec3 corner, Vec3 second, Vec3 third) {
        Vec3 side = second.minus(corner);
        Vec3 other = third.minus(corner);
        Vec3 normal = side.cross(other);
        double facing = -along.dot(normal);
        Vec3 offset = from.minus(corner);
        Vec3 swept = offset.cross(along);
        double b = other.dot(swept) / facing;
        double c = -side.dot(swept) / facing;
        double distance = offset.dot(normal) / facing;
        return b >= 0
                        && c >= 0
                        && b + c <= 1
                        && distance >= 0
                        && (facing > 0 || surface.finish().doubleSided())
                ? new Crossing(distance, normal)
                : null;
    }

    private Vec3 point(int vertex) {
        int at = 3 * vertex;
        return new Vec3(surface.positions()[at], surface.positions()[at + 1], surface.positions()[at + 2]);
    }
}
