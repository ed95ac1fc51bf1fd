package dev.fulcrum.simulation;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.core.Stage;
import dev.fulcrum.simulation.d2.Space2D;
import dev.fulcrum.simulation.d2.play.Gameplay;
import java.util.List;

/** Puts the two dimensions and the gameplay stages into the shared core. */
final class Engine implements Simulation.Parts {
    @Override
    public Space newSpace(Dimension dimension, Simulation simulation) {
        if (dimension == Dimension.TWO_D) {
            return new Space2D(simulation);
        }
        throw new BadValueException("This build has no solver for the scene's dimension.", "Use a newer one.");
    }

    @Override
    public List<Stage> newStages(Simulation simulation) {
        return Gameplay.stages(simulation);
    }
}
