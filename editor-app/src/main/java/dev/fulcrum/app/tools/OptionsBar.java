package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Menus;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import dev.fulcrum.viewport.tool.ToolKind;
import dev.fulcrum.viewport.tool.ToolOptions;
import dev.fulcrum.viewport.tool.gesture.Measures;
import dev.fulcrum.viewport.tool.gesture.Snapping;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The snapping switches and the current tool's options, in the bar above the viewport. */
final class OptionsBar {
    private static final List<Double> GRID_STEPS = List.of(0.0, 0.01, 0.05, 0.1, 0.125, 0.25, 0.5, 1.0, 2.0, 5.0);
    private static final List<Double> ANGLE_STEPS = List.of(1.0, 5.0, 10.0, 15.0, 22.5, 30.0, 45.0, 90.0);
    private static final Range SIZES = Range.between(0.001, 10_000);
    private final Workspace workspace;
    private final ToolBox tools;
    private final ToolOptions options;
    private final Preferences preferences;
    private final ViewportPane viewport;
    private final Map<List<Enum<?>>, List<Node>> built = new HashMap<>();

    private OptionsBar(Workspace workspace, ToolBox tools, ViewportPane viewport) {
        this.workspace = workspace;
        this.tools = tools;
        this.viewport = viewport;
        options = tools.options();
        preferences = workspace.window().preferences();
    }

    static void install(Workspace workspace, ToolBox tools, ViewportPane viewport) {
        new OptionsBar(workspace, tools, viewport).install();
    }

    private void install() {
        Snapping snapping = tools.snapping();
        String freed = "Hold "
                + new KeyCodeCombination(KeyCode.A, KeyCombination.SHORTCUT_DOWN)
                        .getDisplayText()
                        .replaceAll("\\+?A$", "")
                + " during a drag to move freely";
        List<Node> fixed = new ArrayList<>();
        fixed.add(toggle("snap-grid", "Snap to Grid", MaterialDesignG.GRID, "Shift+G", freed, snapping.gridProperty()));
        fixed.add(toggle(
                "snap-angle", "Snap Angles", MaterialDesignA.ANGLE_ACUTE, "Shift+A", freed, snapping.angleProperty()));
        fixed.add(toggle(
                "snap-vertex",
                "Snap to Vertices",
                MaterialDesignM.MAGNET,
                "Shift+V",
                freed,
                snapping.vertexProperty()));
        addSteps(
                "Grid Step",
                snapping.gridStepProperty(),
                GRID_STEPS,
                step -> step == 0 ? "Grid by Zoom" : "Grid of " + Measures.metres(step));
        addSteps(
                "Angle Step", snapping.angleStepProperty(), ANGLE_STEPS, step -> "Angles of " + Measures.degrees(step));
        MenuButton steps = Controls.described(
                new MenuButton(null, new Icon(MaterialDesignD.DOTS_VERTICAL), new MenuItem()),
                "snap-steps",
                "Snapping steps");
        steps.getStyleClass().addAll("tool-button", "no-arrow");
        steps.setOnShowing(event -> steps.getItems()
                .setAll(Stream.of(
                                Menus.items(workspace.actions(), "Tools/Grid Step"),
                                List.of(new SeparatorMenuItem()),
                                Menus.items(workspace.actions(), "Tools/Angle Step"))
                        .flatMap(List::stream)
                        .toList()));
        fixed.add(steps);
        fixed.add(new Separator(Orientation.VERTICAL));
        Node local = toggle(
                "local-axes",
                "Local Axes",
                MaterialDesignA.AXIS_ARROW,
                "X",
                "Gizmos follow the entity's own axes",
                options.localAxes);
        HBox current = Controls.styled(new HBox(), "tool-options");
        current.setId("tool-options");
        current.addEventHandler(ActionEvent.ACTION, event -> {
            if (!(event.getTarget() instanceof ComboBox<?>)) {
                viewport.requestFocus();
            }
        });
        workspace.toolBar().getItems().addAll(fixed);
        workspace.toolBar().getItems().add(current);
        Runnable show = () -> {
            ToolKind kind = tools.kindProperty().get();
            Dimension dimension = viewport.dimensionProperty().get();
            boolean gizmo = kind == ToolKind.MOVE || kind == ToolKind.ROTATE;
            if (kind.draws() && !options.makes(kind).get().suits(kind, dimension == Dimension.TWO_D)) {
                options.makes(kind).set(ToolOptions.Makes.STATIC);
            }
            current.getChildren()
                    .setAll(
                            gizmo
                                    ? List.of(local)
                                    : built.computeIfAbsent(
                                            List.of(kind, dimension),
                                            key -> controls(kind, dimension == Dimension.TWO_D)));
        };
        tools.kindProperty().addListener((property, was, now) -> show.run());
        viewport.dimensionProperty().addListener((property, was, now) -> show.run());
    }

