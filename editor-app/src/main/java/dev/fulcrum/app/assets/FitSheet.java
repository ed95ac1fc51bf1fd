package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.fit.Fitted;
import dev.fulcrum.formats.generate.ColliderGenerator;
import dev.fulcrum.formats.generate.Deviation;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.viewport.ViewportTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** The sheet on which a shape is chosen. It shows the collider over its model, and how far the two differ. */
final class FitSheet {
    /**
     * Something to fit a collider to.
     *
     * @param art entities that show it; with none, its mesh is shown
     * @param fitter takes a recipe, and is run in the background
     */
    record Subject(String name, List<Entity> art, BiFunction<Component, Progress, Fitted> fitter) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final double ROOM_FOR_LARGER_SHAPES = 0.85;

    private record Measured(Fitted fitted, Deviation deviation, Scene picture) {}

    private final PreviewSheet sheet;
    private final List<Subject> subjects;
    private final boolean convex;
    private final Slider points = new Slider(4, ColliderSource.MAX_HULL_POINTS, 4);
    private final Slider parts = new Slider(1, 64, 1);
    private final ProgressBar progress = new ProgressBar(0);
    private final Label excess = measure("fit-excess", GapMarks.EXCESS);
    private final Label shortfall = measure("fit-shortfall", GapMarks.SHORTFALL);
    private final CheckBox marks = new CheckBox("Show where");
    private final ObjectProperty<Method> method = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Measured> result = new SimpleObjectProperty<>();
    private Subject shown;
    private @Nullable Subject framed;

    /** @param convex whether a triangle mesh will not do */
    FitSheet(Workspace workspace, List<Subject> subjects, Component recipe, boolean convex) {
        this.subjects = subjects;
        this.convex = convex;
        shown = subjects.get(0);
        sheet = new PreviewSheet(workspace, Scene.EMPTY.withEntities(shown.art()));
        sheet.viewport().dimensionProperty().set(Dimension.THREE_D);
        method.set(
                convex && recipe.get(ColliderFit.METHOD) == Method.MESH
                        ? Method.DECOMPOSITION
                        : recipe.get(ColliderFit.METHOD));
        points.setValue(recipe.get(ColliderFit.MAX_POINTS));
        parts.setMax(Math.max(parts.getMax(), recipe.get(ColliderFit.MAX_PARTS)));
        parts.setValue(recipe.get(ColliderFit.MAX_PARTS));
    }

    /** @param more rows that go under the sheet's own */
    void show(String title, List<Node> more, BooleanExpression valid, Choice accept) {
        Label help = PreviewSheet.note("");
        StackPane.setAlignment(help, Pos.TOP_LEFT);
        help.textProperty().bind(method.map(FitSheet::help));
        List<Node> rows = new ArrayList<>(subjects.size() > 1 ? List.of(chooser()) : List.of());
        rows.addAll(List.of(
                methods(),
                new StackPane(
                        help,
                        limit(points, Method.HULL, "generate-points", "A hull of at most %.0f points"),
                        limit(
                                parts,
                                Method.DECOMPOSITION,
                                "generate-parts",
                                "At most %.0f parts, which keep the hollows")),
                progress,
                sheet.outcome(),
                new VBox(3, excess, shortfall),
                marks));
        rows.addAll(more);
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setAccessibleText("Progress");
        marks.setId("fit-marks");
        marks.setSelected(true);
        marks.selectedProperty().addListener((property, was, now) -> showMarks());
        method.addListener((property, was, now) -> fit());
        // Of many, one that fails is reported, and holds up none of the others.
        sheet.show(title, rows, subjects.size() > 1 ? valid : result.isNotNull().and(valid), accept);

        fit();
    }

    /** What fits each subject as is chosen now, in the background. The one on show is not fitted twice. */
    Function<Subject, Fitted> fitter() {
        Component recipe = recipe();
        Measured ready = result.get();
        Subject previewed = shown;
        return subject -> ready != null && subject.equals(previewed)
                ? ready.fitted()
                : subject.fitter().apply(recipe, Progress.IGNORED);
    }

    private Component recipe() {
        return ColliderFit.of(method.get())
                .with(ColliderFit.MAX_POINTS, (int) Math.round(points.getValue()))
                .with(ColliderFit.MAX_PARTS, (int) Math.round(parts.getValue()));
    }

    private Node chooser() {
        ComboBox<Subject> box = new ComboBox<>(FXCollections.observableArrayList(subjects));
        box.setId("fit-subject");
        box.setAccessibleText("The one on show");
        box.setMaxWidth(Double.MAX_VALUE);
        box.setValue(shown);
        box.valueProperty().addListener((property, was, now) -> {
            shown = now;
            fit();
        });
        return box;
    }

