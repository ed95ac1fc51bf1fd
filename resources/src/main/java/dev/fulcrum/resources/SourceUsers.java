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
            List<Moves> lacked = moves.apply(Links.real(file));
            Optional<LoadedScene> loaded = lacked.isEmpty() ? Optional.empty() : load(file);
            if (loaded.isPresent()) {
                Scene was = Instances.written(loaded.get().scene());
                List<String> instances = Moves.instancesIn(
                        loaded.get().scene(), reference -> loaded.get().assets().names(reference, source));
                Scene now = was;
                for (Moves each : lacked) {
                    now = each.followedBy(now, instances);
                }
                if (!now.equals(was)) {
                    changed.put(file, now);
                }
            }
        }
        try (Staging staging = new Staging()) {
            for (Map.Entry<Path, Scene> each : changed.entrySet()) {
                staging.add(each.getKey(), SceneFiles.text(each.getValue()).getBytes(UTF_8));
            }
            staging.commit();
        }
        return List.copyOf(changed.keySet());
    }

    private static Optional<LoadedScene> load(Path file) {
        try {
            return Optional.of(SceneFiles.load(file));
        } catch (ResourceException noScene) {
            return Optional.empty();
        }
    }
}
