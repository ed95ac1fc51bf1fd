package dev.fulcrum.scripting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.Snapshot;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The Create menu's car, driven by keys. */
class DrivingTest {
    private static final double WHEELBASE = 2.6;
    private static final Vec3 REAR_AXLE = new Vec3(0, -0.3, -1.3);

    private static Scene road(double yaw, UnaryOperator<Component> tuning) {
        Scene ground = Scene.of(Entity.of(
                "ground",
                Transform3D.at(0, -0.5, 0),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(600, 1, 600))));
        Entity car = Template.CAR_3D
                .at(Vec3.ZERO)
                .withLocalPose(new Pose(new Vec3(0, 0.68, 0), Quat.about(new Vec3(0, 1, 0), yaw), Vec3.ONE));
        return Template.CAR_3D
                .addTo(ground, car)
                .scene()
                .update("car", entity -> entity.update(Slot.first(Vehicle3D.TYPE), tuning));
    }

    private static World play(Scene scene) {
        World world = new World(scene, Assets.NONE);
        Scripts.attach(world, message -> {});
        return world;
    }

    private static void hold(World world, int steps, String... keys) {
        for (String key : KeyboardControl.KEYS) {
            world.apply(new Cue.Key(key, List.of(keys).contains(key)));
        }
        for (int step = 0; step < steps; step++) {
            world.step();
        }
    }

    private static double speed(World world) {
        return world.state("car").velocity().dot(world.state("car").pose().directionToWorld(new Vec3(0, 0, 1)));
    }

    @Test
    void itIsFiveBodiesThatRestWhereTheyStand() {
        Scene scene = road(0, vehicle -> vehicle);
        assertThat(scene.entities())
                .filteredOn(entity -> entity.rigidbody() != null)
                .hasSize(5);
        assertThat(Validator.validate(scene, Assets.NONE)).isEmpty();
        World world = play(scene);
        hold(world, 120);
        assertThat(world.state("car").pose().position().distance(new Vec3(0, 0.68, 0)))
                .isLessThan(0.01);
        assertThat(world.state("car").awake()).isFalse();
    }

    @Test
    void itSpeedsUpBrakesAndReverses() {
        World world = play(road(130, vehicle -> vehicle));
        hold(world, 120, "w");
        assertThat(speed(world)).isCloseTo(8, withinPercentage(8));
        hold(world, 180, "up");
        assertThat(speed(world)).isCloseTo(15, withinPercentage(1));
        hold(world, 120, "s");
        assertThat(speed(world)).isCloseTo(3, within(1.0));
        hold(world, 150, "s");
        assertThat(speed(world)).isCloseTo(-5, withinPercentage(1));
        hold(world, 90, "space");
        assertThat(speed(world)).isCloseTo(0, within(0.02));
    }

    @Test
    void itTurnsTheCircleThatItsWheelbaseAndSteeringGive() {
        SplittableRandom random = new SplittableRandom(18);
        for (Vehicle3D.Drive drive : Vehicle3D.Drive.values()) {
            for (int round = 0; round < Integer.getInteger("fulcrum.effort", 1); round++) {
                int hand = (drive.ordinal() + round) % 2 == 0 ? 1 : -1;
                double steering = random.nextDouble(8, 35), speed = random.nextDouble(2, 4.5);
                double radius = WHEELBASE / Math.tan(Math.toRadians(steering));
                World world = play(road(
                        random.nextDouble(360),
                        vehicle -> vehicle.with(Vehicle3D.DRIVE, drive)
                                .with(Vehicle3D.MAX_STEER_ANGLE, steering)
                                .with(Vehicle3D.TOP_SPEED, speed)));
                hold(world, 150, "w", hand > 0 ? "a" : "d");
                Pose start = world.state("car").pose();
                Vec3 centre = start.toWorld(REAR_AXLE.plus(new Vec3(hand * radius, 0, 0)));
                Vec3 from = start.toWorld(REAR_AXLE);
                double across = 0;
                for (int step = 0; step < 60 * Math.PI * radius * 1.15 / speed; step++) {
                    world.step();
                    Vec3 at = world.state("car").pose().toWorld(REAR_AXLE);
                    assertThat(at.distance(centre))
                            .as("%s drive at %s degrees", drive, steering)
                            .isCloseTo(radius, withinPercentage(10));
                    across = Math.max(across, at.distance(from));
                }
                assertThat(across / 2).isCloseTo(radius, withinPercentage(10));
            }
        }
    }

    @Test
    void itStaysUprightWhenThrownAboutAtTopSpeedAndReplaysExactly() {
        World world = play(road(0, vehicle -> vehicle));
        hold(world, 240, "w");
        hold(world, 5, "w", "a");
        Snapshot taken = world.snapshot();
        List<Pose> ends = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            world.restore(taken);
            for (String turn : List.of("a", "d", "a", "d")) {
                hold(world, 50, "w", turn);
                assertThat(world.state("car")
                                .pose()
                                .directionToWorld(new Vec3(0, 1, 0))
                                .y())
                        .isGreaterThan(0.98);
                assertThat(speed(world))
                        .as("it has not spun")
                        .isGreaterThan(0.9 * world.state("car").velocity().length());
            }
            ends.add(world.state("car").pose());
        }
        assertThat(ends.get(1)).isEqualTo(ends.get(0));
    }
}
