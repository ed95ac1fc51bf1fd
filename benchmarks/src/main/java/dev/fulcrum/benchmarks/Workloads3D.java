package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The 3D scenes. The two terrains differ only in how far the ground reaches. */
final class Workloads3D {
    static final List<Workload> ALL = List.of(
            new Workload("pyramid-1240", Dimension.THREE_D, Workload.Motion.RESTS, Workloads3D::pyramid),
            new Workload("spheres-2000", Dimension.THREE_D, Workload.Motion.SETTLES, Workloads3D::spheres),
            new Workload("hulls-on-mesh-1000", Dimension.THREE_D, Workload.Motion.SETTLES, Workloads3D::bowl),
            new Workload("terrain-65", Dimension.THREE_D, Workload.Motion.SETTLES, () -> terrain(65)),
            new Workload("terrain-1025", Dimension.THREE_D, Workload.Motion.SETTLES, () -> terrain(1025)));

    private Workloads3D() {}

    private static List<Entity> pyramid() {
        List<Entity> entities = new ArrayList<>(List.of(place("floor", new Vec3(0, -0.5, 0), box(60, 1, 60))));
        for (int side = 15; side > 0; side--) {
            lattice(side * side, side, 1, 15.5 - side)
                    .forEach(at -> entities.add(drop("box-" + entities.size(), at, box(1, 1, 1))));
        }
        return entities;
    }

    private static List<Entity> spheres() {
        List<Entity> entities = new ArrayList<>(List.of(place("floor", new Vec3(0, -0.5, 0), box(10, 1, 10))));
        for (double side : new double[] {-4.5, 4.5}) {
            entities.add(place("wall-x" + side, new Vec3(side, 6, 0), box(1, 12, 10)));
            entities.add(place("wall-z" + side, new Vec3(0, 6, side), box(8, 12, 1)));
        }
        SplittableRandom random = new SplittableRandom(1);
        for (Vec3 at : lattice(2000, 12, 0.6, 0.5)) {
            Vec3 nudge = new Vec3(
                    random.nextDouble(-0.04, 0.04),
                    0,
                    random.nextDouble(-0.04, 0.04)); // or they would balance in columns
            entities.add(drop(
                    "ball-" + entities.size(),
                    at.plus(nudge),
                    SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, 0.25)));
        }
        return entities;
    }

    private static List<Entity> bowl() {
        int side = 65;
        List<Vec3> points = lattice(side * side, side, 0.5, 0).stream()
                .map(at -> new Vec3(
                        at.x(),
                        0.025 * at.dot(at) + 0.15 * StrictMath.sin(1.7 * at.x()) * StrictMath.cos(1.3 * at.z()),
                        at.z()))
                .toList();
        List<List<Integer>> triangles = IntStream.range(0, side * (side - 1))
                .filter(corner -> corner % side < side - 1)
                .boxed()
                .flatMap(corner -> Stream.of(
                        List.of(corner, corner + side, corner + 1),
                        List.of(corner + 1, corner + side, corner + side + 1)))
                .toList();
        Component mesh = ColliderSource.TYPE
                .create()
                .with(ColliderSource.FORMAT_VERSION, 1)
                .with(ColliderSource.SHAPE, ColliderSource.Shape.TRIANGLE_MESH)
                .with(ColliderSource.POINTS, points)
                .with(ColliderSource.TRIANGLES, triangles);
        return debrisOn(ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, mesh), lattice(1000, 10, 1, 2));
    }

    /** Cells of a metre, with a closed hollow every eight, which keeps the bodies on the smaller field. */
    private static List<Entity> terrain(int side) {
        int middle = side / 2;
        double[] wave = IntStream.range(0, side)
                .mapToDouble(i -> StrictMath.pow(StrictMath.sin((i - middle) * Math.PI / 8), 2))
                .toArray();
        double[] heights = IntStream.range(0, side * side)
                .mapToDouble(i -> Math.rint(800 * (1 - wave[i / side] * wave[i % side])) / 1000)
                .toArray();
        Component field =
                HeightfieldCollider.TYPE.create().with(HeightfieldCollider.EXTENT, new Vec3(side - 1, 1, side - 1));
        return debrisOn(
                HeightfieldCollider.withGrid(field, new HeightGrid(side, side, Numbers.copyOf(heights))),
                lattice(500, 23, 1.7, 1.5));
    }

    private static List<Entity> debrisOn(Component ground, List<Vec3> places) {
        SplittableRandom random = new SplittableRandom(1);
        List<Entity> entities = new ArrayList<>(List.of(place("ground", Vec3.ZERO, ground)));
        for (Vec3 at : places) {
            Component shape = switch (entities.size() % 3) {
                case 1 -> rock(random);
                case 2 ->
                    CapsuleCollider3D.TYPE
                            .create()
                            .with(CapsuleCollider3D.RADIUS, 0.2)
                            .with(CapsuleCollider3D.HEIGHT, 0.8);
                default -> box(0.5, 0.5, 0.5);
            };
            Vec3 turn = new Vec3(random.nextInt(360), random.nextInt(360), random.nextInt(360));
            entities.add(drop("body-" + entities.size(), at, shape)
                    .update(Slot.first(Transform3D.TYPE), transform -> transform.with(Transform3D.ROTATION, turn)));
        }
        return entities;
    }

    /** Twelve points on a spiral round a ball, each nudged. */
    private static Component rock(SplittableRandom random) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            double y = 1 - (2 * i + 1) / 12.0;
            Vec2 ring = new Vec2(Math.sqrt(1 - y * y), 0).rotated(Math.toDegrees(2.4 * i + random.nextDouble(0.5)));
            points.add(new Vec3(ring.x(), y, ring.y()).times(random.nextDouble(0.3, 0.4)));
        }
        return ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, points);
    }

    /** Places in square layers, centred over the origin. */
    private static List<Vec3> lattice(int count, int side, double pitch, double lowest) {
        double middle = (side - 1) / 2.0;
        return IntStream.range(0, count)
                .mapToObj(i -> new Vec3(
                        (i % side - middle) * pitch,
                        lowest + Math.floorDiv(i, side * side) * pitch,
                        (Math.floorDiv(i, side) % side - middle) * pitch))
                .toList();
    }

    private static Component box(double x, double y, double z) {
        return BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(x, y, z));
    }

    private static Entity place(String id, Vec3 at, Component collider) {
        return Entity.of(
                id, Transform3D.at(at.x(), at.y(), at.z()), collider.with(Collider.FRICTION, Workload.FRICTION));
    }

    private static Entity drop(String id, Vec3 at, Component collider) {
        return place(id, at, collider).plus(Rigidbody3D.of(BodyType.DYNAMIC));
    }
}
