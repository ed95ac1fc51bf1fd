package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenes that never come to rest: contacts come and go through every step, as they do in a game. */
final class MovingWorkloads {
    static final List<Workload> ALL = List.of(
            new Workload("tumbler-2d", Dimension.TWO_D, Workload.Motion.MOVES, MovingWorkloads::tumbler2D),
            new Workload("smash-2d", Dimension.TWO_D, Workload.Motion.MOVES, MovingWorkloads::smash),
            new Workload("ragdolls-2d", Dimension.TWO_D, Workload.Motion.MOVES, MovingWorkloads::ragdolls2D),
            new Workload("tumbler-3d", Dimension.THREE_D, Workload.Motion.MOVES, MovingWorkloads::tumbler3D),
            new Workload("ragdolls-3d", Dimension.THREE_D, Workload.Motion.MOVES, MovingWorkloads::ragdolls3D));

    /** Degrees a second of a drum, and degrees that a limb may swing. */
    private static final double DRUM_SPIN = 25, SWING = 50;

    /** A ragdoll's capsule, which hangs from its parent by a point some way above its own centre. */
    private record Limb(String name, String parent, double x, double y, double width, double height, double hang) {}

    private static final List<Limb> LIMBS = Stream.of(
                    Stream.of(
                            new Limb("hips", "", 0, 1, 0.3, 0.35, 0),
                            new Limb("chest", "hips", 0, 1.35, 0.3, 0.45, -0.2),
                            new Limb("head", "chest", 0, 1.72, 0.22, 0.28, -0.14)),
                    side("left-", -1),
                    side("right-", 1))
            .flatMap(limbs -> limbs)
            .toList();

    private MovingWorkloads() {}

    private static Stream<Limb> side(String side, double sign) {
        return Stream.of(
                new Limb(side + "thigh", "hips", 0.1 * sign, 0.68, 0.15, 0.45, 0.2),
                new Limb(side + "shin", side + "thigh", 0.1 * sign, 0.26, 0.12, 0.45, 0.2),
                new Limb(side + "arm", "chest", 0.24 * sign, 1.33, 0.1, 0.35, 0.15),
                new Limb(side + "hand", side + "arm", 0.24 * sign, 1.02, 0.09, 0.33, 0.15));
    }

    /** A turning drum, half full of small boxes. */
    private static List<Entity> tumbler2D() {
        List<Entity> entities = new ArrayList<>(List.of(drum2D(10)));
        for (int i = 0; i < 2025; i++) {
            entities.add(Entity.of(
                    "box-" + i,
                    Transform2D.at(0.4 * (i % 45 - 22), 0.4 * (Math.floorDiv(i, 45) - 22)),
                    Rigidbody2D.of(BodyType.DYNAMIC),
                    box(0.25, 0.25)));
        }
        return entities;
    }

