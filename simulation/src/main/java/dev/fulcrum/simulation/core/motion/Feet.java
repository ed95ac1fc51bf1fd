package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Bounds;
import dev.fulcrum.simulation.core.Feeler;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.OneWayContacts;
import dev.fulcrum.simulation.core.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character's solid colliders, and casts that meet what they would. */
final class Feet {
    final List<Fixture> fixtures;

    /** What the last cast met. */
    final Feeler feeler = new Feeler();

    /** Of all the colliders, as {@link #measure} last found them. */
    final Bounds bounds = new Bounds();

    private final Body body;

    /** The categories that are ground; null for all. */
    private final @Nullable Integer groundBits;

    private final Bounds path = new Bounds();
    private final Bag<Shape> nearby = new Bag<>();
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 start = new Vector3();
    private final Vector3 stop = new Vector3();
    private final Vector3 scratch = new Vector3();
    private @Nullable Fixture met;
    private double nearest;
    private boolean seeksGround;

    Feet(Body body, @Nullable List<String> groundLayers) {
        this.body = body;
        fixtures = body.shapes.stream()
                .map(shape -> shape.fixture)
                .filter(fixture -> !fixture.filter.trigger())
                .distinct()
                .toList();
        groundBits = groundLayers == null
                ? null
                : groundLayers.stream()
                        .map(name -> 1 << body.space.simulation.pairs().layerIndex(name))
                        .reduce(0, (a, b) -> a | b);
    }

    boolean isGroundLayer(Fixture fixture) {
        return groundBits == null || (fixture.filter.category() & groundBits) != 0;
    }

    void measure() {
        boolean first = true;
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape shape = body.shapes.get(i);
            if (!shape.fixture.filter.trigger()) {
                if (first) {
                    bounds.set(shape);
                }
                bounds.include(shape);
                first = false;
            }
        }
    }

    /** The first ground that a collider meets on its way down, from its place shifted and then raised. */
    @Nullable
    Fixture sweep(Fixture foot, Vector3 shift, double raised, double reach) {
        begin(0, -1, 0, reach);
        slide(foot, shift, raised);
        return end();
    }

    /** How far the colliders can rise, up to some metres. */
    double headroom(double most) {
        double below = 2 * Tolerances.SLOP; // a cast passes what it starts in
        return blocker(0, 1, 0, -below, below + most) == null ? most : Math.max(0, feeler.distance - below);
    }

    /** The first thing that does not give way, as the colliders travel along a unit direction from a little higher. */
    @Nullable
    Fixture blocker(double x, double y, double z, double raised, double reach) {
        begin(x, y, z, reach);
        seeksGround = false;
        for (int i = 0; i < fixtures.size(); i++) {
            slide(fixtures.get(i), scratch.zero(), raised);
        }
        return end();
    }

    /** The first ground below a point. */
    @Nullable
    Fixture ray(double x, double y, double z, double reach) {
        begin(0, -1, 0, reach);
        feeler.shape = null;
        feeler.origin.set(x, y, z);
        path.set(x, y - reach, z, x, y, z);
        search();
        return end();
    }

    boolean hasMet() {
        return met != null;
    }

    /** The friction that new contacts start with. */
    void loseGrip() {
        for (int i = 0; i < fixtures.size(); i++) {
            Material was = fixtures.get(i).material;
            if (was.friction() != 0 || was.frictionCombine() != Combine.MINIMUM) {
                fixtures.get(i).material = new Material(
                        was.surface(),
                        0,
                        was.restitution(),
                        was.rolling(),
                        was.spinning(),
                        Combine.MINIMUM,
                        was.restitutionCombine());
            }
        }
    }

    private void slide(Fixture foot, Vector3 shift, double raised) {
        body.readOrigin(feeler.origin).add(shift).y += raised;
        start.set(shift).y += raised;
        stop.set(start).addScaled(feeler.direction, feeler.reach);
        for (int i = 0; i < foot.shapes.size(); i++) {
            Shape shape = foot.shapes.get(i);
            feeler.shape = shape;
            path.set(
                    shape.minX + Math.min(start.x, stop.x),
                    shape.minY + Math.min(start.y, stop.y),
                    shape.minZ + Math.min(start.z, stop.z),
                    shape.maxX + Math.max(start.x, stop.x),
                    shape.maxY + Math.max(start.y, stop.y),
                    shape.maxZ + Math.max(start.z, stop.z));
            search();
        }
    }

    private void begin(double x, double y, double z, double reach) {
        feeler.direction.set(x, y, z);
        feeler.reach = reach;
        seeksGround = true;
        met = null;
    }

    private void search() {
        body.space.broadPhase.near(path, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            Shape shape = nearby.get(i);
            if (isInTheWay(shape.fixture) && shape.stops(feeler) && (met == null || feeler.distance < nearest)) {
                met = shape.fixture;
                nearest = feeler.distance;
                point.set(feeler.point);
                normal.set(feeler.normal);
            }
        }
    }

    private @Nullable Fixture end() {
        feeler.distance = nearest;
        feeler.point.set(point);
        feeler.normal.set(normal);
        return met;
    }

    private boolean isInTheWay(Fixture other) {
        boolean counts = seeksGround
                ? isGroundLayer(other) && OneWayContacts.bears(other, body, scratch)
                : other.oneWay == null && !other.body.isDynamic();
        for (int i = 0; counts && i < fixtures.size(); i++) {
            if (body.space.simulation.pairs().result(fixtures.get(i).filter, other.filter, body.isJoinedTo(other.body))
                    == PairFilter.Result.SOLID) {
                return true;
            }
        }
        return false;
    }
}
