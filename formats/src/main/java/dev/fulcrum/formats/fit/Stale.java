package dev.fulcrum.formats.fit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A collider whose model has changed since it was fitted.
 *
 * @param file the prefab or the collider file that holds its shape; null if the scene itself does
 * @param edited whether the scene's own shape has been edited since, which a refit would lose
 */
public record Stale(Entity entity, @Nullable Path file, boolean edited) {
    /** Those of a flat scene. A model that cannot be read is among the scene's other problems, and makes nothing stale. */
    public static List<Stale> in(Scene scene, FileAssets assets) {
        Map<String, Optional<Path>> staleAssets = new HashMap<>();
        List<Stale> found = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            Component collider = ColliderParts.colliderOf(entity);
            if (collider != null && artHasChanged(scene, entity, assets)) {
                found.add(new Stale(
                        entity,
                        prefabOf(scene, entity, assets),
                        Fitted.isEdited(collider, collider.get(Collider3D.FIT))));
            } else if (collider != null
                    && collider.is(ModelCollider3D.TYPE)
                    && !collider.isSet(ModelCollider3D.SOURCE)) {
                staleAssets
                        .computeIfAbsent(
                                collider.get(ModelCollider3D.ASSET),
                                asset -> Optional.ofNullable(FitFiles.assetOf(collider, assets))
                                        .filter(file -> FitFiles.isStaleCollider(file, assets)))
                        .ifPresent(file -> found.add(new Stale(entity, file, false)));
            }
        }
        return found;
    }

    private static boolean artHasChanged(Scene scene, Entity entity, FileAssets assets) {
        Component collider = ColliderParts.colliderOf(entity);
        String hash = collider != null && collider.type().has(Collider3D.FIT)
                ? collider.get(Collider3D.FIT).get(ColliderFit.MODEL_HASH)
                : "";
        return !hash.isEmpty() && differs(EntityArt.of(scene, entity, assets), hash);
    }

    static boolean differs(EntityArt art, String hash) {
        try {
            return !art.isEmpty() && !art.hash().equals(hash);
        } catch (BadValueException unreadable) {
            return false;
        }
    }

    /** The scene file that an instance's part has its stale fit from; null if the fit, the shape or the change is this scene's. */
    private static @Nullable Path prefabOf(Scene scene, Entity entity, FileAssets assets) {
        String root = Instance.outermost(entity.id(), scene.instances()::containsKey);
        Instance instance = root == null ? null : scene.instances().get(root);
        Scene source = instance == null ? null : instance.source();
        if (instance == null || source == null || !instance.has(entity.id())) {
            return null;
        }
        Entity original = source.entity(instance.sourceId(entity.id()));
        try {
            Path file = assets.locate(instance.root().get(Entity.INSTANCE));
            return FitFiles.isScene(file)
                            && artHasChanged(source, original, assets)
                            && Fitted.areAlike(
                                    requireNonNull(ColliderParts.colliderOf(original)),
                                    requireNonNull(ColliderParts.colliderOf(entity)))
                    ? file
                    : null;
        } catch (ResourceException notAFile) {
            return null;
        }
    }

    public Problem warning() {
        return Problem.warning(
                entity.id(),
                requireNonNull(ColliderParts.colliderOf(entity)).type().name(),
                "The collider is stale: its model has changed since it was fitted.",
                file != null
                        ? "Refit " + file.getFileName() + ", which holds it."
                        : edited ? "Refit it, which replaces the edits made to its shape." : "Refit it.");
    }
}
