package dev.fulcrum.scripting.sandbox;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.SerializableCallable;
import org.mozilla.javascript.SymbolKey;

/** Makes the built-ins pay for their work, which the interpreter cannot see, and makes Math the same everywhere. */
final class Guards {
    /** Pays for an operand of +; with a second argument, for a part of a template. */
    static final String JOINED = "__joined";

    static final String COUNTED = "__counted";
    static final String POWER = "__power";
    static final String AXES = "__axes";
    static final List<String> NAMES = List.of(JOINED, COUNTED, POWER, AXES);

    /** Methods whose cost does not grow with the length. */
    private static final Set<String> FLAT_COST = Set.of("push", "pop", "at", "charAt", "charCodeAt", "codePointAt");

    private interface Wrapper {
        Object call(Sandbox sandbox, Scriptable self, Object[] arguments, Callable original);
    }

    private final ScriptableObject global;

    private Guards(ScriptableObject global) {
        this.global = global;
    }

    static void installOperators(ScriptableObject global) {
        new Guards(global).operators();
    }

    static void install(ScriptableObject global, List<Scriptable> iterators) {
        Guards guards = new Guards(global);
        guards.arrays();
        guards.strings();
        guards.math();
        iterators.forEach(
                iterator -> guards.wrap((ScriptableObject) iterator, "next", (sandbox, self, arguments, original) -> {
                    sandbox.budget().spend(10);
                    return original.call(sandbox, global, self, arguments);
                }));
    }

    private void operators() {
        define(
                global,
                AXES,
                (context, scope, self, arguments) -> Axes.of(context, scope, arguments[0], arguments[1].toString()));
        define(global, JOINED, (context, scope, self, arguments) -> {
            Object value = arguments.length > 1
                    ? ScriptRuntime.toCharSequence(arguments[0])
                    : ScriptRuntime.toPrimitive(arguments[0]);
            return checked(Sandbox.of(context), value);
        });
        define(global, COUNTED, (context, scope, self, arguments) -> {
            Sandbox.of(context).budget().spendOn(length(arguments[0]));
            return arguments[0];
        });
        define(
                global,
                POWER,
                (context, scope, self, arguments) -> StrictMath.pow(number(arguments, 0), number(arguments, 1)));
    }

    private void arrays() {
        ScriptableObject prototype = (ScriptableObject) ScriptableObject.getArrayPrototype(global);
        for (String name : methods(prototype)) {
            wrap(prototype, name, (sandbox, self, arguments, original) -> {
                Scriptable array = settled(sandbox, self);
                Budget.checkLength(length(array));
                if (!FLAT_COST.contains(name)) {
                    sandbox.budget().spend((long) length(array) / (name.equals("shift") ? 64 : 8));
                }
                if (name.equals("join") || name.equals("toString")) {
                    checkJoin((NativeArray) array, arguments.length > 0 ? length(arguments[0]) : 1);
                }
                if (name.equals("concat")) {
                    Stream.of(arguments).forEach(each -> sandbox.budget().spendOn(length(each)));
                }
                return checked(sandbox, original.call(sandbox, global, array, arguments));
            });
        }
        wrap(member("Array"), "from", (sandbox, self, arguments, original) -> {
            Object[] safe = arguments.clone();
            if (safe.length > 0
                    && safe[0] instanceof Scriptable source
                    && !ScriptableObject.hasProperty(source, SymbolKey.ITERATOR)) {
                safe[0] = settled(sandbox, source);
            }
            sandbox.budget().spendOn(safe.length > 0 ? length(safe[0]) : 0);
            return original.call(sandbox, global, self, safe);
        });
        wrap(
                (ScriptableObject) ScriptableObject.getFunctionPrototype(global),
                "apply",
                (sandbox, self, arguments, original) -> {
                    Object[] safe = arguments.clone();
                    if (safe.length > 1 && safe[1] instanceof Scriptable list) {
                        safe[1] = settled(sandbox, list);
                        sandbox.budget().spendOn(length(safe[1]));
                    }
                    return original.call(sandbox, global, self, safe);
                });
    }

    private void strings() {
        ScriptableObject prototype = (ScriptableObject) ScriptableObject.getClassPrototype(global, "String");
        for (String name : methods(prototype)) {
            if (name.equals("toString") || name.equals("valueOf") || FLAT_COST.contains(name)) {
                continue;
            }
            wrap(prototype, name, (sandbox, self, arguments, original) -> {
                CharSequence text = ScriptRuntime.toCharSequence(self);
                Budget.checkLength(text.length());
                sandbox.budget().spend(text.length() / 8);
                Object[] safe = arguments.clone();
                if (safe.length > 0 && (name.equals("repeat") || name.startsWith("pad"))) {
                    double count = number(safe, 0);
                    Budget.checkLength(name.equals("repeat") ? count * text.length() : count);
                    safe[0] = count;
                }
                if (safe.length > 1 && name.startsWith("replace") && safe[1] instanceof CharSequence with) {
                    checkReplace(text, with);
                }
                return checked(
                        sandbox, original.call(sandbox, global, ScriptRuntime.toObject(sandbox, global, text), safe));
            });
        }
    }

