package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.Optional;
import java.util.function.Function;

/** Makes a model that is dropped on a selected shape its art: a child, so that a game can turn it alone. */
final class ModelDressing {
    /** How much more slender or squat than the shape its art may be. Any other model is a prop that is put on it. */
    private static final double MOST_UNLIKE = 3;

    private ModelDressing() {}

    /** @param bounds gives an entity's in its own frame */
    static Optional<Entity> child(ToolContext context, Vec2 screen, Entity model, Function<Entity, Aabb> bounds) {
        Scene scene = context.session().scene();
        return context.view().pick(screen).stream()
                .filter(pick -> context.session().selection().contains(pick.entity()))
                .map(pick -> scene.entity(pick.entity()))
                .filter(entity -> isBareShape(scene, entity))
                .findFirst()
                .flatMap(wearer -> fitted(
                                bounds.apply(model),
                                bounds.apply(wearer),
                                scene.worldPose(wearer).scale())
                        .map(pose -> model.with(Entity.PARENT, wearer.id()).withLocalPose(pose)));
    }

    /** The parent, if this entity is only a model, and is all the art that the parent's shape has. */
    static String wearerOrSelf(Scene scene, String id) {
        Entity art = scene.entity(id);
        String parent = art.parent();
        if (parent == null
                || !scene.contains(parent)
                || !art.has(Model3D.TYPE)
                || isShape(art)
                || art.rigidbody() != null) {
            return id;
        }
        Entity wearer = scene.entity(parent);
        boolean wears = isShape(wearer)
                && !wearer.has(Model3D.TYPE)
                && scene.children(parent).stream().allMatch(each -> each.id().equals(id) || !each.has(Model3D.TYPE));
        return wears ? parent : id;
    }

    private static boolean isShape(Entity entity) {
        return !entity.all(ComponentType.Role.COLLIDER).isEmpty() && !entity.has(HeightfieldCollider.TYPE);
    }

    private static boolean isBareShape(Scene scene, Entity entity) {
        return isShape(entity) && scene.subtree(entity.id()).stream().noneMatch(each -> each.has(Model3D.TYPE));
    }

    /** Art is as high as an upright shape and stands on its base; it is as wide as a flat one and level with its top. */
    private static Optional<Pose> fitted(Aabb art, Aabb shape, Vec3 signed) {
        Vec3 shapeScale = new Vec3(Math.abs(signed.x()), Math.abs(signed.y()), Math.abs(signed.z()));
        Vec3 size = shape.size().times(shapeScale);
        double byHeight = size.y() / art.size().y();
        double byWidth = width(size) / width(art.size());
        if (!(Math.max(byHeight / byWidth, byWidth / byHeight) <= MOST_UNLIKE)) {
            return Optional.empty();
        }
        boolean upright = size.y() >= width(size);
        double factor = upright ? byHeight : byWidth;
        Vec3 scale = new Vec3(factor / shapeScale.x(), factor / shapeScale.y(), factor / shapeScale.z());
        Vec3 position = end(shape, upright).minus(end(art, upright).times(scale));
        return Optional.of(Pose.IDENTITY.withPosition(Tidy.round(position)).withScale(Tidy.round(scale)));
    }

    private static double width(Vec3 size) {
        return Math.max(size.x(), size.z());
    }

    private static Vec3 end(Aabb box, boolean base) {
        return new Vec3(
                box.centre().x(),
                (base ? box.min() : box.max()).y(),
                box.centre().z());
    }
}
