package dev.fulcrum.app.cli;

import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * What every command shares. Throwing an {@link IOException}, {@link BadValueException}, {@link InvalidSceneException}
 * or {@link RunFailedException} prints its message and exits with {@link Cli#BAD_INPUT}.
 */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class Subcommand implements Callable<Integer> {
    private static final int MOST_PROBLEMS_SHOWN = 200;

    @Spec
    private CommandSpec spec;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** The engine that the command runs scenes in. */
    final Engine engine() {
        return Engine.FULCRUM;
    }

    /** Loads a scene that can run. Prints its warnings, and throws with all of its errors. */
    final LoadedScene load(Path file) throws ResourceException {
        LoadedScene loaded = SceneFiles.load(file);
        report(file, loaded.problems());
        return loaded;
    }

    /** Prints the warnings, and throws if there are errors. */
    final void report(Path file, List<Problem> problems) throws ResourceException {
        lines(
                        file + ": warning: ",
                        problems.stream().filter(problem -> !problem.isError()).toList())
                .forEach(err()::println);
        List<String> errors =
                lines(file + ": ", problems.stream().filter(Problem::isError).toList());
        if (!errors.isEmpty()) {
            throw new ResourceException(String.join(System.lineSeparator(), errors));
        }
    }

    private static List<String> lines(String prefix, List<Problem> problems) {
        Stream<String> shown = problems.stream().limit(MOST_PROBLEMS_SHOWN).map(Problem::message);
        int more = problems.size() - MOST_PROBLEMS_SHOWN;
        return Stream.concat(shown, more > 0 ? Stream.of("and " + more + " more.") : Stream.empty())
                .map(prefix::concat)
                .toList();
    }
}
