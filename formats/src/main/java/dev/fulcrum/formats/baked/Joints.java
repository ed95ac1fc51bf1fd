package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointEnds;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.SpringMasses;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Bakes joints. What a type ignores, such as a weld's limits, is written as absent. */
final class Joints {
    private Joints() {}

    static Row of(PhysicsModel model, JointDef joint) {
        Component fields = joint.component();
        boolean flat = Joint.isFlat(fields);
        BodyDef a = joint.other() == null ? null : model.body(joint.other());
        BodyDef b = model.body(joint.entity());
        JointEnds ends = JointEnds.of(joint.frame());
        JointEnds.Free free = JointEnds.Free.of(fields);
        boolean driven = free != JointEnds.Free.NOTHING && free != JointEnds.Free.EVERY_TURN;
        boolean holds = flat && fields.get(Joint2D.KIND) == Joint2D.Type.MOTOR;
        double force = fields.get(Joint.MAX_MOTOR_FORCE);
        Row row = new Row()
                .put("id", joint.entity().id() + "/" + Row.slot(joint.entity(), fields))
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
            row.put("cone_angle", free == JointEnds.Free.EVERY_TURN ? fields.find(Joint3D.CONE_ANGLE) : null);
        }
        return row.put(
                        "motor",
                        (driven || holds) && force > 0
                                ? new Row()
                                        .put("speed", holds ? 0.0 : fields.get(Joint.MOTOR_SPEED))
                                        .exact("max_force", force)
                                : null)
                .put(
                        "spring",
                        fields.get(Joint.SPRING_HERTZ) > 0 && !holds
                                ? spring(fields, SpringMasses.of(joint.frame(), a, b))
                                : null)
                .exact("break_force", fields.find(Joint.BREAK_FORCE))
                .fields(fields, Joint.COLLIDE_CONNECTED);
    }

    private static Row frame(Pose inWorld, @Nullable BodyDef body, boolean flat) {
        return new Row().pose(body == null ? inWorld : body.frame().relative(inWorld), flat);
    }

    private static Row spring(Component joint, SpringMasses masses) {
        double hertz = joint.get(Joint.SPRING_HERTZ);
        double ratio = joint.get(Joint.SPRING_DAMPING);
        double frequency = 2 * Math.PI * hertz;
        Function<Double, Row> axis = mass -> new Row()
                .exact("mass", Row.significant(mass))
                .exact("stiffness", Row.significant(mass * frequency * frequency))
                .exact("damping", Row.significant(2 * mass * ratio * frequency));
        return new Row()
                .exact("hertz", hertz)
                .exact("damping_ratio", ratio)
                .put("linear", masses.linear().stream().map(axis).toList())
                .put("angular", masses.angular().stream().map(axis).toList());
    }
}
