package dev.fulcrum.analysis.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.validation.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdvisorTest {
    private static final Component DYNAMIC = Rigidbody2D.of(BodyType.DYNAMIC);
    private static final Component CIRCLE = CircleCollider2D.TYPE.create();
    private static final Component TRIGGER = box(1, 1).with(Collider.IS_TRIGGER, true);
    private static final Entity FLOOR = at("floor", 0, -0.5, box(10, 1));

    private static Component box(double width, double height) {
        return BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height));
    }

    private static Entity at(String id, double x, double y, Component... components) {
        return Entity.of(id, components).plus(Transform2D.at(x, y));
    }

    private static Entity slab(String id, double x, double z) {
        return Entity.of(
                id, Transform3D.at(x, 0, z), BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(2, 1, 2)));
    }

    private static List<Problem> advice(Scene scene) {
        return Advisor.advise(scene, Assets.NONE, Validator.validate(scene, Assets.NONE), () -> false);
    }

    /** Checks that a scene gets just one warning, whose fix leaves it valid and with none. */
    private static Scene mended(Scene scene, String entity, String words) {
        assertThat(advice(scene)).singleElement().satisfies(problem -> {
            assertThat(problem.entity()).isEqualTo(entity);
            assertThat(problem.reason()).contains(words);
        });
        Scene fixed = advice(scene).get(0).fix().edit().apply(scene);
        assertThat(Validator.validate(fixed, Assets.NONE)).isEmpty();
        assertThat(advice(fixed)).isEmpty();
        return fixed;
    }

    @Test
    void aSunkenBodyIsLiftedOntoTheFloor() {
        Scene fixed = mended(Scene.of(FLOOR, at("ball", 0, 0.2, DYNAMIC, CIRCLE)), "ball", "0.3 m inside \"floor\"");
        assertThat(fixed.worldPose("ball").position().y()).isCloseTo(0.5, within(0.006));
    }

    @Test
    void ofTwoOverlappingBodiesTheUpperOneMoves() {
        mended(
                Scene.of(FLOOR, at("upper", 0, 1.3, DYNAMIC, box(1, 1)), at("lower", 0, 0.5, DYNAMIC, box(1, 1))),
                "upper",
                "inside \"lower\"");
    }

    @Test
    void aCopyLeftOnItsOriginalIsDeleted() {
        Entity copy = FLOOR.with(Entity.ID, "floor-2");
        assertThat(mended(Scene.of(FLOOR, copy), "floor-2", "a copy of \"floor\""))
                .isEqualTo(Scene.of(FLOOR));
        assertThat(advice(Scene.of(FLOOR, copy.with(Entity.WORLD, "mirror")))).isEmpty();
    }

    @Test
    void aBallSunkInTerrainIsFound() {
        mended(
                Scene.of(
                        Entity.of(
                                "ground",
                                HeightfieldCollider.TYPE
                                        .create()
                                        .with(HeightfieldCollider.EXTENT, new Vec3(10, 1, 10))),
                        Entity.of(
                                "ball",
                                Transform3D.at(1, 0.25, 2),
                                Rigidbody3D.of(BodyType.DYNAMIC),
                                SphereCollider3D.TYPE.create())),
                "ball",
                "0.25 m inside");
    }

    @Test
    void touchingFilteredJoinedAndMerelyNearBodiesDoNotOverlap() {
        Entity ball = at("ball", 0, 0.5, DYNAMIC, CIRCLE);
        assertThat(advice(Scene.of(FLOOR, ball, at("near", 0.8, 1.3, DYNAMIC, CIRCLE))))
                .isEmpty();
        assertThat(advice(Scene.of(ball, at("ghost", 0, 0.6, DYNAMIC, CIRCLE.with(Collider.MASK_BITS, 0)))))
                .isEmpty();
        assertThat(advice(Scene.of(
                        ball,
                        at(
                                "limb",
                                0,
                                0.6,
                                DYNAMIC,
                                CIRCLE,
                                Joint2D.TYPE.create().with(Joint.OTHER, "ball")))))
                .isEmpty();
    }

    @Test
    void thousandsOfBodiesOnOneSpotGetABoundedList() {
        Scene pile = Scene.EMPTY.plus(IntStream.range(0, 3000)
                .mapToObj(i -> at("b" + i, 0, 0, DYNAMIC, CIRCLE))
                .toList());
        assertThat(advice(pile)).isNotEmpty().hasSizeLessThanOrEqualTo(Advisor.MOST_OF_A_KIND);
    }

    @Test
    void thinPolygonsAndHullsAreThickened() {
        List<Vec2> wedge = Stream.of(Vec2.ZERO, new Vec2(2, 0), new Vec2(1, 0.008))
                .map(point -> point.rotated(30))
                .toList();
        mended(
                Scene.of(at("wedge", 0, 0, PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, wedge))),
                "wedge",
                "sliver");
        List<Vec3> wafer = PointClouds.boxAround(List.of(Vec3.ZERO, new Vec3(1, 0.004, 2)), 0);
        mended(
                Scene.of(Entity.of("wafer", ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, wafer))),
                "wafer",
                "sliver");
    }

    @Test
    void aTriggerIsFreedFromItsWorldOrGroup() {
        Entity ball = at("ball", 0, 3, DYNAMIC, CIRCLE);
        mended(
                Scene.of(ball, at("zone", 0, 0, TRIGGER).with(Entity.WORLD, "menu"))
                        .withSetting(Settings.WORLD_GROUPS, Map.of("ui", List.of("menu"))),
                "zone",
                "its world");
        Component apart = DYNAMIC.with(Rigidbody.COLLISION_GROUP, -1);
        mended(Scene.of(at("ball", 0, 3, apart, CIRCLE), at("zone", 0, 0, apart, TRIGGER)), "zone", "its group");
    }

    @Test
    void boxesInARowMergeIntoOne() {
        Scene fixed = mended(
                Scene.of(at("a", 0, 0, box(2, 1)), at("b", 2, 0, box(2, 1)), at("c", 4.005, 0, box(2, 1))),
                "a",
                "seam with \"b\" and 1 more");
        assertThat(fixed.entities())
                .containsExactly(at("a", 0, 0, box(6.005, 1).with(Collider2D.OFFSET, new Vec2(2.0025, 0))));
    }

    @Test
    void boxesOnASlopeMergeAndAnEntityThatACheckNamesStays() {
        Component tilted = Transform2D.TYPE.create().with(Transform2D.ROTATION, 30.0);
        Scene scene = Scene.of(
                        Entity.of("a", tilted, box(2, 1)),
                        Entity.of("b", tilted.with(Transform2D.POSITION, new Vec2(2, 0).rotated(30)), box(2, 1)))
                .with(
                        Scene.CHECKS,
                        List.of(Check.TYPE.decode(Map.of("event", "physics_hit", "entity", "b", "step", 1, "max", 0))));
        Scene fixed = mended(scene, "a", "seam");
        assertThat(fixed.entity("a").find(BoxCollider2D.TYPE).get(BoxCollider2D.SIZE))
                .isEqualTo(new Vec2(4, 1));
        assertThat(fixed.contains("b")).isTrue();
    }

    @Test
    void flushFloorsOfUnlikeDepthBecomeAnOutline() {
        Scene fixed = mended(Scene.of(at("a", 0, -0.5, box(4, 1)), at("b", 4, -1, box(4, 2))), "a", "seam");
        assertThat(fixed.entity("a").find(EdgeCollider2D.TYPE).get(EdgeCollider2D.POINTS))
                .containsExactlyInAnyOrder(
                        new Vec2(-2, 0.5),
                        new Vec2(6, 0.5),
                        new Vec2(6, -1.5),
                        new Vec2(2, -1.5),
                        new Vec2(2, -0.5),
                        new Vec2(-2, -0.5));
    }

    @Test
    void floorTilesIn3dMergeIntoASlab() {
        Scene fixed = mended(Scene.of(slab("a", 0, 0), slab("b", 2, 0), slab("c", 0, 2), slab("d", 2, 2)), "a", "seam");
        assertThat(fixed.entity("a").find(BoxCollider3D.TYPE).get(BoxCollider3D.SIZE))
                .isEqualTo(new Vec3(4, 1, 4));
    }

    @Test
    void wallsStepsGapsAndOtherMaterialsAreNoSeams() {
        assertThat(advice(Scene.of(
                        FLOOR,
                        at("wall", -4.5, 2, box(1, 4)),
                        at("step", 6, 0, box(2, 1)),
                        at("island", -7, -0.5, box(2, 1)))))
                .isEmpty();
        assertThat(advice(Scene.of(FLOOR, at("ice", 6, -0.5, box(2, 1).with(Collider.FRICTION, 0.0)))))
                .isEmpty();
    }

    @Test
    void looseTilesAreOfferedAComposite() {
        mended(
                Scene.of(Entity.of(
                        "map",
                        Tilemap2D.TYPE.create().with(Tilemap2D.TILES, List.of(Numbers.copyOf(1, 1))),
                        TilemapCollider2D.TYPE.create())),
                "map",
                "seams");
    }

    @Test
    void aHeavyBodyOnALightOneIsNoProblem() {
        Component lead = box(1, 1).with(Collider2D.DENSITY, 1000.0);
        assertThat(advice(Scene.of(at("light", 0, 0.5, DYNAMIC, box(1, 1)), at("heavy", 0, 1.5, DYNAMIC, lead))))
                .isEmpty();
    }

    @Test
    void sliversAreThickenedOrWelded() {
        mended(Scene.of(at("needle", 0, 0, DYNAMIC, box(0.002, 1))), "needle", "2 mm thick");
        mended(
                Scene.of(Entity.of(
                        "sheet",
                        Transform3D.TYPE.create().with(Transform3D.SCALE, new Vec3(1, 0.001, 1)),
                        BoxCollider3D.TYPE.create())),
                "sheet",
                "1 mm thick");
        mended(
                Scene.of(Entity.of(
                        "shard",
                        PolygonCollider2D.TYPE
                                .create()
                                .with(
                                        PolygonCollider2D.POINTS,
                                        List.of(
                                                new Vec2(0, 0),
                                                new Vec2(1, 0),
                                                new Vec2(1.001, 0.002),
                                                new Vec2(0, 1))))),
                "shard",
                "An edge is a sliver");
    }

    @Test
    void aSceneInPixelsShrinksToMetres() {
        Scene scene = Scene.of(at("floor", 0, -16, box(800, 32)), at("hero", 100, 200, DYNAMIC, box(32, 64)))
                .withSetting(Settings.GRAVITY, new Vec3(0, -980, 0));
        assertThat(mended(scene, "hero", "look like pixels"))
                .isEqualTo(Scene.of(at("floor", 0, -0.16, box(8, 0.32)), at("hero", 1, 2, DYNAMIC, box(0.32, 0.64)))
                        .withSetting(Settings.GRAVITY, new Vec3(0, -9.8, 0)));
    }

    @Test
    void oneHugeBodyShrinksAloneAndAHugeGroundIsFine() {
        mended(Scene.of(FLOOR, at("crate", 0, 100, DYNAMIC, box(64, 64))), "crate", "looks like pixels");
        assertThat(advice(Scene.of(at("ground", 0, -10, box(500, 20)), at("ball", 0, 1, DYNAMIC, CIRCLE))))
                .isEmpty();
    }

    @Test
    void aTriggerThatNothingCanReachSaysWhatStopsIt() {
        Entity ball = at("ball", 0, 5, DYNAMIC, CIRCLE);
        assertThat(advice(Scene.of(ball, at("goal", 0, 0, TRIGGER)))).isEmpty();
        assertThat(advice(Scene.of(at("coin", 0, 0, TRIGGER)))).as("a prefab").isEmpty();
        assertThat(advice(Scene.of(FLOOR, at("goal", 0, 0, TRIGGER))))
                .singleElement()
                .extracting(Problem::reason)
                .asString()
                .contains("no other collider has a rigidbody");
        mended(
                Scene.of(ball, at("goal", 0, 0, TRIGGER.with(Collider.MASK_BITS, 0))),
                "goal",
                "masks keep it from \"ball\"");
        mended(
                Scene.of(ball, at("goal", 0, 0, TRIGGER.with(Collider.LAYER, "zone")))
                        .withSetting(Settings.LAYERS, List.of("default", "zone"))
                        .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("default", "zone"))),
                "goal",
                "collision matrix");
    }

    @Test
    void aTriggerMayWaitForWhatAScriptSpawns() {
        assertThat(advice(
                        Scene.of(at("goal", 0, 0, TRIGGER, Script.TYPE.create().with(Script.CODE, "world.spawn({})")))))
                .isEmpty();
    }

    @Test
    void anEffectorNeedsATrigger() {
        Entity ball = at("ball", 0, 5, DYNAMIC, CIRCLE);
        mended(Scene.of(ball, at("wind", 0, 0, AreaEffector2D.TYPE.create())), "wind", "trigger");
        mended(Scene.of(ball, at("pool", 0, 0, BuoyancyEffector2D.TYPE.create(), box(4, 2))), "pool", "trigger");
    }

    @Test
    void entitiesWithErrorsArePassedOver() {
        assertThat(advice(Scene.of(
                        at("bad", 0, 0, box(-1, 1)),
                        at("child", 0, 0, DYNAMIC, box(0.001, 1)).with(Entity.PARENT, "bad"))))
                .isEmpty();
    }

    @Test
    void theExamplesNeedNoAdvice() throws ResourceException {
        List<String> warnings = new ArrayList<>();
        for (Examples.Example example : Examples.all()) {
            Scene scene = example.load();
            Advisor.advise(scene, new FileAssets(Path.of("")), List.of(), () -> false)
                    .forEach(problem -> warnings.add(example.id() + ": " + problem.message()));
        }
        assertThat(warnings).isEmpty();
    }
}
