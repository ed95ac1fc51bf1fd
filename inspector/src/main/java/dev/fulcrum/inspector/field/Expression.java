package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people type them: {@code 0,5}, {@code 2*0.35}, {@code sqrt(2)/2}, {@code +=1}. */
public final class Expression {
    private static final int LONGEST = 200;
    private static final Pattern NUMBER = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)(e[-+]?\\d+)?");
    private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern RELATIVE = Pattern.compile("([-+*/])=(.*)");
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS = Map.of(
            "sqrt",
            Math::sqrt,
            "abs",
            Math::abs,
            "sin",
            degrees -> StrictMath.sin(Math.toRadians(degrees)),
            "cos",
            degrees -> StrictMath.cos(Math.toRadians(degrees)),
            "tan",
            degrees -> StrictMath.tan(Math.toRadians(degrees)));

    private final String text;
    private int at;

    private Expression(String text) {
        this.text = text;
    }

    /**
     * The value of a sum. Angles are in degrees.
     *
     * @throws BadValueException if it cannot be read, or has no finite value
     */
    public static double evaluate(String typed) {
        Expression reader = new Expression(typed.replace('−', '-')
                .replace('×', '*')
                .replace('÷', '/')
                .replace('\u00a0', ' ')
                .strip()
                .toLowerCase(Locale.ROOT));
        if (typed.length() > LONGEST) {
            throw reader.unreadable();
        }
        double value = reader.sum();
        if (reader.at < reader.text.length()) {
            throw reader.unreadable();
        }
        return finite(value);
    }

    /** What typed text does to a value: replaces it, or after {@code +=} and the like, changes it. It may end in the unit. */
    static DoubleUnaryOperator change(String typed, String unit) {
        String text = typed.strip();
        if (text.endsWith(unit)) {
            text = text.substring(0, text.length() - unit.length());
        }
        Matcher relative = RELATIVE.matcher(text);
        boolean isRelative = relative.matches();
        double operand = evaluate(isRelative ? relative.group(2) : text);
        return switch (isRelative ? relative.group(1) : "=") {
            case "+" -> old -> withoutNoise(old + operand);
            case "-" -> old -> withoutNoise(old - operand);
            case "*" -> old -> withoutNoise(old * operand);
            case "/" -> old -> withoutNoise(old / operand);
            default -> {
                double value = NUMBER.matcher(text.replaceFirst("^-", "")).matches() ? operand : withoutNoise(operand);
                yield old -> value;
            }
        };
    }

    /** So that 0.1 + 0.2 is written as 0.3. */
    private static double withoutNoise(double value) {
        return BigDecimal.valueOf(finite(value)).round(new MathContext(14)).doubleValue();
    }

    private static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new BadValueException(
                    "That has no finite value.", "Check for a division by zero or the root of a negative number.");
        }
        return value + 0.0;
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = signed();
        while (true) {
            if (take("*")) {
                value *= signed();
            } else if (take("/")) {
                value /= signed();
            } else {
                return value;
            }
        }
    }

    private double signed() {
        if (take("-")) {
            return -signed();
        }
        if (take("+")) {
            return signed();
        }
        double base = atom();
        return take("^") ? StrictMath.pow(base, signed()) : base;
    }

    private double atom() {
        if (take("(")) {
            double value = sum();
            if (!take(")")) {
                throw unreadable();
            }
            return value;
        }
        if (take("pi") || take("π")) {
            return Math.PI;
        }
        for (Map.Entry<String, DoubleUnaryOperator> function : FUNCTIONS.entrySet()) {
            if (take(function.getKey())) {
                return function.getValue().applyAsDouble(atom());
            }
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            throw unreadable();
        }
        String digits = number.group();
        if (MAY_BE_THOUSANDS.matcher(digits).matches()) {
            throw new BadValueException(
                    digits + " could mean two things.",
                    "Type " + digits.replace(",", "") + " or " + digits.replace(',', '.') + ".");
        }
        at = number.end();
        return Double.parseDouble(digits.replace(',', '.'));
    }

    private boolean take(String token) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private BadValueException unreadable() {
        return new BadValueException("That is not a number.", "Type one, or a sum such as 2*0.35.");
    }
}
