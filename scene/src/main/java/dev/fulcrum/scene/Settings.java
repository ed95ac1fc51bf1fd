package dev.fulcrum.scene;

import java.util.List;
import java.util.Map;

/** The world's settings, held by a project and overridden by a scene. */
public final class Settings {
    public static final int MAX_LAYERS = 32;

    private static final String SOLVER = "Solver";
    private static final String FILTERS = "Filters";

    public static final Field<Vec3> GRAVITY = Field.of("gravity", Kind.VEC2_OR_3, new Vec3(0, -9.81, 0))
            .unit("m/s²")
            .range(-1e6, 1e6)
            .section(SOLVER)
            .help("The pull on every dynamic body. 2D uses x and y.");
    public static final Field<Double> PHYSICS_RATE = Field.number("physics_rate", 60)
            .unit("Hz")
            .range(30, 240)
            .section(SOLVER)
            .help("Steps a second. A change waits for the next run.");
    public static final Field<Integer> SUB_STEPS = Field.integer("sub_steps", 4)
            .range(1, 256)
            .slider(1, 16)
            .section(SOLVER)
            .help("The least number of solver passes in a step. Bodies that bear a load or pass on a blow take more.");
    public static final Field<Double> CONTACT_HERTZ = Field.number("contact_hertz", 30)
            .unit("Hz")
            .nonNegative()
            .section(SOLVER)
            .help(
                    "The stiffness of contacts, up to an eighth of the sub-step rate. From 30 up they also stiffen to bear their load; less makes them soft, and 0 turns push-out off.");
    public static final Field<Double> CONTACT_DAMPING = Field.number("contact_damping", 10)
            .nonNegative()
            .section(SOLVER)
            .help("The damping ratio of contacts. More undoes an overlap more slowly.");
    public static final Field<Double> CONTACT_SPEED = Field.number("contact_speed", 3)
            .unit("m/s")
            .nonNegative()
            .section(SOLVER)
            .help("The top speed at which an overlap is undone.");
    public static final Field<Double> RESTITUTION_THRESHOLD = Field.number("restitution_threshold", 1)
            .unit("m/s")
            .nonNegative()
            .section(SOLVER)
            .help("Slower impacts do not bounce.");
    public static final Field<Double> HIT_EVENT_THRESHOLD = Field.number("hit_event_threshold", 1)
            .unit("m/s")
            .nonNegative()
            .section(SOLVER)
            .help("Faster impacts raise a hit event.");
    public static final Field<Boolean> ENABLE_SLEEP = Field.flag("enable_sleep", true)
            .section(SOLVER)
            .help("Resting bodies stop simulating until something wakes them.");
    public static final Field<Boolean> CONTACT_SOFTENING = Field.flag("contact_softening", false)
            .section(SOLVER)
            .help("Softens contacts between light and heavy dynamic bodies, by at most half.");
    public static final Field<Double> MAX_LINEAR_SPEED = Field.number("max_linear_speed", 400)
            .unit("m/s")
            .range(new Range(0, 1e6, true))
            .section(SOLVER)
            .help("No body goes faster.");
    public static final Field<Integer> RANDOM_SEED =
            Field.integer("random_seed", 1).section(SOLVER).help("Feeds gusts and scripts.");
    public static final Field<List<String>> LAYERS = Field.of("layers", Kind.listOf(Kind.TEXT), List.of("default"))
            .section(FILTERS)
            .help("Up to 32 names. A name's index is its bit.");
    public static final Field<List<List<String>>> DISABLED_LAYER_PAIRS = Field.list(
                    "disabled_layer_pairs", Kind.tupleOf(Kind.LAYER, 2))
            .section(FILTERS)
            .help("The unticked cells of the collision matrix.");
    public static final Field<Map<String, List<String>>> WORLD_GROUPS = Field.of(
                    "world_groups", Kind.mapOf(Kind.listOf(Kind.TEXT)), Map.of())
            .section(FILTERS)
            .help("Each group's worlds. Entities meet if both are ungrouped or in one group.");
    public static final Field<Integer> SUB_GROUP_COUNT = Field.integer("sub_group_count", 256)
            .range(1, Integer.MAX_VALUE)
            .section(FILTERS)
            .help("Sub-groups run from 0 to one less than this.");
    public static final Field<List<List<Integer>>> DISABLED_SUB_GROUPS = Field.list(
                    "disabled_sub_groups", Kind.tupleOf(Kind.INTEGER, 2))
            .section(FILTERS)
            .help("Pairs of sub-groups that do not meet within a group.");
    public static final Field<List<List<ObjectLayer>>> OBJECT_LAYER_PAIRS = Field.of(
                    "object_layer_pairs",
                    Kind.listOf(Kind.tupleOf(Kind.choice(ObjectLayer.class), 2)),
                    List.of(
                            List.of(ObjectLayer.MOVING, ObjectLayer.MOVING),
                            List.of(ObjectLayer.MOVING, ObjectLayer.NON_MOVING)))
            .section(FILTERS)
            .help("The kinds of 3D body that collide.");
    public static final Field<Map<String, Component>> SURFACES = Field.of(
                    "surfaces", Kind.mapOf(Kind.recordOf(Surface.TYPE)), Map.of())
            .section("Surfaces")
            .help("Named materials that colliders share.");
    public static final Field<List<Component>> CONTACT_FILTERS = Field.list(
                    "contact_filters", Kind.recordOf(ContactFilter.TYPE))
            .section(FILTERS)
            .help("What happens when two contact tags meet. Of two entries for a pair, the later counts.");

    public static final Field<Map<String, Component>> PROPERTIES = Field.of(
                    "properties", Kind.mapOf(Kind.recordOf(Property.TYPE)), Map.of())
            .since(2)
            .section("Game data")
            .help("The properties that entities share, by name, with their types and defaults.");

    public static final Field<String> ENGINE = Field.of("engine", Kind.TEXT, "fulcrum")
            .optional()
            .since(2)
            .section(SOLVER)
            .help("The game's engine, by a name that fulcrum engines lists. Runs, checks and tuning use it.");

    public static final ComponentType TYPE = ComponentType.record(
            "Settings",
            "The world's settings.",
            GRAVITY,
            PHYSICS_RATE,
            SUB_STEPS,
            CONTACT_HERTZ,
            CONTACT_DAMPING,
            CONTACT_SPEED,
            RESTITUTION_THRESHOLD,
            HIT_EVENT_THRESHOLD,
            ENABLE_SLEEP,
            CONTACT_SOFTENING,
            MAX_LINEAR_SPEED,
            RANDOM_SEED,
            ENGINE,
            LAYERS,
            DISABLED_LAYER_PAIRS,
            WORLD_GROUPS,
            SUB_GROUP_COUNT,
            DISABLED_SUB_GROUPS,
            OBJECT_LAYER_PAIRS,
            SURFACES,
            CONTACT_FILTERS,
            PROPERTIES);

    private Settings() {}
}
