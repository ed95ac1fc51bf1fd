package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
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
    public static final Field<String> FOLDER = Field.text("folder", Kind.DATA_FILE)
            .optional()
            .since(2)
            .section("Files")
            .help(
                    "Where the files that its code names are looked for first. A prefab's script gets the prefab's folder.");

    public static final ComponentType TYPE = ComponentType.repeatable(
            "Script",
            ComponentType.Role.GAMEPLAY,
            Dimension.ANY,
            "JavaScript that runs in Play, and not in Simulate.",
            SOURCE,
            CODE,
            PROPERTIES,
            FOLDER);

    private Script() {}

    /** An entity whose scripts have this folder, unless they have one already. */
    public static Entity inFolder(Entity entity, String folder) {
        return folder.isEmpty() || !entity.has(TYPE)
                ? entity
                : new Entity(
                        entity.header(),
                        entity.components().stream()
                                .map(each -> each.is(TYPE) && !each.isSet(FOLDER) ? each.with(FOLDER, folder) : each)
                                .toList(),
                        entity.strays());
    }

    /** What a script with a folder means by a file's name: the one in that folder, or if there is none, the scene's. */
    public static String fileMeant(String folder, String name, Assets assets) {
        if (folder.isEmpty() || name.isEmpty() || name.equals(folder) || name.startsWith("/") || name.contains(":")) {
            return name;
        }
        String within = folder + "/" + name;
        return assets.lacks(within) && !assets.lacks(name) ? name : within;
    }
}
