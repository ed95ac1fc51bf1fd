package dev.fulcrum.scene;

import java.util.List;

/** The fields of a check: a bound on a traced value, or on a count of events. */
public final class Check {
    /** Which value of a range of steps is judged. */
    public enum Take {
        MAX,
        MIN
    }

    public static final Field<String> NAME =
            Field.text("name", Kind.TEXT).optional().help("What the check protects.");
    public static final Field<String> EVENT = Field.text("event", Kind.TEXT)
            .optional()
            .help("The type of event to count; unset checks an entity's value.");
    public static final Field<String> ENTITY =
            Field.text("entity", Kind.ENTITY).optional().help("The entity whose value or events are checked.");
    public static final Field<String> OTHER =
            Field.text("other", Kind.ENTITY).optional().help("The other entity of the events.");
    public static final Field<String> VALUE =
            Field.text("value", Kind.TEXT).optional().help("A path in the traced record, such as position.y.");
    public static final Field<Integer> STEP =
            Field.integer("step", 0).nonNegative().optional().help("The step that is checked.");
    public static final Field<List<Integer>> STEPS = Field.of("steps", Kind.tupleOf(Kind.INTEGER, 2), List.of(0, 0))
            .nonNegative()
            .optional()
            .help("The first and last step that are checked.");
    public static final Field<Take> TAKE =
            Field.choice("take", Take.MAX).optional().help("Judges only the largest or smallest value of the steps.");
    public static final Field<Double> MIN = Field.number("min", 0).optional().help("The least that passes.");
    public static final Field<Double> MAX = Field.number("max", 0).optional().help("The most that passes.");
    public static final Field<Data> EQUALS =
            Field.of("equals", Kind.DATA, Data.NULL).optional().help("The only value that passes.");
    public static final Field<Boolean> PLAY =
            Field.flag("play", false).help("Judged in a run with scripts, as in Play.");
    public static final Field<List<Component>> INPUT = Field.list("input", Kind.recordOf(CueRecord.TYPE))
            .help("Key presses and other input for this check alone, written as cues.");
    public static final ComponentType TYPE = ComponentType.record(
            "Check",
            "What must hold when the scene runs.",
            NAME,
            EVENT,
            ENTITY,
            OTHER,
            VALUE,
            STEP,
            STEPS,
            TAKE,
            MIN,
            MAX,
            EQUALS,
            PLAY,
            INPUT);

    private Check() {}
}
