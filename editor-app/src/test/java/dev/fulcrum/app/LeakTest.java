package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A closed tab leaves nothing behind. A longer trial sets {@code -Dfulcrum.leak.cycles}. */
class LeakTest extends EditorFixture {
    private static final int CYCLES = Integer.getInteger("fulcrum.leak.cycles", 4);

    @Test
    void openRunStopAndCloseLeavesNoTabsOrThreads() {
        List<WeakReference<EditSession>> closed = new ArrayList<>();
        Set<Thread> earlier = threads();
        for (int i = 0; i < CYCLES; i++) {
            closed.add(cycle(i));
        }
        await(() -> {
            System.gc();
            return closed.stream().allMatch(each -> each.get() == null);
        });
        await(() -> earlier.containsAll(threads()));
    }

    private WeakReference<EditSession> cycle(int index) {
        Scene example = Examples.all().get(index % Examples.all().size()).load();
        Workspace workspace = open(example);
        RunController run = workspace.run();
        select(example.entities().get(example.entities().size() - 1).id());
        fx(() -> workspace.actions().all()).stream()
                .map(Action::id)
                .filter(id -> id.startsWith("show-tab-"))
                .forEach(this::act);
        act("show-tab-inspector");
        click("#entity-header .text-field");
        act("project-settings");
        click("Collision matrix");
        act(index % 2 == 0 ? "simulate" : "play");
        await(() -> run.frame().step() >= 3);
        assertThat(fx(() -> window.stage().getScene().getRoot().lookupAll("*")))
                .as("a cached picture outlives its node")
                .noneMatch(Node::isCache);
        click(viewport(), "The viewport");
        click("#stop");
        openSideWindows(index);
        act("close");
        assertThat(fx(window::workspaces)).doesNotContain(workspace);
        return new WeakReference<>(workspace.session());
    }

    /** Whatever is left open goes with the tab. */
    private void openSideWindows(int index) {
        click("#menu-edit");
        push(KeyCode.ESCAPE);
        act("palette");
        push(KeyCode.ESCAPE);
        if (index % 2 == 1) {
            click("Float");
            onFx(() -> window.preferences().put("settings.floating", false));
        }
    }

    /** The editor's own, but for the one that belongs to the window. The JDK starts its own when it likes. */
    private static Set<Thread> threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("fulcrum-")
                        && !thread.getName().equals("fulcrum-autosave"))
                .collect(Collectors.toSet());
    }
}
