package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.edit.Mentions;
import java.util.ArrayList;
import java.util.List;

/** Carries entities between a source and the scene, for one instance: their ids, world anchors and private groups. */
final class Placing {
    /** In an override, it marks an id of the placing scene. No id has a slash. */
    static final String OUTSIDE = "../";

    private final String root;
    private final String prefix;
    private final Source source;
    private final Pose pose;
    private final int firstGroup;

    Placing(String root, Source source, Pose pose, int firstGroup) {
        this.root = root;
        this.source = source;
        this.pose = pose;
        this.firstGroup = firstGroup;
        prefix = root + Instance.SEPARATOR;
    }

    Instance expand(Component header) {
        Overrides overrides = new Overrides(header, source.scene());
        List<Entity> parts = new ArrayList<>(source.scene().entities().size());
        for (Entity entity : source.scene().entities()) {
            parts.add(toScene(overrides.apply(withPrivateGroup(entity))));
        }
        return new Instance(header, source.scene(), pose, firstGroup, parts, overrides.problems());
    }

    /** One of the source's entities, in the collision group that stands for its own here. */
    Entity withPrivateGroup(Entity entity) {
        int group = source.groups().isEmpty() ? 0 : Source.groupOf(entity);
        return group >= 0
                ? entity
                : entity.update(
                        Slot.first(entity.all(ComponentType.Role.BODY).get(0).type()),
                        body -> body.with(
                                Rigidbody.COLLISION_GROUP,
                                firstGroup - source.groups().indexOf(group)));
    }

    /** A part as the source would write it. */
    Entity toSource(Entity part) {
        String id = part.id().substring(prefix.length());
        Pose own = source.scene().worldPose(id);
        Entity renamed = Mentions.remap(retied(part, pose.compose(own), own), this::idInSource);
        return renamed.with(Entity.ID, id)
                .with(
                        Entity.PARENT,
                        root.equals(part.parent()) ? null : part.parent() == null ? OUTSIDE : renamed.parent());
    }

    private Entity toScene(Entity entity) {
        Entity placed = Mentions.remap(entity, this::idInScene);
        if (!pose.equals(Pose.IDENTITY)) {
            Pose own = source.scene().worldPose(entity.id());
            placed = retied(placed, own, pose.compose(own));
        }
        // A nested instance keeps the name of its source, for people; its overrides are in its parts by now.
        Component header = placed.header().with(Entity.ID, prefix + entity.id());
        header = entity.parent() == null
                ? header.with(Entity.PARENT, root)
                : placed.parent() == null ? header.without(Entity.PARENT) : header;
        return placed.withHeader(entity.isInstance() ? header.without(Entity.OVERRIDES) : header);
    }

    /** An id that the source lacks is one of the scene's. */
    private String idInScene(String id) {
        return id.startsWith(OUTSIDE)
                ? id.substring(OUTSIDE.length())
                : source.scene().contains(id) ? prefix + id : id;
    }

    private String idInSource(String id) {
        return id.isEmpty()
                ? id
                : id.startsWith(prefix) && source.scene().contains(id.substring(prefix.length()))
                        ? id.substring(prefix.length())
                        : OUTSIDE + id;
    }

    private static Entity retied(Entity entity, Pose from, Pose to) {
        return from.equals(to)
                ? entity
                : JointFrames.updateJoints(
                        entity, joint -> Source.isTied(joint) ? JointFrames.movedWith(joint, from, to) : joint);
    }
}
