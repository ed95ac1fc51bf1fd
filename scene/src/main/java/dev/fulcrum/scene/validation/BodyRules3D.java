package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which colliders a 3D body may carry. */
final class BodyRules3D {
    private BodyRules3D() {}

    static void checkBody(Scene scene, Entity entity, Site site) {
        BodyType type = site.get(Rigidbody3D.BODY_TYPE);
        if (type == BodyType.STATIC || !site.component().enabled()) {
            return;
        }
        if (ColliderParts.colliderOf(entity) == null) {
            site.error("", "A moving body needs a collider of its own.", "Add one, or make the body static.");
            site.fixScene(
                    "Add a box collider",
                    edited -> edited.update(entity.id(), each -> each.plus(BoxCollider3D.TYPE.create())));
        }
        if (type == BodyType.RIG
                && scene.settings().get(Settings.OBJECT_LAYER_PAIRS).stream()
                        .noneMatch(pair -> pair.contains(ObjectLayer.RIG))) {
            site.warning(
                    Rigidbody3D.BODY_TYPE.key(),
                    "A rig body meets nothing until its object layer is paired.",
                    "Add a pair with rig to object_layer_pairs, or make the body dynamic.");
            site.fixScene(
                    "Let rigs meet static and moving bodies",
                    edited -> edited.withSetting(
                            Settings.OBJECT_LAYER_PAIRS,
                            Stream.concat(
                                            edited.settings().get(Settings.OBJECT_LAYER_PAIRS).stream(),
                                            Stream.of(
                                                    List.of(ObjectLayer.RIG, ObjectLayer.NON_MOVING),
                                                    List.of(ObjectLayer.RIG, ObjectLayer.MOVING)))
                                    .toList()));
        }
    }

    static void checkCollider(Scene scene, Entity entity, Site site, Assets assets) {
        int before = site.problems().size();
        ShapeRules3D.check(site, assets);
        if (site.problems().stream().skip(before).anyMatch(Problem::isError)) {
            return;
        }
        Component collider = site.component();
        Entity carrier = scene.bodyOf(entity);
        Component body = carrier == null ? null : carrier.find(Rigidbody3D.TYPE);
        Component first = ColliderParts.colliderOf(entity);
        if (first != null && !first.is(collider.type())) {
            site.error(
                    "",
                    "A 3D entity takes one collider, and this one already has a " + first.type() + ".",
                    "Join them in a compound, or move this one to another entity.");
            offerCompound(site, entity, entity, assets);
        } else if (carrier == null || body == null || Rigidbody.type(body) == BodyType.STATIC) {
            return;
        } else if (carrier.id().equals(entity.id())) {
            checkMovable(entity, site, assets);
        } else if (collider.enabled() && !site.get(Collider.IS_TRIGGER)) {
            site.error(
                    "",
                    "A solid collider cannot ride on the moving body \"" + carrier.id() + "\".",
                    "Make it a part of a compound on that body, make it a trigger, or give it a body of its own.");
            offerCompound(site, entity, carrier, assets);
        }
    }

    private static void checkMovable(Entity entity, Site site, Assets assets) {
        Component collider = site.component();
        if (collider.is(HeightfieldCollider.TYPE)) {
            site.error("", "A moving body cannot use a heightfield.", "Make the body static.");
        } else if (collider.is(ModelCollider3D.TYPE)
                && ColliderParts.of(collider, assets).isEmpty()) {
            site.error(
                    "",
                    "A moving body cannot use a triangle mesh.",
                    "Use a convex hull or a compound, or make the body static.");
            List<Vec3> points = ModelCollider3D.source(collider, assets).get(ColliderSource.POINTS);
            if (PointClouds.spread(points).size() == 3) {
                site.fix(
                        "Use its convex hull",
                        model -> model.without(ModelCollider3D.ASSET)
                                .with(
                                        ModelCollider3D.SOURCE,
                                        source(ColliderSource.Shape.CONVEX_HULL)
                                                .with(
                                                        ColliderSource.POINTS,
                                                        PointClouds.outermost(
                                                                points, ColliderSource.MAX_HULL_POINTS))));
                return;
            }
        } else {
            return;
        }
        site.fixScene(
                "Make the body static",
                scene -> scene.with(entity.id(), Slot.first(Rigidbody3D.TYPE), Rigidbody3D.BODY_TYPE, BodyType.STATIC));
    }

    /** Offers to move the site's collider into a compound on {@code target}, or else to remove it. */
    private static void offerCompound(Site site, Entity entity, Entity target, Assets assets) {
        Component extra = site.component();
        Component own = ColliderParts.colliderOf(target);
        Slot slot = Slot.first(extra.type());
        UnaryOperator<Scene> remove = scene -> scene.update(entity.id(), each -> each.without(slot));
        if (!isConvex(extra, assets) || (own != null && !isConvex(own, assets))) {
            site.fixScene("Remove " + slot, remove);
            return;
        }
        site.fixScene("Join them in a compound", scene -> {
            List<Component> parts =
                    new ArrayList<>(own == null ? List.of() : partsOf(own, target.id(), Pose.IDENTITY, assets));
            parts.addAll(partsOf(
                    extra, entity.id(), scene.worldPose(target.id()).relative(scene.worldPose(entity.id())), assets));
            Component compound = withSharedFields(own == null ? extra : own)
                    .with(
                            ModelCollider3D.SOURCE,
                            source(ColliderSource.Shape.COMPOUND)
                                    .with(ColliderSource.PARTS, ColliderParts.withUniqueIds(parts)));
            return remove.apply(scene)
                    .update(
                            target.id(),
                            each -> (own == null ? each : each.without(Slot.first(own.type()))).plus(compound));
        });
    }

    private static boolean isConvex(Component collider, Assets assets) {
        try {
            return !ColliderParts.of(collider, assets).isEmpty();
        } catch (BadValueException reportedOnItsOwnEntity) {
            return false;
        }
    }

    private static List<Component> partsOf(Component collider, String name, Pose pose, Assets assets) {
        Pose shifted = pose.withPosition(pose.toWorld(collider.get(Collider3D.OFFSET)));
        return ColliderParts.of(collider, assets).stream()
                .map(part -> part.get(ColliderPart.ID).isEmpty() ? part.with(ColliderPart.ID, name) : part)
                .map(part -> ColliderParts.carried(part, shifted))
                .toList();
    }

    /** A model collider with no shape, and the material and filter of another collider. */
    private static Component withSharedFields(Component collider) {
        Map<String, @Nullable Object> fields =
                collider.without(Collider3D.OFFSET).encode();
        fields.keySet().removeIf(key -> ModelCollider3D.TYPE.field(key).isEmpty());
        return ModelCollider3D.TYPE.decode(fields).without(ModelCollider3D.ASSET);
    }

    private static Component source(ColliderSource.Shape shape) {
        return ColliderSource.TYPE
                .create()
                .with(ColliderSource.FORMAT_VERSION, 1)
                .with(ColliderSource.SHAPE, shape);
    }
}
