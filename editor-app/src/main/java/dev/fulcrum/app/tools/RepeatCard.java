package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Repeat;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.tool.Arranger;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Floats over the viewport and previews copies of the selection as their pattern is typed. Going on with other work keeps them. */
final class RepeatCard {
    private enum Layout {
        ROW,
        GRID,
        RING
    }

    private static final Range COUNTS = Range.between(1, 10_000);
    private final Workspace workspace;
    private final EditSession session;
    private final Arranger arranger;
    private final ViewportPane viewport;
    private final ObjectProperty<Layout> layout = new SimpleObjectProperty<>(Layout.ROW);
    private final DoubleProperty count = new SimpleDoubleProperty(5);
    private final DoubleProperty rows = new SimpleDoubleProperty(3);
    private final DoubleProperty radius = new SimpleDoubleProperty();
    private final BooleanProperty turning = new SimpleBooleanProperty(true);
    private final List<DoubleProperty> step = vector();
    private final List<DoubleProperty> rowStep = vector();
    private final Runnable watcher = this::closeIfOvertaken;
    private @Nullable Form form;
    private List<String> originals = List.of();
    private List<String> copies = List.of();
    private Vec3 middle = Vec3.ZERO;
    private boolean open;

    /** The card's controls, which are made when first needed. */
    private record Form(VBox card, GridPane fields, Label problem, Map<Object, List<Node>> rows) {}

    RepeatCard(Workspace workspace, Arranger arranger, ViewportPane viewport) {
        this.workspace = workspace;
        this.arranger = arranger;
        this.viewport = viewport;
        session = workspace.session();
        Stream.concat(Stream.of(count, rows, radius, turning), Stream.concat(step.stream(), rowStep.stream()))
                .forEach(value -> value.addListener(changed -> preview()));
        layout.addListener((property, was, now) -> {
            layOut();
            preview();
        });
    }

    void open() {
        session.commit();
        Aabb box = requireNonNull(arranger.bounds());
        originals = session.selection();
        middle = box.centre();
        Vec3 size = Axes.map(axis -> Math.ceil(Math.max(0.25, box.size().dot(axis) * 1.2) * 4) / 4);
        Scene scene = session.scene();
        Vec3 chainStep = originals.size() == 1 ? Repeat.chainStep(scene, scene.entity(originals.get(0))) : null;
        set(step, chainStep != null ? chainStep : Axes.X.times(size.x()));
        set(rowStep, (isFlat() ? Axes.Y : Axes.Z).times(size));
        radius.set(2 * Math.max(size.x(), size.y()));
        form = form == null ? build() : form;
        layOut();
        workspace.viewportStack().getChildren().add(form.card());
        open = true;
        preview();
        session.addRefresher(watcher);
        form.card().applyCss(); // until its fields have skins, they drop what is typed
        requireNonNull(form.rows().get(count)).get(1).requestFocus();
    }

