package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Game data for another tool's format, which has no declarations and holds no files. */
public final class ExportedData {
    private ExportedData() {}

    /** The scene with every default written into its entities, and properties' files named from the project's folder. */
    public static Scene resolved(Scene scene, FileAssets assets, Report report) {
        Scene filled = scene.withEntities(scene.entities().stream()
                .map(entity -> GameData.withAll(entity, GameData.inForce(scene, entity)))
                .toList());
        return FileFields.rewrite(
                filled,
                (form, reference) -> form == Kind.Form.DATA_FILE ? named(reference, assets, report) : reference);
    }

    /** The folders around the project are nobody else's business. */
    private static String named(String reference, FileAssets assets, Report report) {
        try {
            if (References.isInline(reference)) {
                return reference;
            }
            Path file = assets.locate(reference);
            String path = References.relative(assets.root(), file);
            String name =
                    path.startsWith("../") || Path.of(path).isAbsolute() ? String.valueOf(file.getFileName()) : path;
            report.leftOut("", "The file " + name + ", which a property names by that path. Copy it to the game.");
            return name;
        } catch (ResourceException noPath) {
            return reference;
        }
    }

    /** The properties of those of an entity's tiles that have any, by tile. */
    public static Map<Integer, Map<String, Data>> ofTiles(Component tilemap) {
        Map<Integer, Map<String, Data>> byTile = new TreeMap<>();
        tilemap.get(Tilemap2D.TILESET).get(Tileset.TILES).stream()
                .filter(tile -> !tile.get(Tile.PROPERTIES).isEmpty())
                .forEach(tile -> byTile.putIfAbsent(tile.get(Tile.ID), tile.get(Tile.PROPERTIES)));
        return byTile;
    }
}
