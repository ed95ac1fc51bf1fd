package dev.fulcrum.formats;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.HeldSources;
import dev.fulcrum.resources.LinkedImages;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.ScriptFiles;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Fulcrum's own format, self-contained but for its models and any linked images. */
public record SceneJson(String id, String name, Writer writer) implements Exporter {
    static final SceneJson PLAIN =
            new SceneJson("scene", "Scene JSON", (whole, assets, file) -> Output.of(whole, file));
    static final SceneJson BAKED = new SceneJson(
            "baked",
            "Baked Scene JSON",
            (whole, assets, file) -> Output.of(OutputKind.SCENE, Baker.text(whole, assets)));

    /** Writes the scene once it is self-contained. */
    public interface Writer {
        Output write(Scene whole, Assets assets, Path file) throws ResourceException;
    }

    @Override
    public String suffix() {
        return SceneFiles.SUFFIX;
    }

    @Override
    public Output make(Scene scene, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        ScriptFiles scripts = ScriptFiles.of(scene, assets);
        if (scripts.computes()) {
            report.assumed(
                    "",
                    "A script works out a file's name as it runs, or names one that is missing. For scripts the export holds "
                            + (scripts.forms().isEmpty()
                                    ? "no file"
                                    : String.join(", ", scripts.forms().keySet()))
                            + ". To add another, write its whole name in a string or in the script's properties.");
        }
        FileAssets there = new FileAssets(References.folderOf(file));
        UnaryOperator<Scene> naming = each -> namingModels(each, assets, there.folder(), report);
        Scene whole = HeldSources.rewrite(naming.apply(SceneFiles.selfContained(scene, assets)), naming);
        if (!options.linkArt()) {
            return writer.write(whole, there, file);
        }
        String folder = String.valueOf(file.getFileName()).replaceFirst("(\\.scene)?\\.[^.]*$", "") + "_images";
        LinkedImages linked = LinkedImages.of(whole, there, folder);
        Map<Path, byte[]> sideFiles = new LinkedHashMap<>();
        linked.images().forEach((path, content) -> sideFiles.put(file.resolveSibling(path), content));
        return writer.write(linked.scene(), linked.assets(), file).with(file.resolveSibling(folder), sideFiles);
    }

    /** The scene, naming its models' files from the export's folder. */
    private static Scene namingModels(Scene scene, FileAssets assets, Path folder, Report report) {
        return FileFields.rewrite(scene, (form, reference) -> {
            if (form != Kind.Form.ART_FILE || References.isInline(reference)) {
                return reference;
            }
            report.assumed(
                    "",
                    "Models are named by their paths, and not held. Ship their files with the export, or export GLB.");
            try {
                return References.relative(folder, assets.locate(reference));
            } catch (ResourceException brokenAlready) {
                return reference;
            }
        });
    }
}
