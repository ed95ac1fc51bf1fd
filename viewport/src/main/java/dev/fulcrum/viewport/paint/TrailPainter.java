package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.Argb;
import java.util.ArrayList;
import java.util.List;

/** Draws where entities went or will go, and their shapes where those paths end. */
final class TrailPainter {
    /** A prediction has a dot at every so many poses, so that their spacing shows speed. */
    private static final int POSES_PER_DOT = 6;
    /** Poses closer than this to the last one drawn, in logical pixels, are passed over. */
    private static final double LEAST_STRIDE = 2;

    private TrailPainter() {}

    static void draw(Shot shot, Pen pen, ShapePainter shapes, Trail trail) {
        int index = shot.scenery().scene().indexOf(trail.entity());
        List<Pose> poses = trail.poses();
        if (index < 0
                || poses.isEmpty()
                || !shot.scenery().figure(index).showsIn(shot.camera().dimension())) {
            return;
        }
        int colour = trail.style() == Trail.Style.PREDICTED
                ? shot.ink(Palette.Ink.SELECTION)
                : Palette.series(trail.series());
        Stroke stroke = switch (trail.style()) {
            case PREDICTED, PINNED -> Stroke.of(colour, 1.2).faded(0.55);
            case GHOST -> Stroke.of(colour, 1.3).withDashes().faded(0.7);
            case SERIES -> Stroke.of(colour, 1.6);
        };
        boolean dotted = trail.style() == Trail.Style.PREDICTED || trail.style() == Trail.Style.PINNED;
        List<Vec3> path = new ArrayList<>();
        for (int i = 0; i < poses.size(); i++) {
            Vec3 at = poses.get(i).position();
            if (i == 0
                    || i == poses.size() - 1
                    || at.distance(path.get(path.size() - 1)) > pen.metres(LEAST_STRIDE, at)) {
                path.add(at);
            }
            if (dotted && i % POSES_PER_DOT == 0) {
                pen.dot(at, 2, Argb.fade(colour, 1 - 0.5 * i / poses.size()), Argb.NONE);
            }
        }
        pen.path(path, stroke);
        if (trail.style() != Trail.Style.SERIES) {
            ghost(
                    shot.scenery(),
                    shapes,
                    index,
                    poses.get(trail.shapeAt()),
                    Look.ghost(Stroke.of(colour, 1.2).faded(0.75)));
        }
    }
    /** The body's shape at another pose, with those of the children that it carries. */
    private static void ghost(Scenery scenery, ShapePainter shapes, int body, Pose pose, Look look) {
        String id = scenery.figure(body).id();
        Pose now = scenery.state(body).pose();
        for (Entity entity : scenery.scene().subtree(id)) {
            int index = scenery.scene().indexOf(entity.id());
            if (index == body || id.equals(scenery.figure(index).carrier())) {
                shapes.ghost(
                        scenery.figure(index).shape(),
                        pose.withScale(now.scale())
                                .compose(now.relative(scenery.state(index).pose())),
                        look);
            }
        }
    }
}
