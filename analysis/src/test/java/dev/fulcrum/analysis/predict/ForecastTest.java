package dev.fulcrum.analysis.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private static final int STEPS = 180;
    private static final List<String> BALL = List.of("ball");

    private final List<Integer> sizesRun = new ArrayList<>();
    private final RunSource source = (scene, play) -> {
        sizesRun.add(scene.entities().size());
        return new World(scene, Assets.NONE);
    };
    private final Forecast.Maker maker = new Forecast.Maker(Assets.NONE);

    @Test
    void aBallRollsAlongTilesAndBouncesOffAFarWallWithMostOfTheLevelLeftOut() {
        Scene scene = level(ball("ball", 0, 1, 20), block("wall", 25, 1));

        List<Route> routes = firstForecast(Replay.of(scene, false, source));

        assertThat(sizesRun).allMatch(size -> size < scene.entities().size() / 2);
        assertSameAsWhole(routes, Replay.of(scene, false, source));
        assertThat(end(routes).x()).isLessThan(25);
    }

    @Test
    void aBodyThatComesFromAfarCounts() {
        Scene scene = level(ball("ball", 0, 1, 0), ball("shot", -150, 1, 120));

        List<Route> routes = firstForecast(Replay.of(scene, false, source));

        assertSameAsWhole(routes, Replay.of(scene, false, source));
        assertThat(end(routes).x()).isGreaterThan(10);
    }

    @Test
    void soDoesTheFarWallThatStopsIt() {
        Scene scene = level(ball("ball", 0, 1, 0), ball("shot", -150, 1, 120), block("wall", -140, 1));

        assertThat(end(firstForecast(Replay.of(scene, false, source))).x()).isBetween(-0.01, 0.01);
    }

    @Test
    void aJointThatAFarEntityHoldsCounts() {
        Entity hook = Entity.of(
                "hook", Transform2D.at(0, 300), Joint2D.TYPE.decode(Map.of("type", "distance", "other", "ball")));
        Scene scene = level(ball("ball", 0, 20, 0), hook);

        assertThat(end(firstForecast(Replay.of(scene, false, source))).y()).isBetween(19.9, 20.1);
    }

    @Test
    void aPortalLeadsToGroundThatWasFarAway() {
        Entity in = Entity.of(
                "in",
                Transform2D.at(0, 3),
                BoxCollider2D.TYPE.decode(Map.of("is_trigger", true)),
                Portal2D.TYPE.decode(Map.of("target", "out")));
        Scene scene = level(ball("ball", 0, 5, 0), in, Entity.of("out", Transform2D.at(-900, 3)));

        List<Route> routes = firstForecast(Replay.of(scene, false, source));

        assertSameAsWhole(routes, Replay.of(scene, false, source));
        assertThat(end(routes).x()).isLessThan(-800);
    }

    @Test
    void aPausedRunIsReplayedWithWhatItsCuesMovedAndSpawned() {
        Scene scene = level(ball("ball", 0, 1, 0), ball("far", -700, 1, 0));
        List<Cue.Timed> cues = List.of(
                new Cue.Timed(5, Cue.set("far/Transform2D/position", List.of(0.3, 4.0))),
                new Cue.Timed(10, new Cue.Spawn(ball("shot", -200, 1, 120))));
        Replay paused = new Replay(scene, false, source, null, 30, cues);

        List<Route> routes = firstForecast(paused);

        assertSameAsWhole(routes, paused);
        assertThat(end(routes).x()).isGreaterThan(5);
    }

    @Test
    void refiningTakesInTheRestOfACrowd() {
        Scene scene = level(ball("ball", 0, 1, 30))
                .plus(IntStream.range(0, 400)
                        .mapToObj(i -> ball("crowd" + i, 5 + 1.01 * i, 1, 0))
                        .toList());
        Forecast forecast = maker.start(Replay.of(scene, false, source), BALL, STEPS);
        forecast.refine(() -> {});
        assertThat(forecast.canRefine()).isTrue();

        List<Route> routes = forecast.refine(() -> {});

        assertThat(forecast.canRefine()).isFalse();
        assertSameAsWhole(routes, Replay.of(scene, false, source));
    }

    @Test
    void anEditOfAParentMovesItsChildrenIntoTheWay() {
        Scene before = level(
                ball("ball", 0, 1, 20),
                Entity.of("group", Transform2D.at(0, 500)),
                block("wall", 15, 1).with(Entity.PARENT, "group"));
        assertThat(end(firstForecast(Replay.of(before, false, source))).x()).isGreaterThan(15);

        Scene after = before.update("group", group -> Entity.of("group", Transform2D.at(0, 0)));

        assertThat(end(firstForecast(Replay.of(after, false, source))).x()).isLessThan(15);
    }

    @Test
    void aSphereLandsOnItsOwnTileIn3D() {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 900; i++) {
            entities.add(solid("tile" + i, List.of(i % 30 * 4, 0, i / 30 * 4), "static", "BoxCollider3D"));
        }
        entities.add(solid("ball", List.of(40, 6, 80), "dynamic", "SphereCollider3D"));
        Replay replay = Replay.of(Scene.EMPTY.withEntities(entities), false, source);

        List<Route> routes = firstForecast(replay);

        assertThat(sizesRun).allMatch(size -> size < 100);
        assertSameAsWhole(routes, replay);
        assertThat(end(routes).y()).isBetween(0.95, 1.05);
    }

    @Test
    void aSceneWithAnErrorFarAwayIsRefusedAsItsRunIs() {
        Entity bad = Entity.of("bad", Transform2D.at(900, 900), CircleCollider2D.TYPE.decode(Map.of("radius", -1)));

        assertThatThrownBy(() -> firstForecast(Replay.of(level(ball("ball", 0, 1, 0), bad), false, source)))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("radius");
    }

    private List<Route> firstForecast(Replay replay) {
        return maker.start(replay, BALL, STEPS).refine(() -> {});
    }

    private static void assertSameAsWhole(List<Route> routes, Replay whole) {
        RouteCollector collector = new RouteCollector(BALL);
        whole.watch(0, STEPS, collector);
        assertThat(routes).isEqualTo(collector.routes());
    }

    private static Vec3 end(List<Route> routes) {
        return routes.get(0).poses().get(STEPS).position();
    }

    /** Some entities over a floor of 2,000 tiles, whose top is at 0.5. */
    private static Scene level(Entity... entities) {
        return Scene.of(entities)
                .plus(IntStream.range(-1000, 1000)
                        .mapToObj(x -> block("tile" + x, x, 0))
                        .toList());
    }

    private static Entity block(String id, double x, double y) {
        return Entity.of(id, Transform2D.at(x, y), BoxCollider2D.TYPE.create());
    }

    private static Entity ball(String id, double x, double y, double speed) {
        return Entity.of(
                id,
                Transform2D.at(x, y),
                Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody2D.VELOCITY, new Vec2(speed, 0)),
                CircleCollider2D.TYPE.create());
    }

    private static Entity solid(String id, List<Integer> position, String type, String collider) {
        return SceneCodec.decodeEntity(Map.of(
                "id",
                id,
                "components",
                Map.of(
                        "Transform3D",
                        Map.of("position", position),
                        "Rigidbody3D",
                        Map.of("body_type", type),
                        collider,
                        Map.of())));
    }
}
