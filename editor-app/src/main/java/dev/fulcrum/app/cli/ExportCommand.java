package dev.fulcrum.app.cli;

import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a scene that runs anywhere on its own.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene to export.")
    private Path scene;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private Path output;

    @Option(
            names = "--baked",
            description =
                    "Add what a hand-written loader needs: world transforms, convex pieces, filter bits and defaults.")
    private boolean baked;

    @Override
    public Integer call() throws IOException {
        LoadedScene loaded = load(scene);
        if (Files.exists(output) && Files.isSameFile(scene, output)) {
            throw new ResourceException(output + ": the export would replace its own scene. Name another file.");
        }
        if (baked) {
            SceneFiles.exportBaked(loaded.scene(), loaded.assets(), output);
        } else {
            SceneFiles.export(loaded.scene(), loaded.assets(), output);
        }
        return Cli.OK;
    }
}
