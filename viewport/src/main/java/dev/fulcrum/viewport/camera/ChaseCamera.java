package dev.fulcrum.viewport.camera;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.Vehicle;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.EntityState;

/** Keeps a camera behind a {@link Vehicle3D}, and swings it round after each turn. The user may still zoom and tilt it. */
public final class ChaseCamera {
    /** Seconds in which it makes up most of a turn. */
    private static final double LAG = 0.35;
    /** Metres a second, below which it lets the user look round. */
    private static final double MOVING = 0.5;

    private static final double PITCH = 18;
    /** Its first distance, over that of the farthest wheel from the chassis's origin. */
    private static final double DISTANCE = 7;

    private ChaseCamera() {}

    /** Where it starts, for a vehicle as a scene places it. */
    public static Camera3D behind(Camera3D camera, Scene scene, Entity vehicle) {
        Pose pose = scene.worldPose(vehicle);
        double reach = new PhysicsModel(scene, Assets.NONE)
                .wheelsOf(vehicle.id()).stream()
                        .mapToDouble(wheel -> wheel.frame().anchor().distance(pose.position()))
                        .max()
                        .orElse(1);
        return new Camera3D(
                pose.position(),
                heading(vehicle, pose),
                PITCH,
                DISTANCE * reach,
                false,
                camera.width(),
                camera.height());
    }

    /** Where it is so many seconds later. */
    public static Camera trailing(Camera3D camera, Entity vehicle, EntityState state, double seconds) {
        double behind = state.velocity().length() < MOVING
                ? 0
                : Math.IEEEremainder(heading(vehicle, state.pose()) - camera.yaw(), 360);
        return camera.orbited(behind * (1 - Math.exp(-seconds / LAG)), 0)
                .centredOn(state.pose().position());
    }

    /** The yaw of a camera that looks the way it drives. */
    private static double heading(Entity vehicle, Pose pose) {
        Vec3 forward = Vehicle.forward(requireNonNull(vehicle.find(Vehicle3D.TYPE)), pose);
        return Math.toDegrees(Math.atan2(-forward.x(), -forward.z()));
    }
}
