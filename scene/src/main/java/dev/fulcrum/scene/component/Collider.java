package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The material and filter fields of every collider. {@link Collider2D} and {@link Collider3D} add those with vectors. */
public final class Collider {
    public static final String MATERIAL = Surface.MATERIAL;
    public static final String CONTACT = Surface.CONTACT;
    public static final String FILTER = "Filter";

    public static final Field<Boolean> IS_TRIGGER =
            Field.flag("is_trigger", false).help("Reports overlap, blocks nothing and adds no mass.");
    public static final Field<String> SURFACE = Field.text("surface", Kind.SURFACE)
            .section(MATERIAL)
            .help("If the settings define this name, its values replace the collider's. Events report it either way.");
    public static final Field<Double> FRICTION = Surface.FRICTION;
    public static final Field<Double> RESTITUTION = Surface.RESTITUTION;
    public static final Field<Combine> FRICTION_COMBINE = Field.choice("friction_combine", Combine.AVERAGE)
            .optional()
            .section(CONTACT)
            .help("Replaces the geometric mean.");
    public static final Field<Combine> RESTITUTION_COMBINE = Field.choice("restitution_combine", Combine.AVERAGE)
            .optional()
            .section(CONTACT)
            .help("Replaces taking the larger.");
    public static final Field<Double> ROLLING_RESISTANCE = Surface.ROLLING_RESISTANCE;
    public static final Field<Double> SPINNING_RESISTANCE = Surface.SPINNING_RESISTANCE;
    public static final Field<String> LAYER =
            Field.text("layer", Kind.LAYER).optional().section(FILTER).help("Unset means the entity's layer.");
    public static final Field<Boolean> USE_LAYER_MATRIX = Field.flag("use_layer_matrix", true)
            .optional()
            .section(FILTER)
            .help("Off: the bits alone decide. Unset: off if bits are given and no layer is named.");
    public static final Field<Integer> CATEGORY_BITS = Field.of("category_bits", Kind.BITS, 1)
            .section(FILTER)
            .help("What this collider is, when the matrix is not used.");
    public static final Field<Integer> MASK_BITS = Field.of("mask_bits", Kind.BITS, -1)
            .section(FILTER)
            .help("What it meets. With the matrix, this narrows its row.");
    public static final Field<String> CONTACT_TAG =
            Field.text("contact_tag", Kind.TEXT).section(FILTER).help("What the contact filters know it by.");

    private Collider() {}

    /** The layer that a collider names or inherits; empty means the first. */
    public static String layer(Scene scene, Entity entity, Component collider) {
        return collider.get(LAYER).isEmpty() ? scene.inherited(entity, Entity.LAYER) : collider.get(LAYER);
    }

    public static boolean usesLayerMatrix(Scene scene, Entity entity, Component collider) {
        Boolean given = collider.find(USE_LAYER_MATRIX);
        if (given != null) {
            return given;
        }
        boolean hasBits = collider.isSet(CATEGORY_BITS) || collider.isSet(MASK_BITS);
        return !hasBits || !layer(scene, entity, collider).isEmpty();
    }

    /** What gives the collider its friction, restitution and resistances: its defined surface, or else itself. */
    public static Component material(Component settings, Component collider) {
        return settings.get(Settings.SURFACES).getOrDefault(collider.get(SURFACE), collider);
    }

    /** In the collider's frame. */
    public static Vec3 surfaceVelocity(Component collider) {
        return isFlat(collider)
                ? collider.get(Collider2D.SURFACE_VELOCITY).toVec3()
                : collider.get(Collider3D.SURFACE_VELOCITY);
    }

    /** In the collider's frame; null if it blocks from every side. */
    public static @Nullable Vec3 oneWay(Component collider) {
        if (!isFlat(collider)) {
            return collider.find(Collider3D.ONE_WAY);
        }
        Vec2 direction = collider.find(Collider2D.ONE_WAY);
        return direction == null ? null : direction.toVec3();
    }

    private static boolean isFlat(Component collider) {
        return collider.type().dimension() == Dimension.TWO_D;
    }

    /** The shape's fields, then the dimension's, then the filter's. */
    static Field<?>[] fields(Field<?>[] shape, Field<?>... dimension) {
        return Stream.of(
                        Stream.of(shape),
                        Stream.of(dimension),
                        Stream.<Field<?>>of(LAYER, USE_LAYER_MATRIX, CATEGORY_BITS, MASK_BITS, CONTACT_TAG))
                .flatMap(part -> part)
                .toArray(Field<?>[]::new);
    }
}
