package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of an entity as a whole. It hands each component to the rules of its kind. */
final class EntityRules {
    private static final double LEAST_SCALE = 1e-6;
    private static final double SHEAR_TOLERANCE = 1e-6;

    private EntityRules() {}

    static void checkId(Scene scene, Entity entity, int index, List<Problem> problems) {
        String id = entity.id();
        Problem problem;
        if (id.isEmpty()) {
            problem = Problem.error("", "entities[" + index + "]/id", "This entity has no id.", "Give it one.");
        } else if (id.contains("/") || id.equals(ValuePath.SETTINGS)) {
            problem = Problem.error(
                    id,
                    "id",
                    "Cue paths could not name this id.",
                    "Use one that has no \"/\" and is not \"settings\".");
        } else if (scene.indexOf(id) != index) {
            problem = Problem.error(id, "id", "Another entity has this id.", "Give each entity an id of its own.");
        } else {
            return;
        }
        problems.add(problem.withFix("Give it a new id", edited -> {
            String stem = id.isEmpty() ? "entity" : id.replace('/', '-');
            String fresh = Stream.iterate(1, n -> n + 1)
                    .map(n -> stem + "-" + n)
                    .filter(each -> !edited.contains(each))
                    .findFirst()
                    .orElseThrow();
            List<Entity> entities = new ArrayList<>(edited.entities());
            entities.set(index, entities.get(index).with(Entity.ID, fresh));
            return edited.withEntities(entities);
        }));
    }

    static void check(Scene scene, Entity entity, Assets assets, List<Problem> problems) {
        List<String> layers = scene.settings().get(Settings.LAYERS);
        Site header = new Site(
                entity.id(),
                "",
                entity.header(),
                (edited, change) -> edited.update(entity.id(), each -> each.withHeader(change.apply(each.header()))),
                problems);
        FieldRules.check(header, layers);
        checkParent(scene, entity, header);
        PropertyRules.check(scene, header);
        InstanceRules.check(scene, entity, header);
        entity.strays().forEach((name, data) -> checkStray(entity, header, name, data));
        List<Slot> slots = entity.slots();
        for (int i = 0; i < slots.size(); i++) {
            Site site = Site.of(entity, slots.get(i), entity.components().get(i), problems);
            checkBelongs(entity, slots.get(i), site);
            if (FieldRules.check(site, layers)) {
                checkComponent(scene, entity, site, assets);
            }
        }
    }

    private static void checkComponent(Scene scene, Entity entity, Site site, Assets assets) {
        ComponentType type = site.component().type();
        switch (type.role()) {
            case TRANSFORM -> checkScale(scene, entity, site);
            case BODY -> checkSubGroup(scene, site);
            case LAYOUT -> checkRope(scene, entity, site);
            case JOINT -> JointRules.check(scene, entity, site);
            case COLLIDER ->
                ColliderRules.check(site, () -> scene.worldPose(entity).scale().xy());
            case EFFECTOR, GAMEPLAY -> GameplayRules.check(scene, entity, site);
            case ART -> ArtRules.check(scene, entity, site, assets);
            default -> {}
        }
        if (type == TilemapCollider2D.TYPE || type == CompositeCollider2D.TYPE) {
            ArtRules.checkTileCollider(entity, site);
        }
        if (type == Rigidbody3D.TYPE) {
            BodyRules3D.checkBody(scene, entity, site);
        } else if (type.role() == ComponentType.Role.COLLIDER && type.dimension() == Dimension.THREE_D) {
            BodyRules3D.checkCollider(scene, entity, site, assets);
        }
        if (type == Script.TYPE && site.component().isSet(Script.SOURCE)) {
            site.attempt(Script.SOURCE.key(), () -> assets.script(site.get(Script.SOURCE)));
        }
        if (type == RayProbe.TYPE && site.get(RayProbe.DIRECTION).isZero()) {
            site.error(RayProbe.DIRECTION.key(), "The direction is zero.", "Give one, such as [0, -1].");
            site.fix("Point it down", probe -> probe.without(RayProbe.DIRECTION));
        }
    }

    private static void checkRope(Scene scene, Entity entity, Site site) {
        if (scene.children(entity.id()).stream()
                .noneMatch(child -> child.header().get(Entity.TAGS).contains(Rope.LINK_TAG))) {
            site.warning(
                    "",
                    "The rope has no links, and only they take part in a run.",
                    "Open the scene in the editor, and press Hang Afresh on the rope's card.");
        }
    }

