package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.settings.Pairing.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Rotate;
import org.jspecify.annotations.Nullable;

/** A triangle of ticks, one for each pair. Rows run down in order and columns leftwards, so every row starts at its name. */
final class Matrix extends Region {
    private static final double SMALLEST_CELL = 14;
    private static final double LARGEST_CELL = 28;
    /** Pixels that long names keep however small the matrix is; they get more where the cells can spare it. */
    private static final double NAME_ROOM = 96;

    private static final double WIDEST_NAME = 160;
    private static final double NAME_GAP = 6;

    private final Pairing<?> pairing;
    private final Runnable pointed;
    private final Map<Cell, Region> boxes = new HashMap<>();
    private final List<Label> rowNames = new ArrayList<>();
    private final List<Label> columnNames = new ArrayList<>();
    private final Region rowLight = Controls.styled(new Region(), "light");
    private final Region columnLight = Controls.styled(new Region(), "light");
    private final Set<Cell> painted = new LinkedHashSet<>();
    private List<String> names = List.of();
    private Set<Cell> ticked = Set.of();
    private Cell cursor = new Cell(0, 0);
    private @Nullable Cell hovered;
    private Point2D lastPoint = Point2D.ZERO;
    private boolean paintsTicks;
    private double cellSize = LARGEST_CELL;

