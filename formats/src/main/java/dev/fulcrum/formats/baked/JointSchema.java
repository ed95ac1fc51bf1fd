package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.list;
import static dev.fulcrum.formats.baked.SchemaTypes.named;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;
import static dev.fulcrum.formats.baked.SchemaTypes.tuple;

import dev.fulcrum.formats.baked.Definitions.Shape;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import java.util.Map;

/** The schema of what {@link Joints} writes. */
final class JointSchema {
    private final Definitions definitions;

    JointSchema(Definitions definitions) {
        this.definitions = definitions;
    }

    Map<String, Object> joint(boolean flat) {
        Map<String, Object> frame = definitions
                .shape(named("Frame", flat), "A place and a rotation.")
                .pose(flat, "a body's frame, or the world's")
                .reference();
        Shape joint = definitions
                .shape(
                        named("Joint", flat),
                        "It reads frame B from frame A, and zero where they coincide. It slides along X, and turns about "
                                + (flat ? "Z." : "X; a wheel spins about Y."))
                .key("id", TEXT, "As in a cue's path: door/Joint2D or door/Joint2D[1].")
                .key("entity", TEXT, "Its entity's id.")
                .key("active", FLAG, "Whether both ends are, and are on different bodies.")
                .fields(flat ? Joint2D.KIND : Joint3D.KIND)
                .key("body_a", orNull(TEXT), "The other body; null for the world.")
                .key("body_b", orNull(TEXT), "Its own entity's body; null for the world.")
                .key("frame_a", frame, "On body A.")
                .key("frame_b", frame, "On body B.")
                .key("reading", NUMBER, "Its angle, travel or length as placed. An angle counts whole turns from here.")
                .key(
                        "length",
                        NUMBER,
                        "A distance joint's at rest, and 0 for others. It is rigid with no limits, motor or spring.")
                .key(
                        "limits",
                        orNull(tuple(NUMBER, 2)),
                        "The lowest and highest reading. A wheel's are of its travel.");
        if (!flat) {
            joint.key("cone_angle", orNull(NUMBER), "The most that a ball joint's two X axes may part.")
                    .key(
                            "twist_limits",
                            orNull(tuple(NUMBER, 2)),
                            "The least and most that a ball joint may turn about X.")
                    .key(
                            "steering",
                            orNull(definitions
                                    .shape("Steering", "Turns a wheel's frame A about its X.")
                                    .key("angle", NUMBER, "Degrees.")
                                    .key(
                                            "speed",
                                            orNull(NUMBER),
                                            "Degrees a second at which it follows a change; null for at once.")
                                    .key(
                                            "skewed",
                                            FLAG,
                                            "In the scene it travels along a line that is not square to its axle, as X is.")
                                    .reference()),
                            "Null unless it is a wheel.")
                    .key("six_dof", orNull(sixAxes()), "Null unless it is of that type.");
        }
        Map<String, Object> axes = list(definitions
                .shape("SpringAxis", "A spring along or about one axis, as placed.")
                .key("mass", NUMBER, "The kg or kg·m² that the hertz refers to; 0 if nothing can move.")
                .key("stiffness", NUMBER, "N/m, or N·m a radian.")
                .key("damping", NUMBER, "N·s/m, or N·m·s a radian.")
                .reference());
        return joint.key(
                        "motor",
                        orNull(definitions
                                .shape(
                                        "Motor",
                                        "A wheel's turns it, or is its brake. A ball's is friction. That of a motor joint holds the two frames together.")
                                .key("speed", NUMBER, "Degrees or metres a second.")
                                .key("max_force", NUMBER, "Newtons, or newton-metres for a turn.")
                                .reference()),
                        "Null if it is off.")
                .key(
                        "spring",
                        orNull(definitions
                                .shape("Spring", "Rests where the joint reads zero, or at a distance joint's length.")
                                .key("hertz", NUMBER, "Its frequency on the first of its axes.")
                                .key("damping_ratio", NUMBER, "1 stops it without overshoot.")
                                .key("linear", axes, "For each axis along which it is sprung, from X on.")
                                .key("angular", axes, "For each axis about which it is sprung.")
                                .reference()),
                        "Null if it has none.")
                .key("break_force", orNull(NUMBER), "Newtons above which it breaks for good.")
                .fields(Joint.COLLIDE_CONNECTED)
                .reference();
    }

    private Map<String, Object> sixAxes() {
        Map<String, Object> limit = definitions
                .shape("AxisLimit", "How far a joint may go.")
                .key("range", tuple(NUMBER, 2), "Low and high, in metres or degrees.")
                .key("stiffness", orNull(NUMBER), "N/m, or N·m a radian, beyond the range; null if it is hard.")
                .key("damping", NUMBER, "N·s/m, or N·m·s a radian, beyond a soft range.")
                .reference();
        Map<String, Object> drive = definitions
                .shape("AxisDrive", "Gives stiffness × (target − place) + damping × (target_speed − speed).")
                .key("stiffness", NUMBER, "N/m, or N·m a radian.")
                .key("damping", NUMBER, "N·s/m, or N·m·s a radian.")
                .fields(JointAxis.TARGET, JointAxis.TARGET_SPEED)
                .key("max_force", orNull(NUMBER), "N or N·m; null for any.")
                .reference();
        Map<String, Object> axis = definitions
                .shape("JointAxis", "One way in which a joint can move.")
                .key("locked", FLAG, "It is held at zero.")
                .key("limit", orNull(limit), "Null if it is locked or free.")
                .key("drive", orNull(drive), "Null if it has none.")
                .reference();
        Map<String, Object> round = orNull(definitions
                .shape("RoundLimit", "A limit on several axes together.")
                .fields(JointAxis.SPAN)
                .key("limit", limit, "Of a distance or an angle.")
                .reference());
        return definitions
                .shape("SixDof", "What acts on each axis of frame A.")
                .key("axes", list(axis), "Along X, Y and Z, and then about them.")
                .key("distance_limit", round, "On the distance from a line or a point.")
                .key("cone_limit", round, "On the angle of a cone, or of the whole turn.")
                .reference();
    }
}
