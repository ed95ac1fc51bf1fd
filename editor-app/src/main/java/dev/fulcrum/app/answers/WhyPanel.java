package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.why.Encounters;
import dev.fulcrum.analysis.why.Explanation;
import dev.fulcrum.analysis.why.Note;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Verdict;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Whether the two selected entities meet: each rule with its values, what stops them, and the fix. */
final class WhyPanel {
    /** How far ahead a stopped scene is watched, and how far back a run. */
    private static final double WATCHED_SECONDS = 10;

    private static final int MOST_NAMED = 24;

    private final Desk desk;
    private final Partners partners;
    private final Job job;
    private final VBox answer = Controls.column();
    private final GridPane rules = new GridPane();
    private final SplitPane split =
            new SplitPane(Controls.scrolling(answer), Controls.scrolling(Controls.column(rules)));
    private List<Object> answeredFor = List.of();

    WhyPanel(Desk desk, Partners partners, ObservableBooleanValue showing) {
        this.desk = desk;
        this.partners = partners;
        job = desk.job("why", this::refuse);
        rules.setId("why-rules");
        rules.setHgap(8);
        rules.setVgap(3);
        ChangeListener<Object> partnersChanged = (property, was, now) -> {
            if (desk.session().selection().size() == 1) {
                showPartners();
            }
        };
        partners.found().addListener(partnersChanged);
        partners.refusal().addListener(partnersChanged);
        desk.refreshWhile(showing, 80, this::refresh);
    }

    Node node() {
        split.setDividerPositions(0.46);
        return Controls.styled(split);
    }

    private void refresh() {
        RunController run = desk.run();
        List<String> selection = desk.session().selection();
        // A running world is asked again every second.
        int moment = run.isStopped() || selection.size() != 2
                ? 0
                : run.isPaused() ? run.frame().step() : -1 - (int) run.frame().seconds();
        List<Object> wanted = List.of(selection, desk.session().scene(), run.mode(), desk.engine(), moment);
        if (wanted.equals(answeredFor)) {
            return;
        }
        if (answeredFor.isEmpty() || !answeredFor.get(0).equals(selection)) {
            job.cancel();
        }
        answeredFor = wanted;
        if (selection.size() == 2) {
            explain(selection.get(0), selection.get(1));
        } else if (selection.size() == 1) {
            showPartners();
        } else {
            say("Select two entities to see whether they meet, and why. Select one to tint everything that it meets.");
        }
    }

    private void explain(String first, String second) {
        RunController run = desk.run();
        int window = (int) (WATCHED_SECONDS * desk.rate());
        int from = run.isStopped() ? 0 : Math.max(0, run.frame().step() - window);
        int steps = run.isStopped() ? window : run.frame().step() - from;
        Future<Replay> present = run.future();
        Future<Replay> past = run.isStopped() ? present : run.ask(recording -> recording.replayFrom(from));
        job.follow(task -> {
            Explanation explanation;
            try (Run replayed = Job.await(present).open()) {
                explanation = Explanation.of(replayed, first, second);
            }
            Runnable early = () -> show(first, second, explanation, List.of());
            AtomicBoolean shown = new AtomicBoolean();
            Encounters encounters = new Encounters(first, second);
            if (explanation.verdict().result() != Verdict.Result.NONE) {
                Job.await(past).watch(from, steps, encounters.andThen(replayed -> {
                    if (task.progressIsDue() && !shown.getAndSet(true)) {
                        task.post(early);
                    }
                    if (shown.get() && task.isOutdated()) {
                        throw new CancellationException();
                    }
                }));
            }
            task.post(() -> show(first, second, explanation, encounters.notes()));
        });
    }

    private void say(String text) {
        answer.getChildren().setAll(Controls.paragraph(text, "muted"));
        rules.getChildren().clear();
    }

    private void refuse(String reason) {
        say("There is no answer. " + reason);
    }

