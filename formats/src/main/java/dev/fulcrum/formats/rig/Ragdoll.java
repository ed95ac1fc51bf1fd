package dev.fulcrum.formats.rig;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.edit.Added;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a ragdoll of a skinned model: a capsule for each limb beneath the model's entity, whose bones then follow them. */
public final class Ragdoll {
    /** Kilograms a cubic metre: flesh is about as dense as water. */
    private static final double DENSITY = 1000;
    /** The least share of the whole mass that a limb has. A lighter one would be whipped about by the rest. */
    private static final double LIGHTEST = 0.012;
    /** The thinnest limb, as a share of the skin's reach from the root. */
    private static final double THINNEST = 0.02;
    /** A joint's friction, as a share of the torque that would hold its limb out level. */
    private static final double STIFFNESS = 0.1;

    /** One body. */
    private static final class Part {
        final Bone bone;
        final @Nullable Pivot pivot;
        final List<Bone> bones = new ArrayList<>();

        @Nullable
        Part parent;

        Capsule capsule = new Capsule(Vec3.ZERO, Vec3.ZERO, 0, 0);
        double mass;
        String id = "";

        Part(Bone bone, @Nullable Pivot pivot) {
            this.bone = bone;
            this.pivot = pivot;
        }

        List<Vec3> skin() {
            return bones.stream().flatMap(each -> each.own.stream()).toList();
        }

        boolean hangsFrom(Part other) {
            return equals(other) || (parent != null && parent.hangsFrom(other));
        }
    }

    private final Subject subject;
    private final List<Part> parts = new ArrayList<>();

    private Ragdoll(Subject subject) {
        this.subject = subject;
    }

    /**
     * Any bodies and solid colliders that the entity and those beneath it had are taken off. The ids are the new bodies'.
     *
     * @param mass kilograms in all; null for what its volume gives
     * @throws BadValueException if there is no skinned model on or beneath the entity, or it is a ragdoll already
     */
    public static Added make(Scene scene, String id, FileAssets assets, @Nullable Double mass) {
        Subject subject = new Subject(scene, id, assets);
        List<Subject.Art> all = subject.arts();
        ModelArt file = all.stream()
                .filter(art -> art.shown().nodes().stream()
                        .anyMatch(node -> art.node(node).skin() != null))
                .findFirst()
                .orElse(all.get(0))
                .shown()
                .art();
        List<Subject.Art> arts =
                all.stream().filter(art -> art.shown().art().equals(file)).toList();
        if (arts.stream()
                .flatMap(art -> art.model().get(Model3D.BONES).values().stream())
                .anyMatch(scene::contains)) {
            throw new BadValueException(
                    "The bones of \"" + id + "\" already follow bodies.", "Delete those bodies first.");
        }
        Ragdoll ragdoll = new Ragdoll(subject);
        ragdoll.divide(Bone.root(arts));
        ragdoll.weigh(mass);
        return ragdoll.build(arts);
    }

    private void divide(Bone root) {
        Map<Bone, Pivot> pivots = Limbs.of(root);
        Map<Bone, Part> partOf = new HashMap<>();
        for (Bone bone : root.subtree()) {
            Part part = partOf.get(bone.parent);
            if (part == null || pivots.containsKey(bone)) {
                Part above = part;
                part = new Part(bone, pivots.get(bone));
                part.parent = above;
                parts.add(part);
            }
            part.bones.add(bone);
            partOf.put(bone, part);
        }
        double least = THINNEST * root.reach();
        // A round foot is deeper than a flat one, and would start inside the ground.
        Vec3 up = subject.frame().rotation().inverse().rotate(new Vec3(0, 1, 0));
        double soles = root.skin().mapToDouble(up::dot).min().orElseThrow();
        for (Part part : List.copyOf(parts)) {
            if (part.skin().isEmpty()) {
                absorbChild(part);
            }
        }
        parts.forEach(part -> part.capsule = Capsule.fit(
                        part.skin(),
                        part.pivot == null || part.pivot.centre() == null ? new Vec3(0, 1, 0) : part.pivot.axis(),
                        least)
                .above(up, soles));
    }

