package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.ACTIVE;
import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.INTEGER;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC3;
import static dev.fulcrum.formats.baked.SchemaTypes.choice;
import static dev.fulcrum.formats.baked.SchemaTypes.described;
import static dev.fulcrum.formats.baked.SchemaTypes.kind;
import static dev.fulcrum.formats.baked.SchemaTypes.list;
import static dev.fulcrum.formats.baked.SchemaTypes.named;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;
import static dev.fulcrum.formats.baked.SchemaTypes.ref;
import static dev.fulcrum.formats.baked.SchemaTypes.vector;

import dev.fulcrum.formats.baked.Definitions.Shape;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.Map;

/** The schema of what {@link Bodies} writes. */
final class BodySchema {
    private final Definitions definitions;
    private final PieceSchema pieces;

    BodySchema(Definitions definitions) {
        this.definitions = definitions;
        pieces = new PieceSchema(definitions);
    }

    Map<String, Object> body(boolean flat) {
        Shape body = definitions
                .shape(named("Body", flat), "A rigidbody, or the static body of colliders that have none.")
                .key("id", TEXT, "Its entity's.")
                .key("active", FLAG, ACTIVE)
                .key("type", choice("static", "kinematic", "dynamic"), "How it moves.")
                .key("has_rigidbody", FLAG, "A trigger pair needs one on either side.")
                .key("follows", orNull(TEXT), "The moving body that takes this static or kinematic one along.")
                .pose(flat, "the world. Its frame has no scale")
                .key("velocity", vector(flat), "Of the centre of mass, in world axes.")
                .key("angular_velocity", flat ? NUMBER : VEC3, "Degrees a second, in world axes.")
                .key("mass", NUMBER, "What it weighs while it is dynamic; 0 with no rigidbody.")
                .key("center_of_mass", vector(flat), "In its own frame.");
        if (flat) {
            body.key("inertia", NUMBER, "kg·m² about the centre of mass, even if rotation is fixed. 0 never turns.");
        } else {
            body.key("inertia", VEC3, "The principal moments about the centre of mass, even if rotation is fixed.")
                    .key("inertia_axes", ref("Quaternion"), "Turns the principal axes into the body's frame.");
        }
        return body.fields(
                        Rigidbody.FIXED_ROTATION,
                        Rigidbody.GRAVITY_SCALE,
                        Rigidbody.LINEAR_DAMPING,
                        Rigidbody.ANGULAR_DAMPING)
                .key("bullet", FLAG, "Asks the engine to sweep it against moving bodies too.")
                .fields(Rigidbody.SLEEP_ENABLED, Rigidbody.INTERPOLATION)
                .key("colliders", list(collider(flat)), "Its own and those that it carries, if enabled.")
                .reference();
    }

    private Map<String, Object> collider(boolean flat) {
        Shape collider = definitions
                .shape(named("Collider", flat), "One collider component.")
                .key("entity", TEXT, "Its entity's id, which events name.")
                .key("component", TEXT, "As in a cue's path: BoxCollider2D or BoxCollider2D[1].")
                .fields(Collider.IS_TRIGGER)
                .key("material", material(), "With any named surface applied.")
                .key("filter", filter(), "What decides whom it meets.")
                .key("surface_velocity", vector(flat), "m/s in the body's frame: friction carries what rests on it.")
                .key(
                        "one_way",
                        orNull(definitions
                                .shape(
                                        named("OneWay", flat),
                                        "A contact holds only if it begins with its normal in the arc.")
                                .key(
                                        "direction",
                                        vector(flat),
                                        "A unit vector in the body's frame; bodies pass along it.")
                                .key("arc", NUMBER, "The whole angle about the direction.")
                                .reference()),
                        "Null if it blocks from every side.");
        return (flat
                        ? collider.key("density", NUMBER, "kg/m². The body's mass already counts it.")
                        : collider.key("surface_layers", list(material()), "What a heightfield's surface_map names."))
                .key(
                        "pieces",
                        list(flat ? pieces.piece2D() : pieces.piece3D()),
                        "In the body's frame, with scale and offset applied.")
                .reference();
    }

    private Map<String, Object> material() {
        Map<String, Object> combine = definitions.define(
                "Combine",
                described(
                        "Where two sides differ, the earlier counts. The default is the geometric mean for friction, and the maximum for restitution.",
                        choice("average", "minimum", "maximum", "multiply", "default")));
        return definitions
                .shape("Material", "A pair takes the larger of each resistance.")
                .key("surface", TEXT, "Its name; may be empty.")
                .fields(
                        Collider.FRICTION,
                        Collider.RESTITUTION,
                        Collider.ROLLING_RESISTANCE,
                        Collider.SPINNING_RESISTANCE)
                .key("friction_combine", combine, "How a pair's friction is found.")
                .key("restitution_combine", combine, "How a pair's restitution is found.")
                .reference();
    }

    private Map<String, Object> filter() {
        return definitions
                .shape("Filter", "See \"Who meets whom\" in the manual for the order of the rules.")
                .key("category_bits", INTEGER, "32 bits, unsigned. Each side's must be in the other's mask.")
                .key("mask_bits", INTEGER, "With the layer matrix applied.")
                .fields(Rigidbody.COLLISION_GROUP)
                .key("group", orNull(INTEGER), "Within a group, the settings' disabled_sub_groups do not meet.")
                .fields(Rigidbody.SUB_GROUP)
                .key("world_group", orNull(TEXT), "Both sides must have the same, or none.")
                .key(
                        "object_layer",
                        orNull(kind(Settings.OBJECT_LAYER_PAIRS.kind().element().element())),
                        "A solid 3D pair must be in the settings' object_layer_pairs. Null in 2D.")
                .key("contact_tag", TEXT, "What the settings' contact_filters read; may be empty.")
                .reference();
    }
}
