package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.DYNAMIC;
import static dev.fulcrum.simulation.d3.Scenes3D.advance;
import static dev.fulcrum.simulation.d3.Scenes3D.box;
import static dev.fulcrum.simulation.d3.Scenes3D.moving;
import static dev.fulcrum.simulation.d3.Scenes3D.position;
import static dev.fulcrum.simulation.d3.Scenes3D.run;
import static dev.fulcrum.simulation.d3.Scenes3D.sphere;
import static dev.fulcrum.simulation.d3.Scenes3D.terrain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.scene.physics.Piece3D;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainHolesTest {
    /** Cells of 1 m, open from x = 0 to 2 and z = -1 to 1. */
    private static final Component HOLED =
            terrain(9, 8, (x, z) -> 0).with(HeightfieldCollider.HOLES, List.of(List.of(3, 4, 2, 2)));

    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    @Test
    void raysPassThroughJustTheHolesHoweverTheGridIsMirrored() {
        Random dice = new Random(1);
        for (int trial = 0; trial < 8; trial++) {
            BitSet open = BitSet.valueOf(new long[] {dice.nextLong()});
            Component terrain = new Holes(8, 8, open).on(terrain(9, 8, (x, z) -> dice.nextDouble()));
            Vec3 scale = new Vec3(1 - 2 * (trial & 1), 1, 1 - (trial & 2));
            try (World world = run(
                    Scene.of(Entity.of("land", Transform3D.TYPE.create().with(Transform3D.SCALE, scale), terrain)),
                    0)) {
                for (int cell = 0; cell < 64; cell++) {
                    Vec3 above = new Vec3(
                            cell % 8 - 4 + dice.nextDouble(0.01, 0.99),
                            5,
                            Math.floorDiv(cell, 8) - 4 + dice.nextDouble(0.01, 0.99));
                    assertEquals(
                            open.get(cell),
                            world.castRay(Dimension.THREE_D, above.times(scale), DOWN, 10, QueryFilter.SOLIDS) == null);
                }
            }
        }
    }

    @Test
    void whatFitsFallsThroughAndALargerBallSitsInTheRim() {
        try (World world = run(
                Scene.of(
                        Entity.of("land", HOLED),
                        Entity.of("crate", Transform3D.at(1, 1, 0), DYNAMIC, box(1.9, 1, 1.9)),
                        Entity.of("ball", Transform3D.at(1, 3, 0), DYNAMIC, sphere(1.25))),
                180)) {
            assertThat(position(world, "crate").y()).isLessThan(-30);
            assertThat(position(world, "ball").distance(new Vec3(1, 0.75, 0))).isLessThan(0.01);
        }
    }

    @Test
    void aHolesEdgeActsAsTheEdgeOfTheSameTrianglesInAMesh() {
        Piece3D.Sheet sheet = new Piece3D.Terrain(
                HeightfieldCollider.grid(HOLED, Assets.NONE),
                Holes.of(HOLED, HeightfieldCollider.grid(HOLED, Assets.NONE)),
                new Vec3(8, 1, 8),
                Pose.IDENTITY);
        int[] corners = sheet.triangles();
        Component mesh = ModelCollider3D.TYPE
                .create()
                .with(
                        ModelCollider3D.SOURCE,
                        ColliderSource.TYPE
                                .create()
                                .with(ColliderSource.SHAPE, ColliderSource.Shape.TRIANGLE_MESH)
                                .with(ColliderSource.POINTS, sheet.points())
                                .with(
                                        ColliderSource.TRIANGLES,
                                        IntStream.range(0, corners.length / 3)
                                                .mapToObj(i ->
                                                        List.of(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
                                                .toList()));
        Random dice = new Random(2);
        for (int trial = 0; trial < 12; trial++) {
            Entity ball = Entity.of(
                    "ball",
                    Transform3D.at(-1, 0.3, dice.nextDouble(-0.9, 0.9)),
                    moving(dice.nextDouble(1.5, 6), 0, 0),
                    sphere(0.3));
            try (World field = run(Scene.of(Entity.of("land", HOLED), ball), 70);
                    World triangles = run(Scene.of(Entity.of("land", mesh), ball), 70)) {
                assertThat(position(field, "ball").distance(position(triangles, "ball")))
                        .isLessThan(0.02);
            }
        }
    }

    @Test
    void aBoxSlidesOverANarrowHoleWithoutSnagging() {
        Component slot = HOLED.with(HeightfieldCollider.HOLES, List.of(List.of(3, 4, 2, 1)))
                .with(Collider.FRICTION, 0.0);
        try (World world = run(
                Scene.of(
                        Entity.of("land", slot),
                        Entity.of("sled", Transform3D.at(-2, 0.25, 0), moving(4, 0, 0), box(3, 0.5, 1))),
                60)) {
            assertThat(position(world, "sled").distance(new Vec3(2, 0.25, 0))).isLessThan(0.01);
        }
    }

    @Test
    void aHoleCutDuringARunWakesWhatSleptThere() {
        try (World world = run(
                Scene.of(
                        Entity.of("land", HOLED.without(HeightfieldCollider.HOLES)),
                        Entity.of("crate", Transform3D.at(1, 0.5, 0), DYNAMIC, box(1, 1, 1))),
                120)) {
            assertFalse(world.state("crate").awake());
            Cues.between(
                            world.scene(),
                            world.scene()
                                    .update("land", land -> land.with(Slot.first(HeightfieldCollider.TYPE), HOLED)))
                    .forEach(world::apply);
            advance(world, 60);
            assertThat(position(world, "crate").y()).isLessThan(-4);
        }
    }
}