    private void showPartners() {
        if (!partners.refusal().get().isEmpty()) {
            refuse(partners.refusal().get());
            return;
        }
        String id = desk.session().selection().get(0);
        Map<String, Verdict.Result> found = partners.found().get();
        say("They are tinted in the viewport. Select a second entity to see each rule for that pair.");
        answer.getChildren()
                .add(
                        0,
                        headline(
                                desk.nameOf(id) + " meets "
                                        + (found.isEmpty() ? "nothing" : Words.count(found.size(), "other")),
                                !found.isEmpty()));
        for (Verdict.Result result : List.of(Verdict.Result.SOLID, Verdict.Result.TRIGGER)) {
            List<String> ids = found.keySet().stream()
                    .filter(other -> found.get(other) == result)
                    .toList();
            String named = ids.stream().limit(MOST_NAMED).map(desk::nameOf).collect(Collectors.joining(", "))
                    + (ids.size() > MOST_NAMED ? " and " + (ids.size() - MOST_NAMED) + " more" : "");
            if (!ids.isEmpty()) {
                addRule(result == Verdict.Result.SOLID ? "Collides with" : "Reports overlap with", true, named);
            }
        }
    }

    private void show(String first, String second, Explanation explanation, List<Note> seen) {
        Verdict verdict = explanation.verdict();
        String outcome = switch (verdict.result()) {
            case SOLID -> " collide";
            case TRIGGER -> " report overlap";
            case NONE -> " never meet";
        };
        Label headline = headline(
                introduce(first) + " and " + introduce(second) + outcome, verdict.result() != Verdict.Result.NONE);
        answer.getChildren().setAll(headline);
        if (verdict.result() != Verdict.Result.SOLID) {
            answer.getChildren().add(Controls.paragraph(explanation.reason()));
        }
        long objections =
                verdict.findings().stream().filter(finding -> !finding.passes()).count();
        if (objections > 1) {
            answer.getChildren()
                    .add(Controls.paragraph(
                            Words.count(objections - 1, "later rule") + " would stop them too.", "muted"));
        }
        if (explanation.fix() != null) {
            Button fix = fixButton("why-fix", explanation.fix());
            fix.getStyleClass().add("accent");
            answer.getChildren().add(fix);
        }
        Set<String> offered = new HashSet<>();
        Stream.concat(seen.stream(), explanation.notes().stream()).forEach(note -> addNote(note, offered));
        rules.getChildren().clear();
        // The rules that stop them come first, so that they are in view.
        verdict.findings().stream()
                .sorted(Comparator.comparing(Verdict.Finding::passes))
                .forEach(finding -> addRule(Words.label(finding.rule()), finding.passes(), finding.detail()));
    }

    /** The rules speak of ids, so a name that does not resemble its id is given with it. */
    private String introduce(String id) {
        String name = desk.nameOf(id);
        return name.replaceAll("[-_ ]", "").equalsIgnoreCase(id.replaceAll("[-_ ]", ""))
                ? name
                : name + " (" + id + ")";
    }

    private static Label headline(String text, boolean good) {
        Label headline = Controls.paragraph(text, "heading");
        headline.setId("why-verdict");
        headline.setGraphic(Controls.verdictIcon(good));
        return headline;
    }

    private void addNote(Note note, Set<String> offered) {
        answer.getChildren().add(Controls.paragraph(note.text(), "why-note"));
        FlowPane buttons = new FlowPane(6, 4);
        Integer step = note.step();
        if (step != null) {
            buttons.getChildren().add(Controls.button("why-visit", "Go to step " + step, () -> desk.goTo(step)));
        }
        if (note.fix() != null && offered.add(note.fix().label())) {
            buttons.getChildren().add(fixButton("why-fix-" + Words.key(note.kind()), note.fix()));
        }
        if (!buttons.getChildren().isEmpty()) {
            answer.getChildren().add(buttons);
        }
    }

    private Button fixButton(String id, Problem.Fix fix) {
        Button button = Controls.button(id, fix.label(), () -> desk.session().edit(fix.label(), fix.edit()));
        button.setGraphic(new Icon(MaterialDesignW.WRENCH_OUTLINE));
        button.setMinWidth(0);
        return Controls.described(button, fix.label());
    }

    private void addRule(String name, boolean passes, String detail) {
        Label title = new Label(name, Controls.verdictIcon(passes));
        title.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setValignment(title, VPos.TOP);
        rules.addRow(rules.getRowCount(), title, Controls.paragraph(detail, passes ? "muted" : "bad"));
    }
}
