package dev.fulcrum.scripting.sandbox;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeMap;
import org.mozilla.javascript.NativeSet;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.SerializableCallable;

/** Makes the built-ins pay for their work, which the interpreter cannot see, before they do it. */
final class Guards {
    /** Pays for an operand of +; with a second argument, for a part of a template. */
    static final String JOINED = "__joined";

    static final String COUNTED = "__counted";
    static final String ITERATED = "__iterated";
    static final String LAID_OUT = "__laidOut";
    static final String POWER = "__power";
    static final String AXES = "__axes";
    static final String WITHIN = "__within";
    static final List<String> NAMES =
            List.of(JOINED, COUNTED, ITERATED, LAID_OUT, POWER, AXES, WITHIN, Declarations.ITEM);

    /** The functions of Object that go through every property of their arguments. */
    private static final List<String> OVER_PROPERTIES = List.of(
            "keys",
            "values",
            "entries",
            "assign",
            "freeze",
            "seal",
            "isFrozen",
            "isSealed",
            "create",
            "defineProperties",
            "getOwnPropertyNames",
            "getOwnPropertySymbols",
            "getOwnPropertyDescriptors");

    private static final List<String> OF_ONE_ENTRY =
            List.of("get", "set", "add", "has", "delete", "keys", "values", "entries");
    /** Writing a number's digits takes long arithmetic. */
    private static final int DIGITS_COST = 100;

    /** Stands in for a built-in. It may change {@code arguments}, which are a copy. */
    interface Wrapper {
        @Nullable
        Object call(Sandbox sandbox, Scriptable self, Object[] arguments, Callable original);
    }

    final ScriptableObject global;

    private Guards(ScriptableObject global) {
        this.global = global;
    }

    static void installOperators(ScriptableObject global) {
        new Guards(global).operators();
    }

    static void install(ScriptableObject global, List<Scriptable> iterators) {
        Guards guards = new Guards(global);
        new ArrayGuards(guards).install();
        new TextGuards(guards).install();
        guards.objects();
        guards.collections();
        guards.conversions();
        ExactMath.install(guards);
        iterators.forEach(iterator -> guards.charge((ScriptableObject) iterator, "next", Costs.CALL));
    }

    private void operators() {
        define(
                global,
                AXES,
                (context, scope, self, arguments) -> Axes.of(context, scope, arguments[0], arguments[1].toString()));
        define(
                global,
                WITHIN,
                (context, scope, self, arguments) -> PropertyWrite.of(context, scope, arguments[0], arguments[1]));
        define(global, JOINED, (context, scope, self, arguments) -> {
            Object value = arguments.length > 1
                    ? ScriptRuntime.toCharSequence(arguments[0])
                    : ScriptRuntime.toPrimitive(arguments[0]);
            return Costs.paid(Sandbox.of(context), value);
        });
        define(global, COUNTED, (context, scope, self, arguments) -> {
            Sandbox.of(context).budget().spendOn(Costs.size(arguments[0]));
            return arguments[0];
        });
        define(global, ITERATED, (context, scope, self, arguments) -> listed(Sandbox.of(context), arguments[0]));
        define(
                global,
                LAID_OUT,
                (context, scope, self, arguments) ->
                        Patterns.laidOut(Sandbox.of(context), global, arguments[0], arguments[1]));
        define(
                global,
                POWER,
                (context, scope, self, arguments) ->
                        StrictMath.pow(ScriptRuntime.toNumber(arguments, 0), ScriptRuntime.toNumber(arguments, 1)));
    }

    private void objects() {
        for (String name : OVER_PROPERTIES) {
            wrap(member("Object"), name, (sandbox, self, arguments, original) -> {
                boolean firstIsOnlyAdded =
                        List.of("assign", "create", "defineProperties").contains(name);
                Stream.of(arguments)
                        .skip(firstIsOnlyAdded ? 1 : 0)
                        .forEach(each -> sandbox.budget().spendEach(Costs.size(each)));
                return original.call(sandbox, global, self, arguments);
            });
        }
        Wrapper ofIterable = (sandbox, self, arguments, original) -> {
            if (arguments.length > 0) {
                arguments[0] = listed(sandbox, arguments[0]);
            }
            return original.call(sandbox, global, self, meteredAt(1, arguments));
        };
        wrap(member("Object"), "fromEntries", ofIterable);
        wrap(member("Object"), "groupBy", ofIterable);
        wrap(member("Map"), "groupBy", ofIterable);
    }

