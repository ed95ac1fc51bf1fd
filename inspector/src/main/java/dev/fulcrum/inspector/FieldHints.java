package dev.fulcrum.inspector;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import java.util.Map;
import java.util.Set;

/** What one field's meaning owes to the others: whether it has any effect. */
final class FieldHints {
    private static final Set<Field<?>> DYNAMIC_ONLY =
            Set.of(Rigidbody.MASS, Rigidbody2D.AUTO_MASS, Rigidbody.GRAVITY_SCALE, Rigidbody.BULLET);
    private static final Set<Field<?>> GRID =
            Set.of(HeightfieldCollider.ROWS, HeightfieldCollider.COLS, HeightfieldCollider.HEIGHTS);
    private static final Set<Field<?>> TRIGGER_IGNORES = Set.of(
            Collider.FRICTION,
            Collider.RESTITUTION,
            Collider2D.DENSITY,
            Collider.FRICTION_COMBINE,
            Collider.RESTITUTION_COMBINE,
            Collider.ROLLING_RESISTANCE,
            Collider.SPINNING_RESISTANCE);
    /** Fields that another one replaces when it is set. */
    private static final Map<Field<?>, Field<?>> REPLACED_BY = Map.of(
            ConvexCollider3D.POINTS,
            ConvexCollider3D.MODEL,
            ModelCollider3D.ASSET,
            ModelCollider3D.SOURCE,
            Script.CODE,
            Script.SOURCE);

    private FieldHints() {}

    /** A sentence that says why the field has no effect; empty if it has one. */
    static String idleReason(Scene scene, Entity entity, Component component, Field<?> field) {
        Field<?> replacement = REPLACED_BY.get(field);
        if (replacement != null && component.isSet(replacement)) {
            return replacement.label() + " is used in its place.";
        }
        return switch (component.type().role()) {
            case BODY -> ofBody(component, field);
            case COLLIDER -> ofCollider(scene, entity, component, field);
            case JOINT -> JointRows.idleReason(component, field);
            case LAYOUT ->
                field.equals(Rope.WIDTH)
                                && !(entity.dimension() == Dimension.THREE_D
                                        && component.get(Rope.KIND) == Rope.Type.BRIDGE)
                        ? "Only a 3D bridge uses this."
                        : "";
            case ART ->
                field.equals(Sprite2D.TILED) && !component.isSet(Sprite2D.SIZE)
                        ? "Give it a size to fill, or fit it to its collider."
                        : field.equals(Model3D.CHILD_NODES)
                                        && component.get(Model3D.NODE).isEmpty()
                                ? "Choose a node to use this."
                                : "";
            default -> "";
        };
    }

    private static String ofBody(Component body, Field<?> field) {
        if (DYNAMIC_ONLY.contains(field) && !Rigidbody.type(body).isDynamic()) {
            return "Only a dynamic body uses this.";
        }
        if (field.equals(Rigidbody.MASS) && body.is(Rigidbody2D.TYPE) && body.get(Rigidbody2D.AUTO_MASS)) {
            return "It follows the colliders' areas and densities. Giving a mass turns auto mass off.";
        }
        return field.equals(Rigidbody.SUB_GROUP) && !body.isSet(Rigidbody.GROUP) ? "Set a group to use this." : "";
    }

    private static String ofCollider(Scene scene, Entity entity, Component collider, Field<?> field) {
        if (TRIGGER_IGNORES.contains(field) && collider.get(Collider.IS_TRIGGER)) {
            return "A trigger blocks nothing, and has no mass.";
        }
        if (field.equals(Collider2D.DENSITY)
                && (collider.is(EdgeCollider2D.TYPE)
                        || collider.is(SegmentCollider2D.TYPE)
                        || (collider.is(CurveCollider2D.TYPE)
                                && collider.get(CurveCollider2D.FORM) != CurveCollider2D.Form.FILLED))) {
            return "A line has no area, and so no mass.";
        }
        if (field.equals(Collider.CATEGORY_BITS) && Collider.usesLayerMatrix(scene, entity, collider)) {
            return "With the layer matrix, the layer is the category.";
        }
        if (GRID.contains(field) && collider.isSet(HeightfieldCollider.HEIGHTMAP)) {
            return "The heightmap is used in its place.";
        }
        boolean sizedByRadius = field.equals(CapsuleCollider2D.SIZE)
                && (collider.isSet(CapsuleCollider2D.RADIUS) || collider.isSet(CapsuleCollider2D.HEIGHT));
        return sizedByRadius ? "Radius and height are used in its place." : "";
    }
}
