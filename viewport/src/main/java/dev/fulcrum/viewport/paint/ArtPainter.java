package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Art;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.Layer;
import dev.fulcrum.viewport.raster.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws sprites and tiles, under the colliders. */
final class ArtPainter {
    /** Tiles smaller than this, in device pixels, stand in for their neighbours too. */
    private static final double LEAST_TILE = 3;
    /** Cells outside the picture that are drawn too, since a tile's picture may be larger than its cell. */
    private static final int OVERHANG = 8;

    /** A cell value's picture with its top-left, top-right and bottom-left corners; or, with no picture, its solid parts. */
    private record Stamp(Texture.@Nullable Region region, List<Vec2> corners, List<List<Vec2>> plain) {}

    private final Shot shot;
    private final Lens lens;
    private final Layer layer;
    private final Textures textures;
    private final Pen pen;
    /** From the frame of the entity in hand, before scale, to device pixels. */
    private final Matrix3x2d toScreen = new Matrix3x2d();

    private double[] points = new double[16];

    ArtPainter(Shot shot, Lens lens, DrawList list, Textures textures) {
        this.shot = shot;
        this.lens = lens;
        this.textures = textures;
        layer = list.backdrop();
        pen = new Pen(shot.camera(), lens, list.outlines());
    }

    void draw(int index, Art art, Looks looks) {
        Figure figure = shot.scenery().figure(index);
        Pose pose = shot.scenery().state(index).pose();
        toScreen.translation(lens.matrix.m30(), lens.matrix.m31())
                .scale(lens.zoom, -lens.zoom)
                .translate(pose.position().x(), pose.position().y())
                .rotate(Math.toRadians(pose.rotation().angleZ()))
                .scale(pose.scale().x(), pose.scale().y());
        double opacity = figure.active() ? 1 : 0.25;
        Look look = looks.of(index, false, true);
        if (art.tiles() != null) {
            tiles(art.tiles(), opacity, Argb.fade(shot.ink(looks.bodyInk(index)), 0.26 * opacity));
        }
        if (art.sprite() != null && art.spriteArea() != null && !sprite(art.sprite(), opacity)) {
            List<Vec3> corners = art.spriteArea().corners().stream()
                    .map(corner -> pose.toWorld(corner.toVec3()))
                    .toList();
            Stroke missing = Stroke.of(shot.ink(Palette.Ink.INVALID), 1).faded(0.6);
            pen.loop(corners, missing);
            pen.line(corners.get(0), corners.get(2), missing);
            pen.line(corners.get(1), corners.get(3), missing);
        }
        if (look.highlighted()
                && figure.shape().outlines().isEmpty()
                && figure.shape().uprights().isEmpty()) {
            Aabb box = figure.shape().bounds();
            pen.loop(
                    IntStream.of(0, 1, 3, 2)
                            .mapToObj(box::corner)
                            .map(pose.withScale(Vec3.ONE)::toWorld)
                            .toList(),
                    look.edge());
        }
    }
    /** Returns whether its image could be read. */
    private boolean sprite(Component sprite, double opacity) {
        Assets assets = shot.scenery().assets();
        Rect source = Sprites.source(sprite, shot.scenery().frame().seconds(), assets);
        Texture.Region region = textures.region(assets, sprite.get(Sprite2D.IMAGE), source, "");
        if (source == null || region == null) {
            return false;
        }
        project(imageCorners(Sprites.place(sprite, source).corners()), 0, 0, 1);
        layer.image(region, points, opacity * sprite.get(Sprite2D.OPACITY));
        return true;
    }

    private void tiles(Art.Tiles tiles, double opacity, int plainFill) {
        TileGrid grid = tiles.grid();
        Vec2 cell = grid.cellSize();
        Matrix3x2d toCells = new Matrix3x2d(toScreen).scale(cell.x(), cell.y()).invert();
        if (!toCells.isFinite()) {
            return;
        }
        Vector2d low = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d high = new Vector2d(Double.NEGATIVE_INFINITY);
        for (int corner = 0; corner < 4; corner++) {
            Vector2d at =
                    toCells.transformPosition(new Vector2d((corner & 1) * lens.width, (corner >> 1) * lens.height));
            low.min(at);
            high.max(at);
        }
        int stride = Math.max(1, (int)
                Math.min(TileGrid.LONGEST_SIDE, Math.ceil(LEAST_TILE * Math.sqrt(Math.abs(toCells.determinant())))));
        int left = (int) Math.max(0, low.x - OVERHANG) / stride * stride;
        int right = (int) Math.min(grid.width() - 1, high.x + OVERHANG);
        int top = (int) Math.min(grid.height() - 1, high.y + OVERHANG) / stride * stride;
        Map<Integer, Stamp> stamps = new HashMap<>();
        for (int y = top; y >= Math.max(0, low.y - OVERHANG - stride); y -= stride) {
            for (int x = left; x <= right; x += stride) {
                int value = grid.at(x, y);
                if (value == 0) {
                    continue;
                }
                Stamp stamp = stamps.computeIfAbsent(value, key -> stamp(tiles, key));
                if (stamp.region() != null) {
                    project(stamp.corners(), x * cell.x(), y * cell.y(), stride);
                    layer.image(stamp.region(), points, opacity * tiles.opacity());
                }
                for (List<Vec2> part : stamp.plain()) {
                    project(part, x * cell.x(), y * cell.y(), stride);
                    layer.polygon(points, part.size(), plainFill);
                }
            }
        }
    }

    private Stamp stamp(Art.Tiles tiles, int value) {
        TileLookup.Picture picture =
                tiles.lookup().picture(value, shot.scenery().frame().seconds());
        Texture.Region region = picture == null
                ? null
                : textures.region(
                        shot.scenery().assets(), picture.image(), picture.source(), picture.transparentColor());
        if (picture != null && region != null) {
            return new Stamp(region, imageCorners(picture.corners()), List.of());
        }
        List<List<Vec2>> parts = tiles.lookup().shapes(value).stream()
                .filter(Piece2D.Solid.class::isInstance)
                .map(piece -> ((Piece2D.Solid) piece).points())
                .toList();
        return new Stamp(null, List.of(), shot.shows(ViewOption.FILLS) ? parts : List.of());
    }

    private static List<Vec2> imageCorners(List<Vec2> fromBottomLeft) {
        return List.of(fromBottomLeft.get(3), fromBottomLeft.get(2), fromBottomLeft.get(0));
    }

    private void project(List<Vec2> corners, double shiftX, double shiftY, double scale) {
        if (points.length < 2 * corners.size()) {
            points = new double[2 * corners.size()];
        }
        for (int i = 0; i < corners.size(); i++) {
            double x = shiftX + scale * corners.get(i).x();
            double y = shiftY + scale * corners.get(i).y();
            points[2 * i] = toScreen.m00 * x + toScreen.m10 * y + toScreen.m20;
            points[2 * i + 1] = toScreen.m01 * x + toScreen.m11 * y + toScreen.m21;
        }
    }
}
