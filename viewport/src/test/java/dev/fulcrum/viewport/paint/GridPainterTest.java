package dev.fulcrum.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.Raster;
import org.junit.jupiter.api.Test;

class GridPainterTest {
    @Test
    void aLineAtTheTopEdgeHasNoNumberSinceItWouldBeCutOff() {
        Shot shot = new Shot(
                Scenery.of(Frame.of(Scene.EMPTY), Assets.NONE),
                new Camera2D(new Vec2(0, 0.55), 100, 100, 300),
                Palette.DARK,
                ViewOption.defaults(),
                Overlays.NONE,
                1);
        assertThat(new Renderer().draw(shot, new Raster(100, 300)))
                .filteredOn(caption -> caption.style() == Caption.Style.RULER_FROM_RIGHT)
                .extracting(Caption::text)
                .containsExactlyInAnyOrder("1", "0");
    }
}
