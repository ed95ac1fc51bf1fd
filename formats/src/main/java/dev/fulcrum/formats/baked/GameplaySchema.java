package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.ACTIVE;
import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.INTEGER;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC2;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;

import dev.fulcrum.formats.baked.Definitions.Shape;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import java.util.Map;

/** The schema of what {@link Gameplay} writes. */
final class GameplaySchema {
    private final Definitions definitions;

    GameplaySchema(Definitions definitions) {
        this.definitions = definitions;
    }

    Map<String, Object> effector() {
        String local = "A unit vector in its body's frame.";
        Map<String, Object> exit = definitions
                .shape("PortalExit", "Where bodies come out.")
                .on(true)
                .key("up", VEC2, local)
                .reference();
        return definitions.union(
                "Effector",
                effector("AreaEffector", "area", AreaEffector2D.TYPE)
                        .key("direction", VEC2, "A unit vector in world axes.")
                        .fields(
                                AreaEffector2D.MODE,
                                AreaEffector2D.FORCE_MAGNITUDE,
                                AreaEffector2D.FORCE_VARIATION,
                                AreaEffector2D.DRAG,
                                AreaEffector2D.ANGULAR_DRAG),
                effector("PointEffector", "point", PointEffector2D.TYPE)
                        .fields(PointEffector2D.FORCE_MAGNITUDE, PointEffector2D.FALLOFF)
                        .key("everywhere", FLAG, "It has no trigger, and reaches every dynamic body."),
                effector("BuoyancyEffector", "buoyancy", BuoyancyEffector2D.TYPE)
                        .key("surface", VEC2, "A point of the surface, in its body's frame.")
                        .key("up", VEC2, local)
                        .fields(
                                BuoyancyEffector2D.DENSITY,
                                BuoyancyEffector2D.LINEAR_DRAG,
                                BuoyancyEffector2D.ANGULAR_DRAG,
                                BuoyancyEffector2D.FLOW_VELOCITY),
                effector("ConstantForce", "constant_force", ConstantForce2D.TYPE)
                        .fields(ConstantForce2D.FORCE, ConstantForce2D.TORQUE)
                        .key("relative_force", VEC2, "Newtons in its body's frame."),
                effector("Bumper", "bumper", Bumper2D.TYPE)
                        .fields(Bumper2D.SPEED)
                        .key("direction", orNull(VEC2), local + " Null kicks along the contact normal."),
                effector("Portal", "portal", Portal2D.TYPE)
                        .fields(Portal2D.VELOCITY)
                        .key("target", orNull(exit), Portal2D.TARGET.help()));
    }

    Map<String, Object> character() {
        return definitions
                .shape("Character", CharacterController2D.TYPE.help())
                .key("entity", TEXT, "Its entity's id, which is also its body's.")
                .key("active", FLAG, ACTIVE)
                .fields(Gameplay.CHARACTER_FIELDS)
                .fields(CharacterController2D.STEP_HEIGHT)
                .key("acceleration", NUMBER, "m/s² with which it gains speed on the ground.")
                .key(
                        "deceleration",
                        NUMBER,
                        "m/s² with which it brakes there. Turning round takes the greater of the two.")
                .key("air_acceleration", NUMBER, "m/s² with which it gains speed in the air.")
                .key("air_deceleration", NUMBER, "m/s² with which it brakes there.")
                .key("max_fall_speed", orNull(NUMBER), "m/s; null for no limit.")
                .key("gravity_scale", NUMBER, "Multiplies its body's own.")
                .key("ground_bits", INTEGER, "The categories that are ground. Others still block.")
                .reference();
    }

    Map<String, Object> path(boolean flat) {
        return definitions
                .shape(
                        SchemaTypes.named("Path", flat),
                        "A kinematic body's timetable. It goes straight from each point to the next, by velocity.")
                .key("entity", TEXT, "Its entity's id, which is also its body's.")
                .key("active", FLAG, ACTIVE)
                .fields(PathMover.SPEED)
                .key("times", SchemaTypes.list(NUMBER), "Seconds from the start, rising from 0.")
                .key(
                        "points",
                        SchemaTypes.list(SchemaTypes.vector(flat)),
                        "Where its origin is in the world at each time. Curves come as short legs.")
                .key(
                        "repeat_from",
                        orNull(NUMBER),
                        "The time that it goes back to after the last; null if it stays at the last point.")
                .reference();
    }

    private Shape effector(String name, String type, ComponentType component) {
        return definitions.shape(name, component.help()).tag("type", type).on(true);
    }
}
