package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Bounds;
import dev.fulcrum.simulation.core.CastHit;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.OneWayContacts;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Simulation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for ground under a character's body. Up is +Y. */
final class GroundSensor {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    /**
     * A place to stand.
     *
     * @param gap metres straight down from the feet
     * @param velocity of the surface, a conveyor's included
     */
    record Ground(double gap, Vec2 normal, Vec2 velocity) {}

    private final Simulation simulation;
    private final Body body;
    private final Component controller;
    private final List<Fixture> feet;
    private final Bounds bounds = new Bounds();
    private final double leastUp;
    private final double skin;

    GroundSensor(Simulation simulation, Body body, Component controller) {
        this.simulation = simulation;
        this.body = body;
        this.controller = controller;
        skin = controller.get(CharacterController.SKIN_WIDTH) + 2 * Tolerances.SLOP;
        leastUp = Math.max(
                Tolerances.SLOPE_SLACK,
                PortableMath.cos(PortableMath.toRadians(controller.get(CharacterController.MAX_SLOPE_ANGLE))
                        + Tolerances.SLOPE_SLACK));
        List<Shape> solid = body.shapes.stream()
                .filter(shape -> !shape.fixture.filter.trigger())
                .toList();
        feet = solid.stream().map(shape -> shape.fixture).distinct().toList();
        solid.stream().findFirst().ifPresent(bounds::set);
        solid.forEach(bounds::include);
    }

    List<Fixture> feet() {
        return feet;
    }

    boolean isWalkable(Vec2 normal) {
        return normal.y() >= leastUp;
    }

    boolean isGroundLayer(Fixture fixture) {
        List<String> layers = controller.find(CharacterController.GROUND_LAYERS);
        return layers == null
                || layers.stream()
                        .anyMatch(name ->
                                (fixture.filter.category() >> simulation.pairs().layerIndex(name) & 1) != 0);
    }

    /** How far walkable ground can fall away over a distance. */
    double dropOver(double distance) {
        return distance * Math.min(3, Math.sqrt(1 - leastUp * leastUp) / leastUp);
    }

    /**
     * Sweeps the colliders down, from a skin's width higher. If that meets something too steep, or starts too deep,
     * the contacts and then rays at the middle and the sides decide.
     */
    @Nullable
    Ground find(double reach) {
        Ground swept = sweep(Vec2.ZERO, 0, reach);
        if (swept != null && swept.gap < 2 * Tolerances.SLOP) {
            return swept;
        }
        for (Meeting meeting : Meeting.of(body)) {
            if (meeting.presses()
                    && isWalkable(meeting.normal())
                    && isGroundLayer(meeting.theirs())
                    && (swept == null || isSunk(meeting))) {
                return new Ground(
                        0,
                        meeting.normal(),
                        velocity(meeting.theirs(), meeting.contact().point(0), meeting.normal()));
            }
        }
        return swept != null
                ? swept
                : nearer(
                        ray(middle(), reach),
                        nearer(
                                ray(Math.min(middle(), bounds.minX + skin), reach),
                                ray(Math.max(middle(), bounds.maxX - skin), reach)));
    }

    /** What the colliders would stand on if they were shifted, from some way above that place to some way below. */
    @Nullable
    Ground sweep(Vec2 shift, double above, double below) {
        double raised = skin + above;
        Ground nearest = null;
        for (Fixture foot : feet) {
            Pose pose = foot.node.pose();
            Pose start = pose.withPosition(pose.position().plus(shift.toVec3()).plus(UP.times(raised)));
            nearest = nearer(
                    nearest,
                    ground(simulation.queries.castFixture(foot, start, DOWN, raised + below, this::carries), raised));
        }
        return nearest;
    }

    /** A sweep passes what it starts inside. */
    private static boolean isSunk(Meeting meeting) {
        return meeting.contact().separation(0) < -Tolerances.SLOP;
    }

    /** Whether ground goes on under the middle of the body, as over a crest and not off a ledge. */
    boolean continuesBelow(double reach) {
        return ray(middle(), reach + dropOver(middle() - bounds.minX)) != null;
    }

    private double middle() {
        return ((double) bounds.minX + bounds.maxX) / 2;
    }

    private @Nullable Ground ray(double x, double reach) {
        double inside = (bounds.maxY - bounds.minY) / 4.0;
        return ground(
                simulation.queries.castBall(
                        Dimension.TWO_D, new Vec3(x, bounds.minY + inside, 0), 0, DOWN, inside + reach, this::carries),
                inside);
    }

    private boolean carries(Fixture other) {
        return isGroundLayer(other)
                && OneWayContacts.stops(other, body, UP)
                && feet.stream()
                        .anyMatch(foot ->
                                simulation.pairs().result(foot.filter, other.filter, body.isJoinedTo(other.body))
                                        == PairFilter.Result.SOLID);
    }

    private @Nullable Ground ground(@Nullable CastHit hit, double raised) {
        if (hit == null || !isWalkable(hit.normal().xy())) {
            return null;
        }
        Bounds spot = new Bounds();
        spot.set(
                hit.point().x(),
                hit.point().y(),
                0,
                hit.point().x(),
                hit.point().y(),
                0);
        List<Fixture> fixtures = hit.shape().fixture.node.fixtures;
        Fixture under = fixtures.size() == 1
                ? fixtures.get(0)
                : fixtures.stream()
                        .filter(fixture -> carries(fixture)
                                && fixture.shapes.stream()
                                        .anyMatch(shape -> shape.isWithin((float) Tolerances.SPECULATIVE, spot)))
                        .findFirst()
                        .orElse(fixtures.get(0));
        return new Ground(
                hit.distance() - raised,
                hit.normal().xy(),
                velocity(under, hit.point(), hit.normal().xy()));
    }

    private static Vec2 velocity(Fixture fixture, Vec3 point, Vec2 normal) {
        Vec2 belt = fixture.surfaceVelocity == null
                ? Vec2.ZERO
                : fixture.body.rotation().rotate(fixture.surfaceVelocity).xy();
        return fixture.body.velocityAt(point).xy().plus(belt.minus(normal.times(belt.dot(normal))));
    }

    private static @Nullable Ground nearer(@Nullable Ground first, @Nullable Ground second) {
        return first == null || (second != null && second.gap < first.gap) ? second : first;
    }
}
