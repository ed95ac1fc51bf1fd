package dev.fulcrum.simulation.d3;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Hulls;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the entities of test scenes. */
final class Scenes3D {
    /** Multiplies the number of random trials: {@code -Dfulcrum.effort=100} for a long search. */
    static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    static final Component DYNAMIC = Rigidbody3D.of(BodyType.DYNAMIC);
    static final Entity FLOOR = Entity.of("floor", Transform3D.at(0, -0.5, 0), box(100, 1, 100));
    static final double GRAVITY = 9.81;

    private Scenes3D() {}

    static Component box(double x, double y, double z) {
        return BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(x, y, z));
    }

    static Component sphere(double radius) {
        return SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius);
    }

    static Component capsule(double radius, double height) {
        return CapsuleCollider3D.TYPE
                .create()
                .with(CapsuleCollider3D.RADIUS, radius)
                .with(CapsuleCollider3D.HEIGHT, height);
    }

    static Component cylinder(double radius, double height) {
        return CylinderCollider3D.TYPE
                .create()
                .with(CylinderCollider3D.RADIUS, radius)
                .with(CylinderCollider3D.HEIGHT, height);
    }

    static Component moving(double x, double y, double z) {
        return DYNAMIC.with(Rigidbody3D.VELOCITY, new Vec3(x, y, z));
    }

    static Component posed(Vec3 position, Vec3 degrees) {
        return Transform3D.TYPE.create().with(Transform3D.POSITION, position).with(Transform3D.ROTATION, degrees);
    }

    static Component terrain(int side, double width, DoubleBinaryOperator heightAt) {
        double cell = width / (side - 1);
        double[] heights = IntStream.range(0, side * side)
                .mapToDouble(i ->
                        heightAt.applyAsDouble(i % side * cell - width / 2, Math.floorDiv(i, side) * cell - width / 2))
                .toArray();
        return HeightfieldCollider.withGrid(
                HeightfieldCollider.TYPE.create().with(HeightfieldCollider.EXTENT, new Vec3(width, 1, width)),
                new HeightGrid(side, side, Numbers.copyOf(heights)));
    }

    /** One mesh of closed cubes, each with all six of its faces. */
    static Component blocks(double size, List<Vec3> centres) {
        List<Vec3> points = new ArrayList<>();
        List<List<Integer>> triangles = new ArrayList<>();
        Convex cube = Hulls.box(size, size, size);
        for (Vec3 centre : centres) {
            int first = points.size();
            IntStream.range(0, 8)
                    .forEach(i -> points.add(cube.vertex(i).toVec3().plus(centre)));
            for (int[] face : cube.topology().faces()) {
                triangles.add(List.of(first + face[0], first + face[1], first + face[2]));
                triangles.add(List.of(first + face[0], first + face[2], first + face[3]));
            }
        }
        return model(ColliderSource.TYPE
                .create()
                .with(ColliderSource.SHAPE, ColliderSource.Shape.TRIANGLE_MESH)
                .with(ColliderSource.POINTS, points)
                .with(ColliderSource.TRIANGLES, triangles));
    }

    static Vec3 anyVector(Random dice, double reach) {
        return new Vec3(dice.nextDouble(-1, 1), dice.nextDouble(-1, 1), dice.nextDouble(-1, 1)).times(reach);
    }

    /** Any collider that a moving body may have, within {@code size} of its origin. */
    static Component anySolid(Random dice, double size) {
        double first = size * dice.nextDouble(0.25, 0.7);
        double second = size * dice.nextDouble(0.25, 1);
        return switch (dice.nextInt(6)) {
            case 0 -> sphere(first);
            case 1 -> capsule(first / 2, first + second);
            case 2 -> cylinder(first, second);
            case 3 ->
                ConvexCollider3D.TYPE
                        .create()
                        .with(
                                ConvexCollider3D.POINTS,
                                Stream.generate(() -> anyVector(dice, 0.57 * size))
                                        .limit(dice.nextInt(8, 24))
                                        .toList());
            case 4 -> box(first, second, size);
            default ->
                model(ColliderSource.TYPE
                        .create()
                        .with(ColliderSource.SHAPE, ColliderSource.Shape.COMPOUND)
                        .with(
                                ColliderSource.PARTS,
                                ColliderParts.withUniqueIds(Stream.generate(() -> anySolid(dice, 0.6 * size))
                                        .limit(2)
                                        .map(solid -> ColliderParts.of(solid, Assets.NONE)
                                                .get(0)
                                                .with(ColliderPart.OFFSET, anyVector(dice, 0.2 * size))
                                                .with(ColliderPart.ROTATION, anyVector(dice, 180)))
                                        .toList())));
        };
    }

    static World run(Scene scene, int steps) {
        World world = new World(scene, Assets.NONE);
        advance(world, steps);
        return world;
    }

    static void advance(World world, int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
    }

    static Vec3 position(World world, String id) {
        return world.state(id).pose().position();
    }

    private static Component model(Component source) {
        return ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
    }
}
