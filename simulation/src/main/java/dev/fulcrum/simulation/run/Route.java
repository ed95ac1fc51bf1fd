package dev.fulcrum.simulation.run;

import dev.fulcrum.scene.Pose;
import java.util.List;

/** Where an entity was at each step that it was seen. */
public record Route(String id, List<Pose> poses) {
    public Pose end() {
        return poses.get(poses.size() - 1);
    }
}
