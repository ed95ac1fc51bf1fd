package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.DrawList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Fills a draw list with one shot: the grid, then the shapes, then all that is drawn over them. */
final class ShotPainter {
    /** A larger selection gets no height cues. */
    private static final int MOST_CUES = 8;

    /** With more entities than this that have gizmos, only those above a radius in logical pixels show theirs. */
    private static final int FEW_GIZMOS = 500;

    private static final double LEGIBLE_RADIUS = 10;

    private final Shot shot;
    private final Scenery scenery;
    private final DrawList list;
    private final Lens lens;
    private final Looks looks;
    private final Pen pen;
    private final ShapePainter shapes;

    private final MotionPainter motion;
    private final List<Caption> captions = new ArrayList<>();

    ShotPainter(Shot shot, DrawList list, Textures textures) {
        this.shot = shot;
        this.list = list;
        scenery = shot.scenery();
        lens = new Lens(shot.camera(), shot.pixelScale());
        looks = new Looks(shot);
        pen = new Pen(shot, lens, list.marks());
        shapes = shot.camera() instanceof Camera3D camera
                ? new DeepShapes(shot, new Sun(camera, scenery), lens, list, looks)
                : new FlatShapes(shot, lens, list, looks, textures);
        motion = new MotionPainter(shot, pen);
    }

    List<Caption> draw() {
        if (shot.shows(ViewOption.GRID)) {
            new GridPainter(shot, lens, list).draw(captions);
        }
        BitSet seen = figures();
        if (shapes instanceof FlatShapes flat) {
            flat.drawArt();
        }
        if (shapes instanceof DeepShapes deep && shot.shows(ViewOption.SHADOWS) && shot.shows(ViewOption.FILLS)) {
            deep.castShadows();
        }
        if (shapes instanceof DeepShapes deep) {
            deep.drawModels();
            deep.annotate(pen, captions);
        }
        shot.overlays().trails().forEach(trail -> TrailPainter.draw(shot, pen, shapes, trail));
        if (shot.shows(ViewOption.GIZMOS)) {
            gizmos(seen);
        }
        if (motion.showsBodies()) {
            seen.stream().forEach(motion::body);
        }
        if (shot.shows(ViewOption.CONTACTS)) {
            motion.contacts();
        }
        motion.debugLines();
        if (!shot.isFlat() && shot.overlays().selection().size() <= MOST_CUES) {
            shot.overlays().selection().stream()
                    .mapToInt(scenery.scene()::indexOf)
                    .filter(index -> index >= 0 && seen.get(index))
                    .forEach(index -> HeightCue.draw(subject(index), captions));
        }
        return captions;
    }
    /** Draws the art and the colliders, and returns which figures are in the picture. */
    private BitSet figures() {
        BitSet seen = new BitSet(scenery.size());
        Dimension dimension = shot.camera().dimension();

        double[] balls = scenery.balls();
        for (int i = 0; i < scenery.size(); i++) {
            double pixels = lens.radiusOf(balls[4 * i], balls[4 * i + 1], balls[4 * i + 2], balls[4 * i + 3]);
            if (pixels >= 0 && scenery.figure(i).showsIn(dimension)) {
                seen.set(i);
                if (!scenery.figure(i).shape().isEmpty()) {
                    shapes.draw(i, pixels);
                }
            }
        }
        return seen;
    }
    /** A joint or a probe may reach into the picture from an entity that is outside it, but a crowd is not searched for that. */
    private void gizmos(BitSet seen) {
        boolean crowded = scenery.annotated().length > FEW_GIZMOS;
        for (int index : scenery.annotated()) {
            Figure figure = scenery.figure(index);
            if (figure.entity().parent() != null
                    && !looks.isAttended(index)
                    && LaidRope.ownerOf(scenery.scene(), figure.entity()) != null) {
                continue; // a rope's joints would hide it
            }
            if (crowded && !(seen.get(index) && isLegible(index))) {
                continue;
            }
            if (figure.showsIn(shot.camera().dimension())) {
                // In a run a group's origin stays behind while its bodies leave, and would only be clutter.
                if (figure.shape().isEmpty()
                        && seen.get(index)
                        && (scenery.frame().step() == 0 || looks.isAttended(index))) {
                    GizmoPainter.marker(subject(index), looks.of(index, false, true));
                }
                GizmoPainter.draw(subject(index));
            }
        }
    }

    private boolean isLegible(int index) {
        double reach = scenery.figure(index).shape().reach();
        return reach == 0
                || reach
                        > pen.metres(LEGIBLE_RADIUS, scenery.state(index).pose().position())
                || looks.isAttended(index);
    }

    private Subject subject(int index) {
        return new Subject(shot, pen, scenery.figure(index), scenery.state(index), looks.isAttended(index));
    }
}
