package dev.fulcrum.app.imports;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.simulation.EntityState;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small files whose right result follows from one rule of their format. */
class ImportedValuesTest {
    private static ImportRun read(String name) throws Exception {
        return ImportRun.of(Path.of(requireNonNull(ImportedValuesTest.class.getResource("/imports/" + name))
                .toURI()));
    }

    private static TileLookup tiles(String name) throws Exception {
        return new TileLookup(requireNonNull(read(name).scene().entity("l").find(Tilemap2D.TYPE)));
    }

    @ParameterizedTest
    @CsvSource({
        "gltf-compound-filter-falls-through, 0.5",
        "gltf-locked-at-nonzero, -2",
        "gltf-limits-overwritten, -2",
        "gltf-omi-empty-collide-with, 0.5"
    })
    void theBodyComesToRestAtItsHeight(String name, double y) throws Exception {
        assertThat(read(name + ".gltf").body().pose().position().y()).isCloseTo(y, within(0.005));
    }

    @Test
    void aDamperUnderItsGreatestForceLetsTheBodySink() throws Exception {
        assertThat(read("gltf-damper-with-max-force.gltf").body().velocity().y())
                .isCloseTo(-9.81 / 5, within(0.005));
    }

    @Test
    void omiHasADefaultFriction() throws Exception {
        assertThat(read("gltf-omi-default-friction.gltf")
                        .body()
                        .pose()
                        .position()
                        .x())
                .isCloseTo(25 / (2 * 0.6 * 9.81), within(0.02));
    }

    @Test
    void omiPutsTheCentreOfMassAtTheOrigin() throws Exception {
        EntityState body = read("gltf-omi-default-centre-of-mass.gltf").body();
        assertThat(body.centerOfMass().distance(body.pose().position())).isLessThan(1e-5);
    }

    @Test
    void aTilesShapeMayBeATemplate() throws Exception {
        TileLookup tiles = tiles("tiled-template-in-tile-shapes/map.tmx");
        assertThat(tiles.shapes(2)).isEqualTo(tiles.shapes(1));
        assertThat(Polygons.signedArea(((Piece2D.Solid) tiles.shapes(2).get(0)).points()))
                .isEqualTo(0.5);
    }

    @Test
    void anObjectsOwnClassWinsOverItsTiles() throws Exception {
        assertThat(read("tiled-object-class-loses-to-tile-class/map.tmx")
                        .after(120, "box")
                        .velocity()
                        .y())
                .isCloseTo(-19.62, within(0.01));
    }

    @Test
    void aTilesetHasTheColumnsOfItsImage() throws Exception {
        assertThat(tiles("tiled-stale-columns/map.tmx").picture(3, 0).source().low())
                .isEqualTo(new Vec2(32, 0));
    }

    @Test
    void aMapsClassMayGiveItsScale() throws Exception {
        Entity object = read("tiled-map-class-scale/map.tmx").scene().entity("object 1");
        assertThat(requireNonNull(object.find(BoxCollider2D.TYPE)).get(BoxCollider2D.SIZE))
                .isEqualTo(new Vec2(1, 1));
    }

    @Test
    void aB2dJsonBodyWithNoMassDataWeighsAKilogram() throws Exception {
        ImportRun run = read("b2djson-no-mass-data.json");
        assertThat(run.body().mass()).isCloseTo(1, within(1e-6));
        assertThat(run.remarks()).contains("no massData-mass", "does not turn");
    }
}