    private Node methods() {
        ToggleGroup group = new ToggleGroup();
        GridPane grid = new GridPane(16, 6);
        for (Method each : Method.values()) {
            RadioButton button = new RadioButton(label(each));
            button.setId("generate-" + each.name().toLowerCase(Locale.ROOT));
            button.setUserData(each);
            button.setToggleGroup(group);
            button.setSelected(each == method.get());
            button.setDisable(convex && each == Method.MESH);
            grid.add(button, each.ordinal() / 5, each.ordinal() % 5);
        }
        group.selectedToggleProperty().addListener((property, was, now) -> method.set((Method) now.getUserData()));
        return grid;
    }

    private static String label(Method method) {
        return switch (method) {
            case PRIMITIVE -> "Best primitive";
            case BOX -> "Upright box";
            case FREE_BOX -> "Free box";
            case SPHERE -> "Sphere";
            case CAPSULE -> "Capsule";
            case CYLINDER -> "Cylinder";
            case HULL -> "Convex hull";
            case MESH -> "Triangle mesh";
            case DECOMPOSITION -> "Convex parts";
        };
    }

    private static String help(Method method) {
        return switch (method) {
            case PRIMITIVE -> "The box, sphere, capsule or cylinder that fits best.";
            case BOX -> "Along the model's own axes.";
            case FREE_BOX -> "Turned whichever way makes it smallest.";
            case SPHERE -> "The smallest that holds the model.";
            case CAPSULE -> "It ends where the model does, so a character stands on its feet.";
            case CYLINDER -> "Upright, unless the model plainly lies another way.";

            case MESH -> "Exact, for static bodies only.";
            case HULL, DECOMPOSITION -> "";
        };
    }

    /** A slider that shows only with its method. */
    private Node limit(Slider slider, Method owner, String id, String format) {
        VBox row = PreviewSheet.captioned(slider, id, format);
        row.visibleProperty().bind(method.isEqualTo(owner));

        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((property, was, now) -> {
            if (Math.round(was.doubleValue()) != Math.round(now.doubleValue())) {
                fit();
            }
        });
        return row;
    }

    private static Label measure(String id, Color colour) {
        Label label = new Label("", new Circle(4, colour));
        label.setId(id);
        return label;
    }

    private void fit() {
        Component recipe = recipe();
        Subject subject = shown;
        result.set(null);
        sheet.outcome().setText("Working…");
        showMarks();
        sheet.compute(
                report -> {
                    Fitted fitted = subject.fitter().apply(recipe, report);
                    return new Measured(fitted, fitted.deviation(report), picture(subject, fitted));
                },
                progress::setProgress,
                measured -> {
                    progress.setProgress(1);
                    result.set(measured);
                    sheet.outcome()
                            .setText("Made "
                                    + ColliderFiles.summary(measured.fitted().source()) + ".");
                    if (subject.equals(framed)) {
                        sheet.preview(measured.picture());
                    } else {
                        sheet.previewFramed(measured.picture());
                        sheet.viewport().zoom(ROOM_FOR_LARGER_SHAPES);
                    }
                    framed = subject;
                    showMarks();
                });
    }

    private void showMarks() {
        Measured measured = result.get();
        Deviation deviation = measured == null ? null : measured.deviation();
        excess.setText(
                "Sticks out " + (deviation == null ? "…" : deviation.excess().inWords()));
        shortfall.setText("Falls short "
                + (deviation == null ? "…" : deviation.shortfall().inWords()));
        sheet.viewport().setTool(deviation != null && marks.isSelected() ? new GapMarks(deviation) : ViewportTool.NONE);
    }

    /** The collider is a trigger here, for the sake of being seen through. */
    private static Scene picture(Subject subject, Fitted fitted) {
        List<Entity> entities = new ArrayList<>(subject.art());
        if (entities.isEmpty()) {
            entities.add(Entity.of(
                    "before",
                    Transform3D.TYPE.create(),
                    Compounds.colliderFor(
                            ColliderGenerator.generate(fitted.mesh(), ColliderFit.of(Method.MESH), Progress.IGNORED))));
        }
        entities.add(Entity.of(
                "collider",
                Transform3D.TYPE.create(),
                Compounds.colliderFor(fitted.source()).with(Collider.IS_TRIGGER, true)));
        return Scene.EMPTY.withEntities(entities);
    }
}
