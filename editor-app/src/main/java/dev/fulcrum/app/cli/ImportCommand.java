package dev.fulcrum.app.cli;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.References;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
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

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        Path output = flags.output();
        Optional<Project> project = Project.find(References.folderOf(output));
        Imported imported = Formats.read(
                file,
                flags.options().including(project.map(Project::folder).stream().toList()));
        LoadedScene read = imported.loaded();
        LoadedScene saved = SceneFiles.movedTo(read.scene(), read.assets(), output);
        report(file, saved.problems());
        replace.guard("import", file, read).write(output, Output.of(saved.scene(), output));
        int count = saved.scene().entities().size();
        out().println(output + ": " + count + (count == 1 ? " entity" : " entities") + " from " + file + " ("
                + imported.format().name() + ")");
        flags.print(imported.report(), out());
        return Cli.OK;
    }
}
