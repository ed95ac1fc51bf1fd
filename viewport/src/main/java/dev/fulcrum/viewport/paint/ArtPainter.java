package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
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
import java.util.ArrayList;
import java.util.Comparator;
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

    /** A sprite or a tilemap of the figure at an index. */
    private record Waiting(int index, Art art, Component component) {}

    private final List<Waiting> waiting = new ArrayList<>();
    private final Looks looks;
    private final Shot shot;
    private final Lens lens;
    private final Layer layer;
    private final Textures textures;
    private final Pen pen;
    /** From the frame of the entity in hand, before scale, to device pixels. */
    private final Matrix3x2d toScreen = new Matrix3x2d();

    private double[] points = new double[16];

    ArtPainter(Shot shot, Lens lens, DrawList list, Looks looks, Textures textures) {
        this.looks = looks;
        this.shot = shot;
        this.lens = lens;
        this.textures = textures;
        layer = list.backdrop();
        pen = new Pen(shot, lens, list.outlines());
    }

    /** Keeps a figure's art for {@link #finish}, and frames it if it is highlighted. */
    void add(int index, Art art) {
        Figure figure = shot.scenery().figure(index);
        Pose pose = shot.scenery().state(index).pose();
        if (art.tiles() != null) {
            waiting.add(new Waiting(index, art, art.tiles().map()));
        }
        if (art.sprite() != null) {
            waiting.add(new Waiting(index, art, art.sprite()));
        }
        Look look = looks.of(index, false, true);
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
    /** Draws what was added, from back to front. */
    void finish() {
        waiting.sort(Comparator.comparingInt(each -> each.component().get(Sprite2D.DRAW_ORDER)));
        waiting.forEach(each -> draw(each.index(), each.art(), each.component()));
        layer.clipImages(points, 0);
    }

    private void draw(int index, Art art, Component component) {
        Pose pose = shot.scenery().state(index).pose();
        toScreen.translation(lens.matrix.m30(), lens.matrix.m31())
                .scale(lens.zoom, -lens.zoom)
                .translate(pose.position().x(), pose.position().y())
                .rotate(Math.toRadians(pose.rotation().angleZ()))
                .scale(pose.scale().x(), pose.scale().y());
        double opacity = shot.scenery().figure(index).active() ? 1 : 0.25;
        int tint = Argb.fade(component.get(Sprite2D.TINT).argb(), opacity * component.get(Sprite2D.OPACITY));
        List<Vec2> clip = component.is(Sprite2D.TYPE) ? art.clip() : List.of();
        project(clip, 0, 0, 1);
        layer.clipImages(points, clip.size());
        if (art.tiles() != null && component.is(Tilemap2D.TYPE)) {
            tiles(art.tiles(), tint, Argb.fade(shot.ink(looks.bodyInk(index)), 0.26 * opacity));
        } else if (art.spriteArea() != null && !sprite(component, tint)) {
            List<Vec3> corners = art.spriteArea().corners().stream()
                    .map(corner -> pose.toWorld(corner.toVec3()))
                    .toList();
            Stroke missing = Stroke.of(shot.ink(Palette.Ink.INVALID), 1).faded(0.6);
            pen.loop(corners, missing);
            pen.line(corners.get(0), corners.get(2), missing);
            pen.line(corners.get(1), corners.get(3), missing);
        }
    }

    /** Returns whether its image could be read. */
    private boolean sprite(Component sprite, int tint) {
        Assets assets = shot.scenery().assets();
        Rect source = Sprites.source(sprite, shot.scenery().frame().seconds(), assets);
        if (source == null) {
            return false;
        }
        Rect window = sprite.get(Sprite2D.TILED) ? window(new Matrix3x2d(toScreen).invert()) : null;
        for (TileLookup.Picture picture : Sprites.pictures(sprite, source, window)) {
            Texture.Region region = textures.region(assets, picture.image(), picture.source(), "");
            if (region == null) {
                return false;
            }
            project(imageCorners(picture.corners()), 0, 0, 1);
            layer.image(region, points, tint);
        }
        return true;
    }

    /** The rectangle around the whole picture, in another space. */
    private Rect window(Matrix3x2d fromScreen) {
        Vector2d low = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d high = new Vector2d(Double.NEGATIVE_INFINITY);
        for (int corner = 0; corner < 4; corner++) {
            Vector2d at =
                    fromScreen.transformPosition(new Vector2d((corner & 1) * lens.width, (corner >> 1) * lens.height));
            low.min(at);
            high.max(at);
        }
        return new Rect(new Vec2(low.x, low.y), new Vec2(high.x, high.y));
    }

    private void tiles(Art.Tiles tiles, int tint, int plainFill) {
        TileGrid grid = tiles.grid();
        Vec2 cell = grid.cellSize();
        Matrix3x2d toCells = new Matrix3x2d(toScreen).scale(cell.x(), cell.y()).invert();
        if (!toCells.isFinite()) {
            return;
        }
        Rect window = window(toCells);
        Vec2 low = window.low();
        Vec2 high = window.high();
        int stride = Math.max(1, (int)
                Math.min(TileGrid.LONGEST_SIDE, Math.ceil(LEAST_TILE * Math.sqrt(Math.abs(toCells.determinant())))));
        int left = (int) Math.max(0, low.x() - OVERHANG) / stride * stride;
        int right = (int) Math.min(grid.width() - 1, high.x() + OVERHANG);
        int top = (int) Math.min(grid.height() - 1, high.y() + OVERHANG) / stride * stride;
        Map<Integer, Stamp> stamps = new HashMap<>();
        for (int y = top; y >= Math.max(0, low.y() - OVERHANG - stride); y -= stride) {
            for (int x = left; x <= right; x += stride) {
                int value = grid.at(x, y);
                if (value == 0) {
                    continue;
                }
                Stamp stamp = stamps.computeIfAbsent(value, key -> stamp(tiles, key));
                if (stamp.region() != null) {
                    project(stamp.corners(), x * cell.x(), y * cell.y(), stride);
                    layer.image(stamp.region(), points, tint);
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
