package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC3;
import static dev.fulcrum.formats.baked.SchemaTypes.described;
import static dev.fulcrum.formats.baked.SchemaTypes.list;
import static dev.fulcrum.formats.baked.SchemaTypes.named;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;
import static dev.fulcrum.formats.baked.SchemaTypes.ordered;
import static dev.fulcrum.formats.baked.SchemaTypes.tuple;
import static dev.fulcrum.formats.baked.SchemaTypes.vector;

import dev.fulcrum.formats.baked.Definitions.Shape;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.RayProbe;
import java.util.List;
import java.util.Map;

/**
 * The JSON Schema (draft 7) of what {@link Bake} writes. Every key is always there. The loaders' types and their
 * validation are generated from it.
 */
public final class BakedSchema {
    private final Definitions definitions = new Definitions();
    private final BodySchema bodies = new BodySchema(definitions);
    private final JointSchema joints = new JointSchema(definitions);
    private final GameplaySchema gameplay = new GameplaySchema(definitions);
    private final ArtSchema art = new ArtSchema(definitions);

    private BakedSchema() {}

    public static Map<String, Object> plain() {
        BakedSchema schema = new BakedSchema();
        schema.definitions.define("Vec2", tuple(NUMBER, 2));
        schema.definitions.define("Vec3", tuple(NUMBER, 3));
        schema.definitions.define("Quaternion", described("x, y, z and w.", tuple(NUMBER, 4)));
        schema.definitions.define(
                "PixelRect", described("x, y, width and height from the top-left.", tuple(NUMBER, 4)));
        Map<String, Object> files = ordered("type", "object", "additionalProperties", TEXT);
        return ordered(
                "$schema", "http://json-schema.org/draft-07/schema#",
                "title", "Fulcrum baked file",
                "description", "What a baked export gives a loader. The rest of the file is an ordinary scene.",
                "type", "object",
                "required", List.of("baked"),
                "properties",
                        ordered(
                                "baked",
                                schema.scene(),
                                "files",
                                described("Inlined files, as data: URIs by name.", files)),
                "definitions", schema.definitions.plain());
    }

    private Map<String, Object> scene() {
        return definitions
                .shape("BakedScene", "Metres, kilograms, seconds and degrees; Y is up, and axes are right-handed.")
                .key("version", ordered("const", Bake.VERSION), "A later version may add keys without raising it.")
                .fields(Scene.NAME)
                .key("settings", settings(), "Those in force.")
                .key("entities", list(entity()), "In the scene's order, as every list is.")
                .key("world2d", world(true), "The 2D entities.")
                .key("world3d", world(false), "The 3D entities, which never touch the 2D ones.")
                .key("sprites", list(art.sprite()), "Each enabled Sprite2D that has an image.")
                .key("tilemaps", list(art.tilemap()), "The art of each enabled Tilemap2D. Its shapes are a collider's.")
                .key("models", list(art.model()), "Each enabled Model3D that names a file.")
                .key(
                        "unbaked",
                        list(definitions
                                .shape("Unbaked", "A component that only the scene itself describes.")
                                .key("entity", TEXT, "Its entity's id.")
                                .key("component", TEXT, "As in a cue's path.")
                                .reference()),
                        "Scripts, movers and bounds colliders.")
                .reference();
    }

    private Map<String, Object> settings() {
        return definitions
                .shape("Settings", "The layer matrix, world groups and surfaces are resolved into each collider.")
                .key("gravity", VEC3, "m/s². 2D uses x and y.")
                .fields(Bake.PLAIN_SETTINGS)
                .key(
                        "contact_filters",
                        list(definitions
                                .shape("ContactFilter", ContactFilter.TYPE.help())
                                .fields(ContactFilter.TAGS, ContactFilter.MODE)
                                .reference()),
                        Settings.CONTACT_FILTERS.help())
                .reference();
    }

    private Map<String, Object> entity() {
        return definitions
                .shape("Entity", "One thing in the scene, with or without a body.")
                .key("id", TEXT, "Unique in the scene.")
                .key("name", TEXT, "The name shown.")
                .key("parent", orNull(TEXT), "Its parent's id.")
                .key("active", FLAG, "Whether it and its ancestors are enabled.")
                .fields(Entity.TAGS)
                .key(
                        "properties",
                        ordered("type", "object"),
                        "The game's own data by name, with defaults filled in. An entity is its id, and a file is named as an image is.")
                .key("body", orNull(TEXT), "The body that it has or rides on.")
                .pose(false, "the world, as placed")
                .key("scale", VEC3, "In the world. Shapes have it applied already.")
                .reference();
    }

    private Map<String, Object> world(boolean flat) {
        Shape world = definitions
                .shape(named("World", flat), "All that one physics world holds.")
                .key("bodies", list(bodies.body(flat)), "With those that are not active.")
                .key("joints", list(joints.joint(flat)), "Each enabled joint component.")
                .key(
                        "probes",
                        list(definitions
                                .shape(named("Probe", flat), RayProbe.TYPE.help())
                                .on(flat)
                                .key("direction", vector(flat), "A unit vector in its body's frame.")
                                .fields(RayProbe.DISTANCE, RayProbe.RADIUS, RayProbe.INCLUDE_TRIGGERS)
                                .reference()),
                        "Each enabled RayProbe.");
        if (flat) {
            world.key(
                    "effectors",
                    list(gameplay.effector()),
                    "Each acts on what is in its entity's triggers, unless it says otherwise.");
        }
        return world.key("characters", list(gameplay.character()), "Each enabled character controller.")
                .key(
                        "paths",
                        list(gameplay.path(flat)),
                        "Each PathMover on a kinematic body that has no moving parent.")
                .reference();
    }
}
