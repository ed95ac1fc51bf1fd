package dev.fulcrum.analysis;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.simulation.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Follows some entities through a run. */
public final class RouteCollector implements Consumer<Run> {
    private final Map<String, List<Pose>> poses = new LinkedHashMap<>();

    public RouteCollector(Collection<String> ids) {
        ids.forEach(id -> poses.put(id, new ArrayList<>()));
    }

    /** The first entities that can move, at most {@code most} of them, with any of {@code preferred} in front. */
    public static List<String> movers(Scene scene, Collection<String> preferred, int most) {
        return Stream.concat(
                        preferred.stream().filter(scene::contains).map(scene::entity),
                        scene.entities().stream().filter(Trace::isTraced))
                .filter(entity -> canMove(scene, entity))
                .map(Entity::id)
                .distinct()
                .limit(most)
                .toList();
    }

    /** Whether the entity, or an ancestor that carries it, is a mover or a body that is not static. */
    public static boolean canMove(Scene scene, Entity entity) {
        return scene.nearest(entity, each -> {
                    Component body = each.rigidbody();
                    return each.has(Mover2D.TYPE) || (body != null && Rigidbody.type(body) != BodyType.STATIC);
                })
                != null;
    }

    @Override
    public void accept(Run run) {
        poses.forEach((id, seen) -> {
            if (run.scene().contains(id)) {
                seen.add(run.state(id).pose());
            }
        });
    }

    /** The routes so far, of the entities that have been seen. */
    public List<Route> routes() {
        return poses.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> new Route(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
    }
}
