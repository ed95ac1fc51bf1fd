package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import java.util.List;

/** The rules of an entity that names a source. Its parts are checked as any other entities are. */
final class InstanceRules {
    private InstanceRules() {}

    static void check(Scene scene, Entity entity, Site header) {
        Instance instance = entity.isInstance() ? scene.instances().get(entity.id()) : null;
        if (instance != null) {
            header.problems().addAll(instance.problems());
        } else if (!entity.isInstance() && entity.header().isSet(Entity.OVERRIDES)) {
            header.warning(
                    Entity.OVERRIDES.key(),
                    "They have no effect, since this entity is no instance.",
                    "Name a source in instance, or remove them.");
        }
    }

    /** A scene that was built in code, or read with no access to files, must not run with its instances missing. */
    static void checkExpanded(Scene scene, Entity entity, List<Problem> problems) {
        String id = entity.id();
        if (entity.isInstance()
                && !scene.instances().containsKey(id)
                && scene.instanceOf(id) == null
                && scene.children(id).stream().noneMatch(child -> Instance.isWithin(child.id(), id))) {
            problems.add(Problem.error(
                    id,
                    Entity.INSTANCE.key(),
                    "Its source has not been read.",
                    "Load the scene from its file with SceneFiles.load, or use an export of it."));
        }
    }
}
