package dev.fulcrum.formats.baked;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.physics.Gait;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Timetable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Bakes effectors, characters, paths and probes. Local directions are turned into the frame of the body that carries them. */
final class Gameplay {
    private static final Map<ComponentType, String> EFFECTORS = Map.of(
            AreaEffector2D.TYPE, "area",
            PointEffector2D.TYPE, "point",
            BuoyancyEffector2D.TYPE, "buoyancy",
            ConstantForce2D.TYPE, "constant_force",
            Bumper2D.TYPE, "bumper",
            Portal2D.TYPE, "portal");
    /** Those that are written as the scene has them. */
    static final Field<?>[] CHARACTER_FIELDS = {
        CharacterController.MOVE_SPEED,
        CharacterController.JUMP_FORCE,
        CharacterController.MAX_SLOPE_ANGLE,
        CharacterController.GROUND_CHECK_DISTANCE,
        CharacterController.SKIN_WIDTH,
        CharacterController.STICK_TO_GROUND,
        CharacterController.COYOTE_TIME,
        CharacterController.JUMP_BUFFER_TIME,
        CharacterController.JUMP_CUT,
        CharacterController.FALL_GRAVITY_SCALE,
        CharacterController.AIR_JUMPS
    };

    private static final Vec3 UP = new Vec3(0, 1, 0);

    private Gameplay() {}

    static boolean isEffector(Component component) {
        return EFFECTORS.containsKey(component.type());
    }

    static Stream<Row> effectors(PhysicsModel model, Entity entity) {
        return entity.components().stream()
                .filter(each -> each.enabled() && isEffector(each))
                .map(each -> effector(model, entity, each));
    }

    private static Row effector(PhysicsModel model, Entity entity, Component effector) {
        Row row = new Row().put("type", EFFECTORS.get(effector.type())).on(model, entity, true);
        Pose pose = Row.placed(model, entity);
        if (effector.is(AreaEffector2D.TYPE)) {
            return row.put("direction", new Vec2(1, 0).rotated(effector.get(AreaEffector2D.FORCE_ANGLE)))
                    .fields(
                            effector,
                            AreaEffector2D.MODE,
                            AreaEffector2D.FORCE_MAGNITUDE,
                            AreaEffector2D.FORCE_VARIATION,
                            AreaEffector2D.DRAG,
                            AreaEffector2D.ANGULAR_DRAG);
        } else if (effector.is(PointEffector2D.TYPE)) {
            return row.fields(effector, PointEffector2D.FORCE_MAGNITUDE, PointEffector2D.FALLOFF)
                    .put(
                            "everywhere",
                            entity.all(ComponentType.Role.COLLIDER).stream()
                                    .noneMatch(each -> each.get(Collider.IS_TRIGGER)));
        } else if (effector.is(BuoyancyEffector2D.TYPE)) {
            return row.put("surface", pose.toWorld(new Vec2(0, effector.get(BuoyancyEffector2D.SURFACE_LEVEL))))
                    .vector("up", pose.directionToWorld(UP), true)
                    .fields(
                            effector,
                            BuoyancyEffector2D.DENSITY,
                            BuoyancyEffector2D.LINEAR_DRAG,
                            BuoyancyEffector2D.ANGULAR_DRAG,
                            BuoyancyEffector2D.FLOW_VELOCITY);
        } else if (effector.is(ConstantForce2D.TYPE)) {
            Vec3 relative = effector.get(ConstantForce2D.RELATIVE_FORCE).toVec3();
            return row.fields(effector, ConstantForce2D.FORCE, ConstantForce2D.TORQUE)
                    .vector("relative_force", pose.directionToWorld(relative), true);
        } else if (effector.is(Bumper2D.TYPE)) {
            Vec2 direction = effector.find(Bumper2D.DIRECTION);
            return row.fields(effector, Bumper2D.SPEED)
                    .put(
                            "direction",
                            direction == null
                                    ? null
                                    : pose.directionToWorld(direction.toVec3())
                                            .xy()
                                            .normalized());
        }
        Entity target = model.scene().find(effector.get(Portal2D.TARGET));
        return row.fields(effector, Portal2D.VELOCITY)
                .put(
                        "target",
                        target == null
                                ? null
                                : new Row()
                                        .on(model, target, true)
                                        .vector("up", Row.placed(model, target).directionToWorld(UP), true));
    }

    static Stream<Row> character(PhysicsModel model, Entity entity, boolean flat) {
        Component controller = entity.findEnabled(flat ? CharacterController2D.TYPE : CharacterController3D.TYPE);
        if (controller == null) {
            return Stream.empty();
        }
        Gait gait = Gait.of(controller);
        return Stream.of(new Row()
                .put("entity", entity.id())
                .put("active", model.scene().isActive(entity))
                .fields(controller, CHARACTER_FIELDS)
                .fields(controller, CharacterController.stepHeight(controller))
                .put("acceleration", gait.acceleration())
                .put("deceleration", gait.deceleration())
                .put("air_acceleration", gait.airAcceleration())
                .put("air_deceleration", gait.airDeceleration())
                .put("max_fall_speed", controller.find(CharacterController.MAX_FALL_SPEED))
                .put("gravity_scale", CharacterController.gravityScale(controller))
                .put("ground_bits", Integer.toUnsignedLong(groundBits(model, controller))));
    }

    static Stream<Row> path(PhysicsModel model, Entity entity, boolean flat) {
        return Stream.ofNullable(flat == (entity.dimension() == Dimension.THREE_D) ? null : Timetable.of(model, entity))
                .map(table -> new Row()
                        .put("entity", entity.id())
                        .put("active", model.scene().isActive(entity))
                        .fields(requireNonNull(entity.find(PathMover.TYPE)), PathMover.SPEED)
                        .put("times", table.times())
                        .put(
                                "points",
                                flat ? table.points().stream().map(Vec3::xy).toList() : table.points())
                        .put("repeat_from", table.repeatFrom()));
    }

    private static int groundBits(PhysicsModel model, Component controller) {
        List<String> layers = controller.find(CharacterController.GROUND_LAYERS);
        return layers == null
                ? -1
                : layers.stream()
                        .mapToInt(name -> 1 << model.pairs().layerIndex(name))
                        .reduce(0, (bits, bit) -> bits | bit);
    }

    /** Nothing unless the entity has a probe that casts in this dimension. */
    static Stream<Row> probe(PhysicsModel model, Entity entity, boolean flat) {
        Component probe = entity.findEnabled(RayProbe.TYPE);
        if (probe == null) {
            return Stream.empty();
        }
        Entity decider = model.scene().nearest(entity, each -> each.dimension() != Dimension.ANY);
        if (flat == (decider != null && decider.dimension() == Dimension.THREE_D)) {
            return Stream.empty();
        }
        Vec3 direction = Row.placed(model, entity).directionToWorld(probe.get(RayProbe.DIRECTION));
        return Stream.of(new Row()
                .on(model, entity, flat)
                .put("direction", flat ? direction.xy().normalized() : direction.normalized())
                .fields(probe, RayProbe.DISTANCE, RayProbe.RADIUS, RayProbe.INCLUDE_TRIGGERS));
    }
}
