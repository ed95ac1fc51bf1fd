package dev.fulcrum.scripting;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.Vehicle;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Drives vehicles: up or W is the throttle, down or S brakes and then reverses, left and right or A and D steer, and Space brakes. */
public final class KeyboardDriving implements Behaviour {
    /** Metres a second, above which the key for the other way brakes. */
    private static final double ROLLING = 0.5;
    /** Metres a second squared. At speed, the keys steer no harder than tyres could hold. */
    private static final double CORNERING = 9;

    private final Assets assets;
    private @Nullable Scene scanned;
    private Map<String, Vehicle> vehicles = Map.of();
    /** A key was down in the last step. While none is, cues and scripts may do the driving. */
    private boolean driving;

    public KeyboardDriving(Assets assets) {
        this.assets = assets;
    }

    @Override
    public void beforeStep(World world) {
        List<Cue> cues = cues(world, world::isKeyDown, world::wasKeyPressed);
        if (!cues.isEmpty()) {
            world.apply(cues);
        }
    }

    /** The input for a run's next step. {@code pressed} tells the keys that have gone down since the last. */
    public List<Cue> cues(Run run, Predicate<String> down, Predicate<String> pressed) {
        Predicate<String> isHeld = down.or(pressed);
        boolean drove = driving;
        driving = KeyboardControl.KEYS.stream().anyMatch(isHeld)
                && !vehicles(run.scene()).isEmpty();
        if (!driving && !drove) {
            return List.of();
        }
        int ahead = held(isHeld, "up", "w") - held(isHeld, "down", "s");
        int left = held(isHeld, "left", "a") - held(isHeld, "right", "d");
        List<Cue> cues = new ArrayList<>();
        vehicles(run.scene()).forEach((id, vehicle) -> {
            Component settings = requireNonNull(run.scene().entity(id).find(Vehicle3D.TYPE));
            EntityState state = run.state(id);
            double speed = state.velocity().dot(Vehicle.forward(settings, state.pose()));
            boolean brakes = isHeld.test("space") || ahead * speed < -ROLLING;
            double grip = Math.ceil(
                    PortableMath.toDegrees(PortableMath.atan2(CORNERING * vehicle.wheelbase(), speed * speed)));
            cues.addAll(vehicle.cues(
                    brakes ? 0 : ahead,
                    brakes ? 1 : 0,
                    left * Math.min(grip, settings.get(Vehicle3D.MAX_STEER_ANGLE))));
        });
        return cues;
    }

    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    private Map<String, Vehicle> vehicles(Scene scene) {
        if (scene != scanned) {
            scanned = scene;
            vehicles = new LinkedHashMap<>();
            for (Entity entity : scene.entities()) {
                if (isDriven(entity) && entity.rigidbody() != null && scene.isActive(entity)) {
                    vehicles.put(entity.id(), new Vehicle(new PhysicsModel(scene, assets), entity));
                }
            }
        }
        return vehicles;
    }

    private static int held(Predicate<String> isHeld, String key, String other) {
        return isHeld.test(key) || isHeld.test(other) ? 1 : 0;
    }

    @Override
    public byte[] save() {
        return new byte[driving ? 1 : 0];
    }

    @Override
    public void restore(World world, byte[] saved) {
        driving = saved.length > 0;
    }

    static boolean isDriven(Entity entity) {
        return entity.findEnabled(Vehicle3D.TYPE) != null;
    }
}
