package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the character controllers, and hands them their cues. */
public final class Characters implements Stage {
    private final Simulation simulation;
    private final Roster<Walker> walkers;

    public Characters(Simulation simulation) {
        this.simulation = simulation;
        walkers = new Roster<>(
                entity -> CharacterController.of(entity) != null,
                node -> new Walker(simulation, node),
                node -> node.grounded = null);
    }

    @Override
    public void sceneChanged() {
        walkers.update(simulation.nodes());
        walkers.forEach(Walker::configure);
    }

    @Override
    public void onCue(Cue cue) {
        if (cue instanceof Cue.Walk walk) {
            withWalker(walk.id(), walker -> walker.walk(walk.value(), walk.z()));
        } else if (cue instanceof Cue.Jump jump) {
            withWalker(jump.id(), walker -> walker.jump(jump.held()));
        }
    }

    @Override
    public void beforeStep() {
        walkers.forEach(Walker::beforeStep);
    }

    @Override
    public void afterMove() {
        walkers.forEach(Walker::afterMove);
    }

    @Override
    public void afterStep() {
        walkers.forEach(Walker::afterStep);
    }

    @Override
    public void transfer(Archive archive) {
        walkers.forEach(walker -> walker.transfer(archive));
    }

    private void withWalker(String id, Consumer<Walker> action) {
        Optional.ofNullable(walkers.find(simulation.find(id))).ifPresent(action);
    }
}