    private static void checkParent(Scene scene, Entity entity, Site header) {
        String parentId = entity.parent();
        if (parentId == null) {
            return;
        }
        Entity parent = scene.find(parentId);
        if (!header.attempt(Entity.PARENT.key(), () -> scene.entity(parentId))) {
            header.fix("Remove the parent", fields -> fields.without(Entity.PARENT));
        } else if (scene.parentOf(entity) == null && scene.find(entity.id()) == entity) {
            header.error(Entity.PARENT.key(), "Its parent \"" + parentId + "\" leads back to it.", "Break the cycle.");
            header.fix("Remove the parent", fields -> fields.without(Entity.PARENT));
        } else if (parent != null && differ(parent.dimension(), entity.dimension())) {
            header.error(
                    Entity.PARENT.key(),
                    "One of it and its parent \"" + parentId + "\" is 2D, and the other 3D.",
                    "Give it a parent of its own kind.");
            header.fix("Remove the parent", fields -> fields.without(Entity.PARENT));
        }
    }

    /** What to do about an id that the scene lacks, with the one that was probably meant. */
    static String remedyForMissing(Scene scene, String id) {
        try {
            scene.entity(id);
            return "";
        } catch (BadValueException missing) {
            return missing.remedy();
        }
    }

    static boolean differ(Dimension first, Dimension second) {
        return first != second && first != Dimension.ANY && second != Dimension.ANY;
    }

    private static void checkStray(Entity entity, Site header, String name, Data data) {
        if (Catalogue.find(name).isPresent()) {
            header.error(name, "A component must be an object, or a list of them.", "Write its fields in { }.");
        } else {
            header.warning(
                    name,
                    "This component is unknown, and has no effect.",
                    Wording.suggestion(name, Catalogue.names()) + "Correct it, or leave it to be saved as it is.");
            Optional<ComponentType> meant =
                    Wording.nearest(name, Catalogue.names()).flatMap(Catalogue::find);
            if (meant.isPresent() && data.value() instanceof Map) {
                header.fixScene(
                        "Rename to " + meant.get(),
                        scene -> scene.update(
                                entity.id(),
                                each -> each.withoutStray(name).plus(meant.get().decode(data.value()))));
                return;
            }
        }
        header.fixScene("Remove " + name, scene -> scene.update(entity.id(), each -> each.withoutStray(name)));
    }

    private static void checkBelongs(Entity entity, Slot slot, Site site) {
        if (differ(slot.type().dimension(), entity.dimension())) {
            site.error("", "An entity is never both 2D and 3D.", "Move this component to an entity of its own.");
        } else if (slot.index() > 0 && !slot.type().isRepeatable()) {
            site.error("", "An entity has only one " + slot.type() + ".", "Remove the others.");
        } else {
            return;
        }
        site.fixScene("Remove " + slot, scene -> scene.update(entity.id(), each -> each.without(slot)));
    }

    private static void checkScale(Scene scene, Entity entity, Site site) {
        Field<?> field = site.component().is(Transform2D.TYPE) ? Transform2D.SCALE : Transform3D.SCALE;
        Entity parent = scene.parentOf(entity);
        if (parent == null && !site.component().isSet(field)) {
            return;
        }
        Pose local = entity.localPose();
        if (Math.min(
                        Math.abs(local.scale().x()),
                        Math.min(
                                Math.abs(local.scale().y()),
                                Math.abs(local.scale().z())))
                < LEAST_SCALE) {
            site.error(
                    field.key(),
                    "A scale of 0 leaves no shape.",
                    "Use a factor of at least 0.000001, or disable the entity.");
            site.fix("Reset scale", transform -> transform.without(field));
        } else if (parent != null
                && !local.rotation().equals(Quat.IDENTITY)
                && shears(scene.worldPose(parent).scale(), local.rotation())) {
            site.warning(
                    "rotation",
                    "Its parent's uneven scale would shear it; the shear is dropped.",
                    "Scale the parent evenly, or resize its colliders instead.");
        }
    }

    /** Whether a turned frame's axes are no longer at right angles once they are scaled. */
    private static boolean shears(Vec3 scale, Quat rotation) {
        Vec3[] axes = Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))
                .map(axis -> rotation.rotate(axis).times(scale).normalized())
                .toArray(Vec3[]::new);
        return Math.abs(axes[0].dot(axes[1])) + Math.abs(axes[1].dot(axes[2])) + Math.abs(axes[2].dot(axes[0]))
                > SHEAR_TOLERANCE;
    }

    private static void checkSubGroup(Scene scene, Site site) {
        int count = scene.settings().get(Settings.SUB_GROUP_COUNT);
        if (count > 0 && site.get(Rigidbody.SUB_GROUP) >= count) {
            site.error(
                    Rigidbody.SUB_GROUP.key(),
                    site.get(Rigidbody.SUB_GROUP) + " is out of range.",
                    "Use an id from 0 to " + (count - 1) + ", or raise sub_group_count.");
        }
    }
}
