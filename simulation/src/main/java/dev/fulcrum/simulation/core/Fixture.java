package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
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
    public Party party;
    public Material material;
    /** A heightfield's materials by surface_map value, so the first is {@link #material}. */
    public List<Material> materials;
    /** In the body's frame; null if the surface is still. */
    public @Nullable Vec3 surfaceVelocity;
    /** Null if it blocks from every side. */
    public @Nullable OneWay oneWay;

    /** What the shapes were made from. */
    private Entity builtFrom;

    private final Pose inBody;

    Fixture(Node node, Body body, int ordinal, Component collider, Scene scene, PairFilter filter) {
        this.node = node;
        this.body = body;
        this.ordinal = ordinal;
        inBody = node.inBody;
        describe(collider, scene, filter);
    }

    @SuppressWarnings("NullAway") // it sets every field, for the constructor too
    void describe(Component value, Scene scene, PairFilter filter) {
        collider = value;
        builtFrom = node.entity;
        party = filter.party(scene, node.entity, value);
        material = Material.of(scene.settings(), value, value.get(Collider.SURFACE));
        materials = !value.is(HeightfieldCollider.TYPE)
                ? List.of(material)
                : Stream.concat(
                                Stream.of(material),
                                value.get(HeightfieldCollider.SURFACE_LAYERS).stream()
                                        .map(name -> Material.of(scene.settings(), value, name)))
                        .toList();
        Vec3 belt = Collider.surfaceVelocity(value);
        surfaceVelocity = belt.isZero() ? null : inBody.directionToWorld(belt);
        oneWay = OneWay.of(node.entity, value, inBody);
    }

    /** Whether the shapes, and the one-way state of their contacts, still hold for an edited collider. */
    boolean fits(Component edited) {
        if (body != node.carrier
                || !edited.is(collider.type())
                || !inBody.equals(node.inBody)
                || !Objects.equals(oneWay, OneWay.of(node.entity, edited, inBody))) {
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
