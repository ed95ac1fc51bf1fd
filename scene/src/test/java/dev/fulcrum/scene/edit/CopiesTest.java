package dev.fulcrum.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What duplicated, pasted and repeated entities are called, are grouped with and are jointed to. */
class CopiesTest {
    private static final Vec3 RIGHT = new Vec3(1, 0, 0);
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private static final Entity BEAM = Entity.of(
            "beam", Transform2D.at(0, 0.5), BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(9, 0.2)));
    private static final Scene DOLL = Scene.of(
            member("torso", -1),
            member("arm", -1).plus(hinge("torso", 0, 0)),
            member("hand", -1).plus(hinge("arm", 0, 0)));
    private static final List<String> PARTS = List.of("torso", "arm", "hand");

    private static Entity body(String id, double x, double y) {
        return Template.BOX_2D.at(new Vec3(x, y, 0)).with(Entity.ID, id);
    }

    private static Entity member(String id, int group) {
        return body(id, 0, 0)
                .update(
                        Slot.first(Rigidbody2D.TYPE),
                        body -> body.with(Rigidbody.COLLISION_GROUP, group).with(Rigidbody.GROUP, 0));
    }

    private static Component hinge(String other, double x, double y) {
        return Joint2D.TYPE
                .create()
                .with(Joint.OTHER, other.isEmpty() ? null : other)
                .with(Joint2D.ANCHOR, new Vec2(x, y));
    }

    private static List<String> names(Added added) {
        return added.scene().entities().stream().map(Entity::name).toList();
    }

    private static List<Integer> numbers(Added added, Field<Integer> field) {
        return added.scene().entities().stream()
                .map(entity -> entity.rigidbody().get(field))
                .toList();
    }

    private static List<Integer> groups(Added added) {
        return numbers(added, Rigidbody.COLLISION_GROUP);
    }

    /** What each copy is jointed to. Every joint's two anchors must be together. */
    private static List<String> others(Added added) {
        Scene scene = added.scene();
        return added.ids().stream()
                .map(id -> {
                    Component joint =
                            scene.entity(id).all(ComponentType.Role.JOINT).get(0);
                    Pose own = scene.worldPose(id);
                    Vec3 otherPoint = new JointFrame(joint, own, JointFrames.otherPose(scene, joint)).otherAnchor();
                    assertEquals(0, otherPoint.distance(own.toWorld(Joint.anchor(joint))), 1e-5, id);
                    return joint.get(Joint.OTHER);
                })
                .toList();
    }

    @Test
    void copiesAreNumberedOnFromTheirNames() {
        Scene scene = Scene.of(
                body("a", 0, 0).with(Entity.NAME, "Crate"), body("b", 0, 0).with(Entity.NAME, "Step_09"));
        assertEquals(
                List.of("Crate", "Step_09", "Crate 2", "Step_10"),
                names(Structure.duplicate(scene, List.of("a", "b"))));
        Added row = Repeat.row(scene, List.of("a"), 3, RIGHT);
        assertEquals(List.of("Crate", "Crate 2", "Crate 3", "Step_09"), names(row));
        Object clipping = Clipping.copy(scene, List.of("a"));
        assertEquals("Crate 4", names(Clipping.paste(row.scene(), clipping)).get(4));
        assertEquals(List.of("Crate"), names(Clipping.paste(Scene.EMPTY, clipping)));
        assertEquals("Crate 2", names(Structure.add(scene, scene.entity("a"))).get(2));
    }

    @Test
    void eachCopyOfARagdollHasGroupsOfItsOwn() {
        Added twin = Structure.duplicate(DOLL, PARTS);
        assertEquals(List.of(-1, -1, -1, -2, -2, -2), groups(twin));
        assertEquals(List.of(0, 0, 0, 1, 1, 1), numbers(twin, Rigidbody.GROUP));
        assertEquals(List.of(-1, -1, -1, -2, -2, -2, -3, -3, -3), groups(Repeat.row(DOLL, PARTS, 3, RIGHT)));
        Object clipping = Clipping.copy(DOLL, PARTS);
        Added first = Clipping.paste(Scene.EMPTY, clipping);
        Added second = Clipping.paste(first.scene(), clipping);
        assertEquals(List.of(-1, -1, -1, -2, -2, -2, -3, -3, -3), groups(Clipping.paste(second.scene(), clipping)));
        assertEquals(
                List.of(-1, -1, -1, -2, -2, -2, -1), groups(Structure.duplicate(DOLL.plus(member("x", -1)), PARTS)));
    }

    @Test
    void aLimbALoneBodyAndSomeOfManyStayInTheirGroup() {
        List<String> limb = List.of("arm", "hand");
        assertEquals(List.of(-1, -1, -1, -1, -1), groups(Structure.duplicate(DOLL, limb)));
        assertEquals(List.of(-1, -1, -1, -1, -1), groups(Clipping.paste(DOLL, Clipping.copy(DOLL, limb))));
        assertEquals(List.of(-4, -4), groups(Structure.duplicate(Scene.of(member("a", -4)), List.of("a"))));
        Scene debris = Scene.of(member("a", -4), member("b", -4), member("c", -4));
        assertEquals(List.of(-4, -4, -4, -4, -4), groups(Structure.duplicate(debris, List.of("a", "b"))));
        Scene forced = Scene.of(member("a", 4), member("b", 4));
        assertEquals(List.of(4, 4, 4, 4), groups(Structure.duplicate(forced, List.of("a", "b"))));
    }

    @Test
    void aRepeatedLinkMakesAChain() {
        Scene pair = Scene.of(
                body("link", 0, 0),
                body("link-2", 1, 0).plus(hinge("link", -0.5, 0).with(Joint2D.OTHER_ANCHOR, new Vec2(0.5, 0))));
        assertEquals(RIGHT, Repeat.chainStep(pair, pair.entity("link-2")));
        assertNull(Repeat.chainStep(pair, pair.entity("link")));
        for (Vec3 step : List.of(RIGHT, RIGHT.times(2.5), DOWN)) {
            assertEquals(List.of("link-2", "link-3", "link-4"), others(Repeat.row(pair, List.of("link-2"), 4, step)));
        }
        assertEquals(List.of("link"), others(Structure.duplicate(pair, List.of("link-2"))));
        Scene solid = Scene.of(
                Template.BOX_3D.at(Vec3.ZERO).plus(Joint3D.TYPE.create().with(Joint3D.ANCHOR, new Vec3(0, 0.5, 0))));
        assertEquals(List.of("box", "box-2"), others(Repeat.row(solid, List.of("box"), 3, DOWN)));
    }

    @Test
    void aRepeatedPairOfLinksHangsFromTheLastOfThePairBefore() {
        Scene scene = Scene.of(
                body("a", 0, 0).plus(hinge("", -0.5, 0)), body("b", 1, 0).plus(hinge("a", -0.5, 0)));
        assertEquals(
                List.of("b", "a-2", "b-2", "a-3"), others(Repeat.row(scene, List.of("a", "b"), 3, RIGHT.times(2))));
    }

    @Test
    void pendulumsStayOnTheirBeamAndAGridOfThemIsACurtain() {
        Scene scene =
                Scene.of(BEAM, body("bob", 0, 0).plus(hinge("beam", 0, 0.5).with(Joint2D.OTHER_ANCHOR, Vec2.ZERO)));
        assertEquals(List.of("beam", "beam"), others(Repeat.row(scene, List.of("bob"), 3, RIGHT)));
        assertEquals(List.of("beam", "bob", "bob-2"), others(Repeat.grid(scene, List.of("bob"), 2, RIGHT, 2, DOWN)));
    }

    @Test
    void paddlesStayOnTheirHubAndReadTheSameAngle() {
        Scene scene = Scene.of(
                body("hub", 0, 0),
                body("paddle", 1, 0).plus(hinge("hub", -0.5, 0).with(Joint.REFERENCE_ANGLE, 10.0)));
        Added ring = Repeat.ring(scene, List.of("paddle"), 4, Vec3.ZERO, new Vec3(0, 0, 1), true);
        assertEquals(List.of("hub", "hub", "hub"), others(ring));
        assertEquals(100, ring.scene().entity("paddle-2").find(Joint2D.TYPE).get(Joint.REFERENCE_ANGLE));
    }
}
