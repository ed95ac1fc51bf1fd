package dev.fulcrum.scripting.sandbox;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;
import org.mozilla.javascript.regexp.NativeRegExp;

/** The {@link Guards} of strings and regular expressions. */
final class TextGuards {
    /** The most characters in a regular expression. */
    static final int LONGEST_PATTERN = 10_000;

    private static final Set<String> FLAT_COST =
            Set.of("toString", "valueOf", "at", "charAt", "charCodeAt", "codePointAt");
    private static final Pattern WHOLE_TEXT = Pattern.compile("\\$[`']");
    private static final Pattern BACK_REFERENCE = Pattern.compile("\\\\[1-9k]");
    /** Comparing this many characters in one go costs no more than the step of a match that does it. */
    private static final int SHORT = 64;

    private final Guards guards;
    private final ScriptableObject global;

    TextGuards(Guards guards) {
        this.guards = guards;
        global = guards.global;
    }

    void install() {
        ScriptableObject prototype = guards.prototype("String");
        for (String name : Guards.methods(prototype)) {
            if (!FLAT_COST.contains(name)) {
                guards.wrap(prototype, name, (sandbox, self, arguments, original) -> {
                    CharSequence text = ScriptRuntime.toCharSequence(self);
                    Budget.checkLength(text.length());
                    sandbox.budget().spend(text.length() / Costs.BULK);
                    prepare(sandbox, name, text.toString(), arguments);
                    Object result =
                            original.call(sandbox, global, ScriptRuntime.toObject(sandbox, global, text), arguments);
                    sandbox.budget().spend(result instanceof NativeArray parts ? parts.getLength() : 0);
                    return Costs.paid(sandbox, result);
                });
            }
        }
        ScriptableObject patterns = guards.prototype("RegExp");
        guards.wrap(patterns, "exec", this::match);
        guards.wrap(patterns, "test", this::match);
        guards.wrap(
                patterns,
                "compile",
                (sandbox, self, arguments, original) ->
                        original.call(sandbox, global, self, compiling(sandbox, arguments)));
        guardConstructor(patterns);
    }

