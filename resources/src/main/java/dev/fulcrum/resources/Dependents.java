package dev.fulcrum.resources;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scenes whose checks depend on a source: by an instance at any depth, or by a cue or a script that spawns one.
 *
 * @param places scenes, and folders to search
 * @param unsaved scenes to take in place of their files, as those would hold them, by real path
 */
public record Dependents(List<Path> places, Map<Path, Scene> unsaved) {
    /** By real path. {@code sources} are real paths too. */
    public Map<Path, LoadedScene> of(Set<Path> sources) throws ResourceException {
        Map<Path, LoadedScene> users = new LinkedHashMap<>();
        for (Path file : sources.isEmpty() ? List.<Path>of() : scenes()) {
            LoadedScene loaded = candidate(file, sources);
            if (loaded != null
                    && !loaded.scene().checks().isEmpty()
                    && !Collections.disjoint(sourcesOf(loaded), sources)) {
                users.put(Links.real(file), loaded);
            }
        }
        return users;
    }

    /** Whether any of some scenes places or spawns a source. */
    public static boolean isUsed(Path source, List<Path> scenes) {
        return scenes.stream().anyMatch(file -> {
            try {
                return sourcesOf(SceneFiles.load(file)).contains(Links.real(source));
            } catch (ResourceException unreadable) {
                return false;
            }
        });
    }

    /** Every file that a scene's instances are made from, spawned ones included; by real path. */
    private static Set<Path> sourcesOf(LoadedScene loaded) {
        // Reading the scripts asks for what they may spawn.
        requireNonNull(ScriptFiles.of(loaded.scene(), loaded.assets()));
        return loaded.assets().sourceFiles();
    }

    public LoadedScene load(Path file) throws ResourceException {
        LoadedScene read = SceneFiles.load(file);
        if (unsaved.isEmpty()) {
            return read;
        }
        FileAssets assets = read.assets().with(unsaved);
        Scene edited = unsaved.get(Links.real(file));
        return new LoadedScene(
                edited == null
                        ? Instances.refreshed(read.scene(), assets)
                        : Instances.expanded(
                                edited.withProjectSettings(read.scene().projectSettings()), assets),
                assets,
                read.project());
    }

    private List<Path> scenes() throws ResourceException {
        List<Path> scenes = new ArrayList<>();
        for (Path place : places) {
            if (Files.isDirectory(place)) {
                scenes.addAll(new AssetIndex(place)
                        .files(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(SceneFiles.SUFFIX)));
            } else {
                scenes.add(place);
            }
        }
        return scenes;
    }

    /** Null for a file that cannot be one. A broken file that names a source is an error, lest its checks be passed over. */
    private @Nullable LoadedScene candidate(Path file, Set<Path> sources) throws ResourceException {
        String text = "";
        try {
            text = Text.decode(FileBytes.read(file), file.toString());
            boolean may = text.contains(Scene.CHECKS.key())
                    && (text.contains(Entity.INSTANCE.key()) || text.contains(Script.TYPE.name()));
            return may || unsaved.containsKey(Links.real(file)) ? load(file) : null;
        } catch (ResourceException unreadable) {
            if ((places.contains(file) && !Files.exists(file))
                    || sources.stream()
                            .map(source -> String.valueOf(source.getFileName()))
                            .anyMatch(text::contains)) {
                throw unreadable;
            }
            return null;
        }
    }
}
