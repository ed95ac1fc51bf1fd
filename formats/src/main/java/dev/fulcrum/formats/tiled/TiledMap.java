package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What every part of one map's import shares. */
final class TiledMap {
    /** A tile in its tileset, whose tile 0 has the number {@code first} in the map. */
    record Found(TiledTileset tileset, int first, int tile) {
        Doc doc() {
            return tileset.tile(tile);
        }
    }

    final Projection projection;
    final TiledFiles files;
    final Report report = new Report();
    final double pixelsPerMetre;
    final boolean linked;
    private final IdPool ids = new IdPool();
    final List<Entity> entities = new ArrayList<>();
    final MapPaths paths = new MapPaths();
    /** Each object's entity, by its number. */
    final Map<String, String> objects = new HashMap<>();

    private final NavigableMap<Integer, Doc> entries = new TreeMap<>();
    private final Map<Integer, TiledTileset> opened = new HashMap<>();

    TiledMap(Doc map, Projection projection, TiledFiles files, double pixelsPerMetre, boolean linked) {
        this.linked = linked;
        this.projection = projection;

        this.pixelsPerMetre = pixelsPerMetre;
        this.files = files;
        map.objects("tilesets").forEach(entry -> entries.put(Math.max(1, entry.integer("firstgid", 1)), entry));
    }

    /** Null if no tileset has it. A tileset is opened when it is first needed, so an unused one may be missing. */
    @Nullable
    Found find(int cell) throws ResourceException {
        Map.Entry<Integer, Doc> entry = entries.floorEntry(Tilemap2D.tileOf(cell));
        if (entry == null) {
            return null;
        }
        TiledTileset tileset = opened.get(entry.getKey());
        if (tileset == null) {
            tileset = files.tileset(entry.getValue(), files.folder());
            opened.put(entry.getKey(), tileset);
        }
        int tile = Tilemap2D.tileOf(cell) - entry.getKey();
        return tileset.holds(tile) ? new Found(tileset, entry.getKey(), tile) : null;
    }

    /** How many numbers the map gives a tileset. Its image may have grown past them since the map was saved. */
    int room(int first) {
        Integer next = entries.higherKey(first);
        return (next == null ? Tilemap2D.MOST_TILE + 1 : next) - first;
    }

    /** Traits overridden by those of a map, layer or shape. */
    Traits traits(Traits inherited, Doc owner, ProjectClasses.Use use, String entity) {
        return files.classes.apply(inherited, owner, use, entity, report);
    }

    Map<String, Data> gameData(Map<?, ?> properties) {
        return PropertyValues.gameData(properties, files.folder());
    }

    /** An entity with the game data of the map or layer that it stands for. */
    Entity withData(Entity entity, Doc owner, ProjectClasses.Use use) {
        return GameData.withAll(entity, gameData(Traits.rest(files.classes.all(owner, use, files.folder()))));
    }

    /** Gives the map's own game data an entity, and has properties name entities in place of objects' numbers. */
    void finish(Doc map) {
        if (!GameData.own(withData(Entity.of(""), map, ProjectClasses.Use.MAP)).isEmpty()) {
            entities.add(withData(entity("map", "map", "map", map.text("class"), null), map, ProjectClasses.Use.MAP));
        }
        entities.replaceAll(entity -> GameData.rewrite(entity, PropertyType.ENTITY, number -> {
            if (!objects.containsKey(number)) {
                report.leftOut(entity.id(), "A property names the object " + number + ", which is not in the map.");
            }
            return objects.getOrDefault(number, "");
        }));
    }

    /** A screen offset in metres. */
    Vec2 metres(Vec2 pixels) {
        return new Vec2(pixels.x() / pixelsPerMetre, -pixels.y() / pixelsPerMetre);
    }

    /** A screen point in metres from the map's bottom-left corner. */
    Vec2 point(Vec2 pixels) {
        return metres(pixels.minus(new Vec2(0, projection.bottom())));
    }

    /** The id that Tiled gave a layer or an object, as in object-12; empty in a map from before Tiled gave them. */
    static String lastingId(String kind, Doc thing) {
        return thing.text("id").matches("[1-9]\\d*") ? kind + "-" + thing.text("id") : "";
    }

    /** A new entity, tagged with the thing's class. A linked map's takes the lasting id, if there is one. */
    Entity entity(String lastingId, String name, String fallback, String className, @Nullable String parent) {
        return (linked && !lastingId.isEmpty()
                        ? ids.lasting(lastingId, name.isBlank() ? fallback : name)
                        : ids.entity(name, fallback))
                .with(Entity.PARENT, parent)
                .with(Entity.TAGS, className.isEmpty() ? null : List.of(className));
    }
}
