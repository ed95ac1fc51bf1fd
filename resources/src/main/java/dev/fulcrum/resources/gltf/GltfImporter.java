package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.convert.Importer;
import dev.fulcrum.resources.convert.Options;
import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.resources.convert.Source;
import dev.fulcrum.resources.model.GltfContent;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Map;

/** Reads the bodies, colliders, triggers and joints of a glTF or GLB file. */
public final class GltfImporter implements Importer {
    @Override
    public String name() {
        return "glTF with physics";
    }

    @Override
    public List<String> extensions() {
        return List.of("gltf", "glb");
    }

    @Override
    public boolean recognises(Source source) {
        return GltfContent.isGlb(source.bytes())
                || (source.json().get("asset") instanceof Map<?, ?> asset && asset.containsKey("version"));
    }

    @Override
    public Scene read(Source source, Options options, Report report) throws ResourceException {
        return new SceneReader(new GltfFile(source), report).read().with(Scene.NAME, source.title());
    }
}
