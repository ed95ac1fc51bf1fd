package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the inspector's cards are looking at: the selected entities, as the running world has moved them. */
final class Inspection {
    /** Checking an edit on a few of a large selection catches what is wrong with the value itself. */
    private static final int MOST_VALIDATED = 32;
    /** A large selection mostly repeats a few components, so only this many earlier ones are compared. */
    private static final int RECENT = 4;

    final EditSession session;
    final SceneHome home;
    final Hooks hooks = new Hooks();
    private List<String> ids = List.of();
    private List<Problem> problems = List.of();
    /** Whether the run's engine reports its contacts. */
    boolean knowsContacts = true;

    private @Nullable Frame frame;
    private @Nullable Scene listed;
    private List<Entity> entities = List.of();
    private List<Entity> layouts = List.of();
    /** Each target's components, with few repeats, since every field of a card reads them all. */
    private final Map<Target, List<Component>> read = new HashMap<>();

    Inspection(EditSession session, SceneHome home) {
        this.session = session;
        this.home = home;
    }

    List<String> ids() {
        return ids;
    }

    void setIds(List<String> selected) {
        ids = selected;
        listed = null;
    }

    @Nullable
    Frame frame() {
        return frame;
    }

    void setFrame(@Nullable Frame shown) {
        frame = shown;
        read.clear();
    }

    void setProblems(List<Problem> found) {
        problems = found;
    }

    /** The problems of the selected entity and of its parts, if there is just one. They are about the scene as authored, so a run has none. */
    List<Problem> problems() {
        return ids.size() != 1 || session.isScratch()
                ? List.of()
                : problems.stream()
                        .filter(problem ->
                                problem.entity().equals(ids.get(0)) || Instance.isWithin(problem.entity(), ids.get(0)))
                        .toList();
    }

    Scene scene() {
        return session.scene();
    }

    Document document() {
        return session.document();
    }

    List<Entity> entities() {
        return entities(scene());
    }

    @SuppressWarnings("ReferenceEquality") // the list is kept for one version of the scene
    private List<Entity> entities(Scene scene) {
        if (scene != listed) {
            listed = scene;
            entities = ids.stream().map(scene::find).filter(Objects::nonNull).toList();

            layouts = layoutsOf(entities);
            read.clear();
        }
        return entities;
    }

    /** One of the selected entities for each list of component types that is among them. */
    List<Entity> layouts() {
        entities();
        return layouts;
    }

    private static List<Entity> layoutsOf(List<Entity> entities) {
        Map<List<ComponentType>, Entity> found = new LinkedHashMap<>();
        for (Entity entity : entities) {
            List<ComponentType> types = new ArrayList<>(entity.components().size());
            entity.components().forEach(component -> types.add(component.type()));
            found.putIfAbsent(types, entity);
        }
        return List.copyOf(found.values());
    }

    private Stream<Component> read(Scene scene, Target target) {
        List<Entity> all = entities(scene);
        return read
                .computeIfAbsent(target, key -> {
                    List<Component> components = new ArrayList<>();
                    for (Entity entity : all) {
                        for (Slot slot : target.slotsOf(entity)) {
                            Component component = shown(entity, slot);
                            if (components.isEmpty()
                                    || !components
                                            .subList(Math.max(0, components.size() - RECENT), components.size())
                                            .contains(component)) {
                                components.add(component);
                            }
                        }
                    }
                    return components;
                })
                .stream();
    }

    void edit(String label, UnaryOperator<Entity> change) {
        session.edit(label, scene -> scene.update(ids, change));
    }

    /** The entities' own fields. */
    Value<Component> headers() {
        return value(
                Entity.HEADER,
                scene -> entities(scene).stream().map(Entity::header),
                (scene, change) -> scene.update(ids, entity -> entity.withHeader(change.apply(entity.header()))));
    }

    Value<Component> components(Target target) {
        return value(
                target.type(),
                scene -> read(scene, target),
                (scene, change) -> scene.update(ids, entity -> {
                    Entity changed = entity;
                    for (Slot slot : target.slotsOf(entity)) {
                        changed = changed.with(slot, written(scene, entity, slot, change));
                    }
                    return changed;
                }));
    }

