package dev.fulcrum.analysis;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an entity needs to take part in an event, or to take some input. */
enum Trait {
    EXISTS("is not there"),
    COLLIDER_2D("has no 2D collider"),
    COLLIDER_3D("has no 3D collider"),
    BOUNDS("has no bounds collider"),
    DYNAMIC("has no dynamic body"),
    WALKER("has no character controller or mover");

    /** Follows the entity's id. */
    final String lack;

    Trait(String lack) {
        this.lack = lack;
    }

    static Set<Trait> of(Scene scene, Entity entity) {
        Set<Trait> traits = EnumSet.of(EXISTS);
        for (Component component : entity.components()) {
            if (Sprites.isBounds(component)) {
                traits.add(BOUNDS);
            } else if (component.type().role() == ComponentType.Role.COLLIDER) {
                traits.add(component.type().dimension() == Dimension.THREE_D ? COLLIDER_3D : COLLIDER_2D);
            }
        }
        if (CharacterController.of(entity) != null || entity.findEnabled(Mover2D.TYPE) != null) {
            traits.add(WALKER);
        }
        Entity carrier = scene.bodyOf(entity);
        Component body = carrier == null ? null : carrier.rigidbody();
        if (body != null && Rigidbody.type(body).isDynamic()) {
            traits.add(DYNAMIC);
        }
        return traits;
    }

    /** What a cue's subject must have for it to act. */
    static Trait neededBy(Cue cue) {
        if (cue instanceof Cue.Walk || cue instanceof Cue.Jump) {
            return WALKER;
        }
        return cue instanceof Cue.Impulse || cue instanceof Cue.Grab || cue instanceof Cue.PassThrough
                ? DYNAMIC
                : EXISTS;
    }

    /** The same for one side of an event. */
    static Trait neededBy(String event) {
        return event.startsWith("physics3d_") ? COLLIDER_3D : event.endsWith("_overlap") ? BOUNDS : COLLIDER_2D;
    }

    boolean isHadBy(Scene scene, @Nullable Entity entity) {
        return entity != null && scene.isActive(entity) && of(scene, entity).contains(this);
    }
}
