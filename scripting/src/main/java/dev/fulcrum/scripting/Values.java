package dev.fulcrum.scripting;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scripting.sandbox.Handle;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.Hit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** Carries values between scripts and the world. Only plain data and handles cross. */
final class Values {
    private static final int DEEPEST = 32;

    private Values() {}

    /** From keys and values in turn. */
    static Scriptable object(Sandbox sandbox, @Nullable Object... entries) {
        Scriptable object = sandbox.newObject(Api.LIBRARY.global());
        for (int i = 0; i < entries.length; i += 2) {
            object.put(String.valueOf(entries[i]), object, entries[i + 1]);
        }
        return object;
    }

    static Scriptable array(Sandbox sandbox, Stream<?> items) {
        Object[] all = items.toArray();
        sandbox.budget().spend(all.length);
        return sandbox.newArray(Api.LIBRARY.global(), all);
    }

    static Scriptable vector(Sandbox sandbox, Vec3 vector, Dimension dimension) {
        return dimension == Dimension.THREE_D
                ? object(sandbox, "x", vector.x(), "y", vector.y(), "z", vector.z())
                : object(sandbox, "x", vector.x(), "y", vector.y());
    }

    static @Nullable Scriptable hit(Sandbox sandbox, ScriptHost host, @Nullable Hit hit, Dimension dimension) {
        return hit == null
                ? null
                : object(
                        sandbox,
                        "entity",
                        host.handle(hit.entity()),
                        "distance",
                        hit.distance(),
                        "point",
                        vector(sandbox, hit.point(), dimension),
                        "normal",
                        vector(sandbox, hit.normal(), dimension),
                        "surface",
                        hit.surface(),
                        "partId",
                        hit.colliderPartId());
    }

    /** Turned to face the entity that asks. */
    static Scriptable contact(Call call, ContactPoint point) {
        Scene scene = call.world.scene();
        Entity body = scene.bodyOf(call.entity());
        boolean ours = point.entity().equals(call.id())
                || (body != null && body.equals(scene.bodyOf(scene.entity(point.entity()))));
        return object(
                call.sandbox,
                "other",
                call.host.handle(ours ? point.other() : point.entity()),
                "point",
                call.vectorOf(point.point()),
                "normal",
                call.vectorOf(ours ? point.normal() : Vec3.ZERO.minus(point.normal())),
                "impulse",
                point.impulse(),
                "surface",
                ours ? point.otherSurface() : point.entitySurface());
    }

    static Scriptable rectangle(Sandbox sandbox, Vec2 low, Vec2 size) {
        return object(sandbox, "x", low.x(), "y", low.y(), "width", size.x(), "height", size.y());
    }

    static @Nullable Object toScript(Sandbox sandbox, @Nullable Object plain) {
        if (plain instanceof List<?> list) {
            return array(sandbox, list.stream().map(item -> toScript(sandbox, item)));
        }
        if (plain instanceof Map<?, ?> map) {
            Scriptable object = object(sandbox);
            map.forEach((key, item) ->
                    ScriptRuntime.setObjectElem(object, String.valueOf(key), toScript(sandbox, item), sandbox));
            return object;
        }
        return plain instanceof Number number ? number.doubleValue() : plain;
    }

    /** An entity becomes its id. */
    static @Nullable Object toPlain(Sandbox sandbox, @Nullable Object value) {
        return toPlain(sandbox, value, 0);
    }

    private static @Nullable Object toPlain(Sandbox sandbox, @Nullable Object value, int depth) {
        sandbox.budget().spend(value instanceof CharSequence text ? 1 + text.length() : 4);
        if (value == null || Undefined.isUndefined(value) || value == Scriptable.NOT_FOUND) {
            return null;
        }
        if (value instanceof Handle handle) {
            return handle.id();
        }
        if (value instanceof CharSequence text) {
            return text.toString();
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof Boolean) {
            return value;
        }
        if (depth > DEEPEST || value instanceof Callable || !(value instanceof Scriptable object)) {
            throw new BadValueException(
                    "This value is a function, holds itself or is nested too deeply.",
                    "Give numbers, text, arrays and plain objects.");
        }
        if (object instanceof NativeArray array) {
            List<@Nullable Object> list = new ArrayList<>();
            for (int i = 0; i < array.getLength(); i++) {
                list.add(toPlain(sandbox, array.get(i, array), depth + 1));
            }
            return list;
        }
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (Object key : object.getIds()) {
            map.put(key.toString(), toPlain(sandbox, ScriptRuntime.getObjectElem(object, key, sandbox), depth + 1));
        }
        return map;
    }
}
