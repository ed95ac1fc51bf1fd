package dev.fulcrum.engines;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.EntityState;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts cues to a child that knows only how to load a scene and set a body's state, and perhaps to update in place. */
final class Translator {
    /** What an {@code update} carries. */
    private static final Set<Field<?>> IN_PLACE = Set.of(
            Settings.GRAVITY,
            Settings.SURFACES,
            Collider.SURFACE,
            Collider.FRICTION,
            Collider.RESTITUTION,
            Collider.ROLLING_RESISTANCE,
            Collider.SPINNING_RESISTANCE,
            Joint.MOTOR_SPEED,
            Joint.MAX_MOTOR_FORCE,
            Joint3D.STEER_ANGLE,
            Joint3D.BRAKE_TORQUE);

    /** What no child needs to hear. */
    private static final Set<Field<?>> UNHEARD = Set.of(
            Entity.NAME,
            Entity.HIDDEN,
            Entity.LOCKED,
            Entity.PROPERTIES,
            Settings.PROPERTIES,
            Settings.PHYSICS_RATE,
            Settings.ENGINE);

    /** The share of its distance from the mouse that a grabbed point covers in a second. */
    private static final double GRAB_RATE = 12;

    private final String engine;
    private final Child child;
    private final Replica replica;
    private final Touches touches;
    private final Assets assets;
    private final Function<Scene, Object> describe;
    private final Map<String, Cue> walks = new LinkedHashMap<>();
    private final Map<String, Cue.Grab> grabs = new LinkedHashMap<>();
    private Scene built;

    Translator(
            String engine,
            Child child,
            Replica replica,
            Touches touches,
            Assets assets,
            Function<Scene, Object> describe) {
        this.engine = engine;
        this.child = child;
        this.replica = replica;
        this.touches = touches;
        this.assets = assets;
        this.describe = describe;
        built = replica.scene().with(Scene.CUES, null).with(Scene.CHECKS, null);
    }

    /** The scene whose poses the child's joints were made at. */
    Scene built() {
        return built;
    }

    /** If the child refuses, it is put back as it was. */
    void apply(List<Cue> cues, Scene after, int step) {
        if (!child.can("input") && cues.stream().anyMatch(Translator::isInput)) {
            throw new BadValueException(
                    engine + " takes no walk, jump or pass_through cue.", "Choose another engine for this scene.");
        }
        Scene before = replica.scene();
        Scene builtBefore = built;
        Map<String, EntityState> statesBefore = replica.reported();
        try {
            Set<String> moved = new LinkedHashSet<>();
            if (after != before) {
                edit(cues, after, step, moved);
            }
            cues.forEach(cue -> act(cue, moved));
            set(moved);
        } catch (BadValueException refused) {
            replica.follow(before);
            statesBefore.forEach(replica::put);
            built = builtBefore;
            reload(step);
            throw refused;
        }
    }

    /** Steers each grabbed point towards the mouse. */
    void beforeStep() {
        grabs.keySet().removeIf(id -> !replica.scene().contains(id));
        Set<String> moved = new LinkedHashSet<>();
        grabs.forEach((id, grab) -> {
            Vec3 point = replica.state(replica.scene().entity(id)).pose().toWorld(grab.anchor());
            push(
                    id,
                    moved,
                    state -> withMotion(
                            state,
                            grab.target().minus(point).times(GRAB_RATE),
                            state.angularVelocity().times(0.8)));
        });
        set(moved);
    }

