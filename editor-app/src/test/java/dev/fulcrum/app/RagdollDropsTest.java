package dev.fulcrum.app;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.rig.Ragdoll;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A fresh ragdoll of the example's figure, thrown down stairs. {@code fulcrum.drops} says how many ways, and
 * {@code fulcrum.figure} names another skinned glTF.
 */
class RagdollDropsTest {
    private static final int DROPS = Integer.getInteger("fulcrum.drops", 3);
    private static final int MOST_STEPS = 1200;

    @TempDir
    Path folder;

    @Test
    void itStaysWithinItsLimitsAndComesToRest() throws IOException {
        Path figure = folder.resolve("dummy.glb");
        try (InputStream in = requireNonNull(Examples.class.getResourceAsStream("examples/models/dummy.glb"))) {
            Files.copy(in, figure);
        }
        FileAssets assets = new FileAssets(folder);
        Entity model = Entity.of(
                "doll",
                Transform3D.TYPE.create(),
                Model3D.TYPE.create().with(Model3D.SOURCE, System.getProperty("fulcrum.figure", "dummy.glb")));
        Added made = Ragdoll.make(stairs().plus(model), "doll", assets, null);
        double worst = 0;
        int slowest = 0;
        for (int seed = 0; seed < DROPS; seed++) {
            Scene scene = thrown(made, new SplittableRandom(seed));
            List<JointDef> joints = new PhysicsModel(scene, assets).joints();
            try (World world = new World(scene, assets)) {
                do {
                    world.step();
                    for (JointDef joint : joints) {
                        double excess = excess(joint, world);
                        assertThat(excess)
                                .as(
                                        "drop %d, step %d, %s",
                                        seed, world.steps(), joint.entity().id())
                                .isLessThan(5);
                        worst = Math.max(worst, excess);
                    }
                    assertThat(world.steps())
                            .as("drop %d is still moving", seed)
                            .isLessThan(MOST_STEPS);
                } while (made.ids().stream().anyMatch(id -> world.state(id).awake()));
                slowest = Math.max(slowest, world.steps());
                assertThat(made.ids())
                        .allSatisfy(id -> assertThat(
                                        world.state(id).pose().position().y())
                                .isBetween(0.0, 4.0));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d drops: at most %.2f degrees past a limit, and asleep by step %d%n",
                DROPS,
                worst,
                slowest);
    }

    /** They go down along +Z from a height of 3 m. */
    private static Scene stairs() {
        Scene scene = Scene.of(box("floor", new Vec3(0, -0.5, 0), new Vec3(60, 1, 60)));
        for (int i = 0; i < 15; i++) {
            scene = scene.plus(box("step-" + i, new Vec3(0, 2.9 - 0.2 * i, 0.25 * i - 2), new Vec3(8, 0.2, 4)));
        }
        return scene;
    }

    private static Entity box(String id, Vec3 at, Vec3 size) {
        return Entity.of(
                id,
                Transform3D.at(at.x(), at.y(), at.z()),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, size));
    }

    private static Scene thrown(Added made, SplittableRandom random) {
        Quat turn = Quat.fromEuler(new Vec3(random.nextDouble(360), random.nextDouble(360), random.nextDouble(360)));
        Vec3 middle = new Vec3(0, random.nextDouble(4.2, 6), random.nextDouble(0.2, 1));
        Vec3 velocity = new Vec3(random.nextDouble(-1, 1), 0, random.nextDouble(0.5, 3));
        Vec3 spin = new Vec3(random.nextDouble(-4, 4), random.nextDouble(-4, 4), random.nextDouble(-4, 4));
        Scene scene = made.scene()
                .update(
                        "doll",
                        doll -> doll.withLocalPose(
                                new Pose(middle.minus(turn.rotate(new Vec3(0, 0.9, 0))), turn, Vec3.ONE)));
        return scene.update(
                made.ids(),
                limb -> limb.update(
                        Slot.first(Rigidbody3D.TYPE),
                        body -> body.with(
                                        Rigidbody3D.VELOCITY,
                                        velocity.plus(spin.cross(scene.worldPose(limb.id())
                                                .position()
                                                .minus(middle))))
                                .with(Rigidbody3D.ANGULAR_VELOCITY, spin.times(Math.toDegrees(1)))));
    }

    /** Degrees by which it is past any limit; a hinge is also held to its axis. */
    private static double excess(JointDef def, World world) {
        JointFrame placed = def.frame();
        Component joint = def.component();
        Quat own = world.state(def.entity().id())
                .pose()
                .rotation()
                .times(placed.own().rotation().inverse())
                .times(placed.ownRotation());
        Quat other = world.state(joint.get(Joint.OTHER))
                .pose()
                .rotation()
                .times(placed.other().rotation().inverse())
                .times(placed.rotation());
        Quat turn = other.inverse().times(own);
        boolean hinge = Joint3D.is(joint, Joint3D.Type.HINGE);
        double swing = Math.toDegrees(
                Math.acos(Math.min(1, turn.rotate(new Vec3(1, 0, 0)).x())));
        double twist = PortableMath.wrap(Math.toDegrees(2 * Math.atan2(turn.x(), turn.w())), 360);
        List<Double> limits = joint.get(hinge ? Joint.LIMITS : Joint3D.TWIST_LIMITS);
        return Math.max(
                swing - (hinge ? 0 : joint.get(Joint3D.CONE_ANGLE)),
                Math.max(limits.get(0) - twist, twist - limits.get(1)));
    }
}
