package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.advice.Advisor;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.formats.fit.Stale;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.Dependents;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate scenes, warn of likely slips, then run their checks.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "Scenes, or folders to search for *.scene.json.")
    private List<Path> places;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--play", description = "Run scripts for every check, not only for those with \"play\": true.")
    private boolean play;

    @Option(names = "--engine", paramLabel = "NAME", split = ",", description = RunOptions.MANY_ENGINES)
    private List<String> engineNames = List.of();

    @Mixin
    private ReplaceFlag replace;

    /** A scene's warnings are the same on every engine. */
    private final Set<Path> warned = new HashSet<>();

    @Override
    public Integer call() throws IOException {
        List<Path> scenes = scenes();
        OutputGuard guard = replace.guard("check");
        if (junit != null) {
            RunOptions.requireOutput(junit);
            scenes.forEach(guard::reading);
            guard.check(junit, OutputKind.JUNIT);
        }
        engineNames.stream()
                .filter(name -> !name.equals(Engines.OWN))
                .forEach(name -> engines().version(engines().named(name)));
        List<CheckedScene> checked = new ArrayList<>();
        for (Path scene : scenes) {
            for (String engine : engineNames.isEmpty()
                    ? Collections.<String>singletonList(null)
                    : new LinkedHashSet<>(engineNames)) {
                checked.add(check(scene, engine, guard, scenes));
                print(checked.get(checked.size() - 1));
            }
        }
        long refused = checked.stream().filter(scene -> scene.refusal() != null).count();
        long failed = checked.stream().mapToLong(CheckedScene::failures).sum();
        if (checked.size() > 1) {
            long total =
                    checked.stream().mapToLong(scene -> scene.results().size()).sum();
            out().println(Words.count(scenes.size(), "scene")
                    + (checked.size() > scenes.size() ? " on " + checked.size() / scenes.size() + " engines" : "")
                    + ": " + Words.count(total - failed, "check")
                    + " passed, " + failed + " failed"
                    + (refused > 0 ? ", " + Words.count(refused, "scene") + " could not run" : ""));
        }
        if (junit != null) {
            guard.write(junit, Output.of(OutputKind.JUNIT, JunitReport.of(checked)));
        }
        return refused > 0 ? Cli.BAD_INPUT : failed > 0 ? Cli.CHECK_FAILED : Cli.OK;
    }

    private List<Path> scenes() throws IOException {
        Set<Path> scenes = new LinkedHashSet<>();
        for (Path place : places) {
            List<Path> found = Files.isDirectory(place) ? scenesIn(place) : List.of(place);
            if (found.isEmpty()) {
                throw new ResourceException(place + ": there is no *" + SceneFiles.SUFFIX
                        + " in this folder. Name a scene, or a folder that holds some.");
            }
            scenes.addAll(found);
        }
        return List.copyOf(scenes);
    }

    /** Hidden folders and linked ones are left out. */
    private static List<Path> scenesIn(Path folder) throws ResourceException {
        List<Path> scenes = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
                if (name.startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    scenes.addAll(scenesIn(entry));
                } else if (name.endsWith(SceneFiles.SUFFIX)) {
                    scenes.add(entry);
                }
            }
        } catch (ResourceException deeper) {
            throw deeper;
        } catch (IOException unreadable) {
            throw new ResourceException(folder + ": this folder cannot be read. Check its permissions.", unreadable);
        }
        return scenes;
    }

    /** @param engine null for the one that the scene names */
    private CheckedScene check(Path file, @Nullable String engine, OutputGuard guard, List<Path> all) {
        long start = System.nanoTime();
        try {
            LoadedScene loaded = SceneFiles.load(file);
            List<Problem> problems = new ArrayList<>(loaded.problems());
            List<Problem> errors = problems.stream().filter(Problem::isError).toList();
            // A prefab may name what only its levels have, and is judged in them.
            if (!errors.isEmpty()
                    && errors.stream().allMatch(Validator::isMissingName)
                    && loaded.scene().checks().isEmpty()
                    && Dependents.isUsed(file, all)) {
                return new CheckedScene(file, engine, List.of(), null, 0);
            }
            problems.addAll(Advisor.advise(loaded.scene(), loaded.assets(), problems, () -> false));
            Stale.in(loaded.scene(), loaded.assets().forScene(loaded.scene()))
                    .forEach(stale -> problems.add(stale.warning()));
            report(
                    file,
                    warned.add(file)
                            ? problems
                            : problems.stream().filter(Problem::isError).toList());
            if (junit != null && Files.exists(junit)) {
                guard.using(loaded.scene(), loaded.assets());
            }
            RunSource source = engine(engine, file, loaded).strict(loaded.assets());
            List<CheckResult> results = Checks.run(loaded.scene(), play ? source.alwaysPlaying() : source);
            String name = engine != null ? engine : loaded.scene().settings().get(Settings.ENGINE);
            return new CheckedScene(
                    file,
                    engineNames.size() > 1 || !name.equals(Engines.OWN) ? name : null,
                    results,
                    null,
                    (System.nanoTime() - start) / 1e9);
        } catch (ResourceException refused) {
            return new CheckedScene(file, engine, List.of(), refused.getMessage(), 0);
        } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
            return new CheckedScene(file, engine, List.of(), file + ": " + refused.getMessage(), 0);
        }
    }

    private void print(CheckedScene scene) {
        if (scene.refusal() != null) {
            err().println(scene.refusal());
        } else if (scene.failures() == 0) {
            out().println("ok    " + scene.title() + ": "
                    + (scene.results().isEmpty()
                            ? "valid, with no checks"
                            : Words.count(scene.results().size(), "check") + " passed"));
        } else {
            out().println("FAIL  " + scene.title() + ": " + scene.failures() + " of "
                    + Words.count(scene.results().size(), "check") + " failed");
            for (CheckResult result : scene.results()) {
                if (!result.passed()) {
                    out().println("      " + Words.namedOutcome(result));
                }
            }
        }
    }
}
