package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JSON Schema (draft 7) of what {@link Bake} writes. Every key is always there. The loaders' types and their
 * validation are generated from it.
 */
public final class BakedSchema {
    private static final Map<String, Object> NUMBER = Map.of("type", "number");
    private static final Map<String, Object> INTEGER = Map.of("type", "integer");
    private static final Map<String, Object> TEXT = Map.of("type", "string");
    private static final Map<String, Object> FLAG = Map.of("type", "boolean");
    private static final Map<String, Object> VEC2 = ref("Vec2");
    private static final Map<String, Object> VEC3 = ref("Vec3");
    private static final String ACTIVE = "Whether its entity and that one's ancestors are enabled.";

    private final Map<String, Object> definitions = new LinkedHashMap<>();

    /** An object's keys, in their order. */
    private final class Shape {
        private final Map<String, Object> properties = new LinkedHashMap<>();
        private final List<String> required = new ArrayList<>();
        private final Map<String, Object> reference;

        Shape(String name, String help) {
            reference = ref(name);
            definitions.put(
                    name,
                    of(
                            "description", help,
                            "type", "object",
                            "additionalProperties", false,
                            "properties", properties,
                            "required", required));
        }

        Shape key(String key, Map<String, Object> type, String help) {
            // Draft 7 ignores whatever stands beside a $ref.
            properties.put(key, described(help, type.containsKey("$ref") ? of("allOf", List.of(type)) : type));
            required.add(key);
            return this;
        }

        /** Keys that mean what the fields of the same names do. */
        Shape fields(Field<?>... fields) {
            for (Field<?> field : fields) {
                key(
                        field.key(),
                        kind(field.kind()),
                        field.help() + (field.unit().isEmpty() ? "" : " (" + field.unit() + ")"));
            }
            return this;
        }

        Shape tag(String key, String value) {
            return key(key, of("const", value), "Its kind.");
        }

        Shape pose(boolean flat, String where) {
            key("position", vector(flat), "In " + where + ".");
            return flat
                    ? key("angle", NUMBER, "Degrees counter-clockwise.")
                    : key("quaternion", ref("Quaternion"), "Its rotation there.");
        }

        Shape on(boolean flat) {
            return key("entity", TEXT, "Its entity's id.")
                    .key("active", FLAG, ACTIVE)
                    .key("body", orNull(TEXT), "The body that carries it; null if it is fixed in the world.")
                    .pose(flat, "its body's frame, or the world's if it has none");
        }
    }

    private BakedSchema() {}

    public static Map<String, Object> plain() {
        BakedSchema schema = new BakedSchema();
        schema.definitions.put("Vec2", tuple(NUMBER, 2));
        schema.definitions.put("Vec3", tuple(NUMBER, 3));
        schema.definitions.put("Quaternion", described("x, y, z and w.", tuple(NUMBER, 4)));
        schema.definitions.put("PixelRect", described("x, y, width and height from the top-left.", tuple(NUMBER, 4)));
        Map<String, Object> files = of("type", "object", "additionalProperties", TEXT);
        return of(
                "$schema", "http://json-schema.org/draft-07/schema#",
                "title", "Fulcrum baked file",
                "description", "What a baked export gives a loader. The rest of the file is an ordinary scene.",
                "type", "object",
                "required", List.of("baked"),
                "properties",
                        of("baked", schema.scene(), "files", described("Inlined files, as data: URIs by name.", files)),
                "definitions", schema.definitions);
    }

    private Map<String, Object> scene() {
        return new Shape("BakedScene", "Metres, kilograms, seconds and degrees; Y is up, and axes are right-handed.")
                .key("version", of("const", Bake.VERSION), "A later version may add keys without raising it.")
                .fields(Scene.NAME)
                .key("settings", settings(), "Those in force.")
                .key("entities", list(entity()), "In the scene's order, as every list is.")
                .key("world2d", world(true), "The 2D entities.")
                .key("world3d", world(false), "The 3D entities, which never touch the 2D ones.")
                .key("sprites", list(sprite()), "Each enabled Sprite2D that has an image.")
                .key("tilemaps", list(tilemap()), "The art of each enabled Tilemap2D. Its shapes are a collider's.")
                .key(
                        "unbaked",
                        list(new Shape("Unbaked", "A component that only the scene itself describes.")
                                .key("entity", TEXT, "Its entity's id.")
                                .key("component", TEXT, "As in a cue's path.")
                                .reference),
                        "Scripts, movers and bounds colliders.")
                .reference;
    }

