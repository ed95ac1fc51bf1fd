package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.TileShape;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileShapes;
import dev.fulcrum.scene.text.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of models, sprites, tilemaps and tilesets. Art that cannot be read is only a warning, unless a collider needs it. */
final class ArtRules {
    private ArtRules() {}

    static void check(Scene scene, Entity entity, Site site, Assets assets) {
        if (site.component().is(Model3D.TYPE)) {
            checkModel(scene, site, assets);
        } else if (site.component().is(Sprite2D.TYPE)) {
            checkSprite(entity, site, assets);
        } else if (site.component().is(Tilemap2D.TYPE)) {
            checkCells(site);
            checkTileset(site.inside(Tilemap2D.TILESET.key(), site.get(Tilemap2D.TILESET)), assets);
        }
    }

    static void checkTileCollider(Entity entity, Site site) {
        Component plain = entity.findEnabled(TilemapCollider2D.TYPE);
        if (!entity.has(Tilemap2D.TYPE)) {
            site.warning(
                    "", "The entity has no Tilemap2D, so this collider has no shape.", "Add one and paint its tiles.");
            site.fixScene("Add a Tilemap2D", GameplayRules.adding(entity, Tilemap2D.TYPE.create()));
        } else if (site.component().is(CompositeCollider2D.TYPE)
                && plain != null
                && TileShapes.isTuned(plain)
                && TileShapes.isTuned(site.component())
                && !plain.without(ComponentType.ENABLED)
                        .encode()
                        .equals(site.component().without(ComponentType.ENABLED).encode())) {
            site.warning(
                    "",
                    "The outlines take their material and filter from the TilemapCollider2D, so the values here have no effect.",
                    "Set them there.");
            site.fix("Reset the composite", composite -> composite.type().create());
        }
    }

    private static void checkModel(Scene scene, Site site, Assets assets) {
        String source = site.get(Model3D.SOURCE);
        if (source.isEmpty()) {
            site.warning(Model3D.SOURCE.key(), "No model is named, so nothing shows.", "Choose an OBJ or glTF file.");
            return;
        }
        try {
            for (String warning : assets.checkArt(source, "")) {
                int remedy = warning.lastIndexOf(". ") + 1;
                site.warning(
                        Model3D.SOURCE.key(),
                        warning.substring(0, remedy),
                        warning.substring(remedy).strip());
            }
        } catch (BadValueException unreadable) {
            site.warning(Model3D.SOURCE.key(), unreadable.reason(), unreadable.remedy());
            return;
        }
        checkNode(site, Model3D.NODE.key(), site.get(Model3D.NODE), assets);
        site.get(Model3D.BONES).forEach((bone, id) -> {
            String key = Model3D.BONES.key() + "/" + bone;
            checkNode(site, key, bone, assets);
            if (!scene.contains(id)) {
                site.warning(
                        key,
                        "There is no entity \"" + id + "\", so this bone rides on its parent.",
                        "Choose another, or remove the bone.");
            }
        });
    }

    private static void checkNode(Site site, String key, String node, Assets assets) {
        try {
            assets.checkArt(site.get(Model3D.SOURCE), node);
        } catch (BadValueException missing) {
            site.warning(key, missing.reason(), missing.remedy());
        }
    }

    private static void checkSprite(Entity entity, Site site, Assets assets) {
        boolean sized = site.component().isSet(Sprite2D.SOURCE_RECT)
                || !site.get(Sprite2D.FRAMES).isEmpty();
        if (!sized
                && entity.has(SpriteCollider2D.TYPE)
                && !site.get(Sprite2D.IMAGE).isEmpty()) {
            site.attempt(Sprite2D.IMAGE.key(), () -> assets.imageSize(site.get(Sprite2D.IMAGE)));
        } else {
            checkImage(site, Sprite2D.IMAGE, assets);
        }
        checkRect(site, Sprite2D.SOURCE_RECT.key(), site.get(Sprite2D.SOURCE_RECT));
        Rect source = Sprites.source(site.component(), 0, assets);
        if (source != null
                && source.size().x() * source.size().y() > 0
                && Sprites.repeats(site.component(), source) > Sprites.MOST_REPEATS) {
            site.error(
                    Sprite2D.SIZE.key(),
                    "The picture would repeat more than " + Sprites.MOST_REPEATS + " times.",
                    "Make the size smaller, or pixels_per_unit lower.");
        }
        if (site.get(Sprite2D.CLIPPED) && Sprites.clip(entity, site.component()).isEmpty()) {
            site.warning(
                    Sprite2D.CLIPPED.key(),
                    "The entity has no shape to clip the sprite to.",
                    "Add a box, a polygon or a filled curve.");
        }
        List<List<Double>> frames = site.get(Sprite2D.FRAMES);
        for (int i = 0; i < frames.size(); i++) {
            checkRect(site, Sprite2D.FRAMES.key() + "[" + i + "]", frames.get(i));
        }
    }

