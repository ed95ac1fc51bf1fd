package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.List;

/**
 * One of Godot's bodies or areas, which has the filter and the material of its first collider.
 *
 * @param shapes each collider's CollisionShape nodes
 */
record CollisionObject(Tscn.Item node, Entity owner, List<Shaped> shapes) {
    record Shaped(ColliderDef collider, List<Tscn.Item> nodes) {}

    ColliderDef first() {
        return shapes.get(0).collider();
    }

    boolean isDynamic() {
        return node.type().startsWith("RigidBody");
    }
}
