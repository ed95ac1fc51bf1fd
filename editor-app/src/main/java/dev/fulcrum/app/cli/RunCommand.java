package dev.fulcrum.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.analysis.Trace;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.simulation.Run;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Simulate a scene, and print its last trace line with hash and ms_per_step.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RunCommand extends Subcommand {
    private static final int MOST_THREADS = 256;

    @Parameters(paramLabel = "SCENE", description = "The scene to run.")
    private Path scene;

    @Option(names = "--steps", required = true, paramLabel = "N", description = "How many steps to take.")
    private int steps;

    @Option(names = "--play", description = "Run scripts too.")
    private boolean play;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write a line of JSON for every step; - is standard output.")
    private @Nullable Path trace;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads for a step; the result is the same. Default: one for each core.")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--engine", paramLabel = "NAME", description = RunOptions.ONE_ENGINE)
    private @Nullable String engine;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        RunOptions.requireSteps(steps);
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadValueException(
                    "--threads is " + threads + ".", "Give a number from 1 to " + MOST_THREADS + ".");
        }
        LoadedScene loaded = load(scene);
        boolean prints = Path.of("-").equals(trace) || Path.of("/dev/stdout").equals(trace);
        if (trace != null && !prints) {
            RunOptions.requireOutput(trace);
            replace.guard("run", scene, loaded).check(trace, OutputKind.TRACE);
        }
        try (Run run = engine(engine, scene, loaded)
                .strict(loaded.assets(), err()::println)
                .create(loaded.scene(), play)) {
            run.setThreads(threads);
            double milliseconds =
                    trace == null || prints ? simulate(run, prints ? out() : null) : runTraced(run, trace);
            Map<String, @Nullable Object> line = Trace.line(run);
            run.as(Rewindable.class).ifPresent(whole -> line.put("hash", whole.hash()));
            line.put("ms_per_step", Words.rounded(milliseconds, 4));
            out().println(JsonWriter.line(line));
        }
        return Cli.OK;
    }

    private double runTraced(Run run, Path file) throws ResourceException {
        double[] milliseconds = {0};
        try (Staging staging = new Staging()) {
            staging.add(file, bytes -> {
                Writer lines = new OutputStreamWriter(bytes, UTF_8);
                milliseconds[0] = simulate(run, lines);
                lines.flush();
            });
            staging.commit();
        }
        return milliseconds[0];
    }

    /** Returns the mean milliseconds of a step over the second half, which leaves out the compiler's warm-up. */
    private double simulate(Run run, @Nullable Writer lines) throws IOException {
        long nanos = 0;
        write(run, lines);
        for (int done = 0; done < steps; done++) {
            long start = System.nanoTime();
            try {
                run.step();
            } catch (BadValueException halted) {
                throw new BadValueException(scene + ": step " + (done + 1) + ": " + halted.reason(), halted.remedy());
            }
            nanos += done >= steps / 2 ? System.nanoTime() - start : 0;
            write(run, lines);
        }
        return nanos / 1e6 / Math.max(1, steps - steps / 2);
    }

    private static void write(Run run, @Nullable Writer lines) throws IOException {
        if (lines != null) {
            lines.append(JsonWriter.line(Trace.line(run))).append('\n');
        }
    }
}