    private static void checkRect(Site site, String key, List<Double> rect) {
        if (rect.get(2) <= 0 || rect.get(3) <= 0) {
            site.error(
                    key,
                    "The rectangle has no area.",
                    "Write [x, y, width, height] with a width and a height above 0.");
        }
    }

    private static void checkImage(Site site, Field<String> field, Assets assets) {
        try {
            if (!site.get(field).isEmpty()) {
                assets.imageSize(site.get(field));
            }
        } catch (BadValueException unreadable) {
            site.warning(field.key(), unreadable.reason(), unreadable.remedy());
        }
    }

    private static void checkCells(Site site) {
        List<Numbers> rows = site.get(Tilemap2D.TILES);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                double value = rows.get(row).at(column);
                if (value != Math.rint(value)) {
                    site.error(
                            Tilemap2D.TILES.key(),
                            "Row " + (row + 1) + ", column " + (column + 1) + " holds " + Wording.number(value) + ".",
                            "Write whole tile numbers.");
                    return;
                }
            }
        }
    }

    private static void checkTileset(Site site, Assets assets) {
        List<Component> sheets = site.get(Tileset.SHEETS);
        for (int i = 0; i < sheets.size(); i++) {
            Component sheet = sheets.get(i);
            Site inside = site.inside(Tileset.SHEETS.key() + "[" + i + "]", sheet);
            checkImage(inside, TileSheet.IMAGE, assets);
            if (sheets.subList(0, i).stream()
                    .anyMatch(earlier -> TileSheet.holds(earlier, sheet.get(TileSheet.FIRST_TILE))
                            || TileSheet.holds(sheet, earlier.get(TileSheet.FIRST_TILE)))) {
                inside.warning(
                        TileSheet.FIRST_TILE.key(),
                        "An earlier sheet has some of these tile numbers, and wins.",
                        "Start this sheet after the other's last tile.");
            }
            if (!sheet.get(TileSheet.TRANSPARENT_COLOR).matches("(#\\p{XDigit}{6})?")) {
                inside.error(
                        TileSheet.TRANSPARENT_COLOR.key(), "This is not a colour.", "Write one such as \"#ff00ff\".");
            }
        }
        Set<Integer> ids = new HashSet<>();
        List<Component> tiles = site.get(Tileset.TILES);
        for (int i = 0; i < tiles.size(); i++) {
            Site tile = site.inside(Tileset.TILES.key() + "[" + i + "]", tiles.get(i));
            if (!ids.add(tile.get(Tile.ID))) {
                tile.error(
                        Tile.ID.key(), "Tile " + tile.get(Tile.ID) + " is described twice.", "Keep one description.");
            }
            checkImage(tile, Tile.IMAGE, assets);
            checkRect(tile, Tile.SOURCE_RECT.key(), tile.get(Tile.SOURCE_RECT));
            List<Component> shapes = tile.get(Tile.SHAPES);
            for (int j = 0; j < shapes.size(); j++) {
                checkShape(tile.inside(Tile.SHAPES.key() + "[" + j + "]", shapes.get(j)));
            }
        }
    }

    private static void checkShape(Site site) {
        List<Vec2> points = site.get(TileShape.POINTS);
        String remedy = switch (site.get(TileShape.SHAPE)) {
            case POLYGON ->
                Polygons.corners(points).size() >= 3 && Polygons.isSimple(Polygons.corners(points))
                        ? null
                        : "Give three or more, in order around an area, that do not cross.";
            case CHAIN -> points.stream().distinct().count() >= 2 ? null : "Give two or more different points.";
            case ROUND ->
                points.size() == 1 || points.size() == 2 ? null : "Give one centre for a circle, or two for a capsule.";
        };
        if (remedy != null) {
            site.error(TileShape.POINTS.key(), "These points make no such shape.", remedy);
        }
    }
}
