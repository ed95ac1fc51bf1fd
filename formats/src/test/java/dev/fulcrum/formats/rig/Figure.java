package dev.fulcrum.formats.rig;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Writes a skinned glTF with a tube of skin along each bone. Its bones are named by number, so that names tell nothing. */
final class Figure {
    private static final int SIDES = 8;

    private final UnaryOperator<Vec3> place;
    private final List<String> parts = new ArrayList<>();
    private final List<Vec3> origins = new ArrayList<>();
    private final List<Integer> parents = new ArrayList<>();
    private final List<Vec3> corners = new ArrayList<>();
    private final List<Integer> holders = new ArrayList<>();

    /** @param place is applied to every point */
    Figure(UnaryOperator<Vec3> place) {
        this.place = place;
    }

    /** A radius of 0 gives it no skin. */
    Figure bone(String part, String parent, Vec3 from, Vec3 to, double radius) {
        Quat along = Quat.between(new Vec3(0, 1, 0), to.minus(from).normalized());
        for (int side = 0; side < SIDES && radius > 0; side++) {
            Vec3 a = along.rotate(
                    Quat.about(new Vec3(0, 1, 0), 360.0 * side / SIDES).rotate(new Vec3(radius, 0, 0)));
            Vec3 b = along.rotate(
                    Quat.about(new Vec3(0, 1, 0), 360.0 * (side + 1) / SIDES).rotate(new Vec3(radius, 0, 0)));
            for (Vec3 corner : List.of(from.plus(a), from.plus(b), to.plus(b), from.plus(a), to.plus(b), to.plus(a))) {
                corners.add(place.apply(corner));
                holders.add(parts.size());
            }
        }
        parents.add(parts.indexOf(parent));
        parts.add(part);
        origins.add(place.apply(from));
        return this;
    }

    /** What the file calls a part. */
    String name(String part) {
        return "n" + parts.indexOf(part);
    }

    void write(Path file) throws IOException {
        int count = corners.size(), bones = parts.size();
        ByteBuffer bytes = ByteBuffer.allocate(32 * count + 64 * bones).order(ByteOrder.LITTLE_ENDIAN);
        corners.forEach(corner -> floats(bytes, corner.x(), corner.y(), corner.z()));
        holders.forEach(bytes::putInt);
        holders.forEach(holder -> floats(bytes, 1, 0, 0, 0));
        origins.forEach(at -> floats(bytes, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -at.x(), -at.y(), -at.z(), 1));
        String nodes = IntStream.range(0, bones)
                .mapToObj(i -> {
                    Vec3 shift = origins.get(i).minus(parents.get(i) < 0 ? Vec3.ZERO : origins.get(parents.get(i)));
                    return "{'name': 'n" + i + "', 'translation': " + List.of(shift.x(), shift.y(), shift.z())
                            + (childrenOf(i).isEmpty() ? "" : ", 'children': " + childrenOf(i)) + "}";
                })
                .collect(Collectors.joining(","));
        Files.writeString(file, """
    {'asset': {'version': '2.0'}, 'nodes': [%s, {'mesh': 0, 'skin': 0}], 'skins': [{'joints': %s, 'inverseBindMatrices': 3}],
     'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}],
     'accessors': [%s, %s, %s, %s], 'bufferViews': [{'buffer': 0, 'byteLength': %s}],
     'buffers': [{'byteLength': %<s, 'uri': 'data:application/octet-stream;base64,%s'}]}""".formatted(
                        nodes,
                        IntStream.range(0, bones).boxed().toList(),
                        accessor(0, 5126, "VEC3", count),
                        accessor(12 * count, 5121, "VEC4", count),
                        accessor(16 * count, 5126, "VEC4", count),
                        accessor(32 * count, 5126, "MAT4", bones),
                        bytes.capacity(),
                        Base64.getEncoder().encodeToString(bytes.array()))
                .replace('\'', '"'));
    }

    private List<Integer> childrenOf(int bone) {
        return IntStream.range(0, parts.size())
                .filter(i -> parents.get(i) == bone)
                .boxed()
                .toList();
    }

    private static String accessor(int offset, int component, String type, int count) {
        return "{'bufferView': 0, 'byteOffset': " + offset + ", 'componentType': " + component + ", 'type': '" + type
                + "', 'count': " + count + "}";
    }

    private static void floats(ByteBuffer bytes, double... values) {
        DoubleStream.of(values).forEach(value -> bytes.putFloat((float) value));
    }
}
