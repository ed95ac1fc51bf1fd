package dev.fulcrum.formats.gltf;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a glTF file's JSON, which may be absent. What is of the wrong kind is refused by its path. */
record Value(String path, @Nullable Object plain) {
    boolean exists() {
        return plain != null;
    }

    Value get(String key) {
        return new Value(path.isEmpty() ? key : path + "." + key, plain instanceof Map<?, ?> map ? map.get(key) : null);
    }

    Value extension(String name) {
        return get("extensions").get(name);
    }

    Value or(Value other) {
        return exists() ? this : other;
    }

    List<Value> items() {
        List<?> list = plain == null ? List.of() : plain instanceof List<?> given ? given : null;
        if (list == null) {
            throw bad("This is not a list.");
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Value(path + "[" + i + "]", list.get(i)))
                .toList();
    }

    /** The item of this list that an index names; absent if the index is absent or -1. */
    Value at(Value index) {
        int position = index.index();
        if (position < 0) {
            return new Value(index.path, null);
        }
        if (!(plain instanceof List<?> list) || position >= list.size()) {
            throw index.bad("There is no " + path + "[" + position + "].");
        }
        return new Value(path + "[" + position + "]", list.get(position));
    }

    int index() {
        return read(Kind.INTEGER, -1);
    }

    double number(double fallback) {
        return read(Kind.NUMBER, fallback);
    }

    boolean flag() {
        return read(Kind.BOOLEAN, false);
    }

    String text() {
        return read(Kind.TEXT, "");
    }
    /** Text that names a choice, in lower case. */
    String word() {
        return text().strip().toLowerCase(Locale.ROOT);
    }

    Vec3 vector(Vec3 fallback) {
        return read(Kind.VEC3, fallback);
    }

    double[] numbers(int count) {
        return read(Kind.tupleOf(Kind.NUMBER, count), List.of()).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    <T> T read(Kind<T> kind, T fallback) {
        try {
            return plain == null ? fallback : kind.decode(plain);
        } catch (BadValueException wrong) {
            throw new BadValueException(path + ": " + wrong.reason(), wrong.remedy());
        }
    }

    BadValueException bad(String reason) {
        return new BadValueException(path + ": " + reason, "Export the file again.");
    }
}
