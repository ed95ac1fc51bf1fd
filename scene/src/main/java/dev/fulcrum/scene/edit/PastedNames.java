package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The layers and surfaces that a paste brings. A scene's own list replaces its project's whole, so they go among the
 * settings that it inherits, even while it has no project: saving then finds them their place.
 */
public final class PastedNames {
    private PastedNames() {}

    /** Whether a scene that has no project inherits anything, which its own file would then not hold. */
    public static boolean areWaiting(Scene scene) {
        return !scene.projectSettings().equals(Settings.TYPE.create());
    }

    /** With the layers and surfaces of a source that the scene lacks, and the source's word on which of those layers meet. */
    public static Scene adopting(Scene scene, Scene source) {
        Component theirs = source.settings();
        Map<String, Component> surfaces = new LinkedHashMap<>(theirs.get(Settings.SURFACES));
        surfaces.keySet().retainAll(Clipping.names(source.entities(), Kind.Form.SURFACE));
        Set<String> layers = Clipping.names(source.entities(), Kind.Form.LAYER);
        Scene defined = define(
                scene,
                theirs.get(Settings.LAYERS).stream().filter(layers::contains).toList(),
                surfaces);
        List<List<String>> apart = theirs.get(Settings.DISABLED_LAYER_PAIRS).stream()
                .filter(pair -> defined.settings().get(Settings.LAYERS).containsAll(pair)
                        && !scene.settings().get(Settings.LAYERS).containsAll(pair))
                .toList();
        List<List<String>> pairs = Stream.concat(
                        scene.settings().get(Settings.DISABLED_LAYER_PAIRS).stream(), apart.stream())
                .toList();
        // The project's matrix cannot name layers that only this scene has.
        return apart.isEmpty()
                ? defined
                : defined.ownSettings().isSet(Settings.LAYERS)
                        ? defined.withSetting(Settings.DISABLED_LAYER_PAIRS, pairs)
                        : set(defined, Settings.DISABLED_LAYER_PAIRS, pairs);
    }

    /** An edited scene, with what the edit added to the inherited settings as its own: for a writer of the scene's file alone. */
    public static Scene keptInScene(Scene before, Scene after) {
        Scene kept = after.withProjectSettings(before.projectSettings());
        for (Field<?> field : Settings.TYPE.fields()) {
            if (!kept.settings().get(field).equals(after.settings().get(field))) {
                kept = kept.with(
                        Scene.SETTINGS,
                        kept.ownSettings().withPlain(field, after.settings().plain(field)));
            }
        }
        return kept;
    }

    public static Set<String> surfacesOf(Entity entity) {
        return Clipping.names(List.of(entity), Kind.Form.SURFACE);
    }

    /** Defines those that the scene lacks. */
    static Scene define(Scene scene, Collection<String> layers, Map<String, Component> surfaces) {
        Set<String> allLayers = new LinkedHashSet<>(scene.settings().get(Settings.LAYERS));
        Scene changed = allLayers.addAll(layers) && allLayers.size() <= Settings.MAX_LAYERS
                ? set(scene, Settings.LAYERS, List.copyOf(allLayers))
                : scene;
        Map<String, Component> known = scene.settings().get(Settings.SURFACES);
        Map<String, Component> allSurfaces = new LinkedHashMap<>(known);
        surfaces.forEach(allSurfaces::putIfAbsent);
        return allSurfaces.size() == known.size() ? changed : set(changed, Settings.SURFACES, allSurfaces);
    }

    /**
     * A scene that had no project, as part of one. Pasted names that the project lacks are added to its settings, and
     * lists of the scene's own that say nothing new are dropped.
     */
    public static Scene joining(Scene scene, Component project) {
        Component pasted = scene.projectSettings();
        List<String> layers = named(scene, pasted.get(Settings.LAYERS));
        Scene joined = withoutRepeats(scene.withProjectSettings(project), project);
        if (!joined.ownSettings().isSet(Settings.LAYERS)) {
            joined = define(joined, layers, Map.of());
        } else if (!joined.ownSettings().isSet(Settings.DISABLED_LAYER_PAIRS)) {
            // The project's matrix may name layers that this scene does not have.
            List<List<String>> pairs = project.get(Settings.DISABLED_LAYER_PAIRS);
            List<List<String>> usable = pairs.stream()
                    .filter(joined.settings().get(Settings.LAYERS)::containsAll)
                    .toList();
            joined = usable.equals(pairs) ? joined : joined.withSetting(Settings.DISABLED_LAYER_PAIRS, usable);
        }
        return joined.ownSettings().isSet(Settings.SURFACES)
                ? joined
                : define(joined, List.of(), pasted.get(Settings.SURFACES));
    }

    private static Scene withoutRepeats(Scene scene, Component project) {
        Scene changed = scene;
        List<String> layers = scene.ownSettings().find(Settings.LAYERS);
        List<String> theirs = project.get(Settings.LAYERS);
        if (layers != null
                && (layers.equals(theirs)
                        || (isOnlyNames(scene, layers) && theirs.containsAll(named(scene, layers))))) {
            changed = changed.withSetting(Settings.LAYERS, null);
        }
        Map<String, Component> surfaces = scene.ownSettings().find(Settings.SURFACES);
        if (surfaces != null && project.get(Settings.SURFACES).entrySet().containsAll(surfaces.entrySet())) {
            changed = changed.withSetting(Settings.SURFACES, null);
        }
        return changed.ownSettings().equals(Settings.TYPE.create())
                        && !scene.ownSettings().equals(changed.ownSettings())
                ? changed.with(Scene.SETTINGS, null)
                : changed;
    }

    /** Whether the order of the layers means nothing: the first is the stock one, and no matrix or bits depend on it. */
    private static boolean isOnlyNames(Scene scene, List<String> layers) {
        return layers.indexOf(Settings.LAYERS.defaultValue().get(0)) == 0
                && !scene.ownSettings().isSet(Settings.DISABLED_LAYER_PAIRS)
                && scene.entities().stream()
                        .flatMap(entity -> entity.components().stream())
                        .noneMatch(part -> List.of(Collider.CATEGORY_BITS, Collider.MASK_BITS).stream()
                                .anyMatch(bits -> part.type().has(bits) && part.isSet(bits)));
    }

    /** The layers, less the stock one that every scene starts with unless an entity names it. */
    private static List<String> named(Scene scene, List<String> layers) {
        Set<String> used = Clipping.names(scene.entities(), Kind.Form.LAYER);
        return layers.stream()
                .filter(layer ->
                        used.contains(layer) || !Settings.LAYERS.defaultValue().contains(layer))
                .toList();
    }

    private static <T> Scene set(Scene scene, Field<T> field, T value) {
        return scene.ownSettings().isSet(field)
                ? scene.withSetting(field, value)
                : scene.withProjectSettings(scene.projectSettings().with(field, value));
    }
}
