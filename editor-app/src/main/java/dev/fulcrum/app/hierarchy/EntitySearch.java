package dev.fulcrum.app.hierarchy;

import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.document.Document;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is typed above the hierarchy. Every word must match a name, an id, a component, a layer, a tag or a property,
 * whatever its case or accents; {@code name:}, {@code has:}, {@code layer:}, {@code tag:} and {@code prop:} narrow a word to
 * one of them. A word such as {@code health<50} or {@code team=red} compares a property's value.
 */
final class EntitySearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern COMPARISON = Pattern.compile("([^<>=!]+)(<=|>=|!=|[<>=])(.*)");
    /** Quotes keep the spaces in a word. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"?|[^\\s\"])++");

    private final List<String> words;

    EntitySearch(String typed) {
        words = WORD.matcher(fold(typed).replaceAll("\\s*(!=|[<>=])\\s*", "$1"))
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    List<Entity> find(Document document) {
        return document.scene().entities().stream()
                .filter(entity -> words.stream().allMatch(word -> matches(document, entity, word)))
                .toList();
    }

    private static boolean matches(Document document, Entity entity, String word) {
        String rest = word.substring(word.indexOf(':') + 1);
        return switch (word.substring(0, word.length() - rest.length())) {
            case "name:" -> isNamed(entity, rest);
            case "has:" -> has(entity, rest);
            case "layer:" -> isOnLayer(document, entity, rest);
            case "tag:" -> isTagged(entity, rest);
            case "prop:" -> hasProperty(document, entity, rest);
            default ->
                isNamed(entity, word)
                        || has(entity, word)
                        || isOnLayer(document, entity, word)
                        || isTagged(entity, word)
                        || hasProperty(document, entity, word);
        };
    }

    private static boolean isNamed(Entity entity, String word) {
        return fold(entity.name()).contains(word) || fold(entity.id()).contains(word);
    }

    private static boolean has(Entity entity, String word) {
        return entity.components().stream()
                .anyMatch(each -> fold(each.type().name()).contains(word));
    }

    private static boolean isTagged(Entity entity, String word) {
        return entity.header().get(Entity.TAGS).stream()
                .anyMatch(tag -> fold(tag).contains(word));
    }

    private static boolean hasProperty(Document document, Entity entity, String word) {
        Component tilemap = entity.find(Tilemap2D.TYPE);
        return matches(GameData.inForce(document.scene(), entity), word)
                || (tilemap != null
                        && tilemap.get(Tilemap2D.TILESET).get(Tileset.TILES).stream()
                                .anyMatch(tile -> matches(tile.get(Tile.PROPERTIES), word)
                                        && isPainted(tilemap, tile.get(Tile.ID))));
    }

    private static boolean isPainted(Component tilemap, int tile) {
        return tilemap.get(Tilemap2D.TILES).stream()
                .flatMap(List::stream)
                .anyMatch(cell -> Tilemap2D.tileOf((int) cell.longValue()) == tile);
    }

    private static boolean matches(Map<String, Data> properties, String word) {
        if (properties.isEmpty()) {
            return false;
        }
        Matcher comparison = COMPARISON.matcher(word);
        boolean compares = comparison.matches();
        return GameData.bare(properties).entrySet().stream()
                .anyMatch(property -> compares
                        ? fold(property.getKey()).equals(comparison.group(1))
                                && holds(property.getValue(), comparison.group(2), comparison.group(3))
                        : fold(property.getKey()).contains(word)
                                || text(property.getValue()).contains(word));
    }

    private static boolean holds(@Nullable Object value, String relation, String typed) {
        if (!(value instanceof Number number)) {
            return relation.matches("!?=") && text(value).equals(typed) == relation.equals("=");
        }
        double excess;
        try {
            excess = number.doubleValue() - Kind.NUMBER.decode(typed.replace(',', '.'));
        } catch (BadValueException notANumber) {
            return typed.isEmpty(); // it is still being typed
        }
        return relation.equals("!=") ? excess != 0 : relation.contains(excess < 0 ? "<" : excess > 0 ? ">" : "=");
    }

    private static String text(@Nullable Object value) {
        return fold(value instanceof String text ? text : JsonWriter.line(value).strip());
    }

    private static boolean isOnLayer(Document document, Entity entity, String word) {
        return fold(document.layerOf(entity)).contains(word)
                || entity.components().stream()
                        .anyMatch(each -> each.type().has(Collider.LAYER)
                                && fold(each.get(Collider.LAYER)).contains(word));
    }

    private static String fold(String text) {
        String plain = Normalizer.isNormalized(text, Normalizer.Form.NFD)
                        && text.chars().allMatch(letter -> letter < 0x300)
                ? text
                : ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                        .replaceAll("");
        return plain.toLowerCase(Locale.ROOT);
    }
}
