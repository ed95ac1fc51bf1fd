package dev.fulcrum.formats.model;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Pose;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes an OBJ file's art. Each object is a node; so is each group, in a file that has no objects. */
final class ObjArt {

    private static final String UNNAMED = "mesh";
    private static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)nan|inf");

    private final ArtBudget budget = new ArtBudget();
    private final ArtImages images = new ArtImages(budget);
    private final ObjMaterials materials;
    private final ObjVertices vertices = new ObjVertices(budget);

    /** By object and then by material, the corners of triangles. */
    private final Map<String, Map<String, IntStream.Builder>> corners = new LinkedHashMap<>();

    private String object = UNNAMED;
    private String material = "";
    private boolean hasObjects;
    private boolean smooth;
    private int parts;

    private ObjArt(Companions files) {
        materials = new ObjMaterials(files, images);
    }

    static ModelArt read(byte[] content, Companions files) throws IOException {
        Models.checkObjLimits(content);
        ObjArt reader = new ObjArt(files);
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(reader.vertices::addPoint);
        sink.setTexCoordConsumer(reader.vertices::addUv);
        sink.setNormalConsumer(reader.vertices::addNormal);
        sink.setFaceConsumer(reader::addFace);
        try {
            ObjReader.read(reader.new Lines(Text.lenientReader(content)), sink);
        } catch (UncheckedIOException refused) {
            throw refused.getCause();
        }
        return reader.art();
    }

    private void addFace(ObjFace face) {
        try {
            budget.triangles(Math.max(0, face.getNumVertices() - 2));
            IntStream.Builder into = corners.computeIfAbsent(object, name -> new LinkedHashMap<>())
                    .computeIfAbsent(material, name -> {
                        parts++;
                        return IntStream.builder();
                    });
            ArtBudget.require(parts, ArtBudget.MAX_NODES, "objects and materials");
            vertices.addFace(face, smooth, into);
        } catch (ResourceException refused) {
            throw new UncheckedIOException(refused);
        }
    }

    private ModelArt art() throws ResourceException {
        List<ArtNode> nodes = new ArrayList<>();
        for (Map.Entry<String, Map<String, IntStream.Builder>> each : corners.entrySet()) {
            List<ArtMesh> meshes = new ArrayList<>();
            for (Map.Entry<String, IntStream.Builder> part : each.getValue().entrySet()) {
                int[] triangles = part.getValue().build().toArray();
                if (triangles.length > 0) {
                    meshes.add(vertices.mesh(triangles, materials.get(part.getKey())));
                }
            }
            String name = each.getKey();
            nodes.add(new ArtNode(
                    name,
                    name,
                    ArtNode.NONE,
                    ArtNode.NONE,
                    Affine.IDENTITY,
                    Affine.IDENTITY,
                    Pose.IDENTITY,
                    List.copyOf(meshes),
                    null));
        }
        return new ModelArt(nodes, images.warnings(), List.of());
    }

    /** Takes the statements that the library passes over or splits at spaces, and mends those that it would refuse. */
    private final class Lines extends BufferedReader {

        Lines(Reader text) {
            super(text);
        }

        @Override
        public @Nullable String readLine() throws IOException {
            String read = super.readLine();
            if (read == null) {
                return null;
            }
            String line = read.replace('\t', ' ').strip();
            int space = line.indexOf(' ');
            String keyword = space < 0 ? line : line.substring(0, space);
            String rest = line.substring(keyword.length()).strip();
            switch (keyword) {
                case "o", "g" -> {
                    hasObjects |= keyword.equals("o");
                    if (keyword.equals("o") || !hasObjects) {
                        object = rest.isEmpty() ? UNNAMED : NodeNames.clean(rest);
                    }
                }
                case "usemtl" -> material = rest;
                case "mtllib" -> materials.addLibraries(rest);
                case "s" -> smooth = !rest.equals("off") && !rest.equals("0");
                default -> {
                    String data = line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'));
                    if (keyword.equals("v")) {
                        noteColour(new StringTokenizer(data.substring(1)));
                    }
                    boolean spoilt = (keyword.equals("vn") || keyword.equals("vt"))
                            && NOT_A_NUMBER.matcher(data).find();
                    return spoilt ? keyword + " 0 0 0" : data;
                }
            }
            return "";
        }

        private void noteColour(StringTokenizer numbers) {
            if (numbers.countTokens() >= 6) {
                double[] all = Collections.list(numbers).stream()
                        .mapToDouble(number -> Double.parseDouble((String) number))
                        .toArray();
                vertices.addColour(all[3], all[4], all[5]);
            }
        }
    }
}
