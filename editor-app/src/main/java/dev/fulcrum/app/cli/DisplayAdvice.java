package dev.fulcrum.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Says what to install when a window cannot open. Only Linux and its kin can lack a display or GTK. */
final class DisplayAdvice {
    private static final String OTHER_COMMANDS = "%nThe commands need no window; see fulcrum --help.".formatted();

    private DisplayAdvice() {}

    static Optional<String> ofThisMachine() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (system.startsWith("windows") || system.startsWith("mac") || System.getProperty("glass.platform") != null) {
            return Optional.empty();
        }
        return of(System.getenv().getOrDefault("DISPLAY", ""), libraries());
    }

    /** {@code libraries} lists the system's shared libraries, or is empty if they are not known. */
    static Optional<String> of(String display, String libraries) {
        List<String> advice = new ArrayList<>();
        if (display.isEmpty()) {
            advice.add(
                    "The editor needs a display, and DISPLAY is not set. Start it from a desktop (under Wayland, with xwayland installed), over ssh -X, or install xvfb and use xvfb-run.");
        }
        if (!libraries.isEmpty() && !(libraries.contains("libgtk-3.so") && libraries.contains("libXtst.so"))) {
            advice.add(
                    "The editor needs GTK 3. Install libgtk-3-0 and libxtst6 (Debian, Ubuntu), gtk3 and libXtst (Fedora), or gtk3 and libxtst (Arch).");
        }
        return advice.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join(System.lineSeparator(), advice) + OTHER_COMMANDS);
    }

    private static String libraries() {
        if (System.getenv("LD_LIBRARY_PATH") != null
                && !System.getenv("LD_LIBRARY_PATH").contains("/lib/app")) {
            return "";
        }
        try {
            return Files.readString(Path.of("/etc/ld.so.cache"), ISO_8859_1);
        } catch (IOException noCache) {
            return "";
        }
    }
}
