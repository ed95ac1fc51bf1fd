package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Side;
import dev.fulcrum.viewport.paint.ViewOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Puts the viewport in its place, and fills the View menu. */
public final class ViewActions {
    private static final double ZOOM_STEP = 1.25;
    private static final Map<Side, String> SIDE_KEYS =
            Map.of(Side.FRONT, "1", Side.RIGHT, "3", Side.TOP, "7", Side.CORNER, "0");

    private static final List<ViewOption> LAYERS = List.of(ViewOption.MODELS, ViewOption.COLLIDERS);

    /** What shows of a 3D entity that has both art and a collider. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is
    private enum Layers {
        ART("Art", "Alt+1", List.of(ViewOption.MODELS)),
        COLLIDERS("Colliders", "Alt+2", List.of(ViewOption.COLLIDERS)),
        BOTH("Art and Colliders", "Alt+3", LAYERS);

        final String label;
        final String key;
        final List<ViewOption> options;

        Layers(String label, String key, List<ViewOption> options) {
            this.label = label;
            this.key = key;
            this.options = options;
        }
    }

    private ViewActions() {}

    public static void install(Workspace workspace) {
        ViewportPane viewport = workspace.viewport();
        workspace.viewportStack().getChildren().add(viewport);
        viewport.paletteProperty().bind(workspace.theme().map(Theme::palette));
        workspace.onClose(() -> {
            viewport.paletteProperty().unbind();
            viewport.dispose();
        });
        viewport.dimensionProperty()
                .addListener((property, was, now) -> workspace.actions().refresh());
        addCamera(workspace, viewport);
        addOptions(workspace, viewport);
        Actions actions = workspace.actions();
        MenuButton overlays = new MenuButton(null, new Icon(MaterialDesignL.LAYERS_OUTLINE), new MenuItem());
        overlays.setId("overlays");
        overlays.getStyleClass().addAll("tool-button", "no-arrow");
        overlays.setAccessibleText("Show");
        Tips.install(overlays, "What the viewport shows");
        overlays.setOnShowing(event -> overlays.getItems().setAll(Menus.items(actions, "View/Show")));
        workspace
                .viewButtons()
                .getChildren()
                .addAll(
                        actions.button(actions.get("view-2d")),
                        actions.button(actions.get("view-3d")),
                        new Separator(Orientation.VERTICAL),
                        actions.button(actions.get("frame-selection")),
                        overlays);
    }

    private static void addCamera(Workspace workspace, ViewportPane viewport) {
        ObjectProperty<Dimension> dimension = viewport.dimensionProperty();
        BooleanSupplier solid = () -> dimension.get() == Dimension.THREE_D;
        workspace.add(new Action("frame-selection", "View", "Frame Selection", viewport::frameSelection)
                .icon(MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS)
                .keys("F")
                .group("camera")
                .help("With nothing selected, frames everything"));
        workspace.add(new Action("frame-all", "View", "Frame All", viewport::frameAll)
                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                .keys("Shift+F")
                .group("camera"));
        workspace.add(new Action("zoom-in", "View", "Zoom In", () -> viewport.zoom(ZOOM_STEP))
                .icon(MaterialDesignM.MAGNIFY_PLUS_OUTLINE)
                .keys("Shortcut+Equals", "Shortcut+Plus", "Shortcut+Add")
                .group("camera"));
        workspace.add(new Action("zoom-out", "View", "Zoom Out", () -> viewport.zoom(1 / ZOOM_STEP))
                .icon(MaterialDesignM.MAGNIFY_MINUS_OUTLINE)
                .keys("Shortcut+Minus", "Shortcut+Subtract")
                .group("camera"));
        workspace.add(new Action("view-2d", "View", "2D", () -> dimension.set(Dimension.TWO_D))
                .keys("Shortcut+2")
                .group("space")
                .help("Shows the 2D entities")
                .checkedWhen(() -> !solid.getAsBoolean()));
        workspace.add(new Action("view-3d", "View", "3D", () -> dimension.set(Dimension.THREE_D))
                .keys("Shortcut+3")
                .group("space")
                .help("Shows the 3D entities")
                .checkedWhen(solid));
        BooleanProperty flat = viewport.orthographicProperty();
        workspace.add(new Action("orthographic", "View", "Orthographic", () -> flat.set(!flat.get()))
                .keys("5", "Numpad 5")
                .group("space")
                .enabledWhen(solid)
                .checkedWhen(flat::get));
        for (Side side : Side.values()) {
            Action look = workspace.add(new Action(
                            "look-" + idOf(side),
                            "View/Look From",
                            side.label() + " View",
                            () -> viewport.lookFrom(side))
                    .group("space")
                    .enabledWhen(solid));
            if (SIDE_KEYS.containsKey(side)) {
                look.keys(SIDE_KEYS.get(side), "Numpad " + SIDE_KEYS.get(side));
            }
        }
    }

    private static void addOptions(Workspace workspace, ViewportPane viewport) {
        Preferences preferences = workspace.window().preferences();
        Set<ViewOption> shown = viewport.options();
        BiConsumer<ViewOption, Boolean> choose = (option, on) -> {
            show(shown, option, on);
            preferences.put(keyOf(option), on);
        };
        for (Layers layers : Layers.values()) {
            workspace.add(new Action(
                            "view-" + idOf(layers),
                            "View/Show",
                            layers.label,
                            () -> LAYERS.forEach(option -> choose.accept(option, layers.options.contains(option))))
                    .keys(layers.key)
                    .group("layers")
                    .checkedWhen(() -> LAYERS.stream()
                            .allMatch(option -> shown.contains(option) == layers.options.contains(option))));
        }
        for (ViewOption option : ViewOption.values()) {
            show(shown, option, preferences.flag(keyOf(option), shown.contains(option)));
            if (!LAYERS.contains(option)) {
                workspace.add(new Action(
                                keyOf(option),
                                "View/Show",
                                option.label(),
                                () -> choose.accept(option, !shown.contains(option)))
                        .group("show")
                        .checkedWhen(() -> shown.contains(option)));
            }
        }
    }

    private static void show(Set<ViewOption> shown, ViewOption option, boolean on) {
        if (on) {
            shown.add(option);
        } else {
            shown.remove(option);
        }
    }

    private static String keyOf(ViewOption option) {
        return "show-" + idOf(option);
    }

    private static String idOf(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
