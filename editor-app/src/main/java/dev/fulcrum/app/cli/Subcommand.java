package dev.fulcrum.app.cli;

import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.engines.ForeignRun;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    final Engines engines() {
        return ((EditorCommand) spec.root().userObject()).engines;
    }

    /**
     * The engines to run a valid scene in, by name: those asked for, or else the one that it names. Each is started, so
     * that a missing one is refused at once, and what it cannot do in the scene is printed.
     */
    final Map<String, Engine> engines(List<String> asked, Path file, LoadedScene loaded) throws ResourceException {
        Map<String, Engine> chosen = new LinkedHashMap<>();
        for (String name : asked.isEmpty() ? List.of(loaded.scene().settings().get(Settings.ENGINE)) : asked) {
            try {
                if (!name.equals(Engines.OWN) && !chosen.containsKey(name)) {
                    ForeignEngine engine = engines().named(name);
                    try (ForeignRun run = engines().start(engine, loaded.scene(), loaded.assets())) {
                        Report limits = new Report();
                        engine.limits(loaded.scene(), loaded.assets().forScene(loaded.scene()), limits);
                        (limits.size() > 0 ? limits : run.unsupported())
                                .lines(false)
                                .forEach(line -> err().println(file + ": on " + name + ", " + line));
                    }
                }
                chosen.put(name, Engine.named(name, engines()));
            } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
                throw new ResourceException(
                        file + ": " + refused.getMessage()
                                + (asked.isEmpty()
                                        ? " The scene's settings name this engine; --engine " + Engines.OWN
                                                + " uses ours."
                                        : ""),
                        refused);
            }
        }
        return chosen;
    }

    /** The one engine that is asked for, or else the one that the scene names. */
    final Engine engine(@Nullable String asked, Path file, LoadedScene loaded) throws ResourceException {
        return engines(Stream.ofNullable(asked).toList(), file, loaded)
                .values()
                .iterator()
                .next();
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
