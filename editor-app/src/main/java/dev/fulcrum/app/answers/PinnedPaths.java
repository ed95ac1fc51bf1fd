package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The bodies whose paths are predicted whatever is selected. Each has a button over the viewport that unpins it. */
final class PinnedPaths {
    private static final int MOST_PINS = 16;

    /** Those before it are the colours of bodies and of the selection. */
    private static final int FIRST_COLOUR = 2;

    private final Desk desk;
    private final Runnable onChange;
    private final VBox buttons = new VBox(3);

    /** Each id's {@link Palette#series}. One that is deleted stays here, for undo to bring back. */
    private final Map<String, Integer> colours = new LinkedHashMap<>();

    private List<List<Object>> shown = List.of();

    PinnedPaths(Desk desk, Runnable onChange) {
        this.desk = desk;
        this.onChange = onChange;
        buttons.setAlignment(Pos.BOTTOM_RIGHT);
        buttons.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        buttons.setPickOnBounds(false);
        StackPane.setAlignment(buttons, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(buttons, new Insets(8));
        desk.workspace().viewportStack().getChildren().add(buttons);
        desk.session().addListener(change -> {
            followRenaming(change);
            showButtons();
        });
    }

    Action pinAction() {
        return new Action("run-pin-path", "Run", "Pin Predicted Path", () -> {
                    List<String> chosen = movable(desk.session().selection());
                    if (colours.keySet().containsAll(chosen)) {
                        chosen.forEach(colours::remove);
                    } else {
                        chosen.forEach(this::pin);
                    }
                    changed();
                })
                .icon(MaterialDesignM.MAP_MARKER_PATH)
                .keys("Shift+K")
                .enabledWhen(() -> !movable(desk.session().selection()).isEmpty())
                .checkedWhen(() -> {
                    List<String> chosen = movable(desk.session().selection());
                    return !chosen.isEmpty() && colours.keySet().containsAll(chosen);
                })
                .help("Keeps the selection's path in view, and up to date, while you work on something else");
    }

    Action clearAction() {
        return new Action("run-unpin-paths", "Run", "Unpin All Paths", () -> {
                    colours.clear();
                    changed();
                })
                .icon(MaterialDesignP.PIN_OFF_OUTLINE)
                .enabledWhen(() -> !ids().isEmpty());
    }

    List<String> ids() {
        return movable(List.copyOf(colours.keySet()));
    }

    /** A {@link Palette#series}, or -1 if it is not pinned. */
    int colourOf(String id) {
        return colours.getOrDefault(id, -1);
    }

    /** The first few of some entities that can move. An instance stands for its bodies. */
    List<String> movable(List<String> ids) {
        Scene scene = desk.session().scene();
        return ids.stream()
                .flatMap(id -> {
                    Instance instance = scene.instances().get(id);
                    return instance == null || !instance.isPrefab()
                            ? Stream.of(id)
                            : Stream.concat(
                                    Stream.of(id),
                                    instance.parts().stream()
                                            .filter(part -> part.rigidbody() != null)
                                            .map(Entity::id));
                })
                .filter(id -> scene.contains(id) && RouteCollector.canMove(scene, scene.entity(id)))
                .limit(MOST_PINS)
                .toList();
    }

    private void pin(String id) {
        if (ids().size() < MOST_PINS) {
            colours.putIfAbsent(
                    id,
                    IntStream.iterate(FIRST_COLOUR, i -> i + 1)
                            .filter(i -> !colours.containsValue(i))
                            .findFirst()
                            .orElseThrow());
        } else {
            desk.workspace().say("At most " + MOST_PINS + " paths can be pinned.");
        }
    }

    /** An entity keeps its place in the scene when its id changes. */
    private void followRenaming(Change change) {
        Scene was = change.before().scene();
        Scene now = change.after().scene();
        for (String id : List.copyOf(colours.keySet())) {
            if (was.contains(id)
                    && !now.contains(id)
                    && was.entities().size() == now.entities().size()) {
                String renamed = now.entities().get(was.indexOf(id)).id();
                if (!was.contains(renamed)) {
                    colours.put(renamed, colours.remove(id));
                }
            }
        }
    }

    private void changed() {
        showButtons();
        desk.workspace().actions().refresh();
        onChange.run();
    }

    private void showButtons() {
        List<List<Object>> wanted =
                ids().stream().map(id -> List.<Object>of(id, desk.nameOf(id))).toList();
        if (!wanted.equals(shown)) {
            shown = wanted;
            buttons.getChildren().setAll(ids().stream().map(this::button).toList());
        }
    }

    private Button button(String id) {
        HBox marks = new HBox(
                4,
                new Circle(4, ViewportImages.colour(Palette.series(colourOf(id)))),
                new Icon(MaterialDesignP.PIN_OFF_OUTLINE));
        marks.setAlignment(Pos.CENTER);
        Button button = new Button(desk.nameOf(id), marks);
        button.setMnemonicParsing(false);
        button.setContentDisplay(ContentDisplay.RIGHT);
        button.getStyleClass().addAll("small", "pinned-path");
        button.setOnAction(event -> {
            colours.remove(id);
            changed();
            desk.viewport().requestFocus();
        });
        return Controls.described(button, "Unpin the path of " + desk.nameOf(id));
    }
}
