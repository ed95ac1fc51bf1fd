package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One export under way. Godot's bodies may not be scaled, so every node has a rigid pose and shapes carry the scale. */
final class Export {
    final Scene scene;
    final PhysicsModel model;
    final FileAssets assets;
    final Report report;
    final Tscn tscn;
    /** By entity id: the nodes that are physics bodies, and the masses of the dynamic ones. */
    final Map<String, Tscn.Item> bodies = new HashMap<>();

    final Map<String, Double> masses = new HashMap<>();
    private final Space flat;
    private final Space solid = new Space(false, 1);

    Export(Scene scene, FileAssets assets, Report report, double pixelsPerMetre) {
        this.scene = scene;
        model = new PhysicsModel(scene, assets);
        this.assets = assets;
        this.report = report;
        flat = new Space(true, pixelsPerMetre);
        Set<Dimension> used = scene.entities().stream().map(Entity::dimension).collect(Collectors.toSet());
        tscn = new Tscn(
                !used.contains(Dimension.THREE_D) ? "Node2D" : used.contains(Dimension.TWO_D) ? "Node" : "Node3D",
                scene.name());
    }

    Space spaceOf(Entity entity) {
        return Placement.dimensionAround(scene, entity) == Dimension.THREE_D ? solid : flat;
    }

    Pose rigidPose(Entity entity) {
        return scene.worldPose(entity).withScale(Vec3.ONE);
    }

    /** The entity whose node takes this one's solid shapes: the moving body that it rides on, or else itself. */
    Entity carrier(Entity entity) {
        Entity body = scene.nearest(entity, each -> each.rigidbody() != null || isCharacter(each));
        return body != null && moves(body) ? body : entity;
    }

    static boolean isCharacter(Entity entity) {
        return entity.findEnabled(CharacterController2D.TYPE) != null;
    }

    static BodyType typeOf(Entity entity) {
        Component body = entity.rigidbody();
        return body == null ? BodyType.STATIC : Rigidbody.type(body);
    }

    static boolean moves(Entity entity) {
        return isCharacter(entity) || typeOf(entity) != BodyType.STATIC;
    }

    /** Reports those of a component's fields that have a value of their own. */
    void leaveOut(Entity entity, Component component, Field<?>... fields) {
        Losses.ofFields(entity.id(), component, List.of(fields), report);
    }
}
