package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.JointRig.GRAVITY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.JointRig.Part;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Springs, hinges and pendulums of random sizes, with nothing to damp them. */
class JointEnergyTest {
    private static final String WEIGHTLESS = "'gravity': [0, 0, 0]";

    static Stream<Named<JointRig>> trials() {
        return JointRig.trials(5);
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aSpringKeepsItsSwing(JointRig rig) {
        double hertz = rig.between(0.3, 10);
        double swing = rig.between(0.05, 3) / (2 * Math.PI * hertz);
        double radians = rig.dice.nextDouble(-3, 3);
        String type = rig.oneOf("slider", "distance", "fixed");
        double speed = 2 * Math.PI * hertz * swing;
        Part body = rig.bar(3 * Math.cos(radians), 3 * Math.sin(radians), radians, 0.4, 0.2, rig.between(0.01, 1000))
                .moving(speed * Math.cos(radians), speed * Math.sin(radians), 0)
                .join(
                        type,
                        null,
                        0,
                        "'spring_hertz': " + hertz
                                + (type.equals("distance") ? ", 'other_anchor': " + rig.local(0) : ""));
        try (World world = rig.start(WEIGHTLESS + ", 'enable_sleep': false")) {
            double late = 0;
            for (int step = 0; step < 900; step++) {
                world.step();
                double stretch = Math.abs(body.position(world).length() - 3) / swing;
                assertThat(stretch).as("%s at %s Hz", type, hertz).isLessThan(1.001);
                late = step < 600 ? 0 : Math.max(late, stretch);
            }
            assertThat(late).as("%s at %s Hz", type, hertz).isGreaterThan(0.975);
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aSprungHingeKeepsItsEnergy(JointRig rig) {
        double length = rig.between(0.2, 3);
        double hertz = rig.between(0.5, 5);
        double spin = hertz * rig.between(0.2, 3);
        String type = rig.oneOf("hinge", "ball");
        rig.bar(length / 2, 0, 0, length, length / 8, rig.between(0.01, 1000))
                .moving(0, spin * length / 2, spin)
                .join(type, null, -length / 2, "'spring_hertz': " + hertz);
        try (World world = rig.start(WEIGHTLESS + ", 'enable_sleep': false")) {
            double start = rig.kineticEnergy(world);
            double late = 0;
            for (int step = 0; step < 900; step++) {
                world.step();
                assertThat(rig.kineticEnergy(world) / start)
                        .as("%s at %s Hz", type, hertz)
                        .isLessThan(1.002);
                late = step < 600 ? 0 : Math.max(late, rig.kineticEnergy(world) / start);
            }
            assertThat(late).as("%s at %s Hz", type, hertz).isGreaterThan(0.95);
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aBladeOrABallKeepsWhirling(JointRig rig) {
        double radius = rig.between(0.1, 2);
        double spin = rig.between(2, 45);
        double mass = rig.between(0.01, 1000);
        String type = rig.oneOf("hinge", "ball", "distance");
        Part body = rig.dice.nextBoolean()
                ? rig.bar(radius, 0, 0, 2 * radius, radius / 8, mass)
                : rig.ball(radius, 0, 0, radius / 10, mass);
        body.moving(0, spin * radius, spin)
                .join(type, null, type.equals("distance") ? 0 : -radius, "'other_anchor': " + rig.local(0));
        try (World world = rig.start(WEIGHTLESS)) {
            double start = rig.kineticEnergy(world);
            for (int step = 0; step < 600; step++) {
                world.step();
                assertThat(rig.kineticEnergy(world) / start)
                        .as("%s at %s rad/s, step %d", type, spin, step)
                        .isBetween(0.95, 1.002);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aPendulumOfSeveralArmsKeepsItsEnergy(JointRig rig) {
        int count = rig.dice.nextInt(1, 4);
        String type = rig.oneOf("hinge", "ball");
        double x = 0, y = 0, depth = 0, swing = 0;
        Part last = null;
        for (int i = 0; i < count; i++) {
            double length = rig.between(0.3, 2);
            double radians = rig.dice.nextDouble(-1.2, 0.3);
            double alongX = length * Math.cos(radians), alongY = length * Math.sin(radians);
            last = rig.plank(x + alongX / 2, y + alongY / 2, radians, new Vec3(length, 0.05, 0.1), rig.between(0.5, 5))
                    .join(type, last, -length / 2, "");
            swing += last.mass * GRAVITY * (y + alongY / 2 + depth + length / 2);
            x += alongX;
            y += alongY;
            depth += length;
        }
        try (World world = rig.start("")) {
            if (!rig.flat && type.equals("ball")) { // out of the plane
                world.applyImpulse(last.id, new Vec3(0.3, 0, 0.4).times(last.mass), null);
            }
            TestScenes.run(world, 1);
            double start = rig.energy(world);
            for (int step = 0; step < 1200; step++) {
                world.step();
                assertThat((rig.energy(world) - start) / swing)
                        .as("%d of %s, step %d", count, type, step)
                        .isBetween(-0.05, 0.02);
            }
        }
    }
}
