package dev.fulcrum.app.answers;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;

/** The window, with ways to drive its run. */
abstract class RunFixture extends EditorFixture {
    RunController run() {
        return workspace().run();
    }

    void awaitStep(int step) {
        await(() -> run().hasArrived() && run().frame().step() == step);
    }

    void seek(int step) {
        onFx(() -> run().seek(step));
        awaitStep(step);
    }

    String hash() {
        return fx(() -> run().ask(recording ->
                        recording.run().as(Rewindable.class).orElseThrow().hash()))
                .join();
    }

    List<Trail> trails(Trail.Style style) {
        return fx(() -> viewport().overlays().trails().stream()
                .filter(trail -> trail.style() == style)
                .toList());
    }

    /** Where a time of the first ten seconds is on the screen. */
    Point2D onTimeline(double seconds) {
        Region scrubber = (Region) find("#scrubber");
        return fx(() -> scrubber.localToScreen(8 + seconds / 10 * (scrubber.getWidth() - 16), 20));
    }

    void fill(String query, String text) {
        click(query);
        shortcut(KeyCode.A);
        write(text);
        settle();
    }

    /** Chooses from a menu button, through any sub-menus. */
    void choose(String button, String... path) {
        click(button);
        MenuButton menu = (MenuButton) find(button);
        onFx(() -> {
            List<MenuItem> items = menu.getItems();
            menu.hide();
            for (String text : path) {
                MenuItem item = items.stream()
                        .filter(each -> String.valueOf(each.getText()).startsWith(text))
                        .findFirst()
                        .orElseThrow();
                if (item instanceof Menu inner) {
                    items = inner.getItems();
                } else {
                    item.fire();
                }
            }
        });
        settle();
    }

    void awaitText(String query, String words) {
        await(() -> lookup(query).queryAll().stream()
                .anyMatch(node -> ((Labeled) node).getText().contains(words)));
    }
}
