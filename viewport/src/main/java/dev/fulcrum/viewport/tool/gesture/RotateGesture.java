package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Turns entities about an axis through their pivot. */
public final class RotateGesture implements Gesture {
    private final ToolContext context;
    private final Subjects subjects;
    private final Vec3 axis;
    private final Vec3 arm;
    private final ToDoubleFunction<Pointer> swept;
    private double degrees;

    public RotateGesture(ToolContext context, Subjects subjects, Pointer press, Vec3 axis) {
        this.context = context;
        this.subjects = subjects;
        this.axis = axis;
        Vec3 centre = subjects.pivot().position();
        arm = requireNonNullElse(Drags.meet(press, centre, axis), centre).minus(centre);
        swept = Drags.around(press, centre, axis);
    }

    @Override
    public void drag(Pointer pointer) {
        // In 2D it is the resulting angle that snaps, so that a crooked thing can be set straight.
        double start = context.isFlat() ? subjects.pivot().rotation().angleZ() : 0;
        double end = context.snapping().degrees(pointer, start + swept.applyAsDouble(pointer));
        degrees = end - start;
        Quat turn = Quat.about(axis, degrees);
        Vec3 centre = subjects.pivot().position();
        context.transform("Rotate", subjects, pose -> degrees == 0 ? pose : Placement.turned(pose, centre, turn));
        context.readout(Measures.degrees(Math.IEEEremainder(end, 360)));
    }

    @Override
    public void paint(Pen pen) {
        Vec3 centre = subjects.pivot().position();
        List<Vec3> sector = new ArrayList<>(Pen.arc(centre, arm, axis, degrees % 360));
        sector.add(centre);
        pen.area(sector, context.isFlat() ? Palette.Ink.SELECTION : Axes.ink(Axes.nearest(axis)));
    }
}
