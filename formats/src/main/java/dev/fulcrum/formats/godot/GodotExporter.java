package dev.fulcrum.formats.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.common.ExportedData;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a Godot 4 scene of built-in nodes, with scripts beside it for what they cannot do. */
public final class GodotExporter implements Exporter {
    /** With this scale, Godot's default gravity of 980 px/s² is the Earth's. */
    public static final double USUAL_PIXELS = 100;

    @Override
    public String id() {
        return "godot";
    }

    @Override
    public String name() {
        return "Godot 4 Scene";
    }

    @Override
    public String suffix() {
        return ".tscn";
    }

    @Override
    public boolean usesPixels() {
        return true;
    }

    @Override
    public Output make(Scene given, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Scene scene = ExportedData.resolved(given, assets, report);
        Export export = new Export(scene, assets, file, report, options.pixelsPerMetreOr(USUAL_PIXELS));
        Level level = new Level(export);
        Pictures pictures = new Pictures(export, assets, file);
        for (Entity entity : level.entities()) {
            pictures.add(entity, level.add(entity));
            entity.components().stream()
                    .filter(component -> !component.enabled())
                    .forEach(component -> report.leftOut(
                            entity.id(), "Its " + component.type().name() + " is disabled."));
        }
        ModelNodes.addAll(export, assets);
        level.finish();
        SolverLimits.report(export);
        if (!scene.cues().isEmpty() || !scene.checks().isEmpty()) {
            report.leftOut("", "Cues and checks.");
        }
        if (scene.settings().get(Settings.LAYERS).size() > 1) {
            report.approximated(
                    "",
                    "Layers keep their bits. Their names are in the root's metadata, to copy to Project Settings > Layer Names.");
        }
        Map<Path, byte[]> files = new LinkedHashMap<>(pictures.files);
        files.putAll(export.scripts.files);
        return new Output(OutputKind.GODOT, export.tscn.write().getBytes(UTF_8), List.of(pictures.folder), files);
    }

    /** The texts of a scene's export without its art, by their paths from the folder of {@code name}, which is one of them. */
    public static Map<String, String> withoutArt(Scene scene, Assets assets, String name, Report report) {
        Export export = new Export(scene, assets, Path.of(name), report, USUAL_PIXELS);
        Level level = new Level(export);
        level.entities().forEach(level::add);
        level.finish();
        Map<String, String> texts = new LinkedHashMap<>();
        export.scripts.files.forEach(
                (path, content) -> texts.put(path.getParent() + "/" + path.getFileName(), new String(content, UTF_8)));
        texts.put(name, export.tscn.write());
        return texts;
    }
}
