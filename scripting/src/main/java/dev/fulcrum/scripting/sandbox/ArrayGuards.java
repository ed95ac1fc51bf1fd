package dev.fulcrum.scripting.sandbox;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** The {@link Guards} of the built-ins that go through arrays. */
final class ArrayGuards {
    private static final Set<String> FLAT_COST = Set.of("push", "pop", "at");
    private static final Set<String> CALLING_BACK = Set.of(
            "forEach",
            "map",
            "filter",
            "some",
            "every",
            "find",
            "findIndex",
            "findLast",
            "findLastIndex",
            "reduce",
            "reduceRight");

    private final Guards guards;
    private final ScriptableObject global;

    ArrayGuards(Guards guards) {
        this.guards = guards;
        global = guards.global;
    }

    void install() {
        ScriptableObject prototype = guards.prototype("Array");
        for (String name : Guards.methods(prototype)) {
            guards.wrap(
                    prototype,
                    name,
                    (sandbox, self, arguments, original) ->
                            method(sandbox, name, settled(sandbox, self), arguments, original));
        }
        guards.wrap(guards.member("Array"), "from", (sandbox, self, arguments, original) -> {
            if (arguments.length > 0 && (arguments[0] instanceof CharSequence || Costs.isIterable(arguments[0]))) {
                arguments[0] = guards.listed(sandbox, arguments[0]);
            } else if (arguments.length > 0 && arguments[0] instanceof Scriptable source) {
                arguments[0] = settled(sandbox, source);
            }
            return original.call(sandbox, global, self, guards.meteredAt(1, arguments));
        });
        guards.wrap(guards.prototype("Function"), "apply", (sandbox, self, arguments, original) -> {
            if (arguments.length > 1 && arguments[1] instanceof Scriptable list) {
                NativeArray array = settled(sandbox, list);
                sandbox.budget().spendOn(Costs.size(array));
                sandbox.budget().spend(Costs.characters(array.toArray()) / Costs.BULK);
                arguments[1] = array;
            }
            return original.call(sandbox, global, self, arguments);
        });
    }

    private @Nullable Object method(
            Sandbox sandbox, String name, NativeArray array, Object[] arguments, Callable original) {
        Budget.checkLength(Costs.size(array));
        if (FLAT_COST.contains(name)) {
            return original.call(sandbox, global, array, arguments);
        }
        int length = (int) array.getLength();
        // Each hole is looked for among the prototypes too.
        boolean hasHoles = length > 0 && !(array.has(length / 2, array) && array.has(length - 1, array));
        sandbox.budget()
                .spend(hasHoles ? (long) length * Costs.CALL : length / (name.equals("shift") ? 64 : Costs.BULK));
        Object first = arguments.length > 0 ? arguments[0] : Undefined.instance;
        switch (name) {
            case "join", "toString", "toLocaleString" -> {
                return joined(
                        sandbox,
                        array,
                        name.equals("join") && !Undefined.isUndefined(first) ? ScriptRuntime.toString(first) : ",");
            }
            case "sort", "toSorted" -> {
                return original.call(sandbox, global, array, new Object[] {
                    Undefined.isUndefined(first) ? byText() : Costs.metered(global, first)
                });
            }
            case "concat" ->
                Stream.of(arguments)
                        .filter(NativeArray.class::isInstance)
                        .forEach(each -> sandbox.budget().spendOn(Costs.size(each)));
            case "indexOf", "lastIndexOf", "includes" -> {
                // Only a string of the same length is compared letter by letter.
                long letters = Costs.characters(first);
                if (letters > Costs.BULK * Costs.BULK) {
                    sandbox.budget()
                            .spend(letters
                                    / Costs.BULK
                                    * Stream.of(array.toArray())
                                            .filter(item -> Costs.characters(item) == letters)
                                            .count());
                }
            }
            default -> guards.meteredAt(CALLING_BACK.contains(name) ? 0 : arguments.length, arguments);
        }
        return original.call(sandbox, global, array, arguments);
    }

    /** Rhino's own would build the whole result before its length could be judged. */
    private static String joined(Sandbox sandbox, NativeArray array, String separator) {
        if (!sandbox.joining.add(array)) {
            return ""; // an array that holds itself
        }
        try {
            long count = array.getLength();
            Budget.checkLength((double) separator.length() * (count - 1));
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < count; i++) {
                Object item = ScriptRuntime.getObjectIndex(array, i, sandbox);
                CharSequence part =
                        item == null || Undefined.isUndefined(item) ? "" : ScriptRuntime.toCharSequence(item);
                String before = i == 0 ? "" : separator;
                Budget.checkLength((double) text.length() + before.length() + part.length());
                sandbox.budget().spend(1L + before.length() + part.length());
                text.append(before).append(part.toString());
            }
            return text.toString();
        } finally {
            sandbox.joining.remove(array);
        }
    }

    /** The order of a sort that is given none. */
    private Callable byText() {
        return new LambdaFunction(global, 2, (context, scope, self, pair) -> {
            String first = ScriptRuntime.toString(pair[0]);
            String second = ScriptRuntime.toString(pair[1]);
            Sandbox.of(context).budget().spend(Costs.CALL + Math.min(first.length(), second.length()) / Costs.BULK);
            return first.compareTo(second);
        });
    }

    /** An array as it is, or a copy of what only looks like one, since that could claim another length next time. */
    private NativeArray settled(Sandbox sandbox, Scriptable list) {
        if (list instanceof NativeArray array) {
            return array;
        }
        double length = ScriptRuntime.toInteger(ScriptRuntime.getObjectProp(list, "length", sandbox, global));
        sandbox.budget().spendOn(length);
        return (NativeArray) sandbox.newArray(
                global,
                IntStream.range(0, (int) length)
                        .mapToObj(i -> ScriptRuntime.getObjectIndex(list, i, sandbox))
                        .toArray());
    }
}
