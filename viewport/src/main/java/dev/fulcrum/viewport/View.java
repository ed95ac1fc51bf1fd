package dev.fulcrum.viewport;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Picker;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Palette;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a viewport shows at this moment. Ask the pane for a new one rather than keeping it: its scenery moves on. */
public record View(Scenery scenery, Camera camera, Palette palette) {
    public static View of(Frame frame, Assets assets, Camera camera) {
        return new View(Scenery.of(frame, assets), camera, Palette.DARK);
    }

    public Frame frame() {
        return scenery.frame();
    }
    /** What is at a screen point, the likeliest first. Hidden and locked entities are passed over. */
    public List<Pick> pick(Vec2 screen) {
        return new Picker(scenery, camera).at(screen);
    }
    /** The ids of what lies wholly inside the screen rectangle with these opposite corners. */
    public List<String> within(Vec2 corner, Vec2 opposite) {
        return new Picker(scenery, camera).within(corner, opposite);
    }
    /** The box around the entities' own shapes, or null if none of them is in the scene. */
    public @Nullable Aabb bounds(Collection<String> ids) {
        return ids.stream()
                .mapToInt(scenery.scene()::indexOf)
                .filter(index -> index >= 0)
                .mapToObj(scenery::bounds)
                .filter(Aabb::isFinite)
                .reduce(Aabb::union)
                .orElse(null);
    }
}
