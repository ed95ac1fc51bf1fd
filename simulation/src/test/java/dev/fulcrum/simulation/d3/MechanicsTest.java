package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MechanicsTest {
    private static Scene weightless(Entity... entities) {
        return Scene.of(entities).withSetting(Settings.GRAVITY, Vec3.ZERO);
    }

    private static Component joint(Joint3D.Type type) {
        return Joint3D.TYPE.create().with(Joint3D.KIND, type);
    }

    /** Of the box that {@link #aBoxSpunAboutItsMiddleAxisFlipsAndKeepsItsMomentum} spins. */
    private static Vec3 momentum(EntityState state) {
        Quat rotation = state.pose().rotation();
        return rotation.rotate(
                rotation.inverse().rotate(state.angularVelocity()).times(new Vec3(1.25, 4.25, 5)));
    }

    @Test
    void aBoxSpunAboutItsMiddleAxisFlipsAndKeepsItsMomentum() {
        try (World world = run(
                weightless(Entity.of(
                        "box", DYNAMIC.with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(3, 300, 0)), box(2, 1, 0.5))),
                0)) {
            EntityState start = world.state("box");
            double lowest = 1;
            while (world.steps() < 1800) {
                world.step();
                EntityState now = world.state("box");
                lowest = Math.min(
                        lowest, now.pose().rotation().rotate(new Vec3(0, 1, 0)).y());
                assertEquals(1, now.kineticEnergy() / start.kineticEnergy(), 1e-4);
                assertEquals(
                        0,
                        momentum(now).distance(momentum(start))
                                / momentum(start).length(),
                        0.05);
            }
            assertEquals(-1, lowest, 0.01);
        }
    }

    @Test
    void boxesThatMeetFlatWithNoBounceGoOnTogether() {
        Scene scene = Scene.of(
                Entity.of("hammer", Transform3D.at(0, 0, 0), moving(5, 0, 0), box(1, 1, 1)),
                Entity.of("crate", Transform3D.at(2, 0, 0), DYNAMIC, box(1, 1, 1)));
        try (World world = run(scene, 60)) {
            assertEquals(2.5, world.state("crate").velocity().x(), 0.01);
            assertEquals(0, world.state("crate").angularVelocity().length(), 0.5);
        }
    }

    @Test
    void aBoxThatLandsFlatBouncesFlat() {
        try (World world = run(
                Scene.of(
                        FLOOR,
                        Entity.of(
                                "box",
                                Transform3D.at(0, 2.25, 0),
                                DYNAMIC,
                                box(1, 0.5, 2).with(Collider.RESTITUTION, 0.5))),
                58)) {
            assertEquals(0.25 + 0.5 * 0.5 * 2, position(world, "box").y(), 0.05);
            assertEquals(0, world.state("box").angularVelocity().length(), 1);
        }
    }

    @Test
    void aTallStackStandsStraightAndSleeps() {
        List<Entity> stack = IntStream.range(0, 10)
                .mapToObj(i -> Entity.of(
                        "level" + i,
                        Transform3D.at(0, i + 0.5, 0),
                        DYNAMIC,
                        i % 3 == 2 ? cylinder(0.5, 1) : box(1, 1, 1)))
                .toList();
        try (World world = run(Scene.of(FLOOR).plus(stack), 240)) {
            assertEquals(0, position(world, "level9").distance(new Vec3(0, 9.5, 0)), 0.03);
            assertFalse(world.state("level9").awake());
        }
    }

    @Test
    void aPlankCarriesMoreBodiesThanThereAreColours() {
        List<Entity> load = IntStream.range(0, 100)
                .mapToObj(i -> Entity.of(
                        "load" + i,
                        Transform3D.at(i % 10 - 4.5, 0.45, Math.floorDiv(i, 10) - 4.5),
                        DYNAMIC,
                        i % 2 == 0 ? box(0.5, 0.5, 0.5) : sphere(0.25)))
                .toList();
        try (World world = run(
                Scene.of(
                                FLOOR,
                                Entity.of(
                                        "plank",
                                        Transform3D.at(0, 0.1, 0),
                                        DYNAMIC.with(Rigidbody.MASS, 50.0),
                                        box(10, 0.2, 10)))
                        .plus(load),
                90)) {
            load.forEach(body -> assertEquals(
                    0, position(world, body.id()).distance(body.localPose().position()), 0.01, body.id()));
            assertEquals(
                    150 * GRAVITY / 60,
                    world.contacts("floor").stream()
                            .mapToDouble(ContactPoint::impulse)
                            .sum(),
                    0.1);
        }
    }

    @Test
    void aDoorSwingsAtItsSpringsFrequencyAboutTheHinge() {
        Component hinge = joint(Joint3D.Type.HINGE)
                .with(Joint3D.ANCHOR, new Vec3(-0.5, 0, 0))
                .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                .with(Joint.SPRING_HERTZ, 0.5);
        Component swinging = moving(0, 0, -0.5).with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, Math.toDegrees(1), 0));
        try (World world = run(weightless(Entity.of("door", swinging, box(1, 2, 0.1), hinge)), 30)) {
            assertEquals(
                    Math.toDegrees(1 / Math.PI),
                    world.state("door").pose().rotation().toEuler().y(),
                    0.3);
            advance(world, 30);
            assertEquals(0, world.state("door").pose().rotation().toEuler().y(), 0.3);
        }
    }

    @Test
    void hingeLimitsCountWholeTurnsFromTheReference() {
        Component hinge = joint(Joint3D.Type.HINGE)
                .with(Joint3D.AXIS, new Vec3(0, 0, 1))
                .with(Joint.LIMITS, List.of(-100.0, 400.0))
                .with(Joint.REFERENCE_ANGLE, 10.0)
                .with(Joint.MOTOR_SPEED, 360.0)
                .with(Joint.MAX_MOTOR_FORCE, 20.0);
        try (World world = run(
                weightless(Entity.of("wheel", posed(Vec3.ZERO, new Vec3(0, 0, 70)), DYNAMIC, box(1, 1, 1), hinge)),
                120)) {
            assertEquals(50, world.state("wheel").pose().rotation().toEuler().z(), 0.2);
        }
    }

    @Test
    void aHingePlacedMoreThanHalfATurnFromItsReferenceStaysPut() {
        Component hinge = joint(Joint3D.Type.HINGE)
                .with(Joint3D.AXIS, new Vec3(0, 0, 1))
                .with(Joint.LIMITS, List.of(0.0, 300.0))
                .with(Joint.REFERENCE_ANGLE, 0.0);
        try (World world = run(
                weightless(Entity.of("wheel", posed(Vec3.ZERO, new Vec3(0, 0, -90)), DYNAMIC, box(1, 1, 1), hinge)),
                30)) {
            assertEquals(-90, world.state("wheel").pose().rotation().toEuler().z(), 1e-6);
        }
    }

    @Test
    void aJointBreaksOnlyAboveItsForce() {
        for (Joint3D.Type type : Joint3D.Type.values()) {
            Component hanger = joint(type)
                    .with(Joint3D.AXIS, new Vec3(0, 0, 1))
                    .with(Joint3D.OTHER_ANCHOR, new Vec3(0, type == Joint3D.Type.DISTANCE ? 1 : 0, 0));
            Scene scene = Scene.of(
                    Entity.of(
                            "held",
                            DYNAMIC,
                            sphere(0.1).with(Collider.IS_TRIGGER, true),
                            hanger.with(Joint.BREAK_FORCE, 1.1 * GRAVITY)),
                    Entity.of("dropped", DYNAMIC, sphere(0.1), hanger.with(Joint.BREAK_FORCE, 0.9 * GRAVITY)));
            try (World world = run(scene, 60)) {
                assertEquals(0, position(world, "held").y(), 0.001, type.name());
                assertEquals(-GRAVITY, world.state("dropped").velocity().y(), 0.2, type.name());
            }
        }
    }

    @Test
    void aSwingingChainHoldsTogetherAndGainsNoEnergy() {
        for (Joint3D.Type type : List.of(Joint3D.Type.BALL, Joint3D.Type.HINGE)) {
            Component link =
                    joint(type).with(Joint3D.ANCHOR, new Vec3(-0.25, 0, 0)).with(Joint3D.AXIS, new Vec3(0, 0, 1));
            List<Entity> links = IntStream.range(0, 20)
                    .mapToObj(i -> Entity.of(
                            "link" + i,
                            Transform3D.at(0.5 * i + 0.25, 0, 0),
                            DYNAMIC,
                            box(0.45, 0.1, 0.1),
                            link.with(Joint.OTHER, i == 0 ? null : "link" + (i - 1))))
                    .toList();
            try (World world = run(Scene.EMPTY.plus(links), 0)) {
                while (world.steps() < 400) {
                    world.step();
                    assertTrue(
                            position(world, "link19").length() < 9.75 * 1.02,
                            type + " stretched at step " + world.steps());
                    assertTrue(
                            links.stream()
                                            .map(each -> world.state(each.id()))
                                            .mapToDouble(
                                                    state -> state.kineticEnergy() + GRAVITY * heightAtItsSpeed(state))
                                            .sum()
                                    < 1,
                            type + " at step " + world.steps());
                }
            }
        }
    }

    /** A velocity is that of the sub-step just gone, so it goes with the height halfway through that. */
    private static double heightAtItsSpeed(EntityState state) {
        return state.centerOfMass().y() - state.velocity().y() / 480;
    }

    @Test
    void aChainHoldsAWeightHundredsOfTimesALinks() {
        Component link = joint(Joint3D.Type.BALL).with(Joint3D.ANCHOR, new Vec3(-0.25, 0, 0));
        List<Entity> links = IntStream.range(0, 20)
                .mapToObj(i -> Entity.of(
                        "link" + i,
                        Transform3D.at(0.5 * i + 0.25, 0, 0),
                        DYNAMIC.with(Rigidbody.MASS, i == 19 ? 300.0 : 1),
                        box(0.45, 0.3, 0.3),
                        link.with(Joint.OTHER, i == 0 ? null : "link" + (i - 1))))
                .toList();
        try (World world = run(Scene.EMPTY.plus(links), 0)) {
            while (world.steps() < 300) {
                world.step();
                assertTrue(position(world, "link19").length() < 13, "step " + world.steps());
            }
        }
    }

    @Test
    void aStringOfTinyBeadsSwingsNoFasterThanItsFallAllows() {
        for (Joint3D.Type type :
                List.of(Joint3D.Type.BALL, Joint3D.Type.HINGE, Joint3D.Type.FIXED, Joint3D.Type.DISTANCE)) {
            Component link = joint(type)
                    .with(Joint3D.ANCHOR, new Vec3(type == Joint3D.Type.DISTANCE ? -0.5 : -1, 0, 0))
                    .with(Joint3D.AXIS, new Vec3(0, 0, 1))
                    .with(Joint3D.OTHER_ANCHOR, Vec3.ZERO)
                    .with(Joint.SPRING_HERTZ, type == Joint3D.Type.HINGE ? 0.2 : 0);
            List<Entity> beads = IntStream.range(0, 4)
                    .mapToObj(i -> Entity.of(
                            "bead" + i,
                            Transform3D.at(i + 1, 0, 0),
                            moving(0, 0, type == Joint3D.Type.BALL ? 0.2 * i : 0),
                            sphere(0.003),
                            link.with(Joint.OTHER, i == 0 ? null : "bead" + (i - 1))))
                    .toList();
            try (World world = run(Scene.EMPTY.plus(beads), 0)) {
                while (world.steps() < 300) {
                    world.step();
                    assertTrue(
                            world.state("bead3").velocity().length() < Math.sqrt(2 * GRAVITY * 10),
                            type + " at step " + world.steps() + ": "
                                    + world.state("bead3").velocity());
                    assertTrue(position(world, "bead3").length() < 4.1, type + " stretched at step " + world.steps());
                }
            }
        }
    }

    @Test
    void aJointMadeFarFromItsAnchorPullsWithoutFlinging() {
        Component ball = joint(Joint3D.Type.BALL)
                .with(Joint3D.ANCHOR, new Vec3(0.5, 0, 0))
                .with(Joint3D.OTHER_ANCHOR, new Vec3(0, 5, 0));
        try (World world = run(weightless(Entity.of("crate", DYNAMIC, box(1, 1, 1), ball)), 60)) {
            assertEquals(
                    0, world.state("crate").pose().toWorld(new Vec3(0.5, 0, 0)).distance(new Vec3(0, 5, 0)), 0.001);
            assertEquals(0, world.state("crate").velocity().length(), 1);
        }
    }

    @Test
    void aGrabbedBodyFollowsThePointer() {
        try (World world =
                run(Scene.of(FLOOR, Entity.of("crate", Transform3D.at(0, 0.5, 0), DYNAMIC, box(1, 1, 1))), 60)) {
            world.apply(new Cue.Grab("crate", new Vec3(0.5, 0.5, 0.5), new Vec3(2, 3, 1)));
            advance(world, 120);
            assertEquals(
                    0,
                    world.state("crate").pose().toWorld(new Vec3(0.5, 0.5, 0.5)).distance(new Vec3(2, 3, 1)),
                    0.03);
        }
    }

    @Test
    void shapesAreCastAndOverlappedByTheirTrueForm() {
        try (World world = run(Scene.of(FLOOR, Entity.of("ball", Transform3D.at(5, 1, 0), sphere(1))), 0)) {
            Pose onEdge = new Pose(new Vec3(0, 3, 0), Quat.aboutZ(45), Vec3.ONE);
            assertEquals(
                    3 - Math.sqrt(0.5),
                    Objects.requireNonNull(
                                    world.castShape(box(1, 1, 1), onEdge, new Vec3(0, -1, 0), 10, QueryFilter.SOLIDS))
                            .distance(),
                    1e-6);
            assertEquals(List.of(), world.overlapBall(Dimension.THREE_D, new Vec3(6, 2, 0), 0.41, QueryFilter.SOLIDS));
            assertEquals(
                    List.of("ball"), world.overlapBall(Dimension.THREE_D, new Vec3(6, 2, 0), 0.42, QueryFilter.SOLIDS));
        }
    }
}
