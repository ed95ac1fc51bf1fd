package dev.fulcrum.scripting.sandbox;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.ScriptableObject;

/** Makes Math give the same bits on every machine. */
final class ExactMath {
    private ExactMath() {}

    static void install(Guards guards) {
        ScriptableObject math = guards.member("Math");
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
                ExactMath::log2,
                "asinh",
                x -> Math.copySign(StrictMath.log(Math.abs(x) + StrictMath.hypot(x, 1)), x),
                "acosh",
                x -> StrictMath.log(x + Math.sqrt(x * x - 1)),
                "atanh",
                x -> (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2));
        exact.forEach((name, function) -> guards.define(
                math,
                name,
                (context, scope, self, arguments) -> function.applyAsDouble(ScriptRuntime.toNumber(arguments, 0))));
        guards.define(
                math,
                "pow",
                (context, scope, self, arguments) ->
                        StrictMath.pow(ScriptRuntime.toNumber(arguments, 0), ScriptRuntime.toNumber(arguments, 1)));
        guards.define(
                math,
                "atan2",
                (context, scope, self, arguments) ->
                        StrictMath.atan2(ScriptRuntime.toNumber(arguments, 0), ScriptRuntime.toNumber(arguments, 1)));
        guards.define(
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
}
