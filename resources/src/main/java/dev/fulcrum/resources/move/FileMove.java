package dev.fulcrum.resources.move;

import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.ScriptFiles;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A move of files and folders within a project, with the new content of each file whose paths it would break. */
public final class FileMove {
    private record Rewrite(byte[] was, byte[] now) {}

    private final Path root;
    private final NewPlaces places;
    /** By the place that each has before the move. */
    private final Map<Path, Rewrite> rewrites = new LinkedHashMap<>();

    private final Set<String> warnings = new LinkedHashSet<>();

    private FileMove(Path root, NewPlaces places) {
        this.root = root;
        this.places = places;
    }

    /**
     * Works a move out, and changes nothing. An asset's manifest goes along with it.
     *
     * @param wanted from each absolute path beneath {@code root} to its new one
     */
    public static FileMove plan(Path root, Map<Path, Path> wanted) throws ResourceException {
        Map<Path, Path> moves = new LinkedHashMap<>();
        wanted.forEach((from, to) -> {
            if (!from.equals(to)
                    && wanted.keySet().stream().noneMatch(other -> !other.equals(from) && from.startsWith(other))) {
                moves.put(from, to);
                if (Files.isRegularFile(Manifest.fileFor(from))) {
                    moves.put(Manifest.fileFor(from), Manifest.fileFor(to));
                }
            }
        });
        FileMove move = new FileMove(root, new NewPlaces(moves));
        move.check();
        for (Path file : new AssetIndex(root).files(each -> Files.isRegularFile(each, LinkOption.NOFOLLOW_LINKS))) {
            try {
                move.consider(file);
            } catch (ResourceException unreadable) {
                move.warnings.add(move.name(file) + " cannot be read, so any paths in it stay as they are.");
            }
        }
        return move;
    }

    public NewPlaces places() {
        return places;
    }

    /** The files whose content changes, where they are before the move. */
    public Set<Path> rewritten() {
        return rewrites.keySet();
    }

    /** What may still name an old place. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Makes the move. If any part fails, the rest is taken back. */
    public void apply() throws ResourceException {
        check();
        for (Map.Entry<Path, Rewrite> each : rewrites.entrySet()) {
            if (!Arrays.equals(FileBytes.read(each.getKey()), each.getValue().was())) {
                throw new ResourceException(
                        name(each.getKey()) + " has just changed, so nothing was moved. Try again.");
            }
        }
        Deque<Step> undo = new ArrayDeque<>();
        try {
            for (Map.Entry<Path, Path> move : places.moves().entrySet()) {
                makeFolder(References.folderOf(move.getValue()), undo);
                rename(move.getKey(), move.getValue());
                undo.push(() -> rename(move.getValue(), move.getKey()));
            }
            try (Staging staging = new Staging()) {
                for (Map.Entry<Path, Rewrite> each : rewrites.entrySet()) {
                    Path file = places.of(each.getKey());
                    staging.add(file, each.getValue().now());
                    undo.push(() -> JsonText.write(file, each.getValue().was()));
                }
                staging.commit();
            }
        } catch (IOException failure) {
            String cause = failure instanceof ResourceException
                    ? failure.getMessage()
                    : failure.getMessage() + ": " + FileBytes.reason(failure);
            throw new ResourceException(takeBack(undo) + " " + cause, failure);
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private static String takeBack(Deque<Step> undo) {
        List<String> stuck = new ArrayList<>();
        for (Step step : undo) {
            try {
                step.run();
            } catch (IOException failure) {
                stuck.add(String.valueOf(failure.getMessage()));
            }
        }
        return stuck.isEmpty()
                ? "Nothing was moved."
                : "The move failed, and this could not be put back: " + String.join("; ", stuck) + ".";
    }

    private static void makeFolder(Path folder, Deque<Step> undo) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(References.folderOf(folder), undo);
            Files.createDirectory(folder);
            undo.push(() -> Files.delete(folder));
        }
    }

    /** Where case is ignored, a plain move to another case of the same name does nothing. */
    private static void rename(Path from, Path to) throws IOException {
        if (isSameButForCase(from, to)) {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.move(from, to);
        }
    }

    private static boolean isSameButForCase(Path from, Path to) {
        return from.toString().equalsIgnoreCase(to.toString())
                && Files.exists(to)
                && Links.real(from).equals(Links.real(to));
    }