    private Map<String, Object> settings() {
        return new Shape("Settings", "The layer matrix, world groups and surfaces are resolved into each collider.")
                .key("gravity", VEC3, "m/s². 2D uses x and y.")
                .fields(Bake.PLAIN_SETTINGS)
                .key(
                        "contact_filters",
                        list(new Shape("ContactFilter", ContactFilter.TYPE.help())
                                .fields(ContactFilter.TAGS, ContactFilter.MODE)
                                .reference),
                        Settings.CONTACT_FILTERS.help())
                .reference;
    }

    private Map<String, Object> entity() {
        return new Shape("Entity", "One thing in the scene, with or without a body.")
                .key("id", TEXT, "Unique in the scene.")
                .key("name", TEXT, "The name shown.")
                .key("parent", orNull(TEXT), "Its parent's id.")
                .key("active", FLAG, "Whether it and its ancestors are enabled.")
                .fields(Entity.TAGS)
                .key("properties", of("type", "object"), "The game's own data: any JSON values, by name.")
                .key("body", orNull(TEXT), "The body that it has or rides on.")
                .pose(false, "the world, as placed")
                .key("scale", VEC3, "In the world. Shapes have it applied already.")
                .reference;
    }

    private Map<String, Object> world(boolean flat) {
        Shape world = new Shape(named("World", flat), "All that one physics world holds.")
                .key("bodies", list(body(flat)), "With those that are not active.")
                .key("joints", list(joint(flat)), "Each enabled joint component.")
                .key(
                        "probes",
                        list(new Shape(named("Probe", flat), RayProbe.TYPE.help())
                                .on(flat)
                                .key("direction", vector(flat), "A unit vector in its body's frame.")
                                .fields(RayProbe.DISTANCE, RayProbe.RADIUS, RayProbe.INCLUDE_TRIGGERS)
                                .reference),
                        "Each enabled RayProbe.");
        if (flat) {
            world.key(
                            "effectors",
                            list(effector()),
                            "Each acts on what is in its entity's triggers, unless it says otherwise.")
                    .key("characters", list(character()), "Each enabled CharacterController2D.");
        }
        return world.reference;
    }

    private Map<String, Object> body(boolean flat) {
        Shape body = new Shape(named("Body", flat), "A rigidbody, or the static body of colliders that have none.")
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
                .reference;
    }

    private Map<String, Object> collider(boolean flat) {
        Shape collider = new Shape(named("Collider", flat), "One collider component.")
                .key("entity", TEXT, "Its entity's id, which events name.")
                .key("component", TEXT, "As in a cue's path: BoxCollider2D or BoxCollider2D[1].")
                .fields(Collider.IS_TRIGGER)
                .key("material", material(), "With any named surface applied.")
                .key("filter", filter(), "What decides whom it meets.")
                .key("surface_velocity", vector(flat), "m/s in the body's frame: friction carries what rests on it.")
                .key(
                        "one_way",
                        orNull(new Shape(
                                        named("OneWay", flat),
                                        "A contact holds only if it begins with its normal in the arc.")
                                .key(
                                        "direction",
                                        vector(flat),
                                        "A unit vector in the body's frame; bodies pass along it.")
                                .key("arc", NUMBER, "The whole angle about the direction.")
                                .reference),
                        "Null if it blocks from every side.");
        return (flat
                        ? collider.key("density", NUMBER, "kg/m². The body's mass already counts it.")
                        : collider.key("surface_layers", list(material()), "What a heightfield's surface_map names."))
                .key(
                        "pieces",
                        list(flat ? piece2D() : piece3D()),
                        "In the body's frame, with scale and offset applied.")
                .reference;
    }

    private Map<String, Object> material() {
        Map<String, Object> combine = define(
                "Combine",
                described(
                        "Where two sides differ, the earlier counts. The default is the geometric mean for friction, and the maximum for restitution.",
                        choice("average", "minimum", "maximum", "multiply", "default")));
        return new Shape("Material", "A pair takes the larger of each resistance.")
                .key("surface", TEXT, "Its name; may be empty.")
                .fields(
                        Collider.FRICTION,
                        Collider.RESTITUTION,
                        Collider.ROLLING_RESISTANCE,
                        Collider.SPINNING_RESISTANCE)
                .key("friction_combine", combine, "How a pair's friction is found.")
                .key("restitution_combine", combine, "How a pair's restitution is found.")
                .reference;
    }

