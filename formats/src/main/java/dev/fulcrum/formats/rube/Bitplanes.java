package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** R.U.B.E.'s names for the filter bits, which are the names of the layers here. Box2D loaders ignore them. */
final class Bitplanes {
    static final String KEY = "collisionbitplanes";

    private static final int COUNT = Integer.bitCount(Values.ALL_BITS);

    private Bitplanes() {}

    /** The scene with a layer for each bit up to the last that was given a name. */
    static Scene read(Scene scene, Doc file, Report report) {
        List<String> names = file.object(KEY).get("names", Kind.listOf(Kind.TEXT), List.of());
        int count = Math.min(COUNT, names.size());
        while (count > 0 && names.get(count - 1).equals(unnamed(count - 1))) {
            count--;
        }
        List<String> layers = List.copyOf(names.subList(0, count));
        if (layers.stream().filter(name -> !name.isBlank()).distinct().count() < count) {
            report.leftOut("", "The names of the filter bits, since one is empty or repeated.");
            return scene;
        }
        return layers.isEmpty() ? scene : scene.withSetting(Settings.LAYERS, layers);
    }

    static Map<String, Object> plain(List<String> layers) {
        return Map.of(
                "names",
                IntStream.range(0, COUNT)
                        .mapToObj(bit -> bit < layers.size() ? layers.get(bit) : unnamed(bit))
                        .toList());
    }

    private static String unnamed(int bit) {
        return "bitplane" + (bit + 1);
    }
}
