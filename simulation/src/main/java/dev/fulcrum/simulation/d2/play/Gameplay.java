package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import dev.fulcrum.simulation.core.motion.Characters;
import dev.fulcrum.simulation.core.motion.PathMovers;
import java.util.List;

/** The 2D gameplay that runs around the solver. */
public final class Gameplay {
    private Gameplay() {}

    /** In the order that they run, with the two that 3D shares in their places. */
    public static List<Stage> stages(Simulation simulation) {
        return List.of(
                new PathMovers(simulation),
                new Portals(simulation),
                new Effectors(simulation),
                new Characters(simulation),
                new Bumpers(simulation),
                new Movers(simulation));
    }
}
