package dev.fulcrum.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.geometry.Catenary;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RopesTest {
    private static final Slot ROPE = Slot.first(Rope.TYPE);
    private static final RopeEnd ORIGIN = new RopeEnd(Vec3.ZERO, true, null);

    private EditSession session;

    private void hang(RopeEnd end, Entity... others) {
        session = new EditSession(
                Ropes.add(Scene.of(others), Rope.Type.ROPE, true, ORIGIN, end).scene(), Assets.NONE);
    }

    private <T> void set(Field<T> field, T value) {
        session.edit("Set", scene -> scene.with("rope", ROPE, field, value));
        assertThat(Validator.validate(session.scene(), Assets.NONE)).isEmpty();
    }

    private LaidRope laid() {
        return LaidRope.of(session.scene(), session.scene().entity("rope"));
    }

    private static Entity crate(String id, double x, double y) {
        return Template.BOX_2D.at(new Vec3(x, y, 0)).with(Entity.ID, id);
    }

    @Test
    void manyLinksHangAsTheCatenaryDoes() {
        List<Vec3> points = Catenary.joints(
                new Vec3(-1, Math.cosh(1), 0),
                new Vec3(2, Math.cosh(2), 0),
                new Vec3(0, 1, 0),
                Math.sinh(1) + Math.sinh(2),
                200);

        assertThat(points).allSatisfy(point -> assertThat(point.y()).isCloseTo(Math.cosh(point.x()), within(1e-4)));
    }

    @Test
    void moreLinksKeepTheMaterialTheArtAndWhatHangsFromThem() {
        hang(new RopeEnd(new Vec3(4, 0, 0), true, null));
        set(Rope.LINKS, 5);
        Vec3 middle = session.scene().worldPose("rope-link-3").position();
        Component art = Sprite2D.TYPE.create().with(Sprite2D.SOURCE_RECT, List.of(0.0, 0.0, 90.0, 10.0));
        session.edit(
                "Dress",
                scene -> scene.update(
                                laid().links().stream().map(Entity::id).toList(),
                                link -> link.plus(art)
                                        .update(
                                                Slot.first(CapsuleCollider2D.TYPE),
                                                shape -> shape.with(Collider.FRICTION, 0.9)))
                        .plus(crate("lamp", middle.x(), middle.y() - 1)
                                .plus(Joint2D.TYPE
                                        .create()
                                        .with(Joint.OTHER, "rope-link-3")
                                        .with(Joint2D.ANCHOR, new Vec2(0, 1))))
                        .with(
                                Scene.CHECKS,
                                List.of(Check.TYPE.decode(
                                        Map.of("step", 1, "entity", "rope-link-5", "value", "speed", "max", 1)))));
        Scene before = session.scene();

        set(Rope.LINKS, 15);
        set(Rope.LENGTH, 6.0);

        Scene after = session.scene();
        assertThat(laid().links()).hasSize(15).allSatisfy(link -> {
            assertThat(link.find(CapsuleCollider2D.TYPE).get(Collider.FRICTION)).isEqualTo(0.9);
            assertThat(link.find(CapsuleCollider2D.TYPE).get(CapsuleCollider2D.SIZE))
                    .isEqualTo(new Vec2(0.48, 0.08));
            assertThat(link.find(Sprite2D.TYPE).get(Sprite2D.SIZE).x()).isCloseTo(0.9 * 0.48 / 0.96, within(1e-5));
        });
        assertThat(after.entity("lamp").find(Joint2D.TYPE).get(Joint.OTHER)).isEqualTo("rope-link-8");
        assertThat(after.worldPose("lamp")
                        .toWorld(new Vec3(0, 1, 0))
                        .distance(after.worldPose("rope-link-8").position()))
                .isLessThan(1e-4);
        assertThat(after.checks().get(0).get(Check.ENTITY)).isEqualTo("rope-link-15");
        assertThat(laid().end(1).point().distance(new Vec3(4, 0, 0))).isLessThan(1e-5);
        session.undo();
        session.undo();
        assertThat(session.scene()).isEqualTo(before);
    }

    @Test
    void aLoadGoesWithTheLengthAndTheRopeWithTheLoad() {
        hang(new RopeEnd(new Vec3(0, -2, 0), true, "load"), crate("load", 0, -2.5));

        set(Rope.LENGTH, 3.0);
        assertThat(session.scene().worldPose("load").position().y()).isCloseTo(-3.5, within(1e-5));

        session.edit("Move", scene -> Placement.move(scene, List.of("load"), new Vec3(4, 0, 0)));
        assertThat(laid().rope().get(Rope.LENGTH)).isCloseTo(5, within(1e-4));
        assertThat(laid().end(1).point().distance(new Vec3(4, -3, 0))).isLessThan(1e-4);

        session.edit("Delete", scene -> Structure.delete(scene, List.of("load")));
        set(Rope.KIND, Rope.Type.BRIDGE);
        assertThat(laid().end(1).tied()).isFalse();
        assertThat(laid().links()).allMatch(link -> link.has(BoxCollider2D.TYPE) && !link.has(CapsuleCollider2D.TYPE));
    }

    @Test
    void oneThatIsTooShortGrowsToReachAndOneThatIsFoldedStaysWhole() {
        hang(new RopeEnd(new Vec3(0, -2, 0), true, null));

        set(Rope.LENGTH, 1.0);
        assertThat(laid().rope().get(Rope.LENGTH)).isEqualTo(2);

        set(Rope.LENGTH, 5.0);
        assertThat(laid().end(1).point().distance(new Vec3(0, -2, 0))).isLessThan(1e-4);
        assertThat(laid().links().stream()
                        .mapToDouble(link ->
                                session.scene().worldPose(link).position().y())
                        .min()
                        .orElseThrow())
                .isBetween(-3.5, -3.0);
    }

    @Test
    void addingTheComponentLaysLinks() {
        session = new EditSession(Scene.of(Template.EMPTY_3D.at(Vec3.ZERO).with(Entity.ID, "rope")), Assets.NONE);
        session.edit("Add", scene -> scene.update("rope", entity -> entity.plus(Rope.TYPE.create())));

        assertThat(laid().links()).hasSize(16).allMatch(link -> link.has(CapsuleCollider3D.TYPE));
    }
}
