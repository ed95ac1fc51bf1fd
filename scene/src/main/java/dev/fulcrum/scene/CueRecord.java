package dev.fulcrum.scene;

import java.util.List;

/** The fields of a cue as a file holds it. Each has a step and exactly one of {@link #ACTIONS}. */
public final class CueRecord {
    public static final Field<Integer> STEP =
            Field.integer("step", 0).nonNegative().help("The cue applies once this many steps are done.");
    public static final Field<String> SET = Field.text("set", Kind.TEXT)
            .optional()
            .help("The path to set to the value, such as ball/CircleCollider2D/restitution.");
    public static final Field<String> DESTROY =
            Field.text("destroy", Kind.ENTITY).optional().help("The entity to remove, with its descendants.");
    public static final Field<Data> SPAWN =
            Field.of("spawn", Kind.DATA, Data.NULL).optional().help("The entity to add.");
    public static final Field<String> IMPULSE =
            Field.text("impulse", Kind.ENTITY).optional().help("The body to push by the value, in newton-seconds.");
    public static final Field<String> PASS_THROUGH = Field.text("pass_through", Kind.ENTITY)
            .optional()
            .help("The body to drop through the one-way collider that it stands on.");
    public static final Field<String> WALK = Field.text("walk", Kind.ENTITY)
            .optional()
            .help("The controller or mover to drive by the value, from -1 to 1; in 3D by [x, z], at most 1 long.");
    public static final Field<String> JUMP = Field.text("jump", Kind.ENTITY)
            .optional()
            .help("The controller or mover that jumps; the value false lets go of the jump.");
    public static final Field<String> KEY =
            Field.text("key", Kind.TEXT).optional().help("The key that goes down (value true) or up.");
    public static final Field<Double> VIEW = Field.number("view", 0)
            .unit("°")
            .optional()
            .since(2)
            .help("The camera's turn about Y, relative to which keys walk a 3D character; at 0, forward is -Z.");
    public static final Field<String> GRAB = Field.text("grab", Kind.ENTITY)
            .optional()
            .help("The body whose anchor is pulled to the value, a world point.");
    public static final Field<String> RELEASE =
            Field.text("release", Kind.ENTITY).optional().help("The grabbed body to let go.");
    public static final Field<String> RELOAD = Field.text("reload", Kind.SCRIPT_FILE)
            .optional()
            .help("The script file whose text becomes the value for the rest of the run.");
    public static final Field<Vec3> ANCHOR = Field.of("anchor", Kind.VEC2_OR_3, Vec3.ZERO)
            .coordinate()
            .help("The grabbed point, in the entity's frame.");
    public static final Field<Data> VALUE =
            Field.of("value", Kind.DATA, Data.NULL).optional().help("What the action takes.");

    public static final List<Field<?>> ACTIONS =
            List.of(SET, DESTROY, SPAWN, IMPULSE, PASS_THROUGH, WALK, JUMP, KEY, VIEW, GRAB, RELEASE, RELOAD);
    public static final ComponentType TYPE = ComponentType.record(
            "Cue",
            "An edit or an input at a set step.",
            STEP,
            SET,
            DESTROY,
            SPAWN,
            IMPULSE,
            PASS_THROUGH,
            WALK,
            JUMP,
            KEY,
            VIEW,
            GRAB,
            RELEASE,
            RELOAD,
            ANCHOR,
            VALUE);

    /** The keys that the editor sends besides letters and digits. */
    public static final List<String> NAMED_KEYS = List.of("left", "right", "up", "down", "space", "enter", "shift");

    /**
     * In a flat scene, the key under which a spawned instance lists the plain entities that it stands for: itself, then
     * its parts. It is never saved.
     */
    public static final String EXPANDED = "/expanded";

    private CueRecord() {}

    /** Whether a player has a key of this name. */
    public static boolean isKey(String name) {
        return NAMED_KEYS.contains(name) || (name.length() == 1 && Character.isLetterOrDigit(name.charAt(0)));
    }

    /** Whether a record is a jump whose value is false, quoted or not. */
    public static boolean letsGo(Component record) {
        return record.isSet(JUMP)
                && "false".equalsIgnoreCase(String.valueOf(record.get(VALUE).value()));
    }

    /** The oldest version of the file format that has a record's value. */
    static int formatVersion(Component record) {
        return letsGo(record) || (record.isSet(WALK) && record.get(VALUE).value() instanceof List)
                ? 2
                : Scene.FIRST_FORMAT_VERSION;
    }
}
