package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.geometry.Curve;
import dev.fulcrum.scene.geometry.CurveFit;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurvesAndRopesTest {
    private static final double G = 9.81;

    /** A slope with a swell in it, drawn by a hand that trembles by up to 3 cm, and fitted to 10 cm as the tool does at 40 px/m. */
    private static List<Component> freehandSlope() {
        Random hand = new Random(7);
        return CurveFit.knots(
                IntStream.rangeClosed(0, 200)
                        .mapToObj(i -> new Vec2(
                                i / 10.0, -i / 80.0 + 0.25 * Math.cos(i / 25.0) + hand.nextDouble(-0.03, 0.03)))
                        .toList(),
                0.1,
                false);
    }

    /** The sharpest change of a rolling ball's course in one step, in degrees, and the share of its fall's energy that it lost. */
    private static Vec2 roll(Component ground) {
        Entity ball = Entity.of(
                "ball",
                Transform2D.at(1, 0.37),
                Rigidbody2D.of(BodyType.DYNAMIC),
                CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, 0.25));
        try (World world = new World(Scene.of(Entity.of("ground", ground), ball), Assets.NONE)) {
            IntStream.range(0, 40).forEach(step -> world.step());
            EntityState first = world.state("ball");
            EntityState last = first;
            double sharpest = 0;
            while (last.pose().position().x() < 19 && world.steps() < 900) {
                world.step();
                Vec2 course = last.velocity().xy().normalized();
                last = world.state("ball");
                sharpest = Math.max(
                        sharpest,
                        Math.toDegrees(Math.asin(
                                Math.abs(course.cross(last.velocity().xy().normalized())))));
            }
            assertThat(last.pose().position().x()).isGreaterThan(19);
            double fall = first.mass()
                    * G
                    * (first.pose().position().y() - last.pose().position().y());
            return new Vec2(sharpest, 1 - (last.kineticEnergy() - first.kineticEnergy()) / fall);
        }
    }

    @Test
    void aBallRollsOverAFreehandCurveWithNoBumps() {
        List<Component> knots = freehandSlope();
        Component open = CurveCollider2D.TYPE.create().with(CurveCollider2D.KNOTS, knots);
        List<Component> hill = new ArrayList<>(knots);
        hill.replaceAll(knot -> knot.with(CurveKnot.CORNER, true));
        Stream.of(20, 0).forEach(x -> hill.add(CurveKnot.at(new Vec2(x, -4)).with(CurveKnot.CORNER, true)));

        assertThat(knots).hasSizeLessThan(9);
        for (Component ground : List.of(
                open, open.with(CurveCollider2D.KNOTS, hill).with(CurveCollider2D.FORM, CurveCollider2D.Form.FILLED))) {
            Vec2 rolled = roll(ground);
            assertThat(rolled.x()).as("degrees").isLessThan(2);
            assertThat(rolled.y()).as("energy lost").isBetween(-0.01, 0.01);
        }
        assertThat(roll(open.with(CurveCollider2D.TOLERANCE, 0.1)).x())
                .as("a coarse one does bump")
                .isGreaterThan(6);
    }

    @Test
    void aFilledCurveGetsItsMassWhenItsBodyTurnsDynamic() {
        Entity hill = Template.HILL_2D.at(Vec3.ZERO).plus(Rigidbody2D.of(BodyType.STATIC));
        double area = Math.abs(
                Polygons.signedArea(Curve.of(hill.find(CurveCollider2D.TYPE)).points(1e-5)));
        try (World world = new World(Scene.of(hill), Assets.NONE)) {
            world.apply(Cue.set("hill/Rigidbody2D/body_type", "dynamic"));
            world.step();
            assertThat(world.state("hill").mass()).isCloseTo(area, within(0.01));
        }
    }

    @Test
    void aNewRopeHangsStillInEitherDimension() {
        for (boolean flat : new boolean[] {true, false}) {
            for (Rope.Type type : Rope.Type.values()) {
                Scene scene = Ropes.add(
                                Scene.EMPTY,
                                type,
                                flat,
                                new RopeEnd(new Vec3(1, 0, 0), true, null),
                                new RopeEnd(new Vec3(-2, 1, flat ? 0 : 2), true, null))
                        .scene();
                try (World world = new World(scene, Assets.NONE)) {
                    IntStream.range(0, 20).forEach(step -> world.step());
                    for (Entity link : scene.children(scene.roots().get(0).id())) {
                        assertThat(world.state(link.id())
                                        .pose()
                                        .position()
                                        .distance(scene.worldPose(link).position()))
                                .as("%s, flat %s", link.id(), flat)
                                .isLessThan(0.002);
                    }
                }
            }
        }
    }

    @Test
    void aNewRopeHoldsATonne() {
        Entity load = Entity.of(
                "load",
                Transform2D.at(0, -4.5),
                Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody2D.VELOCITY, new Vec2(2, 0)),
                BoxCollider2D.TYPE.create().with(Collider2D.DENSITY, 1000.0));
        Scene scene = Ropes.add(
                        Scene.of(load),
                        Rope.Type.ROPE,
                        true,
                        new RopeEnd(Vec3.ZERO, true, null),
                        new RopeEnd(new Vec3(0, -4, 0), true, "load"))
                .scene();
        try (World world = new World(scene, Assets.NONE)) {
            for (int step = 0; step < 180; step++) {
                world.step();
                assertThat(world.state("load")
                                .pose()
                                .toWorld(new Vec3(0, 0.5, 0))
                                .length())
                        .isBetween(3.96, 4.02);
            }
        }
    }
}
