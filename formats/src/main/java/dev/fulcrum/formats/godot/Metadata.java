package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.common.ExportedData;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.TileGrid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Game data as a node's metadata. A property that is declared a colour or a vector is Godot's own; the rest is as in JSON. */
final class Metadata {
    private Metadata() {}

    static void write(Export export, Entity entity, Tscn.Item node) {
        if (!GameData.own(entity).isEmpty()) {
            node.set("metadata/properties", dictionary(export.scene, GameData.own(entity)));
        }
        Component tilemap = entity.findEnabled(Tilemap2D.TYPE);
        List<Map<String, Object>> tiles = tilemap == null ? List.of() : tiles(export.scene, tilemap);
        if (tilemap != null && !tiles.isEmpty()) {
            Vec2 cell = export.spaceOf(entity)
                    .pixels(tilemap.get(Tilemap2D.CELL_SIZE)
                            .times(export.scene.worldPose(entity).scale().xy()));
            node.set("metadata/cell_size", new Vec2(cell.x(), -cell.y())).set("metadata/tiles", tiles);
        }
    }

    /** Each tile in use that has properties, with its cells. Godot's rows count down, so those above the origin are negative. */
    private static List<Map<String, Object>> tiles(Scene scene, Component tilemap) {
        Map<Integer, Map<String, Data>> data = ExportedData.ofTiles(tilemap);
        Map<Integer, List<Vec2>> cells = new TreeMap<>();
        TileGrid grid = new TileGrid(tilemap);
        for (int y = 0; y < grid.height() && !data.isEmpty(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int tile = Tilemap2D.tileOf(grid.at(x, y));
                if (data.containsKey(tile)) {
                    cells.computeIfAbsent(tile, unused -> new ArrayList<>()).add(new Vec2(x, -1 - y));
                }
            }
        }
        return cells.entrySet().stream()
                .<Map<String, Object>>map(each -> new TreeMap<>(Map.of(
                        "cells", Tscn.points2D(each.getValue()),
                        "properties", dictionary(scene, data.getOrDefault(each.getKey(), Map.of())))))
                .toList();
    }

    private static Map<String, Object> dictionary(Scene scene, Map<String, Data> properties) {
        Map<String, Object> entries = new LinkedHashMap<>();
        properties.forEach((name, data) -> {
            Component declaration = GameData.declarations(scene).get(name);
            PropertyType type = PropertyType.of(data.value());
            entries.put(
                    name,
                    value(
                            declaration != null && declaration.get(Property.KIND) == type ? type : null,
                            PropertyType.bare(data.value())));
        });
        return entries;
    }

    private static Object value(@Nullable PropertyType declared, @Nullable Object plain) {
        if (declared == PropertyType.COLOR) {
            Colour colour = Kind.COLOUR.decode(plain);
            return Tscn.call("Color", Stream.of(colour.red(), colour.green(), colour.blue(), colour.alpha()));
        }
        return declared == PropertyType.VECTOR && plain instanceof List<?> numbers
                ? Tscn.call("Vector" + numbers.size(), numbers.stream())
                : Tscn.data(plain);
    }
}
