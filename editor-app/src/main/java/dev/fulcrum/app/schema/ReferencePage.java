package dev.fulcrum.app.schema;

import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.ColliderSource;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Markdown page that lists every component, setting and record with its fields. */
public final class ReferencePage {
    private static final String INTRODUCTION = """
            # Component and settings reference

            Every field of every file. [The format](format.md) explains how they fit together. Units are metres, kilograms,
            seconds and degrees. A field whose default is *unset* means something by its absence.

            This page is generated from the field declarations: `./fulcrum schema --reference -o docs/reference.md`.
            """;
    private static final int LONGEST_DEFAULT = 60;
    private final StringBuilder page = new StringBuilder(INTRODUCTION);
    private final Set<ComponentType> records = new LinkedHashSet<>();

    private ReferencePage() {}

    public static String text() {
        return new ReferencePage().write();
    }

    private String write() {
        page.append("\n| Role | Components |\n|---|---|\n");
        for (ComponentType.Role role : ComponentType.Role.values()) {
            String links = Catalogue.TYPES.stream()
                    .filter(type -> type.role() == role)
                    .map(type -> link(type.name()))
                    .collect(Collectors.joining(", "));
            if (!links.isEmpty()) {
                page.append("| " + role.name().toLowerCase(Locale.ROOT) + " | " + links + " |\n");
            }
        }
        page.append("\n## Files\n");
        List<ComponentType> files =
                List.of(Scene.HEADER, Project.TYPE, Settings.TYPE, Entity.HEADER, ColliderSource.TYPE);
        files.forEach(this::section);
        page.append("\n## Components\n\nEvery component but a transform also has `enabled`, true by default. "
                + ComponentType.ENABLED.help() + "\n");
        Catalogue.TYPES.forEach(this::section);
        page.append("\n## Fields of every collider\n");
        for (Dimension dimension : List.of(Dimension.TWO_D, Dimension.THREE_D)) {
            page.append("\n### " + commonTitle(dimension) + "\n");
            table(commonFields(dimension));
        }
        page.append("\n## Records\n");
        Set<ComponentType> written = new HashSet<>(files);
        while (!written.containsAll(records)) {
            List.copyOf(records).stream().filter(written::add).forEach(this::section);
        }
        return page.toString();
    }

    private void section(ComponentType type) {
        boolean collider = type.role() == ComponentType.Role.COLLIDER;
        List<Field<?>> common = collider ? commonFields(type.dimension()) : List.of();
        page.append("\n### " + type.name() + "\n\n" + type.help()
                + (type.isRepeatable() ? " An entity may have several." : "")
                + (collider ? " It has the fields of " + link(commonTitle(type.dimension())) + "." : "") + "\n");
        table(type.fields().stream()
                .filter(field -> field != ComponentType.ENABLED && !common.contains(field))
                .toList());
    }

    private static String commonTitle(Dimension dimension) {
        return dimension == Dimension.TWO_D ? "Any 2D collider" : "Any 3D collider";
    }

    private static List<Field<?>> commonFields(Dimension dimension) {
        List<ComponentType> colliders = Catalogue.TYPES.stream()
                .filter(type -> type.role() == ComponentType.Role.COLLIDER && type.dimension() == dimension)
                .toList();
        return colliders.get(0).fields().stream()
                .filter(field ->
                        field != ComponentType.ENABLED && colliders.stream().allMatch(type -> type.has(field)))
                .toList();
    }

    private void table(List<Field<?>> fields) {
        if (!fields.isEmpty()) {
            page.append("\n| Field | Holds | Default | Meaning |\n|---|---|---|---|\n");
        }
        for (Field<?> field : fields) {
            String holds = Stream.of(
                            describe(field.kind()),
                            field.unit(),
                            field.range().equals(Range.ANY) || field.range().equals(Range.COORDINATE)
                                    ? ""
                                    : field.range().equals(Range.LENGTH)
                                            ? "above 0"
                                            : field.range().describe())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining("; "));
            page.append("| `" + field.key() + "` | " + holds + " | " + defaultOf(field) + " | "
                    + field.help().replace("|", "\\|").replace("*", "\\*") + " |\n");
        }
    }

    private static <T> String defaultOf(Field<T> field) {
        String json = JsonWriter.line(field.kind().encode(field.defaultValue()));
        return field.optional()
                ? "*unset*"
                : "`" + (json.length() > LONGEST_DEFAULT ? json.replace(" ", "") : json) + "`";
    }

    private <T> String describe(Kind<T> kind) {
        return switch (kind.form()) {
            case BOOLEAN -> "true or false";
            case INTEGER -> "whole number";
            case NUMBER -> "number";
            case TEXT, CODE -> "text";
            case CHOICE ->
                kind.choices().stream()
                        .map(choice -> "`" + kind.encode(choice) + "`")
                        .collect(Collectors.joining(", "));
            case VEC2 -> "[x, y]";
            case VEC3 -> "[x, y, z]";
            case VEC2_OR_3 -> "[x, y] or [x, y, z]";
            case BITS -> "32 bits";
            case COLOUR -> "colour";
            case LAYER -> "layer name";
            case SURFACE -> "surface name";
            case ENTITY -> "entity id";
            case IMAGE_FILE -> "image file";
            case MODEL_FILE, ART_FILE -> "model file";
            case COLLIDER_FILE -> "collider file";
            case SCRIPT_FILE -> "script file";
            case DATA_FILE -> "file";
            case SCENE_FILE -> "scene or imported file";
            case NUMBERS -> "list of numbers";
            case LIST -> (kind.length() == 0 ? "list of " : kind.length() + " × ") + describe(kind.element());
            case MAP -> "name to " + describe(kind.element());
            case RECORD -> {
                records.add(kind.recordType());
                yield link(kind.recordType().name());
            }
            case DATA -> "any JSON";
        };
    }

    private static String link(String title) {
        return "[" + title + "](#" + title.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
    }
}
