package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.JointFrames;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One pair of a joint's limits, as it is drawn and dragged.
 *
 * @param name what precedes "low limit" in its handle's name; may be empty
 * @param origin where it reads zero, or the centre of its turning
 * @param axis unit; of its travel or its turning
 * @param zeroSpoke unit, and null for travel: where {@code spoke} points when it reads zero
 * @param pixels the radius at which an angle is drawn
 * @param limits metres or degrees
 * @param with the joint, given other limits
 */
public record JointRange(
        String name,
        Vec3 origin,
        Vec3 axis,
        @Nullable Vec3 zeroSpoke,
        Vec3 spoke,
        double pixels,
        List<Double> limits,
        Function<List<Double>, Component> with) {
    private static final List<Vec3> UNITS = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    /** All but those of cones, and of a distance. */
    public static List<JointRange> of(Component joint, JointPose at) {
        if (Joint3D.is(joint, Joint3D.Type.SIX_DOF)) {
            return IntStream.range(0, Joint3D.AXES.size())
                    .filter(i -> JointAxis.isLimited(joint.get(Joint3D.AXES.get(i))))
                    .mapToObj(i -> ofAxis(joint, at, i))
                    .toList();
        }
        if (Joint3D.is(joint, Joint3D.Type.BALL) && joint.isSet(Joint3D.TWIST_LIMITS)) {
            return List.of(twist(joint, at));
        }
        boolean turns = JointFrames.turns(joint);
        return joint.isSet(Joint.LIMITS) && (turns || JointFrames.slides(joint))
                ? List.of(new JointRange(
                        "",
                        turns ? at.anchor() : at.zeroPoint(),
                        at.axis(),
                        turns ? at.zeroSpoke() : null,
                        at.spoke(),
                        JointPose.LIMIT_RADIUS,
                        joint.get(Joint.LIMITS),
                        limits -> joint.with(Joint.LIMITS, limits)))
                : List.of();
    }

    /** It swings with the limb. */
    private static JointRange twist(Component joint, JointPose at) {
        Quat swing = Quat.between(at.axis(), at.ownAxis());
        return new JointRange(
                "Twist",
                at.anchor(),
                at.ownAxis(),
                swing.rotate(at.zeroSpoke()),
                at.spoke(),
                0.8 * JointPose.LIMIT_RADIUS,
                joint.get(Joint3D.TWIST_LIMITS),
                limits -> joint.with(
                        Joint3D.TWIST_LIMITS,
                        limits.stream()
                                .map(limit -> Math.max(-180, Math.min(180, limit)))
                                .toList()));
    }

    private static JointRange ofAxis(Component joint, JointPose at, int index) {
        Field<Component> field = Joint3D.AXES.get(index);
        Component axis = joint.get(field);
        boolean turns = index >= UNITS.size();
        Vec3 next = UNITS.get((index + 1) % 3);
        return new JointRange(
                field.label(),
                turns ? at.anchor() : at.otherAnchor(),
                at.frame().rotate(UNITS.get(index % 3)),
                turns ? at.frame().rotate(next) : null,
                at.ownFrame().rotate(next),
                JointPose.LIMIT_RADIUS * (1 + 0.15 * (index % 3)),
                axis.get(JointAxis.LIMITS),
                limits -> joint.with(field, axis.with(JointAxis.LIMITS, limits)));
    }

    /** The joint with one limit moved, which stops at the other. */
    public Component withLimit(int end, double value) {
        return with.apply(
                end == 0
                        ? List.of(Math.min(value, limits.get(1)), limits.get(1))
                        : List.of(limits.get(0), Math.max(value, limits.get(0))));
    }

    /**
     * A limit that is the same all round an axis.
     *
     * @param across unit, at right angles to the axis
     * @param size degrees of a cone's half-angle, or metres of a radius
     * @param whole it limits all three axes together
     */
    public record Round(Vec3 axis, Vec3 across, double size, boolean whole, DoubleFunction<Component> with) {
        public static Optional<Round> cone(Component joint, JointPose at) {
            return Joint3D.is(joint, Joint3D.Type.BALL) && joint.isSet(Joint3D.CONE_ANGLE)
                    ? Optional.of(new Round(
                            at.axis(),
                            at.zeroSpoke(),
                            joint.get(Joint3D.CONE_ANGLE),
                            false,
                            degrees -> joint.with(Joint3D.CONE_ANGLE, degrees)))
                    : of(joint, at, Joint3D.CONE_LIMIT);
        }

        public static Optional<Round> distance(Component joint, JointPose at) {
            return of(joint, at, Joint3D.DISTANCE_LIMIT);
        }

        private static Optional<Round> of(Component joint, JointPose at, Field<Component> field) {
            if (!Joint3D.is(joint, Joint3D.Type.SIX_DOF) || !joint.isSet(field)) {
                return Optional.empty();
            }
            Component limit = joint.get(field);
            int omitted = limit.get(JointAxis.SPAN).omitted();
            double low = limit.get(JointAxis.LIMITS).get(0);
            return Optional.of(new Round(
                    at.frame().rotate(UNITS.get(omitted % 3)),
                    at.frame().rotate(UNITS.get((omitted + 1) % 3)),
                    limit.get(JointAxis.LIMITS).get(1),
                    omitted == 3,
                    size -> joint.with(
                            field, limit.with(JointAxis.LIMITS, List.of(low, Math.max(Math.max(low, 0.001), size))))));
        }
    }
}