    private void edit(List<Cue> cues, Scene after, int step, Set<String> moved) {
        Scene before = replica.scene();
        replica.follow(after);
        boolean rebuild = false;
        for (Cue cue : cues) {
            if (cue instanceof Cue.Spawn spawn) {
                replica.forget(spawn.entity().id());
                built = built.without(List.of(spawn.entity().id()));
                rebuild = true;
            } else if (cue instanceof Cue.SetValue set) {
                teleport(ValuePath.parse(set.path()), moved);
            }
        }
        Set<String> changed = new LinkedHashSet<>();
        boolean update = false;
        for (Cue difference : Cues.between(before, after)) {
            ValuePath path = difference instanceof Cue.SetValue set ? ValuePath.parse(set.path()) : null;
            Field<?> field = path == null ? null : path.field();
            if (path == null || field == null) {
                rebuild = true;
            } else if (IN_PLACE.contains(field)) {
                update = true;
                (field == Settings.SURFACES ? after.entities().stream().map(Entity::id) : Stream.of(path.id()))
                        .filter(after::contains)
                        .forEach(changed::add);
            } else {
                rebuild |= !UNHEARD.contains(field) && !isMotion(path, after);
            }
        }
        if (rebuild || update) {
            built = Blueprint.next(built, replica, this::isBody);
        }
        if (rebuild || (update && !child.can("update"))) {
            reload(step);
        } else if (update) {
            replica.read(child.ask("update", Map.of("scene", describe.apply(built), "changed", changed)));
        }
    }

    /** Builds the child's world again, and puts back what has moved. */
    private void reload(int step) {
        Map<String, EntityState> were = replica.reported();
        replica.read(child.ask("load", Map.of("scene", describe.apply(built), "step", step)));
        touches.restart();
        Set<String> moved = new LinkedHashSet<>();
        for (Entity entity : replica.scene().entities()) {
            EntityState now = replica.state(entity);
            EntityState was = were.get(entity.id());
            if (was == null && isBody(entity) && !replica.placeOf(entity).equals(built.worldPose(entity.id()))) {
                was = now.withPose(replica.placeOf(entity));
            }
            if (was != null && isBody(entity)) {
                boolean still = entity.rigidbody() == null
                        || Rigidbody.type(requireNonNull(entity.rigidbody())) == BodyType.STATIC;
                EntityState kept = withMotion(
                        now.withPose(was.pose().withScale(now.pose().scale())),
                        still ? Vec3.ZERO : was.velocity(),
                        still ? Vec3.ZERO : was.angularVelocity());
                if (!plain(entity, kept).equals(plain(entity, now))) {
                    replica.put(entity.id(), kept);
                    moved.add(entity.id());
                }
            }
        }
        set(moved);
        walks.keySet().removeIf(id -> !replica.scene().contains(id));
        walks.values().forEach(this::input);
    }

    /** Writing a transform moves its entity's body, and those below it that are not dynamic. */
    private void teleport(ValuePath path, Set<String> moved) {
        Scene scene = replica.scene();
        if (!hasRole(path, ComponentType.Role.TRANSFORM) || !scene.contains(path.id())) {
            return;
        }
        for (Entity entity : scene.subtree(path.id())) {
            boolean own = entity.id().equals(path.id());
            EntityState state = replica.state(entity);
            if (isBody(entity) && (own || state.mass() == 0)) {
                Pose place = replica.placeOf(entity);
                replica.put(
                        entity.id(),
                        state.withPose(new Pose(
                                (!own || covers(path, "position") ? place : state.pose()).position(),
                                (!own || covers(path, "rotation") ? place : state.pose()).rotation(),
                                place.scale())));
                moved.add(entity.id());
            }
        }
    }

