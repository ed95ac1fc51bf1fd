package dev.fulcrum.analysis;

import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.text.Wording;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measured values and checks as people read them. */
public final class Words {
    private static final int DIGITS = 4;

    private Words() {}

    public static double rounded(double value, int digits) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue()
                : value;
    }

    /** Four significant digits. */
    public static String number(double value) {
        return Wording.number(rounded(value, DIGITS));
    }

    /** An enum constant as files write it. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** An enum constant as a heading: "Layer matrix". */
    public static String label(Enum<?> constant) {
        return constant.name().charAt(0) + key(constant).substring(1).replace('_', ' ');
    }

    /** {@code 1 check}, {@code 2 checks}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Plain data, with numbers to six digits, which is about what the solver holds. */
    public static String value(@Nullable Object plain) {
        if (plain instanceof Number number) {
            return Wording.number(rounded(number.doubleValue(), 6));
        }
        if (plain instanceof List<?> list) {
            return list.stream().map(Words::value).collect(Collectors.joining(", ", "[", "]"));
        }
        if (plain instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + value(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return plain instanceof String text ? '"' + text + '"' : String.valueOf(plain);
    }

    /** A check's name, or else what it asks. */
    public static String title(Component check) {
        return check.get(Check.NAME).isBlank() ? demand(check) : check.get(Check.NAME);
    }

    /** What a check asks: "position.y of ball is from 0.39 to 0.41 at step 600". */
    public static String demand(Component check) {
        int first = Checks.firstStep(check);
        int last = Checks.lastStep(check);
        String event = check.get(Check.EVENT);
        String verb =
                event.endsWith("_trigger_enter") ? " enters " : event.endsWith("_collision_enter") ? " touches " : "";
        boolean meets =
                !verb.isEmpty() && check.isSet(Check.ENTITY) && check.isSet(Check.OTHER) && !check.isSet(Check.VALUE);
        return (meets
                        ? check.get(Check.ENTITY) + verb + check.get(Check.OTHER) + " " + times(check)
                        : subject(check) + " is " + bounds(check))
                + (first == last
                        ? " at step " + last
                        : meets && first == 0 ? " by step " + last : " over steps " + first + " to " + last)
                + (check.get(Check.INPUT).isEmpty() ? "" : " with its input");
    }

    /** What a check found, and of whom: "ball: speed is 3 at step 60; wanted at most 2." */
    public static String outcome(CheckResult result) {
        return witnesses(result.check()) + ": " + result.detail();
    }

    /** The same after the check's name, if it has one. */
    public static String namedOutcome(CheckResult result) {
        String name = result.check().get(Check.NAME);
        return (name.isBlank() ? "" : name + ": ") + outcome(result);
    }

    private static String times(Component check) {
        return (bounds(check) + " times").replaceFirst("^(|at least |at most )1 times$", "$1once");
    }

    private static String subject(Component check) {
        if (check.isSet(Check.EVENT)) {
            return (check.isSet(Check.VALUE) ? check.get(Check.VALUE) + " of each " : "the count of ")
                    + witnesses(check);
        }
        return quantity(check) + " of " + witnesses(check);
    }

    /** The entity, or the events, that a check looks at. */
    private static String witnesses(Component check) {
        String who = Stream.of(Check.ENTITY, Check.OTHER)
                .filter(check::isSet)
                .map(check::get)
                .collect(Collectors.joining(" and "));
        return check.isSet(Check.EVENT) ? check.get(Check.EVENT) + (who.isEmpty() ? "" : " of " + who) : who;
    }

    static String quantity(Component check) {
        boolean takes = check.isSet(Check.TAKE) && !check.isSet(Check.EVENT);
        return (!takes ? "" : check.get(Check.TAKE) == Check.Take.MAX ? "the largest " : "the smallest ")
                + check.get(Check.VALUE);
    }

    static String bounds(Component check) {
        if (check.isSet(Check.EQUALS)) {
            return value(check.get(Check.EQUALS).value());
        }
        String min = Wording.number(check.get(Check.MIN));
        String max = Wording.number(check.get(Check.MAX));
        if (check.isSet(Check.MIN) && check.isSet(Check.MAX)) {
            return "from " + min + " to " + max;
        }
        return check.isSet(Check.MIN) ? "at least " + min : "at most " + max;
    }
}