    /** The callback hears when {@link #current()} may have changed. */
    Matrix(Pairing<?> pairing, Runnable pointed) {
        this.pairing = pairing;
        this.pointed = pointed;
        getStyleClass().add("matrix");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.CHECK_BOX);
        setAccessibleHelp("Arrow keys move between pairs. Space changes one, and Shift+Space its whole row.");
        setOnMouseMoved(event -> hover(cellAt(event.getX(), event.getY())));
        setOnMouseExited(event -> hover(null));
        setOnMousePressed(this::pressed);
        setOnMouseDragged(this::dragged);
        setOnMouseReleased(event -> endPainting(pairing.pairs().session()::commit));
        setOnKeyPressed(this::keyPressed);
    }

    /** The cell under the pointer, or else the keyboard's. */
    Cell current() {
        return hovered != null ? hovered : cursor;
    }

    List<String> names() {
        return names;
    }

    boolean isTicked(Cell cell) {
        return ticked.contains(cell);
    }

    /** The width and height beyond which it grows no more. */
    double largestSide() {
        return margin(WIDEST_NAME) + names.size() * LARGEST_CELL;
    }

    void refresh() {
        if (!pairing.names().equals(names)) {
            rebuild();
        }
        ticked = pairing.ticked();
        boxes.forEach((cell, box) -> Controls.mark(box, "ticked", ticked.contains(cell)));
        light();
    }

    private void rebuild() {
        names = pairing.names();
        cursor = new Cell(0, 0);
        hovered = null;
        boxes.clear();
        rowNames.clear();
        columnNames.clear();
        getChildren().setAll(rowLight, columnLight);
        for (int i = 0; i < names.size(); i++) {
            rowNames.add(name(i, "row"));
            columnNames.add(name(i, "column"));
            columnNames.get(i).getTransforms().add(new Rotate(-90));
        }
        for (Cell cell : pairing.cells()) {
            Region box = Controls.styled(new StackPane(Controls.styled(new Region(), "tick")), "pair");
            box.setId("pair-" + cell.row() + "-" + cell.column());
            boxes.put(cell, box);
            getChildren().add(box);
        }
    }

    private Label name(int index, String side) {
        Label label = Controls.styled(new Label(names.get(index)), "layer-name", side + "-name");
        label.setId(side + "-" + index);
        Tips.install(label, "Tick or untick all of " + names.get(index));
        label.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                pairing.toggle(pairing.cellsOf(index));
            }
        });
        getChildren().add(label);
        return label;
    }

    private void hover(@Nullable Cell cell) {
        if (!Objects.equals(cell, hovered)) {
            hovered = cell;
            light();
        }
    }

    private void light() {
        Cell current = current();
        for (int i = 0; i < names.size(); i++) {
            Controls.mark(rowNames.get(i), "lit", i == current.row());
            Controls.mark(columnNames.get(i), "lit", i == current.column());
        }
        boxes.forEach((cell, box) -> {
            Controls.mark(box, "cursor", cell.equals(cursor));
            Controls.mark(box, "lit", cell.row() == current.row() || cell.column() == current.column());
        });
        if (!names.isEmpty()) {
            setAccessibleText(names.get(cursor.row()) + " and " + names.get(cursor.column())
                    + (isTicked(cursor) ? " meet" : " do not meet"));
        }
        requestLayout();
        pointed.run();
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        event.consume(); // or the scroll pane around it would take the focus

        Cell cell = cellAt(event.getX(), event.getY());
        if (cell == null) {
            return;
        }
        cursor = cell;
        light();
        if (event.getButton() == MouseButton.PRIMARY) {
            paintsTicks = !isTicked(cell);
            lastPoint = new Point2D(event.getX(), event.getY());
            painted.add(cell);
            pairing.preview(painted, paintsTicks);
        }
    }

    /** Takes every cell on the way, however far the pointer jumped. */
    private void dragged(MouseEvent event) {
        if (painted.isEmpty()) {
            return;
        }
        Point2D point = new Point2D(event.getX(), event.getY());
        int steps = 1 + (int) (point.distance(lastPoint) * 2 / cellSize);
        for (int i = 1; i <= steps; i++) {
            Point2D on = lastPoint.interpolate(point, (double) i / steps);
            hovered = cellAt(on.getX(), on.getY());
            if (hovered != null) {
                painted.add(hovered);
            }
        }
        lastPoint = point;
        pairing.preview(painted, paintsTicks);
    }

    private void endPainting(Runnable finish) {
        if (!painted.isEmpty()) {
            painted.clear();
            finish.run();
        }
    }

    private void keyPressed(KeyEvent event) {
        if (names.isEmpty() || (event.getCode() == KeyCode.ESCAPE && painted.isEmpty())) {
            return;
        }
        switch (event.getCode()) {
            case UP -> moveCursor(-1, 0);
            case DOWN -> moveCursor(1, 0);
            case LEFT -> moveCursor(0, 1);
            case RIGHT -> moveCursor(0, -1);
            case SPACE -> pairing.toggle(event.isShiftDown() ? pairing.cellsOf(cursor.row()) : List.of(cursor));
            case ESCAPE -> endPainting(pairing.pairs().session()::cancel);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveCursor(int rows, int columns) {
        int row = cursor.row() + rows;
        Cell moved = new Cell(row, rows == 0 ? cursor.column() + columns : Math.max(row, cursor.column()));
        cursor = boxes.containsKey(moved) ? moved : cursor;
        hovered = null;
        light();
    }

    private @Nullable Cell cellAt(double x, double y) {
        Cell cell = new Cell(
                (int) Math.floor((y - margin()) / cellSize),
                names.size() - 1 - (int) Math.floor((x - margin()) / cellSize));
        return boxes.containsKey(cell) ? cell : null;
    }

    /** The room for names, to the left and above. */
    private double margin() {
        double spare = Math.floor(Math.min(getWidth(), getHeight())) - NAME_GAP - names.size() * SMALLEST_CELL;
        return margin(Math.max(NAME_ROOM, Math.min(WIDEST_NAME, spare)));
    }

    private double margin(double widestName) {
        return Math.ceil(Math.min(
                        widestName,
                        rowNames.stream()
                                .mapToDouble(label -> label.prefWidth(-1))
                                .max()
                                .orElse(0)))
                + NAME_GAP;
    }

    @Override
    protected double computeMinWidth(double height) {
        return margin(NAME_ROOM) + names.size() * SMALLEST_CELL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computeMinWidth(-1);
    }

    @Override
    protected double computePrefWidth(double height) {
        return computeMinWidth(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return computeMinWidth(-1);
    }

    @Override
    protected void layoutChildren() {
        int count = names.size();
        double margin = margin();
        cellSize = Math.max(
                SMALLEST_CELL,
                Math.min(LARGEST_CELL, Math.floor((Math.min(getWidth(), getHeight()) - margin) / Math.max(1, count))));
        IntToDoubleFunction left = column -> margin + (count - 1 - column) * cellSize;
        IntToDoubleFunction top = row -> margin + row * cellSize;
        for (int i = 0; i < count; i++) {
            rowNames.get(i).resizeRelocate(0, top.applyAsDouble(i), margin - NAME_GAP, cellSize);
            columnNames.get(i).resizeRelocate(left.applyAsDouble(i), margin - NAME_GAP, margin - NAME_GAP, cellSize);
        }
        double inset = Math.floor(cellSize / 8);
        boxes.forEach((cell, box) -> box.resizeRelocate(
                left.applyAsDouble(cell.column()) + inset,
                top.applyAsDouble(cell.row()) + inset,
                cellSize - 2 * inset,
                cellSize - 2 * inset));
        Cell current = current();
        rowLight.resizeRelocate(
                0, top.applyAsDouble(current.row()), left.applyAsDouble(current.row()) + cellSize, cellSize);
        columnLight.resizeRelocate(
                left.applyAsDouble(current.column()), 0, cellSize, top.applyAsDouble(current.column()) + cellSize);
    }
}
