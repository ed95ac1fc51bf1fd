package dev.fulcrum.app.cli;

import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.fit.Fitted;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description =
                "Fit a collider to a model, or make a prefab for each of many. The default method is decomposition.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", arity = "1..*", description = "OBJ, glTF or GLB files.")
    private List<Path> models;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "A *.collider.json file, a prefab (*.scene.json), or a folder for prefabs. Default: a prefab beside each model.")
    private @Nullable Path output;

    @Mixin
    private FitFlags flags;

    @Mixin
    private IncludeFlag include;

    @Mixin
    private ReplaceFlag replace;

    /** One model that fails does not stop the rest. */
    @Override
    public Integer call() throws ResourceException {
        Component recipe = flags.over(ColliderFit.of(Method.DECOMPOSITION));
        boolean named = output != null && (ColliderFiles.isCollider(output) || FitFiles.isScene(output));
        if (output != null && !named && !Files.isDirectory(output)) {
            throw new ResourceException(output + ": not a collider's name, a prefab's or a folder. End it in "
                    + ColliderFiles.SUFFIX + " or " + SceneFiles.SUFFIX + ", or make the folder first.");
        }
        if (named && models.size() > 1) {
            throw new ResourceException(
                    output + ": one file cannot hold " + models.size() + " models. Name a folder, or leave -o out.");
        }
        List<String> failures = new ArrayList<>();
        for (Path model : models) {
            String prefab = AssetImporter.stem(model) + SceneFiles.SUFFIX;
            try {
                generate(
                        model,
                        output == null ? model.resolveSibling(prefab) : named ? output : output.resolve(prefab),
                        recipe);
            } catch (ResourceException | BadValueException failure) {
                String message = String.valueOf(failure.getMessage());
                if (failure instanceof ResourceException refusal && models.size() == 1) {
                    throw refusal;
                }
                failures.add(failure instanceof BadValueException ? about(model, message) : message);
            }
        }
        failures.forEach(err()::println);
        return failures.isEmpty() ? Cli.OK : Cli.BAD_INPUT;
    }

    /** A reader's message names the model already, but without its folder. */
    private static String about(Path model, String message) {
        String name = model.getFileName() + ": ";
        return model + ": " + (message.startsWith(name) ? message.substring(name.length()) : message);
    }

    private void generate(Path model, Path file, Component recipe) throws ResourceException {
        FileAssets assets = new FileAssets(model.toAbsolutePath().resolveSibling(""));
        AssetImporter.checkLink(model, assets.root(), include.folders());
        Fitted fitted = Fitted.of(FitFiles.artOf(model, assets), recipe, Progress.IGNORED);
        report(model, ColliderFiles.problems(fitted.source()));
        if (FitFiles.isScene(file)) {
            FitFiles.writePrefab(file, model, fitted, replace.isGiven());
        } else {
            writeCollider(model, file, fitted);
        }
        out().println(file + ": " + ColliderFiles.summary(fitted.source()));
        out().println("  It " + fitted.deviation(Progress.IGNORED).summary() + ".");
    }

    private void writeCollider(Path model, Path file, Fitted fitted) throws ResourceException {
        Component fit = fitted.fitFor(file, model);
        if (replace.isGiven() && hasComments(file)) {
            FitFiles.writeCollider(file, fitted.source(), fit);
            return;
        }
        FitFiles.keepingManifest(
                file,
                () -> replace.guard("generate")
                        .reading(model)
                        .write(
                                file,
                                Output.of(
                                        OutputKind.COLLIDER,
                                        JsonWriter.pretty(ColliderFiles.encode(fitted.source(), fit)))));
    }

    private static boolean hasComments(Path file) {
        try {
            JsonText text = new JsonText(FileBytes.read(file), file.toString());
            return !text.read().isEmpty() && text.hasComments();
        } catch (ResourceException unreadable) {
            return false;
        }
    }
}
