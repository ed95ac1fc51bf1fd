package dev.fulcrum.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StructureTest {
    private static final Component PIN =
            Joint2D.TYPE.create().with(Joint2D.KIND, Joint2D.Type.DISTANCE).with(Joint2D.OTHER_ANCHOR, new Vec2(0, 1));
    /** A mirrored, turned cart with a wheel that is jointed to it, a trailer tied to it, and a lamp that hangs from the world. */
    private static final Scene YARD = Scene.of(
                    body("cart", 2, 1)
                            .with(Entity.LAYER, "props")
                            .update(
                                    Slot.first(Transform2D.TYPE),
                                    transform -> transform
                                            .with(Transform2D.ROTATION, 90.0)
                                            .with(Transform2D.SCALE, new Vec2(-2, 2))),
                    body("wheel", 1, 0).with(Entity.PARENT, "cart").plus(PIN.with(Joint.OTHER, "cart")),
                    body("trailer", 5, 0).plus(PIN.with(Joint.OTHER, "cart")),
                    body("lamp", 3, 0).plus(PIN))
            .withSetting(Settings.LAYERS, List.of("default", "props"))
            .with(
                    Scene.CUES,
                    List.of(
                            CueCodec.encode(new Cue.Timed(1, Cue.set("cart/enabled", false))),
                            CueCodec.encode(new Cue.Timed(2, Cue.set("lamp/Joint2D/other", "cart")))))
            .with(
                    Scene.CHECKS,
                    List.of(Check.TYPE
                            .create()
                            .with(Check.ENTITY, "cart")
                            .with(Check.VALUE, "speed")
                            .with(Check.STEP, 1)
                            .with(Check.MAX, 1.0)));

    private static Entity body(String id, double x, double y) {
        return Template.BOX_2D.at(new Vec3(x, y, 0)).with(Entity.ID, id);
    }

    private static List<String> ids(Scene scene) {
        return scene.entities().stream().map(Entity::id).toList();
    }

    private static Component joint(Scene scene, String id) {
        return scene.entity(id).find(Joint2D.TYPE);
    }

    private static void assertSamePose(Pose expected, Pose actual) {
        Vec3 probe = new Vec3(1, 2, 0);
        assertEquals(
                0,
                expected.toWorld(probe).distance(actual.toWorld(probe))
                        + expected.position().distance(actual.position()),
                1e-5);
    }

    private static void assertValid(Scene scene) {
        assertEquals(
                List.of(),
                Validator.validate(scene, Assets.NONE).stream()
                        .filter(Problem::isError)
                        .toList());
    }

    @Test
    void aTurnPastARightAngleIsWrittenAsItWasMade() {
        for (Vec3 angles :
                List.of(new Vec3(0, 135, 0), new Vec3(13, -170, 0), new Vec3(0, 180, 0), new Vec3(170, 0, 20))) {
            Entity turned =
                    Template.BOX_3D.at(Vec3.ZERO).withLocalPose(Pose.IDENTITY.withRotation(Quat.fromEuler(angles)));
            assertEquals(angles, turned.find(Transform3D.TYPE).get(Transform3D.ROTATION));
        }
    }

    @Test
    void everyTemplateIsValidAsItComes() {
        for (Template template : Template.values()) {
            assertEquals(List.of(), Validator.validate(Scene.of(template.at(Vec3.ONE)), Assets.NONE), template.name());
        }
    }

    @Test
    void freshIdsContinueASeries() {
        Scene scene = Scene.of(Entity.of("box"), Entity.of("box-2"));
        assertEquals(
                List.of("box-3", "box-3", "a-b", "settings-2", "entity"),
                Stream.of("box", "box-2", "a/b", "settings", " ")
                        .map(id -> Ids.fresh(scene, id))
                        .toList());
    }

    @Test
    void renamingReachesEveryUser() {
        Scene renamed = Ids.rename(YARD, "cart", "wagon");
        assertValid(renamed);
        assertFalse(SceneCodec.encode(renamed).toString().contains("cart"));
        assertEquals(YARD, Ids.rename(renamed, "wagon", "cart"));
        Stream.of("lamp", "", "a/b", "settings")
                .forEach(id -> assertThrows(BadValueException.class, () -> Ids.rename(YARD, "cart", id)));
    }

    @Test
    void renamingAndDeletingReachAChecksInputAndAComponentThatACueWrites() {
        Component push = CueCodec.encode(new Cue.Timed(0, new Cue.Impulse("cart", Vec3.ONE)));
        Component check = YARD.checks().get(0).with(Check.ENTITY, "lamp").with(Check.INPUT, List.of(push));
        Map<String, ?> tie = PIN.with(Joint.OTHER, "cart").encode();
        Scene scene = YARD.with(Scene.CHECKS, List.of(check))
                .with(
                        Scene.CUES,
                        Stream.of(tie, List.of(PIN.encode(), tie))
                                .map(value -> CueCodec.encode(new Cue.Timed(1, Cue.set("lamp/Joint2D", value))))
                                .toList());
        Scene renamed = Ids.rename(scene, "cart", "wagon");
        assertValid(renamed);
        assertEquals(
                SceneCodec.encode(scene).toString().replace("cart", "wagon"),
                SceneCodec.encode(renamed).toString());
        Scene rest = Structure.delete(scene, List.of("cart"));
        assertEquals(List.of(), rest.cues());
        assertEquals(List.of(), rest.checks());
    }

    @Test
    void deletingLeavesNothingDangling() {
        Scene rest = Structure.delete(YARD, List.of("cart"));
        assertEquals(List.of("trailer", "lamp"), ids(rest));
        assertNull(joint(rest, "trailer"));
        assertEquals(PIN, joint(rest, "lamp"));
        assertEquals(List.of(), rest.cues());
        assertValid(rest);
    }

    @Test
    void whatCuesSpawnGoesWithItsParentAndLosesItsJoints() {
        Entity flag = Entity.of("flag", Transform2D.at(0, 1));
        Entity kite = YARD.entity("lamp").with(Entity.ID, "kite");
        Entity tied = new Entity(
                kite.header(),
                kite.components().stream()
                        .map(each -> each.equals(PIN) ? PIN.with(Joint.OTHER, "cart") : each)
                        .toList(),
                kite.strays());
        Scene scene = YARD.with(
                Scene.CUES,
                Stream.of(
                                new Cue.Spawn(flag.with(Entity.PARENT, "wheel")),
                                new Cue.Spawn(flag.with(Entity.ID, "tassel").with(Entity.PARENT, "flag")),
                                Cue.set("tassel/Transform2D/rotation", 5.0),
                                new Cue.Spawn(tied))
                        .map(cue -> CueCodec.encode(new Cue.Timed(1, cue)))
                        .toList());
        assertValid(scene);
        Scene rest = Structure.delete(scene, List.of("cart"));
        assertValid(rest);
        Entity loose = new Entity(
                kite.header(),
                kite.components().stream().filter(each -> !each.equals(PIN)).toList(),
                kite.strays());
        assertEquals(List.of(CueCodec.encode(new Cue.Timed(1, new Cue.Spawn(loose)))), rest.cues());
    }

    @Test
    void copiesAreJoinedToOneAnother() {
        Added added = Structure.duplicate(YARD, List.of("wheel", "cart"));
        assertEquals(List.of("cart", "wheel", "cart-2", "wheel-2", "trailer", "lamp"), ids(added.scene()));
        assertEquals(List.of("cart-2"), added.ids());
        assertEquals("cart-2", added.scene().entity("wheel-2").parent());
        assertEquals("cart-2", joint(added.scene(), "wheel-2").get(Joint.OTHER));
        assertEquals(
                "cart",
                joint(Structure.duplicate(YARD, List.of("trailer")).scene(), "trailer-2")
                        .get(Joint.OTHER));
    }

    @Test
    void reparentingKeepsTheWorldPoseAndSetsTheOrder() {
        Scene moved = Structure.reparent(YARD, List.of("lamp"), "cart", "wheel");
        assertEquals(
                List.of("lamp", "wheel"),
                moved.children("cart").stream().map(Entity::id).toList());
        assertSamePose(YARD.worldPose("lamp"), moved.worldPose("lamp"));
        Scene freed = Structure.reparent(YARD, List.of("wheel"), null, null);
        assertEquals(List.of("cart", "trailer", "lamp", "wheel"), ids(freed));
        assertSamePose(YARD.worldPose("wheel"), freed.worldPose("wheel"));
        assertThrows(BadValueException.class, () -> Structure.reparent(YARD, List.of("cart"), "wheel", null));
        assertFalse(Structure.canReparent(YARD.plus(Template.BOX_3D.at(Vec3.ZERO)), List.of("box"), "cart"));
    }

    @Test
    void groupingMovesNothing() {
        Scene grouped = Structure.group(YARD, List.of("wheel", "lamp")).scene();
        assertEquals(2, grouped.children("group").size());
        ids(YARD).forEach(id -> assertSamePose(YARD.worldPose(id), grouped.worldPose(id)));
    }

    @Test
    void aChildPastedElsewhereKeepsItsPlaceLayerAndAnchor() {
        Scene pasted = Clipping.paste(Scene.EMPTY, Clipping.copy(YARD, List.of("wheel")))
                .scene();
        assertValid(pasted);
        assertSamePose(YARD.worldPose("wheel"), pasted.worldPose("wheel"));
        assertEquals("props", pasted.entity("wheel").header().get(Entity.LAYER));
        assertEquals(PIN.with(Joint2D.OTHER_ANCHOR, new Vec2(0, 1)), joint(pasted, "wheel"));
    }

    @Test
    void pastingRemapsAndTakesABareEntity() {
        Added added = Clipping.paste(YARD, Clipping.copy(YARD, List.of("cart", "trailer")));
        assertEquals(List.of("cart-2", "trailer-2"), added.ids());
        assertEquals("cart-2", joint(added.scene(), "trailer-2").get(Joint.OTHER));
        assertEquals(
                List.of("lamp-2"),
                Clipping.paste(YARD, SceneCodec.encodeEntity(YARD.entity("lamp")))
                        .ids());
        Stream.of("text", Map.of("a", 1), List.of())
                .forEach(plain -> assertThrows(BadValueException.class, () -> Clipping.paste(YARD, plain)));
    }

    @Test
    void undoForgetsTheOldestStrokesOnAHugeTerrainButNotMoves() {
        double[] heights = new double[2048 * 2048];
        List<Numbers> grids = List.of(
                Numbers.copyOf(heights),
                Numbers.copyOf(
                        DoubleStream.generate(() -> 1).limit(heights.length).toArray()));
        EditSession session = new EditSession(Scene.of(Template.TERRAIN_3D.at(Vec3.ZERO)), Assets.NONE);
        IntStream.range(0, 12)
                .forEach(i -> session.edit(
                        "Sculpt",
                        scene -> scene.with(
                                "terrain",
                                Slot.first(HeightfieldCollider.TYPE),
                                HeightfieldCollider.HEIGHTS,
                                grids.get(i % 2))));
        IntStream.range(0, 20)
                .forEach(i -> session.edit("Move", scene -> Placement.move(scene, List.of("terrain"), Vec3.ONE)));
        int steps = 0;
        for (; session.undoLabel().isPresent(); steps++) {
            session.undo();
        }
        assertEquals(20 + 7, steps, "seven grids of 32 MB and a little more fit in 256 MB");
    }

    @Test
    void repeatsCarryWorldAnchors() {
        Added grid = Repeat.grid(YARD, List.of("lamp"), 3, new Vec3(2, 0, 0), 2, new Vec3(0, 5, 0));
        assertEquals(5, grid.ids().size());
        assertEquals(new Vec3(7, 5, 0), grid.scene().worldPose("lamp-6").position());
        assertEquals(new Vec2(4, 6), joint(grid.scene(), "lamp-6").get(Joint2D.OTHER_ANCHOR));
        for (boolean turning : new boolean[] {true, false}) {
            Pose second = Repeat.ring(YARD, List.of("lamp"), 4, Vec3.ZERO, new Vec3(0, 0, 1), turning)
                    .scene()
                    .worldPose("lamp-2");
            assertSamePose(new Pose(new Vec3(0, 3, 0), Quat.aboutZ(turning ? 90 : 0), Vec3.ONE), second);
        }
        assertThrows(
                BadValueException.class,
                () -> Repeat.grid(YARD, List.of("lamp"), 100_000, Vec3.ONE, 100_000, Vec3.ONE));
    }
}
