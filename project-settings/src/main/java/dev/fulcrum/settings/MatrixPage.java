package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.scene.document.EditSession;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A matrix, and beside or below it who is on the two layers of the current cell. */
final class MatrixPage {
    private static final int MOST_NAMED = 4;

    private final EditSession session;
    private final Pairing<?> pairing;
    private final Matrix matrix;
    private final Label verdict = Controls.styled(Controls.note(""), "verdict");
    private final List<Editor> sides = List.of(side(Pairing.Cell::row, "row"), side(Pairing.Cell::column, "column"));
    private List<List<String>> members = List.of();

    MatrixPage(EditSession session, Pairing<?> pairing) {
        this.session = session;
        this.pairing = pairing;
        matrix = new Matrix(pairing, this::describe);
    }

    Editor editor() {
        ScrollPane scroll = new ScrollPane(matrix);
        scroll.setFitToWidth(true);
        scroll.setFitToHeight(true);
        VBox details = Controls.styled(
                new VBox(
                        2,
                        Controls.line(
                                Controls.button("Tick all", null, () -> pairing.set(pairing.cells(), true)),
                                Controls.button("Untick all", null, () -> pairing.set(pairing.cells(), false))),
                        verdict),
                "details");
        sides.forEach(side -> details.getChildren().add(side.node()));
        details.getChildren()
                .add(Controls.styled(Controls.note("Right-click a cell to keep it here without changing it."), "hint"));
        return new Editor(new Split(scroll, details), () -> {
            members = pairing.membersOfEach();
            matrix.refresh();
        });
    }

    private void describe() {
        if (matrix.names().isEmpty()) {
            return;
        }
        Pairing.Cell cell = matrix.current();
        verdict.setText(matrix.names().get(cell.row()) + " × " + matrix.names().get(cell.column())
                + (matrix.isTicked(cell) ? ": meet" : ": do not meet"));
        sides.forEach(Editor::refresh);
        Controls.show(sides.get(1).node(), cell.row() != cell.column());
    }

    private Editor side(ToIntFunction<Pairing.Cell> index, String id) {
        Label title = Controls.styled(Controls.grow(new Label()), "side-name");
        Label who = Controls.note("");
        who.setId(id + "-members");
        Supplier<List<String>> ids = () -> members.get(index.applyAsInt(matrix.current()));
        Button select = Controls.styled(Controls.button("Select", null, () -> session.select(ids.get())), "flat");
        return new Editor(new VBox(Controls.line(title, select), who), () -> {
            title.setText("On " + matrix.names().get(index.applyAsInt(matrix.current())));
            who.setText(
                    ids.get().isEmpty()
                            ? "Nothing in this scene"
                            : Members.names(session.scene(), ids.get(), MOST_NAMED));
            select.setDisable(ids.get().isEmpty());
        });
    }

    /** The details change as the pointer moves, so the matrix's room never depends on them. */
    private final class Split extends Region {
        private static final double DETAILS_WIDTH = 200;
        private static final double DETAILS_HEIGHT = 175;
        /** With less width than this, the details go below. */
        private static final double WIDE = 640;
        /** Also room for a scroll bar. */
        private static final double GAP = 10;

        private final Region scroll;
        private final Region details;

        Split(Region scroll, Region details) {
            this.scroll = scroll;
            this.details = details;
            getChildren().addAll(scroll, details);
            setMinSize(0, 0);
            setPrefSize(0, 0);
        }

        @Override
        protected void layoutChildren() {
            double width = getWidth();
            double height = getHeight();
            if (width >= WIDE) {
                double beside = Math.min(matrix.largestSide() + GAP, width - DETAILS_WIDTH - GAP);
                scroll.resizeRelocate(0, 0, beside, height);
                details.resizeRelocate(beside + GAP, 0, DETAILS_WIDTH, height);
            } else {
                double side = Math.max(matrix.minHeight(-1), Math.min(width, matrix.largestSide()));
                double above = Math.max(0, Math.min(side + GAP, height - DETAILS_HEIGHT));
                scroll.resizeRelocate(0, 0, width, above);
                details.resizeRelocate(0, above, width, height - above);
            }
        }
    }
}
