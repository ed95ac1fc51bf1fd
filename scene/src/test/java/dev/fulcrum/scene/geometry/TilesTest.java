package dev.fulcrum.scene.geometry;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TilesTest {
    private static final Map<String, Object> RAMP =
            Map.of("id", 2, "shapes", List.of(Map.of("points", List.of(List.of(0, 0), List.of(1, 0), List.of(1, 1)))));

    private static Component map(List<?> rows, Map<String, ?> tileset) {
        return Tilemap2D.TYPE.decode(Map.of("tiles", rows, "tileset", tileset));
    }

    private static Entity merged(Component map) {
        return Entity.of(
                "map", Transform2D.at(0, 0), map, TilemapCollider2D.TYPE.create(), CompositeCollider2D.TYPE.create());
    }

    private static List<Piece2D> pieces(Entity entity) {
        return entity.all(ComponentType.Role.COLLIDER).stream()
                .flatMap(collider -> Shapes2D.outlines(entity, collider, Vec2.ONE).stream())
                .toList();
    }

    private static List<Vec2> points(Piece2D piece) {
        return piece instanceof Piece2D.Chain chain ? chain.points() : ((Piece2D.Solid) piece).points();
    }

    private static double area(List<Piece2D> pieces) {
        return pieces.stream()
                .mapToDouble(piece -> Polygons.signedArea(points(piece)))
                .sum();
    }

    @Test
    void theCompositeKeepsOnlyCornersAndHoles() {
        List<Piece2D> ring = pieces(merged(map(
                List.of(List.of(1, 1, 1, 0), List.of(1, 0, 1, 0), List.of(1, 1, 1, 2 + 0x8000_0000L)),
                Map.of("tiles", List.of(RAMP)))));
        assertEquals(
                List.of(5, 4), ring.stream().map(piece -> points(piece).size()).toList());
        assertEquals(8.5, area(ring), 1e-9);
    }

    @Test
    void mergingKeepsTheAreaOfAnyMap() {
        Random random = new Random(4);
        for (int round = 0; round < 60; round++) {
            List<List<Long>> rows = Stream.generate(() -> Stream.generate(
                                    () -> random.nextInt(3) + ((long) random.nextInt(8) << 29))
                            .limit(9)
                            .toList())
                    .limit(7)
                    .toList();
            Entity entity =
                    merged(map(rows, Map.of("tiles", List.of(RAMP))).with(Tilemap2D.CELL_SIZE, new Vec2(0.3, 0.3)));
            Entity squares = merged(map(rows, Map.of()));
            assertEquals(
                    area(pieces(squares.without(Slot.first(CompositeCollider2D.TYPE)))), area(pieces(squares)), 1e-9);
            double apart = area(pieces(entity.without(Slot.first(CompositeCollider2D.TYPE))));
            assertEquals(apart, area(pieces(entity)), 1e-9);
            List<Piece2D> filled =
                    pieces(entity.plus(Rigidbody2D.TYPE.create().with(Rigidbody2D.BODY_TYPE, BodyType.DYNAMIC)));
            assertTrue(filled.stream().allMatch(Piece2D.Solid.class::isInstance));
            assertEquals(apart, area(filled), 1e-9);
        }
    }

    @Test
    void aDiagonalAndAHorizontalFlipAreAQuarterTurnClockwise() {
        TileLookup lookup = new TileLookup(map(
                List.of(),
                Map.of(
                        "sheets",
                        List.of(Map.of(
                                "first_tile",
                                5,
                                "image",
                                "a.png",
                                "columns",
                                3,
                                "rows",
                                2,
                                "margin",
                                1,
                                "spacing",
                                2,
                                "size",
                                List.of(1, 2))))));
        TileLookup.Picture picture =
                Objects.requireNonNull(lookup.picture(9 | Tilemap2D.FLIP_DIAGONAL | Tilemap2D.FLIP_X, 0));
        assertEquals(List.of(new Vec2(0, 1), new Vec2(0, 0), new Vec2(2, 0), new Vec2(2, 1)), picture.corners());
        assertEquals(new Rect(new Vec2(19, 19), new Vec2(35, 35)), picture.source());
        assertEquals(List.of(5, 6, 7, 8, 9, 10), lookup.palette().boxed().toList());
    }

    @Test
    void theTunedOneOfTwoCollidersGivesTheMaterial() {
        Entity entity = merged(map(List.of(List.of(1)), Map.of()))
                .update(Slot.first(CompositeCollider2D.TYPE), composite -> composite.with(Collider.FRICTION, 0.0));
        assertEquals(
                List.of(0, 1),
                entity.all(ComponentType.Role.COLLIDER).stream()
                        .map(collider ->
                                Shapes2D.outlines(entity, collider, Vec2.ONE).size())
                        .toList());
    }

    @Test
    void paintingBelowAndLeftMovesNothingInTheWorld() {
        Scene scene = Scene.of(
                merged(map(List.of(List.of(1)), Map.of())),
                Entity.of("child", Transform2D.at(3, 3)).with(Entity.PARENT, "map"));
        Scene painted = TileGrid.paint(scene, "map", List.of(new TileGrid.Cell(-2, -1)), 7 | Tilemap2D.FLIP_X);
        TileGrid grid =
                new TileGrid(Objects.requireNonNull(painted.entity("map").find(Tilemap2D.TYPE)));
        assertEquals(List.of(7 | Tilemap2D.FLIP_X, 1), List.of(grid.at(0, 0), grid.at(2, 1)));
        assertEquals(new Vec3(-2, -1, 0), painted.worldPose("map").position());
        assertEquals(new Vec3(3, 3, 0), painted.worldPose("child").position());
        assertEquals(4, grid.region(new TileGrid.Cell(1, 0)).size());
        assertEquals(List.of(), Validator.validate(painted, Assets.NONE));
    }

    @Test
    void spriteBoundsFollowFrameAnchorAndMirror() {
        Component sprite = Sprite2D.TYPE.decode(Map.of(
                "frames",
                List.of(List.of(0, 0, 100, 50), List.of(100, 0, 200, 100)),
                "frame_rate",
                10,
                "anchor",
                List.of(0, 0)));
        Entity entity = Entity.of("a", sprite);
        Pose pose = Pose.IDENTITY.withScale(new Vec3(-2, 1, 1)).withRotation(Quat.aboutZ(40));
        assertEquals(
                new Rect(new Vec2(-2, 0), new Vec2(0, 0.5)),
                Sprites.bounds(entity, SpriteCollider2D.TYPE.create(), pose, 5 / 60.0, Assets.NONE));
        assertEquals(
                new Rect(new Vec2(-4, 0), new Vec2(0, 1)),
                Sprites.bounds(entity, SpriteCollider2D.TYPE.create(), pose, 6 / 60.0, Assets.NONE));
    }
}
