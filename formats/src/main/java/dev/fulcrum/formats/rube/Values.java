package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The format's numbers: a missing one is zero, text is a float's bits in hexadecimal, and a vector may be just 0. */
final class Values {
    /** Box2D 2 has 16 filter bits. */
    static final int ALL_BITS = 0xFFFF;

    private static final Pattern FLOAT_BITS = Pattern.compile("\\p{XDigit}{8}");

    private Values() {}

    static double number(Doc doc, String key) {
        return doc.has(key) ? number(doc, key, doc.raw(key)) : 0;
    }

    /** An angle or a rate of turn. */
    static double degrees(Doc doc, String key) {
        return Math.rint(Math.toDegrees(number(doc, key)) * 1e5) / 1e5 + 0.0;
    }

    static Vec2 vector(Doc doc, String key) {
        boolean scalar = doc.raw(key) instanceof Number || doc.raw(key) instanceof String;
        if (scalar && number(doc, key) == 0) {
            return Vec2.ZERO;
        }
        return doc.raw(key) instanceof List
                ? doc.get(key, Kind.VEC2, Vec2.ZERO)
                : new Vec2(number(doc.object(key), "x"), number(doc.object(key), "y"));
    }

    static List<Vec2> vertices(Doc owner) {
        Doc doc = owner.object("vertices");
        List<?> xs = doc.list("x");
        List<?> ys = doc.list("y");
        if (xs.size() != ys.size()) {
            throw owner.bad(
                    "vertices",
                    "There are " + xs.size() + " of x and " + ys.size() + " of y.",
                    "Give as many of each.");
        }
        return IntStream.range(0, xs.size())
                .mapToObj(i -> new Vec2(number(doc, "x", xs.get(i)), number(doc, "y", ys.get(i))))
                .toList();
    }

    static Object plain(double value) {
        return Math.abs(value) < 1e-12 ? 0.0 : asFloat((float) value);
    }

    static Map<String, Object> plain(Vec2 value) {
        return pair(plain(value.x()), plain(value.y()));
    }

    static Map<String, Object> plain(List<Vec2> points) {
        return pair(
                points.stream().map(point -> plain(point.x())).toList(),
                points.stream().map(point -> plain(point.y())).toList());
    }

    private static Map<String, Object> pair(Object x, Object y) {
        return new TreeMap<>(Map.of("x", x, "y", y));
    }

    /** Box2D holds floats, so 0.2000000029802322 means 0.2. */
    private static double number(Doc doc, String key, @Nullable Object value) {
        Object plain = value instanceof String text && FLOAT_BITS.matcher(text).matches()
                ? (Object) Float.intBitsToFloat(Integer.parseUnsignedInt(text, 16))
                : value;
        return doc.decode(
                key, Kind.NUMBER, asFloat(doc.decode(key, Kind.NUMBER, plain).floatValue()));
    }

    private static double asFloat(float value) {
        return Double.parseDouble(Float.toString(value));
    }
}
