package dev.fulcrum.viewport.figure;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.box;
import static dev.fulcrum.viewport.Sketch.disc;
import static dev.fulcrum.viewport.Sketch.dynamic;
import static dev.fulcrum.viewport.Sketch.scenery;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneryTest {
    @Test
    void followingRandomEditsGivesWhatStartingAfreshDoes() {
        Random random = new Random(11);
        AuthoredFrames frames = new AuthoredFrames();
        Scenery kept = new Scenery();
        Scene scene = Scene.EMPTY;
        for (int round = 0; round < 1500; round++) {
            scene = edit(scene, random);
            kept.show(frames.of(scene), Assets.NONE);
            Scenery fresh = Scenery.of(Frame.of(scene), Assets.NONE);
            assertThat(describe(kept)).isEqualTo(describe(fresh));
            assertThat(kept.balls()).isEqualTo(fresh.balls());
        }
    }

    private static Scene edit(Scene scene, Random random) {
        String id = "e" + random.nextInt(12);
        if (!scene.contains(id)) {
            return scene.plus(
                    random.nextBoolean() ? box(id, 1, 2, 1 + random.nextInt(2), 1) : dynamic(disc(id, 3, 1, 1)));
        }
        return switch (random.nextInt(8)) {
            case 0 -> scene.without(List.of(id));
            case 1 ->
                scene.withEntities(scene.entities().stream()
                        .filter(entity -> !entity.id().equals(id))
                        .toList());
            case 2, 3 ->
                scene.update(
                        id,
                        entity -> entity.with(
                                Entity.PARENT,
                                id.endsWith("0") ? null : "e" + random.nextInt(Integer.parseInt(id.substring(1)))));
            case 4 ->
                scene.update(
                        id,
                        entity -> entity.with(Entity.HIDDEN, random.nextBoolean())
                                .with(Entity.ENABLED, random.nextBoolean()));
            case 5 ->
                scene.with(
                        id, Slot.first(Transform2D.TYPE), Transform2D.SCALE, new Vec2(random.nextDouble(0.5, 2), -1));
            case 6 ->
                scene.with(
                        id, Slot.first(BoxCollider2D.TYPE), BoxCollider2D.SIZE, new Vec2(random.nextDouble(1, 2), 1));
            default -> scene.with(id, Slot.first(Transform2D.TYPE), Transform2D.ROTATION, random.nextDouble(360));
        };
    }

    private static List<List<Object>> describe(Scenery scenery) {
        return IntStream.range(0, scenery.size())
                .mapToObj(i -> {
                    Figure figure = scenery.figure(i);
                    return List.<Object>of(
                            figure.entity(),
                            scenery.bounds(i),
                            figure.bodyType(),
                            String.valueOf(figure.carrier()),
                            figure.active(),
                            figure.hidden());
                })
                .toList();
    }

    @Test
    void aMoveKeepsTheShapeAndLeavesOthersAlone() {
        Scene scene = Scene.of(box("a", 0, 0, 1, 1), disc("b", 2, 0, 1));
        Scenery scenery = Scenery.of(Frame.of(scene), Assets.NONE);
        Figure a = scenery.figure(0);
        Figure b = scenery.figure(1);
        scenery.show(
                Frame.of(scene.with("a", Slot.first(Transform2D.TYPE), Transform2D.POSITION, new Vec2(5, 5))),
                Assets.NONE);
        assertThat(scenery.figure(0).shape()).isSameAs(a.shape());
        assertThat(scenery.figure(1)).isSameAs(b);
        assertThat(scenery.bounds(0).centre()).isEqualTo(new Vec3(5, 5, 0));
    }

    @Test
    void theCentreOfMassIsWhereTheWorldPutsIt() {
        Entity body = box("body", 1, 2, 2, 1)
                .with(
                        Slot.first(Transform2D.TYPE),
                        Transform2D.at(1, 2).with(Transform2D.ROTATION, 30.0).with(Transform2D.SCALE, new Vec2(-2, 2)))
                .plus(Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody2D.CENTER_OF_MASS, new Vec2(0.2, 0.1)));
        Scene scene = Scene.of(
                body,
                disc("head", 2, 1, 0.5)
                        .with(Entity.PARENT, "body")
                        .update(Slot.first(CircleCollider2D.TYPE), head -> head.with(Collider2D.DENSITY, 4.0)),
                Sketch.trigger(box("sensor", -5, 0, 3, 3)).with(Entity.PARENT, "body"));
        try (World world = new World(scene, Assets.NONE)) {
            Vec3 found = scene.worldPose(body)
                    .withScale(Vec3.ONE)
                    .toWorld(scenery(scene.entities().toArray(Entity[]::new))
                            .masses()
                            .of("body")
                            .centre());
            assertThat(found.distance(world.state("body").centerOfMass())).isLessThan(1e-5);
        }
    }

    @Test
    void aPyramidsCentroidIsAQuarterOfTheWayUp() {
        Entity pyramid = Entity.of(
                "p",
                Transform3D.at(0, 1, 0),
                ConvexCollider3D.TYPE
                        .create()
                        .with(
                                ConvexCollider3D.POINTS,
                                List.of(
                                        new Vec3(1, 0, 1),
                                        new Vec3(-1, 0, 1),
                                        new Vec3(1, 0, -1),
                                        new Vec3(-1, 0, -1),
                                        new Vec3(0, 2, 0))));
        assertThat(scenery(pyramid).masses().of("p").centroid().distance(new Vec3(0, 0.5, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void aGroupOrAScriptLeftAtTheOriginDoesNotStretchTheFrame() {
        Entity crate = box("crate", 5000, 300, 2, 2);
        Entity group = Entity.of("level", Transform2D.at(0, 0));
        Entity rules = Entity.of("rules", Transform2D.at(0, 0), Script.TYPE.create());
        Entity spawn = Entity.of("spawn", Transform2D.at(5003, 300));

        assertThat(Framing.of(scenery(group, rules, spawn, crate.with(Entity.PARENT, "level")), Dimension.TWO_D))
                .isEqualTo(new Aabb(new Vec3(4999, 299, 0), new Vec3(5003, 301, 0)));
        assertThat(Framing.of(scenery(group), Dimension.TWO_D)).isEqualTo(Aabb.at(Vec3.ZERO));
    }

    @Test
    void aLoneSmallShapeIsFramedByItself() {
        assertThat(requireNonNull(Framing.of(scenery(block("cup", Vec3.ZERO, Vec3.ONE.times(0.1))), Dimension.THREE_D))
                        .size()
                        .y())
                .isEqualTo(0.1);
    }

    @Test
    void framingLeavesOutMostOfAVastFloorButNotARoom() {
        Entity ball = dynamic(disc("ball", 0, 3, 0.5));
        Aabb onFloor = requireNonNull(Framing.of(scenery(box("floor", 0, -0.5, 500, 1), ball), Dimension.TWO_D));
        assertThat(onFloor.size().x()).isBetween(3.0, 8.0);
        assertThat(onFloor.min().y()).isLessThanOrEqualTo(0);
        Aabb level = requireNonNull(
                Framing.of(scenery(box("floor", 0, -0.5, 30, 1), box("goal", 14, 1, 1, 2), ball), Dimension.TWO_D));
        assertThat(level.size().x()).isEqualTo(30);
        assertThat(Framing.of(scenery(block("deep", Vec3.ZERO, Vec3.ONE)), Dimension.TWO_D))
                .isNull();
    }
}
