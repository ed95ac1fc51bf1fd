package dev.fulcrum.formats.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.SettledPoses;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigsTest {
    private static final List<String> LIMBS = List.of("thigh", "shin", "foot", "arm", "forearm", "hand");

    @TempDir
    Path folder;

    private static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    /** It faces +Z, and has a root on the floor, collarbones, twist bones, fingers and toes. */
    private static Figure person(UnaryOperator<Vec3> place, double droop, boolean feetOnRoot) {
        Figure figure = new Figure(place)
                .bone("root", "", Vec3.ZERO, v(0, 1, 0), 0)
                .bone("hips", "root", v(0, 0.92, 0), v(0, 1.05, 0), 0.14);
        for (int i = 0; i < 5; i++) {
            figure.bone(
                    "back" + i,
                    i == 0 ? "hips" : "back" + (i - 1),
                    v(0, 1.05 + 0.09 * i, 0),
                    v(0, 1.14 + 0.09 * i, 0),
                    0.13);
        }
        figure.bone("neck", "back4", v(0, 1.5, 0), v(0, 1.58, 0), 0.05)
                .bone("head", "neck", v(0, 1.58, 0), v(0, 1.8, 0), 0.09);
        for (int side : List.of(1, -1)) {
            DoubleFunction<Vec3> arm = out ->
                    v(0.19 * side, 1.45, 0).plus(Quat.aboutZ(-side * droop).rotate(v(out * side, 0, 0)));
            figure.bone("thigh" + side, "hips", v(0.1 * side, 0.92, 0), v(0.1 * side, 0.5, 0), 0.075)
                    .bone("shin" + side, "thigh" + side, v(0.1 * side, 0.5, 0), v(0.1 * side, 0.08, 0), 0.055)
                    .bone(
                            "foot" + side,
                            feetOnRoot ? "root" : "shin" + side,
                            v(0.1 * side, 0.05, -0.03),
                            v(0.1 * side, 0.045, 0.13),
                            0.045)
                    .bone("toe" + side, "foot" + side, v(0.1 * side, 0.03, 0.13), v(0.1 * side, 0.03, 0.19), 0.03)
                    .bone("collar" + side, "back4", v(0.03 * side, 1.45, 0), arm.apply(0), 0.05)
                    .bone("arm" + side, "collar" + side, arm.apply(0), arm.apply(0.14), 0.045)
                    .bone("twist" + side, "arm" + side, arm.apply(0.14), arm.apply(0.28), 0.045)
                    .bone("forearm" + side, "twist" + side, arm.apply(0.28), arm.apply(0.52), 0.04)
                    .bone("hand" + side, "forearm" + side, arm.apply(0.52), arm.apply(0.61), 0.035);
            for (int i = 0; i < 4; i++) {
                figure.bone(
                        "finger" + side + i,
                        "hand" + side,
                        arm.apply(0.61).plus(v(0, 0, 0.02 * i - 0.03)),
                        arm.apply(0.7).plus(v(0, 0, 0.02 * i - 0.03)),
                        0.008);
            }
        }
        return figure;
    }

    private static Scene placed(String source, Pose pose) {
        return Scene.of(Entity.of(
                        "it",
                        Transform3D.TYPE.create(),
                        Model3D.TYPE.create().with(Model3D.SOURCE, source),
                        BoxCollider3D.TYPE.create())
                .withLocalPose(pose));
    }

    private Scene ragdoll(Figure figure, Pose pose, @Nullable Double mass) throws IOException {
        figure.write(folder.resolve("figure.gltf"));
        FileAssets assets = new FileAssets(folder);
        Scene scene =
                Ragdoll.make(placed("figure.gltf", pose), "it", assets, mass).scene();
        assertThat(Validator.validate(scene, assets)).isEmpty();
        return scene;
    }

    private static JointFrame joint(Scene scene, Figure figure, String part) {
        Entity body = scene.entity(
                scene.entity("it").find(Model3D.TYPE).get(Model3D.BONES).get(figure.name(part)));
        return JointFrame.of(scene, body, body.find(Joint3D.TYPE));
    }

    private static double mass(Scene scene) {
        return scene.children("it").stream()
                .mapToDouble(body -> body.rigidbody().get(Rigidbody.MASS))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0, 1", "45, 0, 180, 1", "75, 0, 90, 100", "20, 90, 0, 1", "0, 0, 0, -1"})
    void aPersonGetsAPersonsJointsWhateverThePoseAxesAndUnits(double droop, double pitch, double yaw, double unit)
            throws IOException {
        Quat axes = Quat.fromEuler(v(pitch, yaw, 0));
        Figure figure = person(point -> axes.rotate(point).times(Math.abs(unit)), droop, false);
        Pose pose = new Pose(
                v(3, 4, 5), Quat.fromEuler(v(10, 20, 30)), v(1 / unit, 1 / Math.abs(unit), 1 / Math.abs(unit)));
        Scene scene = ragdoll(figure, pose, null);
        UnaryOperator<Vec3> world = direction -> pose.directionToWorld(axes.rotate(direction));
        assertThat(scene.children("it")).hasSize(16);
        assertThat(mass(scene)).isBetween(55.0, 95.0);
        assertThat(joint(scene, figure, "neck").joint().get(Joint3D.TWIST_LIMITS))
                .containsExactly(-60.0, 60.0);
        for (int side : List.of(1, -1)) {
            LIMBS.forEach(
                    limb -> assertThat(joint(scene, figure, limb + side).joint().get(Joint.MAX_MOTOR_FORCE))
                            .isPositive());
            for (String limb : List.of("shin", "forearm")) {
                JointFrame hinge = joint(scene, figure, limb + side);
                Vec3 sweep = hinge.axis()
                        .cross(hinge.own().position().minus(hinge.anchor()))
                        .normalized();
                assertThat(sweep.dot(world.apply(v(0, 0, limb.equals("shin") ? -1 : 1))))
                        .as(limb)
                        .isGreaterThan(0.95);
                assertThat(hinge.joint().get(Joint.LIMITS).get(0)).isBetween(-5.0, 0.0);
                assertThat(hinge.joint().get(Joint.LIMITS).get(1)).isBetween(135.0, 145.0);
            }
            assertThat(joint(scene, figure, "thigh" + side).axis().dot(world.apply(v(0, 0, 1))))
                    .as("a hip's cone is ahead")
                    .isGreaterThan(0.5);
            Component shin = scene.entity("it-" + figure.name("shin" + side)).find(CapsuleCollider3D.TYPE);
            assertThat(shin.get(CapsuleCollider3D.RADIUS)).isCloseTo(0.055, withinPercentage(10));
            assertThat(shin.get(CapsuleCollider3D.HEIGHT)).isCloseTo(0.42, withinPercentage(10));
        }
    }

    @Test
    void aFootThatHangsFromTheRootJoinsItsShin() throws IOException {
        Figure figure = person(point -> point, 0, true);
        Scene scene = ragdoll(figure, Pose.IDENTITY, 70.0);
        assertThat(mass(scene)).isCloseTo(70, within(1e-3));
        for (Entity limb : scene.children("it")) {
            Component capsule = limb.find(CapsuleCollider3D.TYPE);
            double radius = capsule.get(CapsuleCollider3D.RADIUS);
            for (int end : List.of(-1, 1)) {
                assertThat(scene.worldPose(limb)
                                .toWorld(v(0, end * (capsule.get(CapsuleCollider3D.HEIGHT) / 2 - radius), 0))
                                .y())
                        .as("%s is above the ground", limb.name())
                        .isGreaterThan(radius - 1e-3);
            }
        }
        assertThat(joint(scene, figure, "foot1").joint().get(Joint.OTHER)).isEqualTo("it-" + figure.name("shin1"));
        assertThat(joint(scene, figure, "shin1").joint().get(Joint3D.KIND)).isEqualTo(Joint3D.Type.HINGE);
    }

    @Test
    void keepingSettledPosesLeavesTheSkinOnItsLimbsAndTheLimitsWhereTheyWere() throws IOException {
        Figure figure = person(point -> point, 0, false);
        Scene scene = ragdoll(figure, new Pose(v(1, 2, 3), Quat.fromEuler(v(0, 50, 0)), v(2, 2, 2)), null);
        JointFrame before = joint(scene, figure, "hand1");
        Quat bend = Quat.about(v(0, 1, 0), 20);
        Scene kept = scene;
        for (int time = 0; time < 2; time++) {
            String hand = "it-" + figure.name("hand1");
            kept = SettledPoses.keep(kept, Map.of(hand, Placement.turned(kept.worldPose(hand), before.anchor(), bend)));
        }
        assertThat(joint(kept, figure, "hand1").axis().distance(before.axis())).isLessThan(1e-5);
        for (String part : List.of("finger10", "forearm1")) {
            Vec3 was = boneOf(scene, figure.name(part));
            Vec3 expected = part.equals("forearm1")
                    ? was
                    : before.anchor().plus(bend.times(bend).rotate(was.minus(before.anchor())));
            assertThat(boneOf(kept, figure.name(part)).distance(expected))
                    .as(part)
                    .isLessThan(1e-4);
        }
    }

    private Vec3 boneOf(Scene scene, String name) {
        ModelArt art = new FileAssets(folder).art("figure.gltf");
        return scene.worldPose("it")
                .toWorld(art.shown(scene.entity("it").find(Model3D.TYPE))
                        .place(art.find(name))
                        .origin());
    }

    @Test
    void aDogGetsGeneralLimitsOnEachLegAndItsTail() throws IOException {
        Figure dog = new Figure(point -> point)
                .bone("rump", "", v(0, 0.5, -0.3), v(0, 0.5, 0), 0.12)
                .bone("chest", "rump", v(0, 0.5, 0), v(0, 0.5, 0.3), 0.13)
                .bone("head", "chest", v(0, 0.58, 0.3), v(0, 0.7, 0.55), 0.07)
                .bone("ear", "head", v(0, 0.7, 0.4), v(0, 0.78, 0.4), 0.01)
                .bone("tail", "rump", v(0, 0.55, -0.3), v(0, 0.7, -0.6), 0.03);
        for (int i = 0; i < 4; i++) {
            Vec3 top = v(i % 2 * 0.2 - 0.1, 0.45, i < 2 ? 0.25 : -0.25);
            dog.bone("leg" + i, i < 2 ? "chest" : "rump", top, top.minus(v(0, 0.22, 0)), 0.04)
                    .bone("paw" + i, "leg" + i, top.minus(v(0, 0.22, 0)), top.minus(v(0, 0.45, 0)), 0.03);
        }
        Scene scene = ragdoll(dog, Pose.IDENTITY, null);
        assertThat(scene.children("it")).hasSize(12);
        for (String part : List.of("chest", "head", "tail", "leg0", "paw3")) {
            assertThat(joint(scene, dog, part).joint().encode())
                    .containsEntry("cone_angle", 40.0)
                    .containsEntry("twist_limits", List.of(-20.0, 20.0));
        }
    }

    @Test
    void aSnakeOfManyBonesGetsFewBodies() throws IOException {
        Figure snake = new Figure(point -> point);
        for (int i = 0; i < 100; i++) {
            snake.bone("" + i, "" + (i - 1), v(0.02 * i, 0, 0), v(0.02 * i + 0.02, 0, 0), 0.04);
        }
        assertThat(ragdoll(snake, Pose.IDENTITY, null).children("it")).hasSizeBetween(10, 14);
    }

    /** A box on wheels whose axles lie along Z. Each has a cap of its own, and there is a spare on the roof. */
    private void writeCart(int wheels) throws IOException {
        StringBuilder text = new StringBuilder();
        prism(text, "shell", v(0, 1.2, 0), 1, 1.2, 4);
        prism(text, "spare wheel", v(0, 2.4, 0), 0.4, 0.2, 12);
        for (int i = 0; i < wheels; i++) {
            Vec3 hub = v((i - i % 2) * 0.6 - 1.2, 0.4, i % 2 * 1.6 - 0.8);
            prism(text, (i < 2 ? "front" : "disc") + i, hub, 0.4, 0.2, 12);
            prism(text, "cap" + i, hub, 0.1, 0.3, 12);
        }
        Files.writeString(folder.resolve("cart.obj"), text);
    }

    private static void prism(StringBuilder text, String name, Vec3 centre, double radius, double width, int sides) {
        text.append("o ").append(name).append('\n');
        for (int side = 0; side < sides; side++) {
            for (int corner = 0; corner < 4; corner++) {
                Vec3 at = centre.plus(Quat.aboutZ(360.0 * (corner < 2 ? side : side + 1) / sides)
                        .rotate(v(radius, 0, corner % 3 == 0 ? width / 2 : -width / 2)));
                text.append("v " + at.x() + " " + at.y() + " " + at.z() + "\n");
            }
            text.append("f -4 -3 -2 -1\n");
        }
    }

    @Test
    void aModelsWheelsAreFoundByShapeAndItsArtStaysWhereItWas() throws IOException {
        writeCart(6);
        FileAssets assets = new FileAssets(folder);
        Pose pose = new Pose(v(1, 2, 3), Quat.fromEuler(v(0, 40, 0)), v(2, 2, 2));
        Added car = Car.make(placed("cart.obj", pose), "it", assets);
        Scene scene = car.scene();
        assertThat(Validator.validate(scene, assets)).isEmpty();
        assertThat(scene.entity("it")
                        .find(Vehicle3D.TYPE)
                        .get(Vehicle3D.FORWARD)
                        .distance(v(-1, 0, 0)))
                .isZero();
        assertThat(car.ids()).hasSize(6).allSatisfy(id -> {
            assertThat(scene.entity(id).find(CylinderCollider3D.TYPE).get(CylinderCollider3D.RADIUS))
                    .isEqualTo(0.8);
            assertThat(scene.worldPose(id).position().y()).isCloseTo(2.8, within(1e-5));
            assertThat(scene.children(id)).hasSize(2);
        });
        assertThat(scene.entities())
                .filteredOn(entity -> entity.has(Model3D.TYPE))
                .hasSize(14)
                .allSatisfy(entity -> assertThat(
                                scene.worldPose(entity).toWorld(Vec3.ONE).distance(pose.toWorld(Vec3.ONE)))
                        .isLessThan(1e-4));
        BodyDef chassis = new PhysicsModel(scene, assets).body(scene.entity("it"));
        assertThat(chassis.frame().toWorld(chassis.mass().centre()).distance(pose.toWorld(v(0, 0.4, 0))))
                .as("it is weighted between its axles")
                .isLessThan(1e-4);
        assertThatThrownBy(() -> Car.make(scene, "it", assets)).hasMessageContaining("already");
    }

    @Test
    void aModelUnderARootOnItsSideGetsAnUprightChassis() throws IOException {
        writeCart(4);
        Scene scene = Scene.of(Entity.of("root", Transform3D.TYPE.create().with(Transform3D.ROTATION, v(90, 0, 0))))
                .plus(placed("cart.obj", Pose.IDENTITY.withRotation(Quat.fromEuler(v(-90, 0, 0))))
                        .entity("it")
                        .with(Entity.PARENT, "root"));
        Added car = Car.make(scene, "root", new FileAssets(folder));
        assertThat(car.ids())
                .hasSize(4)
                .allSatisfy(id -> assertThat(JointFrame.of(
                                        car.scene(),
                                        car.scene().entity(id),
                                        car.scene().entity(id).find(Joint3D.TYPE))
                                .axis()
                                .y())
                        .isCloseTo(1, within(1e-6)));
        assertThat(car.scene().entity("car").has(Vehicle3D.TYPE)).isTrue();
    }

    @Test
    void whatCannotBeRiggedSaysWhy() throws IOException {
        writeCart(2);
        Scene scene = placed("cart.obj", Pose.IDENTITY);
        assertThatThrownBy(() -> Car.make(scene, "it", new FileAssets(folder))).hasMessageContaining("has 2 wheels");
        assertThatThrownBy(() -> Ragdoll.make(scene, "it", new FileAssets(folder), null))
                .hasMessageContaining("no skinned mesh");
    }
}
