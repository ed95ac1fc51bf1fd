package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes and enums of the Tiled project around a map. A map holds only the values that differ from its classes'. */
final class ProjectClasses {
    /** The kinds of thing that have a class, as a class's {@code useAs} lists them. */
    enum Use {
        MAP,
        LAYER,
        OBJECT,
        TILE,
        TILESET
    }

    private static final int MAX_NESTING = 8;
    private static final int MAX_MEMBERS = 10_000;

    private final Map<String, Doc> types = new HashMap<>();
    private int membersLeft;
    /** The project's, from which its classes name files. */
    private Path home;

    /** Reads the nearest {@code *.tiled-project} in a folder or above it, if there is one. */
    ProjectClasses(Path folder, Intake intake, Report report) {
        home = folder;
        for (Path at = folder; at != null; at = at.getParent()) {
            Path project = projectIn(at);
            if (project != null) {
                intake.allow(at);
                home = at;
                try {
                    Doc doc = new Doc(JsonReader.read(intake.take(project)), String.valueOf(project.getFileName()));
                    doc.objects("propertyTypes").forEach(type -> types.put(type.text("name"), type));
                    if (!doc.text("objectTypesFile").isEmpty()) {
                        report.leftOut(
                                "",
                                "The defaults in " + doc.text("objectTypesFile")
                                        + ". Save the project in Tiled 1.9 or later.");
                    }
                } catch (ResourceException | BadValueException unreadable) {
                    report.leftOut("", "The defaults of the project's classes. " + unreadable.getMessage());
                }
                return;
            }
        }
    }

    private static @Nullable Path projectIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".tiled-project"))
                    .sorted()
                    .findFirst()
                    .orElse(null);
        } catch (IOException | UncheckedIOException unlisted) {
            return null;
        }
    }

    /** Tiled 1.9 alone called a tile's or an object's class "class". */
    static String classOf(Doc doc) {
        return doc.text("class").isEmpty() ? doc.text("type") : doc.text("class");
    }

    /** A thing's class's members, overridden by its own properties. {@code folder} is that of its file. */
    Map<Object, Object> all(Doc owner, Use use, Path folder) {
        Map<Object, Object> all = new LinkedHashMap<>(defaults(classOf(owner, use), use));
        all.putAll(properties(owner, folder));
        return all;
    }

    /** On a map, tileset or layer, "type" is the kind of thing that it is. */
    private static String classOf(Doc owner, Use use) {
        return use == Use.TILE || use == Use.OBJECT ? classOf(owner) : owner.text("class");
    }

    /** A thing's own properties, naming their files wherever they are then copied. */
    Map<String, Object> properties(Doc owner, Path folder) {
        Map<String, Object> properties = properties(owner);
        properties.replaceAll((name, value) -> PropertyValues.anchored(value, folder));
        return properties;
    }

    /** Traits overridden by a thing's class, and then by its own properties. */
    Traits apply(Traits inherited, Doc owner, Use use, String entity, Report report) {
        return inherited
                .with(defaults(classOf(owner, use), use), entity, report)
                .with(properties(owner), entity, report);
    }

    /** A class's members; none if the project lacks it, or does not allow it on this kind of thing. */
    Map<?, ?> defaults(String name, Use use) {
        Doc type = types.getOrDefault(name, Doc.EMPTY);
        membersLeft = MAX_MEMBERS;
        return (!type.has("useAs") || type.list("useAs").contains(use.name().toLowerCase(Locale.ROOT)))
                        && complete(name, Map.of(), 0) instanceof Map<?, ?> members
                ? members
                : Map.of();
    }

    /** A thing's own properties by name. Tiled 1.2 changed them from an object to a list. */
    Map<String, Object> properties(Doc owner) {
        Map<String, Object> properties = new LinkedHashMap<>();
        if (owner.raw("properties") instanceof Map<?, ?> old) {
            old.forEach((name, value) -> properties.put(
                    String.valueOf(name),
                    PropertyValues.typed(owner.object("propertytypes").text(String.valueOf(name)), value)));
            return properties;
        }
        for (Doc property : owner.objects("properties")) {
            membersLeft = MAX_MEMBERS;
            properties.put(
                    property.text("name"),
                    complete(
                            property.text("propertytype"),
                            PropertyValues.typed(property.text("type"), property.raw("value")),
                            0));
        }
        return properties;
    }

    /** A class's value with its missing members filled in, or the name for an enum's number. */
    private @Nullable Object complete(String typeName, @Nullable Object value, int depth) {
        Doc type = types.get(typeName);
        if (type == null || depth > MAX_NESTING) {
            return value;
        }
        if (value instanceof Map<?, ?> given) {
            Map<Object, Object> members = new LinkedHashMap<>(given);
            for (Doc member : type.objects("members")) {
                if (membersLeft-- > 0) {
                    Object own = Doc.overlay(
                            PropertyValues.anchored(
                                    PropertyValues.typed(member.text("type"), member.raw("value")), home),
                            PropertyValues.typed(member.text("type"), given.get(member.text("name"))));
                    members.put(member.text("name"), complete(member.text("propertyType"), own, depth + 1));
                }
            }
            return members;
        }
        List<?> names = type.list("values");
        String digits = value instanceof Number number ? Wording.number(number.doubleValue()) : String.valueOf(value);
        boolean numbered = type.text("storageType").equals("int") && !type.flag("valuesAsFlags", false);
        return numbered && digits.matches("\\d{1,6}") && Integer.parseInt(digits) < names.size()
                ? names.get(Integer.parseInt(digits))
                : value;
    }
}
