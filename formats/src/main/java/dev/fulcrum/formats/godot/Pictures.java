package dev.fulcrum.formats.godot;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileLookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;

/** Writes sprites and tiles, and copies their images to a folder beside the scene so that they are inside Godot's project. */
final class Pictures {
    private static final Map<String, String> EXTENSIONS =
            Map.of("image/png", "png", "image/jpeg", "jpg", "image/bmp", "bmp");
    /** Smoothing would bleed each tile's neighbours in the image into its edges. */
    private static final int FILTER_NEAREST = 1;

    /** A convex part of a picture, in the picture's own space, and how far that is shifted in its entity's frame. */
    private record Face(TileLookup.Picture picture, List<Vec2> corners, Vec2 shift) {}

    /** The images to write. */
    final Map<Path, byte[]> files = new LinkedHashMap<>();

    final Path folder;
    private final Export export;
    private final FileAssets assets;
    private final Map<String, Tscn.Literal> textures = new HashMap<>();

    Pictures(Export export, FileAssets assets, Path sceneFile) {
        this.assets = assets;
        this.export = export;
        folder = Export.beside(sceneFile, "_images");
    }

    void add(Entity entity, Tscn.Item node) throws ResourceException {
        Component tilemap = entity.findEnabled(Tilemap2D.TYPE);
        if (tilemap != null) {
            addTiles(entity, tilemap, node);
        }
        addSprite(entity, node);
    }