    private Map<String, Object> filter() {
        return new Shape("Filter", "See \"Who meets whom\" in the manual for the order of the rules.")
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
                .reference;
    }

    private Map<String, Object> piece2D() {
        String corners = "Counter-clockwise.";
        return union(
                "Piece2D",
                piece("Circle", "circle", "A disc.")
                        .key("position", VEC2, "Its centre.")
                        .key("radius", NUMBER, "Metres."),
                piece("Capsule2D", "capsule", "All within a radius of a line.")
                        .key("points", tuple(VEC2, 2), "The centres of its caps.")
                        .key("radius", NUMBER, "Metres."),
                piece("Box2D", "box", "A rectangle.")
                        .pose(true, "the body's frame")
                        .key("size", VEC2, "Full extents.")
                        .key("points", tuple(VEC2, 4), corners),
                piece("Polygon", "polygon", "Convex, with 3 to 8 corners.").key("points", list(VEC2), corners),
                piece("Chain", "chain", "Lines with no thickness, which block from both sides.")
                        .key("points", list(VEC2), "A loop does not repeat its first.")
                        .key("loop", FLAG, "Whether the last point joins the first."));
    }

    private Map<String, Object> piece3D() {
        String frame = "the body's frame";
        String part = "Its id in a compound; otherwise empty.";
        String triangles = "Indices into the points, counter-clockwise from outside.";
        Map<String, Object> corners = list(tuple(INTEGER, 3));
        return union(
                "Piece3D",
                piece("Box3D", "box", "A cuboid.")
                        .pose(false, frame)
                        .key("size", VEC3, "Full extents.")
                        .key("id", TEXT, part),
                piece("Sphere", "sphere", "A ball.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("id", TEXT, part),
                piece("Capsule3D", "capsule", "Along its own Y.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("height", NUMBER, "End to end, caps included.")
                        .key("id", TEXT, part),
                piece("Cylinder", "cylinder", "Along its own Y.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("height", NUMBER, "End to end.")
                        .key("id", TEXT, part),
                piece("ConvexHull", "convex_hull", "A hull, or a box or cylinder that a scale has distorted.")
                        .key("points", list(VEC3), "Its corners.")
                        .key("triangles", corners, triangles)
                        .key("id", TEXT, part),
                piece("TriangleMesh", "triangle_mesh", "Blocks from both sides, and has no mass.")
                        .key("points", list(VEC3), "Its corners.")
                        .key("triangles", corners, triangles),
                piece("Heightfield", "heightfield", "Centred on its position in X and Z. Blocks from both sides.")
                        .pose(false, frame)
                        .key("size", VEC2, "From the first sample to the last, along X and Z; always positive.")
                        .key("rows", INTEGER, "Samples along Z, from -Z.")
                        .key("cols", INTEGER, "Samples along X, from -X.")
                        .key(
                                "diagonal",
                                choice("anti", "main"),
                                "A cell is cut from (row + 1, col) to (row, col + 1), or for main from (row, col) to (row + 1, col + 1).")
                        .key("heights", list(NUMBER), "Metres, row by row.")
                        .key(
                                "surface_map",
                                list(INTEGER),
                                "Empty, or for each sample 0 for the collider's material or a one-based surface layer. The nearest sample decides."));
    }

    private Shape piece(String name, String shape, String help) {
        return new Shape(name, help).tag("shape", shape);
    }

    private Map<String, Object> joint(boolean flat) {
        Map<String, Object> frame = new Shape(named("Frame", flat), "A place and a rotation.")
                .pose(flat, "a body's frame, or the world's")
                .reference;
        Shape joint = new Shape(
                        named("Joint", flat),
                        "It reads frame B from frame A, and zero where they coincide. It slides along X, and turns about "
                                + (flat ? "Z." : "X."))
                .key("id", TEXT, "As in a cue's path: door/Joint2D or door/Joint2D[1].")
                .key("entity", TEXT, "Its entity's id.")
                .key("active", FLAG, "Whether both ends are, and are on different bodies.")
                .fields(flat ? Joint2D.KIND : Joint3D.KIND)
                .key("body_a", orNull(TEXT), "The other body; null for the world.")
                .key("body_b", orNull(TEXT), "Its own entity's body; null for the world.")
                .key("frame_a", frame, "On body A.")
                .key("frame_b", frame, "On body B.")
                .key("reading", NUMBER, "Its angle, travel or length as placed. An angle counts whole turns from here.")
                .key(
                        "length",
                        NUMBER,
                        "A distance joint's at rest, and 0 for others. It is rigid with no limits, motor or spring.")
                .key(
                        "limits",
                        orNull(tuple(NUMBER, 2)),
                        "The lowest and highest reading. A wheel's are of its travel.");
        if (!flat) {
            joint.key("cone_angle", orNull(NUMBER), "The most that a ball joint's two X axes may part.");
        }
        Map<String, Object> axes = list(new Shape("SpringAxis", "A spring along or about one axis, as placed.")
                .key("mass", NUMBER, "The kg or kg·m² that the hertz refers to; 0 if nothing can move.")
                .key("stiffness", NUMBER, "N/m, or N·m a radian.")
                .key("damping", NUMBER, "N·s/m, or N·m·s a radian.")
                .reference);
        return joint.key(
                        "motor",
                        orNull(new Shape(
                                        "Motor",
                                        "A wheel's turns it. That of a motor joint holds the two frames together.")
                                .key("speed", NUMBER, "Degrees or metres a second.")
                                .key("max_force", NUMBER, "Newtons, or newton-metres for a turn.")
                                .reference),
                        "Null if it is off.")
                .key(
                        "spring",
                        orNull(new Shape("Spring", "Rests where the joint reads zero, or at a distance joint's length.")
                                .key("hertz", NUMBER, "Its frequency.")
                                .key("damping_ratio", NUMBER, "1 stops it without overshoot.")
                                .key("linear", axes, "For each axis along which it is sprung, from X on.")
                                .key("angular", axes, "For each axis about which it is sprung.")
                                .reference),
                        "Null if it has none.")
                .key("break_force", orNull(NUMBER), "Newtons above which it breaks for good.")
                .fields(Joint.COLLIDE_CONNECTED)
                .reference;
    }

    private Map<String, Object> effector() {
        String local = "A unit vector in its body's frame.";
        Map<String, Object> exit =
                new Shape("PortalExit", "Where bodies come out.").on(true).key("up", VEC2, local).reference;
        return union(
                "Effector",
                effector("AreaEffector", "area", AreaEffector2D.TYPE)
                        .key("direction", VEC2, "A unit vector in world axes.")
                        .fields(
                                AreaEffector2D.MODE,
                                AreaEffector2D.FORCE_MAGNITUDE,
                                AreaEffector2D.FORCE_VARIATION,
                                AreaEffector2D.DRAG,
                                AreaEffector2D.ANGULAR_DRAG),
                effector("PointEffector", "point", PointEffector2D.TYPE)
                        .fields(PointEffector2D.FORCE_MAGNITUDE, PointEffector2D.FALLOFF)
                        .key("everywhere", FLAG, "It has no trigger, and reaches every dynamic body."),
                effector("BuoyancyEffector", "buoyancy", BuoyancyEffector2D.TYPE)
                        .key("surface", VEC2, "A point of the surface, in its body's frame.")
                        .key("up", VEC2, local)
                        .fields(
                                BuoyancyEffector2D.DENSITY,
                                BuoyancyEffector2D.LINEAR_DRAG,
                                BuoyancyEffector2D.ANGULAR_DRAG,
                                BuoyancyEffector2D.FLOW_VELOCITY),
                effector("ConstantForce", "constant_force", ConstantForce2D.TYPE)
                        .fields(ConstantForce2D.FORCE, ConstantForce2D.TORQUE)
                        .key("relative_force", VEC2, "Newtons in its body's frame."),
                effector("Bumper", "bumper", Bumper2D.TYPE)
                        .fields(Bumper2D.SPEED)
                        .key("direction", orNull(VEC2), local + " Null kicks along the contact normal."),
                effector("Portal", "portal", Portal2D.TYPE)
                        .fields(Portal2D.VELOCITY)
                        .key("target", orNull(exit), Portal2D.TARGET.help()));
    }

    private Shape effector(String name, String type, ComponentType component) {
        return new Shape(name, component.help()).tag("type", type).on(true);
    }

    private Map<String, Object> character() {
        return new Shape("Character", CharacterController2D.TYPE.help())
                .key("entity", TEXT, "Its entity's id, which is also its body's.")
                .key("active", FLAG, ACTIVE)
                .fields(
                        CharacterController2D.MOVE_SPEED,
                        CharacterController2D.JUMP_FORCE,
                        CharacterController2D.MAX_SLOPE_ANGLE,
                        CharacterController2D.GROUND_CHECK_DISTANCE,
                        CharacterController2D.SKIN_WIDTH,
                        CharacterController2D.STICK_TO_GROUND)
                .key("gravity_scale", NUMBER, "Multiplies its body's own.")
                .key("ground_bits", INTEGER, "The categories that are ground. Others still block.")
                .reference;
    }

    private Shape art(String name, String help) {
        return new Shape(name, help)
                .on(true)
                .key("scale", VEC2, "Applies before the angle; negative mirrors.")
                .key("order", INTEGER, "Its entity's index. Higher is drawn over lower.")
                .fields(Sprite2D.OPACITY);
    }

    private static Shape withImage(Shape shape) {
        return shape.key("image", TEXT, "A key of the file's files, or else a path relative to the file.");
    }

    private Map<String, Object> sprite() {
        return withImage(art("Sprite", "A picture."))
                .fields(Sprite2D.PIXELS_PER_UNIT, Sprite2D.ANCHOR, Sprite2D.FRAME_RATE)
                .key("frames", list(ref("PixelRect")), "At least one, shown in turn.")
                .reference;
    }

    private Map<String, Object> tilemap() {
        Shape frame = withImage(new Shape("TileFrame", "One picture of a tile."))
                .key("source", ref("PixelRect"), "The pixels shown.")
                .key(
                        "corners",
                        tuple(VEC2, 4),
                        "Where its bottom-left, bottom-right, top-right and top-left go, flips applied, in metres from the cell's bottom-left.")
                .key("transparent_color", orNull(TEXT), TileSheet.TRANSPARENT_COLOR.help())
                .key("seconds", NUMBER, "How long it is shown; 0 if the tile is still.");
        Shape tile = new Shape("Tile", "A tile in one flip.")
                .key("tile", INTEGER, "Its number in the tileset.")
                .key("frames", list(frame.reference), "Empty if it has no picture.");
        return art("Tilemap", "A grid whose bottom-left corner is its position.")
                .fields(Tilemap2D.CELL_SIZE)
                .key("rows", INTEGER, "Its height in cells.")
                .key("cols", INTEGER, "Its width in cells.")
                .key(
                        "cells",
                        list(INTEGER),
                        "Row by row from the top: 0 for none, or a one-based index into the tiles.")
                .key("tiles", list(tile.reference), "Those in use.")
                .reference;
    }

    private Map<String, Object> union(String name, Shape... kinds) {
        return define(
                name, of("oneOf", Stream.of(kinds).map(kind -> kind.reference).toList()));
    }

    private Map<String, Object> define(String name, Map<String, Object> schema) {
        definitions.put(name, schema);
        return ref(name);
    }

    private static <T> Map<String, Object> kind(Kind<T> kind) {
        return switch (kind.form()) {
            case BOOLEAN -> FLAG;
            case INTEGER -> INTEGER;
            case NUMBER -> NUMBER;
            case TEXT -> TEXT;
            case VEC2 -> VEC2;
            case CHOICE -> of("enum", kind.choices().stream().map(kind::encode).toList());
            case LIST -> kind.length() == 0 ? list(kind(kind.element())) : tuple(kind(kind.element()), kind.length());
            default -> throw new IllegalArgumentException("A " + kind.form() + " has more than one form");
        };
    }

    private static String named(String name, boolean flat) {
        return name + (flat ? "2D" : "3D");
    }

    private static Map<String, Object> vector(boolean flat) {
        return flat ? VEC2 : VEC3;
    }

    private static Map<String, Object> ref(String name) {
        return Map.of("$ref", "#/definitions/" + name);
    }

    private static Map<String, Object> choice(String... names) {
        return of("enum", List.of(names));
    }

    private static Map<String, Object> list(Map<String, Object> items) {
        return of("type", "array", "items", items);
    }

    private static Map<String, Object> tuple(Map<String, Object> items, int length) {
        return of("type", "array", "items", items, "minItems", length, "maxItems", length);
    }

    private static Map<String, Object> orNull(Map<String, Object> type) {
        return of("anyOf", List.of(type, Map.of("type", "null")));
    }

    private static Map<String, Object> described(String help, Map<String, Object> type) {
        Map<String, Object> schema = of("description", help);
        schema.putAll(type);
        return schema;
    }

    /** Keys and values in turn, kept in that order. */
    private static Map<String, Object> of(Object... entries) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < entries.length; i += 2) {
            map.put((String) entries[i], entries[i + 1]);
        }
        return map;
    }
}
