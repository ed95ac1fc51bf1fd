package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Springs and motors on long levers, where a joint's parts can fight and feed each other. */
class SpringJointsTest {
    private static final Component WELD = Joint2D.TYPE.create().with(Joint2D.KIND, Joint2D.Type.WELD);
    private static final Component FIXED = Joint3D.TYPE.create().with(Joint3D.KIND, Joint3D.Type.FIXED);
    private static final double LEVER = 4;

    private static Entity flat(Component body, Component joint) {
        return Entity.of("body", Transform2D.at(0, 0), body, BoxCollider2D.TYPE.create(), joint);
    }

    private static Entity solid(Component body, Component joint) {
        return Entity.of("body", Transform3D.at(0, 0, 0), body, BoxCollider3D.TYPE.create(), joint);
    }

    private static Entity kickedFlat(Component joint) {
        return flat(
                Rigidbody2D.of(BodyType.DYNAMIC)
                        .with(Rigidbody.GRAVITY_SCALE, 0.0)
                        .with(Rigidbody2D.VELOCITY, new Vec2(2, 12)),
                joint.with(Joint2D.ANCHOR, new Vec2(-LEVER, 0)));
    }

    private static Entity kickedSolid(Component joint) {
        return solid(
                Rigidbody3D.of(BodyType.DYNAMIC)
                        .with(Rigidbody.GRAVITY_SCALE, 0.0)
                        .with(Rigidbody3D.VELOCITY, new Vec3(2, 12, 3)),
                joint.with(Joint3D.ANCHOR, new Vec3(-LEVER, 0, 0)));
    }

    private static World worldOf(Entity body) {
        return new World(Scene.of(body).withSetting(Settings.ENABLE_SLEEP, false), Assets.NONE);
    }

    private static EntityState settled(Entity body) {
        try (World world = worldOf(body)) {
            for (int step = 0; step < 600; step++) {
                world.step();
            }
            return world.state("body");
        }
    }

    static Stream<Entity> kicked() {
        Component hinge =
                Joint3D.TYPE.create().with(Joint3D.KIND, Joint3D.Type.HINGE).with(Joint3D.AXIS, new Vec3(0, 0, 1));
        return Stream.of(0.5, 3.0, 30.0, 200.0)
                .flatMap(hertz -> Stream.of(
                        kickedFlat(WELD.with(Joint.SPRING_HERTZ, hertz)),
                                kickedFlat(Joint2D.TYPE.create().with(Joint.SPRING_HERTZ, hertz)),
                        kickedSolid(FIXED.with(Joint.SPRING_HERTZ, hertz)),
                                kickedSolid(hinge.with(Joint.SPRING_HERTZ, hertz))));
    }

    @ParameterizedTest
    @MethodSource("kicked")
    void anUndampedSpringNeverGainsEnergy(Entity body) {
        try (World world = worldOf(body)) {
            double start = world.state("body").kineticEnergy();
            for (int step = 0; step < 900; step++) {
                world.step();
                assertThat(world.state("body").kineticEnergy()).isLessThanOrEqualTo(start);
            }
        }
    }

    static Stream<Entity> hanging() {
        return Stream.of(
                flat(
                        Rigidbody2D.of(BodyType.DYNAMIC),
                        WELD.with(Joint.SPRING_HERTZ, 1.0).with(Joint.SPRING_DAMPING, 1.0)),
                solid(
                        Rigidbody3D.of(BodyType.DYNAMIC),
                        FIXED.with(Joint.SPRING_HERTZ, 1.0).with(Joint.SPRING_DAMPING, 1.0)));
    }

    @ParameterizedTest
    @MethodSource("hanging")
    void aSprungWeldSagsByGravityOverOmegaSquared(Entity body) {
        assertThat(settled(body).pose().position().y()).isCloseTo(-9.81 / (4 * Math.PI * Math.PI), withinPercentage(2));
    }

    @Test
    void aMotorJointOnALongLeverBringsItsBodyBack() {
        EntityState state = settled(kickedFlat(
                Joint2D.TYPE.create().with(Joint2D.KIND, Joint2D.Type.MOTOR).with(Joint.MAX_MOTOR_FORCE, 500.0)));
        assertThat(state.pose().position().length()).isLessThan(0.005);
        assertThat(state.velocity().length()).isLessThan(0.005);
    }
}
