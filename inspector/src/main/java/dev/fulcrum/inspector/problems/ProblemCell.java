package dev.fulcrum.inspector.problems;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.util.function.Consumer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** One problem: how bad, where, why, and its fix. */
final class ProblemCell extends ListCell<Problem> {
    private static final String GAP = "  ";
    private static final double LEAST_HEIGHT = 25;

    private final EditSession session;
    private final Icon icon = new Icon();
    private final Text where = Controls.styled(new Text(), "where");
    private final Text reason = Controls.styled(new Text(), "reason");
    private final Text remedy = Controls.styled(new Text(), "remedy");
    private final Button fix;
    private final HBox line;

    ProblemCell(
            EditSession session, ObservableBooleanValue running, Consumer<Problem> reveal, Consumer<Problem> apply) {
        this.session = session;
        fix = Controls.styled(
                Controls.button("", MaterialDesignW.WRENCH_OUTLINE, () -> apply.accept(getItem())), "fix");
        fix.setFocusTraversable(false);
        fix.disableProperty().bind(running);
        Tips.install(
                fix,
                "Apply this fix ("
                        + new KeyCodeCombination(KeyCode.ENTER, KeyCombination.SHORTCUT_DOWN).getDisplayText() + ")");
        line = Controls.line(icon, Controls.grow(new TextFlow(where, reason, remedy)), fix);
        line.setSpacing(8);
        line.setFillHeight(false);
        Tips.install(line, () -> isEmpty() ? "" : getItem().message());
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setOnMouseClicked(event -> {
            if (!isEmpty()) {
                reveal.accept(getItem());
            }
        });
    }

    static String where(Scene scene, Problem problem) {
        Entity entity = scene.find(problem.entity());
        String name = entity == null ? problem.entity() : entity.name();
        return name.isEmpty() || problem.place().isEmpty() ? name + problem.place() : name + " › " + problem.place();
    }

    /** A list would give every cell one line. */
    @Override
    protected double computePrefHeight(double width) {
        if (isEmpty() || width <= 0) {
            return LEAST_HEIGHT;
        }
        double text = line.prefHeight(width - snappedLeftInset() - snappedRightInset());
        return Math.max(LEAST_HEIGHT, snappedTopInset() + text + snappedBottomInset());
    }

    @Override
    protected void updateItem(Problem problem, boolean empty) {
        super.updateItem(problem, empty);
        setGraphic(empty ? null : line);

        if (!empty) {
            icon.setPicture(problem.isError() ? MaterialDesignC.CLOSE_CIRCLE : MaterialDesignA.ALERT);
            icon.getStyleClass().setAll("ikonli-font-icon", problem.isError() ? "error" : "warning");
            where.setText(where(session.scene(), problem) + GAP);
            reason.setText(problem.reason() + GAP);
            remedy.setText(problem.remedy());
            Controls.show(fix, problem.fix() != null);
            fix.setText(problem.fix() == null ? "" : problem.fix().label());

            setAccessibleText((problem.isError() ? "Error: " : "Warning: ") + problem.message());
        }
    }
}
