package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.gltf.AxisLimits.Span;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes six_dof joints that say just what a glTF joint's limits and drives do. One is nearly always enough; whatever
 * finds its place taken, as a second drive on an axis does, goes on a further joint that holds nothing else.
 */
final class SixAxesReader {
    private final List<Component> joints = new ArrayList<>();

    private SixAxesReader() {}

    /** The joints have no anchors or frames. {@code linear} and {@code angular} are the hard limits. */
    static List<Component> read(AxisLimits linear, AxisLimits angular, List<Value> soft, List<Drive> drives) {
        SixAxesReader reader = new SixAxesReader();
        reader.joints.add(loose());
        reader.addHard(linear, 0);
        reader.addHard(angular, 3);
        for (Value limit : soft) {
            reader.addSoft(limit, "linearAxes", 0);
            reader.addSoft(limit, "angularAxes", 3);
        }
        for (Drive drive : drives) {
            Field<Component> field = Joint3D.AXES.get(drive.axis());
            if (!JointAxis.isLocked(reader.joints.get(0).get(field))) {
                reader.place(field, joint -> !JointAxis.isDriven(joint.get(field)), drive::on);
            }
        }
        return reader.joints;
    }

    private static Component loose() {
        Component joint = Joint3D.TYPE.create().with(Joint3D.KIND, Joint3D.Type.SIX_DOF);
        for (Field<Component> axis : Joint3D.AXES) {
            joint = joint.with(axis, JointAxis.TYPE.create().with(JointAxis.MOTION, JointAxis.Motion.FREE));
        }
        return joint;
    }

    private void addHard(AxisLimits limits, int first) {
        for (int axis = 0; axis < 3; axis++) {
            Span span = limits.of(axis);
            if (span.isLocked() && JointReader.tidy(span.nearest(0)) == 0) {
                joints.set(0, joints.get(0).without(Joint3D.AXES.get(first + axis)));
            } else if (!span.isFree() && !(first > 0 && span.isWholeTurn())) {
                addLimit(List.of(axis), first, span, record -> record);
            }
        }
        limits.shared().forEach((axes, span) -> addLimit(axes, first, span, record -> record));
    }

    private void addSoft(Value limit, String key, int first) {
        List<Integer> axes = AxisLimits.axes(limit, key);
        Span span = AxisLimits.span(limit);
        UnaryOperator<Component> soften = record -> Terse.with(
                record.with(
                        JointAxis.LIMIT_STIFFNESS,
                        Drive.bounded(limit.get("stiffness").number(0))),
                JointAxis.LIMIT_DAMPING,
                Drive.bounded(Math.max(0, limit.get("damping").number(0))));
        if (axes.size() > 1 && JointReader.tidy(span.max()) <= 0) { // a spring to a point is one along each axis
            axes.forEach(axis -> addLimit(List.of(axis), first, new Span(0, 0), soften));
        } else if (!axes.isEmpty()) {
            addLimit(axes, first, span, soften);
        }
    }

    private void addLimit(List<Integer> axes, int first, Span span, UnaryOperator<Component> finish) {
        double unit = first == 0 ? 1 : Math.toDegrees(1);
        List<Double> range = List.of(JointReader.tidy(unit * span.min()), JointReader.tidy(unit * span.max()));
        if (axes.size() == 1) {
            Field<Component> field = Joint3D.AXES.get(first + axes.get(0));
            if (!JointAxis.isLocked(joints.get(0).get(field))) {
                place(
                        field,
                        joint -> !JointAxis.isLimited(joint.get(field)),
                        axis -> finish.apply(axis.with(JointAxis.MOTION, JointAxis.Motion.LIMITED)
                                .with(JointAxis.LIMITS, range)));
            }
        } else {
            Field<Component> field = first == 0 ? Joint3D.DISTANCE_LIMIT : Joint3D.CONE_LIMIT;
            JointAxis.Span spanned = Stream.of(JointAxis.Span.values())
                    .filter(each -> !axes.contains(each.omitted()))
                    .findFirst()
                    .orElseThrow();
            place(
                    field,
                    joint -> !joint.isSet(field),
                    round -> finish.apply(round.with(JointAxis.SPAN, spanned)
                            .with(JointAxis.LIMITS, List.of(Math.max(0, range.get(0)), range.get(1)))));
        }
    }

    private void place(Field<Component> field, Predicate<Component> hasRoom, UnaryOperator<Component> change) {
        int index = (int) joints.stream().takeWhile(hasRoom.negate()).count();
        if (index == joints.size()) {
            joints.add(loose());
        }
        joints.set(
                index,
                joints.get(index).with(field, change.apply(joints.get(index).get(field))));
    }
}
