package dev.fulcrum.app.cli;

import dev.fulcrum.formats.output.Output;
import dev.fulcrum.resources.ExampleProject;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.text.Wording;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "example",
        description = "List the examples, or write one: a scene to a file, or a project to a folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExampleCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The example to write. With none, all are listed.")
    private @Nullable String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: NAME.scene.json, or for a project the folder NAME.")
    private @Nullable Path output;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws ResourceException {
        String wanted = name;
        if (wanted == null) {
            Examples.all().forEach(example -> out().printf("%-22s %s%n", example.id(), example.description()));
            ExampleProject.all().forEach(project -> out().printf("%-22s %s%n", project.id(), project.description()));
            return Cli.OK;
        }
        ExampleProject project = ExampleProject.find(wanted).orElse(null);
        if (project != null) {
            Path folder = output != null ? output : Path.of(wanted);
            out().println("Wrote " + folder + ". Open " + project.write(folder, replace.isGiven()));
            return Cli.OK;
        }
        Examples.Example example = Examples.find(wanted)
                .orElseThrow(() -> new BadValueException(
                        "There is no example \"" + wanted + "\".",
                        Wording.suggestion(
                                        wanted,
                                        Stream.concat(
                                                        Examples.all().stream().map(Examples.Example::id),
                                                        ExampleProject.all().stream()
                                                                .map(ExampleProject::id))
                                                .toList())
                                + "List them with fulcrum example."));
        Path file = output != null ? output : Path.of(wanted + SceneFiles.SUFFIX);
        replace.guard("example").write(file, Output.of(example.load(), file));
        out().println("Wrote " + file);
        return Cli.OK;
    }
}
