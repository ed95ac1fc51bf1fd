package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Shape;
import dev.fulcrum.viewport.figure.Solid;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import java.util.ArrayList;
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

    /** The most triangles of models in a picture that may take its time, in a hasty one, and in either's shadow map. */
    private static final int TRIANGLES = 3_000_000;

    private static final int HASTY_TRIANGLES = 120_000;
    private static final int CASTERS = 60_000;
    private static final int HASTY_CASTERS = 30_000;

    /** A hasty picture leaves out the colliders over models if they have more triangles than this. */
    private static final int HASTY_VEILS = 30_000;

    private record Veil(int index, double pixels) {}

    private final Shot shot;
    private final Scenery scenery;
    private final Lens lens;
    private final DrawList list;
    private final Looks looks;
    private final Sun sun;
    private final SolidPainter solids;
    private final PropPainter props;
    private final List<Veil> veils = new ArrayList<>();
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
        props = PropPainter.through(lens, sun);
    }

    @Override
    public void draw(int index, double pixels) {
        Shape shape = scenery.figure(index).shape();
        if (shape.prop() != null && scenery.figure(index).active()) {
            props.add(shape.prop(), scenery.state(index).pose(), looks.outline(index));
        }
        if (scenery.isDressed(index)) {
            veils.add(new Veil(index, pixels));
        } else {
            drawCollider(index, pixels);
        }
        // A ragdoll's limb is found by its skin.
        if (shape.prop() != null || !scenery.isDressed(index)) {
            beacons.consider(scenery.figure(index), index, pixels / lens.scale);
        }
    }

    /** Draws the models, whose detail depends on how much is in the picture, and the colliders over them. */
    void drawModels() {
        props.finish(list.models(), shot.hasty() ? HASTY_TRIANGLES : TRIANGLES);
        list.setOutlineWidth((int) Math.round(2 * lens.scale));
        boolean shown = shot.shows(ViewOption.COLLIDERS) && !(shot.hasty() && veilTriangles() > HASTY_VEILS);
        for (Veil veil : veils) {
            if (shown || looks.emphasis(veil.index()) == Looks.Emphasis.SELECTED) {
                drawCollider(veil.index(), veil.pixels());
            }
        }
    }

    private long veilTriangles() {
        return veils.stream()
                .flatMap(veil -> scenery.figure(veil.index()).shape().solids().stream())
                .mapToLong(solid -> solid.model().forRadius(0).triangles().length / 3)
                .sum();
    }

    private void drawCollider(int index, double pixels) {
        Shape shape = scenery.figure(index).shape();
        draw(shape, scenery.state(index).pose(), looks.of(index, shape.trigger(), shape.enabled()), pixels);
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
        PropPainter casters = PropPainter.forShadows(sun);
        double[] balls = scenery.balls();
        for (int i = 0; i < scenery.size(); i++) {
            double pixels = sun.radiusOf(balls[4 * i], balls[4 * i + 1], balls[4 * i + 2], balls[4 * i + 3]);
            Figure figure = scenery.figure(i);
            if (pixels < SPECK_BELOW || !figure.showsIn(Dimension.THREE_D) || !figure.active()) {
                continue;
            }
            if (figure.shape().prop() != null) {
                casters.add(figure.shape().prop(), scenery.state(i).pose(), Argb.NONE);
            } else if (figure.shape().enabled() && !figure.shape().trigger() && !scenery.isDressed(i)) {
                for (Solid solid : scenery.figure(i).shape().solids()) {
                    solids.cast(solid, scenery.state(i).pose(), solid.radius() * pixels / balls[4 * i + 3]);
                }
            }
        }
        casters.finish(list.modelCasters(), shot.hasty() ? HASTY_CASTERS : CASTERS);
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
