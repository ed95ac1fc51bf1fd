package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Outline;
import java.util.List;

/**
 * An entity whose components are being drawn.
 *
 * @param attended whether the user is pointing at it or has selected it, which earns it more detail
 */
record Subject(Shot shot, Pen pen, Figure figure, EntityState state, boolean attended) {
    /** A radius in logical pixels. */
    private static final double FULL_SYMBOLS_FROM = 48;

    Frame frame() {
        return shot.scenery().frame();
    }

    Pose pose() {
        return state.pose();
    }

    Vec3 origin() {
        return state.pose().position();
    }
    /** From the frame that its shape is in, which is scaled already. */
    Vec3 place(Vec3 local) {
        return origin().plus(pose().rotation().rotate(local));
    }

    Vec3 middle() {
        return place(figure.shape().bounds().centre());
    }
    /** The radius of its shape on screen, in logical pixels. */
    double pixels() {
        return figure.shape().bounds().size().length() / 2 / pen.metres(1, middle());
    }

    /** From 1 down to 0: symbols shrink on a small body, so that they do not bury it. */
    double symbolScale() {
        return attended || figure.shape().isEmpty() ? 1 : Math.min(1, pixels() / FULL_SYMBOLS_FROM);
    }

    Stroke stroke(Palette.Ink ink) {
        return Stroke.of(shot.ink(ink), attended ? 1.8 : 1.4).faded(figure.active() ? 1 : 0.3);
    }

    int background() {
        return shot.ink(Palette.Ink.BACKGROUND);
    }

    List<Outline> triggers() {
        return figure.shape().outlines().stream()
                .filter(outline -> outline.trigger() && outline.enabled())
                .toList();
    }
}
