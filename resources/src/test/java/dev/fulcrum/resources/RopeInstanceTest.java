package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
