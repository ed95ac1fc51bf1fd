package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.Gait;
import dev.fulcrum.scene.physics.JumpArc;
import dev.fulcrum.scene.physics.Timetable;
import java.util.List;
import java.util.stream.Stream;

/** Writes the scripts that move characters, and bodies on paths. */
final class Walking {
    private static final List<Field<?>> SAME_NAMES = List.of(
            CharacterController.MOVE_SPEED,
            CharacterController.JUMP_FORCE,
            CharacterController.COYOTE_TIME,
            CharacterController.JUMP_BUFFER_TIME,
            CharacterController.JUMP_CUT,
            CharacterController.FALL_GRAVITY_SCALE,
            CharacterController.AIR_JUMPS);

    private Walking() {}

    static void addCharacter(Export export, Entity entity, Component controller, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        double step = controller.get(CharacterController.stepHeight(controller));
        double snap = Math.max(step, 2 * controller.get(CharacterController.GROUND_CHECK_DISTANCE));
        node.set("floor_max_angle", Math.toRadians(controller.get(CharacterController.MAX_SLOPE_ANGLE)))
                .set("floor_constant_speed", true)
                .set(
                        "floor_snap_length",
                        controller.get(CharacterController.STICK_TO_GROUND) ? snap * space.scale() : 0.0);
        export.report.approximated(
                entity.id(),
                "The character is a " + space.type("CharacterBody")
                        + ", which forces, joints and other bodies do not move.");
        export.leaveOut(entity, controller, CharacterController.GROUND_LAYERS);
        BodyDef body = export.model.body(entity);
        if (body == null || !Export.typeOf(entity).isDynamic()) {
            return;
        }
        Gait gait = Gait.of(controller);
        Tscn.Item script = export.scripts
                .add(node, "Character", "character", Scripts.Turn.SURFACES)
                .set("units_per_metre", space.scale())
                .set("mass", body.mass().mass())
                .set(
                        "gravity",
                        JumpArc.of(export.scene.settings(), entity, controller).pull()
                                * CharacterController.gravityScale(controller))
                .set("step_height", step)
                .set("acceleration", gait.acceleration())
                .set("deceleration", gait.deceleration())
                .set("air_acceleration", gait.airAcceleration())
                .set("air_deceleration", gait.airDeceleration());
        SAME_NAMES.forEach(field -> script.set(field.key(), controller.get(field)));
        if (controller.isSet(CharacterController.MAX_FALL_SPEED)) {
            script.set("max_fall_speed", controller.get(CharacterController.MAX_FALL_SPEED));
        }
    }

    /** It comes before the node that it steers, Drive, so as to act first. */
    static void addPath(Export export, Entity entity, Tscn.Item node) {
        Timetable table = Timetable.of(export.model, entity);
        if (table == null) {
            return;
        }
        Space space = export.spaceOf(entity);
        Stream<Double> offsets = table.points().stream()
                .map(point -> point.minus(table.points().get(0)))
                .map(offset -> space.flat() ? space.pixels(offset.xy()).toVec3() : offset)
                .flatMap(offset -> Stream.of(offset.x(), offset.y(), offset.z()));
        export.scripts
                .add(node, "Path", "path")
                .set("speed", requireNonNull(entity.find(PathMover.TYPE)).get(PathMover.SPEED) * space.scale())
                .set("times", Tscn.call("PackedFloat64Array", table.times().stream()))
                .set("points", Tscn.call("PackedVector3Array", offsets))
                .set("repeat_from", requireNonNullElse(table.repeatFrom(), -1.0));
    }
}