    /** What gives some colliders their material: their surface where it is defined, and else themselves. */
    Value<Component> materials(Value<Component> colliders) {
        return value(
                Surface.TYPE,
                scene -> colliders.in(scene).map(collider -> Collider.material(scene.settings(), collider)),
                (scene, change) -> {
                    Document before = session.document().with(scene);
                    Document changed = before.with(colliders.applied(
                            scene,
                            collider -> before.surfaceOf(collider).isEmpty() ? change.apply(collider) : collider));
                    for (String name : colliders
                            .in(scene)
                            .map(before::surfaceOf)
                            .filter(each -> !each.isEmpty())
                            .distinct()
                            .toList()) {
                        changed = changed.withSurface(
                                name,
                                change.apply(requireNonNull(
                                        scene.settings().get(Settings.SURFACES).get(name))));
                    }
                    return changed.scene();
                });
    }

    Value<Component> value(
            ComponentType type, Function<Scene, Stream<Component>> reader, Value.Writer<Component> writer) {
        return Value.of(
                session,
                home,
                type,
                reader,
                writer,
                scene -> Stream.concat(
                                Validator.ofSettings(scene).stream(),
                                ids.stream()
                                        .limit(MOST_VALIDATED)
                                        .filter(scene::contains)
                                        .flatMap(id ->
                                                Validator.ofEntity(scene, scene.entity(id), session.assets()).stream()))
                        .toList());
    }

    /** Only the fields that the change touched are stored, so that the rest of a moving body's state is left alone. */
    private Component written(Scene scene, Entity entity, Slot slot, UnaryOperator<Component> change) {
        Component before = shown(entity, slot);
        Component after = change.apply(before);
        Component stored = requireNonNull(entity.find(slot));
        if (slot.type().role() == ComponentType.Role.COLLIDER) {
            return keepingMatrixUse(scene, entity, before, after);
        }
        if (before.equals(stored)) {
            return after;
        }
        for (Field<?> field : slot.type().fields()) {
            if (!Objects.equals(before.find(field), after.find(field))) {
                stored = stored.withPlain(field, after.plain(field));
            }
        }
        return stored;
    }

    /** In a file, giving bits turns the matrix off; ticking a layer in a mask should not. */
    private static Component keepingMatrixUse(Scene scene, Entity entity, Component before, Component after) {
        boolean turnedOffByBits = !before.isSet(Collider.USE_LAYER_MATRIX)
                && !after.isSet(Collider.USE_LAYER_MATRIX)
                && Collider.usesLayerMatrix(scene, entity, before)
                && !Collider.usesLayerMatrix(scene, entity, after);
        return turnedOffByBits ? after.with(Collider.USE_LAYER_MATRIX, true) : after;
    }

    /** A component with the pose or velocity that the run has given it. */
    private Component shown(Entity entity, Slot slot) {
        Component component = requireNonNull(entity.find(slot));
        Frame live = frame();
        EntityState state = live == null ? null : live.state(entity.id());
        if (live == null || state == null) {
            return component;
        }
        if (slot.type().role() == ComponentType.Role.TRANSFORM) {
            EntityState parent = live.state(requireNonNullElse(entity.parent(), ""));
            Pose local = (parent == null ? state.pose() : parent.pose().relative(state.pose()))
                    .withScale(entity.localPose().scale());
            return component.is(Transform2D.TYPE)
                    ? Transform2D.withPose(component, local)
                    : Transform3D.withPose(component, local);
        }
        if (slot.type().role() != ComponentType.Role.BODY
                || !Rigidbody.type(component).isDynamic()) {
            return component;
        }
        Vec3 velocity = Tidy.round(state.velocity());
        Vec3 spin = Tidy.round(state.angularVelocity());
        return component.is(Rigidbody2D.TYPE)
                ? component.with(Rigidbody2D.VELOCITY, velocity.xy()).with(Rigidbody2D.ANGULAR_VELOCITY, spin.z())
                : component.with(Rigidbody3D.VELOCITY, velocity).with(Rigidbody3D.ANGULAR_VELOCITY, spin);
    }
}
