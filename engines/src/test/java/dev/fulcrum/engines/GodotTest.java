package dev.fulcrum.engines;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding Godot, and what it is sent. Nothing here starts it. */
class GodotTest {
    private final Godot godot = new Godot();

    @TempDir
    Path folder;

    private Launch locate(Map<String, String> environment) {
        return godot.locate(new Machine(folder, null, environment));
    }

    @Test
    void itsProgramComesFromTheUsersEnvironmentAndStartsInAProjectOfOurs() throws IOException {
        Path program = Files.createFile(folder.resolve("Godot_v4.6"));
        Launch launch = locate(Map.of(Godot.VARIABLE, program.toString()));
        assertThat(launch.command())
                .startsWith(
                        program.toString(),
                        "--headless",
                        "--path",
                        launch.folder().toString());
        assertThat(launch.folder().resolve("project.godot")).content().contains("res://host.tscn");
        assertThat(launch.folder().resolve("host.gd")).isNotEmptyFile();
        assertThat(locate(Map.of(Godot.VARIABLE, program.toString())))
                .as("so that its child is used again")
                .isEqualTo(launch);
    }

    @Test
    void aMissingProgramSaysWhatToInstall() {
        assertThatThrownBy(() -> locate(Map.of("PATH", folder.toString()))).hasMessageContaining("Install Godot 4.4");
        assertThatThrownBy(() -> locate(Map.of(Godot.VARIABLE, "pom.xml"))).hasMessageContaining("not the whole path");
    }

    @Test
    void itIsSentTheExportsPhysicsAndLimits() {
        Scene scene = Scene.of(Entity.of(
                "belt",
                Rigidbody2D.of(BodyType.DYNAMIC),
                BoxCollider2D.TYPE.create().with(Collider2D.SURFACE_VELOCITY, new Vec2(1, 0)),
                Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "belt.png")));
        FileAssets assets = new FileAssets(folder);
        Map<?, ?> sent = (Map<?, ?>) godot.describe(scene, assets);
        Map<?, ?> files = (Map<?, ?>) requireNonNull(sent.get("files"));
        assertThat(files.keySet().stream().map(String::valueOf))
                .containsExactlyInAnyOrder("level.tscn", "level_scripts/helper.gd", "level_scripts/motion_2d.gd");
        assertThat(String.valueOf(files.get("level.tscn")))
                .contains("RigidBody2D")
                .doesNotContain("Sprite2D");
        Report report = new Report();
        godot.limits(scene, assets, report);
        assertThat(report.lines(true))
                .containsExactly("left out: \"belt\": Godot's dynamic bodies have no surface velocity.");
    }
}
