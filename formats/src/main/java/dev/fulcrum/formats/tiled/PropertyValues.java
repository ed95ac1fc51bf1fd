package dev.fulcrum.formats.tiled;

import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.PropertyType;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tiled's typed values as plain data. An object is an entity named by its number, until the map has its entities. */
final class PropertyValues {
    private PropertyValues() {}

    /** A value that is not of its type stays as it is, and so does one that has been through here. */
    static @Nullable Object typed(String type, @Nullable Object value) {
        if (type.equals("list") && value instanceof List<?> items) {
            return items.stream()
                    .map(item -> item instanceof Map<?, ?> typed && typed.containsKey("value")
                            ? typed(String.valueOf(typed.get("type")), typed.get("value"))
                            : item)
                    .toList();
        }
        if (!(value instanceof String || value instanceof Number)) {
            return value;
        }
        try {
            return switch (type) {
                case "int", "float" -> Kind.NUMBER.decode("".equals(value) ? 0 : value);
                case "bool" -> !"".equals(value) && Kind.BOOLEAN.decode(value);
                case "color" -> colour(value.toString());
                case "file" -> PropertyType.FILE.naming(value.toString());
                case "object" ->
                    PropertyType.ENTITY.naming(Kind.TEXT.decode(value).replaceFirst("^0$", ""));
                default -> value;
            };
        } catch (BadValueException unlike) {
            return value;
        }
    }

    /** Tiled writes the alpha first, and nothing for no colour. It is no text, so that it is not turned round twice. */
    private static Object colour(String text) {
        String digits = text.replace("#", "");
        return digits.matches("(\\p{XDigit}{2}){3,4}") || digits.isEmpty()
                ? new Colour(Integer.parseUnsignedInt(
                        digits.isEmpty() ? "0" : digits.length() == 6 ? "ff" + digits : digits, 16))
                : text;
    }

    /** With each file's path made absolute, from the folder of the file that holds the value. */
    static @Nullable Object anchored(@Nullable Object value, Path folder) {
        return rewriteFiles(value, folder, Path::toString);
    }

    /** What is left of some properties for the game, with paths from the map's folder. */
    static Map<String, Data> gameData(Map<?, ?> properties, Path mapFolder) {
        Map<String, Data> data = new LinkedHashMap<>();
        properties.forEach((name, value) -> data.put(
                Kind.TEXT.decode(name),
                new Data(rewriteFiles(
                        withTextColours(value),
                        mapFolder,
                        file -> Optional.of(References.relative(mapFolder, file))
                                .filter(path -> !path.isEmpty())
                                .orElse(".")))));
        return data;
    }

    private static @Nullable Object rewriteFiles(@Nullable Object value, Path folder, Function<Path, String> name) {
        return PropertyType.FILE.rewrite(value, path -> {
            try {
                return name.apply(References.resolve(folder, path));
            } catch (ResourceException address) {
                return path;
            }
        });
    }

    private static @Nullable Object withTextColours(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> plain = new LinkedHashMap<>();
            members.forEach((name, member) -> plain.put(name, withTextColours(member)));
            return plain;
        }
        return value instanceof List<?> items
                ? items.stream().map(PropertyValues::withTextColours).toList()
                : value instanceof Colour ? value.toString() : value;
    }
}
