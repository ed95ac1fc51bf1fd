package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.viewport.camera.Camera3D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RigsWindowTest extends EditorFixture {
    private static final Scene GROUND = Scene.of(Entity.of(
            "ground",
            Transform3D.at(0, -0.5, 0),
            BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(400, 1, 400))));

    private Path model(String name) throws IOException {
        try (InputStream in = requireNonNull(Examples.class.getResourceAsStream("examples/models/" + name))) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    private Entity part(String node) {
        String source = folder.resolve("car.glb").toString();
        ModelArt art = new FileAssets(folder).art(source);
        return Entity.of(
                        node,
                        Transform3D.TYPE.create(),
                        Model3D.TYPE.create().with(Model3D.SOURCE, source).with(Model3D.NODE, node))
                .withLocalPose(art.nodes().get(art.find(node)).frame());
    }

    private long bodies() {
        return scene().entities().stream()
                .filter(entity -> entity.rigidbody() != null)
                .count();
    }

    @Test
    void theMenusCarIsDrivenByKeysWithTheCameraBehindIt() {
        RunController run = open(GROUND).run();
        onFx(() -> viewport().setCamera(Camera3D.standard()));
        act("create-car-3d");
        assertThat(bodies()).isEqualTo(5);
        assertThat(scene().worldPose("car").position().y()).isCloseTo(0.68, within(0.01));
        push(KeyCode.F5);
        await(() -> run.frame().step() > 0);
        press(KeyCode.W, KeyCode.A);
        await(() -> heading(run).x() > 0.7);
        await(() -> viewport().camera().forward().x() > 0.3);
        release(KeyCode.W, KeyCode.A);
        push(KeyCode.F8);
        await(() -> !workspace().session().isScratch());
        assertThat(scene().entity("car-front-left").find(Joint3D.TYPE).get(Joint3D.STEER_ANGLE))
                .isZero();
    }

    private static Vec3 heading(RunController run) {
        return run.frame().state("car").pose().directionToWorld(new Vec3(0, 0, 1));
    }

    @Test
    void aPlacedModelBecomesARagdollAndAChosenFileACarEachInOneUndo() throws IOException {
        Scene placed = GROUND.plus(Entity.of(
                "dummy",
                Transform3D.at(5, 0, 0),
                Model3D.TYPE.create().with(Model3D.SOURCE, model("dummy.glb").toString())));
        open(placed);
        select("dummy");
        act("create-ragdoll-from-model");
        assertThat(bodies()).isEqualTo(16);
        assertThat(scene().entity("dummy").find(Model3D.TYPE).get(Model3D.BONES))
                .containsEntry("shin.L", "dummy-shin.L");
        select();
        chosenFiles.add(model("car.glb"));
        act("create-car-from-model");
        assertThat(bodies()).isEqualTo(21);
        assertThat(selection()).containsExactly("car");
        edit(scene -> scene.plus(
                Stream.of("body", "wheel-front-left", "wheel-front-right", "wheel-back-left", "wheel-back-right")
                        .map(this::part)
                        .toList()));
        select("body", "wheel-front-left", "wheel-front-right", "wheel-back-left", "wheel-back-right");
        act("create-car-from-model");
        assertThat(bodies()).as("of loose parts, as an import has them").isEqualTo(26);
        for (int edits = 0; edits < 4; edits++) {
            act("undo");
        }
        assertThat(scene()).isEqualTo(placed);
    }
}
