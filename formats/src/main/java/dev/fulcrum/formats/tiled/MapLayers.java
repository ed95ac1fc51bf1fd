package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks a map's layers. Each becomes an entity, and passes its properties and its look down. */
final class MapLayers {
    private static final Pattern SOLID_NAME = Pattern.compile("(?i)(?<!no.?|non.?)(colli[sd]|solid)");
    private static final Pattern SCENERY_NAME =
            Pattern.compile("(?i)back|\\bbg|deco|sky|cloud|parallax|shadow|overlay");

    private final TiledMap map;
    private final TileLayers tileLayers;
    private final boolean guessesSolids;

    /** The image layers that repeat, by their entities' indices. */
    private final Map<Integer, Doc> repeating = new LinkedHashMap<>();

    /** How many layers of art are still to come. */
    private int inFront;

    /** @param guessesSolids whether tile layers that say nothing are solid, unless they look like scenery */
    MapLayers(TiledMap map, boolean guessesSolids) {
        this.map = map;
        this.guessesSolids = guessesSolids;
        tileLayers = new TileLayers(map);
    }

    /** The front layer of art gets the draw order 0, so that what is added to the scene later starts in front of the map. */
    void addAll(Doc root, Traits traits) throws ResourceException {
        inFront = layersOfArt(root);
        addAll(root, null, traits, LayerLook.PLAIN);
        if (!repeating.isEmpty()) {
            Scene scene = Scene.EMPTY.plus(map.entities);
            Rect extent = extent(scene);
            repeating.forEach(
                    (index, layer) -> map.entities.set(index, repeated(scene, map.entities.get(index), layer, extent)));
        }
    }

    /** Around the tile layers and the places of all else, in the world. */
    private static Rect extent(Scene scene) {
        return Objects.requireNonNull(Rect.around(scene.entities().stream()
                .flatMap(entity -> {
                    Pose pose = scene.worldPose(entity);
                    return Stream.concat(
                                    entity.all(Tilemap2D.TYPE).stream()
                                            .map(TileGrid::new)
                                            .map(grid -> new Vec2(grid.width(), grid.height()).times(grid.cellSize())),
                                    Stream.of(Vec2.ZERO))
                            .map(pose::toWorld);
                })
                .toList()));
    }

    /** An image layer with as many whole repeats to each side as cover the map. */
    private Entity repeated(Scene scene, Entity entity, Doc layer, Rect extent) {
        Component sprite = entity.find(Sprite2D.TYPE);
        Vec2 size = map.files.imageSize(layer, map.files.folder()).times(1 / map.pixelsPerMetre);
        if (sprite == null || size.x() * size.y() == 0) {
            return entity;
        }
        Rect local = extent.moved(scene.worldPose(entity).position().xy().times(-1));
        boolean across = layer.flag("repeatx", false);
        boolean down = layer.flag("repeaty", false);
        Vec2 low = new Vec2(
                across ? Math.floor(local.low().x() / size.x()) : 0,
                down ? Math.floor(Math.min(-1, local.low().y() / size.y())) : -1);
        Vec2 high = new Vec2(
                across ? Math.ceil(Math.max(1, local.high().x() / size.x())) : 1,
                down ? Math.ceil(local.high().y() / size.y()) : 0);
        if (high.minus(low).x() * high.minus(low).y() > Sprites.MOST_REPEATS) {
            map.report.approximated(entity.id(), "The image is too small to repeat over the map, and is drawn once.");
            return entity;
        }
        return entity.with(
                Slot.first(Sprite2D.TYPE),
                Sprites.filling(sprite, new Rect(low.times(size), high.times(size)))
                        .with(Sprite2D.TILED, true));
    }

    private static int layersOfArt(Doc owner) {
        return owner.objects("layers").stream()
                .mapToInt(layer -> hasArt(layer) ? 1 : layer.word("type", "").equals("group") ? layersOfArt(layer) : 0)
                .sum();
    }

    /** An object from a template may be a tile. */
    private static boolean hasArt(Doc layer) {
        return switch (layer.word("type", "")) {
            case "tilelayer", "imagelayer" -> true;
            case "objectgroup" ->
                layer.objects("objects").stream().anyMatch(object -> object.has("gid") || object.has("template"));
            default -> false;
        };
    }

