package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.Pointer;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Scales entities about their pivot, along some of its axes. */
public final class ScaleGesture implements Gesture {
    /** The drag stops before a scale leaves this range. */
    private static final Range SANE = Range.between(1e-3, 1e3);

    private final ToolContext context;
    private final Subjects subjects;
    private final List<Vec3> axes;
    private final ToDoubleFunction<Pointer> factor;

    public ScaleGesture(ToolContext context, Subjects subjects, List<Vec3> axes, ToDoubleFunction<Pointer> factor) {
        this.context = context;
        this.subjects = subjects;
        this.axes = axes;
        this.factor = factor;
    }

    @Override
    public void drag(Pointer pointer) {
        Dimension dimension = pointer.view().camera().dimension();
        List<Vec3> scaled = pointer.shift() ? Axes.of(dimension) : axes;
        double times = context.snapping().factor(pointer, factor.applyAsDouble(pointer));
        Vec3 factors = Axes.map(axis -> scaled.contains(axis) ? times : 1);
        Pose frame = subjects.pivot().withScale(Vec3.ONE);
        if (subjects.allScales(scale -> scaled.stream()
                .allMatch(axis -> SANE.contains(Math.abs(scale.dot(axis) * times))
                        || !SANE.contains(Math.abs(scale.dot(axis)))))) {
            context.transform(
                    "Scale",
                    subjects,
                    pose -> times == 1 ? pose : frame.withScale(factors).compose(frame.relative(pose)));
            context.readout("× " + Measures.vector(subjects.pivot().scale().times(factors), dimension));
        }
    }
}
