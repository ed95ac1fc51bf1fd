package dev.fulcrum.settings;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.PropertyEdits;
import dev.fulcrum.scene.prefab.Instances;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What has a new name in a later version of a project's settings: old name to new.
 *
 * @param choices by the new name of their property
 */
public record Renames(
        Map<String, String> layers,
        Map<String, String> surfaces,
        Map<String, String> properties,
        Map<String, Map<String, String>> choices) {
    /** A name counts as changed if it is gone, and a new one stands in its place. */
    public static Renames between(Component before, Component after) {
        Map<String, Component> was = before.get(Settings.PROPERTIES);
        Map<String, Component> now = after.get(Settings.PROPERTIES);
        Map<String, String> properties = changed(List.copyOf(was.keySet()), List.copyOf(now.keySet()));
        Map<String, Map<String, String>> choices = new LinkedHashMap<>();
        was.forEach((old, declaration) -> {
            String name = properties.getOrDefault(old, old);
            choices.put(
                    name,
                    changed(
                            declaration.get(Property.CHOICES),
                            now.getOrDefault(name, declaration).get(Property.CHOICES)));
        });
        choices.values().removeIf(Map::isEmpty);
        return new Renames(
                changed(before.get(Settings.LAYERS), after.get(Settings.LAYERS)),
                changed(
                        List.copyOf(before.get(Settings.SURFACES).keySet()),
                        List.copyOf(after.get(Settings.SURFACES).keySet())),
                properties,
                choices);
    }

    private static Map<String, String> changed(List<String> before, List<String> after) {
        Map<String, String> renamed = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
            if (!before.get(i).isEmpty() && !after.contains(before.get(i)) && !before.contains(after.get(i))) {
                renamed.put(before.get(i), after.get(i));
            }
        }
        return renamed;
    }

    public boolean isEmpty() {
        return layers.isEmpty() && surfaces.isEmpty() && properties.isEmpty() && choices.isEmpty();
    }

    /** A scene of the project with the new names. One that has layers, surfaces or declarations of its own keeps those. */
    public Scene appliedTo(Scene scene) {
        Scene changed = scene.ownSettings().isSet(Settings.LAYERS)
                ? scene
                : new Rewrite<>(Kind.LAYER, name -> layers.getOrDefault(name, name)).in(scene);
        if (!scene.ownSettings().isSet(Settings.SURFACES)) {
            for (Map.Entry<String, String> surface : surfaces.entrySet()) {
                changed = NameEdits.followSurface(changed, surface.getKey(), surface.getValue());
            }
        }
        return scene.ownSettings().isSet(Settings.PROPERTIES) ? changed : followProperties(changed);
    }

    Scene followProperties(Scene scene) {
        return properties.isEmpty() && choices.isEmpty() ? scene : Instances.withOwn(scene, this::withNewProperties);
    }

    private Scene withNewProperties(Scene scene) {
        Scene changed = scene;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            changed = PropertyEdits.rename(changed, property.getKey(), property.getValue());
        }
        for (Map.Entry<String, Map<String, String>> choice : choices.entrySet()) {
            changed = PropertyEdits.renameChoices(changed, choice.getKey(), choice.getValue());
        }
        return changed;
    }

    public String describe() {
        return Stream.concat(Stream.of(layers, surfaces, properties), choices.values().stream())
                .flatMap(names -> names.entrySet().stream())
                .map(name -> "“" + name.getKey() + "” is now “" + name.getValue() + "”")
                .collect(Collectors.joining(", "));
    }
}
