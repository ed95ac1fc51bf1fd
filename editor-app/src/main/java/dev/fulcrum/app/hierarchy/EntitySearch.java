package dev.fulcrum.app.hierarchy;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.document.Document;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What is typed above the hierarchy. Every word must match a name, an id, a component, a layer or a tag, whatever its
 * case or accents; {@code name:}, {@code has:}, {@code layer:} and {@code tag:} narrow a word to one of them.
 */
final class EntitySearch {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private final List<String> words;

    EntitySearch(String typed) {
        words = typed.isBlank() ? List.of() : List.of(fold(typed).strip().split("\\s+"));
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
            default ->
                isNamed(entity, word)
                        || has(entity, word)
                        || isOnLayer(document, entity, word)
                        || isTagged(entity, word);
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
