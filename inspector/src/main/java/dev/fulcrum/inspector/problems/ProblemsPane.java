package dev.fulcrum.inspector.problems;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists a scene's errors and warnings. A click selects the cause, and a button applies the fix. */
public final class ProblemsPane extends BorderPane {
    private final EditSession session;
    private final ProblemWatcher watcher;
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ListView<Problem> list = new ListView<>();
    private final ToggleButton errors = toggle("error", MaterialDesignC.CLOSE_CIRCLE);
    private final ToggleButton warnings = toggle("warning", MaterialDesignA.ALERT);
    private final TextField search = new TextField();
    private final Label empty = Controls.note("Looking for problems…");
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final Runnable listener = this::followRun;
    private Consumer<Problem> onReveal = problem -> {};
    private Consumer<Problem> onOpen = problem -> {};

    /** {@code more} finds further problems in a scene that has no errors, on another thread. */
    public ProblemsPane(EditSession session, BiFunction<Scene, Assets, List<Problem>> more) {
        this.session = session;
        Controls.style(this, "problems");
        setId("problems");
        search.setPromptText("Filter problems");
        search.setAccessibleText("Filter problems");
        search.textProperty().addListener(text -> filter());
        list.setAccessibleText("Problems");
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new ProblemCell(session, running, this::reveal, this::fix));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                list.getSelectionModel().getSelectedItems().stream().findFirst().ifPresent(onOpen);
            }
        });
        list.setOnKeyPressed(event -> {
            Problem problem = list.getSelectionModel().getSelectedItem();
            if (problem != null && event.getCode() == KeyCode.ENTER) {
                if (event.isShortcutDown()) {
                    fix(problem);
                } else {
                    reveal(problem);
                }
                event.consume();
            }
        });
        setTop(Controls.styled(Controls.line(errors, warnings, Controls.grow(new Region()), search), "bar"));
        setCenter(list);
        session.addRefresher(listener);
        watcher = new ProblemWatcher(session, more, found -> {
            problems.set(found);
            filter();
        });
    }

    /** Errors first. They are found in the background, so they follow an edit by a moment. */
    public ReadOnlyObjectProperty<List<Problem>> problemsProperty() {
        return problems.getReadOnlyProperty();
    }

    /** Hears of a click on a problem, once its entity is selected. */
    public void setOnReveal(Consumer<Problem> action) {
        onReveal = action;
    }

    /** Hears of a double click on a problem, after it has been revealed. */
    public void setOnOpen(Consumer<Problem> action) {
        onOpen = action;
    }

    public void dispose() {
        watcher.dispose();
        session.removeRefresher(listener);
    }

    private void followRun() {
        running.set(session.isScratch());
    }

    private ToggleButton toggle(String severity, Ikon icon) {
        ToggleButton toggle = Controls.styled(
                new ToggleButton(Controls.count(0, severity), Controls.styled(new Icon(icon), severity)), "severity");
        toggle.setId("show-" + severity + "s");
        toggle.setSelected(true);
        Tips.install(toggle, "Show or hide " + severity + "s");
        toggle.setOnAction(event -> filter());
        return toggle;
    }

    private void filter() {
        List<Problem> all = problems.get();
        long errorCount = all.stream().filter(Problem::isError).count();
        errors.setText(Controls.count(errorCount, "error"));
        warnings.setText(Controls.count(all.size() - errorCount, "warning"));
        empty.setText(
                all.isEmpty() ? "No problems." : "The filters hide " + Controls.count(all.size(), "problem") + ".");
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        list.getItems()
                .setAll(all.stream()
                        .filter(problem -> (problem.isError() ? errors : warnings).isSelected())
                        .filter(problem -> wanted.isEmpty()
                                || (ProblemCell.where(session.scene(), problem) + problem.message())
                                        .toLowerCase(Locale.ROOT)
                                        .contains(wanted))
                        .toList());
    }

    private void reveal(Problem problem) {
        if (session.scene().contains(problem.entity())) {
            session.select(List.of(problem.entity()));
        }
        onReveal.accept(problem);
    }

    /** A fix for an earlier version of the scene, as on a double click, could undo or repeat something. */
    private void fix(Problem problem) {
        Problem.Fix fix = problem.fix();
        if (fix != null && watcher.isCurrent() && !session.isScratch()) {
            fix.apply(session::edit);
        }
    }
}