    /** A TileMapLayer has one size of tile and no scale of its own, so each image's tiles are one mesh. */
    private void addTiles(Entity entity, Component tilemap, Tscn.Item node) throws ResourceException {
        TileLookup lookup = new TileLookup(tilemap);
        Map<String, List<Face>> byImage = new LinkedHashMap<>();
        List<Numbers> rows = tilemap.get(Tilemap2D.TILES);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                int value = (int) (long) rows.get(row).at(column);
                TileLookup.Picture picture = Tilemap2D.tileOf(value) == 0 ? null : lookup.picture(value, 0);
                if (picture == null) {
                    continue;
                }
                Vec2 cell = new Vec2(column, rows.size() - 1 - row).times(tilemap.get(Tilemap2D.CELL_SIZE));
                byImage.computeIfAbsent(picture.image(), image -> new ArrayList<>())
                        .add(new Face(picture, picture.corners(), cell));
            }
        }
        for (Map.Entry<String, List<Face>> entry : byImage.entrySet()) {
            Tscn.Literal texture = isReadable(entry.getKey()) ? texture(entry.getKey()) : null;
            if (texture == null) {
                export.report.leftOut(
                        entity.id(), "Tiles whose image cannot be read, or is of a kind that Godot does not read.");
            } else {
                describe(
                        entity,
                        entry.getValue(),
                        new Rect(Vec2.ZERO, assets.imageSize(entry.getKey())),
                        dressed(node.add("Polygon2D", "Tiles"), tilemap, texture));
            }
        }
        if (tilemap.get(Tilemap2D.TILESET).get(Tileset.TILES).stream()
                .anyMatch(tile -> tile.get(Tile.FRAMES).size() > 1)) {
            export.report.leftOut(entity.id(), "Its tiles' frames after the first.");
        }
    }

    private void describe(Entity entity, List<Face> faces, Rect whole, Tscn.Item mesh) {
        Space space = export.spaceOf(entity);
        Vec2 scale = export.scene.worldPose(entity).scale().xy();
        List<Vec2> points = new ArrayList<>();
        List<Vec2> uv = new ArrayList<>();
        List<Tscn.Literal> polygons = new ArrayList<>();
        for (Face face : faces) {
            Rect source = Objects.requireNonNullElse(face.picture().source(), whole);
            polygons.add(Tscn.call(
                    "PackedInt32Array",
                    IntStream.range(uv.size(), uv.size() + face.corners().size())
                            .boxed()));
            for (Vec2 corner : face.corners()) {
                points.add(space.pixels(corner.plus(face.shift()).times(scale)));
                uv.add(Tidy.round(source.low().plus(source.size().times(Sprites.shareOf(face.picture(), corner)))));
            }
            if (!face.picture().transparentColor().isEmpty()) {
                export.report.leftOut(entity.id(), "Its tiles' transparent colour. Give the image an alpha channel.");
            }
        }
        mesh.set("texture_filter", FILTER_NEAREST)
                .set("polygon", Tscn.points2D(points))
                .set("uv", Tscn.points2D(uv))
                .set("polygons", polygons);
    }

    private static Stream<Face> clipped(TileLookup.Picture picture, List<Vec2> clip) {
        if (clip.isEmpty()) {
            return Stream.of(new Face(picture, picture.corners(), Vec2.ZERO));
        }
        List<?> parts =
                PolygonExtracter.getPolygons(Polygons.toJts(clip).intersection(Polygons.toJts(picture.corners())));
        return parts.stream()
                .map(Polygon.class::cast)
                .filter(part -> !part.isEmpty())
                .flatMap(part -> Polygons.split(part).stream())
                .map(corners -> new Face(picture, corners, Vec2.ZERO));
    }

    private static Tscn.Item dressed(Tscn.Item node, Component art, Tscn.Literal texture) {
        Colour tint = art.get(Sprite2D.TINT);
        node.set(
                        "self_modulate",
                        Tscn.call("Color", Stream.of(tint.red(), tint.green(), tint.blue(), Sprite2D.opacity(art))))
                .set("texture", texture);
        return art.get(Sprite2D.DRAW_ORDER) == 0 ? node : node.set("z_index", art.get(Sprite2D.DRAW_ORDER));
    }

    private void addSprite(Entity entity, Tscn.Item node) throws ResourceException {
        Component sprite = entity.findEnabled(Sprite2D.TYPE);
        if (sprite == null || sprite.get(Sprite2D.IMAGE).isEmpty()) {
            return;
        }
        Rect source = Sprites.source(sprite, 0, assets);
        if (source == null || !isReadable(sprite.get(Sprite2D.IMAGE))) {
            export.report.leftOut(entity.id(), "Its sprite, whose image cannot be read.");
            return;
        }
        Tscn.Literal texture = texture(sprite.get(Sprite2D.IMAGE));
        if (texture == null) {
            export.report.leftOut(entity.id(), "Its sprite, since Godot does not read that kind of image. Use PNG.");
            return;
        }
        Space space = export.spaceOf(entity);
        Vec2 scale = export.scene.worldPose(entity).scale().xy();
        if (sprite.get(Sprite2D.FRAMES).size() > 1) {
            export.report.leftOut(entity.id(), "Its sprite's frames after the first.");
        }
        // Godot repeats only a whole image, so the repeats are a mesh, as tiles are.
        List<Vec2> outline = Sprites.clip(entity, sprite);
        List<Vec2> clip = Polygons.isSolid(outline) ? outline : List.of();
        if (sprite.get(Sprite2D.TILED) || !clip.isEmpty()) {
            List<Face> faces = Sprites.pictures(sprite, source, null).stream()
                    .flatMap(picture -> clipped(picture, clip))
                    .toList();
            describe(entity, faces, source, dressed(node.add("Polygon2D", "Sprite"), sprite, texture));
            return;
        }
        Rect area = Sprites.place(sprite, source);
        Vec2 metresPerPixel = new Vec2(
                area.size().x() / source.size().x(),
                area.size().y() / source.size().y());
        Tscn.Item shown = node.add("Sprite2D", "Sprite")
                .set("position", space.pixels(area.center().times(scale)))
                .set("scale", scale.times(metresPerPixel).times(space.scale()));
        if (sprite.get(Sprite2D.FLIP_X)) {
            shown.set("flip_h", true);
        }
        if (sprite.get(Sprite2D.FLIP_Y)) {
            shown.set("flip_v", true);
        }
        dressed(shown, sprite, texture)
                .set("region_enabled", true)
                .set(
                        "region_rect",
                        Tscn.call(
                                "Rect2",
                                Stream.of(
                                        source.low().x(),
                                        source.low().y(),
                                        source.size().x(),
                                        source.size().y())));
    }

    private boolean isReadable(String image) {
        try {
            assets.imageSize(image);
            return true;
        } catch (BadValueException unreadable) {
            return false;
        }
    }

    private Tscn.@Nullable Literal texture(String image) throws ResourceException {
        if (!textures.containsKey(image)) {
            byte[] content = assets.bytes(image);
            String extension = EXTENSIONS.get(ImageFiles.mediaType(content, References.label(image)));
            if (extension == null) {
                return null;
            }
            String name = "image_" + (textures.size() + 1) + "." + extension;
            files.put(folder.resolve(name), content);
            textures.put(image, export.tscn.file("Texture2D", folder.getFileName() + "/" + name));
        }
        return textures.get(image);
    }
}
