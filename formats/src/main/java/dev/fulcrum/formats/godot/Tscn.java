package dev.fulcrum.formats.godot;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Godot 4's text format for scenes: resources, then a tree of nodes, each with properties. */
final class Tscn {
    /** Godot's numbers are single precision. */
    private static final MathContext DIGITS = new MathContext(7);

    /** A value that is already in Godot's syntax. */
    record Literal(String text) {}

    /** A node or a resource. */
    static final class Item {
        private final String type;
        private final String name;
        private final @Nullable Item parent;
        private final Map<String, String> properties = new LinkedHashMap<>();
        private final List<Item> children = new ArrayList<>();
        private final Set<String> childNames = new HashSet<>();
        private final Map<String, Integer> lastNumbers = new HashMap<>();
        private List<String> groups = List.of();

        private Item(String type, String name, @Nullable Item parent) {
            this.type = type;
            this.name = name;
            this.parent = parent;
        }

        static Item resource(String type) {
            return new Item(type, "", null);
        }

        /** Adds a node, under the nearest name that Godot allows and that no sibling has. */
        Item add(String childType, String wanted) {
            String base = nodeName(wanted);
            String free = base;
            while (!childNames.add(free)) {
                free = base + (lastNumbers.merge(base, 1, Integer::sum) + 1);
            }
            Item child = new Item(childType, free, this);
            children.add(child);
            return child;
        }

        Item set(String property, Object value) {
            properties.put(property, text(value));
            return this;
        }

        String type() {
            return type;
        }

        void setGroups(List<String> names) {
            groups = names;
        }

        /** From the root, which is ".". */
        String path() {
            return parent == null ? "." : parent.parent == null ? name : parent.path() + "/" + name;
        }

        /** The way from this node to another. */
        Literal pathTo(Item other) {
            String up = "";
            Item shared = this;
            for (; shared.parent != null && !other.isUnder(shared); shared = shared.parent) {
                up += "../";
            }
            String down = shared.parent == null
                    ? other.path()
                    : (other.path() + "/").substring(shared.path().length() + 1);
            return call("NodePath", Stream.of((up + down).replaceFirst("/\\.?$", "")));
        }

        Literal pathsTo(Collection<Item> others) {
            return array("NodePath", others.stream().map(this::pathTo));
        }

        private boolean isUnder(Item other) {
            return this == other || (parent != null && parent.isUnder(other));
        }

        private String body() {
            return properties.entrySet().stream()
                    .map(each -> each.getKey() + " = " + each.getValue() + "\n")
                    .collect(Collectors.joining());
        }
    }

    private final Item root;
    private final Map<List<String>, String> fileIds = new LinkedHashMap<>();
    private final Map<List<String>, String> resourceIds = new LinkedHashMap<>();

    Tscn(String rootType, String rootName) {
        root = new Item(rootType, nodeName(rootName), null);
    }

    Item root() {
        return root;
    }

    /** Equal resources are written once. */
    Literal embed(Item resource) {
        String id = resourceIds.computeIfAbsent(
                List.of(resource.type, resource.body()), key -> resource.type + "_" + (resourceIds.size() + 1));
        return new Literal("SubResource(" + text(id) + ")");
    }

    /** {@code path} is relative to the scene's file. */
    Literal file(String type, String path) {
        String id = fileIds.computeIfAbsent(List.of(type, path), key -> String.valueOf(fileIds.size() + 1));
        return new Literal("ExtResource(" + text(id) + ")");
    }

    /** The game's own JSON data, in which a number keeps all its digits, and is an integer if it is whole. */
    static Literal data(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            Map<Object, Literal> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(key, data(value)));
            return new Literal(text(entries));
        }
        if (plain instanceof List<?> list) {
            return new Literal(text(list.stream().map(Tscn::data).toList()));
        }
        if (plain instanceof Double number) {
            boolean whole = number == Math.rint(number) && Math.abs(number) < 0x1p53;
            return new Literal(
                    whole
                            ? String.valueOf(number.longValue())
                            : number.toString().replace('E', 'e'));
        }
        return new Literal(plain == null ? "null" : text(plain));
    }

    /** A typed array, as a script's exported variable needs. */
    static Literal array(String type, Stream<?> elements) {
        return call("Array[" + type + "]", Stream.of(elements.toList()));
    }

    static Literal call(String type, Stream<?> arguments) {
        return new Literal(arguments.map(Tscn::text).collect(Collectors.joining(", ", type + "(", ")")));
    }

    static Literal bytes(ByteBuffer content) {
        return new Literal(
                "PackedByteArray(\"" + US_ASCII.decode(Base64.getEncoder().encode(content.rewind())) + "\")");
    }

    static Literal points2D(List<Vec2> points) {
        return call("PackedVector2Array", points.stream().flatMap(point -> Stream.of(point.x(), point.y())));
    }

    static Literal points3D(List<Vec3> points) {
        return call("PackedVector3Array", points.stream().flatMap(Tscn::numbers));
    }

    /** The basis goes row by row, and its columns are the axes. */
    static Literal transform(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
        return call(
                "Transform3D",
                Stream.concat(
                        Stream.of(x.x(), y.x(), z.x(), x.y(), y.y(), z.y(), x.z(), y.z(), z.z()), numbers(origin)));
    }

    String write() {
        StringBuilder out =
                new StringBuilder("[gd_scene load_steps=" + (fileIds.size() + resourceIds.size() + 1) + " format=3]\n");
        fileIds.forEach((file, id) -> out.append("\n[ext_resource type=" + text(file.get(0)) + " path="
                + text(file.get(1)) + " id=" + text(id) + "]\n"));
        resourceIds.forEach((resource, id) -> out.append(
                "\n[sub_resource type=" + text(resource.get(0)) + " id=" + text(id) + "]\n" + resource.get(1)));
        write(root, out);
        return out.toString();
    }

    private static void write(Item node, StringBuilder out) {
        out.append("\n[node name=" + text(node.name) + " type=" + text(node.type));
        out.append(node.parent == null ? "" : " parent=" + text(node.parent.path()));
        out.append(
                node.groups.isEmpty()
                        ? ""
                        : node.groups.stream().map(Tscn::text).collect(Collectors.joining(", ", " groups=[", "]")));
        out.append("]\n").append(node.body());
        node.children.forEach(child -> write(child, out));
    }

    private static String nodeName(String wanted) {
        return wanted.isBlank() ? "Scene" : wanted.strip().replaceAll("[.:@/\"%\\p{Cntrl}]", "_");
    }

    private static Stream<Double> numbers(Vec3 vector) {
        return Stream.of(vector.x(), vector.y(), vector.z());
    }

    private static String text(Object value) {
        if (value instanceof Literal literal) {
            return literal.text();
        }
        if (value instanceof String words) {
            return '"'
                    + words.replace("\\", "\\\\")
                            .replace("\"", "\\\"")
                            .replace("\n", "\\n")
                            .replace("\r", "\\r")
                    + '"';
        }
        if (value instanceof Double number) {
            return Math.abs(number) < 1e-12
                    ? "0"
                    : BigDecimal.valueOf(number)
                            .round(DIGITS)
                            .stripTrailingZeros()
                            .toPlainString();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Tscn::text).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> text(entry.getKey()) + ": " + text(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Vec2 vector) {
            return call("Vector2", Stream.of(vector.x(), vector.y())).text();
        }
        return value instanceof Vec3 vector ? call("Vector3", numbers(vector)).text() : value.toString();
    }
}
