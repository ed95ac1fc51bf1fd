package dev.fulcrum.viewport.figure;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.box;
import static dev.fulcrum.viewport.Sketch.disc;
import static dev.fulcrum.viewport.Sketch.scenery;
import static dev.fulcrum.viewport.Sketch.trigger;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PickerTest {
    private static final Camera2D FLAT = new Camera2D(Vec2.ZERO, 50, 800, 600);
    private static final Camera3D FRONT = new Camera3D(Vec3.ZERO, 0, 0, 20, false, 800, 600);

    private static List<String> at(Scenery scenery, double x, double y) {
        return new Picker(scenery, FLAT)
                .at(FLAT.toScreen(new Vec2(x, y))).stream().map(Pick::entity).toList();
    }

    @Test
    void aTablesUndersideIsLevelWithItsFeet() {
        Component leg = ColliderPart.TYPE
                .create()
                .with(ColliderPart.SHAPE, ColliderPart.Shape.BOX)
                .with(ColliderPart.SIZE, new Vec3(0.1, 1, 0.1));
        List<Component> parts = List.of(
                leg.with(ColliderPart.ID, "top").with(ColliderPart.SIZE, new Vec3(2, 0.1, 1)),
                leg.with(ColliderPart.ID, "leg").with(ColliderPart.OFFSET, new Vec3(0.9, -0.5, 0)));
        Entity table = Entity.of(
                "table",
                Transform3D.TYPE.create(),
                ModelCollider3D.TYPE
                        .create()
                        .with(
                                ModelCollider3D.SOURCE,
                                ColliderSource.TYPE
                                        .create()
                                        .with(ColliderSource.SHAPE, ColliderSource.Shape.COMPOUND)
                                        .with(ColliderSource.PARTS, parts)));
        Vec3 underside = requireNonNull(scenery(table).figure(0).shape().underside(new Vec3(0, 1, 0)));
        assertThat(underside.distance(new Vec3(0, -1, 0))).isLessThan(1e-9);
    }

    @Test
    void theSmallestShapeComesFirst() {
        Scenery scenery = scenery(disc("ball", 0, 0, 0.5), box("pool", 0, 0, 6, 6));
        assertThat(at(scenery, 0.2, 0.2)).containsExactly("ball", "pool");
        assertThat(at(scenery, 0.48, 0.48)).containsExactly("pool");
        assertThat(at(scenery, 3.5, 0)).isEmpty();
    }

    @Test
    void aConcaveShapeIsMissedInItsHollowAndFollowsItsTransform() {
        Entity cup = Entity.of(
                "cup",
                Transform2D.at(1, 0).with(Transform2D.ROTATION, 90.0).with(Transform2D.SCALE, new Vec2(1, -2)),
                PolygonCollider2D.TYPE
                        .create()
                        .with(
                                PolygonCollider2D.POINTS,
                                List.of(
                                        new Vec2(-1, 0),
                                        new Vec2(1, 0),
                                        new Vec2(1, 1),
                                        new Vec2(0, 0.2),
                                        new Vec2(-1, 1))));
        assertThat(at(scenery(cup), 2.4, 0.9)).containsExactly("cup");
        assertThat(at(scenery(cup), 2.4, 0)).isEmpty();
    }

    @Test
    void linesMarkersTilesAndBoundsCanBePicked() {
        Scenery scenery = scenery(
                Entity.of("line", Transform2D.at(0, 3), SegmentCollider2D.TYPE.create()),
                Entity.of("empty", Transform2D.at(4, 0)),
                Entity.of(
                        "art",
                        Transform2D.at(-5, 0),
                        Tilemap2D.TYPE.create().with(Tilemap2D.TILES, List.of(Numbers.copyOf(1, 0)))),
                Entity.of(
                        "bounds",
                        Transform2D.at(0, -3).with(Transform2D.ROTATION, 90.0),
                        BoundsCollider2D.TYPE.create().with(BoundsCollider2D.SIZE, new Vec2(4, 1))));
        assertThat(at(scenery, 0, 3.06)).containsExactly("line");
        assertThat(at(scenery, 4.1, 0.1)).containsExactly("empty");
        assertThat(at(scenery, -4.5, 0.5)).containsExactly("art");
        assertThat(at(scenery, -3.5, 0.5)).isEmpty();
        assertThat(at(scenery, 1.8, -3)).containsExactly("bounds");
    }

    @Test
    void whatIsHiddenLockedOrOfTheOtherDimensionIsPassedOver() {
        Scenery scenery = scenery(
                box("hidden", 0, 0, 1, 1).with(Entity.HIDDEN, true),
                box("locked", 0, 0, 1, 1).with(Entity.LOCKED, true),
                box("child", 0, 0, 1, 1).with(Entity.PARENT, "locked"),
                block("deep", Vec3.ZERO, Vec3.ONE));
        assertThat(at(scenery, 0, 0)).isEmpty();
        assertThat(new Picker(scenery, FLAT).within(Vec2.ZERO, new Vec2(800, 600)))
                .isEmpty();
    }

    @Test
    void aMarqueeTakesWhatItEncloses() {
        Scenery scenery = scenery(box("in", 0, 0, 1, 1), box("across", 2, 0, 3, 1));
        assertThat(new Picker(scenery, FLAT).within(FLAT.toScreen(new Vec2(2, -1)), FLAT.toScreen(new Vec2(-1, 1))))
                .containsExactly("in");
    }

    @Test
    void theNearestSolidComesFirstEvenInsideATrigger() {
        Scenery scenery = scenery(
                block("far", new Vec3(0, 0, -5), Vec3.ONE),
                block("near", Vec3.ZERO, Vec3.ONE),
                trigger(block("zone", Vec3.ZERO, Vec3.ONE.times(4))));
        for (Camera camera : List.of(FRONT, FRONT.withOrthographic(true))) {
            List<Pick> picks = new Picker(scenery, camera).at(new Vec2(401, 302));
            assertThat(picks).extracting(Pick::entity).containsExactly("near", "zone", "far");
            assertThat(picks.get(0).point().z()).isCloseTo(0.5, within(1e-6));
            assertThat(picks.get(0).normal().distance(new Vec3(0, 0, 1))).isLessThan(1e-9);
        }
    }

    @Test
    void terrainIsMetWhereItsSlopeIs() {
        Entity hill = Entity.of(
                "hill",
                Transform3D.at(0, 1, 0).with(Transform3D.SCALE, new Vec3(-1, 1, 1)),
                Sketch.terrain(70, 20, (x, z) -> 0.3 * x + 0.1 * z));
        Camera camera = Camera3D.standard().zoomed(0.4, new Vec2(400, 300));
        Picker picker = new Picker(scenery(hill), camera);
        Random random = new Random(3);
        for (int i = 0; i < 200; i++) {
            double x = random.nextDouble(-9.9, 9.9);
            double z = random.nextDouble(-9.9, 9.9);
            Vec3 point = new Vec3(x, 1 - 0.3 * x + 0.1 * z, z);
            assertThat(picker.at(requireNonNull(camera.toScreen(point)))
                            .get(0)
                            .point()
                            .distance(point))
                    .isLessThan(1e-6);
        }
    }
}
