package dev.fulcrum.viewport.paint;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the editor adds to the picture of a scene. The sets hold entity ids.
 *
 * @param tinted singled out, as what the selection collides with
 * @param invalid have errors
 */
public record Overlays(
        List<String> selection, @Nullable String hover, Set<String> tinted, Set<String> invalid, List<Trail> trails) {
    public static final Overlays NONE = new Overlays(List.of(), null, Set.of(), Set.of(), List.of());
}
