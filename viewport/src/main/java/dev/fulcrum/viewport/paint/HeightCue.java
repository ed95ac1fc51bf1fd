package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Picker;
import dev.fulcrum.viewport.figure.Shape;
import java.util.List;

/** A plumb line from a 3D entity to what is beneath it, with the gap between them in metres. */
final class HeightCue {
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    /** A gap that shows smaller than this, in logical pixels, counts as resting. */
    private static final double LEAST_GAP = 4;

    private HeightCue() {}

    static void draw(Subject subject, List<Caption> captions) {
        Shape shape = subject.figure().shape();
        Vec3 middle = subject.middle();
        Vec3 up = subject.pose().rotation().inverse().rotate(DOWN).times(-1);
        Vec3 underside = shape.underside(up);
        Vec3 start = underside != null ? subject.place(underside) : shape.prop() == null ? middle : lowest(subject);
        Ray plumb = new Ray(middle, DOWN);
        Pick beneath = new Picker(subject.shot().scenery(), subject.pen().camera())
                .firstSolid(plumb, subject.figure().id());
        Vec3 ground = beneath != null ? beneath.point() : plumb.meetPlane(Vec3.ZERO, DOWN);
        Pen pen = subject.pen();
        if (ground == null || start.y() - ground.y() < pen.metres(LEAST_GAP, start)) {
            return;
        }
        Stroke stroke = Stroke.of(subject.shot().ink(Palette.Ink.SELECTION), 1.2)
                .faded(0.85)
                .behindSolids();
        Vec3 normal = beneath != null ? beneath.normal() : DOWN;
        pen.line(start, ground, stroke.withDashes());
        pen.path(Pen.arc(ground, normal, pen.across(normal).times(pen.metres(9, ground)), 0, 360), stroke);
        Vec2 label = pen.camera().toScreen(start.lerp(ground, 0.5));
        if (label != null) {
            captions.add(new Caption(
                    Caption.number(start.y() - ground.y(), Math.min(0.01, pen.metres(1, start))) + " m",
                    label.plus(new Vec2(10, 0)),
                    Caption.Style.PLATE));
        }
    }

    /** Beneath its middle, at the height of the bottom of its box. */
    private static Vec3 lowest(Subject subject) {
        Aabb box = subject.figure()
                .shape()
                .bounds()
                .placed(subject.origin(), subject.pose().rotation());
        return new Vec3(subject.middle().x(), box.min().y(), subject.middle().z());
    }
}
