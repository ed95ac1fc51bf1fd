package dev.fulcrum.app.cli;

import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.convert.Formats;
import dev.fulcrum.resources.convert.Imported;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Make a scene of a Tiled, R.U.B.E., glTF or DemiEngine file.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The file to import; its content tells its format.")
    private Path file;

    @Mixin
    private ConvertFlags flags;

    @Override
    public Integer call() throws IOException {
        Imported imported = Formats.read(file, flags.options());
        Path output = flags.outputFor(file);
        LoadedScene saved =
                SceneFiles.saveAs(imported.loaded().scene(), imported.loaded().assets(), output);
        int count = saved.scene().entities().size();
        out().println(output + ": " + count + (count == 1 ? " entity" : " entities") + " from " + file + " ("
                + imported.format().name() + ")");
        flags.print(imported.report(), out());
        report(output, saved.problems());
        return Cli.OK;
    }
}
