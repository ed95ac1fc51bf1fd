package dev.fulcrum.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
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
import dev.fulcrum.scene.edit.SettledPoses;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A body that has fallen against a joint's limit stays there when its pose is kept and the scene is run again. */
class SettledJointsTest {
    private static Entity flat(Component joint) {
        return Entity.of(
                "body",
                Transform2D.at(2, 0).with(Transform2D.ROTATION, 20.0),
                Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody.LINEAR_DAMPING, 3.0),
                BoxCollider2D.TYPE.create(),
                joint);
    }

    private static Entity solid(Component joint) {
        return Entity.of(
                "body",
                Transform3D.at(2, 0, 0).with(Transform3D.ROTATION, new Vec3(10, 25, 20)),
                Rigidbody3D.of(BodyType.DYNAMIC).with(Rigidbody.LINEAR_DAMPING, 3.0),
                BoxCollider3D.TYPE.create(),
                joint);
    }

    static Stream<Entity> bodies() {
        Component turning2D =
                Joint2D.TYPE.create().with(Joint2D.ANCHOR, new Vec2(-1, 0)).with(Joint.LIMITS, List.of(-30.0, 30.0));
        Component sliding2D =
                Joint2D.TYPE.create().with(Joint2D.AXIS, new Vec2(0, 1)).with(Joint.LIMITS, List.of(-1.0, 1.0));
        return Stream.of(
                flat(turning2D),
                flat(sliding2D.with(Joint2D.KIND, Joint2D.Type.PRISMATIC)),
                flat(sliding2D.with(Joint2D.KIND, Joint2D.Type.WHEEL).with(Joint2D.ANCHOR, new Vec2(-0.4, 0))),
                flat(Joint2D.TYPE
                        .create()
                        .with(Joint2D.KIND, Joint2D.Type.DISTANCE)
                        .with(Joint2D.OTHER_ANCHOR, new Vec2(2, 2))
                        .with(Joint.SPRING_HERTZ, 0.7)),
                solid(Joint3D.TYPE
                        .create()
                        .with(Joint3D.KIND, Joint3D.Type.HINGE)
                        .with(Joint3D.AXIS, new Vec3(0, 0, 1))
                        .with(Joint3D.ANCHOR, new Vec3(-1, 0, 0))
                        .with(Joint.LIMITS, List.of(-30.0, 30.0))),
                solid(Joint3D.TYPE
                        .create()
                        .with(Joint3D.KIND, Joint3D.Type.SLIDER)
                        .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                        .with(Joint.LIMITS, List.of(-1.0, 1.0))));
    }

    private static Pose settled(Scene scene) {
        try (World world = new World(scene.withSetting(Settings.ENABLE_SLEEP, false), Assets.NONE)) {
            for (int step = 0; step < 900; step++) {
                world.step();
            }
            return world.state("body").pose();
        }
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void limitsAndSpringsStayPut(Entity body) {
        Scene scene = Scene.of(body);
        Pose rest = settled(scene);
        assertTrue(rest.position().distance(body.localPose().position()) > 0.3);
        Pose again = settled(SettledPoses.keep(scene, Map.of("body", rest)));
        assertEquals(0, again.position().distance(rest.position()), 0.01);
    }
}
