package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.viewport.figure.Figure;
import java.util.ArrayList;
import java.util.List;

/** Dots on the bodies and triggers that are too small to see, such as a golf ball on its course. */
final class Beacons {
    /** Logical pixels. A dot is no smaller than the body that it stands for. */
    private static final double RADIUS = 3.5;

    /** More than this many are a crowd, which shows by itself. */
    private static final int MOST = 64;

    private final List<Integer> small = new ArrayList<>();

    /** @param pixels the figure's radius in logical pixels */
    void consider(Figure figure, int index, double pixels) {
        if (pixels < RADIUS
                && small.size() <= MOST
                && figure.active()
                && figure.shape().enabled()
                && (figure.bodyType() != BodyType.STATIC || figure.shape().trigger())) {
            small.add(index);
        }
    }

    void draw(Shot shot, Looks looks, Pen pen) {
        if (small.size() > MOST || !shot.shows(ViewOption.OUTLINES)) {
            return;
        }
        for (int index : small) {
            Palette.Ink ink = looks.isAttended(index)
                    ? Palette.Ink.SELECTION
                    : shot.scenery().figure(index).shape().trigger() ? Palette.Ink.TRIGGER : looks.bodyInk(index);
            pen.dot(shot.scenery().bounds(index).centre(), RADIUS, shot.ink(ink), shot.ink(Palette.Ink.BACKGROUND));
        }
    }
}
