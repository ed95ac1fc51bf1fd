package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns layers that list their partners into our matrix. Two listed layers meet only if each lists the other. Outside
 * the list, a 2D collider goes by its bits and a 3D one meets everything.
 */
final class DemiLayers {
    private static final int ALL_BITS = 0xFFFF;
    private static final String UNNAMED = "default";

    private final Map<String, List<String>> partners = new TreeMap<>();
    private final List<String> names = new ArrayList<>();
    private final boolean bitsMatter;

    DemiLayers(Doc project, List<Doc> entities) {
        Doc layers = project.object("physics").object("layers");
        layers.keys().forEach(name -> partners.put(name, layers.get(name, Kind.listOf(Kind.TEXT), List.of())));
        // Listed layers take their bits in the order of their names.
        names.addAll(partners.isEmpty() ? List.of(UNNAMED) : partners.keySet());
        bitsMatter = !partners.isEmpty()
                || entities.stream()
                        .map(entity -> entity.object("components"))
                        .flatMap(components -> components.keys().stream().map(components::object))
                        .anyMatch(component -> component.has("category_bits") || component.has("mask_bits"));
    }

    Component filter(Component collider, String layer, Doc given) {
        if (!partners.containsKey(layer) && bitsMatter && collider.type().dimension() == Dimension.TWO_D) {
            int mask = given.get("mask_bits", Kind.BITS, -1) & ALL_BITS;
            Component raw = collider.with(Collider.USE_LAYER_MATRIX, false)
                    .with(Collider.CATEGORY_BITS, given.get("category_bits", Kind.BITS, 1) & ALL_BITS);
            return Terse.with(raw, Collider.MASK_BITS, mask == ALL_BITS ? -1 : mask);
        }
        String name = layer.isEmpty() ? (partners.containsKey(UNNAMED) ? "unlisted" : UNNAMED) : layer;
        if (!names.contains(name)) {
            names.add(name);
        }
        return collider.with(Collider.LAYER, name);
    }

    /** Adds the layers that {@link #filter} has met. */
    Scene applyTo(Scene scene) {
        List<List<String>> apart = new ArrayList<>();
        partners.forEach((first, firsts) -> partners.forEach((second, seconds) -> {
            if (first.compareTo(second) <= 0 && !(firsts.contains(second) && seconds.contains(first))) {
                apart.add(List.of(first, second));
            }
        }));
        return scene.withSetting(Settings.LAYERS, List.copyOf(names))
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.copyOf(apart));
    }
}
