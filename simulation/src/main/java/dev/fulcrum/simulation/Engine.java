package dev.fulcrum.simulation;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.core.Stage;
import dev.fulcrum.simulation.d2.Space2D;
import dev.fulcrum.simulation.d2.play.Gameplay;
import dev.fulcrum.simulation.d3.Space3D;
import java.util.List;

/** Puts the two dimensions and the gameplay stages into the shared core. */
final class Engine implements Simulation.Parts {
    @Override
    public Space newSpace(Dimension dimension, Simulation simulation) {
        return dimension == Dimension.TWO_D ? new Space2D(simulation) : new Space3D(simulation);
    }

    @Override
    public List<Stage> newStages(Simulation simulation) {
        return Gameplay.stages(simulation);
    }
}
