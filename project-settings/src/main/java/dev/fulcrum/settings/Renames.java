package dev.fulcrum.settings;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The layers and surfaces that have new names in a later version of a project's settings: old name to new. */
public record Renames(Map<String, String> layers, Map<String, String> surfaces) {
    /** A name counts as changed if it is gone, and a new one stands in its place. */
    public static Renames between(Component before, Component after) {
        return new Renames(
                changed(before.get(Settings.LAYERS), after.get(Settings.LAYERS)),
                changed(
                        List.copyOf(before.get(Settings.SURFACES).keySet()),
                        List.copyOf(after.get(Settings.SURFACES).keySet())));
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
        return layers.isEmpty() && surfaces.isEmpty();
    }

    /** A scene of the project with the new names. One that has layers or surfaces of its own keeps those. */
    public Scene appliedTo(Scene scene) {
        Scene changed = scene.ownSettings().isSet(Settings.LAYERS)
                ? scene
                : new Rewrite<>(Kind.LAYER, name -> layers.getOrDefault(name, name)).in(scene);
        if (!scene.ownSettings().isSet(Settings.SURFACES)) {
            for (Map.Entry<String, String> surface : surfaces.entrySet()) {
                changed = NameEdits.followSurface(changed, surface.getKey(), surface.getValue());
            }
        }
        return changed;
    }

    public String describe() {
        return Stream.concat(layers.entrySet().stream(), surfaces.entrySet().stream())
                .map(name -> "“" + name.getKey() + "” is now “" + name.getValue() + "”")
                .collect(Collectors.joining(", "));
    }
}
