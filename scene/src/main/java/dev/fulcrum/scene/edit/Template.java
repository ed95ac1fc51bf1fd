package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.physics.JumpArc;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Ready-made entities that are valid as they come, in the order of an Add menu. */
public enum Template {
    BOX_2D("Box", Group.BODIES, dynamic2D(), BoxCollider2D.TYPE.create()),
    CIRCLE_2D("Circle", Group.BODIES, dynamic2D(), CircleCollider2D.TYPE.create()),
    CAPSULE_2D("Capsule", Group.BODIES, dynamic2D(), CapsuleCollider2D.TYPE.create()),
    POLYGON_2D("Polygon", Group.BODIES, dynamic2D(), PolygonCollider2D.TYPE.create()),
    GROUND_2D("Ground", Group.LEVEL, box(20, 1)),
    RAMP_2D(
            "Ramp",
            Group.LEVEL,
            PolygonCollider2D.TYPE
                    .create()
                    .with(PolygonCollider2D.POINTS, List.of(new Vec2(-2, -1), new Vec2(2, -1), new Vec2(-2, 1)))),
    CHAIN_2D(
            "Chain",
            Group.LEVEL,
            EdgeCollider2D.TYPE
                    .create()
                    .with(
                            EdgeCollider2D.POINTS,
                            List.of(new Vec2(-3, 1), new Vec2(-1, 0), new Vec2(1, 0), new Vec2(3, 1)))),
    HILL_2D(
            "Hill",
            Group.LEVEL,
            CurveCollider2D.TYPE
                    .create()
                    .with(CurveCollider2D.FORM, CurveCollider2D.Form.FILLED)
                    .with(
                            CurveCollider2D.KNOTS,
                            List.of(
                                    CurveKnot.at(new Vec2(-4, -1))
                                            .with(CurveKnot.CORNER, true)
                                            .with(CurveKnot.OUT, new Vec2(2, 0.25)),
                                    CurveKnot.at(new Vec2(0, 1)),
                                    CurveKnot.at(new Vec2(4, -1))
                                            .with(CurveKnot.CORNER, true)
                                            .with(CurveKnot.IN, new Vec2(-2, 0.25))))),
    LEDGE_2D("One-way ledge", Group.LEVEL, box(3, 0.25), PlatformEffector2D.TYPE.create()),
    CONVEYOR_2D("Conveyor", Group.LEVEL, box(4, 0.5).with(Collider2D.SURFACE_VELOCITY, new Vec2(2, 0))),
    PLATFORM_2D("Moving platform", Group.LEVEL, Rigidbody2D.of(BodyType.KINEMATIC), box(3, 0.25), lift()),
    SPINNER_2D(
            "Spinner",
            Group.LEVEL,
            Rigidbody2D.of(BodyType.KINEMATIC).with(Rigidbody2D.ANGULAR_VELOCITY, 90.0),
            box(4, 0.25)),
    TILEMAP_2D(
            "Tilemap",
            Group.LEVEL,
            Tilemap2D.TYPE
                    .create()
                    .with(Tilemap2D.TILES, List.of(Numbers.copyOf(1, 1, 1, 1)))
                    .with(Tilemap2D.TILESET, Tilesets.starter()),
            TilemapCollider2D.TYPE.create(),
            CompositeCollider2D.TYPE.create()),
    CHARACTER_2D(
            "Character",
            Group.GAMEPLAY,
            dynamic2D().with(Rigidbody.FIXED_ROTATION, true),
            CapsuleCollider2D.TYPE.create().with(CapsuleCollider2D.SIZE, new Vec2(0.8, 1.6)),
            snappy(CharacterController2D.TYPE).with(CharacterController2D.STEP_HEIGHT, 0.3)),
    TRIGGER_2D("Trigger", Group.GAMEPLAY, trigger(box(2, 2))),
    PICKUP_2D(
            "Pickup",
            Group.GAMEPLAY,
            trigger(CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, 0.25)),
            TemplateScripts.collected()),
    WATER_2D(
            "Water",
            Group.GAMEPLAY,
            trigger(box(6, 3)),
            BuoyancyEffector2D.TYPE.create().with(BuoyancyEffector2D.SURFACE_LEVEL, 1.5)),
    WIND_2D(
            "Wind",
            Group.GAMEPLAY,
            trigger(box(2, 4)),
            AreaEffector2D.TYPE
                    .create()
                    .with(AreaEffector2D.FORCE_MAGNITUDE, 15.0)
                    .with(AreaEffector2D.FORCE_ANGLE, 90.0)),
    BUMPER_2D("Bumper", Group.GAMEPLAY, CircleCollider2D.TYPE.create(), Bumper2D.TYPE.create()),
    ATTRACTOR_2D(
            "Attractor",
            Group.GAMEPLAY,
            trigger(CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, 3.0)),
            PointEffector2D.TYPE.create().with(PointEffector2D.FORCE_MAGNITUDE, 20.0)),
    PROBE_2D("Ray probe", Group.OTHER, Transform2D.TYPE.create(), RayProbe.TYPE.create()),
    EMPTY_2D("Empty", Group.OTHER, Transform2D.TYPE.create()),
    BOX_3D("Box", Group.BODIES, dynamic3D(), BoxCollider3D.TYPE.create()),
    SPHERE_3D("Sphere", Group.BODIES, dynamic3D(), SphereCollider3D.TYPE.create()),
    CAPSULE_3D("Capsule", Group.BODIES, dynamic3D(), CapsuleCollider3D.TYPE.create()),
    CYLINDER_3D("Cylinder", Group.BODIES, dynamic3D(), CylinderCollider3D.TYPE.create()),
    HULL_3D("Convex hull", Group.BODIES, dynamic3D(), ConvexCollider3D.TYPE.create()),
    GROUND_3D("Ground", Group.LEVEL, box(20, 1, 20)),
    WALL_3D("Wall", Group.LEVEL, box(4, 2, 0.5)),
    RAMP_3D(
            "Ramp",
            Group.LEVEL,
            ConvexCollider3D.TYPE
                    .create()
                    .with(
                            ConvexCollider3D.POINTS,
                            List.of(
                                    new Vec3(-2, -1, -1),
                                    new Vec3(2, -1, -1),
                                    new Vec3(-2, 1, -1),
                                    new Vec3(-2, -1, 1),
                                    new Vec3(2, -1, 1),
                                    new Vec3(-2, 1, 1)))),
    CONVEYOR_3D("Conveyor", Group.LEVEL, box(4, 0.25, 2).with(Collider3D.SURFACE_VELOCITY, new Vec3(2, 0, 0))),
    PLATFORM_3D("Moving platform", Group.LEVEL, Rigidbody3D.of(BodyType.KINEMATIC), box(2, 0.25, 2), lift()),
    SPINNER_3D(
            "Spinner",
            Group.LEVEL,
            Rigidbody3D.of(BodyType.KINEMATIC).with(Rigidbody3D.ANGULAR_VELOCITY, new Vec3(0, 90, 0)),
            box(4, 0.75, 0.25)),
    TERRAIN_3D("Terrain", Group.LEVEL, flatTerrain()),
    CHARACTER_3D(
            "Character",
            Group.GAMEPLAY,
            dynamic3D().with(Rigidbody.MASS, 70.0).with(Rigidbody.FIXED_ROTATION, true),
            CapsuleCollider3D.TYPE.create().with(CapsuleCollider3D.RADIUS, 0.35).with(CapsuleCollider3D.HEIGHT, 1.8),
            snappy(CharacterController3D.TYPE)),
    PLAYER_3D("Player ball", Group.GAMEPLAY, dynamic3D(), SphereCollider3D.TYPE.create(), TemplateScripts.steered()),
    CAR_3D("Car", Group.GAMEPLAY, dynamic3D(), Cars.body()),
    TRIGGER_3D("Trigger", Group.GAMEPLAY, trigger(box(2, 2, 2))),
    PICKUP_3D(
            "Pickup",
            Group.GAMEPLAY,
            trigger(SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, 0.25)),
            TemplateScripts.collected()),
    PROBE_3D("Ray probe", Group.OTHER, Transform3D.TYPE.create(), RayProbe.TYPE.create()),
    EMPTY_3D("Empty", Group.OTHER, Transform3D.TYPE.create());

    /** A section of the menu. */
    public enum Group {
        BODIES,
        LEVEL,
        GAMEPLAY,
        OTHER
    }

    /** The camera follows an entity with this tag in Play, and pickups look for it. */
    public static final String PLAYER_TAG = "player";

    private final String label;
    private final Group group;

    @SuppressWarnings("ImmutableEnumChecker") // entities are immutable
    private final Entity entity;

    Template(String label, Group group, Component... components) {
        this.label = label;
        this.group = group;
        ComponentType transform =
                components[0].type().dimension() == Dimension.THREE_D ? Transform3D.TYPE : Transform2D.TYPE;
        Entity built = Entity.of(label.toLowerCase(Locale.ROOT).replace(' ', '-'), transform.create());
        for (Component component : components) {
            built = built.with(Slot.first(component.type()), component);
        }
        entity = built;
    }

    public static List<Template> of(Dimension dimension) {
        return Stream.of(values())
                .filter(template -> template.dimension() == dimension)
                .toList();
    }

    public String label() {
        return label;
    }

    public Group group() {
        return group;
    }

    public Dimension dimension() {
        return entity.dimension();
    }

    /** The entity at a world point; {@link Structure#add} gives it a free id. */
    public Entity at(Vec3 position) {
        Entity placed = entity.withLocalPose(Pose.IDENTITY.withPosition(position));
        if (this == PICKUP_2D || this == PICKUP_3D) {
            return GameData.with(placed, "points", new Data(1)); // a game that runs no scripts reads it too
        }
        return this == CHARACTER_2D || this == CHARACTER_3D || this == PLAYER_3D
                ? placed.with(Entity.TAGS, List.of(PLAYER_TAG))
                : placed;
    }

    private static Component snappy(ComponentType controller) {
        return Feel.SNAPPY.of(new JumpArc(
                controller.create(), -Settings.GRAVITY.defaultValue().y(), 0));
    }

    private static Component lift() {
        return PathMover.TYPE
                .create()
                .with(PathMover.POINTS, List.of(Vec3.ZERO, new Vec3(0, 3, 0)))
                .with(PathMover.WAIT, 0.5);
    }

    /** Adds what {@link #at} gave, with any parts that go beneath it, as a car's wheels do. */
    public Added addTo(Scene scene, Entity placed) {
        return this == CAR_3D ? Cars.add(scene, placed) : Structure.add(scene, placed);
    }

    private static Component dynamic2D() {
        return Rigidbody2D.of(BodyType.DYNAMIC);
    }

    private static Component dynamic3D() {
        return Rigidbody3D.of(BodyType.DYNAMIC);
    }

    private static Component box(double width, double height) {
        return BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height));
    }

    private static Component box(double width, double height, double depth) {
        return BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(width, height, depth));
    }

    private static Component trigger(Component collider) {
        return collider.with(Collider.IS_TRIGGER, true);
    }

    private static Component flatTerrain() {
        int samples = 65;
        return HeightfieldCollider.withGrid(
                HeightfieldCollider.TYPE.create().with(HeightfieldCollider.EXTENT, new Vec3(32, 1, 32)),
                new HeightGrid(samples, samples, Numbers.copyOf(new double[samples * samples])));
    }
}
