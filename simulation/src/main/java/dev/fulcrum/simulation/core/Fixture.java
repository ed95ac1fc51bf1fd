package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.OneWay;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One collider component on a body, with the shapes that it became. */
public final class Fixture {
    public final Node node;
    public final Body body;
    /** The position of its component among the entity's enabled colliders. */
    public final int ordinal;

    public final List<Shape> shapes = new ArrayList<>(1);
    public Component collider;
    public Filter filter;
    public Material material;

    /** What {@link #material} is unless a character controller has taken its friction away. */
    public Material authored;

    /** A heightfield's materials by surface_map value, so the first is {@link #material}. */
    public List<Material> materials;
    /** In the body's frame; null if the surface is still. */
    public @Nullable Vec3 surfaceVelocity;
    /** Null if it blocks from every side. */
    public @Nullable OneWay oneWay;

    /** Of the angle between a one-way collider's direction and the normal of a contact that holds. */
    double leastCosine;

    /** What the shapes were made from. */
    private Entity builtFrom;

    private final Pose inBody;

    Fixture(Node node, Body body, int ordinal, ColliderDef def) {
        this.node = node;
        this.body = body;
        this.ordinal = ordinal;
        inBody = def.inBody();
        describe(def);
    }

    @SuppressWarnings("NullAway") // it sets every field, for the constructor too
    void describe(ColliderDef def) {
        collider = def.component();

        builtFrom = def.entity();
        filter = def.filter();
        material = def.material();
        authored = material;
        materials = def.materials();
        Vec3 belt = def.surfaceVelocity();
        surfaceVelocity = belt.isZero() ? null : belt;
        oneWay = def.oneWay();
        leastCosine = oneWay == null ? 0 : OneWayContacts.leastCosine(oneWay);
    }

    /** Whether the shapes, and the one-way state of their contacts, still hold for an edited collider. */
    boolean fits(Component edited) {
        if (body != node.carrier
                || !edited.is(collider.type())
                || !inBody.equals(node.mount.inBody())
                || !Objects.equals(oneWay, OneWay.of(node.entity, edited, inBody))) {
            return false;
        }
        // Ground is an outline, which has no mass.
        boolean mayBeOutline = edited.is(CurveCollider2D.TYPE) || node.entity.has(CompositeCollider2D.TYPE);
        if (mayBeOutline && filter.bodyType().isDynamic() != node.mount.type().isDynamic()) {
            return false;
        }
        for (Field<?> field : edited.type().fields()) {
            if (field.section().isEmpty() && !Objects.equals(edited.find(field), collider.find(field))) {
                return false;
            }
        }
        return Stream.of(Tilemap2D.TYPE, TilemapCollider2D.TYPE, CompositeCollider2D.TYPE)
                .allMatch(type -> builtFrom.all(type).equals(node.entity.all(type)));
    }
}
