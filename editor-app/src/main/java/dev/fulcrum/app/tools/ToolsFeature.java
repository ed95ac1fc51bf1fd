package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import dev.fulcrum.viewport.tool.ToolKind;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Gives a tab's viewport its tools. */
public final class ToolsFeature {
    private ToolsFeature() {}

    public static void install(Workspace workspace) {
        ViewportPane viewport = workspace.viewport();
        RunController run = workspace.run();
        ToolBox tools = workspace.tools();
        tools.setMessages(workspace::say);
        tools.connectRun(() -> !run.isStopped() && !run.isPaused(), run::send);
        run.pausedProperty().addListener((property, was, now) -> viewport.repaintHandles());
        tools.options().surfaceDefiner.set((scene, name) -> definePreset(workspace, scene, name));
        ToolStrip.install(workspace, tools, viewport);
        OptionsBar.install(workspace, tools, viewport);
        EntityClipboard clipboard = new EntityClipboard(workspace);
        EditActions.install(workspace, tools, viewport, clipboard);
        ArtActions.install(workspace);
        PathActions.install(workspace);
        CreateActions.install(workspace, tools, viewport);
        RigActions.install(workspace);
        tools.setMenuOpener(new ViewportMenu(workspace, tools, viewport, clipboard));
        addInspectorButtons(workspace);
        addRopeButtons(workspace);
    }

    private static void addRopeButtons(Workspace workspace) {
        EditSession session = workspace.session();
        workspace
                .inspector()
                .addButton(
                        Rope.TYPE,
                        "Select Links",
                        MaterialDesignS.SELECT_GROUP,
                        (id, slot) -> session.select(
                                LaidRope.of(session.scene(), session.scene().entity(id)).links().stream()
                                        .map(Entity::id)
                                        .toList()));
        workspace
                .inspector()
                .addButton(
                        Rope.TYPE,
                        "Hang Afresh",
                        MaterialDesignB.BRIDGE,
                        (id, slot) -> session.edit("Hang Afresh", scene -> Ropes.rehung(scene, id, session.assets())));
    }

    /** Puts buttons that start painting on the inspector's tilemap and terrain cards. */
    private static void addInspectorButtons(Workspace workspace) {
        Map.of(
                        Tilemap2D.TYPE,
                        List.of(ToolKind.TILES),
                        HeightfieldCollider.TYPE,
                        List.of(ToolKind.SCULPT, ToolKind.PAINT, ToolKind.HOLES))
                .forEach((type, kinds) -> kinds.forEach(kind -> {
                    Action action = workspace.actions().get("tool-" + Controls.idOf(kind));
                    workspace
                            .inspector()
                            .addButton(
                                    type,
                                    kind.label(),
                                    requireNonNull(action.icon()),
                                    (id, slot) -> workspace.actions().run(action));
                }));
    }

    private static Scene definePreset(Workspace workspace, Scene scene, String name) {
        Component preset = Surfaces.PRESETS.get(name);
        return preset == null || scene.settings().get(Settings.SURFACES).containsKey(name)
                ? scene
                : workspace
                        .session()
                        .document()
                        .with(scene)
                        .withSurface(name, preset)
                        .scene();
    }
}
