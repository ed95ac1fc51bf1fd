package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One export under way. Godot's bodies may not be scaled, so every node has a rigid pose and shapes carry the scale. */
final class Export {
    final Scene scene;
    final PhysicsModel model;
    final Report report;
    final Tscn tscn;
    final Scripts scripts;
    /** Seconds. */
    final double timeStep;
    /** By entity id: every entity's node, and those that are physics bodies. */
    final Map<String, Tscn.Item> nodes = new LinkedHashMap<>();

    final Map<String, Tscn.Item> bodies = new HashMap<>();
    /** By entity id, for the dynamic bodies. */
    final Map<String, MassData> masses = new LinkedHashMap<>();

    final List<CollisionObject> objects = new ArrayList<>();
    private final Space flat;
    private final Space solid = new Space(false, 1);

    Export(Scene scene, Assets assets, Path file, Report report, double pixelsPerMetre) {
        this.scene = scene;
        model = new PhysicsModel(scene, assets);
        this.report = report;
        flat = new Space(true, pixelsPerMetre);
        Set<Dimension> used = scene.entities().stream().map(Entity::dimension).collect(Collectors.toSet());
        tscn = new Tscn(
                !used.contains(Dimension.THREE_D) ? "Node2D" : used.contains(Dimension.TWO_D) ? "Node" : "Node3D",
                scene.name());
        scripts = new Scripts(tscn, beside(file, "_scripts"));
        timeStep = 1 / scene.settings().get(Settings.PHYSICS_RATE);
    }

    /** A folder that is named after the scene's file. */
    static Path beside(Path file, String ending) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ending);
    }

    Tscn.Item nodeOf(Entity entity) {
        return requireNonNull(nodes.get(entity.id()));
    }

    /** The entities that are dynamic bodies in one dimension. */
    List<Entity> dynamic(Space space) {
        return masses.keySet().stream()
                .map(scene::entity)
                .filter(entity -> spaceOf(entity).equals(space))
                .toList();
    }

    /** The bodies in one dimension that have a shape. */
    List<CollisionObject> solids(Space space) {
        return objects.stream()
                .filter(object ->
                        !object.first().isTrigger() && spaceOf(object.owner()).equals(space))
                .toList();
    }

    List<Space> spaces() {
        return List.of(flat, solid);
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
        return CharacterController.of(entity) != null;
    }

    static BodyType typeOf(Entity entity) {
        Component body = entity.rigidbody();
        return body == null ? BodyType.STATIC : Rigidbody.type(body);
    }

    boolean moves(Entity entity) {
        return isCharacter(entity)
                || (entity.rigidbody() != null && model.mount(entity).moves());
    }

    /** Reports those of a component's fields that have a value of their own. */
    void leaveOut(Entity entity, Component component, Field<?>... fields) {
        Losses.ofFields(entity.id(), component, List.of(fields), report);
    }
}
