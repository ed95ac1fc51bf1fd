package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Looks inside JavaScript objects, and builds them, without running any code of a script's. */
final class Reflection {
    static final int ACCESSOR = 8;
    private static final List<String> FLAGS = List.of("writable", "enumerable", "configurable");
    static final int PLAIN = 7;
    private static final int ENUMERABLE = 2;
    private static final int CONFIGURABLE = 4;

    /**
     * One own property.
     *
     * @param flags a bit for each of {@link #FLAGS}, and {@link #ACCESSOR}
     * @param value the getter, for an accessor
     */
    record Property(
            Object key,
            int flags,
            @Nullable Object value,
            @Nullable Object setter) {
        Property frozen() {
            return new Property(key, flags & (ENUMERABLE | ACCESSOR), value, setter);
        }

        boolean isConfigurableData() {
            return (flags & (CONFIGURABLE | ACCESSOR)) == CONFIGURABLE;
        }
    }

    private final ScriptableObject global;
    private final Callable ownKeys;
    private final Callable describe;
    private final Callable define;
    private final Callable closureMaker;
    private final Map<String, Callable> collectionMethods = new HashMap<>();

    /** Takes what it needs from Reflect, before scripts lose that. */
    Reflection(Context context, ScriptableObject global) {
        this.global = global;
        Scriptable reflect = (Scriptable) global.get("Reflect", global);
        ownKeys = (Callable) reflect.get("ownKeys", reflect);
        describe = (Callable) reflect.get("getOwnPropertyDescriptor", reflect);
        define = (Callable) reflect.get("defineProperty", reflect);
        closureMaker = (Callable) context.evaluateString(global, "() => () => 0", Library.PRELUDE, 1, null);
        for (String path : List.of("Map.forEach", "Map.set", "Set.forEach", "Set.add")) {
            Scriptable prototype = ScriptableObject.getClassPrototype(global, path.substring(0, 3));
            collectionMethods.put(path, (Callable) prototype.get(path.substring(4), prototype));
        }
    }

    List<Property> properties(Context context, ScriptableObject object, Predicate<Object> wanted) {
        List<Property> properties = new ArrayList<>();
        for (Object key : ((NativeArray) ownKeys.call(context, global, global, new Object[] {object})).toArray()) {
            if (wanted.test(key)
                    && describe.call(context, global, global, new Object[] {object, key})
                            instanceof NativeObject found) {
                int flags = 0;
                for (int bit = 0; bit < FLAGS.size(); bit++) {
                    flags |= Boolean.TRUE.equals(found.get(FLAGS.get(bit), found)) ? 1 << bit : 0;
                }
                properties.add(
                        found.has("value", found)
                                ? new Property(key, flags, found.get("value", found), null)
                                : new Property(key, flags | ACCESSOR, own(found, "get"), own(found, "set")));
            }
        }
        return properties;
    }

    void define(Context context, ScriptableObject object, Property property) {
        if (property.flags() == PLAIN
                && object instanceof NativeArray
                && property.key() instanceof String key
                && !key.isEmpty()
                && Character.isDigit(key.charAt(0))) {
            ScriptRuntime.setObjectElem(
                    object, key, property.value(), context); // defining an element would make the array sparse
            return;
        }
        Scriptable descriptor = context.newObject(global);
        boolean accessor = (property.flags() & ACCESSOR) != 0;
        for (int bit = accessor ? 1 : 0; bit < FLAGS.size(); bit++) {
            descriptor.put(FLAGS.get(bit), descriptor, (property.flags() >> bit & 1) != 0);
        }
        descriptor.put(accessor ? "get" : "value", descriptor, property.value());
        if (accessor) {
            descriptor.put("set", descriptor, property.setter());
        }
        define.call(context, global, global, new Object[] {object, property.key(), descriptor});
    }

    /** An empty set of a function's variables. Only a call can make one. */
    Scriptable newActivation(Context context) {
        return ((Scriptable) closureMaker.call(context, global, global, new Object[0])).getParentScope();
    }

    /** Calls a method of Map or Set as Rhino made it, free of cost, whatever the object has been given in its place. */
    Object callBuiltIn(Context context, Scriptable object, String method, @Nullable Object... arguments) {
        return Objects.requireNonNull(collectionMethods.get(object.getClassName() + "." + method))
                .call(context, global, object, arguments);
    }

    private static @Nullable Object own(Scriptable object, String key) {
        return object.has(key, object) ? object.get(key, object) : Undefined.instance;
    }
}
