package dev.fulcrum.formats.baked;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Timetable;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a scene with no errors as the plain data that loaders read: whole, or a part at a time for a live edit.
 * {@link BakedSchema} says what each key means. Images keep the names that the scene gives them.
 */
public final class Bake {
    /** Goes up only when a loader of the last version would misread the data; a new key does not raise it. */
    public static final int VERSION = 1;

    /** The settings that are written as the scene has them, and that the schema describes by their own help. */
    static final Field<?>[] PLAIN_SETTINGS = {
        Settings.PHYSICS_RATE,
        Settings.SUB_STEPS,
        Settings.CONTACT_HERTZ,
        Settings.CONTACT_DAMPING,
        Settings.CONTACT_SPEED,
        Settings.RESTITUTION_THRESHOLD,
        Settings.HIT_EVENT_THRESHOLD,
        Settings.ENABLE_SLEEP,
        Settings.CONTACT_SOFTENING,
        Settings.MAX_LINEAR_SPEED,
        Settings.RANDOM_SEED,
        Settings.LAYERS,
        Settings.DISABLED_SUB_GROUPS,
        Settings.OBJECT_LAYER_PAIRS
    };

    private static final Set<ComponentType.Role> DESCRIBED_ROLES = EnumSet.of(
            ComponentType.Role.TRANSFORM,
            ComponentType.Role.BODY,
            ComponentType.Role.COLLIDER,
            ComponentType.Role.JOINT,
            ComponentType.Role.LAYOUT);
    private static final Set<ComponentType> DESCRIBED_TYPES = Set.of(
            PlatformEffector2D.TYPE,
            CompositeCollider2D.TYPE,
            CharacterController2D.TYPE,
            CharacterController3D.TYPE,
            RayProbe.TYPE,
            Model3D.TYPE,
            Sprite2D.TYPE,
            Tilemap2D.TYPE);

    private final Scene scene;
    private final Assets assets;
    private final PhysicsModel model;

    public Bake(Scene scene, Assets assets) {
        this.scene = scene;
        this.assets = assets.forScene(scene);
        model = new PhysicsModel(scene, this.assets);
    }

    /** The {@code baked} object of a file. */
    public Map<String, @Nullable Object> whole() {
        return whole(true);
    }

    /** The same with no sprites, tile art or models, so that no picture is read. */
    public Map<String, @Nullable Object> withoutArt() {
        return whole(false);
    }

    private Map<String, @Nullable Object> whole(boolean withArt) {
        List<BodyDef> bodies = model.bodies();
        List<JointDef> joints = model.joints();
        Art art = new Art(model, assets);
        return new Row()
                .put("version", VERSION)
                .put("name", scene.name())
                .put("settings", settings())
                .put("entities", each(this::entity))
                .put(
                        "world2d",
                        world(bodies, joints, true)
                                .put("effectors", ofEach(entity -> Gameplay.effectors(model, entity))))
                .put("world3d", world(bodies, joints, false))
                .put("sprites", withArt ? ofEach(art::sprite) : List.of())
                .put("tilemaps", withArt ? ofEach(art::tilemap) : List.of())
                .put("models", withArt ? ofEach(art::model) : List.of())
                .put("unbaked", ofEach(this::unbaked))
                .plain;
    }

    public Map<String, @Nullable Object> settings() {
        Component settings = scene.settings();
        return new Row()
                .put("gravity", settings.get(Settings.GRAVITY))
                .fields(settings, PLAIN_SETTINGS)
                .put(
                        "contact_filters",
                        settings.get(Settings.CONTACT_FILTERS).stream()
                                .map(filter -> new Row().fields(filter, ContactFilter.TAGS, ContactFilter.MODE))
                                .toList())
                .plain;
    }

    public Map<String, @Nullable Object> entity(Entity entity) {
        Pose pose = scene.worldPose(entity);
        return new Row()
                .put("id", entity.id())
                .put("name", entity.name())
                .put("parent", entity.parent())
                .put("active", scene.isActive(entity))
                .fields(entity.header(), Entity.TAGS)
                .exact("properties", scene.properties(entity.id()))
                .put("body", model.mount(entity).owner())
                .pose(pose, false)
                .put("scale", pose.scale())
                .plain;
    }

    /** A body with its colliders, for the world of its dimension. */
    public Map<String, @Nullable Object> body(BodyDef body) {
        return Bodies.of(model, body).plain;
    }

    public Map<String, @Nullable Object> joint(JointDef joint) {
        return Joints.of(model, joint).plain;
    }

    /** Notes the components that no loader of the data can run, in the words of {@code @fulcrum/scene}. */
    public void reportUnbaked(Report report) {
        for (Entity entity : scene.entities()) {
            undescribed(entity)
                    .forEach(each ->
                            report.leftOut(entity.id(), "Its " + each.type().name() + " does not run."));
        }
    }

    /** What finds the bodies and joints to bake. */
    public PhysicsModel model() {
        return model;
    }

    /** A number, vector or quaternion as the baked data writes it. */
    public static @Nullable Object tidy(Object value) {
        return Row.plain(value);
    }

    private Row world(List<BodyDef> bodies, List<JointDef> joints, boolean flat) {
        return new Row()
                .put(
                        "bodies",
                        bodies.stream()
                                .filter(body -> Bodies.isFlat(body) == flat)
                                .map(this::body)
                                .toList())
                .put(
                        "joints",
                        joints.stream()
                                .filter(joint -> Joint.isFlat(joint.component()) == flat)
                                .map(this::joint)
                                .toList())
                .put("probes", ofEach(entity -> Gameplay.probe(model, entity, flat)))
                .put("characters", ofEach(entity -> Gameplay.character(model, entity, flat)))
                .put("paths", ofEach(entity -> Gameplay.path(model, entity, flat)));
    }

    private Stream<Row> unbaked(Entity entity) {
        return undescribed(entity)
                .map(each -> new Row().put("entity", entity.id()).put("component", Row.slot(entity, each)));
    }

    private Stream<Component> undescribed(Entity entity) {
        return entity.components().stream()
                .filter(each -> each.enabled()
                        && !DESCRIBED_ROLES.contains(each.type().role())
                        && !DESCRIBED_TYPES.contains(each.type())
                        && !(each.is(PathMover.TYPE) && !Timetable.isCarried(model, entity))
                        && !Gameplay.isEffector(each));
    }

    private List<?> each(Function<Entity, ?> bake) {
        return scene.entities().stream().map(bake).toList();
    }

    private List<Row> ofEach(Function<Entity, Stream<Row>> bake) {
        return scene.entities().stream().flatMap(bake).toList();
    }
}
