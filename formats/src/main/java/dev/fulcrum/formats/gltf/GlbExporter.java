package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.ExportedData;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;

/** Writes a scene's 3D entities as GLB, with visible meshes and either family of physics extensions. */
public record GlbExporter(boolean omi) implements Exporter {
    @Override
    public String id() {
        return omi ? "glb-omi" : "glb";
    }

    @Override
    public String name() {
        return omi ? "GLB with OMI physics" : "GLB with KHR physics";
    }

    @Override
    public String suffix() {
        return ".glb";
    }

    @Override
    public Output make(Scene given, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Scene scene = ExportedData.resolved(given, assets, report);
        return Output.of(OutputKind.GLB, new SceneWriter(scene, assets, omi, report).write());
    }
}
