package dev.fulcrum.viewport.paint;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The colour in which a named surface is painted on terrain. It depends on the name alone. */
public final class SurfaceColours {
    private static final int UNNAMED = 0xFF8A9A86;

    private record Kind(int colour, List<String> words) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(0xFFA9DDF3, List.of("ice", "icy", "glass")), new Kind(0xFFF0F4F8, List.of("snow")),
            new Kind(0xFF6FA857, List.of("grass", "green", "fairway", "turf")),
                    new Kind(0xFF4C7C44, List.of("rough", "moss")),
            new Kind(0xFFDCC58A, List.of("sand", "bunker")),
                    new Kind(0xFF86623F, List.of("mud", "dirt", "soil", "earth")),
            new Kind(0xFF929294, List.of("rock", "stone", "gravel", "concrete")),
                    new Kind(0xFF565A62, List.of("road", "asphalt", "tarmac")),
            new Kind(0xFFB98A55, List.of("wood")), new Kind(0xFFC9574F, List.of("rubber", "lava")),
            new Kind(0xFF4A8FD6, List.of("water")), new Kind(0xFFAEB8C6, List.of("metal", "steel")));

    private SurfaceColours() {}

    /** As {@code 0xAARRGGBB}. A familiar word in the name, such as "ice" in "thin_ice", gives the colour one expects. */
    public static int of(String surface) {
        List<String> words = List.of(surface.toLowerCase(Locale.ROOT).split("\\P{L}+"));
        return KINDS.stream()
                .filter(kind -> !Collections.disjoint(kind.words(), words))
                .map(Kind::colour)
                .findFirst()
                .orElse(surface.isEmpty() ? UNNAMED : Palette.series(surface.hashCode()));
    }
}
