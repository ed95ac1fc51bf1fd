package dev.fulcrum.scripting;

import dev.fulcrum.scripting.sandbox.Handle;
import dev.fulcrum.scripting.sandbox.Sandbox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeMap;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.NativeSet;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Values as the console shows them: like JSON, but true to NaN, undefined, maps and sets. */
final class Printing {
    private static final int DEEPEST = 6;
    private static final int MOST_ITEMS = 100;

    private final Sandbox sandbox;
    private final Deque<Scriptable> inside = new ArrayDeque<>();

    Printing(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    String describe(@Nullable Object value) {
        sandbox.budget().spend(100);
        if (!(value instanceof NativeObject
                || value instanceof NativeArray
                || value instanceof NativeMap
                || value instanceof NativeSet)) {
            CharSequence text = value instanceof Callable ? "function" : ScriptRuntime.toCharSequence(value);
            sandbox.budget().spend(text.length());
            boolean quoted = !inside.isEmpty() && (value instanceof CharSequence || value instanceof Handle);
            return quoted ? "\"" + ScriptRuntime.escapeString(text.toString()) + "\"" : text.toString();
        }
        Scriptable object = (Scriptable) value;
        if (inside.size() >= DEEPEST || inside.contains(object)) {
            return "…";
        }
        inside.push(object);
        String text = contents(object);
        inside.pop();
        return text;
    }

    private String contents(Scriptable object) {
        if (object instanceof NativeArray array) {
            return joined(
                    "[",
                    LongStream.range(0, array.getLength()).boxed(),
                    i -> describe(ScriptRuntime.getObjectIndex(array, i.doubleValue(), sandbox, array)),
                    "]");
        }
        if (object instanceof NativeObject) {
            Object[] keys = object.getIds();
            sandbox.budget().spend(keys.length);
            return joined(
                    "{",
                    Stream.of(keys),
                    key -> describe(key.toString()) + ":" + describe(ScriptRuntime.getObjectElem(object, key, sandbox)),
                    "}");
        }
        Scriptable arrays = (Scriptable) ScriptableObject.getProperty(Api.LIBRARY.global(), "Array");
        return object.getClassName() + " "
                + describe(ScriptableObject.callMethod(sandbox, arrays, "from", new Object[] {object}));
    }

    private static <T> String joined(String open, Stream<T> items, Function<T, String> describe, String close) {
        List<T> first = items.limit(MOST_ITEMS + 1).toList();
        return first.stream()
                .limit(MOST_ITEMS)
                .map(describe)
                .collect(Collectors.joining(",", open, (first.size() > MOST_ITEMS ? ",…" : "") + close));
    }
}
