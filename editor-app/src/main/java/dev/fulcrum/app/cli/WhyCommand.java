package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.why.Encounters;
import dev.fulcrum.analysis.why.Explanation;
import dev.fulcrum.analysis.why.Note;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "why", description = "Explain whether two entities meet, and what stops them.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class WhyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SCENE", description = "The scene that holds them.")
    private Path scene;

    @Parameters(index = "1", paramLabel = "A", description = "An entity's id.")
    private String first;

    @Parameters(index = "2", paramLabel = "B", description = "Another entity's id.")
    private String second;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Watch this many steps for one-way passes, tunnelling and missing bounces. Default: 300.")
    private int steps = 300;

    @Option(names = "--play", description = "Run scripts while watching.")
    private boolean play;

    @Option(names = "--json", description = "Print one line of JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        RunOptions.requireSteps(steps);
        LoadedScene loaded = load(scene);
        RunSource source = Engine.FULCRUM.strict(loaded.assets());
        Explanation answer;
        try (Run run = source.create(loaded.scene(), false)) {
            answer = Explanation.of(run, first, second);
        } catch (BadValueException unknown) {
            throw new ResourceException(scene + ": " + unknown.getMessage(), unknown);
        }
        List<Note> notes = new ArrayList<>(answer.notes());
        if (answer.verdict().result() != Verdict.Result.NONE) {
            notes.addAll(Encounters.watch(Replay.of(loaded.scene(), play, source), first, second, 0, steps));
        }
        if (json) {
            out().println(JsonWriter.line(record(answer, notes)));
        } else {
            print(answer, notes);
        }
        return Cli.OK;
    }

    private void print(Explanation answer, List<Note> notes) {
        Verdict verdict = answer.verdict();
        out().println(Words.key(verdict.result())
                + (verdict.rule() == null ? "" : " (" + Words.key(verdict.rule()) + ")") + ": " + answer.reason());
        verdict.findings()
                .forEach(finding -> out().printf(
                                Locale.ROOT,
                                "  %-5s %-16s %s%n",
                                finding.passes() ? "ok" : "STOP",
                                Words.key(finding.rule()),
                                finding.detail()));
        if (answer.fix() != null) {
            out().println("Fix: " + answer.fix().label() + ".");
        }
        notes.forEach(note -> out().println(note.text()
                + (note.fix() == null ? "" : " Fix: " + note.fix().label() + ".")));
    }

    private static Map<String, @Nullable Object> record(Explanation answer, List<Note> notes) {
        Verdict verdict = answer.verdict();
        return object(
                "result",
                Words.key(verdict.result()),
                "rule",
                verdict.rule() == null ? null : Words.key(verdict.rule()),
                "reason",
                answer.reason(),
                "fix",
                label(answer.fix()),
                "findings",
                verdict.findings().stream()
                        .map(finding -> object(
                                "rule",
                                Words.key(finding.rule()),
                                "passes",
                                finding.passes(),
                                "detail",
                                finding.detail()))
                        .toList(),
                "notes",
                notes.stream()
                        .map(note -> object(
                                "kind",
                                Words.key(note.kind()),
                                "step",
                                note.step(),
                                "text",
                                note.text(),
                                "fix",
                                label(note.fix())))
                        .toList());
    }

    private static @Nullable String label(Problem.@Nullable Fix fix) {
        return fix == null ? null : fix.label() + ".";
    }

    private static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return object;
    }
}