    /** A heavy block ploughs through a weightless field of boxes. */
    private static List<Entity> smash() {
        Component weightless = Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody.GRAVITY_SCALE, 0.0);
        List<Entity> entities = new ArrayList<>(List.of(Entity.of(
                "ram",
                Transform2D.at(-12, 0),
                weightless.with(Rigidbody2D.VELOCITY, new Vec2(12, 0)),
                box(6, 6).with(Collider2D.DENSITY, 8.0))));
        for (int i = 0; i < 4000; i++) {
            entities.add(Entity.of(
                    "box-" + i,
                    Transform2D.at(0.82 * Math.floorDiv(i, 40), 0.82 * (i % 40 - 19.5)),
                    weightless,
                    box(0.8, 0.8)));
        }
        return entities;
    }

    private static List<Entity> ragdolls2D() {
        List<Entity> entities = new ArrayList<>(List.of(drum2D(14)));
        for (int i = 0; i < 250; i++) {
            for (Limb limb : LIMBS) {
                Entity entity = Entity.of(
                        limb.name + "-" + i,
                        Transform2D.at(i % 25 - 12 + limb.x, 2.2 * Math.floorDiv(i, 25) - 12 + limb.y),
                        Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody.COLLISION_GROUP, -1 - i),
                        CapsuleCollider2D.TYPE
                                .create()
                                .with(CapsuleCollider2D.SIZE, new Vec2(limb.width, limb.height)));
                Component hinge = Joint2D.TYPE
                        .create()
                        .with(Joint2D.KIND, Joint2D.Type.REVOLUTE)
                        .with(Joint2D.ANCHOR, new Vec2(0, limb.hang))
                        .with(Joint.LIMITS, List.of(-SWING, SWING));
                entities.add(hang(entity, hinge, limb, i));
            }
        }
        return entities;
    }

    private static List<Entity> tumbler3D() {
        List<Component> kinds = List.of(
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, Vec3.ONE.times(0.6)),
                capsule(0.4, 0.8),
                SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, 0.35));
        List<Entity> entities = new ArrayList<>(List.of(drum3D()));
        for (int i = 0; i < 1210; i++) {
            entities.add(Entity.of(
                    "body-" + i,
                    Transform3D.at(0.9 * (i % 11 - 5), 0.9 * (Math.floorDiv(i, 121) - 5), 0.9 * (i / 11 % 11 - 5)),
                    Rigidbody3D.of(BodyType.DYNAMIC),
                    kinds.get(i % 3)));
        }
        return entities;
    }

    private static List<Entity> ragdolls3D() {
        List<Entity> entities = new ArrayList<>(List.of(drum3D()));
        for (int i = 0; i < 108; i++) {
            for (Limb limb : LIMBS) {
                Entity entity = Entity.of(
                        limb.name + "-" + i,
                        Transform3D.at(
                                1.5 * (i % 6) - 3.75 + limb.x,
                                2.2 * Math.floorDiv(i, 36) - 5 + limb.y,
                                1.5 * (i / 6 % 6) - 3.75),
                        Rigidbody3D.of(BodyType.DYNAMIC)
                                .with(Rigidbody.COLLISION_GROUP, -1 - i)
                                .with(Rigidbody.MASS, 5.0),
                        capsule(limb.width, limb.height));
                Component ball = Joint3D.TYPE
                        .create()
                        .with(Joint3D.KIND, Joint3D.Type.BALL)
                        .with(Joint3D.ANCHOR, new Vec3(0, limb.hang, 0))
                        .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                        .with(Joint3D.CONE_ANGLE, SWING);
                entities.add(hang(entity, ball, limb, i));
            }
        }
        return entities;
    }

    private static Entity hang(Entity entity, Component joint, Limb limb, int ragdoll) {
        return limb.parent.isEmpty() ? entity : entity.plus(joint.with(Joint.OTHER, limb.parent + "-" + ragdoll));
    }

    private static Entity drum2D(double half) {
        Entity drum = Entity.of(
                "drum",
                Transform2D.at(0, 0),
                Rigidbody2D.of(BodyType.KINEMATIC).with(Rigidbody2D.ANGULAR_VELOCITY, DRUM_SPIN));
        for (double side : new double[] {-half, half}) {
            drum = drum.plus(box(1, 2 * half + 1).with(Collider2D.OFFSET, new Vec2(side, 0)))
                    .plus(box(2 * half + 1, 1).with(Collider2D.OFFSET, new Vec2(0, side)));
        }
        return drum;
    }

    private static Entity drum3D() {
        List<Component> walls = IntStream.range(0, 6)
                .mapToObj(wall -> {
                    Vec3 axis = new Vec3(wall / 2 == 0 ? 1 : 0, wall / 2 == 1 ? 1 : 0, wall / 2 == 2 ? 1 : 0);
                    return ColliderPart.TYPE
                            .create()
                            .with(ColliderPart.ID, "wall-" + wall)
                            .with(ColliderPart.SHAPE, ColliderPart.Shape.BOX)
                            .with(ColliderPart.SIZE, Vec3.ONE.times(13).minus(axis.times(12)))
                            .with(ColliderPart.OFFSET, axis.times(wall % 2 == 0 ? -6 : 6));
                })
                .toList();
        Component compound = ColliderSource.TYPE
                .create()
                .with(ColliderSource.FORMAT_VERSION, 1)
                .with(ColliderSource.SHAPE, ColliderSource.Shape.COMPOUND)
                .with(ColliderSource.PARTS, walls);
        return Entity.of(
                "drum",
                Transform3D.at(0, 0, 0),
                Rigidbody3D.of(BodyType.KINEMATIC).with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 0, DRUM_SPIN)),
                ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, compound));
    }

    private static Component box(double width, double height) {
        return BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height));
    }

    private static Component capsule(double width, double height) {
        return CapsuleCollider3D.TYPE
                .create()
                .with(CapsuleCollider3D.RADIUS, width / 2)
                .with(CapsuleCollider3D.HEIGHT, height);
    }
}