    private Form build() {
        GridPane fields = new GridPane(6, 6);
        Label problem = new Label();
        problem.getStyleClass().add("danger");
        problem.setWrapText(true);
        problem.setMaxWidth(230);
        problem.managedProperty().bind(problem.textProperty().isNotEmpty());
        Label title = new Label("Repeat");
        title.getStyleClass().add("heading");
        Button cancel = new Button("Cancel");
        cancel.setId("repeat-cancel");
        cancel.setOnAction(event -> session.cancel());
        Button apply = new Button("Repeat");
        apply.setId("repeat-apply");
        apply.getStyleClass().add("accent");
        apply.setOnAction(event -> apply());
        HBox buttons = new HBox(6, cancel, apply);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        HBox top = new HBox(12, title, Controls.segments("repeat", layout));
        top.setAlignment(Pos.CENTER_LEFT);
        VBox card = Controls.styled(new VBox(8, top, fields, problem, buttons), "repeat-card");
        card.setId("repeat-card");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                (event.getCode() == KeyCode.ESCAPE || cancel.isFocused() ? cancel : apply).fire();
                event.consume();
            }
        });
        StackPane.setAlignment(card, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(card, new Insets(8));
        CheckBox turn = Controls.described(
                new CheckBox("Turn the copies"), "repeat-turn", "Each copy faces the centre as the original does");
        turn.selectedProperty().bindBidirectional(turning);
        GridPane.setColumnSpan(turn, GridPane.REMAINING);
        Map<Object, List<Node>> parts = new HashMap<>();
        parts.put(
                count,
                List.of(
                        Controls.caption("Count"),
                        Controls.number("repeat-count", "How many, with the original", count, COUNTS)));
        parts.put(
                rows, List.of(Controls.caption("Rows"), Controls.number("repeat-rows", "How many rows", rows, COUNTS)));
        parts.put(
                radius,
                List.of(
                        Controls.caption("Radius (m)"),
                        Controls.number(
                                "repeat-radius",
                                "From the original to the ring's centre (m)",
                                radius,
                                Range.COORDINATE)));
        parts.put(turning, List.of(turn));
        parts.put(step, vectorRow("repeat-step", "Step", step));
        parts.put(rowStep, vectorRow("repeat-row-step", "Row step", rowStep));
        return new Form(card, fields, problem, parts);
    }

    private void layOut() {
        Form shown = requireNonNull(form);
        List<Object> values = switch (layout.get()) {
            case ROW -> List.of(count, step);
            case GRID -> List.of(count, step, rows, rowStep);
            case RING -> List.of(count, radius, turning);
        };
        shown.fields().getChildren().clear();
        for (int row = 0; row < values.size(); row++) {
            shown.fields()
                    .addRow(
                            row,
                            requireNonNull(shown.rows().get(values.get(row))).stream()
                                    .limit(isFlat() ? 3 : 4)
                                    .toArray(Node[]::new));
        }
    }

    private void preview() {
        if (!open) {
            return;
        }
        Label problem = requireNonNull(form).problem();
        try {
            Added added = repeated(session.committed());
            copies = added.ids();
            problem.setText("");
            session.preview("Repeat", scene -> added.scene());
        } catch (BadValueException refused) {
            copies = List.of();
            problem.setText(refused.getMessage());
            session.preview("Repeat", UnaryOperator.identity());
        }
    }

    /** A ring's centre is below the original in 2D, and behind it in 3D. */
    private Added repeated(Scene scene) {
        int times = (int) Math.round(count.get());
        return switch (layout.get()) {
            case ROW -> Repeat.row(scene, originals, times, get(step));
            case GRID -> Repeat.grid(scene, originals, times, get(step), (int) Math.round(rows.get()), get(rowStep));
            case RING ->
                Repeat.ring(
                        scene,
                        originals,
                        times,
                        middle.minus((isFlat() ? Axes.Y : Axes.Z).times(radius.get())),
                        isFlat() ? Axes.Z : Axes.Y,
                        turning.get());
        };
    }

    private void apply() {
        Form shown = requireNonNull(form);
        if (shown.fields().getChildren().stream().anyMatch(Controls::isInvalid)) {
            shown.problem().setText("The marked field needs a number in its range.");
            return;
        }
        session.select(Stream.concat(originals.stream(), copies.stream()).toList());
        session.commit();
    }

    private void closeIfOvertaken() {
        if (!session.isPreviewing()) {
            open = false;
            session.removeRefresher(watcher);
            viewport.requestFocus();
            workspace.viewportStack().getChildren().remove(requireNonNull(form).card());
        }
    }

    private boolean isFlat() {
        return viewport.dimensionProperty().get() == Dimension.TWO_D;
    }

    private static List<Node> vectorRow(String id, String name, List<DoubleProperty> vector) {
        List<Node> row = new ArrayList<>(List.of(Controls.caption(name + " (m)")));
        for (int i = 0; i < 3; i++) {
            String axis = Axes.name(Axes.ALL.get(i));
            row.add(Controls.number(
                    id + "-" + axis.toLowerCase(Locale.ROOT),
                    name + " along " + axis + " (m)",
                    vector.get(i),
                    Range.COORDINATE));
        }
        return row;
    }

    private static List<DoubleProperty> vector() {
        return List.of(new SimpleDoubleProperty(), new SimpleDoubleProperty(), new SimpleDoubleProperty());
    }

    private static Vec3 get(List<DoubleProperty> vector) {
        return Axes.map(axis -> vector.get(Axes.ALL.indexOf(axis)).get());
    }

    private static void set(List<DoubleProperty> vector, Vec3 value) {
        Axes.ALL.forEach(axis -> vector.get(Axes.ALL.indexOf(axis)).set(value.dot(axis)));
    }
}
