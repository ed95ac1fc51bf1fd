package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The rules of effectors, characters, movers, bumpers and portals. One that merely has nothing to act on is a warning. */
final class GameplayRules {
    private GameplayRules() {}

    static void check(Scene scene, Entity entity, Site site) {
        ComponentType type = site.component().type();
        if (type == PlatformEffector2D.TYPE
                && site.get(PlatformEffector2D.SURFACE_NORMAL).length() == 0) {
            site.error(PlatformEffector2D.SURFACE_NORMAL.key(), "The direction is zero.", "Give one, such as [0, 1].");
            site.fix("Point it up", platform -> platform.without(PlatformEffector2D.SURFACE_NORMAL));
        } else if (type == Bumper2D.TYPE && site.get(Bumper2D.DIRECTION).length() == 0) {
            site.error(Bumper2D.DIRECTION.key(), "The direction is zero.", "Give one, or remove the field.");
            site.fix("Remove direction", bumper -> bumper.without(Bumper2D.DIRECTION));
        }
        if (type == Vehicle3D.TYPE
                && site.get(Vehicle3D.FORWARD).cross(new Vec3(0, 1, 0)).isZero()) {
            site.error(
                    Vehicle3D.FORWARD.key(),
                    "The direction is zero, or straight up or down.",
                    "Give a level one, such as [0, 0, 1].");
            site.fix("Reset forward", vehicle -> vehicle.without(Vehicle3D.FORWARD));
        }
        if (!site.component().enabled()) {
            return;
        }
        if (type == PlatformEffector2D.TYPE || type == Bumper2D.TYPE || type == Portal2D.TYPE) {
            needCollider(entity, site);
        }
        if (type == Portal2D.TYPE) {
            checkPortal(scene, entity, site);
        } else if (CharacterController.is(type)) {
            checkCharacter(entity, site);
        } else if (type == Vehicle3D.TYPE) {
            checkVehicle(scene, entity, site);
        } else if (type == PathMover.TYPE) {
            checkPath(entity, site);
        } else if (type == ConstantForce2D.TYPE) {
            needBody(BodyType.DYNAMIC, entity, Objects.requireNonNullElse(scene.bodyOf(entity), entity), site);
        } else if (type == Mover2D.TYPE) {
            checkMover(entity, site);
        } else if (type == SpriteCollider2D.TYPE && !entity.has(Sprite2D.TYPE)) {
            site.warning(
                    "",
                    "The entity has no Sprite2D, so these bounds are empty.",
                    "Add a sprite, or use a BoundsCollider2D.");
        } else if (type == Script.TYPE
                && site.component().isSet(Script.SOURCE)
                && !site.get(Script.CODE).isBlank()) {
            site.warning(
                    Script.CODE.key(),
                    "The script has a source file, so this code does not run.",
                    "Remove one of the two.");
            site.fix("Use the code", script -> script.without(Script.SOURCE));
        }
    }

    static UnaryOperator<Scene> adding(Entity entity, Component component) {
        return scene -> scene.update(entity.id(), each -> each.plus(component));
    }

    private static void needCollider(Entity entity, Site site) {
        if (entity.all(ComponentType.Role.COLLIDER).isEmpty()) {
            site.warning("", "The entity has no collider, so nothing can touch it.", "Add one.");
            site.fixScene(
                    "Add a box",
                    adding(
                            entity,
                            BoxCollider2D.TYPE
                                    .create()
                                    .with(Collider.IS_TRIGGER, site.component().is(Portal2D.TYPE) ? true : null)));
        }
    }

    private static void needBody(BodyType wanted, Entity entity, Entity owner, Site site) {
        boolean deep = entity.dimension() == Dimension.THREE_D;
        ComponentType type = deep ? Rigidbody3D.TYPE : Rigidbody2D.TYPE;
        Component body = owner.rigidbody();
        if (body != null
                && (!body.is(type)
                        || Rigidbody.type(body) == wanted
                        || (wanted.isDynamic() && Rigidbody.type(body).isDynamic()))) {
            return;
        }
        String word = wanted.name().toLowerCase(Locale.ROOT);
        site.warning(
                "",
                "It acts on a " + word + " body, and \"" + entity.name() + "\" has none.",
                "Give it a " + type + " whose body_type is " + word + ".");
        Component typed = Objects.requireNonNullElse(owner.find(type), type.create())
                .without(ComponentType.ENABLED)
                .with(deep ? Rigidbody3D.BODY_TYPE : Rigidbody2D.BODY_TYPE, wanted);
        Component fixed =
                CharacterController.is(site.component().type()) ? typed.with(Rigidbody.FIXED_ROTATION, true) : typed;
        site.fixScene("Make it " + word, scene -> scene.update(owner.id(), each -> each.with(Slot.first(type), fixed)));
    }

