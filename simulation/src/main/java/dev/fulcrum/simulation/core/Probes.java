package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.RayProbe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Casts the scene's ray probes. A probe shows the world as the last step left it, but is cast only once it is read, or
 * before something is moved by hand, so a step pays for none.
 */
public final class Probes {
    private final Simulation simulation;
    private List<Node> nodes = List.of();
    private boolean due;

    Probes(Simulation simulation) {
        this.simulation = simulation;
    }

    void find(List<Node> all) {
        cancel();
        nodes.forEach(node -> node.hit = null);
        nodes = all.stream()
                .filter(node -> node.active && node.entity.findEnabled(RayProbe.TYPE) != null)
                .toList();
    }

    void schedule() {
        due = true;
    }

    void cancel() {
        due = false;
    }

    /** What a node's probe hit; null for a miss, or with no probe. */
    public @Nullable CastHit hitOf(Node node) {
        castIfDue();
        return node.hit;
    }

    void castIfDue() {
        if (!due) {
            return;
        }
        due = false;
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            Component probe = requireNonNull(node.entity.findEnabled(RayProbe.TYPE));
            Pose pose = node.pose();
            Vec3 direction = probe.get(RayProbe.DIRECTION);
            Entity decider = simulation.scene().nearest(node.entity, each -> each.dimension() != Dimension.ANY);
            boolean triggers = probe.get(RayProbe.INCLUDE_TRIGGERS);
            node.hit = simulation.queries.castBall(
                    decider == null ? Dimension.TWO_D : decider.dimension(),
                    pose.position(),
                    probe.get(RayProbe.RADIUS),
                    pose.directionToWorld(direction),
                    probe.get(RayProbe.DISTANCE),
                    fixture -> fixture.body != node.carrier && (triggers || !fixture.filter.trigger()));
        }
    }
}
