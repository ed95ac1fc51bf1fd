package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Handover;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RopeInstanceTest {
    @Test
    void aPrefabsRopeTakesOtherCountsOfLinksInOneInstance(@TempDir Path folder) throws IOException {
        RopeEnd end = new RopeEnd(new Vec3(3, 0, 0), true, null);
        SceneFiles.save(
                Ropes.add(Scene.EMPTY, Rope.Type.BRIDGE, true, end.at(Vec3.ZERO), end)
                        .scene(),
                folder.resolve("bridge.scene.json"));
        FileAssets assets = new FileAssets(folder);
        EditSession session = new EditSession(Scene.EMPTY, assets);
        session.edit("Place", scene -> scene.plus(Instances.of("a", "bridge.scene.json", Dimension.TWO_D, Vec3.ZERO)));
        Path file = folder.resolve("level.scene.json");

        for (int links : new int[] {9, 4, 5, 8}) {
            session.edit("Set", scene -> scene.with("a:bridge", Slot.first(Rope.TYPE), Rope.LINKS, links));
            SceneFiles.save(session.scene(), file);
            LoadedScene loaded = SceneFiles.load(file);
            LaidRope laid = LaidRope.of(loaded.scene(), loaded.scene().entity("a:bridge"));

            assertThat(loaded.problems()).isEmpty();
            assertThat(laid.links()).hasSize(links).allMatch(Entity::enabled);
            assertThat(laid.end(1).tied()).isTrue();
            assertThat(laid.end(1).point().distance(end.point())).isLessThan(1e-4);
        }
    }

    @ParameterizedTest
    @CsvSource({"links, 11", "links, 4", "length, 3.3", "thickness, 0.2"})
    void aRopesValueTakesItsLinksAlongWhenRevertedOrApplied(String field, double value, @TempDir Path folder)
            throws IOException {
        Scene source = Ropes.add(
                        Scene.of(Template.BOX_2D.at(Vec3.ZERO)),
                        Rope.Type.ROPE,
                        true,
                        new RopeEnd(new Vec3(0, 2.5, 0), true, null),
                        new RopeEnd(new Vec3(0, 0.5, 0), true, "box"))
                .scene();
        SceneFiles.save(source, folder.resolve("swing.scene.json"));
        FileAssets assets = new FileAssets(folder);
        EditSession level = new EditSession(Scene.EMPTY, assets);
        level.edit(
                "Place",
                scene -> scene.plus(Instances.of("a", "swing.scene.json", Dimension.TWO_D, new Vec3(1, 3, 0))));
        Scene placed = level.scene();
        String key = "rope/Rope/" + field;
        level.edit("Set", scene -> ValuePath.parse("a:" + key).set(scene, value));
        Scene overridden = level.scene();
        EditSession direct = new EditSession(source, assets);
        direct.edit("Set", scene -> ValuePath.parse(key).set(scene, value));

        for (Collection<String> keys : List.of(
                List.of(key),
                overridden.entity("a").header().get(Entity.OVERRIDES).keySet())) {
            Handover handover = new Handover(overridden, "a", keys, assets);
            level.edit("Revert", unused -> handover.reverted());

            assertThat(level.scene().entity("a").header().get(Entity.OVERRIDES)).isEmpty();
            assertThat(level.scene().entities()).isEqualTo(placed.entities());
            assertThat(handover.applied(source, assets, UnaryOperator.identity())
                            .entities())
                    .isEqualTo(direct.scene().entities());
            level.undo();
        }

        assertThat(Handover.revertAll(overridden, List.of("a"), assets).entities())
                .isEqualTo(placed.entities());

        level.undo();
        level.edit("Move", scene -> Placement.move(scene, List.of("a:box"), new Vec3(0, -1, 0)));
        level.edit("Revert", scene -> new Handover(scene, "a", List.of("box/Transform2D/position"), assets).reverted());
        assertThat(level.scene().entities()).isEqualTo(placed.entities());
    }

    @Test
    void linksThatASourcesEditHasPartedAreReported(@TempDir Path folder) throws IOException {
        RopeEnd end = new RopeEnd(new Vec3(3, 0, 0), true, null);
        EditSession source = new EditSession(
                Ropes.add(Scene.EMPTY, Rope.Type.BRIDGE, true, end.at(Vec3.ZERO), end)
                        .scene(),
                Assets.NONE);
        SceneFiles.save(source.scene(), folder.resolve("bridge.scene.json"));
        EditSession level = new EditSession(Scene.EMPTY, new FileAssets(folder));
        level.edit("Place", scene -> scene.plus(Instances.of("a", "bridge.scene.json", Dimension.TWO_D, Vec3.ZERO)));
        level.edit("Set", scene -> scene.with("a:bridge", Slot.first(Rope.TYPE), Rope.LENGTH, 4.0));
        SceneFiles.save(level.scene(), folder.resolve("level.scene.json"));
        source.edit("Set", scene -> scene.with("bridge", Slot.first(Rope.TYPE), Rope.LINKS, 10));
        SceneFiles.save(source.scene(), folder.resolve("bridge.scene.json"));

        assertThat(SceneFiles.load(folder.resolve("level.scene.json")).problems())
                .extracting(Problem::message)
                .anySatisfy(message -> assertThat(message).contains("a:bridge", "do not meet"));
    }
}
