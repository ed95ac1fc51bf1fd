package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SurfacesTest {
    /** Each is level at a height of 0 around the origin. */
    static Stream<Component> grounds() {
        List<Vec3> tiles = IntStream.range(0, 400)
                .mapToObj(i -> new Vec3(i % 20 - 9.5, -0.5, Math.floorDiv(i, 20) - 9.5))
                .toList();
        return Stream.of(terrain(61, 20, (x, z) -> 0), blocks(1, tiles));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("grounds")
    void nothingThatSlidesFeelsAJoin(Component ground) {
        Random dice = new Random(1);
        for (int trial = 0; trial < 8 * EFFORT; trial++) {
            Component shape = List.of(box(0.7, 0.5, 0.4), sphere(0.25), capsule(0.1, 0.5), cylinder(0.3, 0.5))
                    .get(trial % 4)
                    .with(Collider.FRICTION, 0.0);
            double heading = trial % 8 < 4 ? 0 : dice.nextDouble(2 * Math.PI);
            double speed = dice.nextDouble(1, 14);
            Vec3 velocity = new Vec3(Math.cos(heading), 0, Math.sin(heading)).times(speed);
            Scene scene = Scene.of(
                    Entity.of("ground", Transform3D.at(0, 0, 0), ground),
                    Entity.of(
                            "slider",
                            posed(new Vec3(0, 0.25, 0), new Vec3(0, trial % 3 * 20, 0)),
                            DYNAMIC.with(Rigidbody3D.VELOCITY, velocity).with(Rigidbody.FIXED_ROTATION, true),
                            shape));
            try (World world = run(scene, 30)) {
                assertEquals(
                        0,
                        position(world, "slider").distance(velocity.times(0.5).plus(new Vec3(0, 0.25, 0))),
                        0.003,
                        "trial " + trial);
            }
        }
    }

    @Test
    void aPlankLiesStillOverTheEdgeOfAMesh() {
        Scene scene = Scene.of(
                Entity.of("table", Transform3D.at(0, 0, 0), blocks(2, List.of(new Vec3(-1, -1, 0)))),
                Entity.of("plank", posed(new Vec3(-0.2, 0.06, 0.3), new Vec3(0, 25, 0)), DYNAMIC, box(3, 0.1, 0.4)));
        try (World world = run(scene, 90)) {
            assertEquals(0, position(world, "plank").distance(new Vec3(-0.2, 0.05, 0.3)), 0.002);
            assertFalse(world.state("plank").awake());
        }
    }

    @Test
    void bodiesComeToRestOnRoughGround() {
        Random dice = new Random(2);
        for (int trial = 0; trial < EFFORT; trial++) {
            Component ground = terrain(41, 20, (x, z) -> dice.nextDouble(0.25))
                    .with(Collider.ROLLING_RESISTANCE, 0.02)
                    .with(Collider.SPINNING_RESISTANCE, 0.02);
            List<Entity> bodies = IntStream.range(0, 25)
                    .mapToObj(i -> Entity.of(
                            "body" + i,
                            posed(new Vec3(i % 5 * 3 - 6, 1.5, Math.floorDiv(i, 5) * 3 - 6), anyVector(dice, 180)),
                            DYNAMIC,
                            anySolid(dice, 1)))
                    .toList();
            try (World world = run(
                    Scene.of(Entity.of("ground", Transform3D.at(0, 0, 0), ground))
                            .plus(bodies),
                    1200)) {
                assertEquals(
                        List.of(),
                        bodies.stream()
                                .filter(body -> world.state(body.id()).awake()
                                        || position(world, body.id()).y() < -0.1)
                                .map(body -> body.id() + " "
                                        + body.components().get(2).type() + " "
                                        + world.state(body.id()).velocity().length())
                                .toList(),
                        "trial " + trial);
            }
        }
    }

    @Test
    void cratesSitOnTheGentleFoldsOfAHollowAndNotInThem() {
        Random dice = new Random(4);
        Component ground =
                terrain(33, 32, (x, z) -> -0.8 * Math.pow(Math.sin(x * Math.PI / 8) * Math.sin(z * Math.PI / 8), 2));
        List<Entity> crates = IntStream.range(0, 144)
                .mapToObj(i -> Entity.of(
                        "crate" + i,
                        posed(new Vec3(i % 12 * 1.7 - 10, 0.5, Math.floorDiv(i, 12) * 1.7 - 10), anyVector(dice, 180)),
                        DYNAMIC,
                        box(0.5, 0.5, 0.5)))
                .toList();
        Scene scene = Scene.of(Entity.of("ground", Transform3D.at(0, 0, 0), ground));
        try (World world = run(scene.plus(crates), 300);
                World afresh = run(
                        scene.plus(crates.stream()
                                .map(crate -> crate.withLocalPose(
                                        world.state(crate.id()).pose()))
                                .toList()),
                        1)) {
            assertEquals(
                    0,
                    afresh.contacts().stream()
                            .mapToDouble(ContactPoint::separation)
                            .min()
                            .orElseThrow(),
                    0.002);
        }
    }

    @Test
    void groundThatIsRaisedLiftsWhatRestsOnIt() {
        Scene scene = Scene.of(
                Entity.of("ground", Transform3D.at(0, 0, 0), terrain(5, 8, (x, z) -> 0)),
                Entity.of("crate", Transform3D.at(0.3, 0.5, 0.2), DYNAMIC, box(1, 1, 1)),
                Entity.of("ball", Transform3D.at(2.3, 0.5, 0.2), DYNAMIC, sphere(0.5)));
        try (World world = run(scene, 60)) {
            world.apply(new Cue.SetValue("ground/HeightfieldCollider/heights", new Data(Collections.nCopies(25, 0.7))));
            advance(world, 120);
            assertEquals(1.2, position(world, "crate").y(), 0.005);
            assertEquals(1.2, position(world, "ball").y(), 0.005);
        }
    }

    @Test
    void noRaySlipsBetweenTriangles() {
        Random dice = new Random(3);
        try (World world =
                run(Scene.of(Entity.of("ground", Transform3D.at(0, 0, 0), terrain(21, 20, (x, z) -> 0.25 * x))), 0)) {
            for (int trial = 0; trial < 300; trial++) {
                double x = dice.nextInt(-16, 17) / 2.0;
                Vec3 target = new Vec3(x, 0.25 * x, dice.nextInt(-16, 17) / 2.0);
                Vec3 back = new Vec3(0, 5, 0).plus(anyVector(dice, trial % 2 * 2));
                Hit hit = Objects.requireNonNull(
                        world.castRay(Dimension.THREE_D, target.plus(back), back.times(-1), 100, QueryFilter.SOLIDS));
                assertEquals(back.length(), hit.distance(), 1e-6);
                assertEquals(0, hit.normal().distance(new Vec3(-0.25, 1, 0).normalized()), 1e-6, "trial " + trial);
            }
        }
    }
}
