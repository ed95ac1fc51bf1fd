package dev.fulcrum.formats.fit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.generate.ColliderGenerator;
import dev.fulcrum.formats.generate.Deviation;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape that has been fitted.
 *
 * @param source of {@link ColliderSource#TYPE}
 * @param fit of {@link ColliderFit#TYPE}
 */
public record Fitted(Mesh mesh, Component source, Component fit) {
    /**
     * @param recipe a fit, whose hashes are replaced
     * @throws BadValueException if no such shape fits
     */
    public static Fitted of(Mesh mesh, String modelHash, Component recipe, Progress progress) {
        Component source = ColliderGenerator.generate(mesh, recipe, progress);
        for (Problem problem : ColliderFiles.problems(source)) {
            if (problem.isError()) {
                throw new BadValueException(problem.reason(), problem.remedy());
            }
        }
        Method method = recipe.get(ColliderFit.METHOD);
        return new Fitted(
                mesh,
                source,
                ColliderFit.of(method)
                        .with(
                                ColliderFit.MAX_POINTS,
                                method == Method.HULL ? recipe.find(ColliderFit.MAX_POINTS) : null)
                        .with(
                                ColliderFit.MAX_PARTS,
                                method == Method.DECOMPOSITION ? recipe.find(ColliderFit.MAX_PARTS) : null)
                        .with(ColliderFit.MODEL_HASH, modelHash));
    }

    public static Fitted of(EntityArt art, Component recipe, Progress progress) {
        return of(art.mesh(), art.hash(), recipe, progress);
    }

    public Deviation deviation(Progress progress) {
        return Deviation.between(mesh, source, progress);
    }

    /** The plainest collider of this shape, which says how it was fitted if that was to art. */
    public Component collider() {
        return recorded(Compounds.colliderFor(source));
    }

    Component recorded(Component collider) {
        return collider.with(
                Collider3D.FIT,
                fit.get(ColliderFit.MODEL_HASH).isEmpty()
                        ? null
                        : fit.with(ColliderFit.SHAPE_HASH, shapeHash(collider)));
    }

    /** What a collider file says of how it was made. */
    public Component fitFor(Path file, Path model) {
        return fit.with(ColliderFit.MODEL, References.relative(References.folderOf(file), model))
                .with(ColliderFit.SHAPE_HASH, shapeHash(inline(source)));
    }

    static Component inline(Component source) {
        return ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
    }

    /** Whether a collider's shape is no longer the one that was fitted. */
    static boolean isEdited(Component collider, Component fit) {
        return !fit.get(ColliderFit.SHAPE_HASH).equals(shapeHash(collider));
    }

    /** Whether two colliders have one shape and one fit. */
    static boolean areAlike(Component one, Component other) {
        return one.get(Collider3D.FIT).equals(other.get(Collider3D.FIT))
                && shapeHash(one).equals(shapeHash(other));
    }

    /** Of the values in force, so that an export which writes out the defaults changes nothing. */
    private static String shapeHash(Component collider) {
        List<@Nullable Object> values = new ArrayList<>();
        collider.type().fields().stream()
                .filter(field -> !Compounds.isShared(field) && !field.equals(Collider3D.FIT))
                .forEach(field -> values.add(inForce(collider, field)));
        return Stamp.hash(JsonWriter.line(values).getBytes(UTF_8));
    }

    private static <T> @Nullable Object inForce(Component collider, Field<T> field) {
        return field.kind().encode(collider.get(field));
    }
}
