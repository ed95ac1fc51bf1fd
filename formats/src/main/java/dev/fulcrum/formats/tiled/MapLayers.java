package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Walks a map's layers. Each becomes an entity, and passes its properties and opacity down. */
final class MapLayers {
    private static final Pattern SOLID_NAME = Pattern.compile("(?i)(?<!no.?|non.?)(colli[sd]|solid)");
    private static final Pattern SCENERY_NAME =
            Pattern.compile("(?i)back|\\bbg|deco|sky|cloud|parallax|shadow|overlay");

    private final TiledMap map;
    private final TileLayers tileLayers;
    private final boolean guessesSolids;

    /** @param guessesSolids whether tile layers that say nothing are solid, unless they look like scenery */
    MapLayers(TiledMap map, boolean guessesSolids) {
        this.map = map;
        this.guessesSolids = guessesSolids;
        tileLayers = new TileLayers(map);
    }

    void addAll(Doc owner, @Nullable String parent, Traits inherited, double parentOpacity) throws ResourceException {
        for (Doc unnamed : owner.objects("layers")) {
            Doc layer = unnamed.named("layer \"" + unnamed.text("name") + "\"");
            Entity entity = map.entity(
                    TiledMap.lastingId("layer", layer), layer.text("name"), "layer", layer.text("class"), parent);
            Traits traits = traitsOf(layer, entity.id(), inherited);
            double opacity = layer.flag("visible", true)
                    ? parentOpacity * Math.max(0, Math.min(1, layer.number("opacity", 1)))
                    : 0;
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
                case "tilelayer" -> tileLayers.add(entity, layer, offset, traits, opacity);
                case "imagelayer" -> map.entities.add(imageLayer(entity, layer, offset, opacity));
                case "objectgroup" -> {
                    map.entities.add(shifted);
                    new MapObjects(map, entity, traits, opacity).addAll(layer);
                }
                case "group" -> {
                    map.entities.add(shifted);
                    addAll(layer, entity.id(), traits, opacity);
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
        if (layer.has("tintcolor") || !layer.word("mode", "normal").equals("normal")) {
            map.report.leftOut(entity, "The layer's tint or blend mode.");
        }
        if (layer.flag("repeatx", false) || layer.flag("repeaty", false)) {
            map.report.approximated(entity, "The repeating image is drawn once.");
        }
    }

    private Entity imageLayer(Entity entity, Doc layer, Vec2 offset, double opacity) {
        Entity placed = entity.plus(
                Terse.transform(map.point(ObjectShapes.position(layer)).plus(offset), 0, Vec2.ONE));
        String image = map.files.image(layer, map.files.folder());
        if (!layer.text("transparentcolor").isEmpty()) {
            map.report.leftOut(entity.id(), "A sprite has no transparent colour.");
        }
        return image.isEmpty()
                ? placed
                : placed.plus(Terse.with(Sprite2D.TYPE.create(), Sprite2D.OPACITY, opacity)
                        .with(Sprite2D.IMAGE, image)
                        .with(Sprite2D.PIXELS_PER_UNIT, map.pixelsPerMetre)
                        .with(Sprite2D.ANCHOR, new Vec2(0, 1)));
    }
}
