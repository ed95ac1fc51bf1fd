package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.Stagehand.WEIGHTLESS;
import static dev.fulcrum.simulation.Stagehand.trials;
import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nothing passes through anything, the blow is that of a true collision, and a near miss is a miss. */
class TunnellingTest {
    private static final int TRIALS = 16;
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    private static String material(double restitution) {
        return "friction: 0, restitution: " + restitution;
    }

    private static String ballOrBox(Stagehand set, double half) {
        return set.random.nextBoolean() ? set.ball(half, "") : set.box(2 * half, 2 * half, 2 * half, "");
    }

    private static String maybeBullet(Stagehand set, double mass, Vec3 velocity, Vec3 spin) {
        return set.dynamic(mass, velocity, spin, "bullet: " + set.random.nextBoolean());
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void twoBallsCollideAsMechanicsSays(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            Quat aim = Quat.fromEuler(set.anyAngles());
            double radiusA = set.between(0.02, 0.5);
            double radiusB = set.between(0.02, 0.5);
            double massA = set.between(0.01, 100);
            double massB = set.between(0.01, 100);
            double restitution = set.random.nextInt(3) / 2.0;
            double sine = set.random.nextDouble(0.8);
            Vec3 normal = aim.rotate(new Vec3(Math.sqrt(1 - sine * sine), sine, 0));
            Vec3 velocityB =
                    Quat.fromEuler(set.anyAngles()).rotate(X).times(set.random.nextInt(2) * set.between(1, 60));
            Vec3 velocityA = velocityB.plus(aim.rotate(X).times(set.between(20, 200)));
            double seconds = set.random.nextDouble(0.02, 0.05);
            set.add(
                    "a",
                    velocityA.times(-seconds),
                    Vec3.ZERO,
                    set.ball(radiusA, material(restitution)),
                    maybeBullet(set, massA, velocityA, Vec3.ZERO));
            set.add(
                    "b",
                    normal.times(radiusA + radiusB).minus(velocityB.times(seconds)),
                    Vec3.ZERO,
                    set.ball(radiusB, material(restitution)),
                    maybeBullet(set, massB, velocityB, Vec3.ZERO));
            World world = set.world(WEIGHTLESS);
            run(world, 8);
            Vec3 change =
                    normal.times((1 + restitution) * velocityA.minus(velocityB).dot(normal));
            double shareA = massB / (massA + massB);
            assertThat(world.state("a").velocity().distance(velocityA.minus(change.times(shareA))))
                    .isLessThan(0.05 * shareA * change.length() + 1e-3);
            assertThat(world.state("b").velocity().distance(velocityB.plus(change.times(1 - shareA))))
                    .isLessThan(0.05 * (1 - shareA) * change.length() + 1e-3);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aNearMissChangesNothing(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            Vec3 angles = set.anyAngles();
            Quat aim = Quat.fromEuler(angles);
            double half = set.between(0.02, 0.5);
            double speed = set.between(3, 200);
            Vec3 velocity = aim.rotate(X).times(speed);
            Vec3 oncoming = velocity.times(-set.random.nextDouble());
            Vec3 aside = aim.rotate(Y).times(2 * half + set.between(0.001, 0.05));
            double seconds = set.random.nextDouble(0.02, 0.05);
            set.add("a", velocity.times(-seconds), angles, ballOrBox(set, half), set.dynamic(1, velocity));
            set.add("b", aside.minus(oncoming.times(seconds)), angles, ballOrBox(set, half), set.dynamic(1, oncoming));
            // It crosses the first one's path within the same step, but behind it.
            Vec3 across = aim.rotate(Y).times(-speed);
            set.add(
                    "c",
                    aim.rotate(X).times(-8 * half).minus(across.times(seconds)),
                    angles,
                    set.ball(half, ""),
                    set.dynamic(1, across));
            World world = set.world(WEIGHTLESS);
            assertThat(run(world, 8)).noneMatch(event -> event.entity().equals("a"));
            assertThat(position(world, "a").distance(velocity.times(8 / 60.0 - seconds)))
                    .isLessThan(1e-4);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aPlateStopsWhatIsShotAtItHoweverEitherMoves(Dimension dimension) {
        trials(dimension, 2 * TRIALS, set -> {
            Vec3 angles = set.anyAngles();
            Vec3 normal = Quat.fromEuler(angles).rotate(X);
            double half = set.between(0.01, 0.3);
            double thickness = set.between(0.01, 0.3);
            Vec3 plate = normal.times(set.random.nextInt(3) * set.between(1, 50));
            Vec3 shot = normal.times(-set.random.nextInt(plate.isZero() ? 1 : 0, 3) * set.between(5, 150));
            double mass = set.between(0.01, 10);
            double plateMass = set.random.nextBoolean() ? 0 : mass * set.between(0.1, 1000);
            set.add(
                    "plate",
                    Vec3.ZERO,
                    angles,
                    set.box(thickness, 30, 30, ""),
                    plateMass == 0 ? set.kinematic(plate, Vec3.ZERO) : maybeBullet(set, plateMass, plate, Vec3.ZERO));
            set.add(
                    "shot",
                    normal.times(0.7 + plate.distance(shot) * set.random.nextDouble(0.04)),
                    set.anyAngles(),
                    ballOrBox(set, half),
                    maybeBullet(set, mass, shot, set.anyAngles().times(set.random.nextInt(10))));
            World world = set.world(WEIGHTLESS);
            for (int step = 0; step < 12; step++) {
                world.step();
                assertThat(world.state("plate")
                                .pose()
                                .relative(world.state("shot").pose())
                                .position()
                                .x())
                        .as("step %d", step)
                        .isGreaterThan(thickness / 2);
            }
            if (plateMass > 0) {
                Vec3 momentum = world.state("plate")
                        .velocity()
                        .times(plateMass)
                        .plus(world.state("shot").velocity().times(mass));
                assertThat(momentum.distance(plate.times(plateMass).plus(shot.times(mass))))
                        .isLessThan(1e-3 * (plateMass * plate.length() + mass * shot.length()));
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aPaddleTakesAWholeRowOfBallsAlongTheFloor(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double radius = set.between(0.03, 0.3);
            double speed = set.between(10, 100);
            int count = 1 + set.random.nextInt(5);
            set.floor(0.05, material(0));
            set.add("paddle", Y, Vec3.ZERO, set.box(0.04, 4, 4, material(0)), set.kinematic(X.times(speed), Vec3.ZERO));
            for (int i = 0; i < count; i++) {
                set.add(
                        "ball" + i,
                        new Vec3(1 + 3 * radius * i, radius, 0),
                        Vec3.ZERO,
                        set.ball(radius, material(0)),
                        set.dynamic(1, Vec3.ZERO));
            }
            World world = set.world("");
            run(world, 20);
            for (int i = 0; i < count; i++) {
                assertThat(position(world, "ball" + i).x())
                        .isGreaterThan(position(world, i == 0 ? "paddle" : "ball" + (i - 1))
                                .x());
                assertThat(world.state("ball" + i).velocity().x()).isGreaterThan(0.95 * speed);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void whatIsDroppedOnALoosePlankStaysOnIt(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double half = set.between(0.02, 0.3);
            double thickness = set.between(0.01, 0.1);
            double speed = set.between(3, 60);
            set.floor(0.02, "");
            set.add(
                    "plank",
                    Y.times(thickness / 2),
                    Vec3.ZERO,
                    set.box(4, thickness, 4, ""),
                    set.dynamic(1, Vec3.ZERO));
            set.add(
                    "dropped",
                    Y.times(0.5 + speed * set.random.nextDouble(0.03)),
                    Vec3.ZERO,
                    ballOrBox(set, half),
                    set.dynamic(set.between(0.01, 20), Y.times(-speed)));
            World world = set.world("");
            for (int step = 0; step < 60; step++) {
                world.step();
                assertThat(position(world, "plank").y())
                        .as("plank at step %d", step)
                        .isPositive();
                assertThat(position(world, "dropped").y())
                        .as("step %d", step)
                        .isGreaterThan(position(world, "plank").y());
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSpinningBladeHitsABall(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double length = set.between(0.5, 3);
            double radius = length * set.between(0.01, 0.08);
            double rate = set.between(10, 80);
            double out = length * set.random.nextDouble(0.3, 0.97);
            double degrees = set.random.nextDouble(30, 150);
            Vec3 spin = Z.times(Math.toDegrees(rate));
            set.add(
                    "blade",
                    Vec3.ZERO,
                    Vec3.ZERO,
                    set.box(2 * length, 0.02, 0.3, material(0)),
                    set.random.nextBoolean() ? set.kinematic(Vec3.ZERO, spin) : set.dynamic(1000, Vec3.ZERO, spin, ""));
            set.add(
                    "ball",
                    Quat.about(Z, degrees).rotate(X.times(out)),
                    Vec3.ZERO,
                    set.ball(radius, material(0)),
                    set.dynamic(0.1, Vec3.ZERO));
            World world = set.world(WEIGHTLESS);
            run(world, 2 + (int) (60 * Math.toRadians(degrees) / rate));
            assertThat(world.state("ball").velocity().length() / (rate * out)).isBetween(0.9, 2.0);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aShotSwingsADoorWithoutTakingItOffItsHinge(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double speed = set.between(10, 40);
            double mass = set.between(0.01, 5);
            set.add(
                    "door",
                    Y,
                    Vec3.ZERO,
                    set.box(0.04, 2, 1, material(0)),
                    set.dynamic(10, Vec3.ZERO),
                    set.hinge(Y.times(-1)));
            set.add(
                    "shot",
                    new Vec3(-set.random.nextDouble(0.3, 1), 4 / 3.0, 0),
                    Vec3.ZERO,
                    set.ball(0.03, material(0)),
                    set.dynamic(mass, X.times(speed)));
            World world = set.world(WEIGHTLESS);
            for (int step = 0; step < 12; step++) {
                world.step();
                assertThat(position(world, "door").length()).isCloseTo(1, within(0.02));
            }
            double rate = mass * speed * 4 / 3 / (10 * 4 / 3.0 + mass * 16 / 9);
            assertThat(-Math.toRadians(world.state("door").angularVelocity().z()))
                    .isCloseTo(rate, within(0.15 * rate));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aHeavyBodyIsNotHeldUpByALightOne(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double speed = set.between(15, 80);
            set.floor(1, material(0));
            set.add("truck", Y.times(0.5), Vec3.ZERO, set.box(2, 1, 2, material(0)), set.dynamic(1000, X.times(speed)));
            set.add(
                    "cone",
                    new Vec3(set.random.nextDouble(2, 3), 0.1, 0),
                    Vec3.ZERO,
                    set.box(0.2, 0.2, 0.2, material(0)),
                    set.dynamic(0.5, Vec3.ZERO));
            World world = set.world("");
            run(world, 20);
            assertThat(position(world, "truck").x()).isCloseTo(speed / 3, within(0.05));
            assertThat(position(world, "cone").x())
                    .isGreaterThan(position(world, "truck").x() + 1);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void nothingLeavesAThinWalledRoom(Dimension dimension) {
        trials(dimension, TRIALS / 2, set -> {
            for (int wall = 0; wall < (set.solid ? 6 : 4); wall++) {
                Vec3 axis = List.of(X, Y, Z).get(wall / 2);
                Vec3 size = new Vec3(5, 5, 5).minus(axis.times(4.98));
                set.add(
                        "wall" + wall,
                        axis.times(wall % 2 == 0 ? 2 : -2),
                        Vec3.ZERO,
                        set.box(size.x(), size.y(), size.z(), "restitution: 0.8"));
            }
            for (int i = 0; i < 9; i++) {
                double half = set.between(0.02, 0.25);
                set.add(
                        "b" + i,
                        new Vec3(i % 3 - 1, Math.floorDiv(i, 3) - 1, 0),
                        set.anyAngles(),
                        i % 3 == 0 ? set.box(0.8, half, half, "") : ballOrBox(set, half),
                        set.dynamic(
                                set.between(0.1, 10),
                                Quat.fromEuler(set.anyAngles()).rotate(X).times(set.between(10, 200)),
                                set.anyAngles().times(10),
                                ""));
            }
            World world = set.world("");
            run(world, 90);
            for (int i = 0; i < 9; i++) {
                Vec3 at = position(world, "b" + i);
                assertThat(List.of(at.x(), at.y(), at.z())).as("b%d", i).allMatch(value -> Math.abs(value) < 2);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void nothingLeavesALooseCrateThatIsThrownAbout(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double half = set.between(0.3, 1);
            String bounce = "restitution: " + set.random.nextInt(3) * 0.4;
            Vec3 velocity = Quat.fromEuler(set.anyAngles()).rotate(X).times(set.between(2, 60));
            Vec3 spin = set.anyAngles().times(set.random.nextInt(5));
            boolean driven = set.random.nextInt(3) == 0;
            if (!driven) {
                set.floor(0.1, "");
            }
            set.add(
                    "crate",
                    Y.times(2),
                    set.anyAngles(),
                    set.crate(half, set.between(0.02, 0.06), bounce),
                    driven ? set.kinematic(velocity, spin) : set.dynamic(set.between(0.5, 50), velocity, spin, ""));
            set.add(
                    "inside",
                    Y.times(2),
                    set.anyAngles(),
                    ballOrBox(set, set.between(0.02, 0.12)),
                    set.dynamic(
                            set.between(0.05, 5),
                            Quat.fromEuler(set.anyAngles()).rotate(X).times(set.between(1, 100))));
            World world = set.world("");
            for (int step = 0; step < 90; step++) {
                world.step();
                Vec3 at = world.state("crate").pose().toLocal(position(world, "inside"));
                assertThat(Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))))
                        .as("step %d", step)
                        .isLessThan(half);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSheetStopsSpinningRodsAndWhatLandsOnThem(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            set.add("sheet", Vec3.ZERO, Vec3.ZERO, set.sheet(500));
            for (int i = 0; i < 3; i++) {
                double thickness = set.between(0.01, 0.2);
                set.add(
                        "rod" + i,
                        Y.times(1 + 1.5 * i),
                        set.anyAngles(),
                        set.box(set.between(0.2, 1.4), thickness, thickness, ""),
                        set.dynamic(
                                set.between(0.1, 20),
                                Y.times(-set.between(5, 150)),
                                set.anyAngles().times(set.between(1, 25)),
                                ""));
            }
            World world = set.world("");
            run(world, 60);
            for (int i = 0; i < 3; i++) {
                assertThat(position(world, "rod" + i).y()).as("rod%d", i).isPositive();
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aBladeMissesWhatIsJustBeyondItsTip(Dimension dimension) {
        trials(dimension, TRIALS, set -> {
            double length = set.between(0.3, 2);
            double radius = set.between(0.02, 0.3);
            Vec3 place = Quat.about(Z, set.random.nextDouble(360))
                    .rotate(X.times(Math.hypot(length, 0.01) + radius + set.between(0.003, 0.05)));
            set.add(
                    "blade",
                    Vec3.ZERO,
                    Vec3.ZERO,
                    set.box(2 * length, 0.02, 0.3, ""),
                    set.dynamic(1, Vec3.ZERO, Z.times(set.between(600, 5000)), ""));
            set.add("ball", place, Vec3.ZERO, set.ball(radius, ""), set.dynamic(1, Vec3.ZERO));
            World world = set.world(WEIGHTLESS);
            assertThat(run(world, 60)).isEmpty();
            assertThat(position(world, "ball").distance(place)).isLessThan(1e-9);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void slidingOverTilesLosesNoTime(Dimension dimension) {
        trials(dimension, TRIALS / 2, set -> {
            double half = set.between(0.05, 0.5);
            double speed = set.between(10, 100);
            for (int i = 0; i < 30; i++) {
                set.add("tile" + i, new Vec3(2 * i, -0.5, 0), Vec3.ZERO, set.box(2, 1, 4, material(0)));
            }
            set.add(
                    "slider",
                    Y.times(half),
                    Vec3.ZERO,
                    set.random.nextBoolean()
                            ? set.ball(half, material(0))
                            : set.box(2 * half, 2 * half, 2 * half, material(0)),
                    set.dynamic(1, X.times(speed)));
            World world = set.world("");
            run(world, 30);
            assertThat(position(world, "slider").distance(new Vec3(speed / 2, half, 0)))
                    .isLessThan(0.01);
        });
    }
}