    private void math() {
        ScriptableObject math = member("Math");
        Map<String, DoubleUnaryOperator> exact = new TreeMap<>(Map.of(
                "sin",
                StrictMath::sin,
                "cos",
                StrictMath::cos,
                "tan",
                StrictMath::tan,
                "asin",
                StrictMath::asin,
                "acos",
                StrictMath::acos,
                "atan",
                StrictMath::atan,
                "sinh",
                StrictMath::sinh,
                "cosh",
                StrictMath::cosh,
                "tanh",
                StrictMath::tanh,
                "cbrt",
                StrictMath::cbrt));
        exact.putAll(Map.of(
                "exp",
                StrictMath::exp,
                "expm1",
                StrictMath::expm1,
                "log",
                StrictMath::log,
                "log10",
                StrictMath::log10,
                "log1p",
                StrictMath::log1p,
                "log2",
                Guards::log2,
                "asinh",
                x -> Math.copySign(StrictMath.log(Math.abs(x) + StrictMath.hypot(x, 1)), x),
                "acosh",
                x -> StrictMath.log(x + Math.sqrt(x * x - 1)),
                "atanh",
                x -> (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2));
        exact.forEach((name, function) ->
                define(math, name, (context, scope, self, arguments) -> function.applyAsDouble(number(arguments, 0))));
        define(
                math,
                "pow",
                (context, scope, self, arguments) -> StrictMath.pow(number(arguments, 0), number(arguments, 1)));
        define(
                math,
                "atan2",
                (context, scope, self, arguments) -> StrictMath.atan2(number(arguments, 0), number(arguments, 1)));
        define(
                math,
                "hypot",
                (context, scope, self, arguments) -> Stream.of(arguments)
                        .mapToDouble(ScriptRuntime::toNumber)
                        .reduce(0, StrictMath::hypot));
        math.delete("random");
    }

    /** Splitting off the exponent keeps powers of two exact. */
    private static double log2(double x) {
        int exponent = x > 0 && Double.isFinite(x) ? Math.getExponent(x) : 0;
        return exponent + StrictMath.log(Math.scalb(x, -exponent)) / StrictMath.log(2);
    }

    /** An array as it is, or a copy of what only looks like one, since that could claim another length next time. */
    private Scriptable settled(Sandbox sandbox, Scriptable list) {
        if (list instanceof NativeArray) {
            return list;
        }
        double length = ScriptRuntime.toInteger(ScriptRuntime.getObjectProp(list, "length", sandbox, global));
        sandbox.budget().spendOn(length);
        return sandbox.newArray(
                global,
                IntStream.range(0, (int) length)
                        .mapToObj(i -> ScriptRuntime.getObjectIndex(list, i, sandbox))
                        .toArray());
    }

    /** The result is built in one go, so its length is judged first. */
    private static void checkJoin(NativeArray array, double separator) {
        Budget.checkLength(Stream.of(array.toArray())
                        .mapToDouble(item -> separator + (item instanceof CharSequence text ? text.length() : 0))
                        .sum()
                - separator);
    }

    /** Judges the worst case, a match at every character, leniently. A "$" may stand for the whole text. */
    private static void checkReplace(CharSequence text, CharSequence with) {
        Budget.checkLength(with.length());
        double each = with.length()
                + (double) text.length()
                        * Pattern.compile("\\$[`']").matcher(with).results().count();
        Budget.checkLength(Math.floor(each * text.length() / 32));
    }

    private static Object checked(Sandbox sandbox, Object result) {
        if (result instanceof CharSequence text) {
            sandbox.budget().spendOn(text.length());
        }
        return result;
    }

    private static double length(Object value) {
        return value instanceof CharSequence text
                ? text.length()
                : value instanceof NativeArray array ? (double) array.getLength() : 0;
    }

    private static double number(Object[] arguments, int index) {
        return ScriptRuntime.toNumber(arguments, index);
    }

    private ScriptableObject member(String name) {
        return (ScriptableObject) global.get(name, global);
    }

    private static List<String> methods(ScriptableObject prototype) {
        return Stream.of(prototype.getAllIds())
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .filter(name -> !name.equals("constructor") && prototype.get(name, prototype) instanceof Callable)
                .toList();
    }

    private void wrap(ScriptableObject owner, String name, Wrapper wrapper) {
        Callable original = (Callable) owner.get(name, owner);
        define(
                owner,
                name,
                (context, scope, self, arguments) -> wrapper.call(Sandbox.of(context), self, arguments, original));
    }

    private void define(ScriptableObject owner, String name, SerializableCallable body) {
        owner.defineProperty(name, new LambdaFunction(global, name, 0, body, false), ScriptableObject.DONTENUM);
    }
}