    private void act(Cue cue, Set<String> moved) {
        String subject = Cues.subject(cue);
        Entity entity = subject == null ? null : replica.scene().find(subject);
        if (entity == null) {
            return;
        }
        Component rigidbody = entity.rigidbody();
        if (cue instanceof Cue.SetValue set && rigidbody != null) {
            ValuePath path = ValuePath.parse(set.path());
            if (hasRole(path, ComponentType.Role.BODY)
                    && (covers(path, "velocity") || covers(path, "angular_velocity"))
                    && Rigidbody.type(rigidbody) != BodyType.STATIC) {
                EntityState state = replica.state(entity);
                replica.put(
                        entity.id(),
                        withMotion(
                                state,
                                covers(path, "velocity") ? Rigidbody.velocity(rigidbody) : state.velocity(),
                                covers(path, "angular_velocity")
                                        ? Rigidbody.angularVelocity(rigidbody)
                                        : state.angularVelocity()));
                moved.add(entity.id());
            }
        } else if (cue instanceof Cue.Impulse impulse) {
            push(
                    entity.id(),
                    moved,
                    state -> withMotion(
                            state,
                            state.velocity().plus(impulse.value().times(1 / state.mass())),
                            state.angularVelocity()));
        } else if (cue instanceof Cue.Grab grab) {
            grabs.put(entity.id(), grab);
        } else if (cue instanceof Cue.Release) {
            grabs.remove(entity.id());
        } else if (isInput(cue)) {
            input(cue);
            if (cue instanceof Cue.Walk) {
                walks.put(entity.id(), cue);
            }
        }
    }

    /** Changes the motion of the dynamic body that carries an entity, if one does. */
    private void push(String id, Set<String> moved, UnaryOperator<EntityState> change) {
        Entity body = replica.scene().bodyOf(replica.scene().entity(id));
        if (body != null && replica.state(body).mass() > 0) {
            replica.put(body.id(), change.apply(replica.state(body)));
            moved.add(body.id());
        }
    }

    private void input(Cue cue) {
        replica.read(child.ask("input", Map.of("cue", ForeignRun.plain(cue))));
    }

    private void set(Set<String> moved) {
        Map<String, Object> states = new LinkedHashMap<>();
        moved.stream()
                .map(replica.scene()::entity)
                .filter(replica.scene()::isActive)
                .forEach(entity -> states.put(entity.id(), plain(entity, replica.state(entity))));
        if (!states.isEmpty()) {
            replica.read(child.ask("set", Map.of("states", states)));
        }
    }

    /** Whether a field is one that {@code set} carries. */
    private boolean isMotion(ValuePath path, Scene scene) {
        return hasRole(path, ComponentType.Role.BODY)
                ? covers(path, "velocity") || covers(path, "angular_velocity")
                : hasRole(path, ComponentType.Role.TRANSFORM)
                        && !covers(path, "scale")
                        && isBody(scene.entity(path.id()));
    }

    private boolean isBody(Entity entity) {
        return new PhysicsModel(replica.scene(), assets).mount(entity).isOwnedBy(entity);
    }

    private static Map<String, Object> plain(Entity entity, EntityState state) {
        boolean solid = entity.dimension() == Dimension.THREE_D;
        Quat turn = state.pose().rotation();
        return new TreeMap<>(Map.of(
                "position",
                Json.plain(state.pose().position(), solid),
                "rotation",
                solid ? List.of(turn.x(), turn.y(), turn.z(), turn.w()) : (Object) turn.angleZ(),
                "velocity",
                Json.plain(state.velocity(), solid),
                "angular_velocity",
                solid
                        ? Json.plain(state.angularVelocity(), true)
                        : (Object) state.angularVelocity().z()));
    }

    private static EntityState withMotion(EntityState state, Vec3 velocity, Vec3 spin) {
        return new EntityState(
                state.pose(),
                velocity,
                spin,
                state.centerOfMass(),
                state.mass(),
                state.kineticEnergy(),
                state.awake(),
                state.grounded(),
                state.hit());
    }

    private static boolean isInput(Cue cue) {
        return cue instanceof Cue.Walk || cue instanceof Cue.Jump || cue instanceof Cue.PassThrough;
    }

    private static boolean hasRole(ValuePath path, ComponentType.Role role) {
        return path.slot() != null && path.slot().type().role() == role;
    }

    private static boolean covers(ValuePath path, String key) {
        return path.field() == null || path.field().key().equals(key);
    }
}
