package dev.fulcrum.formats.godot;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mesh as one of an ArrayMesh's surfaces, in the uncompressed layout that Godot has had since 4.2. */
final class MeshSurface {

    /** Bits of {@code Mesh.ArrayFormat}. Every surface has positions, normals, tangents, indices and the layout's version. */
    private static final long ALWAYS = 1 | 2 | 4 | 4096 | 1L << 35;

    private static final long COLOURS = 8;
    private static final long UVS = 16;
    private static final long BONES_AND_WEIGHTS = 1024 | 2048;
    private static final int TRIANGLES = 3;
    private static final int MOST_SHORT_VERTICES = 1 << 16;

    private final ArtMesh mesh;
    private final float[] positions;
    private final float[] normals;
    private final float[] tangents;

    /** Godot shades nothing flat by itself, so a mesh with no normals has a vertex for each corner. */
    private final boolean flat;

    private final int count;

    /** @param maps for each of a skin's joints, what places its vertices; none for a rigid mesh */
    MeshSurface(ArtMesh mesh, List<Affine> maps) {
        this.mesh = mesh;
        positions = maps.isEmpty() ? mesh.positions() : mesh.skinnedPositions(maps);
        normals = maps.isEmpty() ? mesh.normals() : mesh.skinnedNormals(maps);
        tangents = mesh.tangents();
        flat = normals.length == 0;
        count = flat ? mesh.triangles().length : mesh.vertexCount();
    }

    /** @param bones for each of the skin's joints, its bone; none if there is no skeleton */
    Map<String, Object> write(List<Integer> bones, Tscn.Literal material) {
        ArtTexture texture = Materials.placing(mesh);
        float[] uvs = texture == null ? new float[0] : mesh.uvs(texture);
        boolean coloured = mesh.colours().length > 0;
        Map<String, Object> surface = new LinkedHashMap<>();
        surface.put("aabb", box());
        surface.put(
                "format",
                ALWAYS
                        | (coloured ? COLOURS : 0)
                        | (uvs.length > 0 ? UVS : 0)
                        | (bones.isEmpty() ? 0 : BONES_AND_WEIGHTS));
        surface.put("primitive", TRIANGLES);
        surface.put("material", material);
        surface.put("vertex_count", count);
        surface.put("vertex_data", vertices());
        surface.put("index_count", mesh.triangles().length);
        surface.put("index_data", indices());
        if (coloured || uvs.length > 0) {
            surface.put("attribute_data", attributes(uvs));
        }
        if (!bones.isEmpty()) {
            surface.put("skin_data", skin(bones));
        }
        return surface;
    }

    private int source(int vertex) {
        return flat ? mesh.triangles()[vertex] : vertex;
    }

    private static Vec3 vector(float[] numbers, int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    private Vec3 point(int vertex) {
        return vector(positions, 3 * source(vertex));
    }

    private Tscn.Literal box() {
        List<DoubleSummaryStatistics> spans = IntStream.range(0, 3)
                .mapToObj(axis -> IntStream.range(0, count)
                        .mapToDouble(i -> positions[3 * source(i) + axis])
                        .summaryStatistics())
                .toList();
        return Tscn.call(
                "AABB",
                Stream.concat(
                        spans.stream().map(DoubleSummaryStatistics::getMin),
                        spans.stream().map(span -> span.getMax() - span.getMin())));
    }

    /** All the positions, and then each vertex's normal and tangent. */
    private Tscn.Literal vertices() {
        ByteBuffer data = bytes(20 * count);
        for (int i = 0; i < 3 * count; i++) {
            data.putFloat(positions[3 * source(i / 3) + i % 3]);
        }
        for (int i = 0; i < count; i++) {
            int first = i - i % 3;
            Vec3 normal = flat
                    ? point(first + 1)
                            .minus(point(first))
                            .cross(point(first + 2).minus(point(first)))
                    : vector(normals, 3 * i);
            Vec3 tangent = tangents.length > 0
                    ? vector(tangents, 4 * i)
                    : normal.cross(Math.abs(normal.x()) < Math.abs(normal.y()) ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0));
            Vec2 across = octahedral(tangent);
            // The upper half of the range is for one handedness, and the lower for the other.
            double half = 0.5 + Math.max(across.y(), 1.0 / Short.MAX_VALUE) / 2;
            Vec2 facing = octahedral(normal);
            data.putChar(share(facing.x())).putChar(share(facing.y()));
            data.putChar(share(across.x()))
                    .putChar(share(tangents.length > 0 && tangents[4 * i + 3] < 0 ? 1 - half : half));
        }
        return Tscn.bytes(data);
    }

    /** A direction as a point of the unit square (Meyer and others, 2010). */
    private static Vec2 octahedral(Vec3 direction) {
        double sum = Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z());
        double x = sum > 0 ? direction.x() / sum : 0;
        double y = sum > 0 ? direction.y() / sum : 0;
        Vec2 folded = direction.z() >= 0
                ? new Vec2(x, y)
                : new Vec2(Math.copySign(1 - Math.abs(y), x), Math.copySign(1 - Math.abs(x), y));
        return new Vec2(folded.x() / 2 + 0.5, folded.y() / 2 + 0.5);
    }

    private static char share(double value) {
        return (char) Math.round(value * Character.MAX_VALUE);
    }

    /** Godot's front faces are clockwise. */
    private Tscn.Literal indices() {
        int[] corners = mesh.triangles();
        ByteBuffer data = bytes((count > MOST_SHORT_VERTICES ? 4 : 2) * corners.length);
        for (int at = 0; at < corners.length; at++) {
            int corner = at - at % 3 + (3 - at % 3) % 3;
            int vertex = flat ? corner : corners[corner];
            if (count > MOST_SHORT_VERTICES) {
                data.putInt(vertex);
            } else {
                data.putChar((char) vertex);
            }
        }
        return Tscn.bytes(data);
    }

    private Tscn.Literal attributes(float[] uvs) {
        float[] colours = mesh.colours();
        ByteBuffer data = bytes(((colours.length > 0 ? 4 : 0) + (uvs.length > 0 ? 8 : 0)) * count);
        for (int i = 0; i < count; i++) {
            for (int channel = 0; colours.length > 0 && channel < 4; channel++) {
                float linear = colours[4 * source(i) + channel];
                data.put((byte) Math.round(255 * (channel < 3 ? ArtMaterial.encoded(linear) : linear)));
            }
            if (uvs.length > 0) {
                data.putFloat(uvs[2 * source(i)]).putFloat(uvs[2 * source(i) + 1]);
            }
        }
        return Tscn.bytes(data);
    }

    private Tscn.Literal skin(List<Integer> bones) {
        ByteBuffer data = bytes(4 * ArtMesh.INFLUENCES * count);
        for (int i = 0; i < count; i++) {
            int first = ArtMesh.INFLUENCES * source(i);
            IntStream.range(first, first + ArtMesh.INFLUENCES)
                    .forEach(at -> data.putChar((char) (int) bones.get(mesh.joints()[at])));
            IntStream.range(first, first + ArtMesh.INFLUENCES).forEach(at -> data.putChar(share(mesh.weights()[at])));
        }
        return Tscn.bytes(data);
    }

    static ByteBuffer bytes(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
