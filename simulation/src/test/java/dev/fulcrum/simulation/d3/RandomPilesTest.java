package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.World;
import dev.fulcrum.simulation.core.Kernels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomPilesTest {
    private static final double HALF = 2;

    /** Closed rooms whose inside is a cube of {@link #HALF} each way. */
    enum Room {
        THIN_BOXES,
        MESH,
        TERRAIN_FLOOR;

        List<Entity> walls() {
            if (this == MESH) {
                return List.of(Entity.of("room", Transform3D.at(0, 0, 0), blocks(2 * HALF, List.of(Vec3.ZERO))));
            }
            List<Entity> walls = new ArrayList<>();
            for (double at : new double[] {-HALF - 0.05, HALF + 0.05}) {
                walls.add(Entity.of("x" + at, Transform3D.at(at, 0, 0), box(0.1, 5, 5)));
                walls.add(Entity.of("z" + at, Transform3D.at(0, 0, at), box(5, 5, 0.1)));
                walls.add(Entity.of(
                        "y" + at,
                        Transform3D.at(0, at, 0),
                        this == TERRAIN_FLOOR && at < 0
                                ? terrain(12, 5, (x, z) -> 0.2 + 0.15 * StrictMath.sin(3 * x) * StrictMath.cos(2 * z))
                                : box(5, 0.1, 5)));
            }
            return walls;
        }
    }

    private static Scene pile(Room room, long seed, double speed) {
        Random dice = new Random(seed);
        List<Entity> bodies = new ArrayList<>();
        for (int i = 0; i < 27; i++) {
            Vec3 place = new Vec3(i % 3 - 1, i / 3 % 3 - 1, Math.floorDiv(i, 9) - 1).times(1.1);
            Component body = DYNAMIC.with(Rigidbody3D.VELOCITY, anyVector(dice, speed))
                    .with(Rigidbody3D.ANGULAR_VELOCITY, anyVector(dice, 400))
                    .with(Rigidbody.MASS, dice.nextDouble(0.5, 3));
            bodies.add(Entity.of(
                    "body" + i,
                    posed(place, anyVector(dice, 180)),
                    body,
                    anySolid(dice, 0.5)
                            .with(Collider.RESTITUTION, dice.nextDouble(0.5))
                            .with(Collider.FRICTION, dice.nextDouble())
                            .with(Collider.ROLLING_RESISTANCE, 0.05 * dice.nextInt(2))));
        }
        return Scene.EMPTY.plus(room.walls()).plus(bodies);
    }

    private static double energy(World world) {
        return IntStream.range(0, 27)
                .mapToObj(i -> world.state("body" + i))
                .mapToDouble(state -> state.kineticEnergy()
                        + state.mass() * GRAVITY * (state.centerOfMass().y() + HALF))
                .sum();
    }

    @ParameterizedTest
    @EnumSource
    void aPileStaysInItsRoomAndNeverGainsEnergy(Room room) {
        for (int seed = 0; seed < EFFORT; seed++) {
            try (World world = run(pile(room, seed, seed % 2 == 0 ? 3 : 40), 0)) {
                double start = energy(world);
                double least = start;
                while (world.steps() < 240) {
                    world.step();
                    String when = "seed " + seed + ", step " + world.steps();
                    // Pushing bodies out of each other lifts them a little.
                    assertTrue(
                            energy(world) <= Math.min(start * 1.001, least * 1.05),
                            when + ": " + energy(world) + " J after " + least);
                    least = Math.min(least, energy(world));
                    for (int i = 0; i < 27; i++) {
                        Vec3 centre = world.state("body" + i).centerOfMass();
                        assertTrue(
                                Math.max(Math.abs(centre.x()), Math.max(Math.abs(centre.y()), Math.abs(centre.z())))
                                        < HALF,
                                when + ": body" + i + " is at " + centre);
                    }
                }
                double deepest = world.contacts().stream()
                        .mapToDouble(ContactPoint::separation)
                        .min()
                        .orElseThrow();
                assertTrue(deepest > -0.02, "seed " + seed + " ends with an overlap of " + deepest);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRestoredPileGoesOnBitForBit(Room room) {
        Scene scene = pile(room, 7, 10);
        try (World world = run(scene, 45);
                World twin = run(scene, 0)) {
            twin.restore(world.snapshot());
            for (int i = 0; i < 40; i++) {
                world.step();
                twin.step();
                assertEquals(world.hash(), twin.hash(), "step " + world.steps());
            }
        }
    }

    @Test
    void threadsAndVectorsChangeNoBit() {
        Random dice = new Random(1);
        List<Entity> bodies = IntStream.range(0, 600)
                .mapToObj(i -> Entity.of(
                        "body" + i,
                        posed(new Vec3(i % 25 * 0.6 - 7, 0.2, Math.floorDiv(i, 25) * 0.6 - 7), anyVector(dice, 180)),
                        DYNAMIC,
                        anySolid(dice, 0.45)
                                .with(Collider.ROLLING_RESISTANCE, i % 2 * 0.1)
                                .with(Collider.RESTITUTION, 0.3)))
                .toList();
        Scene scene = Scene.of(Entity.of(
                        "ground", Transform3D.at(0, 0, 0), terrain(17, 20, (x, z) -> 0.1 * StrictMath.sin(x + z))))
                .plus(bodies);
        String plain = hash(scene, Kernels.Choice.SCALAR, 1);
        assertEquals(plain, hash(scene, Kernels.Choice.SCALAR, 3));
        assertEquals(plain, hash(scene, Kernels.Choice.VECTOR, 1));
    }

    private static String hash(Scene scene, Kernels.Choice choice, int threads) {
        Kernels.choose(choice);
        try (World world = run(scene, 0)) {
            world.setThreads(threads);
            advance(world, 8);
            return world.hash();
        } finally {
            Kernels.choose(Kernels.Choice.AUTO);
        }
    }
}
