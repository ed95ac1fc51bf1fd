package dev.fulcrum.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import java.util.List;
import org.junit.jupiter.api.Test;

class CuesTest {
    private final Scene scene = Scene.of(
            Entity.of("a", Transform2D.at(1, 2), BoxCollider2D.TYPE.create(), BoxCollider2D.TYPE.create()),
            Entity.of("b").with(Entity.PARENT, "a"),
            Entity.of("c"));

    @Test
    void aPathMayReachIntoAValue() {
        assertThat(ValuePath.parse("a/Transform2D/position.y")
                        .set(scene, 5)
                        .worldPose("b")
                        .position())
                .isEqualTo(new Vec3(1, 5, 0));
        Scene icy = ValuePath.parse("settings/surfaces/ice/friction").set(scene, 0.02);
        assertThat(icy.settings().get(Settings.SURFACES).get("ice").get(Collider.FRICTION))
                .isEqualTo(0.02);
        assertThat(ValuePath.parse("a/BoxCollider2D[1]/size.x").get(scene)).isEqualTo(1.0);
    }

    @Test
    void theCuesBetweenTwoScenesLeadFromOneToTheOther() {
        Scene edited = scene.update(
                        "b", entity -> entity.with(Entity.PARENT, "c").plus(CircleCollider2D.TYPE.create()))
                .plus(Entity.of("d"))
                .update("a", entity -> entity.without(new Slot(BoxCollider2D.TYPE, 1)))
                .with("a", Slot.first(BoxCollider2D.TYPE), Collider.FRICTION, 0.1)
                .withSetting(Settings.SUB_STEPS, 8);
        for (Scene target : List.of(edited, edited.without(List.of("a")), scene.without(List.of("a")))) {
            Scene reached = scene;
            for (Cue cue : Cues.between(scene, target)) {
                reached = Cues.apply(reached, cue);
            }
            assertThat(reached).isEqualTo(target);
        }
    }
}