    private static void checkCharacter(Entity entity, Site site) {
        needBody(BodyType.DYNAMIC, entity, entity, site);
        Component body = entity.rigidbody();
        if (site.component().is(CharacterController3D.TYPE)
                && body != null
                && Rigidbody.type(body).isDynamic()
                && !body.get(Rigidbody.FIXED_ROTATION)) {
            site.warning(
                    "",
                    "Its body is free to turn, so the character will fall over.",
                    "Turn on the body's fixed_rotation.");
            site.fixScene(
                    "Fix its rotation",
                    scene -> scene.update(
                            entity.id(),
                            each -> each.with(Slot.first(body.type()), body.with(Rigidbody.FIXED_ROTATION, true))));
        }
    }

    private static void checkVehicle(Scene scene, Entity entity, Site site) {
        needBody(BodyType.DYNAMIC, entity, entity, site);
        if (scene.entities().stream()
                .flatMap(each -> each.all(Joint3D.TYPE).stream())
                .noneMatch(joint -> Joint3D.is(joint, Joint3D.Type.WHEEL)
                        && joint.get(Joint.OTHER).equals(entity.id()))) {
            site.warning(
                    "",
                    "It has no wheels to drive.",
                    "Give each wheel a Joint3D of the type wheel, whose other is this entity.");
        }
    }

    private static void checkPath(Entity entity, Site site) {
        needBody(BodyType.KINEMATIC, entity, entity, site);
        List<Vec3> points = site.get(PathMover.POINTS);
        if (points.stream().distinct().count() < 2) {
            site.warning(
                    PathMover.POINTS.key(),
                    "A path needs two different points.",
                    "Add one; [0, 0] is where the entity is placed.");
        } else if (entity.dimension() == Dimension.TWO_D && points.stream().anyMatch(point -> point.z() != 0)) {
            site.warning(
                    PathMover.POINTS.key(),
                    "The entity is 2D, so the points' third numbers are ignored.",
                    "Make them 0.");
            site.fix(
                    "Flatten the path",
                    mover -> mover.with(
                            PathMover.POINTS,
                            points.stream().map(point -> point.xy().toVec3()).toList()));
        }
    }

    /** A missing target is a warning, since a running world may destroy it. */
    private static void checkPortal(Scene scene, Entity entity, Site site) {
        String id = site.get(Portal2D.TARGET);
        Entity target = scene.find(id);
        if (target == null) {
            site.warning(
                    Portal2D.TARGET.key(),
                    id.isEmpty()
                            ? "The portal leads nowhere."
                            : "There is no entity \"" + id + "\", so the portal leads nowhere.",
                    id.isEmpty()
                            ? "Choose the entity where bodies come out."
                            : EntityRules.remedyForMissing(scene, id));
        } else if (id.equals(entity.id()) || target.dimension() == Dimension.THREE_D) {
            site.error(
                    Portal2D.TARGET.key(),
                    "A portal cannot lead to itself or to a 3D entity.",
                    "Choose another 2D entity.");
            site.fix("Clear the target", portal -> portal.without(Portal2D.TARGET));
        }
    }

    private static void checkMover(Entity entity, Site site) {
        Component body = entity.rigidbody();
        if (body != null && body.is(Rigidbody2D.TYPE) && body.get(Rigidbody2D.BODY_TYPE) == BodyType.DYNAMIC) {
            site.warning(
                    "", "The entity's dynamic body moves it, so the mover does nothing.", "Remove one of the two.");
            site.fixScene(
                    "Remove the body",
                    scene -> scene.update(entity.id(), each -> each.without(Slot.first(Rigidbody2D.TYPE))));
        } else if (entity.components().stream().noneMatch(Sprites::isBounds)) {
            site.warning(
                    "",
                    "The entity has no bounds collider, so nothing stops it.",
                    "Add a BoundsCollider2D or a SpriteCollider2D.");
            site.fixScene("Add a BoundsCollider2D", adding(entity, BoundsCollider2D.TYPE.create()));
        }
    }
}
