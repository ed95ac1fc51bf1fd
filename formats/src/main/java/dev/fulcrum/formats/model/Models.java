package dev.fulcrum.formats.model;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads the geometry of an OBJ, glTF or GLB model, told apart by content. */
public final class Models {
    private static final List<String> EXTENSIONS = List.of(".obj", ".gltf", ".glb");

    private static final Pattern JSON_START = Pattern.compile("\\s*+[{/]");

    /** As many as the longest glTF accessor can index. */
    private static final int MAX_OBJ_ITEMS = 2_000_000;

    private static final int MAX_OBJ_CORNERS = 4 * MAX_OBJ_ITEMS;

    /** A scene that held many more could not be saved and opened again. */
    private static final int MAX_COLLIDING_TRIANGLES = 500_000;

    private static final int MAX_OBJ_LINE = 4_000_000;

    private Models() {}

    public static boolean isModel(Path file) {
        return EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    public static Mesh read(Path file) throws ResourceException {
        return read(FileBytes.read(file), file.toString(), References.folderOf(file));
    }

    /** {@code folder} is where a glTF file's buffers are looked for. */
    public static Mesh read(byte[] bytes, String name, Path folder) throws ResourceException {
        Mesh mesh = explained(
                name,
                () -> isGltf(bytes)
                        ? open(GltfContent.read(bytes, name), folder).scene()
                        : readObj(bytes));
        if (mesh.triangleCount() == 0) {
            throw noFaces(name);
        }
        return mesh;
    }

    /** Whether the meshes of an imported file with no physics become static colliders. It reports which. */
    public static boolean reportColliders(long triangles, Report report) {
        if (triangles > MAX_COLLIDING_TRIANGLES) {
            report.assumed(
                    "",
                    "The file has no physics and over " + MAX_COLLIDING_TRIANGLES
                            + " triangles, so its meshes are art alone.");
            return false;
        }
        report.assumed("", "The file has no physics, so each mesh is a static collider.");
        return true;
    }

    static boolean isGltf(byte[] bytes) {
        return GltfContent.isGlb(bytes) || JSON_START.matcher(Text.head(bytes)).lookingAt();
    }

    static ResourceException noFaces(String name) {
        return new ResourceException(name + ": the model has no faces. Export a mesh as OBJ, glTF or GLB.");
    }

    static ResourceException notFinite() {
        return new ResourceException("a vertex is not a finite number. Remove it and export the model again.");
    }

    private static GltfMeshes open(GltfContent content, Path folder) throws IOException {
        return new GltfMeshes(GltfDocument.open(content, Companions.in(folder)));
    }

    /** A node's position and rotation. Scale, shear and mirroring are left to the geometry. */
    public static Pose frame(Matrix4dc world) {
        Matrix3d axes = world.get3x3(new Matrix3d());
        if (axes.determinant() < 0) {
            axes.scale(-1, 1, 1);
        }
        Quaterniond turn = axes.getUnnormalizedRotation(new Quaterniond()).normalize();
        Vec3 euler = turn.isFinite() ? Tidy.round(new Quat(turn.x, turn.y, turn.z, turn.w).toEuler()) : Vec3.ZERO;
        return new Pose(Tidy.round(new Vec3(world.m30(), world.m31(), world.m32())), Quat.fromEuler(euler), Vec3.ONE);
    }

    /** A glTF file's meshes. */
    public interface MeshTable {
        /** The mesh with an index, in its own frame. */
        Mesh get(int index) throws ResourceException;

        /** The mesh of the node with an index, morphed and skinned, in the world. */
        Mesh shownBy(int node) throws ResourceException;
    }

    public static MeshTable gltfMeshes(GltfContent content, String name, Companions files) throws ResourceException {
        GltfMeshes meshes = explained(name, () -> new GltfMeshes(GltfDocument.open(content, files)));
        return new MeshTable() {
            @Override
            public Mesh get(int index) throws ResourceException {
                return explained(name, () -> meshes.mesh(index));
            }

            @Override
            public Mesh shownBy(int node) throws ResourceException {
                return explained(name, () -> meshes.shownBy(node));
            }
        };
    }

    interface Reading<T> {
        T run() throws IOException;
    }

    static <T> T explained(String name, Reading<T> reading) throws ResourceException {
        try {
            return reading.run();
        } catch (ResourceException e) {
            throw String.valueOf(e.getMessage()).startsWith(name)
                    ? e
                    : new ResourceException(name + ": " + e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            // The parsers check little, and meet a damaged file with whatever exception comes first.
            throw new ResourceException(
                    name + ": not a readable OBJ or glTF model (" + e.getMessage() + "). Export it again.", e);
        }
    }

    /** A point with the decimals that the file meant: 0.1, not the 0.10000000149 that a float widens to. */
    public static Vector3d point(float x, float y, float z) throws ResourceException {
        Vector3d point = new Vector3d(widen(x), widen(y), widen(z));
        if (!point.isFinite()) {
            throw notFinite();
        }
        return point;
    }

    private static double widen(float value) {
        return Double.parseDouble(NumberOutput.toString(value, true));
    }

    /** Counts lines, which is much quicker than parsing them. */
    static void checkObjLimits(byte[] bytes) throws IOException {
        int length = 0;
        byte last = 0;
        for (byte each : bytes) {
            // A backslash joins a line to the next.
            length = (each == '\n' || each == '\r') && last != '\\' ? 0 : length + 1;
            last = each > ' ' ? each : last;
            ArtBudget.require(length, MAX_OBJ_LINE, "bytes in a line");
        }
        long faces = 0;
        long corners = 0;
        long vertices = 0;
        try (BufferedReader text = new BufferedReader(Text.lenientReader(bytes))) {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                StringTokenizer words = new StringTokenizer(line);
                String keyword = words.hasMoreTokens() ? words.nextToken() : "";
                if (keyword.equals("v")) {
                    ArtBudget.require(++vertices, MAX_OBJ_ITEMS, "vertices");
                } else if (keyword.equals("f")) {
                    ArtBudget.require(++faces, MAX_OBJ_ITEMS, "faces");
                    corners += words.countTokens();
                    ArtBudget.require(corners, MAX_OBJ_CORNERS, "corners of faces");
                }
            }
        }
    }

    private static Mesh readObj(byte[] bytes) throws IOException {
        checkObjLimits(bytes);
        StringWriter text = new StringWriter();
        Text.lenientReader(bytes).transferTo(text);
        // The library takes no tab in a face, and no "nan" in a normal, which a collider has no use for anyway.
        String geometry = text.toString().replace('\t', ' ').replaceAll("(?m)#.*|^ *v[nt] .*", "");
        Obj obj = ObjReader.read(new StringReader(geometry));
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < obj.getNumVertices(); i++) {
            FloatTuple vertex = obj.getVertex(i);
            points.add(point(vertex.getX(), vertex.getY(), vertex.getZ()));
        }
        MeshBuilder builder = new MeshBuilder();
        for (int i = 0; i < obj.getNumFaces(); i++) {
            ObjFace face = obj.getFace(i);
            builder.face(IntStream.range(0, face.getNumVertices())
                    .mapToObj(corner -> points.get(face.getVertexIndex(corner)))
                    .toList());
        }
        return builder.build();
    }
}
