package dev.fulcrum.formats;

import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a scene with a {@link Bake} of it for loaders, and each entity's own part in its own frame. It is still a scene. */
final class Baker {
    private final Scene scene;
    private final PhysicsModel model;

    private Baker(Scene scene, Assets assets) {
        this.scene = scene;
        model = new PhysicsModel(scene, assets);
    }

    /**
     * Defaults are written out, and each entity gains its world transform, convex pieces, filter bits and materials.
     * The scene must have no errors, and be self-contained.
     */
    static String text(Scene whole, Assets assets) {
        return JsonWriter.pretty(bake(whole, assets.forScene(whole)));
    }

    private static Map<String, @Nullable Object> bake(Scene scene, Assets assets) {
        Map<String, @Nullable Object> plain = SceneCodec.encode(scene.with(Scene.SETTINGS, explicit(scene.settings())));
        plain.put(
                "entities",
                scene.entities().stream().map(new Baker(scene, assets)::entity).toList());
        plain.put(SceneFiles.BAKED, new Bake(scene, assets).whole());
        return plain;
    }

    private Map<String, @Nullable Object> entity(Entity entity) {
        Component header = explicit(entity.header())
                .with(Entity.NAME, entity.name())
                .with(Entity.HIDDEN, entity.header().find(Entity.HIDDEN))
                .with(Entity.LOCKED, entity.header().find(Entity.LOCKED));
        List<Component> components = entity.components().stream()
                .map(each -> each.type().has(Collider.USE_LAYER_MATRIX)
                        ? explicit(each).with(Collider.USE_LAYER_MATRIX, Collider.usesLayerMatrix(scene, entity, each))
                        : explicit(each))
                .toList();
        Map<String, @Nullable Object> plain = SceneCodec.encodeEntity(new Entity(header, components, entity.strays()));
        Pose pose = scene.worldPose(entity);
        Entity body = scene.bodyOf(entity);
        Map<String, @Nullable Object> baked = new LinkedHashMap<>();
        baked.put("active", scene.isActive(entity));
        baked.put("body", body == null ? null : body.id());
        baked.put("world", scene.inherited(entity, Entity.WORLD));
        baked.put("position", Bake.tidy(pose.position()));
        baked.put("rotation", Bake.tidy(pose.rotation().toEuler()));
        baked.put("quaternion", Bake.tidy(pose.rotation()));
        baked.put("scale", Bake.tidy(pose.scale()));
        List<Object> colliders = new ArrayList<>();
        List<Slot> slots = entity.slots();
        for (int i = 0; i < slots.size(); i++) {
            Component component = entity.components().get(i);
            if (component.type().role() == ComponentType.Role.COLLIDER && component.enabled()) {
                colliders.add(collider(
                        slots.get(i), model.collider(entity, component, Pose.IDENTITY.withScale(pose.scale()))));
            }
        }
        baked.put("colliders", colliders);
        plain.put(SceneFiles.BAKED, baked);
        return plain;
    }

    private Map<String, @Nullable Object> collider(Slot slot, ColliderDef collider) {
        Map<String, @Nullable Object> baked = new LinkedHashMap<>();
        baked.put("component", slot.toString());
        baked.put("is_trigger", collider.isTrigger());
        baked.put("category_bits", Integer.toUnsignedLong(collider.filter().category()));
        baked.put("mask_bits", Integer.toUnsignedLong(collider.filter().mask()));
        Material material = collider.material();
        baked.put("friction", material.friction());
        baked.put("restitution", material.restitution());
        baked.put("rolling_resistance", material.rolling());
        if (collider.filter().dimension() == Dimension.TWO_D) {
            baked.put("pieces", collider.pieces2D().stream().map(Baker::piece).toList());
        } else {
            baked.put("spinning_resistance", material.spinning());
            baked.put("pieces", collider.pieces3D().stream().map(Baker::piece).toList());
        }
        return baked;
    }

    private static Map<String, @Nullable Object> piece(Piece2D piece) {
        if (piece instanceof Piece2D.Round round) {
            boolean circle = round.from().equals(round.to());
            Map<String, @Nullable Object> plain = shape(
                    circle ? "circle" : "capsule", circle ? List.of(round.from()) : List.of(round.from(), round.to()));
            plain.put("radius", round.radius());
            return plain;
        }
        return piece instanceof Piece2D.Chain chain
                ? shape(chain.loop() ? "loop" : "chain", chain.points())
                : shape("polygon", ((Piece2D.Solid) piece).points());
    }

    private static Map<String, @Nullable Object> shape(String name, List<Vec2> points) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        plain.put("shape", name);
        plain.put("points", Bake.tidy(points));
        return plain;
    }

    private static Map<String, @Nullable Object> piece(Piece3D piece) {
        if (piece instanceof Piece3D.Terrain terrain) {
            Map<String, @Nullable Object> plain = new LinkedHashMap<>();
            plain.put("shape", "heightfield");
            plain.put("offset", Kind.VEC3.encode(terrain.frame().position()));
            plain.put("extent", Kind.VEC3.encode(terrain.extent()));
            plain.put("rows", terrain.grid().rows());
            plain.put("cols", terrain.grid().cols());
            plain.put("heights", terrain.grid().heights());
            if (!terrain.holes().isEmpty()) {
                plain.put("holes", terrain.holes().numbers(false, false));
            }
            return plain;
        }
        return piece instanceof Piece3D.Sheet sheet
                ? ColliderFiles.triangleMesh(sheet.points(), sheet.triangles())
                        .without(ColliderSource.FORMAT_VERSION)
                        .encode()
                : part(((ConvexPiece) piece).primitive());
    }

    /** A carried part has every field that its shape uses. */
    private static Map<String, @Nullable Object> part(Component part) {
        return part.with(ColliderPart.ID, part.get(ColliderPart.ID))
                .with(ColliderPart.SHAPE, part.get(ColliderPart.SHAPE))
                .encode();
    }

    /** Sets every field to the value in force, except those for which being unset has a meaning of its own. */
    private static Component explicit(Component component) {
        Component changed = component;
        for (Field<?> field : component.type().fields()) {
            changed = explicit(changed, field);
        }
        return changed;
    }

    private static <T> Component explicit(Component component, Field<T> field) {
        return field.optional() || component.strays().containsKey(field.key())
                ? component
                : component.with(field, component.get(field));
    }
}
