package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Gives what {@link Frame#of} does, but works out again only the poses that changed since the last call. */
public final class AuthoredFrames {
    private Frame last = Frame.of(Scene.EMPTY);

    public Frame of(Scene scene) {
        if (scene != last.scene()) {
            int[] origins = Survivors.between(last.scene(), scene);
            EntityState[] states = new EntityState[origins.length];
            for (int i = 0; i < states.length; i++) {
                states[i] = origins[i] == Survivors.NONE
                        ? EntityState.at(scene.worldPose(scene.entities().get(i)))
                        : last.states().get(origins[i]);
            }
            last = new Frame(
                    0,
                    1 / scene.settings().get(Settings.PHYSICS_RATE),
                    scene,
                    Arrays.asList(states),
                    Map.of(),
                    List.of(),
                    List.of(),
                    Profile.NONE);
        }
        return last;
    }
}
