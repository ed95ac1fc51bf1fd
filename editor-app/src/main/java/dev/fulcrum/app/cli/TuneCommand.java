package dev.fulcrum.app.cli;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Tuner;
import dev.fulcrum.analysis.tune.Tuning;
import dev.fulcrum.app.engine.SourceStudy;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
            description = "Where to save the tuned scene, or with --source the tuned prefab, if values pass.")
    private @Nullable Path output;

    @Option(names = "--engine", paramLabel = "NAME", split = ",", description = RunOptions.MANY_ENGINES)
    private List<String> engineNames = List.of();

    @Mixin
    private SourceFlags sources;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        List<Axis> axes = ranges.stream().map(Axis::parse).toList();
        LoadedScene loaded = load(scene);
        SourceStudy study = sources.study(this, scene, loaded, axes, engineNames, play);
        if (output != null && study.sources().size() > 1) {
            throw new BadValueException(
                    "The fields are in " + study.sources().size() + " prefabs, and -o names one file.",
                    "Tune one prefab at a time.");
        }
        Path source = study.sources().keySet().stream().findFirst().orElse(null);
        LoadedScene varied =
                source == null ? loaded : requireNonNull(study.sources().get(source));
        OutputGuard guard = replace.guard("tune", scene, loaded);
        boolean inPlace = output != null && OutputGuard.isSame(source == null ? scene : source, output);
        if (output != null && !inPlace) {
            RunOptions.requireOutput(output);
            guard.check(output, OutputKind.SCENE);
        }
        Tuning tuning;
        try (ProgressLine progress = new ProgressLine(err())) {
            tuning = Tuner.tune(study, axes, runs -> progress.show(Words.count(runs, "run")));
        }
        tuning.report().forEach(out()::println);
        if (!tuning.best().passed()) {
            return Cli.CHECK_FAILED;
        }
        if (output != null) {
            Scene tuned = study.edit(source, axes, tuning.best().values()).apply(varied.scene());
            if (inPlace) {
                SceneFiles.save(tuned, output);
            } else {
                guard.write(
                        output,
                        Output.of(
                                SceneFiles.movedTo(tuned, varied.assets(), output)
                                        .scene(),
                                output));
            }
            out().println("Wrote " + output + ".");
        }
        return Cli.OK;
    }
}
