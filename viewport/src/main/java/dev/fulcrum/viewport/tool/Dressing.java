package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.figure.SpriteFit;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What becomes of a new picture in a 2D scene. */
final class Dressing {
    /** A picture that a shape would stretch by more than this, one way against the other, is repeated. */
    private static final double MOST_STRETCH = 1.6;

    private record Drawn(String image, double scale) {}

    private Dressing() {}

    /** A sprite that names no scale takes the one that most of the scene's pictures have, however many copies each has. */
    static Entity scaled(Scene scene, Entity entity, Assets assets) {
        Component sprite = entity.find(Sprite2D.TYPE);
        if (sprite == null || sprite.isSet(Sprite2D.PIXELS_PER_UNIT)) {
            return entity;
        }
        Map<Double, Long> counts = scene.entities().stream()
                .flatMap(each -> scales(each, assets))
                .distinct()
                .collect(Collectors.groupingBy(Drawn::scale, TreeMap::new, Collectors.counting()));
        Double usual = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(scale -> Sprite2D.PIXELS_PER_UNIT.range().contains(scale)
                        && !scale.equals(Sprite2D.PIXELS_PER_UNIT.defaultValue()))
                .orElse(null);
        return entity.with(Slot.first(Sprite2D.TYPE), sprite.with(Sprite2D.PIXELS_PER_UNIT, usual));
    }

    /** The selected shapes, and the links of selected ropes, if one of them is under a screen point. */
    static List<String> wearers(ToolContext context, Vec2 screen) {
        Scene scene = context.session().scene();
        List<String> ids = context.session().selection().stream()
                .map(scene::entity)
                .flatMap(entity ->
                        entity.has(Rope.TYPE) ? LaidRope.of(scene, entity).links().stream() : Stream.of(entity))
                .filter(entity -> SpriteFit.solid(entity) != null)
                .map(Entity::id)
                .toList();
        return context.view().pick(screen).stream().anyMatch(pick -> ids.contains(pick.entity())) ? ids : List.of();
    }

    /** The entity with the picture fitted to it. It keeps the tint and the draw order that it had. */
    static Entity dressed(Entity entity, Component picture, Assets assets) {
        Component old = requireNonNullElse(entity.find(Sprite2D.TYPE), Sprite2D.TYPE.create());
        Component sprite = picture.with(Sprite2D.TINT, old.find(Sprite2D.TINT))
                .with(Sprite2D.DRAW_ORDER, old.find(Sprite2D.DRAW_ORDER));
        Vec2 shape = requireNonNull(SpriteFit.solid(entity)).size();
        Vec2 pixels = assets.imageSize(picture.get(Sprite2D.IMAGE));
        double stretch = shape.x() * pixels.y() / (shape.y() * pixels.x());
        boolean ground = entity.has(CurveCollider2D.TYPE) || entity.has(PolygonCollider2D.TYPE);
        if (ground && !Sprites.clip(entity, sprite.with(Sprite2D.CLIPPED, true)).isEmpty()) {
            sprite = sprite.with(Sprite2D.CLIPPED, true).with(Sprite2D.TILED, true);
        } else if (entity.has(BoxCollider2D.TYPE) && Math.max(stretch, 1 / stretch) > MOST_STRETCH) {
            sprite = sprite.with(Sprite2D.TILED, true)
                    .with(
                            Sprite2D.PIXELS_PER_UNIT,
                            Tidy.round(Math.max(pixels.x() / shape.x(), pixels.y() / shape.y())));
        }
        return SpriteFit.spriteToColliders(entity.with(Slot.first(Sprite2D.TYPE), sprite), assets);
    }

    /** Pixels in a metre, as drawn: a stretched sprite's size overrules its own scale. */
    private static double scale(Component sprite, Assets assets) {
        Vec2 size = sprite.get(Sprite2D.TILED) ? null : sprite.find(Sprite2D.SIZE);
        Rect source = size == null ? null : Sprites.source(sprite, 0, assets);
        return size == null || source == null
                ? sprite.get(Sprite2D.PIXELS_PER_UNIT)
                : Tidy.round(source.size().y() / size.y());
    }

    private static Stream<Drawn> scales(Entity entity, Assets assets) {
        return Stream.concat(
                entity.all(Sprite2D.TYPE).stream()
                        .map(sprite -> new Drawn(sprite.get(Sprite2D.IMAGE), scale(sprite, assets))),
                entity.all(Tilemap2D.TYPE).stream()
                        .flatMap(map -> map.get(Tilemap2D.TILESET).get(Tileset.SHEETS).stream()
                                .map(sheet -> new Drawn(
                                        sheet.get(TileSheet.IMAGE),
                                        Tidy.round(sheet.get(TileSheet.TILE_PIXELS)
                                                        .x()
                                                / (sheet.get(TileSheet.SIZE).x()
                                                        * map.get(Tilemap2D.CELL_SIZE)
                                                                .x()))))));
    }
}
