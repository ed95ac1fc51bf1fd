package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Shape;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import org.jspecify.annotations.Nullable;

/** Draws the figures of a 2D picture: art, colliders and bounds colliders. */
final class FlatShapes implements ShapePainter {
    /** A polygon with more corners than this is not split for every picture. */
    private static final int MOST_SPLIT_CORNERS = 100;

    private final boolean showsSplit;
    private final Scenery scenery;
    private final Looks looks;
    private final OutlinePainter outlines;
    private final @Nullable ArtPainter art;

    FlatShapes(Shot shot, Lens lens, DrawList list, Looks looks, Textures textures) {
        this.looks = looks;
        scenery = shot.scenery();
        showsSplit = shot.overlays().selection().size() == 1;
        outlines = new OutlinePainter(lens, list);
        art = shot.shows(ViewOption.SPRITES) ? new ArtPainter(shot, lens, list, looks, textures) : null;
    }

    @Override
    public void draw(int index, double pixels) {
        Shape shape = scenery.figure(index).shape();
        Pose pose = scenery.state(index).pose();
        if (art != null && shape.art() != null) {
            art.add(index, shape.art());
        }
        outlines.place(pose);
        for (int i = 0; i < shape.outlines().size(); i++) {
            Outline outline = shape.outlines().get(i);
            Look look = looks.of(index, outline.trigger(), outline.enabled());
            outlines.draw(outline, look);
            if (showsSplit && looks.emphasis(index) == Looks.Emphasis.SELECTED) {
                split(scenery.figure(index).entity(), outline, look);
            }
        }
        if (!shape.uprights().isEmpty()) {
            outlines.place(pose.withRotation(Quat.IDENTITY));
            // A sprite collider follows the sprite's current frame.
            for (Outline upright : shape.art() == null
                    ? shape.uprights()
                    : Shape.uprights(
                            scenery.figure(index).entity(),
                            pose.scale(),
                            scenery.frame().seconds(),
                            scenery.assets())) {
                outlines.draw(upright, looks.of(index, Palette.Ink.BOUNDS, upright.enabled()));
            }
        }
    }

    /** Draws the art of the figures so far, which has an order of its own. */
    void drawArt() {
        if (art != null) {
            art.finish();
        }
    }

    @Override
    public void ghost(Shape shape, Pose pose, Look look) {
        outlines.place(pose);
        shape.outlines().forEach(outline -> outlines.draw(outline, look));
        outlines.place(pose.withRotation(Quat.IDENTITY));
        shape.uprights().forEach(outline -> outlines.draw(outline, look));
    }

    /** Shows the convex pieces that a polygon collides as. */
    private void split(Entity entity, Outline outline, Look look) {
        Component collider = entity.find(outline.slot());
        if (collider != null
                && collider.is(PolygonCollider2D.TYPE)
                && outline.count() <= MOST_SPLIT_CORNERS
                && Polygons.isSimple(Polygons.corners(outline.corners()))) {
            Look faint = new Look(Argb.NONE, Stroke.of(look.edge().colour(), 1).faded(0.2), false, false, false, false);
            Polygons.split(outline.corners())
                    .forEach(piece ->
                            outlines.draw(Outline.of(outline.slot(), collider, new Piece2D.Solid(piece)), faint));
        }
    }
}
