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
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.resources.move.ModelCopies;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Fulcrum's own format, self-contained but for its models and any linked images, which lie beside it. */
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
        Path home = References.folderOf(file);
        String stem = String.valueOf(file.getFileName()).replaceFirst("(\\.scene)?\\.[^.]*$", "");
        String imageFolder = stem + "_images";
        String modelFolder = stem + "_models";
        ModelCopies models = new ModelCopies(assets, home, modelFolder);
        UnaryOperator<Scene> naming = each -> namingModels(each, assets, file, models);
        Scene whole = HeldSources.rewrite(naming.apply(SceneFiles.selfContained(scene, assets)), naming);
        FileAssets there = new FileAssets(home).forScene(whole);
        Map<Path, byte[]> sideFiles = new LinkedHashMap<>(models.contents());
        if (options.linkArt()) {
            LinkedImages linked = LinkedImages.of(whole, there, imageFolder);
            linked.images().forEach((path, content) -> sideFiles.put(file.resolveSibling(path), content));
            whole = linked.scene();
            there = linked.assets();
        }
        return writer.write(whole, there.meaning(models.originals()), file)
                .with(List.of(file.resolveSibling(imageFolder), file.resolveSibling(modelFolder)), sideFiles);
    }

    /** The scene, naming its models' files from the export's folder. A pipe has no folder to copy them to. */
    private static Scene namingModels(Scene scene, FileAssets assets, Path file, ModelCopies models) {
        return FileFields.rewrite(scene, (form, reference) -> {
            if (form != Kind.Form.ART_FILE || References.isInline(assets.meant(reference))) {
                return reference;
            }
            try {
                Path model = assets.locate(reference);
                return Staging.isStream(file)
                        ? References.relative(References.folderOf(file), model)
                        : models.pathOf(model);
            } catch (ResourceException brokenAlready) {
                return reference;
            }
        });
    }
}
