package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import java.util.List;

/** The 2D gameplay that runs around the solver. */
public final class Gameplay {
    private Gameplay() {}

    /** In the order that they run. */
    public static List<Stage> stages(Simulation simulation) {
        return List.of(
                new Portals(simulation),
                new Effectors(simulation),
                new Characters(simulation),
                new Bumpers(simulation),
                new Movers(simulation));
    }
}