    private void check() throws ResourceException {
        AssetIndex index = new AssetIndex(root);
        Set<Path> taken = new HashSet<>();
        for (Map.Entry<Path, Path> move : places.moves().entrySet()) {
            Path from = move.getKey();
            Path to = move.getValue();
            String refusal = null;
            if (!Files.exists(from, LinkOption.NOFOLLOW_LINKS)) {
                refusal = "It is no longer there.";
            } else if (!index.covers(from) || !index.covers(Files.isDirectory(from) ? to.resolve("any") : to)) {
                refusal = "Choose a place within " + root + " that is not hidden, a build folder or another project.";
            } else if (to.startsWith(from)) {
                refusal = "A folder cannot go into itself.";
            } else if (from.equals(Home.projectFileIn(root))) {
                refusal = "It marks the project's folder.";
            } else if (Files.isSymbolicLink(from) && !References.folderOf(from).equals(References.folderOf(to))) {
                refusal = "It is a link, which may not work from another folder.";
            } else if (!taken.add(to) || (Files.exists(to, LinkOption.NOFOLLOW_LINKS) && !isSameButForCase(from, to))) {
                refusal = "That name is taken. Choose another.";
            }
            if (refusal != null) {
                throw new ResourceException(name(from) + " cannot become " + name(to) + ". " + refusal);
            }
        }
    }

    private void consider(Path file) throws ResourceException {
        Path from = References.folderOf(file);
        Path to = References.folderOf(places.of(file));
        String name = file.toString().toLowerCase(Locale.ROOT);
        Optional<ForeignPaths> foreign = ForeignPaths.of(file);
        if (foreign.isEmpty()) {
            return;
        }
        byte[] was = FileBytes.read(file);
        byte[] now;
        if (name.endsWith(Manifest.SUFFIX)) {
            JsonText text = new JsonText(was, file.toString());
            Map<String, Object> data = text.read();
            data.computeIfPresent("source", (key, source) -> places.follow(source.toString(), from, to));
            now = text.with(data, LinkedHashMap::new);
        } else if (ColliderFiles.isCollider(file)) {
            JsonText text = new JsonText(was, file.toString());
            Map<String, Object> data = text.read();
            if (data.get(Collider3D.FIT.key()) instanceof Map<?, ?> fit
                    && fit.get(ColliderFit.MODEL.key()) instanceof String model) {
                Map<Object, Object> moved = new LinkedHashMap<>(fit);
                moved.put(ColliderFit.MODEL.key(), places.follow(model, from, to));
                data.put(Collider3D.FIT.key(), moved);
            }
            now = text.with(data, LinkedHashMap::new);
        } else if (name.endsWith(SceneFiles.SUFFIX) || (name.endsWith(".json") && isScene(was, file))) {
            now = scene(file, was, from, to);
        } else {
            now = foreign.get().rewrite(file, was, path -> places.followIfFile(path, from, to));
        }
        if (!Arrays.equals(was, now)) {
            rewrites.put(file, new Rewrite(was, now));
        }
    }

    /** A scene may be saved under any name. */
    private static boolean isScene(byte[] content, Path file) {
        try {
            return Text.head(content).contains("format_version")
                    && !SceneFiles.read(content, file.toString()).entities().isEmpty();
        } catch (ResourceException other) {
            return false;
        }
    }

    private byte[] scene(Path file, byte[] content, Path from, Path to) throws ResourceException {
        LoadedScene loaded = SceneFiles.load(file);
        Scene was = Instances.written(loaded.scene());
        Scene now = places.follow(was, from, to);
        ScriptFiles scripts = ScriptFiles.of(loaded.scene(), loaded.assets());
        scripts.forms().keySet().stream()
                .filter(named -> scripts.mentions(named)
                        && !places.follow(named, from, to).equals(named))
                .forEach(named -> warnings.add("A script of " + name(places.of(file)) + " names \"" + named
                        + "\" in its code; make that \"" + places.follow(named, from, to) + "\"."));
        return now.equals(was) ? content : SceneFiles.text(now).getBytes(StandardCharsets.UTF_8);
    }

    private String name(Path file) {
        return References.relative(root, file);
    }
}
