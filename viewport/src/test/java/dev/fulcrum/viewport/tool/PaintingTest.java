package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.camera.Camera;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PaintingTest extends ToolFixture {
    private List<String> tiles() {
        return value("tilemap", Tilemap2D.TILES).stream()
                .map(row -> row.stream()
                        .map(tile -> String.valueOf(tile.intValue()))
                        .collect(Collectors.joining()))
                .toList();
    }

    private double sample(Field<Numbers> field, double x, double z) {
        return value("terrain", field).at((int) ((32 + 2 * z) * 65 + 32 + 2 * x));
    }

    @Test
    void tilesArePaintedErasedBoxedFilledAndPickedUp() {
        open();
        use(ToolKind.TILES);
        drag(at(1.5, 0.5), at(-0.5, 0.5), at(-2.5, 0.5));
        assertEquals(List.of("11111"), tiles());
        assertNear(new Vec3(-3, 0, 0), pose("tilemap").position());
        onFx(() -> {
            tools.options().tileMode.set(ToolOptions.TileMode.RECTANGLE);
            tools.options().tile.set(2);
        });
        drag(at(-2.5, 1.5), at(1.5, 3.5), at(-0.5, 2.5));
        holding(KeyCode.SHIFT, () -> click(at(-1.5, 0.5)));
        assertEquals(List.of("22200", "22200", "10111"), tiles());
        onFx(() -> tools.options().tileMode.set(ToolOptions.TileMode.FILL));
        holding(KeyCode.ALT, () -> click(at(0.5, 0.5)));
        click(at(1.5, 2.5));
        assertEquals(List.of("22211", "22211", "10111"), tiles());
        assertEdits("Paint Tiles", "Paint Tiles", "Erase Tiles", "Paint Tiles");
    }

    @Test
    void terrainIsRaisedLoweredSmoothedAndFlattened() {
        open3D(Template.TERRAIN_3D.at(Vec3.ZERO));
        use(ToolKind.SCULPT);
        onFx(() -> {
            tools.options().brushStrength.set(1);
            tools.options().brushRadius.set(2);
        });
        click(at(0, 0, 0));
        assertEquals(0.12, sample(HeightfieldCollider.HEIGHTS, 0, 0), 0.002);
        assertEquals(0.06, sample(HeightfieldCollider.HEIGHTS, 1, 0), 0.005);
        assertEquals(0, sample(HeightfieldCollider.HEIGHTS, 2.5, 0));
        onFx(() -> tools.options().sculptMode.set(ToolOptions.SculptMode.SMOOTH));
        click(at(0, 0.12, 0));
        assertEquals(0.106, sample(HeightfieldCollider.HEIGHTS, 0, 0), 0.002);
        onFx(() -> tools.options().sculptMode.set(ToolOptions.SculptMode.FLATTEN));
        drag(at(4, 0, 0), at(-2, 0, 0));
        assertEquals(0, sample(HeightfieldCollider.HEIGHTS, 0, 0), 0.002);
        onFx(() -> tools.options().sculptMode.set(ToolOptions.SculptMode.RAISE));
        holding(KeyCode.SHIFT, () -> click(at(0, 0, 4)));
        assertEquals(-0.12, sample(HeightfieldCollider.HEIGHTS, 0, 4), 0.002);
        assertEdits("Sculpt Terrain", "Sculpt Terrain", "Sculpt Terrain", "Sculpt Terrain");
    }

    @Test
    void aBrushHeldStillGoesOnRaisingUntilItIsLetGo() {
        open3D(Template.TERRAIN_3D.at(Vec3.ZERO));
        use(ToolKind.SCULPT);
        hold(at(0, 0, 0));
        waitTenths(1);
        assertEquals(0.075, sample(HeightfieldCollider.HEIGHTS, 0, 0), 0.002);
        waitTenths(10);
        letGo();
        waitTenths(5);
        assertEquals(0.075 * (1 + 12 * 0.95), sample(HeightfieldCollider.HEIGHTS, 0, 0), 0.005);
        assertEdits("Sculpt Terrain");
    }

    @Test
    void aStrokeFromOffTheTerrainSculptsAndLeavesTheCamera() {
        open3D(Entity.of("terrain", Sketch.terrain(9, 4, (x, z) -> 0)));
        use(ToolKind.SCULPT);
        onFx(() -> tools.options().brushRadius.set(1));
        Camera camera = fx(pane::camera);
        click(at(2.5, 0, 0));
        assertEquals(0.015, value("terrain", HeightfieldCollider.HEIGHTS).at(4 * 9 + 8), 0.002);
        hold(at(-4, 0, 0));
        waitTenths(5);
        moveTo(at(0, 0, 0));
        letGo();
        assertEquals(0.03, value("terrain", HeightfieldCollider.HEIGHTS).at(4 * 9 + 4), 0.002);
        assertEquals(camera, fx(pane::camera));
        assertEdits("Sculpt Terrain", "Sculpt Terrain");
    }

    @Test
    void aSurfaceIsPaintedAlongTheStrokeAndErased() {
        open3D(Template.TERRAIN_3D.at(Vec3.ZERO));
        use(ToolKind.PAINT);
        onFx(() -> {
            tools.options().surface.set("ice");
            tools.options().brushRadius.set(1);
        });
        drag(at(-4, 0, 0), at(4, 0, 0));
        holding(KeyCode.SHIFT, () -> click(at(2, 0, 0)));
        assertEquals(List.of("ice"), value("terrain", HeightfieldCollider.SURFACE_LAYERS));
        assertEquals(
                List.of(1.0, 1.0, 0.0, 1.0, 0.0),
                DoubleStream.of(-4, 0, 2, 4, 6)
                        .mapToObj(x -> sample(HeightfieldCollider.SURFACE_MAP, x, 0))
                        .toList());
        assertEquals(0, sample(HeightfieldCollider.SURFACE_MAP, 0, 1.5));
        assertEdits("Paint Terrain", "Paint Terrain");
    }
}
