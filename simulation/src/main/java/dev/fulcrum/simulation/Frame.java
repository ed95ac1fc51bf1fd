package dev.fulcrum.simulation;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture of a world between two steps, which any thread may read.
 *
 * @param scene the scene with every cue so far applied; its transforms are as last written, not as moved
 * @param states one for each of the scene's entities, in their order; the same object while an entity rests
 * @param joints by entity, in the order of its joint components; empty before a run
 * @param contacts empty unless they were asked for
 */
public record Frame(
        int step,
        double timeStep,
        Scene scene,
        List<EntityState> states,
        Map<String, List<JointState>> joints,
        List<ContactPoint> contacts,
        List<DebugLine> lines,
        Profile profile) {
    /** A scene as authored, errors and all. Nothing in it is simulated. */
    public static Frame of(Scene scene) {
        List<EntityState> states = scene.entities().stream()
                .map(entity -> EntityState.at(scene.worldPose(entity)))
                .toList();
        return new Frame(
                0,
                1 / scene.settings().get(Settings.PHYSICS_RATE),
                scene,
                states,
                Map.of(),
                List.of(),
                List.of(),
                Profile.NONE);
    }

    public double seconds() {
        return step * timeStep;
    }

    public @Nullable EntityState state(String id) {
        int index = scene.indexOf(id);
        return index < 0 ? null : states.get(index);
    }

    /** This frame with other states, as for a moment between two steps. */
    public Frame withStates(List<EntityState> changed) {
        return new Frame(step, timeStep, scene, changed, joints, contacts, lines, profile);
    }
}
