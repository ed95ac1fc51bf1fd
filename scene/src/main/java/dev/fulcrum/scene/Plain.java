package dev.fulcrum.scene;

import dev.fulcrum.scene.text.Wording;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns plain data into typed values, forgiving what is unambiguous and explaining the rest. */
final class Plain {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX]\\p{XDigit}{1,8}");
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
    private static final int LONGEST_QUOTE = 40;

    private Plain() {}

    static Boolean toBoolean(@Nullable Object plain) {
        if (plain instanceof Boolean value) {
            return value;
        }
        return switch (String.valueOf(plain).strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "1.0" -> true;
            case "false", "0", "0.0" -> false;
            default -> throw unexpected(plain, "true or false");
        };
    }

    static Double toNumber(@Nullable Object plain) {
        double value;
        if (plain instanceof Number number) {
            value = number.doubleValue();
        } else if (plain instanceof String text && DECIMAL.matcher(text.strip()).matches()) {
            value = Double.parseDouble(text.strip());
        } else {
            throw unexpected(plain, "a number, such as 0.5");
        }
        if (!Double.isFinite(value)) {
            throw unexpected(plain, "a finite number");
        }
        return value + 0.0; // adding zero turns -0.0 into 0.0, which files cannot tell apart
    }

    static Integer toInteger(@Nullable Object plain) {
        double value = toNumber(plain);
        if (value != (int) value) {
            throw unexpected(plain, "a whole number within ±2147483647");
        }
        return (int) value;
    }

    static Integer toBits(@Nullable Object plain) {
        if (plain instanceof String text && HEXADECIMAL.matcher(text.strip()).matches()) {
            return (int) Long.parseLong(text.strip().substring(2), 16);
        }
        if (plain instanceof Number
                || DECIMAL.matcher(String.valueOf(plain).strip()).matches()) {
            double value = toNumber(plain);
            if (value == Math.rint(value) && value >= Integer.MIN_VALUE && value < 0x1p32) {
                return (int) (long) value;
            }
        }
        throw unexpected(plain, "32 bits, as a whole number or a string such as \"0x0004\"");
    }

    static String fromBits(Integer bits) {
        return String.format(Locale.ROOT, "0x%04X", bits);
    }

    static Colour toColour(@Nullable Object plain) {
        if (!(plain instanceof String text && COLOUR.matcher(text.strip()).matches())) {
            throw unexpected(plain, "a colour as \"#rrggbb\", or with its opacity as \"#rrggbbaa\"");
        }
        String digits = text.strip().replace("#", "");
        String full = digits.length() > 4 ? digits : digits.replaceAll("(.)", "$1$1");
        int rgba = (int) Long.parseLong(full.length() == 6 ? full + "ff" : full, 16);
        return new Colour(rgba >>> 8 | rgba << 24);
    }

    static String toText(@Nullable Object plain) {
        if (plain instanceof String text) {
            return text;
        }
        if (plain instanceof Number number) {
            return Wording.number(number.doubleValue());
        }
        throw unexpected(plain, "text in double quotes");
    }

    /** An accent may be typed as a character of its own. Names that look alike must be equal. */
    static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7f) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    static <E extends Enum<E>> E toChoice(@Nullable Object plain, List<E> choices) {
        if (plain instanceof String text) {
            for (E choice : choices) {
                if (text.equalsIgnoreCase(choice.name())) {
                    return choice;
                }
            }
            String typed = letters(text);
            for (E choice : choices) {
                if (typed.equalsIgnoreCase(letters(choice.name()))) {
                    return choice;
                }
            }
        }
        throw unexpected(
                plain, "one of " + choices.stream().map(Plain::fromChoice).collect(Collectors.joining(", ")));
    }

    static String fromChoice(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    static Vec3 toVector(@Nullable Object plain, int fewest, int most) {
        Object numbers = plain;
        if (plain instanceof Map<?, ?> map && map.size() <= 3) {
            numbers = Stream.of("x", "y", "z").limit(map.size()).map(map::get).toList();
        }
        if (numbers instanceof List<?> list && list.size() >= fewest && list.size() <= most) {
            return new Vec3(toNumber(list.get(0)), toNumber(list.get(1)), list.size() > 2 ? toNumber(list.get(2)) : 0);
        }
        throw unexpected(
                plain,
                most == 2 ? "two numbers, [x, y]" : fewest == 3 ? "three numbers, [x, y, z]" : "two or three numbers");
    }

    static Numbers toNumbers(@Nullable Object plain) {
        if (plain instanceof Numbers numbers) {
            return numbers;
        }
        List<Double> list = toList(plain, 0, Plain::toNumber);
        return Numbers.copyOf(list.stream().mapToDouble(Double::doubleValue).toArray());
    }

    static <E> List<E> toList(@Nullable Object plain, int length, Function<@Nullable Object, E> decoder) {
        if (!(plain instanceof List<?> list) || (length > 0 && list.size() != length)) {
            throw unexpected(plain, length > 0 ? "a list of " + length + " in [ ]" : "a list in [ ]");
        }
        List<E> decoded = new ArrayList<>(list.size());
        try {
            for (Object item : list) {
                decoded.add(decoder.apply(item));
            }
        } catch (BadValueException bad) {
            throw new BadValueException("Item " + (decoded.size() + 1) + ": " + bad.reason(), bad.remedy());
        }
        return Collections.unmodifiableList(decoded);
    }

    static <E> Map<String, E> toMap(@Nullable Object plain, Function<@Nullable Object, E> decoder) {
        Map<String, E> decoded = new LinkedHashMap<>();
        toObject(plain).forEach((key, item) -> {
            try {
                decoded.put(composed(String.valueOf(key)), decoder.apply(item));
            } catch (BadValueException bad) {
                throw new BadValueException("\"" + key + "\": " + bad.reason(), bad.remedy());
            }
        });
        return Collections.unmodifiableMap(decoded);
    }

    static Map<?, ?> toObject(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return map;
        }
        throw unexpected(plain, "an object in { }");
    }

    private static String letters(String text) {
        return text.replace(" ", "").replace("_", "").replace("-", "");
    }

    private static BadValueException unexpected(@Nullable Object plain, String expected) {
        return new BadValueException("Cannot use " + describe(plain) + " here.", "Write " + expected + ".");
    }

    private static String describe(@Nullable Object plain) {
        if (plain instanceof List<?> list) {
            return "a list of " + list.size();
        }
        if (plain instanceof Map) {
            return "an object";
        }
        if (plain instanceof String text) {
            return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text) + '"';
        }
        return plain instanceof Number number ? Wording.number(number.doubleValue()) : String.valueOf(plain);
    }
}
