package dev.fulcrum.app.window;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scripting.KeyboardControl;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.ChaseCamera;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has the viewport follow the player in Play. When the following ends, the camera goes back to where it was. */
final class PlayerCamera {
    /** The id of the action, and the key of its preference. */
    private static final String FOLLOW = "follow-player";
    /** Metres; a wider view closes in on the player. */
    private static final double TALLEST_VIEW = 13;

    /** In 3D: metres from the player, and degrees above it. */
    private static final double DISTANCE = 10;

    private static final double LOWEST_PITCH = 15;
    private static final double HIGHEST_PITCH = 50;

    private final Workspace workspace;
    private final RunController run;
    private final ViewportPane viewport;
    private @Nullable Camera before;

    /** Whether the run has a character that walks relative to the camera. */
    private boolean steers;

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
        workspace.viewport().cameraProperty().addListener((property, was, now) -> camera.steer());
    }

    private boolean isWanted() {
        return workspace.window().preferences().flag(FOLLOW, true);
    }

    private void toggle() {
        workspace.window().preferences().put(FOLLOW, !isWanted());
        update();
    }

    private void update() {
        steers = run.mode() == RunController.Mode.PLAY
                && workspace.session().scene().entities().stream()
                        .anyMatch(entity -> entity.has(CharacterController3D.TYPE));
        Optional<Entity> player = run.mode() == RunController.Mode.PLAY && isWanted() ? player() : Optional.empty();
        viewport.follow(player.map(Entity::id).orElse(null));
        if (player.isEmpty() && before != null) {
            viewport.setCamera(before);
        }
        before = player.isPresent() ? viewport.camera() : null;
        if (before instanceof Camera2D flat) {
            viewport.zoom(Math.max(1, flat.height() / flat.pixelsPerMetre() / TALLEST_VIEW));
        } else if (before instanceof Camera3D deep && player.get().has(CharacterController3D.TYPE)) {
            viewport.setCamera(behind(
                    deep, workspace.session().scene().worldPose(player.get().id())));
        } else if (before instanceof Camera3D deep && player.get().has(Vehicle3D.TYPE)) {
            viewport.setCamera(ChaseCamera.behind(deep, workspace.session().scene(), player.get()));
        }
        steer();
    }

    /** It looks along the nearest axis, so that one key walks straight along a level that is built square. */
    private static Camera3D behind(Camera3D camera, Pose player) {
        return new Camera3D(
                player.position(),
                90 * Math.rint(camera.yaw() / 90),
                Math.max(LOWEST_PITCH, Math.min(HIGHEST_PITCH, camera.pitch())),
                DISTANCE,
                false,
                camera.width(),
                camera.height());
    }

    private void steer() {
        run.setView(steers && viewport.camera() instanceof Camera3D deep ? new Cue.View(Tidy.round(deep.yaw())) : null);
    }

    private Optional<Entity> player() {
        return workspace.session().scene().entities().stream()
                .filter(entity -> CharacterController.of(entity) != null
                        || entity.has(Vehicle3D.TYPE)
                        || entity.header().get(Entity.TAGS).contains(Template.PLAYER_TAG))
                .max(Comparator.comparing(KeyboardControl::isPlayer));
    }
}
