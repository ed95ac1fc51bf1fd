package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Tuner;
import dev.fulcrum.analysis.tune.Tuning;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tune", description = "Find values that make a scene's checks pass. Exits with 1 if there are none.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TuneCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene with checks.")
    private Path scene;

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "PATH=LOW:HIGH",
            description = "Such as crate/BoxCollider2D/friction=0:1. Give one for each field.")
    private List<String> ranges;

    @Option(names = "--play", description = "Run scripts for every check.")
    private boolean play;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to save the tuned scene, if values pass.")
    private @Nullable Path output;

    @Option(names = "--engine", paramLabel = "NAME", split = ",", description = RunOptions.MANY_ENGINES)
    private List<String> engineNames = List.of();

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        List<Axis> axes = ranges.stream().map(Axis::parse).toList();
        LoadedScene loaded = load(scene);
        OutputGuard guard = replace.guard("tune", scene, loaded);
        boolean inPlace = output != null && OutputGuard.isSame(scene, output);
        if (output != null && !inPlace) {
            RunOptions.requireOutput(output);
            guard.check(output, OutputKind.SCENE);
        }
        Map<String, RunSource> sources = new LinkedHashMap<>();
        engines(engineNames, scene, loaded).forEach((name, engine) -> {
            RunSource source = engine.strict(loaded.assets());
            sources.put(name, play ? source.alwaysPlaying() : source);
        });
        Tuning tuning;
        try (ProgressLine progress = new ProgressLine(err())) {
            tuning = Tuner.tune(loaded.scene(), axes, sources, runs -> progress.show(Words.count(runs, "run")));
        }
        tuning.report().forEach(out()::println);
        if (!tuning.best().passed()) {
            return Cli.CHECK_FAILED;
        }
        if (output != null) {
            Scene tuned = tuning.applyTo(loaded.scene());
            if (inPlace) {
                SceneFiles.save(tuned, scene);
            } else {
                guard.write(
                        output,
                        Output.of(
                                SceneFiles.movedTo(tuned, loaded.assets(), output)
                                        .scene(),
                                output));
            }
            out().println("Wrote " + output + ".");
        }
        return Cli.OK;
    }
}
