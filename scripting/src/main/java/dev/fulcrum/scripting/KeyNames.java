package dev.fulcrum.scripting;

import java.util.Locale;
import java.util.regex.Pattern;

/** The names by which scripts ask for keys. */
final class KeyNames {
    private static final Pattern BROWSER_PREFIX = Pattern.compile("^(?:arrow|key(?=.$)|digit)");

    private KeyNames() {}

    /** The name in cues. It takes a browser's names too, such as ArrowLeft, KeyA and Digit1. */
    public static String of(String written) {
        return written.equals(" ")
                ? "space"
                : BROWSER_PREFIX.matcher(written.toLowerCase(Locale.ROOT)).replaceFirst("");
    }
}
