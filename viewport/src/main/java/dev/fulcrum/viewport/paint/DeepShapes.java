package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Shape;
import dev.fulcrum.viewport.figure.Solid;
import dev.fulcrum.viewport.raster.DrawList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;

/** Draws the figures of a 3D picture, and their shadows. */
final class DeepShapes implements ShapePainter {
    /** Below this radius in device pixels, a figure is one speck and casts no shadow. */
    private static final double SPECK_BELOW = 2;

    /** Logical pixels. */
    private static final double LEGEND_LINE = 18;

    private final Shot shot;
    private final Scenery scenery;
    private final Lens lens;
    private final DrawList list;
    private final Looks looks;
    private final Sun sun;
    private final SolidPainter solids;
    private final Beacons beacons = new Beacons();
    private final Set<String> legend = new LinkedHashSet<>();

    DeepShapes(Shot shot, Sun sun, Lens lens, DrawList list, Looks looks) {
        this.shot = shot;
        scenery = shot.scenery();
        this.sun = sun;
        this.lens = lens;
        this.list = list;
        this.looks = looks;
        solids = new SolidPainter(lens, sun, list);
    }

    @Override
    public void draw(int index, double pixels) {
        Shape shape = scenery.figure(index).shape();
        draw(shape, scenery.state(index).pose(), looks.of(index, shape.trigger(), shape.enabled()), pixels);
        beacons.consider(scenery.figure(index), index, pixels / lens.scale);
    }

    /** Marks the bodies that came out too small to find, and says how to read the terrain. */
    void annotate(Pen pen, List<Caption> captions) {
        beacons.draw(shot, looks, pen);
        double y = shot.camera().height();
        for (String line : legend) {
            y -= LEGEND_LINE;
            captions.add(new Caption(line, new Vec2(LEGEND_LINE / 2, y), Caption.Style.PLATE));
        }
    }

    @Override
    public void ghost(Shape shape, Pose pose, Look look) {
        Vec3 at = pose.position();
        double pixels = lens.radiusOf(at.x(), at.y(), at.z(), shape.reach());
        if (pixels > 0) {
            draw(shape, pose, look, pixels);
        }
    }
    /** Fills the shadow map, also with the figures that the camera does not see. */
    void castShadows() {
        list.setScreenToShadowMap(new Matrix4d(sun.toMap).mul(lens.matrix.invert(new Matrix4d())));
        double[] balls = scenery.balls();
        for (int i = 0; i < scenery.size(); i++) {
            double pixels = sun.radiusOf(balls[4 * i], balls[4 * i + 1], balls[4 * i + 2], balls[4 * i + 3]);
            if (pixels >= SPECK_BELOW && castsShadow(scenery.figure(i))) {
                for (Solid solid : scenery.figure(i).shape().solids()) {
                    solids.cast(solid, scenery.state(i).pose(), solid.radius() * pixels / balls[4 * i + 3]);
                }
            }
        }
    }

    private static boolean castsShadow(Figure figure) {
        return figure.showsIn(Dimension.THREE_D)
                && figure.active()
                && figure.shape().enabled()
                && !figure.shape().trigger();
    }

    private void draw(Shape shape, Pose pose, Look look, double pixels) {
        if (pixels < SPECK_BELOW) {
            solids.speck(pose.position(), look, pixels);
            return;
        }
        for (Solid solid : shape.solids()) {
            solids.draw(solid, pose, look, pixels, shape.reach());
        }
        if (shape.terrain() != null) {
            Relief relief = Relief.of(shot, shape.terrain(), look);
            legend.addAll(relief.legend());
            new TerrainPainter(lens, sun, list, shape.terrain(), pose, look, relief).draw();
        }
    }
}
