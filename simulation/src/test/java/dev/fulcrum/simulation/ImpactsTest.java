package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.Yard.GRAVITY;
import static dev.fulcrum.simulation.Yard.between;
import static dev.fulcrum.simulation.Yard.trials;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Blows and friction against their closed forms. */
class ImpactsTest {
    private static final String ELASTIC = "friction: 0, restitution: 1";

    @TestFactory
    Stream<DynamicTest> aRowPassesOnAsManyBallsAsStrikeIt() {
        return trials(24, (yard, dice) -> {
            double radius = between(dice, 0.01, 0.5);
            double gap = dice.nextBoolean() ? 0 : radius * between(dice, 0.001, 0.1);
            double speed = between(dice, 1.2, 10);
            double mass = between(dice, 0.01, 100);
            int count = dice.nextInt(3, 13);
            int striking = dice.nextInt(1, Math.min(4, count));
            Vec3 along = yard.heading(dice);
            double run = dice.nextDouble(0.05, 0.3);
            yard.floor("friction: 0");
            for (int i = 0; i < count; i++) {
                Vec3 at = along.times(i * (2 * radius + gap) - (i < striking ? run : 0));
                yard.body(
                        "ball" + i,
                        at.plus(new Vec3(0, radius, 0)),
                        mass,
                        along.times(i < striking ? speed : 0),
                        yard.ball(radius, ELASTIC));
            }
            World world = yard.world("");
            run(world, 45);
            for (int i = 0; i < count; i++) {
                assertThat(world.state("ball" + i).velocity().distance(along.times(i < count - striking ? 0 : speed)))
                        .as(
                                "ball %d of %d, %d striking at %s, radius %s, gap %s",
                                i, count, striking, speed, radius, gap)
                        .isLessThan(0.03 * speed);
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aCradleSwingsItsFarBallAndThenItsFirst() {
        return trials(10, (yard, dice) -> {
            double radius = between(dice, 0.02, 0.3);
            double pitch = 2 * radius + (dice.nextBoolean() ? 0 : between(dice, 0.0001, 0.002));
            double length = between(dice, 0.7, 3);
            double angle = dice.nextDouble(0.55, 1);
            int count = dice.nextInt(3, 8);
            Vec3 along = yard.heading(dice);
            for (int i = 0; i < count; i++) {
                Vec3 hook = along.times(i * pitch);
                double lift = i == 0 ? angle : 0;
                Vec3 at =
                        hook.plus(along.times(-length * Math.sin(lift))).plus(new Vec3(0, -length * Math.cos(lift), 0));
                yard.body(
                        "ball" + i, at, 1, Vec3.ZERO, yard.ball(radius, ELASTIC) + ", " + yard.joint("distance", hook));
            }
            World world = yard.world("");
            double swing = length * Math.sin(angle);
            int period = (int) (60 * 2 * Math.PI * Math.sqrt(length / GRAVITY));
            double far = 0;
            double back = 0;
            String what = count + " of radius " + radius + " at " + pitch + " on " + length;
            for (int step = 0; step < 1.2 * period; step++) {
                world.step();
                far = Math.max(far, position(world, "ball" + (count - 1)).dot(along) - (count - 1) * pitch);
                back = Math.max(
                        back, step > period / 2 ? -position(world, "ball0").dot(along) : 0);
                assertThat(position(world, "ball1").dot(along)).as(what).isCloseTo(pitch, within(0.08 * swing));
            }
            assertThat(far / swing).as(what).isBetween(0.93, 1.01);
            assertThat(back / swing).as(what).isBetween(0.88, 1.01);
        });
    }

    @TestFactory
    Stream<DynamicTest> unequalBallsPassABlowOnPairByPair() {
        return trials(12, (yard, dice) -> {
            double restitution = dice.nextDouble(0.7, 1);
            double speed = between(dice, 2, 10);
            double mass = between(dice, 1, 100);
            double expected = speed;
            for (int i = 0; i < 4; i++) {
                yard.body(
                        "ball" + i,
                        new Vec3(i == 0 ? -0.1 : 0.4 * i, 0, 0),
                        mass,
                        new Vec3(i == 0 ? speed : 0, 0, 0),
                        yard.ball(0.2, "restitution: " + restitution));
                double next = mass * dice.nextDouble(0.3, 0.7);
                expected *= i < 3 ? (1 + restitution) * mass / (mass + next) : 1;
                mass = next;
            }
            World world = yard.world("gravity: [0, 0, 0]");
            List<Event> events = run(world, 20);
            assertThat(world.state("ball3").velocity().x()).isCloseTo(expected, within(0.02 * expected));
            assertThat(events)
                    .anyMatch(
                            event -> event.type() == Event.Type.HIT && event.involves("ball3") && event.impulse() > 0);
        });
    }

    @TestFactory
    Stream<DynamicTest> aBoxDroppedFlatBouncesStraight() {
        return trials(24, (yard, dice) -> {
            double width = between(dice, 0.05, 2);
            Vec3 size = new Vec3(width, width * between(dice, 0.1, 3), width * between(dice, 0.5, 2));
            double drop = between(dice, 0.5, 5);
            double restitution = dice.nextInt(4) == 0 ? dice.nextInt(2) : dice.nextDouble(0.3, 0.95);
            Vec3 start = yard.heading(dice).times(dice.nextDouble(20)).plus(new Vec3(0, drop + size.y() / 2, 0));
            World world = yard.floor("")
                    .body(
                            "box",
                            start,
                            between(dice, 0.01, 1000),
                            Vec3.ZERO,
                            yard.box(size, "restitution: " + restitution))
                    .world("");
            String what = size + " from " + drop + " with " + restitution;
            double fall = 60 * Math.sqrt(2 * drop / GRAVITY);
            double highest = 0;
            for (int step = 0; step < 6 * fall; step++) {
                world.step();
                Vec3 at = position(world, "box");
                highest = Math.max(highest, step > fall + 1 ? at.y() - size.y() / 2 : 0);
                assertThat(Math.hypot(at.x() - start.x(), at.z() - start.z()))
                        .as(what)
                        .isLessThan(0.01);
                assertThat(world.state("box").pose().rotation().w())
                        .as(what)
                        .isGreaterThan(Math.cos(Math.toRadians(1)));
            }
            double expected = restitution * restitution * drop;
            assertThat(highest).as(what).isCloseTo(expected, within(0.02 * drop + 0.03));
        });
    }

    @TestFactory
    Stream<DynamicTest> aPerfectBallKeepsItsHeightForAMinute() {
        return trials(6, (yard, dice) -> {
            double radius = between(dice, 0.02, 0.5);
            double drop = between(dice, 0.3, 10);
            World world = yard.floor("")
                    .body("ball", new Vec3(0, drop + radius, 0), 1, Vec3.ZERO, yard.ball(radius, ELASTIC))
                    .world("");
            double highest = 0;
            for (int step = 0; step < 3600; step++) {
                world.step();
                highest = Math.max(
                        step == 3400 ? 0 : highest, position(world, "ball").y() - radius);
            }
            assertThat(highest / drop).as("radius %s from %s", radius, drop).isBetween(0.95, 1.01);
        });
    }

    @TestFactory
    Stream<DynamicTest> aBallBouncesOffALooseCrateAsOffTheFloor() {
        return trials(6, (yard, dice) -> {
            double restitution = dice.nextDouble(0.5, 1);
            World world = yard.floor("")
                    .body("crate", new Vec3(0, 0.25, 0), 1, Vec3.ZERO, yard.cube(0.5, ""))
                    .body(
                            "ball",
                            new Vec3(0, 2.7, 0),
                            between(dice, 0.1, 500),
                            Vec3.ZERO,
                            yard.ball(0.2, "restitution: " + restitution))
                    .world("");
            run(world, 42);
            double highest = 0;
            for (int step = 0; step < 45; step++) {
                world.step();
                highest = Math.max(highest, position(world, "ball").y() - 0.7);
            }
            assertThat(highest - 2 * restitution * restitution).isBetween(-0.08, 0.02);
        });
    }

    @TestFactory
    Stream<DynamicTest> aClusterThatIsStruckGainsNoEnergy() {
        return trials(16, (yard, dice) -> {
            String material = "friction: " + dice.nextInt(2) * dice.nextDouble() + ", restitution: ";
            double[] masses =
                    dice.doubles(10).map(power -> Math.pow(100, power)).toArray();
            double speed = between(dice, 2, 12);
            for (int i = 0; i < 9; i++) {
                String own = material + (dice.nextBoolean() ? 1 : dice.nextDouble());
                yard.body(
                        "body" + i,
                        new Vec3(i % 3, Math.floorDiv(i, 3) - 1 + 0.3 * (i % 3), 0),
                        masses[i],
                        Vec3.ZERO,
                        dice.nextBoolean() ? yard.ball(0.5, own) : yard.cube(1, own));
            }
            World world = yard.body(
                            "body9",
                            new Vec3(-1.1, dice.nextDouble(-1, 1), 0),
                            masses[9],
                            new Vec3(speed, 0, 0),
                            yard.ball(0.5, material + 1))
                    .world("gravity: [0, 0, 0]");
            for (int step = 0; step < 30; step++) {
                world.step();
                double energy = 0;
                double momentum = 0;
                for (int i = 0; i < masses.length; i++) {
                    energy += world.state("body" + i).kineticEnergy();
                    momentum += masses[i] * world.state("body" + i).velocity().x();
                }
                assertThat(energy / (masses[9] * speed * speed / 2))
                        .as("step %d", step)
                        .isLessThan(1.001);
                assertThat(momentum / (masses[9] * speed)).isCloseTo(1, within(0.001));
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aSpinningPuckSlidesAsCoulombsLawOverItsFaceSays() {
        return trials(8, (unused, dice) -> {
            Yard yard = new Yard(true);
            double radius = between(dice, 0.08, 0.6);
            double friction = dice.nextDouble(0.1, 0.5);
            double speed = between(dice, 0.7, 3);
            double spin = Math.min(80, speed / radius * between(dice, 0.3, 5)) * (dice.nextBoolean() ? 1 : -1);
            Vec3 velocity = yard.heading(dice).times(speed);
            World world = yard.floor("friction: " + friction)
                    .body(
                            "puck",
                            new Vec3(0, radius / 20, 0),
                            between(dice, 0.1, 20),
                            "velocity: [" + velocity.x() + ", 0, " + velocity.z() + "], angular_velocity: [0, "
                                    + Math.toDegrees(spin) + ", 0]",
                            "CylinderCollider3D: {radius: " + radius + ", height: " + radius / 10 + ", friction: "
                                    + friction + "}")
                    .world("");
            int sliding = 0;
            int spinning = 0;
            for (int step = 1; step == 1 || Math.max(sliding, spinning) == step - 1; step++) {
                world.step();
                sliding = world.state("puck").velocity().length() > 0.005 ? step : sliding;
                spinning = Math.toRadians(Math.abs(world.state("puck")
                                                .angularVelocity()
                                                .y()))
                                        * radius
                                > 0.005
                        ? step
                        : spinning;
            }
            double expected = slideOfADisc(speed, Math.abs(spin) * radius, friction * GRAVITY);
            Vec3 at = position(world, "puck");
            String what = "radius " + radius + " at " + speed + " and " + spin;
            assertThat(Math.hypot(at.x(), at.z())).as(what).isCloseTo(expected, within(0.07 * expected));
            assertThat(sliding).as(what).isCloseTo(spinning, within(3 + spinning / 12));
        });
    }

    /** Sums friction over a grid on a disc of unit radius and mass, until it stops. */
    private static double slideOfADisc(double startSpeed, double startRimSpeed, double grip) {
        double speed = startSpeed;
        double rim = startRimSpeed;
        double time = (speed + rim) / grip / 500;
        double distance = 0;
        while (speed > 0.01 * startSpeed) {
            double force = 0;
            double torque = 0;
            for (int cell = 0; cell < 400; cell++) {
                double r = Math.sqrt((Math.floorDiv(cell, 20) + 0.5) / 20);
                double sine = Math.sin(Math.PI * (cell % 20 + 0.5) / 10);
                double slip = Math.sqrt(speed * speed + 2 * speed * rim * r * sine + rim * rim * r * r);
                force += (speed + rim * r * sine) / slip / 400;
                torque += r * (speed * sine + rim * r) / slip / 400;
            }
            distance += speed * time;
            speed -= grip * force * time;
            rim -= 2 * grip * torque * time;
        }
        return distance;
    }
}
