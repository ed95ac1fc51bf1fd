package dev.fulcrum.formats.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The GDScript that goes beside a scene: only what that scene uses. Each script has a node of its own, so that a game
 * can put its own scripts on the root and on every body.
 */
final class Scripts {
    /** When a script acts before a step. A game's own scripts, and the effectors, are at 0. */
    enum Turn {
        SPEED_LIMIT,
        SURFACES,
        MOTION,
        BREAKING,
        JOINTS
    }

    private static final int FIRST_PRIORITY = 100;
    private static final Pattern USED = Pattern.compile("\"(\\w+)\\.gd\"");

    final Map<Path, byte[]> files = new LinkedHashMap<>();
    private final Tscn tscn;
    private final Path folder;
    private Tscn.@Nullable Item home;

    Scripts(Tscn tscn, Path folder) {
        this.tscn = tscn;
        this.folder = folder;
    }

    Tscn.Item add(Tscn.Item parent, String name, String script) {
        copy(script);
        return parent.add("Node", name).set("script", tscn.file("Script", folder.getFileName() + "/" + script + ".gd"));
    }

    Tscn.Item add(Tscn.Item parent, String name, String script, Turn turn) {
        return add(parent, name, script).set("process_physics_priority", FIRST_PRIORITY + turn.ordinal());
    }

    /** The parent of the scripts that serve the whole scene. */
    Tscn.Item home() {
        if (home == null) {
            home = tscn.root().add("Node", "FulcrumScripts");
        }
        return home;
    }

    private void copy(String script) {
        Path file = folder.resolve(script + ".gd");
        if (!files.containsKey(file)) {
            try (InputStream in = requireNonNull(Scripts.class.getResourceAsStream(script + ".gd"), script)) {
                byte[] content = in.readAllBytes();
                files.put(file, content);
                USED.matcher(new String(content, UTF_8)).results().forEach(use -> copy(use.group(1)));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }
}
