package dev.fulcrum.formats.fit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.generate.PartShare;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.Piece3D;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits an entity's collider, or one part of it, anew. It is fitted to the entity's art; without any, to the model that
 * the collider was made from; and failing that, to the collider's own shape. Its methods throw {@link BadValueException}
 * where a file cannot be read or nothing fits.
 */
public final class Refit {
    private final Entity entity;
    private final @Nullable Component collider;
    private final String part;
    private final FileAssets assets;
    private final EntityArt art;

    /** Whether the art is the entity's, and so in its frame, and not in the collider's. */
    private final boolean ownArt;

    private final Component recipe;

    /** Kept from fit to fit, as a part's share is slow to find. */
    private @Nullable Mesh mesh;

    /** @param part a part's name; empty for the whole collider */
    public Refit(Scene scene, String id, String part, FileAssets assets) {
        this.part = part;
        this.assets = assets;
        entity = scene.entity(id);
        collider = ColliderParts.colliderOf(entity);
        EntityArt own = EntityArt.of(scene, entity, assets);
        ownArt = !own.isEmpty();
        Component assetFit = collider == null ? null : assetFit(collider, assets);
        String model = assetFit != null
                ? assetFit.get(ColliderFit.MODEL)
                : collider != null && collider.is(ConvexCollider3D.TYPE) ? collider.get(ConvexCollider3D.MODEL) : "";
        art = ownArt ? own : EntityArt.of(model, assets);
        if (entity.has(HeightfieldCollider.TYPE)
                || entity.dimension() == Dimension.TWO_D
                || (collider == null && !ownArt)) {
            throw new BadValueException(
                    "\"" + entity.name() + "\" has nothing to fit a collider to.",
                    "Choose an entity with a Model3D, or with a 3D collider that is not terrain.");
        }
        if (!part.isEmpty() && Compounds.indexOf(parts(), part) < 0) {
            throw new BadValueException(
                    "\"" + entity.name() + "\" has no part \"" + part + "\".",
                    parts().isEmpty()
                            ? "Name no part, since it has none."
                            : "Name one of "
                                    + parts().stream()
                                            .map(each -> each.get(ColliderPart.ID))
                                            .toList() + ".");
        }
        Component recorded =
                collider != null && collider.isSet(Collider3D.FIT) ? collider.get(Collider3D.FIT) : assetFit;
        recipe = recorded != null && part.isEmpty() ? recorded : ColliderFit.of(presentMethod());
    }

    /** How a collider's asset was made, with the model's path as the scene would write it; null if that is not known. */
    private static @Nullable Component assetFit(Component collider, FileAssets assets) {
        Path file = FitFiles.assetOf(collider, assets);
        try {
            Component fit = file == null ? null : ColliderFiles.fitOf(file);
            return fit == null || file == null
                    ? null
                    : fit.with(
                            ColliderFit.MODEL,
                            References.relative(
                                    assets.folder(),
                                    References.resolve(References.folderOf(file), fit.get(ColliderFit.MODEL))));
        } catch (ResourceException amongTheScenesProblems) {
            return null;
        }
    }

    public Entity entity() {
        return entity;
    }

    /** As it was last fitted, or else in the kind of shape that it has. */
    public Component recipe() {
        return recipe;
    }

    /** Whether the entity has a shape that is not just as a fit left it. */
    public boolean losesHandwork() {
        return collider != null && Fitted.isEdited(collider, collider.get(Collider3D.FIT));
    }

    /** Entities that show what is fitted to, in the frame of {@link #mesh}; none if that is the collider itself. */
    public List<Entity> art() {
        return art.entities();
    }

    /** In the frame of the art, or with none in the collider's. */
    public synchronized Mesh mesh() {
        if (mesh == null) {
            mesh = findMesh();
        }
        return mesh;
    }

    private Mesh findMesh() {
        if (!art.isEmpty()) {
            return part.isEmpty()
                    ? art.mesh()
                    : PartShare.of(
                            art.mesh(),
                            parts().stream()
                                    .map(each -> shifted(each, offset()))
                                    .toList(),
                            Compounds.indexOf(parts(), part));
        }
        return parts().isEmpty()
                ? Mesh.of(new Piece3D.Mesh(ModelCollider3D.source(requireNonNull(collider), assets), Pose.IDENTITY))
                : Mesh.joined(parts().stream()
                        .filter(each ->
                                part.isEmpty() || each.get(ColliderPart.ID).equals(part))
                        .map(PartShare::surfaceOf)
                        .toList());
    }

    public Fitted fit(Component chosen, Progress progress) {
        if (!part.isEmpty() && chosen.get(ColliderFit.METHOD) == Method.MESH) {
            throw new BadValueException("A part is convex, so it cannot be a triangle mesh.", "Choose another shape.");
        }
        return Fitted.of(mesh(), ownArt ? art.hash() : "", chosen, progress);
    }

    /** Gives the entity, as it is in a scene, the fitted shape. Its material and filter stay. */
    public Scene apply(Scene scene, Fitted fitted) {
        return scene.contains(entity.id())
                ? scene.update(entity.id(), now -> part.isEmpty() ? whole(now, fitted) : onePart(now, fitted))
                : scene;
    }

    private Entity whole(Entity now, Fitted fitted) {
        String asset = collider != null && collider.is(ModelCollider3D.TYPE) ? collider.get(ModelCollider3D.ASSET) : "";
        Component shape = asset.isEmpty()
                ? Compounds.colliderFor(fitted.source())
                : Fitted.inline(fitted.source()).with(ModelCollider3D.ASSET, asset);
        if (!ownArt && collider != null && collider.isSet(Collider3D.OFFSET)) {
            shape = shape.with(
                    Collider3D.OFFSET, Tidy.round(shape.get(Collider3D.OFFSET).plus(collider.get(Collider3D.OFFSET))));
        }
        return Compounds.withCollider(now, fitted.recorded(shape));
    }

    private Entity onePart(Entity now, Fitted fitted) {
        List<Component> made = ColliderParts.of(Fitted.inline(fitted.source()), Assets.NONE).stream()
                .map(each -> shifted(each, offset().times(-1)).with(ColliderPart.ID, part))
                .toList();
        return Compounds.updateParts(now, assets, parts -> {
            int index = Compounds.indexOf(parts, part);
            if (index >= 0) {
                parts.remove(index);
                parts.addAll(index, made);
            }
        });
    }

    /** From the collider's space to the art's. */
    private Vec3 offset() {
        return ownArt && collider != null ? collider.get(Collider3D.OFFSET) : Vec3.ZERO;
    }

    private static Component shifted(Component part, Vec3 by) {
        return by.isZero()
                ? part
                : part.with(
                        ColliderPart.OFFSET,
                        Tidy.round(part.get(ColliderPart.OFFSET).plus(by)));
    }

    private List<Component> parts() {
        return collider == null ? List.of() : Compounds.parts(collider, assets);
    }

    private Method presentMethod() {
        List<Component> parts = parts();
        if (part.isEmpty() && parts.size() != 1) {
            return collider == null ? Method.PRIMITIVE : parts.isEmpty() ? Method.MESH : Method.DECOMPOSITION;
        }
        Component one = parts.get(Math.max(0, Compounds.indexOf(parts, part)));
        return switch (one.get(ColliderPart.SHAPE)) {
            case BOX -> one.get(ColliderPart.ROTATION).isZero() ? Method.BOX : Method.FREE_BOX;
            case SPHERE -> Method.SPHERE;
            case CAPSULE -> Method.CAPSULE;
            case CYLINDER -> Method.CYLINDER;
            case CONVEX_HULL -> Method.HULL;
        };
    }
}
