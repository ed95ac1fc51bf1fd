package dev.fulcrum.app.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.simulation.World;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class AssetsPanelTest extends EditorFixture {
    /** A square cup, 2 m wide and 1 m high, with a hollow 1.6 m wide whose floor is at y = 0.2. */
    private static final String CUP = """
            v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv -1 1 -1\nv 1 1 -1\nv 1 1 1\nv -1 1 1
            v -.8 1 -.8\nv .8 1 -.8\nv .8 1 .8\nv -.8 1 .8\nv -.8 .2 -.8\nv .8 .2 -.8\nv .8 .2 .8\nv -.8 .2 .8
            f 1 2 3 4\nf 16 15 14 13
            """
            + IntStream.range(0, 12)
                    .mapToObj(i -> {
                        int next = i / 4 * 4 + (i + 1) % 4;
                        return "f " + (next + 1) + " " + (i + 1) + " " + (i + 5) + " " + (next + 5) + "\n";
                    })
                    .collect(Collectors.joining());

    private void openSaved(Scene scene) throws IOException {
        Path file = folder.resolve("game/a.scene.json");
        SceneFiles.save(scene, file);
        Files.writeString(folder.resolve("game/cup.obj"), CUP);
        OpenFile openFile = OpenFile.read(file);
        onFx(() -> window.open(openFile));
        click("#tab-assets");
    }

    private String awaitOutcome(String part) {
        Label outcome = (Label) find("#preview-outcome");
        await(() -> outcome.getText().contains(part));
        return fx(outcome::getText);
    }

    @Test
    void aModelBecomesACupThatHoldsABall() throws IOException {
        openSaved(Scene.EMPTY);
        click("cup.obj");
        click("#asset-generate");
        click("#generate-as-asset");
        awaitOutcome("convex parts");
        push(KeyCode.ENTER);
        await(() -> scene().contains("cup"));
        assertThat(scene().entity("cup").find(ModelCollider3D.TYPE).get(ModelCollider3D.ASSET))
                .isEqualTo("asset://colliders/cup");

        Entity ball = Entity.of(
                "ball",
                Transform3D.TYPE
                        .create()
                        .with(
                                Transform3D.POSITION,
                                scene().worldPose("cup").position().plus(new Vec3(0.3, 2, 0.2))),
                Rigidbody3D.TYPE.create().with(Rigidbody3D.BODY_TYPE, BodyType.DYNAMIC),
                SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, 0.1));
        try (World world = new World(scene().plus(ball), workspace().openFile().assets())) {
            IntStream.range(0, 120).forEach(step -> world.step());
            assertThat(world.state("ball").pose().position().y()).isCloseTo(0.3, within(0.01));
        }
        act("undo");
        assertThat(scene().entities()).isEmpty();
    }

    @Test
    void replacingAsksFirstAndAttachingKeepsTheMaterial() throws IOException {
        Path file = folder.resolve("game/cup.collider.json");
        Component tetrahedron =
                ColliderFiles.hull(List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)));
        ColliderFiles.write(file, tetrahedron);
        AssetImporter.importFile(file, folder.resolve("game"), "asset://mug");
        String before = Files.readString(file);
        openSaved(Scene.of(Entity.of(
                "prop", Transform3D.TYPE.create(), BoxCollider3D.TYPE.create().with(Collider.FRICTION, 0.1))));
        select("prop");
        act("collider-asset");
        Region chosen = (Region) find("#collider-choices .list-cell:selected");
        settle();
        assertThat(fx(() -> chosen.getBackground().getFills().get(0).getFill())).isNotEqualTo(Color.TRANSPARENT);
        click("Attach");
        assertThat(ColliderParts.colliderOf(scene().entity("prop")))
                .isEqualTo(ModelCollider3D.TYPE
                        .create()
                        .with(ModelCollider3D.ASSET, "asset://mug")
                        .with(Collider.FRICTION, 0.1));

        for (String answer : List.of("Cancel", "Replace")) {
            assertThat(file).hasContent(before);
            click("cup.obj");
            click("#asset-generate");
            click("#generate-as-asset");
            click("#generate-hull");
            awaitOutcome("a hull of 8 points");
            click("Save");
            click(answer);
        }
        FileAssets assets = workspace().openFile().assets();
        await(() -> assets.collider("asset://mug").get(ColliderSource.POINTS).size() == 8);
        find("asset://mug");
    }

    @Test
    void aSpriteIsTracedWithALiveCount() throws IOException {
        BufferedImage disc = new BufferedImage(100, 100, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 10_000)
                .filter(i -> Math.hypot(i % 100 - 49.5, Math.floorDiv(i, 100) - 49.5) < 40)
                .forEach(i -> disc.setRGB(i % 100, i / 100, -1));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(disc, "png", png);
        open(Scene.of(Entity.of(
                "coin",
                Sprite2D.TYPE.create().with(Sprite2D.IMAGE, References.inline("image/png", png.toByteArray())))));
        select("coin");
        click("Trace Alpha…");
        int fine = Integer.parseInt(awaitOutcome("vertices").split(" ")[0]);
        Label outcome = (Label) find("#preview-outcome");
        click("#trace-tolerance");
        await(() -> !outcome.getText().startsWith(fine + " "));
        int coarse = Integer.parseInt(fx(outcome::getText).split(" ")[0]);
        click("Make Collider");
        assertThat(coarse).isLessThan(fine);
        assertThat(scene().entity("coin").find(PolygonCollider2D.TYPE).get(PolygonCollider2D.POINTS))
                .hasSize(coarse)
                .allMatch(point -> Math.abs(point.length() - 0.4) < 0.015);
        act("undo");
        assertThat(scene().entity("coin").has(PolygonCollider2D.TYPE)).isFalse();
    }
}
