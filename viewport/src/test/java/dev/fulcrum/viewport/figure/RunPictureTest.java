package dev.fulcrum.viewport.figure;

import static dev.fulcrum.viewport.Sketch.box;
import static dev.fulcrum.viewport.Sketch.disc;
import static dev.fulcrum.viewport.Sketch.dynamic;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the viewport works out from the frames of a real world. */
class RunPictureTest {
    private static Entity flier(String id, double y, Rigidbody.Interpolation mode) {
        return disc(id, 0, y, 0.5)
                .plus(Rigidbody2D.of(BodyType.KINEMATIC)
                        .with(Rigidbody2D.VELOCITY, new Vec2(60, 0))
                        .with(Rigidbody.INTERPOLATION, mode));
    }

    private static Frame after(World world, int steps) {
        IntStream.range(0, steps).forEach(step -> world.step());
        return world.frame(false);
    }

    private static double[] drawnX(Frame previous, Frame current) {
        return Tween.between(previous, current, 0.25, Scenery.of(current, Assets.NONE)).states().stream()
                .mapToDouble(state -> state.pose().position().x())
                .toArray();
    }

    @Test
    void eachBodyIsDrawnByItsOwnModeEvenWhenFramesAreSkipped() {
        Scene scene = Scene.of(
                flier("between", 0, Rigidbody.Interpolation.INTERPOLATE),
                flier("plain", 2, Rigidbody.Interpolation.NONE),
                flier("ahead", 4, Rigidbody.Interpolation.EXTRAPOLATE),
                disc("rider", 0, 1, 0.1).with(Entity.PARENT, "ahead"));
        try (World world = new World(scene, Assets.NONE)) {
            Frame second = after(world, 2);
            Frame fourth = after(world, 2);
            Frame fifth = after(world, 1);
            assertThat(drawnX(fourth, fifth)).containsExactly(new double[] {4.25, 5, 5.25, 5.25}, within(1e-4));
            assertThat(drawnX(second, fifth)).containsExactly(new double[] {4.25, 5, 5.25, 5.25}, within(1e-4));
            assertThat(drawnX(fifth, second)).containsExactly(new double[] {2, 2, 2, 2}, within(1e-4));
        }
    }

    @Test
    void aTeleportIsNotSmeared() {
        try (World world = new World(Scene.of(flier("ball", 0, Rigidbody.Interpolation.EXTRAPOLATE)), Assets.NONE)) {
            Frame before = after(world, 1);
            world.teleport("ball", new Vec3(100, 0, 0), Quat.IDENTITY);
            assertThat(drawnX(before, after(world, 1))[0]).isBetween(100.0, 101.3);
        }
    }

    @Test
    void aHingeThatRestsOnItsLimitIsDrawnThere() {
        Component joint = Joint2D.TYPE
                .create()
                .with(Joint2D.ANCHOR, new Vec2(-1, 0))
                .with(Joint.LIMITS, List.of(-20.0, 40.0))
                .with(Joint.REFERENCE_ANGLE, -10.0);
        Entity arm = dynamic(box("arm", 1, 0, 2, 0.2)).plus(joint);
        try (World world = new World(Scene.of(arm), Assets.NONE)) {
            JointPose at = JointPose.of(after(world, 120), arm, joint);
            assertThat(at.anchor().distance(at.otherAnchor())).isLessThan(0.01);
            assertThat(Math.toDegrees(Math.asin(at.zeroSpoke().cross(at.spoke()).dot(at.axis()))))
                    .isCloseTo(-20, within(0.5));
            assertThat(at.broken()).isFalse();
        }
    }

    @Test
    void aJointThatGaveWayIsBroken() {
        Component joint = Joint2D.TYPE.create().with(Joint.BREAK_FORCE, 0.1);
        Entity load = dynamic(box("load", 0, 0, 1, 1)).plus(joint);
        try (World world = new World(Scene.of(load), Assets.NONE)) {
            assertThat(JointPose.of(after(world, 5), load, joint).broken()).isTrue();
        }
    }
}
