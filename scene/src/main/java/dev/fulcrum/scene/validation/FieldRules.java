package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the field descriptors alone decide: kinds, ranges, unknown keys and the names of layers. */
public final class FieldRules {
    static final String NO_LAYER = "There is no layer ";

    private FieldRules() {}

    /** Checks a component and the records in it. Returns whether it found no error. */
    public static boolean check(Site site, List<String> layers) {
        int first = site.problems().size();
        site.component().strays().forEach((key, data) -> checkStray(site, key, data));
        for (Field<?> field : site.component().type().fields()) {
            checkField(site, field, layers);
        }
        return site.problems().size() == first
                || site.problems().subList(first, site.problems().size()).stream()
                        .noneMatch(Problem::isError);
    }

    private static <T> void checkField(Site site, Field<T> field, List<String> layers) {
        T value = site.component().find(field);
        if (value == null) {
            return;
        }
        if (site.attempt(field.key(), () -> field.check(value))) {
            checkValue(site, field, field.key(), field.kind(), value, layers);
        } else {
            site.fix("Reset " + field.key(), component -> component.without(field));
        }
    }

    private static void checkValue(
            Site site, Field<?> field, String key, Kind<?> kind, Object value, List<String> layers) {
        if (value instanceof Component record) {
            check(site.inside(key, record), layers);
        } else if (kind.form() == Kind.Form.LAYER
                && value instanceof String name
                && !name.isEmpty()
                && !layers.contains(name)) {
            site.error(
                    key,
                    noLayer(name),
                    Wording.suggestion(name, layers) + "Use one of the settings' layers, or add this one there.");
            offerLayer(site, field, name, layers);
        } else if (kind.form() == Kind.Form.LIST && value instanceof List<?> list && mayHoldNames(kind)) {
            for (int i = 0; i < list.size(); i++) {
                checkValue(site, field, key + "[" + i + "]", kind.element(), list.get(i), layers);
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((name, item) -> checkValue(site, field, key + "/" + name, kind.element(), item, layers));
        }
    }

    static String noLayer(String name) {
        return NO_LAYER + "\"" + name + "\".";
    }

    private static boolean mayHoldNames(Kind<?> kind) {
        return kind.form() == Kind.Form.LIST
                ? mayHoldNames(kind.element())
                : kind.form() == Kind.Form.LAYER || kind.form() == Kind.Form.RECORD;
    }

    private static void offerLayer(Site site, Field<?> field, String name, List<String> layers) {
        Optional<String> meant = Wording.nearest(name, layers);
        if (meant.isPresent() && field.kind() == Kind.LAYER) {
            site.fix("Use \"" + meant.get() + "\"", component -> component.withPlain(field, meant.get()));
        } else if (layers.size() < Settings.MAX_LAYERS) {
            site.fixScene(
                    "Add the layer",
                    scene -> scene.withSetting(
                            Settings.LAYERS,
                            Stream.concat(scene.settings().get(Settings.LAYERS).stream(), Stream.of(name))
                                    .distinct()
                                    .toList()));
        }
    }

    private static void checkStray(Site site, String key, Data data) {
        ComponentType type = site.component().type();
        Field<?> known = type.field(key).orElse(null);
        if (known != null) {
            if (!site.attempt(key, () -> known.kind().decode(data.value()))) {
                site.fix("Reset " + key, component -> component.withoutStray(key));
            }
            return;
        }
        if (key.equals("$schema")) {
            return; // it is for text editors
        }
        site.warning(
                key,
                "This key is unknown, and has no effect.",
                Wording.suggestion(key, type.keys()) + "Correct it, or leave it to be saved as it is.");
        Wording.nearest(key, type.keys())
                .ifPresentOrElse(
                        meant -> site.fix("Rename to " + meant, component -> renamed(component, key, meant, data)),
                        () -> site.fix("Remove " + key, component -> component.withoutStray(key)));
    }

    private static Component renamed(Component component, String key, String meant, Data data) {
        Map<String, @Nullable Object> plain = component.withoutStray(key).encode();
        plain.put(meant, data.value());
        return component.type().decode(plain);
    }
}
