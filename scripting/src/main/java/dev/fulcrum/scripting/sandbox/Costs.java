package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.IteratorLikeIterable;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeMap;
import org.mozilla.javascript.NativeSet;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.SymbolKey;

/** What built-ins pay, in instructions. Every figure follows from the values alone, so it is the same on any machine. */
final class Costs {
    /** How many characters or items a built-in goes through for the price of one instruction. */
    static final int BULK = 8;

    static final int CALL = 10;

    private Costs() {}

    /** The characters of a string, the items of a collection, or the properties of an object. */
    static double size(@Nullable Object value) {
        if (value instanceof CharSequence text) {
            return text.length();
        }
        if (value instanceof NativeArray array) {
            return (double) array.getLength();
        }
        if (!(value instanceof ScriptableObject object)) {
            return 0;
        }
        if (object instanceof NativeMap || object instanceof NativeSet) {
            return ScriptRuntime.toNumber(ScriptableObject.getProperty(object, "size"));
        }
        return object.getClassName().equals("String")
                ? ScriptRuntime.toNumber(object.get("length", object))
                : object.size();
    }

    /** The characters of those values that are strings. */
    static long characters(@Nullable Object... values) {
        long count = 0;
        for (Object value : values) {
            count += value instanceof CharSequence text ? text.length() : 0;
        }
        return count;
    }

    /** Pays for a result that is a string. */
    static @Nullable Object paid(Sandbox sandbox, @Nullable Object result) {
        if (result instanceof CharSequence text) {
            sandbox.budget().spendOn(text.length());
        }
        return result;
    }

    /** A callback that pays for its calls even if it is a built-in, whose work the interpreter does not count. */
    static Object metered(Scriptable scope, Object callback) {
        if (!(callback instanceof Callable function) || callback instanceof JSFunction) {
            return callback;
        }
        return new LambdaFunction(scope, 0, (context, inner, self, arguments) -> {
            Sandbox.of(context).budget().spend(CALL + characters(arguments) / BULK);
            return function.call(context, inner, self, arguments);
        });
    }

    /** The first items of an iterable, each paid for, since its iterator may be a built-in that never ends. */
    static List<Object> iterated(Sandbox sandbox, Scriptable scope, Object value, int most) {
        List<Object> items = new ArrayList<>();
        if (value instanceof NativeArray array && !array.has(SymbolKey.ITERATOR, array)) {
            long count = Math.min(most, array.getLength());
            sandbox.budget().spendOn((double) count);
            for (int i = 0; i < count; i++) {
                items.add(ScriptRuntime.getObjectIndex(array, i, sandbox));
            }
            return items;
        }
        if (!isIterable(ScriptRuntime.toObject(sandbox, scope, value))) {
            throw ScriptRuntime.typeError("This " + ScriptRuntime.typeof(value)
                    + " is not iterable. Give an array, a string, a Map or a Set.");
        }
        IteratorLikeIterable source =
                new IteratorLikeIterable(sandbox, scope, ScriptRuntime.callIterator(value, sandbox, scope));
        Iterator<Object> iterator = source.iterator();
        while (items.size() < most) {
            if (!iterator.hasNext()) {
                return items;
            }
            sandbox.budget().spend(CALL);
            items.add(iterator.next());
            Budget.checkLength(items.size());
        }
        source.close();
        return items;
    }

    static boolean isIterable(@Nullable Object value) {
        return value instanceof Scriptable object && ScriptableObject.hasProperty(object, SymbolKey.ITERATOR);
    }

    /**
     * The characters that a plain search compares in vain, at the places where only the start of what it seeks matches.
     * It takes linear time, by the Z algorithm (Gusfield, 1997).
     */
    static long falseStarts(String text, String sought) {
        String both = sought + text;
        int[] matched = new int[both.length()];
        long total = 0;
        int left = 0;
        int right = 0;
        for (int i = 1; i < both.length(); i++) {
            int length = i < right ? Math.min(right - i, matched[i - left]) : 0;
            while (i + length < both.length() && both.charAt(length) == both.charAt(i + length)) {
                length++;
            }
            matched[i] = length;
            if (i + length > right) {
                left = i;
                right = i + length;
            }
            total += i >= sought.length() && i <= text.length() && length < sought.length() ? length : 0;
        }
        return total;
    }
}
