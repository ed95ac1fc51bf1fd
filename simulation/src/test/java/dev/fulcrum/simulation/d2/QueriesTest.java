package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.TestScenes.fixed;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

class QueriesTest {
    private static final Vec3 RIGHT = new Vec3(1, 0, 0);

    private final World row = world(
            "'layers': ['default', 'glass']",
            fixed("zone", 2, 0, "'CircleCollider2D': {'is_trigger': true}"),
            fixed("pane", 4, 0, "'BoxCollider2D': {'layer': 'glass', 'surface': 'glass'}"),
            fixed("wall", 6, 0, "'SegmentCollider2D': {'point0': [0, -1], 'point1': [0, 1]}"));

    @Test
    void filtersChooseWhatARayFinds() {
        assertThat(ray(QueryFilter.SOLIDS))
                .isEqualTo(new Hit("pane", 3.5, new Vec3(3.5, 0, 0), new Vec3(-1, 0, 0), "glass", null));
        assertThat(ray(QueryFilter.SOLIDS.withTriggers()).distance()).isEqualTo(1.5);
        assertThat(ray(QueryFilter.SOLIDS.onLayers(List.of("default"))).entity())
                .isEqualTo("wall");
        assertThat(ray(QueryFilter.SOLIDS.ignoring("pane")).normal()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(ray(QueryFilter.SOLIDS.ignoring("pane").ignoring("wall"))).isNull();
        assertThat(ray(QueryFilter.SOLIDS.where(id -> id.startsWith("w"))).entity())
                .isEqualTo("wall");
        assertThatThrownBy(() -> ray(QueryFilter.SOLIDS.onLayers(List.of("glas"))))
                .hasMessageContaining("Did you mean \"glass\"");
    }

    @Test
    void aTurnedBoxIsStoppedByItsCorner() {
        Hit hit = row.castShape(
                BoxCollider2D.TYPE.create(),
                Pose.IDENTITY.withRotation(Quat.aboutZ(45)),
                RIGHT,
                10,
                QueryFilter.SOLIDS);
        assertThat(hit.distance()).isCloseTo(3.5 - Math.sqrt(0.5), within(1e-8));
    }

    @Test
    void anInvalidQueryShapeIsRefused() {
        assertThatThrownBy(() -> row.overlapBall(Dimension.TWO_D, Vec3.ZERO, -1, QueryFilter.SOLIDS))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining("radius");
    }

    /** The tree is shaken by moves, deletions and additions between the queries. */
    @Test
    void overlapsAgreeWithAnIndependentLibrary() {
        SplittableRandom random = new SplittableRandom(5);
        World world = world("");
        Map<String, Geometry> outlines = new LinkedHashMap<>();
        int found = 0;
        for (int i = 0; i < 400; i++) {
            String id = "shape" + random.nextInt(80);
            if (outlines.remove(id) != null) {
                world.apply(new Cue.Destroy(id));
            }
            List<Vec2> shape = polygon(random);
            outlines.put(id, Polygons.toJts(shape));
            world.apply(new Cue.Spawn(
                    Entity.of(id, PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, shape))));
            List<Vec2> probe = polygon(random);
            List<String> expected = outlines.keySet().stream()
                    .filter(each -> outlines.get(each).intersects(Polygons.toJts(probe)))
                    .sorted()
                    .toList();
            assertThat(world.overlapShape(
                            PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, probe),
                            Pose.IDENTITY,
                            QueryFilter.SOLIDS))
                    .isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isGreaterThan(400);
    }

    private Hit ray(QueryFilter filter) {
        return row.castRay(Dimension.TWO_D, Vec3.ZERO, RIGHT, 10, filter);
    }

    /** Star-shaped, so simple but often concave. */
    private static List<Vec2> polygon(SplittableRandom random) {
        Vec2 centre = new Vec2(random.nextDouble(-10, 10), random.nextDouble(-10, 10));
        int corners = 3 + random.nextInt(10);
        double turn = random.nextDouble(360);
        return IntStream.range(0, corners)
                .mapToObj(
                        i -> centre.plus(new Vec2(random.nextDouble(0.3, 2.5), 0).rotated(turn + 360.0 * i / corners)))
                .toList();
    }
}
