package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.prefab.Moves;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The scenes of a project that have instances of a source, at any depth. */
public final class SourceUsers {
    private SourceUsers() {}

    /**
     * Rewrites the files that must follow a source's edits, and returns them. Either all are written or none.
     *
     * @param moves those that a scene lacks, by its path with links resolved
     */
    public static List<Path> follow(Path root, Path source, Function<Path, List<Moves>> moves)
            throws ResourceException {
        Map<Path, Scene> changed = new LinkedHashMap<>();
        for (Path file : new AssetIndex(root).files(each -> each.toString().endsWith(SceneFiles.SUFFIX))) {
            followed(file, Map.of(source, moves.apply(Links.real(file)))).ifPresent(now -> changed.put(file, now));
        }
        try (Staging staging = new Staging()) {
            for (Map.Entry<Path, Scene> each : changed.entrySet()) {
                staging.add(each.getKey(), SceneFiles.text(each.getValue()).getBytes(UTF_8));
            }
            staging.commit();
        }
        return List.copyOf(changed.keySet());
    }

    /** What a scene's file must hold after the edits of some sources; empty if it holds that already. */
    public static Optional<Scene> followed(Path file, Map<Path, List<Moves>> bySource) {
        LoadedScene loaded = bySource.values().stream().allMatch(List::isEmpty)
                ? null
                : load(file).orElse(null);
        if (loaded == null) {
            return Optional.empty();
        }
        Scene was = Instances.written(loaded.scene());
        Scene now = was;
        for (Map.Entry<Path, List<Moves>> source : bySource.entrySet()) {
            List<String> instances = Moves.instancesIn(
                    loaded.scene(), reference -> loaded.assets().names(reference, source.getKey()));
            for (Moves each : source.getValue()) {
                now = each.followedBy(now, instances);
            }
        }
        return now.equals(was) ? Optional.empty() : Optional.of(now);
    }

    /** Empty for a file that is no scene, or is not there. */
    public static Optional<LoadedScene> load(Path file) {
        try {
            return Optional.of(SceneFiles.load(file));
        } catch (ResourceException noScene) {
            return Optional.empty();
        }
    }
}
