package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Finds the colliders that a model stands for. The viewport draws those translucent, and an export does not show them. */
public final class Clothing {

    /** A model that is less than this share of the size of an ancestor's collider is only an ornament on it. */
    private static final double LEAST_SHARE = 0.5;

    private Clothing() {}

    /**
     * The ids of a model's own entity and of its bones. A model with no collider of its own also stands for its nearest
     * ancestor's, and for those of its children that have no body of their own.
     *
     * @param wearers the entities whose models show
     * @param modelSize the diagonal of the box around an entity's model; likewise its collider
     */
    public static Set<String> of(
            Scene scene,
            List<Entity> wearers,
            ToDoubleFunction<Entity> modelSize,
            ToDoubleFunction<Entity> colliderSize) {
        Set<String> dressed = new HashSet<>();
        for (Entity entity : wearers) {
            dressed.add(entity.id());
            dressed.addAll(Objects.requireNonNull(entity.find(Model3D.TYPE))
                    .get(Model3D.BONES)
                    .values());
            if (ColliderParts.colliderOf(entity) == null) {
                scene.children(entity.id()).stream()
                        .filter(child -> child.rigidbody() == null)
                        .forEach(child -> dressed.add(child.id()));
                Entity above = scene.nearest(entity, each -> ColliderParts.colliderOf(each) != null);
                if (above != null
                        && !dressed.contains(above.id())
                        && modelSize.applyAsDouble(entity) >= LEAST_SHARE * colliderSize.applyAsDouble(above)) {
                    dressed.add(above.id());
                }
            }
        }
        return dressed;
    }
}