    /** A part with no skin of its own becomes one with the largest beneath it. */
    private void absorbChild(Part part) {
        while (parts.contains(part) && part.skin().isEmpty()) {
            Part largest = Collections.max(
                    parts.stream().filter(each -> part.equals(each.parent)).toList(),
                    Comparator.comparingDouble(each -> each.bone.share()));
            part.bones.addAll(largest.bones);
            parts.remove(largest);
            parts.stream().filter(each -> largest.equals(each.parent)).forEach(each -> each.parent = part);
        }
    }

    private void weigh(@Nullable Double total) {
        double volume =
                parts.stream().mapToDouble(part -> part.capsule.volume()).sum();
        parts.forEach(part -> part.mass = Math.max(LIGHTEST, part.capsule.volume() / volume));
        double scale = requireNonNullElse(total, DENSITY * volume)
                / parts.stream().mapToDouble(part -> part.mass).sum();
        parts.forEach(part -> part.mass *= scale);
    }

    private Added build(List<Subject.Art> arts) {
        Scene scene = subject.bare();
        int group = scene.entities().stream()
                        .map(Entity::rigidbody)
                        .filter(Objects::nonNull)
                        .mapToInt(body -> body.get(Rigidbody.COLLISION_GROUP))
                        .reduce(0, Math::min)
                - 1;
        Map<String, String> bones = new LinkedHashMap<>();
        for (Part part : parts) {

            String name = part.bones.stream()
                    .filter(bone -> !bone.own.isEmpty())
                    .findFirst()
                    .orElseThrow()
                    .name;
            Added added = subject.add(
                    scene,
                    body(part, subject.id() + "-" + name, group).with(Entity.NAME, name),
                    subject.id(),
                    part.capsule.pose());
            scene = added.scene();
            part.id = added.ids().get(0);
            part.bones.stream()
                    .filter(bone -> bone.equals(part.bone) || bone.adopted)
                    .forEach(bone -> bones.put(bone.name, part.id));
        }
        for (Part part : parts) {
            if (part.parent != null) {
                Component joint = joint(part, part.parent);
                scene = scene.update(part.id, entity -> entity.plus(joint));
            }
        }
        for (Subject.Art art : arts) {
            Component model = art.model().with(Model3D.BONES, bones).without(Model3D.BONE_OFFSETS);
            scene = scene.update(art.entity().id(), entity -> entity.with(Slot.first(Model3D.TYPE), model));
        }
        return new Added(scene, parts.stream().map(part -> part.id).toList());
    }

    /** Limbs collide with each other, but for those that start too close, which share a group. */
    private Entity body(Part part, String id, int group) {
        Capsule capsule = part.capsule;
        boolean crowded = parts.stream()
                .anyMatch(other -> !other.equals(part)
                        && !other.equals(part.parent)
                        && !part.equals(other.parent)
                        && capsule.gapTo(other.capsule) < 0.2 * Math.min(capsule.radius(), other.capsule.radius()));
        return Entity.of(
                id,
                Transform3D.TYPE.create(),
                Rigidbody3D.of(BodyType.DYNAMIC)
                        .with(Rigidbody.MASS, Tidy.round(part.mass))
                        .with(Rigidbody.ANGULAR_DAMPING, 0.5)
                        .with(Rigidbody.COLLISION_GROUP, crowded ? group : null),
                CapsuleCollider3D.TYPE
                        .create()
                        .with(CapsuleCollider3D.RADIUS, Tidy.round(capsule.radius()))
                        .with(CapsuleCollider3D.HEIGHT, 2 * Tidy.round(capsule.half() + capsule.radius())));
    }

    private Component joint(Part part, Part parent) {
        Pose pose = part.capsule.pose();
        double leverage = parts.stream()
                .filter(each -> each.hangsFrom(part))
                .mapToDouble(each -> each.mass * each.capsule.centre().distance(part.bone.origin))
                .sum();
        return requireNonNull(part.pivot)
                .joint(pose.rotation(), parent.capsule.pose().rotation())
                .with(Joint.OTHER, parent.id)
                .with(Joint3D.ANCHOR, Tidy.round(pose.toLocal(part.bone.origin)))
                .with(
                        Joint.MAX_MOTOR_FORCE,
                        Tidy.round(STIFFNESS
                                * leverage
                                * Settings.GRAVITY.defaultValue().length()));
    }
}
