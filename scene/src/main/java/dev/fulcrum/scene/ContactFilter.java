package dev.fulcrum.scene;

import java.util.List;

/** What happens when two contact tags meet. */
public final class ContactFilter {
    /** Pass through, report as a trigger, or collide. */
    public enum Mode {
        IGNORE,
        SENSOR,
        SOLID
    }

    public static final Field<List<String>> TAGS =
            Field.of("tags", Kind.tupleOf(Kind.TEXT, 2), List.of("", "")).help("The two tags, in either order.");
    public static final Field<Mode> MODE =
            Field.choice("mode", Mode.SOLID).help("Pass through, report as a trigger, or collide.");
    public static final ComponentType TYPE =
            ComponentType.record("ContactFilter", "What happens when two contact tags meet.", TAGS, MODE);

    private ContactFilter() {}
}
