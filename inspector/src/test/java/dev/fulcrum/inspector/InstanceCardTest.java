package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.prefab.Instances;
import org.junit.jupiter.api.Test;

class InstanceCardTest extends PaneFixture {
    @Test
    void anInstanceListsItsRopesOverrideAndNotEachLinks() {
        RopeEnd end = new RopeEnd(new Vec3(3, 0, 0), true, null);
        Scene bridge = Ropes.add(Scene.EMPTY, Rope.Type.BRIDGE, true, end.at(Vec3.ZERO), end)
                .scene();
        Assets assets = new Assets() {
            @Override
            public Scene source(String reference, Double pixelsPerMetre) {
                return bridge;
            }
        };
        EditSession level = new EditSession(Scene.EMPTY, assets);
        level.edit("Place", scene -> scene.plus(Instances.of("a", "bridge.scene.json", Dimension.TWO_D, Vec3.ZERO)));
        level.edit("Set", scene -> scene.with("a:bridge", Slot.first(Rope.TYPE), Rope.LENGTH, 4.0));
        open(level.scene(), assets, "a");

        assertThat(level.scene().entity("a").header().get(Entity.OVERRIDES)).hasSizeGreaterThan(6);
        assertThat(fx(() -> lookup(".revert-override").queryAll())).hasSize(1);
    }

    @Test
    void aBodyThatIsAddedToAPropGoesOnThePartWithItsCollider() {
        Assets assets = new Assets() {
            @Override
            public Scene source(String reference, Double pixelsPerMetre) {
                return Scene.of(Entity.of("box", BoxCollider3D.TYPE.create()));
            }
        };
        open(
                Instances.expanded(
                        Scene.of(Instances.of("a", "crate.scene.json", Dimension.THREE_D, Vec3.ZERO)), assets),
                assets,
                "a");
        click("#add-component");
        enter("Search components", "rigid");
        assertThat(scene().entity("a").header().get(Entity.OVERRIDES)).containsOnlyKeys("box/Rigidbody3D");
        assertThat(scene().entity("a").has(Rigidbody3D.TYPE)).isFalse();
        assertThat(fx(session::selection)).containsExactly("a:box");
    }
}
