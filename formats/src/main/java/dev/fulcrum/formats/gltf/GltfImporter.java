package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.formats.model.GltfContent;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Map;

/** Reads the art, bodies, colliders, triggers and joints of a glTF or GLB file. */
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
