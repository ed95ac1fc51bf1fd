package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The 2D scenes. */
final class Workloads2D {
    static final List<Workload> ALL = List.of(
            new Workload("pyramid-210", Dimension.TWO_D, Workload.Motion.RESTS, () -> pyramid(20)),
            new Workload("pyramid-5050", Dimension.TWO_D, Workload.Motion.RESTS, () -> pyramid(100)),
            new Workload("circles-4000", Dimension.TWO_D, Workload.Motion.SETTLES, Workloads2D::circles),
            new Workload("many-pyramids-22000", Dimension.TWO_D, Workload.Motion.RESTS, () -> shelves(20, 20)),
            new Workload("mixed-2000", Dimension.TWO_D, Workload.Motion.SETTLES, Workloads2D::mixed),
            new Workload("joint-grid-2500", Dimension.TWO_D, Workload.Motion.SETTLES, Workloads2D::net));

    private Workloads2D() {}

    /** Shelves of pyramids of 55 boxes. */
    static List<Entity> shelves(int shelves, int pyramids) {
        List<Entity> entities = new ArrayList<>();
        for (int shelf = 0; shelf < shelves; shelf++) {
            entities.add(slab("shelf-" + shelf, 0, 12 * shelf - 0.5, 12 * pyramids + 10, 1));
            for (int place = 0; place < pyramids; place++) {
                stack(entities, 10, 12 * (place - (pyramids - 1) / 2.0), 12 * shelf);
            }
        }
        return entities;
    }

    private static List<Entity> pyramid(int base) {
        List<Entity> entities = new ArrayList<>(List.of(slab("ground", 0, -1, 2 * base, 2)));
        stack(entities, base, 0, 0);
        return entities;
    }

    private static void stack(List<Entity> entities, int base, double x, double y) {
        for (int row = 0; row < base; row++) {
            for (int column = 0; column < base - row; column++) {
                entities.add(body(
                        "box-" + entities.size(),
                        Transform2D.at(x + column - (base - row - 1) / 2.0, y + row + 0.5),
                        BoxCollider2D.TYPE.create()));
            }
        }
    }

    /** Every other row is shifted, so that the columns tumble. */
    private static List<Entity> circles() {
        List<Entity> entities = new ArrayList<>(
                List.of(slab("ground", 0, -1, 44, 2), slab("left", -21, 30, 2, 60), slab("right", 21, 30, 2, 60)));
        for (int i = 0; i < 4000; i++) {
            int row = i / 64;
            entities.add(body(
                    "ball-" + i,
                    Transform2D.at(0.6 * (i % 64 - 31.5) + 0.1 * (row % 2), 0.5 + 0.6 * row),
                    circle(0.25)));
        }
        return entities;
    }

    /** Four kinds of shape fall into a basin with a wavy bed. */
    private static List<Entity> mixed() {
        SplittableRandom random = new SplittableRandom(1);
        List<Vec2> basin = new ArrayList<>(List.of(new Vec2(-50, 60)));
        IntStream.rangeClosed(-50, 50)
                .forEach(x -> basin.add(new Vec2(x, StrictMath.sin(x / 4.0) + 0.3 * StrictMath.sin(x))));
        basin.add(new Vec2(50, 60));
        List<Entity> entities = new ArrayList<>(List.of(
                Entity.of("terrain", gripping(EdgeCollider2D.TYPE.create().with(EdgeCollider2D.POINTS, basin)))));
        for (int i = 0; i < 2000; i++) {
            int row = i / 80;
            Component shape = switch ((i + row) % 4) {
                case 0 ->
                    BoxCollider2D.TYPE
                            .create()
                            .with(
                                    BoxCollider2D.SIZE,
                                    new Vec2(random.nextDouble(0.4, 0.7), random.nextDouble(0.4, 0.7)));
                case 1 ->
                    CapsuleCollider2D.TYPE
                            .create()
                            .with(
                                    CapsuleCollider2D.SIZE,
                                    new Vec2(random.nextDouble(0.3, 0.5), random.nextDouble(0.7, 1)));
                case 2 -> regular(random.nextInt(3, 9), random.nextDouble(0.3, 0.5));
                default -> circle(random.nextDouble(0.2, 0.45));
            };
            entities.add(body(
                    "body-" + i,
                    Transform2D.at(1.2 * (i % 80 - 39.5), 3 + 1.2 * row)
                            .with(Transform2D.ROTATION, random.nextDouble(-180, 180)),
                    shape));
        }
        return entities;
    }

    /** Beads, each hinged to its neighbours, that hang from seven of the top row. */
    private static List<Entity> net() {
        List<Entity> entities = new ArrayList<>();
        for (int row = 0; row < 50; row++) {
            for (int column = 0; column < 50; column++) {
                BodyType type = row == 0 && Math.abs(column - 25) <= 3 ? BodyType.STATIC : BodyType.DYNAMIC;
                Entity bead = Entity.of(
                        "bead-" + entities.size(),
                        Transform2D.at(column - 24.5, -row),
                        Rigidbody2D.of(type).with(Rigidbody.COLLISION_GROUP, -1),
                        gripping(circle(0.4)));
                if (row > 0) {
                    bead = bead.plus(hinge(entities.get(entities.size() - 50), 0, 0.5));
                }
                entities.add(column > 0 ? bead.plus(hinge(entities.get(entities.size() - 1), -0.5, 0)) : bead);
            }
        }
        return entities;
    }

    private static Component hinge(Entity other, double x, double y) {
        return Joint2D.TYPE
                .create()
                .with(Joint2D.KIND, Joint2D.Type.REVOLUTE)
                .with(Joint.OTHER, other.id())
                .with(Joint2D.ANCHOR, new Vec2(x, y));
    }

    private static Component regular(int sides, double radius) {
        return PolygonCollider2D.TYPE
                .create()
                .with(
                        PolygonCollider2D.POINTS,
                        IntStream.range(0, sides)
                                .mapToObj(i -> new Vec2(radius, 0).rotated(360.0 * i / sides))
                                .toList());
    }

    private static Component circle(double radius) {
        return CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, radius);
    }

    private static Entity slab(String id, double x, double y, double width, double height) {
        return Entity.of(
                id,
                Transform2D.at(x, y),
                gripping(BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height))));
    }

    private static Entity body(String id, Component transform, Component collider) {
        return Entity.of(id, transform, Rigidbody2D.of(BodyType.DYNAMIC), gripping(collider));
    }

    private static Component gripping(Component collider) {
        return collider.with(Collider.FRICTION, Workload.FRICTION);
    }
}
