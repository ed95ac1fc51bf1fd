package dev.fulcrum.scene.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhysicsModelTest {
    private static final Component DYNAMIC = Rigidbody2D.of(BodyType.DYNAMIC);

    private static PhysicsModel model(Entity... entities) {
        return new PhysicsModel(Scene.of(entities), Assets.NONE);
    }

    private static Component box(double width, double height) {
        return BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height));
    }

    private static Entity child(String id, String parent, Component... components) {
        return Entity.of(id, components).with(Entity.PARENT, parent);
    }

    @Test
    void aBodyCarriesItsEnabledDescendantsDownToTheNextRigidbody() {
        PhysicsModel model = model(
                Entity.of("cart", DYNAMIC, box(1, 1)),
                child("group", "cart"),
                child("lid", "group", box(1, 1)),
                child("off", "cart", box(1, 1)).with(Entity.ENABLED, false),
                child("arm", "cart", Rigidbody2D.of(BodyType.KINEMATIC)),
                child("hand", "arm", box(1, 1)),
                Entity.of("wall", box(1, 1)),
                child("shelf", "wall", box(1, 1)));
        assertThat(model.bodies())
                .map(body -> body.id()
                        + (body.mount().follows() ? " follows " : " ")
                        + body.colliders().stream()
                                .map(each -> each.entity().id())
                                .toList())
                .containsExactly("cart [cart, lid]", "arm follows [hand]", "wall [wall]", "shelf [shelf]");
    }

    @Test
    void twoBoxesWeighAsTheParallelAxisTheoremSays() {
        MassData mass = model(
                        Entity.of(
                                "a", Transform2D.at(5, 5).with(Transform2D.SCALE, new Vec2(2, 2)), DYNAMIC, box(1, 1)),
                        child("b", "a", Transform2D.at(2, 0), box(1, 1).with(Collider2D.DENSITY, 3.0)),
                        child("sensor", "a", Transform2D.at(0, 9), box(1, 1).with(Collider.IS_TRIGGER, true)))
                .bodies()
                .get(0)
                .mass();
        assertThat(mass.mass()).isCloseTo(4 + 12, within(1e-12));
        assertThat(mass.centre().distance(new Vec3(3, 0, 0))).isLessThan(1e-12);
        assertThat(mass.inertia().z()).isCloseTo(16 * 8.0 / 12 + 4 * 3 * 3 + 12 * 1 * 1, within(1e-12));
    }

    @Test
    void aBodyOfEdgesAloneIsAThinRod() {
        Component edge = EdgeCollider2D.TYPE
                .create()
                .with(EdgeCollider2D.POINTS, List.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(6, 0)));
        MassData mass = model(Entity.of("rod", DYNAMIC.with(Rigidbody.MASS, 2.0), edge))
                .bodies()
                .get(0)
                .mass();
        assertThat(mass.centre().distance(new Vec3(3, 0, 0))).isLessThan(1e-12);
        assertThat(mass.inertia().z()).isCloseTo(2 * 36.0 / 12, within(1e-12));
    }

    @Test
    void aScaledBoxHasTheTextbookMomentsAboutItsOffset() {
        MassData mass = model(Entity.of(
                        "crate",
                        Transform3D.at(0, 0, 0).with(Transform3D.SCALE, new Vec3(1, -2, 3)),
                        Rigidbody3D.TYPE.create().with(Rigidbody.MASS, 12.0),
                        BoxCollider3D.TYPE.create().with(Collider3D.OFFSET, new Vec3(0, 1, 0))))
                .bodies()
                .get(0)
                .mass();
        assertThat(mass.centre().distance(new Vec3(0, -2, 0))).isLessThan(1e-12);
        assertThat(mass.inertia().distance(new Vec3(4 + 9, 1 + 9, 1 + 4))).isLessThan(1e-9);
    }

    @Test
    void anEdgeThatEndsWhereItBeganIsALoopWithNoRepeatedPoint() {
        List<Vec2> corners = List.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(1, 1));
        Entity pen = Entity.of(
                "pen",
                EdgeCollider2D.TYPE
                        .create()
                        .with(
                                EdgeCollider2D.POINTS,
                                List.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(1, 0), new Vec2(1, 1), Vec2.ZERO)));
        assertThat(model(pen).colliders(pen).get(0).pieces2D()).containsExactly(new Piece2D.Chain(corners, true));
    }

    @Test
    void aJointNamesTheBodiesUnderItsEndsAndReadsFromItsReference() {
        Component hinge = Joint2D.TYPE
                .create()
                .with(Joint.OTHER, "post")
                .with(Joint2D.ANCHOR, new Vec2(1, 0))
                .with(Joint.REFERENCE_ANGLE, 60.0);
        JointDef joint = model(
                        Entity.of("door", Transform2D.at(2, 0).with(Transform2D.ROTATION, 90.0), DYNAMIC),
                        child("pin", "door", hinge),
                        Entity.of("post"))
                .joints()
                .get(0);
        assertThat(joint.body()).isEqualTo("door");
        assertThat(joint.otherBody()).isNull();
        assertThat(joint.frame().otherAnchor().distance(new Vec3(2, 1, 0))).isLessThan(1e-12);
        assertThat(joint.frame().angle()).isCloseTo(30, within(1e-9));
    }
}
