package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointEnds;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.SpringMasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Bakes joints. What a type ignores, such as a weld's limits, is written as absent. */
final class Joints {
    private Joints() {}

    static Row of(PhysicsModel model, JointDef joint) {
        Component fields = Joint3D.braked(joint.component());
        boolean flat = Joint.isFlat(fields);
        BodyDef a = joint.other() == null ? null : model.body(joint.other());
        BodyDef b = model.body(joint.entity());
        JointEnds ends = JointEnds.of(joint.frame());
        JointEnds.Free free = JointEnds.Free.of(fields);
        boolean driven =
                free != JointEnds.Free.NOTHING && free != JointEnds.Free.EVERY_TURN && free != JointEnds.Free.BY_AXIS;
        boolean ball = free == JointEnds.Free.EVERY_TURN;
        boolean holds = flat && fields.get(Joint2D.KIND) == Joint2D.Type.MOTOR;
        double force = fields.get(Joint.MAX_MOTOR_FORCE);
        Row row = new Row()
                .put("id", joint.entity().id() + "/" + Row.slot(joint.entity(), joint.component()))
                .put("entity", joint.entity().id())
                .put("active", joint.active() && !Objects.equals(joint.body(), joint.otherBody()))
                .fields(fields, flat ? Joint2D.KIND : Joint3D.KIND)
                .put("body_a", joint.otherBody())
                .put("body_b", joint.body())
                .put("frame_a", frame(ends.a(), a, flat))
                .put("frame_b", frame(ends.b(), b, flat))
                .put("reading", ends.reading())
                .put("length", free == JointEnds.Free.LENGTH ? joint.frame().length() : 0.0)
                .put("limits", driven ? fields.find(Joint.LIMITS) : null);
        if (!flat) {
            row.put("cone_angle", ball ? fields.find(Joint3D.CONE_ANGLE) : null)
                    .put("twist_limits", ball ? fields.find(Joint3D.TWIST_LIMITS) : null)
                    .put(
                            "steering",
                            free == JointEnds.Free.SLIDE_AND_TURN
                                    ? new Row()
                                            .put("angle", fields.get(Joint3D.STEER_ANGLE))
                                            .put("speed", fields.find(Joint3D.STEER_SPEED))
                                            .put("skewed", JointEnds.isSkewed(joint.frame()))
                                    : null)
                    .put(
                            "six_dof",
                            free == JointEnds.Free.BY_AXIS ? sixAxes(fields, SpringMasses.of(model, joint)) : null);
        }
        return row.put(
                        "motor",
                        (driven || holds || ball) && force > 0
                                ? new Row()
                                        .put("speed", holds || ball ? 0.0 : fields.get(Joint.MOTOR_SPEED))
                                        .exact("max_force", force)
                                : null)
                .put(
                        "spring",
                        Joint.hasSpring(fields) && !holds && free != JointEnds.Free.BY_AXIS
                                ? spring(fields, SpringMasses.of(model, joint))
                                : null)
                .exact("break_force", fields.find(Joint.BREAK_FORCE))
                .fields(fields, Joint.COLLIDE_CONNECTED);
    }

    private static Row frame(Pose inWorld, @Nullable BodyDef body, boolean flat) {
        return new Row().pose(body == null ? inWorld : body.frame().relative(inWorld), flat);
    }

    private static Row spring(Component joint, SpringMasses masses) {
        Function<Double, Row> axis =
                mass -> constants(new Row().exact("mass", Row.significant(mass)), Spring.of(joint, mass));
        double first = (masses.linear().isEmpty() ? masses.angular() : masses.linear()).get(0);
        return new Row()
                .exact("hertz", Row.significant(Spring.of(joint, first).hertz()))
                .exact("damping_ratio", joint.get(Joint.SPRING_DAMPING))
                .put("linear", masses.linear().stream().map(axis).toList())
                .put("angular", masses.angular().stream().map(axis).toList());
    }

    private static Row constants(Row row, Spring spring) {
        return row.exact("stiffness", Row.significant(spring.stiffness()))
                .exact("damping", Row.significant(spring.damping()));
    }

    private static Row sixAxes(Component joint, SpringMasses masses) {
        List<Row> axes = new ArrayList<>();
        for (Field<Component> field : Joint3D.AXES) {
            Component axis = joint.get(field);
            axes.add(new Row()
                    .put("locked", JointAxis.isLocked(axis))
                    .put("limit", JointAxis.isLimited(axis) ? limit(axis) : null)
                    .put(
                            "drive",
                            JointAxis.isDriven(axis)
                                    ? constants(new Row(), Spring.ofDrive(axis, masses.ofAxis(axes.size())))
                                            .fields(axis, JointAxis.TARGET, JointAxis.TARGET_SPEED)
                                            .exact("max_force", axis.find(JointAxis.MAX_FORCE))
                                    : null));
        }
        Row row = new Row().put("axes", axes);
        for (Field<Component> field : List.of(Joint3D.DISTANCE_LIMIT, Joint3D.CONE_LIMIT)) {
            Component round = joint.find(field);
            row.put(
                    field.key(),
                    round == null
                            ? null
                            : new Row().fields(round, JointAxis.SPAN).put("limit", limit(round)));
        }
        return row;
    }

    private static Row limit(Component record) {
        return new Row()
                .put("range", record.get(JointAxis.LIMITS))
                .exact("stiffness", record.find(JointAxis.LIMIT_STIFFNESS))
                .exact("damping", record.get(JointAxis.LIMIT_DAMPING));
    }
}
