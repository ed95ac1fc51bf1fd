package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Study;
import dev.fulcrum.analysis.tune.Sweep;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.LoadedScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sweep", description = "Run a scene for a range of one or two fields, and write a table.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SweepCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene to vary.")
    private Path scene;

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "PATH=LOW:HIGH:COUNT",
            description = "Such as ball/CircleCollider2D/restitution=0:1:11. Give one or two.")
    private List<String> ranges;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description =
                    "Steps of each run; never fewer than the checks need. Default: those, or 5 seconds with no checks.")
    private @Nullable Integer steps;

    @Option(names = "--play", description = "Run scripts too.")
    private boolean play;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The CSV file to write. Default: standard output.")
    private @Nullable Path output;

    @Option(names = "--engine", paramLabel = "NAME", description = RunOptions.ONE_ENGINE)
    private @Nullable String engine;

    @Mixin
    private SourceFlags sources;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        List<Axis> axes = ranges.stream().map(Axis::parse).toList();
        LoadedScene loaded = load(scene);
        int length = steps == null ? Sweep.defaultSteps(loaded.scene()) : steps;
        RunOptions.requireSteps(length);
        OutputGuard guard = replace.guard("sweep", scene, loaded);
        if (output != null) {
            RunOptions.requireOutput(output);
            guard.check(output, OutputKind.SWEEP);
        }
        Study study = sources.study(
                this, scene, loaded, axes, Stream.ofNullable(engine).toList(), play);
        Sweep sweep;
        try (ProgressLine progress = new ProgressLine(err())) {
            sweep = Sweep.run(
                    study,
                    axes,
                    Sweep.defaultConditions(loaded.scene(), axes),
                    length,
                    done -> progress.show(Math.round(100 * done) + "%"));
        }
        if (output == null) {
            out().print(sweep.csv());
        } else {
            guard.write(output, Output.of(OutputKind.SWEEP, sweep.csv()));
            out().println("Wrote " + Words.count(sweep.trials().size(), "run") + " to " + output
                    + (sweep.checks().isEmpty() ? "." : "; the checks pass in " + sweep.passedCount() + "."));
        }
        return Cli.OK;
    }
}
