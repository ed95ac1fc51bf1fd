package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.DebugLine;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.Argb;
import java.util.List;

/** Draws what the physics sees: contacts, bounds, centres of mass, velocities and the lines that scripts ask for. */
final class MotionPainter {
    /** A velocity is drawn as the way that the body would go in so many seconds. */
    private static final double VELOCITY_SECONDS = 0.25;

    private static final double NORMAL_PIXELS = 14;
    private static final double LEAST_NORMAL_PIXELS = 4;

    private final Shot shot;
    private final Pen pen;
    private final Scenery scenery;

    MotionPainter(Shot shot, Pen pen) {
        this.shot = shot;
        this.pen = pen;
        scenery = shot.scenery();
    }
    /** Whether {@link #body} would draw anything. */
    boolean showsBodies() {
        return shot.shows(ViewOption.BOUNDS)
                || shot.shows(ViewOption.CENTERS_OF_MASS)
                || shot.shows(ViewOption.VELOCITIES);
    }

    void body(int index) {
        Figure figure = scenery.figure(index);
        if (shot.shows(ViewOption.BOUNDS) && !figure.shape().isEmpty()) {
            box(scenery.bounds(index));
        }
        Component body = figure.entity().rigidbody();
        if (body == null
                || !figure.active()
                || figure.bodyType() == BodyType.STATIC
                || !(shot.shows(ViewOption.CENTERS_OF_MASS) || shot.shows(ViewOption.VELOCITIES))) {
            return;
        }
        EntityState state = scenery.state(index);
        boolean running = scenery.frame().step() > 0;
        Vec3 centre = running
                ? state.centerOfMass()
                : state.pose()
                        .withScale(Vec3.ONE)
                        .toWorld(scenery.masses().of(figure.id()).centre());
        if (shot.shows(ViewOption.VELOCITIES)) {
            pen.arrow(
                    centre,
                    centre.plus((running ? state.velocity() : Rigidbody.velocity(body)).times(VELOCITY_SECONDS)),
                    Stroke.of(shot.ink(Palette.Ink.VELOCITY), 1.4));
        }
        if (shot.shows(ViewOption.CENTERS_OF_MASS) && figure.bodyType().isDynamic()) {
            centreOfMass(centre);
        }
    }

    void contacts() {
        List<ContactPoint> contacts = scenery.frame().contacts();
        Stroke stroke = Stroke.of(shot.ink(Palette.Ink.CONTACT), 1.2);

        for (ContactPoint contact : contacts) {
            int index = pen.sees(contact.point(), 0, NORMAL_PIXELS)
                    ? scenery.scene().indexOf(contact.entity())
                    : -1;
            if (index >= 0 && scenery.figure(index).showsIn(shot.camera().dimension())) {
                // On a small body the marks shrink, so that a pile stays readable.
                double room = Math.min(
                        NORMAL_PIXELS, 0.6 * scenery.figure(index).shape().reach() / pen.metres(1, contact.point()));
                if (room > LEAST_NORMAL_PIXELS) {
                    pen.line(
                            contact.point(),
                            contact.point().plus(contact.normal().times(pen.metres(room, contact.point()))),
                            stroke);
                }
                pen.dot(contact.point(), 1 + 0.12 * room, stroke.colour(), Argb.NONE);
            }
        }
    }

    void debugLines() {
        for (DebugLine line : scenery.frame().lines()) {
            if (line.dimension() == Dimension.ANY
                    || line.dimension() == shot.camera().dimension()) {
                pen.line(line.from(), line.to(), Stroke.of(line.argb(), 1.5));
            }
        }
    }
    /** The quartered disc of engineering drawings. */
    private void centreOfMass(Vec3 centre) {
        int ink = shot.ink(Palette.Ink.TEXT);
        Vec3 spoke = shot.camera().right().times(pen.metres(4.5, centre));
        Vec3 up = shot.camera().up().times(pen.metres(4.5, centre));
        Vec3 between = spoke.plus(up).times(Math.sqrt(0.5));
        pen.dot(centre, 4.5, shot.ink(Palette.Ink.BACKGROUND), ink);
        pen.fill(
                List.of(
                        centre.plus(spoke),
                        centre.plus(between),
                        centre.plus(up),
                        centre.minus(up),
                        centre.minus(between),
                        centre.minus(spoke)),
                ink);
    }

    private void box(Aabb box) {
        Stroke stroke = Stroke.of(shot.ink(Palette.Ink.BOUNDS), 1).faded(0.55).behindSolids();
        int corners = shot.isFlat() ? 4 : 8;
        for (int corner = 0; corner < corners; corner++) {
            for (int axis = 1; axis < corners; axis *= 2) {
                if ((corner & axis) == 0) {
                    pen.line(box.corner(corner), box.corner(corner | axis), stroke);
                }
            }
        }
    }
}
