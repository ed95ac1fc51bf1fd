package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.Map;

/** JavaScript that runs in Play, and not in Simulate. */
public final class Script {

    public static final Field<String> SOURCE =
            Field.text("source", Kind.SCRIPT_FILE).optional().help("The script's file, in place of code.");
    public static final Field<String> CODE = Field.text("code", Kind.CODE).help("The script's text.");
    public static final Field<Map<String, Data>> PROPERTIES =
            Field.of("properties", Kind.mapOf(Kind.DATA), Map.of()).help("Values that the script can read.");
    public static final ComponentType TYPE = ComponentType.repeatable(
            "Script",
            ComponentType.Role.GAMEPLAY,
            Dimension.ANY,
            "JavaScript that runs in Play, and not in Simulate.",
            SOURCE,
            CODE,
            PROPERTIES);

    private Script() {}
}
