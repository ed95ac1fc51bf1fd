package dev.fulcrum.app.cli;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.LinkedImport;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.edit.PastedNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Make a scene of a Tiled, R.U.B.E., glTF or DemiEngine file.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The file to import; its content tells its format.")
    private Path file;

    @Option(
            names = "--link",
            description = "Make one instance of the file, which follows it as it changes, and not a copy.")
    private boolean link;

    @Mixin
    private ConvertFlags flags;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        Path output = flags.output();
        Optional<Project> project = Project.find(References.folderOf(output));
        Options options =
                flags.options().including(project.map(Project::folder).stream().toList());
        if (link) {
            link(LinkedImport.read(file, options), output);
        } else {
            Imported imported = Formats.read(file, options);
            write(imported.loaded(), output, replace.guard("import"));
            print(imported, output, "from");
            flags.print(imported.report(), out());
        }
        return Cli.OK;
    }

    /** A scene that links to the file already and has been worked on is brought up to date, and never replaced. */
    private void link(LinkedImport linked, Path output) throws ResourceException {
        LoadedScene there;
        try {
            there = write(linked.alone(), output, new OutputGuard("import", OutputGuard.Consent.NONE));
        } catch (ReplaceException inTheWay) {
            LoadedScene renewed = renew(linked, output);
            there = renewed != null ? renewed : write(linked.alone(), output, replace.guard("import"));
        }
        print(linked.imported(), output, "linked to");
        flags.print(
                linked.report(
                        there.scene(),
                        linked.instancesIn(there.scene(), there.assets()).get(0)),
                out());
    }

    /** Null if the output is no scene with an instance of the file. */
    private @Nullable LoadedScene renew(LinkedImport linked, Path output) throws ResourceException {
        LoadedScene was;
        try {
            was = SceneFiles.load(output);
        } catch (ResourceException noScene) {
            return null;
        }
        if (linked.instancesIn(was.scene(), was.assets()).isEmpty()) {
            return null;
        }
        LoadedScene now = new LoadedScene(
                PastedNames.keptInScene(was.scene(), linked.renewed(was.scene(), was.assets())),
                was.assets(),
                was.project());
        report(output, now.problems());
        if (!now.scene().equals(was.scene())) {
            SceneFiles.save(now.scene(), output);
        }
        out().println(output + ": kept its own entities, overrides and settings.");
        return now;
    }

    private LoadedScene write(LoadedScene read, Path output, OutputGuard guard) throws ResourceException {
        LoadedScene saved = SceneFiles.movedTo(read.scene(), read.assets(), output);
        List<Problem> problems = saved.problems();
        report(file, problems.stream().anyMatch(Problem::isError) ? problems : List.of());
        guard.reading(file).using(read.scene(), read.assets()).write(output, Output.of(saved.scene(), output));
        report(file, problems);
        return saved;
    }

    private void print(Imported imported, Path output, String relation) {
        int count = imported.loaded().scene().entities().size();
        out().println(output + ": " + count + (count == 1 ? " entity " : " entities ") + relation + " " + file + " ("
                + imported.format().name() + ")");
    }
}
