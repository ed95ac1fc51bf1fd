package dev.fulcrum.analysis;

import dev.fulcrum.scene.Pose;
import java.util.List;
import java.util.stream.IntStream;

/** Where an entity was at each step that it was seen. */
public record Route(String id, List<Pose> poses) {
    /** Metres; routes that stay this close look like one. */
    static final double APART = 0.02;

    public Pose end() {
        return poses.get(poses.size() - 1);
    }

    /** Whether this entity is among the others, and at some step that both cover is visibly elsewhere there. */
    public boolean partsFrom(List<Route> others) {
        return others.stream()
                .filter(other -> other.id().equals(id))
                .anyMatch(other -> IntStream.range(
                                0, Math.min(poses.size(), other.poses().size()))
                        .anyMatch(i -> poses.get(i)
                                        .position()
                                        .distance(other.poses().get(i).position())
                                > APART));
    }
}
