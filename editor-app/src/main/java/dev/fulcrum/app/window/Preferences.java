package dev.fulcrum.app.window;

import dev.fulcrum.resources.io.FileBytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** What the editor remembers between starts. A missing or damaged file means the defaults. */
public final class Preferences {
    private final Path folder;
    private final Properties values = new Properties();
    private boolean changed;

    public Preferences(Path folder) {
        this.folder = folder;
        if (Files.isRegularFile(file())) {
            try (InputStream in = Files.newInputStream(file())) {
                values.load(in);
            } catch (IOException | IllegalArgumentException damaged) {
                values.clear();
            }
        }
    }

    /** {@code FULCRUM_HOME}, or else where the platform keeps a user's settings. */
    public static Path usualFolder() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        Path settings = system.startsWith("windows")
                ? variable("APPDATA").orElse(home)
                : system.startsWith("mac")
                        ? home.resolve("Library/Application Support")
                        : variable("XDG_CONFIG_HOME").orElse(home.resolve(".config"));
        return variable("FULCRUM_HOME").orElse(settings.resolve("fulcrum"));
    }

    /** Also holds the log and the autosaves. */
    public Path folder() {
        return folder;
    }

    String text(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return Boolean.parseBoolean(text(key, String.valueOf(fallback)));
    }

    public double number(String key, double fallback) {
        try {
            double value = Double.parseDouble(text(key, ""));
            return Double.isFinite(value) ? value : fallback;
        } catch (NumberFormatException unset) {
            return fallback;
        }
    }

    public List<Path> paths(String key) {
        try {
            return text(key, "").lines().map(Path::of).toList();
        } catch (InvalidPathException damaged) {
            return List.of();
        }
    }

    public void put(String key, Object value) {
        changed |= !value.toString().equals(values.setProperty(key, value.toString()));
    }

    public void putPaths(String key, List<Path> paths) {
        put(key, paths.stream().map(Path::toString).collect(Collectors.joining("\n")));
    }

    /** Writes the file, if anything has changed. */
    void save() {
        if (!changed) {
            return;
        }
        changed = false;
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            values.store(out, "Fulcrum's window");
            FileBytes.write(file(), out.toByteArray());
        } catch (IOException failure) {
            System.getLogger("fulcrum").log(Level.WARNING, "Cannot remember the layout in " + file() + ": " + failure);
        }
    }

    private Path file() {
        return folder.resolve("editor.properties");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