    private void addAll(Doc owner, @Nullable String parent, Traits inherited, LayerLook around)
            throws ResourceException {
        for (Doc unnamed : owner.objects("layers")) {
            Doc layer = unnamed.named("layer \"" + unnamed.text("name") + "\"");
            Entity entity = map.withData(
                    map.entity(
                            TiledMap.lastingId("layer", layer),
                            layer.text("name"),
                            "layer",
                            layer.text("class"),
                            parent),
                    layer,
                    ProjectClasses.Use.LAYER);
            Traits traits = traitsOf(layer, entity.id(), inherited);
            inFront -= hasArt(layer) ? 1 : 0;
            LayerLook look = around.of(layer).at(-inFront);
            Vec2 offset = map.metres(new Vec2(layer.number("offsetx", 0), layer.number("offsety", 0)));
            Entity shifted = entity.plus(Terse.transform(offset, 0, Vec2.ONE));
            reportLooks(layer, entity.id());
            if (map.files.classes.properties(layer).keySet().stream()
                    .map(Traits::key)
                    .anyMatch(Traits.SCALE::equals)) {
                map.report.leftOut(entity.id(), "A layer's own pixels per metre. Only the map's count.");
            }
            TiledFiles.KEYS.check(layer.without("objects"), entity.id(), map.report);
            switch (layer.word("type", "")) {
                case "tilelayer" -> tileLayers.add(entity, layer, offset, traits, look);
                case "imagelayer" -> {
                    if (layer.flag("repeatx", false) || layer.flag("repeaty", false)) {
                        repeating.put(map.entities.size(), layer);
                    }
                    map.entities.add(imageLayer(entity, layer, offset, look));
                }
                case "objectgroup" -> {
                    map.entities.add(shifted);
                    new MapObjects(map, entity, traits, look).addAll(layer);
                }
                case "group" -> {
                    map.entities.add(shifted);
                    addAll(layer, entity.id(), traits, look);
                }
                default ->
                    map.report.leftOut(
                            entity.id(), "Layers of the type \"" + layer.word("type", "") + "\" are unknown.");
            }
        }
    }

    private Traits traitsOf(Doc layer, String entity, Traits inherited) {
        Traits traits = map.traits(inherited, layer, ProjectClasses.Use.LAYER, entity);
        if (traits.collides() != null || !layer.word("type", "").equals("tilelayer")) {
            return traits;
        }
        if (SOLID_NAME.matcher(layer.text("name") + " " + layer.text("class")).find()) {
            map.report.assumed(entity, "Its tiles are solid, going by its name. A \"collides\" property decides.");
            return traits.colliding(true);
        }
        if (guessesSolids
                && !hasParallax(layer)
                && !SCENERY_NAME.matcher(layer.text("name")).find()) {
            map.report.assumed(
                    entity,
                    "Its tiles are solid, since nothing in the map says what collides. A \"collides\" property decides.");
            return traits.colliding(true);
        }
        return traits;
    }

    private static boolean hasParallax(Doc layer) {
        return layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1;
    }

    private void reportLooks(Doc layer, String entity) {
        if (hasParallax(layer)) {
            map.report.leftOut(entity, "Parallax: the layer stays at its own place.");
        }
        if (!layer.word("mode", "normal").equals("normal")) {
            map.report.leftOut(entity, "The layer's blend mode.");
        }
    }

    private Entity imageLayer(Entity entity, Doc layer, Vec2 offset, LayerLook look) {
        Entity placed = entity.plus(
                Terse.transform(map.point(ObjectShapes.position(layer)).plus(offset), 0, Vec2.ONE));
        String image = map.files.image(layer, map.files.folder());
        if (!layer.text("transparentcolor").isEmpty()) {
            map.report.leftOut(entity.id(), "A sprite has no transparent colour.");
        }
        return image.isEmpty()
                ? placed
                : placed.plus(look.on(Sprite2D.TYPE.create())
                        .with(Sprite2D.IMAGE, image)
                        .with(Sprite2D.PIXELS_PER_UNIT, map.pixelsPerMetre)
                        .with(Sprite2D.ANCHOR, new Vec2(0, 1)));
    }
}
