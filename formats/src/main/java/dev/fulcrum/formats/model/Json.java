package dev.fulcrum.formats.model;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a glTF's JSON that only decides a look or a name, so that what is of the wrong kind counts as absent. */
record Json(@Nullable Object plain) {

    boolean exists() {
        return plain != null;
    }

    Json get(String key) {
        return new Json(plain instanceof Map<?, ?> map ? map.get(key) : null);
    }

    Json extension(String name) {
        return get("extensions").get(name);
    }

    Json or(Json other) {
        return exists() ? this : other;
    }

    Json at(int index) {
        return new Json(plain instanceof List<?> list && index >= 0 && index < list.size() ? list.get(index) : null);
    }

    List<Json> items() {
        return IntStream.range(0, plain instanceof List<?> list ? list.size() : 0)
                .mapToObj(this::at)
                .toList();
    }

    /** -1 if absent. */
    int index() {
        return (int) number(-1);
    }

    double number(double fallback) {
        return plain instanceof Number number && Double.isFinite(number.doubleValue())
                ? number.doubleValue()
                : fallback;
    }

    /** A number brought within 0 to 1. */
    double share(double fallback) {
        return Math.max(0, Math.min(1, number(fallback)));
    }

    Vec3 colour(double fallback) {
        return new Vec3(at(0).share(fallback), at(1).share(fallback), at(2).share(fallback));
    }

    Vec2 pair(double fallback) {
        return new Vec2(at(0).number(fallback), at(1).number(fallback));
    }

    String text() {
        return plain instanceof String text ? text : "";
    }

    boolean flag() {
        return Boolean.TRUE.equals(plain);
    }
}
