package dev.fulcrum.resources.convert;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;

/** Fulcrum's own format, self-contained. */
record SceneJson(boolean baked) implements Exporter {
    @Override
    public String id() {
        return baked ? "baked" : "scene";
    }

    @Override
    public String name() {
        return baked ? "Baked Scene JSON" : "Scene JSON";
    }

    @Override
    public String suffix() {
        return SceneFiles.SUFFIX;
    }

    @Override
    public void write(Scene scene, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        if (baked) {
            SceneFiles.exportBaked(scene, assets, file);
        } else {
            SceneFiles.export(scene, assets, file);
        }
    }
}
