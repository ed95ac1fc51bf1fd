package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.DYNAMIC;
import static dev.fulcrum.simulation.d3.Scenes3D.FLOOR;
import static dev.fulcrum.simulation.d3.Scenes3D.GRAVITY;
import static dev.fulcrum.simulation.d3.Scenes3D.box;
import static dev.fulcrum.simulation.d3.Scenes3D.cylinder;
import static dev.fulcrum.simulation.d3.Scenes3D.moving;
import static dev.fulcrum.simulation.d3.Scenes3D.posed;
import static dev.fulcrum.simulation.d3.Scenes3D.position;
import static dev.fulcrum.simulation.d3.Scenes3D.run;
import static dev.fulcrum.simulation.d3.Scenes3D.sphere;
import static dev.fulcrum.simulation.d3.Scenes3D.terrain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is round rolls, and what is level lets things slide, whatever pieces they are made of. */
class SmoothMotionTest {
    private static final Vec3 ON_ITS_SIDE = new Vec3(90, 0, 0);

    /** Each is level at a height of 0, and 4 m square. */
    static Stream<Component> tiles() {
        return Stream.of(box(4, 1, 4).with(Collider3D.OFFSET, new Vec3(0, -0.5, 0)), terrain(3, 4, (x, z) -> 0));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tiles")
    void aCylinderRollsDownASlopeAtTwoThirdsOfGravity(Component tile) {
        double slope = Math.toRadians(15);
        Scene scene = Scene.of(
                Entity.of(
                        "slope",
                        posed(Vec3.ZERO, new Vec3(0, 0, -15)).with(Transform3D.SCALE, new Vec3(4, 1, 1)),
                        tile),
                Entity.of(
                        "drum",
                        posed(new Vec3(Math.sin(slope), Math.cos(slope), 0).times(0.5), ON_ITS_SIDE),
                        DYNAMIC,
                        cylinder(0.5, 1)));
        try (World world = run(scene, 120)) {
            assertEquals(
                    2 * (2.0 / 3) * GRAVITY * Math.sin(slope),
                    world.state("drum").velocity().length(),
                    0.03);
            assertEquals(0, position(world, "drum").z(), 0.01);
        }
    }

    @Test
    void aCylinderRollsOnWithoutBumping() {
        Scene scene = Scene.of(
                FLOOR,
                Entity.of(
                        "drum",
                        posed(new Vec3(0, 0.5, 0), ON_ITS_SIDE),
                        moving(3, 0, 0).with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 0, -Math.toDegrees(6))),
                        cylinder(0.5, 1)));
        try (World world = run(scene, 0)) {
            for (int step = 0; step < 120; step++) {
                world.step();
                assertEquals(0.5, position(world, "drum").y(), 0.001);
            }
            assertEquals(3, world.state("drum").velocity().x(), 0.03);
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tiles")
    void nothingTripsOnTheWayFromOneTileToTheNext(Component tile) {
        List<Entity> floor = IntStream.range(0, 4)
                .mapToObj(i -> Entity.of("tile" + i, Transform3D.at(4 * i, 0, 0), tile))
                .toList();
        for (Component shape : List.of(box(0.5, 0.5, 0.5), sphere(0.25), cylinder(0.3, 0.5))) {
            Entity slider = Entity.of(
                    "slider", Transform3D.at(0, 0.25, 0.1), moving(2, 0, 0), shape.with(Collider.FRICTION, 0.0));
            try (World world = run(Scene.of(slider).plus(floor), 360)) {
                assertEquals(
                        0,
                        position(world, "slider").distance(new Vec3(12, 0.25, 0.1)),
                        0.01,
                        shape.type().toString());
            }
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tiles")
    void aCylinderRollsFromOneTileToTheNextWithoutAHop(Component tile) {
        for (double degrees : new double[] {0, 20}) {
            Vec3 turn = new Vec3(0, degrees, 0);
            List<Entity> floor = IntStream.range(0, 12)
                    .mapToObj(i -> Entity.of(
                            "tile" + i,
                            posed(
                                    Quat.fromEuler(turn).rotate(new Vec3(4 * (i % 4), 0, 4 * Math.floorDiv(i, 4) - 4)),
                                    turn),
                            tile))
                    .toList();
            for (double speed : new double[] {1, 3, 7}) {
                Entity drum = Entity.of(
                        "drum",
                        posed(new Vec3(0, 0.5, 0), ON_ITS_SIDE),
                        moving(speed, 0, 0)
                                .with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 0, -Math.toDegrees(2 * speed))),
                        cylinder(0.5, 1));
                try (World world = run(Scene.of(drum).plus(floor), 0)) {
                    while (world.steps() < Math.min(240, 60 * 12 / speed)) {
                        world.step();
                        assertEquals(0.5, position(world, "drum").y(), 0.002, degrees + "° at " + speed + " m/s");
                    }
                    assertEquals(0, world.state("drum").velocity().distance(new Vec3(speed, 0, 0)), 0.01 * speed);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"KINEMATIC", "DYNAMIC"})
    void aTriggerThatOnlySpinsIsNotAtRest(BodyType type) {
        Entity coin = Entity.of(
                "coin",
                Rigidbody3D.of(type)
                        .with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 30, 0))
                        .with(Rigidbody.GRAVITY_SCALE, 0.0),
                cylinder(0.5, 0.1).with(Collider.IS_TRIGGER, true));
        try (World world = run(Scene.of(coin), 120)) {
            assertEquals(60, world.state("coin").pose().rotation().toEuler().y(), 0.01);
        }
    }

    @Test
    void aCrateKeepsItsPlaceOnATurntable() {
        Scene scene = Scene.of(
                Entity.of(
                        "table",
                        Transform3D.at(0, -0.1, 0),
                        Rigidbody3D.of(BodyType.KINEMATIC).with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 45, 0)),
                        cylinder(3, 0.2)),
                Entity.of("crate", Transform3D.at(1.5, 0.25, 0), moving(0, 0, -1.5 * Math.PI / 4), box(0.5, 0.5, 0.5)));
        try (World world = run(scene, 480)) {
            assertEquals(0, position(world, "crate").distance(new Vec3(1.5, 0.25, 0)), 0.015);
        }
    }

    @Test
    void aPileOfCoinsStandsAndSleeps() {
        List<Entity> coins = IntStream.range(0, 10)
                .mapToObj(i -> Entity.of(
                        "coin" + i,
                        posed(new Vec3(0, 0.025 + 0.05 * i, 0), new Vec3(0, 7 * i, 0)),
                        DYNAMIC,
                        cylinder(0.3, 0.05)))
                .toList();
        try (World world = run(Scene.of(FLOOR).plus(coins), 120)) {
            Vec3 top = position(world, "coin9");
            assertEquals(0, Math.hypot(top.x(), top.z()), 0.005);
            assertEquals(
                    0,
                    world.contacts().stream()
                            .mapToDouble(ContactPoint::separation)
                            .min()
                            .orElseThrow(),
                    0.01);
            assertFalse(world.state("coin9").awake());
        }
    }
}
