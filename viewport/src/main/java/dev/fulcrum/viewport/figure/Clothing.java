package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.BitSet;

/** Finds the colliders that a model stands for, which are drawn translucent over it. */
final class Clothing {

    /** A model that reaches less than this share as far as an ancestor's collider is only an ornament on it. */
    private static final double LEAST_SHARE = 0.5;

    private Clothing() {}

    /**
     * Those are its own entity's and its bones'. A model with no collider of its own also stands for its nearest
     * ancestor's, and for those of its children that have no body of their own.
     */
    static BitSet of(Scene scene, Figure[] figures) {
        BitSet dressed = new BitSet();
        for (int i = 0; i < figures.length; i++) {
            Prop prop = figures[i].shape().prop();
            if (prop == null) {
                continue;
            }
            Entity entity = figures[i].entity();
            dressed.set(i);
            Rigs.bones(entity).values().stream()
                    .mapToInt(scene::indexOf)
                    .filter(index -> index >= 0)
                    .forEach(dressed::set);
            if (figures[i].shape().slot() == null) {
                dressAncestor(scene, figures, entity, prop, dressed);
                scene.children(entity.id()).stream()
                        .filter(child -> child.rigidbody() == null)
                        .forEach(child -> dressed.set(scene.indexOf(child.id())));
            }
        }
        return dressed;
    }

    private static void dressAncestor(Scene scene, Figure[] figures, Entity entity, Prop prop, BitSet dressed) {
        for (Entity above = scene.parentOf(entity); above != null; above = scene.parentOf(above)) {
            int index = scene.indexOf(above.id());
            Shape shape = figures[index].shape();
            if (shape.slot() != null) {
                if (prop.bounds().size().length()
                        >= LEAST_SHARE * shape.bounds().size().length()) {
                    dressed.set(index);
                }
                return;
            }
        }
    }
}
