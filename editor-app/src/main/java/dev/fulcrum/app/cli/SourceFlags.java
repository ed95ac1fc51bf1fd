package dev.fulcrum.app.cli;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.app.engine.SourceStudy;
import dev.fulcrum.resources.Dependents;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** What sweep and tune share for varying a source that other scenes use. */
final class SourceFlags {
    @Option(
            names = "--source",
            description = "Vary the prefab that the named parts come from, and not this scene's instance of it.")
    private boolean source;

    @Option(
            names = "--in",
            paramLabel = "PLACE",
            description =
                    "A scene or a folder in which to look for the scenes that use what is varied, whose checks count too. Default: the project, or else the scene's folder.")
    private List<Path> places = List.of();

    @Option(names = "--alone", description = "Judge by this scene's checks alone.")
    private boolean alone;

    /** It prints the other scenes that are judged. */
    SourceStudy study(
            Subcommand command, Path file, LoadedScene loaded, List<Axis> axes, List<String> engines, boolean play)
            throws ResourceException {
        if (alone && !places.isEmpty()) {
            throw new BadValueException("--alone and --in contradict each other.", "Give one of them.");
        }
        SourceStudy study = new SourceStudy(
                file,
                loaded,
                axes,
                source ? axes.stream().map(Axis::path).collect(Collectors.toSet()) : Set.of(),
                new Dependents(
                        places.isEmpty() && !alone ? List.of(loaded.assets().root()) : places, Map.of()),
                (each, scene) -> {
                    Map<String, Engine> chosen = command.engines(engines, requireNonNull(each), scene);
                    return assets -> Engine.strict(chosen, assets, play);
                });
        if (!study.others().isEmpty()) {
            command.err().println("Judging the checks of " + String.join(", ", study.others()) + " too.");
        }
        return study;
    }
}
