package dev.fulcrum.scene;

import dev.fulcrum.scene.text.Wording;
import java.util.Collections;
import java.util.List;

/** The declaration of a property in the settings: its type wherever its name is used, and who has it by default. */
public final class Property {
    public static final Field<PropertyType> KIND =
            Field.choice("type", PropertyType.NUMBER).help("What it holds.");
    public static final Field<Data> DEFAULT = Field.of("default", Kind.DATA, Data.NULL)
            .optional()
            .help("The value of an entity that sets none. An entity or a file has no default.");
    public static final Field<List<String>> TAGS = Field.list("tags", Kind.TEXT)
            .help("Entities with one of these tags have it. With no tags, every entity has it if it has a default.");
    public static final Field<List<String>> CHOICES =
            Field.list("choices", Kind.TEXT).help("What a choice may be.");
    public static final Field<Boolean> WHOLE = Field.flag("whole", false)
            .help("A number has no fraction, and is an integer in formats that tell the two apart.");
    public static final Field<Double> MIN = Field.number("min", 0).optional().help("A lower number is warned of.");
    public static final Field<Double> MAX = Field.number("max", 100).optional().help("A higher number is warned of.");
    public static final Field<String> HELP = Field.text("help", Kind.TEXT).help("Shown beside it in the inspector.");

    public static final ComponentType TYPE = ComponentType.record(
            "Property", "A property that entities share.", KIND, DEFAULT, TAGS, CHOICES, WHOLE, MIN, MAX, HELP);

    private Property() {}

    public static Component of(PropertyType type) {
        return TYPE.create().with(KIND, type);
    }

    /** Whether an entity has it without setting it. */
    public static boolean reaches(Component declaration, Entity entity) {
        List<String> tags = declaration.get(TAGS);
        return tags.isEmpty()
                ? declaration.get(DEFAULT).value() != null
                : !Collections.disjoint(tags, entity.header().get(Entity.TAGS));
    }

    /** The value of an entity that sets none. */
    public static Data defaultOf(Component declaration) {
        PropertyType type = declaration.get(KIND);
        if (declaration.get(DEFAULT).value() != null && !type.isReference()) {
            return tidied(declaration, declaration.get(DEFAULT));
        }
        List<String> choices = declaration.get(CHOICES);
        return new Data(type == PropertyType.CHOICE && !choices.isEmpty() ? choices.get(0) : type.blank());
    }

    /**
     * A value in its declared type's one form.
     *
     * @throws BadValueException if it is of another type, or is not one of the choices
     */
    public static Data read(Component declaration, Data value) {
        PropertyType type = declaration.get(KIND);
        Object read = type.read(value.value());
        if (type != PropertyType.CHOICE) {
            return new Data(read);
        }
        List<String> choices = declaration.get(CHOICES);
        String typed = Plain.composed(read.toString());
        return new Data(
                choices.contains(typed)
                        ? typed
                        : choices.stream()
                                .filter(typed::equalsIgnoreCase)
                                .findFirst()
                                .orElseThrow(() -> new BadValueException(
                                        "\"" + typed + "\" is not one of its choices.",
                                        Wording.suggestion(typed, choices) + "Write one of "
                                                + String.join(", ", choices) + ", or add it to the declaration.")));
    }

    /** Like {@link #read}, but a wrong value stays as it is, for validation to report. */
    public static Data tidied(Component declaration, Data value) {
        try {
            return read(declaration, value);
        } catch (BadValueException wrong) {
            return value;
        }
    }
}
