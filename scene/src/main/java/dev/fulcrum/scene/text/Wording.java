package dev.fulcrum.scene.text;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Pieces of the messages that people read. */
public final class Wording {
    private static final int LONGEST_COMPARED = 64;

    private Wording() {}

    /** The shortest text that reads back as the number: {@code 2}, not {@code 2.0}. */
    public static String number(double value) {
        double size = Math.abs(value);
        boolean ordinary = size == 0 || (size >= 1e-9 && size < 1e18);
        return ordinary ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : Double.toString(value);
    }

    /** {@code Did you mean "x"? } with the nearest name, or nothing if none is near. */
    public static String suggestion(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> "Did you mean \"" + name + "\"? ")
                .orElse("");
    }

    /** The known name that takes the fewest edits, if that is under half of its letters. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        String folded = typed.toLowerCase(Locale.ROOT);
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String name : known) {
            int edits = editDistance(folded, name.toLowerCase(Locale.ROOT));
            if (edits < fewest && edits <= Math.max(name.length(), typed.length()) / 2) {
                best = name;
                fewest = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Whether a name is another but for case, underscores, or a wrong, missing, extra or swapped letter in every eight. */
    public static boolean isSlip(String typed, String meant) {
        String a = typed.toLowerCase(Locale.ROOT).replace("_", "");
        String b = meant.toLowerCase(Locale.ROOT).replace("_", "");
        int allowed = 1 + b.length() / 8;
        if (Math.abs(a.length() - b.length()) > allowed) {
            return false;
        }
        return editDistance(a, b) <= allowed
                || IntStream.range(1, b.length())
                        .anyMatch(i ->
                                a.equals(b.substring(0, i - 1) + b.charAt(i) + b.charAt(i - 1) + b.substring(i + 1)));
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