    private Node toggle(String id, String label, Ikon icon, String keys, String help, BooleanProperty value) {
        value.set(preferences.flag(id, value.get()));
        value.addListener((property, was, now) -> preferences.put(id, now));
        return workspace
                .actions()
                .button(workspace.add(new Action(id, "Tools", label, () -> value.set(!value.get()))
                        .icon(icon)
                        .keys(keys)
                        .help(help)
                        .group("snap")
                        .checkedWhen(value::get)));
    }

    private void addSteps(String menu, DoubleProperty value, List<Double> steps, Function<Double, String> label) {
        String key = menu.toLowerCase(Locale.ROOT).replace(' ', '-');
        double remembered = preferences.number(key, value.get());
        value.set(steps.contains(remembered) ? remembered : value.get());
        value.addListener((property, was, now) -> preferences.put(key, now));
        for (double step : steps) {
            String id = key + "-" + Measures.number(step).replace('.', '_');
            workspace.add(new Action(id, "Tools/" + menu, label.apply(step), () -> value.set(step))
                    .group("snap")
                    .checkedWhen(() -> value.get() == step));
        }
    }

    private List<Node> controls(ToolKind kind, boolean flat) {
        List<Node> row = new ArrayList<>();
        if (kind.draws()) {
            row.add(Controls.segments("draw", options.makes(kind), makes -> makes.suits(kind, flat)));
        }
        if (kind == ToolKind.PLANK || (kind == ToolKind.CAPSULE && flat)) {
            row.addAll(length("Thickness", options.thickness));
        }
        if (kind == ToolKind.PLANK && !flat) {
            row.addAll(length("Width", options.width));
        }
        if (!flat
                && EnumSet.of(ToolKind.BOX, ToolKind.CAPSULE, ToolKind.CYLINDER).contains(kind)) {
            row.addAll(length("Height", options.height));
        }
        switch (kind) {
            case JOINT ->
                row.add(
                        flat
                                ? Controls.segments("joint", options.joint2D)
                                : Controls.segments("joint", options.joint3D));
            case CURVE -> row.add(Controls.segments("curve", options.curve));
            case ROPE -> row.add(Controls.segments("rope", options.rope));
            case TILES ->
                row.addAll(List.of(Controls.segments("tiles", options.tileMode), new TilePicker(workspace, tools)));
            case SCULPT -> {
                row.add(Controls.segments("sculpt", options.sculptMode));
                row.addAll(length("Radius", options.brushRadius));
                row.addAll(List.of(
                        Controls.caption("Strength"),
                        Controls.number(
                                "option-strength",
                                "Brush strength, up to 1",
                                options.brushStrength,
                                new Range(0, 1, true))));
            }
            case PAINT -> {
                row.addAll(List.of(Controls.caption("Surface"), surfaces()));
                row.addAll(length("Radius", options.brushRadius));
            }
            case PART ->
                row.add(Controls.segments("part", options.partShape, shape -> shape != ColliderPart.Shape.CONVEX_HULL));
            case HOLES -> row.addAll(length("Radius", options.brushRadius));
            default -> {}
        }
        return row;
    }

    private List<Node> length(String name, DoubleProperty value) {
        return List.of(
                Controls.caption(name),
                Controls.number("option-" + name.toLowerCase(Locale.ROOT), name + " (m)", value, SIZES));
    }

    /** The scene's surfaces, then the presets, which are defined when first painted. */
    private Node surfaces() {
        Supplier<List<String>> names = () -> Stream.of(
                        workspace
                                .session()
                                .scene()
                                .settings()
                                .get(Settings.SURFACES)
                                .keySet(),
                        Surfaces.PRESETS.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
        options.surface.set(names.get().get(0));
        ComboBox<String> box = Controls.described(
                new ComboBox<>(FXCollections.observableArrayList(names.get())),
                "paint-surface",
                "The surface to paint");
        box.setVisibleRowCount(14);
        box.valueProperty().bindBidirectional(options.surface);
        box.setOnHidden(event -> viewport.requestFocus());
        box.setOnShowing(event -> {
            String chosen = options.surface.get();
            List<String> now = names.get();
            box.getItems().setAll(now);
            box.setValue(now.contains(chosen) ? chosen : now.get(0));
        });
        return box;
    }
}
