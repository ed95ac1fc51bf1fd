package dev.fulcrum.web;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Copies plain data from JavaScript to Java and back. Numbers cross exactly. */
@SuppressWarnings("unchecked") // a JavaScript value's type is asked for before each cast
final class Js {
    private Js() {}

    /** As the scene's codec reads it: maps, lists, doubles, text, booleans and null. */
    static @Nullable Object toJava(@Nullable JSObject value) {
        if (value == null || JSObjects.isUndefined(value)) {
            return null;
        }
        return switch (JSObjects.typeOf(value)) {
            case "number" -> ((JSNumber) value).doubleValue();
            case "boolean" -> ((JSBoolean) value).booleanValue();
            case "string" -> ((JSString) value).stringValue();
            default -> JSArray.isArray(value) ? toList((JSArray<JSObject>) value) : toMap(value);
        };
    }

    static Map<String, @Nullable Object> toMap(JSObject object) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (String key : JSObjects.getOwnPropertyNames(object)) {
            map.put(key, toJava(((JSMapLike<JSObject>) object).get(key)));
        }
        return map;
    }

    /** Vectors and rotations become arrays, and an enum its name in lower case. */
    static @Nullable JSObject of(@Nullable Object value) {
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        } else if (value instanceof Vec3 v) {
            return of(List.of(v.x(), v.y(), v.z()));
        } else if (value instanceof Quat q) {
            return of(List.of(q.x(), q.y(), q.z(), q.w()));
        } else if (value instanceof Enum<?> choice) {
            return JSString.valueOf(choice.name().toLowerCase(Locale.ROOT));
        } else if (value instanceof List<?> list) {
            JSArray<@Nullable JSObject> array = new JSArray<>();
            for (Object item : list) {
                array.push(of(item));
            }
            return array;
        } else if (value instanceof Map<?, ?> map) {
            JSMapLike<@Nullable JSObject> object = JSObjects.create();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                object.set(String.valueOf(entry.getKey()), of(entry.getValue()));
            }
            return object;
        }
        return value == null ? null : JSString.valueOf(value.toString());
    }

    /** A map of keys and values in turn. */
    static Map<String, @Nullable Object> record(@Nullable Object... parts) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) {
            map.put(String.valueOf(parts[i]), parts[i + 1]);
        }
        return map;
    }

    private static List<@Nullable Object> toList(JSArray<JSObject> array) {
        List<@Nullable Object> list = new ArrayList<>(array.getLength());
        for (int i = 0; i < array.getLength(); i++) {
            list.add(toJava(array.get(i)));
        }
        return list;
    }
}
