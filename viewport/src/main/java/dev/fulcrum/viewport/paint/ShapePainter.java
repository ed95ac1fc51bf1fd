package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Shape;
import dev.fulcrum.viewport.figure.Solid;
import dev.fulcrum.viewport.raster.DrawList;
import org.joml.Matrix4d;

/** Draws the colliders of either dimension, for figures and for their ghosts. */
final class ShapePainter {
    private final Shot shot;
    private final Lens lens;
    private final DrawList list;
    private final Looks looks;
    private final Sun sun;
    private final OutlinePainter outlines;
    private final SolidPainter solids;

    ShapePainter(Shot shot, Lens lens, DrawList list, Looks looks) {
        this.shot = shot;
        this.lens = lens;
        this.list = list;
        this.looks = looks;
        sun = new Sun(shot.camera());
        outlines = new OutlinePainter(lens, list);
        solids = new SolidPainter(lens, sun, list);
        list.setScreenToShadowMap(new Matrix4d(sun.toMap).mul(lens.matrix.invert(new Matrix4d())));
    }
    /** @param pixels the figure's radius on screen */
    void draw(int index, double pixels) {
        Shape shape = shot.scenery().figure(index).shape();
        Pose pose = shot.scenery().state(index).pose();
        if (shot.isFlat()) {
            outlines.place(pose);
            for (int i = 0; i < shape.outlines().size(); i++) {
                Outline outline = shape.outlines().get(i);
                outlines.draw(outline, looks.of(index, outline.trigger(), outline.enabled()));
            }
            if (!shape.uprights().isEmpty()) {
                uprights(index, shape, pose);
            }
        } else {
            drawDeep(shape, pose, looks.of(index, shape.trigger(), shape.enabled()), pixels);
        }
    }
    /** Adds a figure to the shadow map, whether or not the camera sees the figure itself. */
    void cast(int index) {
        double[] balls = shot.scenery().balls();
        double pixels =
                sun.radiusOf(balls[4 * index], balls[4 * index + 1], balls[4 * index + 2], balls[4 * index + 3]);
        if (pixels < SolidPainter.SPECK_BELOW) {
            return;
        }
        Figure figure = shot.scenery().figure(index);
        if (figure.showsIn(Dimension.THREE_D)
                && figure.active()
                && figure.shape().enabled()
                && !figure.shape().trigger()) {
            for (Solid solid : figure.shape().solids()) {
                solids.cast(solid, shot.scenery().state(index).pose(), solid.radius() * pixels / balls[4 * index + 3]);
            }
        }
    }
    /** Draws a figure's shape somewhere else. */
    void ghost(Shape shape, Pose pose, Look look) {
        Vec3 at = pose.position();
        double pixels = lens.radiusOf(at.x(), at.y(), at.z(), shape.reach());
        if (pixels >= 0 && !shape.isEmpty()) {
            outlines.place(pose);
            shape.outlines().forEach(outline -> outlines.draw(outline, look));
            if (!shot.isFlat()) {
                drawDeep(shape, pose, look, pixels);
            }
        }
    }

    private void uprights(int index, Shape shape, Pose pose) {
        Scenery scenery = shot.scenery();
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

    private void drawDeep(Shape shape, Pose pose, Look look, double pixels) {
        if (pixels < SolidPainter.SPECK_BELOW) {
            solids.speck(pose.position(), look, pixels);
            return;
        }
        for (Solid solid : shape.solids()) {
            solids.draw(solid, pose, look, pixels, shape.reach());
        }
        if (shape.terrain() != null) {
            new TerrainPainter(lens, sun, list, shape.terrain(), pose, look).draw();
        }
    }
}