    private void collections() {
        for (ScriptableObject prototype : List.of(prototype("Map"), prototype("Set"))) {
            for (String name : methods(prototype)) {
                if (OF_ONE_ENTRY.contains(name)) {
                    wrap(prototype, name, (sandbox, self, arguments, original) -> {
                        sandbox.budget()
                                .spend(Costs.CALL
                                        + (arguments.length > 0 ? Costs.characters(arguments[0]) : 0) / Costs.BULK);
                        return original.call(sandbox, global, self, arguments);
                    });
                    continue;
                }
                wrap(prototype, name, (sandbox, self, arguments, original) -> {
                    sandbox.budget().spendEach(Costs.size(self));
                    if (arguments.length > 0 && !name.equals("forEach") && !name.equals("clear")) {
                        if (!(arguments[0] instanceof NativeSet || arguments[0] instanceof NativeMap)) {
                            throw ScriptRuntime.typeError(name + " takes a Set or a Map.");
                        }
                        sandbox.budget().spendEach(Costs.size(arguments[0]));
                    }
                    return original.call(sandbox, global, self, meteredAt(0, arguments));
                });
            }
        }
    }

    private void conversions() {
        for (String name : List.of("parseInt", "parseFloat", "isNaN", "isFinite")) {
            charge(global, name, 0);
        }
        charge(member("Number"), "parseInt", 0);
        charge(member("Number"), "parseFloat", 0);
        for (String name : List.of("toFixed", "toPrecision", "toExponential", "toString", "toLocaleString")) {
            charge(prototype("Number"), name, DIGITS_COST);
        }
        for (String type : List.of("Error", "Function", "RegExp")) {
            charge(prototype(type), "toString", Costs.CALL);
        }
        wrap(member("JSON"), "parse", (sandbox, self, arguments, original) -> {
            if (arguments.length > 0) {
                arguments[0] = Costs.paid(sandbox, ScriptRuntime.toCharSequence(arguments[0]));
            }
            return original.call(sandbox, global, self, meteredAt(1, arguments));
        });
    }

    /** An iterable's items as an array, paid for. */
    Scriptable listed(Sandbox sandbox, Object iterable) {
        return sandbox.newArray(
                global,
                Costs.iterated(sandbox, global, iterable, Integer.MAX_VALUE).toArray());
    }

    /** The arguments, with the callback among them made to pay for its calls. */
    Object[] meteredAt(int index, Object[] arguments) {
        if (index < arguments.length) {
            arguments[index] = Costs.metered(global, arguments[index]);
        }
        return arguments;
    }

    ScriptableObject member(String name) {
        return (ScriptableObject) global.get(name, global);
    }

    ScriptableObject prototype(String type) {
        return (ScriptableObject) ScriptableObject.getClassPrototype(global, type);
    }

    static List<String> methods(ScriptableObject prototype) {
        return Stream.of(prototype.getAllIds())
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .filter(name -> !name.equals("constructor")
                        && !name.equals("size")
                        && prototype.get(name, prototype) instanceof Callable)
                .toList();
    }

    /** For a built-in whose work is a fixed price, and the strings that go in and come out. */
    private void charge(ScriptableObject owner, String name, int price) {
        wrap(owner, name, (sandbox, self, arguments, original) -> {
            sandbox.budget().spend(price + Costs.characters(arguments));
            return Costs.paid(sandbox, original.call(sandbox, global, self, arguments));
        });
    }

    void wrap(ScriptableObject owner, String name, Wrapper wrapper) {
        Callable original = (Callable) owner.get(name, owner);
        define(
                owner,
                name,
                (context, scope, self, arguments) ->
                        wrapper.call(Sandbox.of(context), self, arguments.clone(), original));
    }

    void define(ScriptableObject owner, String name, SerializableCallable body) {
        owner.defineProperty(name, new LambdaFunction(global, name, 0, body, false), ScriptableObject.DONTENUM);
    }
}
