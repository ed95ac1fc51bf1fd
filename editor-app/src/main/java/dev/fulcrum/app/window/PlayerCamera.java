package dev.fulcrum.app.window;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has the viewport follow the player in Play. When the following ends, the camera goes back to where it was. */
final class PlayerCamera {
    /** The id of the action, and the key of its preference. */
    private static final String FOLLOW = "follow-player";
    /** Metres; a wider view closes in on the player. */
    private static final double TALLEST_VIEW = 13;

    private final Workspace workspace;
    private final RunController run;
    private final ViewportPane viewport;
    private @Nullable Camera before;

    private PlayerCamera(Workspace workspace, RunController run) {
        this.workspace = workspace;
        this.run = run;
        viewport = workspace.viewport();
    }

    static void install(Workspace workspace, RunController run) {
        PlayerCamera camera = new PlayerCamera(workspace, run);
        workspace.add(new Action(FOLLOW, "Run", "Camera Follows the Player", camera::toggle)
                .group("follow")
                .checkedWhen(camera::isWanted));
        run.modeProperty().addListener((property, was, now) -> camera.update());
    }

    private boolean isWanted() {
        return workspace.window().preferences().flag(FOLLOW, true);
    }

    private void toggle() {
        workspace.window().preferences().put(FOLLOW, !isWanted());
        update();
    }

    private void update() {
        Optional<Entity> player = run.mode() == RunController.Mode.PLAY && isWanted() ? player() : Optional.empty();
        viewport.follow(player.map(Entity::id).orElse(null));
        if (player.isEmpty() && before != null) {
            viewport.setCamera(before);
        }
        before = player.isPresent() ? viewport.camera() : null;
        if (before instanceof Camera2D flat) {
            viewport.zoom(Math.max(1, flat.height() / flat.pixelsPerMetre() / TALLEST_VIEW));
        }
    }

    private Optional<Entity> player() {
        return workspace.session().scene().entities().stream()
                .filter(entity -> entity.has(CharacterController2D.TYPE)
                        || entity.header().get(Entity.TAGS).contains(Template.PLAYER_TAG))
                .findFirst();
    }
}