    /** Pays for what the arguments ask. They are converted here, so that the built-in gets the very values that were judged. */
    private void prepare(Sandbox sandbox, String name, String text, Object[] arguments) {
        switch (name) {
            case "repeat", "padStart", "padEnd" -> {
                if (arguments.length > 0) {
                    double count = ScriptRuntime.toNumber(arguments[0]);
                    Budget.checkLength(name.equals("repeat") ? count * text.length() : count);
                    arguments[0] = count;
                }
            }
            case "concat" -> {
                double length = text.length();
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = ScriptRuntime.toCharSequence(arguments[i]);
                    length += (double) Costs.characters(arguments[i]);
                    Budget.checkLength(length);
                }
            }
            case "indexOf", "lastIndexOf", "includes", "split" ->
                search(sandbox, text, arguments, name.equals("lastIndexOf"));
            case "replace", "replaceAll" -> {
                search(sandbox, text, arguments, false);
                if (arguments.length > 1) {
                    arguments[1] = replacement(text, arguments[1]);
                }
            }
            case "match", "matchAll", "search" -> compiling(sandbox, arguments);
            case "toLowerCase", "toUpperCase", "toLocaleLowerCase", "toLocaleUpperCase" ->
                sandbox.budget()
                        .spend(text.length()
                                * text.chars()
                                        .filter(TextGuards::hasSpecialCase)
                                        .count()
                                / Costs.BULK);
            case "normalize" -> sandbox.budget().spend(reordering(text));
            case "localeCompare" -> {
                if (arguments.length > 0) {
                    arguments[0] = ScriptRuntime.toString(arguments[0]);
                    sandbox.budget().spend(reordering(text) + reordering(arguments[0].toString()));
                }
            }
            default -> {}
        }
    }

    private static void search(Sandbox sandbox, String text, Object[] arguments, boolean backwards) {
        if (arguments.length == 0 || Undefined.isUndefined(arguments[0]) || arguments[0] instanceof NativeRegExp) {
            return;
        }
        CharSequence sought = ScriptRuntime.toCharSequence(arguments[0]);
        arguments[0] = sought;
        if (sought.length() > Costs.BULK && sought.length() <= text.length()) {
            sandbox.budget()
                    .spend((backwards
                                    ? Costs.falseStarts(reversed(text), reversed(sought.toString()))
                                    : Costs.falseStarts(text, sought.toString()))
                            / Costs.BULK);
        }
    }

    /** Unit by unit, as a search compares them. */
    private static String reversed(String text) {
        char[] units = new char[text.length()];
        for (int i = 0; i < units.length; i++) {
            units[i] = text.charAt(units.length - 1 - i);
        }
        return new String(units);
    }

    /** Text is judged by the worst case, a match at every character, leniently. A "$" may stand for the whole text. */
    private Object replacement(String text, Object given) {
        if (Costs.metered(global, given) instanceof Callable function) {
            long[] length = {0};
            return new LambdaFunction(global, 0, (context, scope, self, match) -> {
                CharSequence part = ScriptRuntime.toCharSequence(function.call(context, scope, self, match));
                length[0] += part.length();
                Budget.checkLength((double) length[0]);
                return part;
            });
        }
        CharSequence with = ScriptRuntime.toCharSequence(given);
        Budget.checkLength(with.length());
        double each = with.length()
                + (double) text.length() * WHOLE_TEXT.matcher(with).results().count();
        Budget.checkLength(Math.floor(each * text.length() / 32));
        return with;
    }

    /** Java copies or scans the whole text for each letter whose other case is longer, or depends on its neighbours. */
    private static boolean hasSpecialCase(int letter) {
        return "ßİŉǰΐΣΰև".indexOf(letter) >= 0
                || (letter >= 0x1E96 && letter <= 0x1E9A)
                || (letter >= 0x1F50 && letter <= 0x1FFC)
                || (letter >= 0xFB00 && letter <= 0xFB17);
    }

    /** Each run of combining marks is put in order by insertion. */
    private static long reordering(String text) {
        long total = text.length();
        int run = 0;
        for (int point : text.codePoints().toArray()) {
            int type = Character.getType(point);
            run = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK ? run + 1 : 0;
            total += run;
        }
        return total;
    }

    /** Rhino counts the steps of a match, but not the search for its start, nor the text that one step compares. */
    private @Nullable Object match(Sandbox sandbox, Scriptable self, Object[] arguments, Callable original) {
        if (!(self instanceof NativeRegExp pattern) || arguments.length == 0) {
            return original.call(sandbox, global, self, arguments);
        }
        CharSequence text = ScriptRuntime.toCharSequence(arguments[0]);
        arguments[0] = text;
        Budget.checkLength(text.length());
        String source = pattern.toString();
        long from = lastIndex(pattern);
        sandbox.budget().spend((long) (source.length() / SHORT) * Math.max(0, text.length() - from));
        int weight = 1
                + (source.length() + (BACK_REFERENCE.matcher(source).find() ? text.length() : 0))
                        / (SHORT * Costs.BULK);
        Object result = sandbox.weighted(weight, () -> original.call(sandbox, global, self, arguments));
        long to = lastIndex(pattern);
        sandbox.budget().spend(Costs.CALL + (to > from ? to - from : text.length()) / Costs.BULK);
        return result;
    }

    private static long lastIndex(Scriptable pattern) {
        boolean moves = Stream.of("global", "sticky")
                .anyMatch(flag -> Boolean.TRUE.equals(ScriptableObject.getProperty(pattern, flag)));
        return moves && pattern.get("lastIndex", pattern) instanceof Number index ? Math.max(0, index.longValue()) : 0;
    }

    /** Pays for making a regular expression of the first argument. */
    private static Object[] compiling(Sandbox sandbox, Object[] arguments) {
        if (arguments.length > 0 && !Undefined.isUndefined(arguments[0]) && !(arguments[0] instanceof NativeRegExp)) {
            CharSequence source = ScriptRuntime.toCharSequence(arguments[0]);
            if (source.length() > LONGEST_PATTERN) {
                throw new Budget.Exceeded(tooLong());
            }
            sandbox.budget().spend((long) Costs.CALL * source.length());
            arguments[0] = source;
        }
        return arguments;
    }

    static String tooLong() {
        return "This regular expression is too long. Keep to " + LONGEST_PATTERN + " characters.";
    }

    private void guardConstructor(ScriptableObject prototype) {
        Function original = (Function) guards.member("RegExp");
        LambdaFunction guarded =
                new LambdaFunction(
                        global,
                        "RegExp",
                        2,
                        (context, scope, self, arguments) ->
                                original.call(context, scope, self, compiling(Sandbox.of(context), arguments.clone())),
                        true) {
                    private static final long serialVersionUID = 1;

                    @Override
                    public Scriptable construct(Context context, Scriptable scope, Object[] arguments) {
                        return original.construct(context, scope, compiling(Sandbox.of(context), arguments.clone()));
                    }

                    /** The last match, as in {@code RegExp.$1}. */
                    @Override
                    public Object get(String name, Scriptable start) {
                        return has(name, this) ? super.get(name, start) : original.get(name, original);
                    }
                };
        guarded.setImmunePrototypeProperty(prototype);
        global.defineProperty("RegExp", guarded, ScriptableObject.DONTENUM);
        prototype.defineProperty("constructor", guarded, ScriptableObject.DONTENUM);
    }
}
