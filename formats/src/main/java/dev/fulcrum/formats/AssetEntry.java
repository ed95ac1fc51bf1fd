package dev.fulcrum.formats;

import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model or a collider on disk.
 *
 * @param manifest null until it is imported
 * @param stale whether the file has changed since then
 */
public record AssetEntry(Path file, @Nullable Manifest manifest, boolean stale) {
    /** Those beneath a folder. Only imported ones are read, to compare their hashes. */
    public static List<AssetEntry> list(Path root) {
        return new AssetIndex(root)
                .files(file -> Models.isModel(file) || ColliderFiles.isCollider(file)).stream()
                        .map(AssetEntry::of)
                        .toList();
    }

    public static AssetEntry of(Path file) {
        try {
            Manifest manifest = Manifest.read(Manifest.fileFor(file));
            return new AssetEntry(
                    file, manifest, !AssetImporter.isSource(file) && !manifest.describes(FileBytes.read(file)));
        } catch (ResourceException noUsableManifest) {
            return new AssetEntry(file, null, false);
        }
    }

    public boolean isCollider() {
        return ColliderFiles.isCollider(file);
    }

    /** What a scene in this folder should write: the id, or else the path. */
    public String reference(Path folder) {
        return manifest != null ? manifest.id() : References.relative(folder, file);
    }
}
