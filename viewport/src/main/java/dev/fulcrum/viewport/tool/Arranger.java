package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Arrange;
import dev.fulcrum.scene.edit.Mirror;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that need to know where things show: adding, aligning, distributing and flipping. */
public final class Arranger {
    /** A new entity moves aside from those already at its place, but only past so many. */
    private static final int MOST_SIDESTEPS = 50;

    /** Metres. */
    private static final double ROW_GAP = 0.25;

    private final ToolContext context;

    Arranger(ToolContext context) {
        this.context = context;
    }

    /** How many entities the commands would move. */
    public int count() {
        Subjects subjects = context.subjects();
        return subjects == null ? 0 : subjects.ids().size();
    }

    /** The box around the selection; null if there is none. */
    public @Nullable Aabb bounds() {
        Subjects subjects = context.subjects();
        return subjects == null ? null : subjects.bounds();
    }

    /** The snapped point of the level that shows at a screen point. */
    public Vec3 pointAt(Vec2 screen) {
        return pointAt(screen, id -> false);
    }

    private Vec3 pointAt(Vec2 screen, Predicate<String> skipped) {
        View view = context.view();
        return requireNonNullElse(
                context.place(new Pointer(view, screen, 1, false, false, false), skipped),
                view.camera().focus());
    }

    void add(String label, Entity entity, BiFunction<Scene, Entity, Added> adder, @Nullable Vec2 screen) {
        addAll(label, List.of(entity), adder, screen);
    }

    /**
     * Adds entities in a row from a screen point, or for null from the middle of the view. In 3D they stand on what is there. A
     * sprite or a model that lands on the selection becomes its art.
     */
    public void addAll(String label, List<Entity> given, @Nullable Vec2 screen) {
        addAll(label, given, Structure::add, screen);
    }

    private void addAll(
            String label, List<Entity> given, BiFunction<Scene, Entity, Added> adder, @Nullable Vec2 screen) {
        EditSession session = context.session();
        List<Entity> entities = given.stream()
                .map(entity -> Dressing.scaled(session.scene(), entity, session.assets()))
                .toList();
        Component picture = entities.size() == 1 ? entities.get(0).find(Sprite2D.TYPE) : null;
        List<String> wearers = picture == null || screen == null ? List.of() : Dressing.wearers(context, screen);
        if (picture != null && !wearers.isEmpty()) {
            session.edit(
                    "Set Sprite",
                    scene -> scene.update(wearers, entity -> Dressing.dressed(entity, picture, session.assets())));
            return;
        }
        if (screen != null && entities.size() == 1 && entities.get(0).has(Model3D.TYPE)) {
            Optional<Entity> art = ModelDressing.child(context, screen, entities.get(0), this::ownBounds);
            if (art.isPresent()) {
                session.edit(
                        "Set Model", scene -> Structure.add(scene, art.get()).scene());
                return;
            }
        }
        Vec2 aim = requireNonNullElse(screen, context.view().camera().middle());
        Predicate<String> skipped = id -> screen == null && (context.isFlat() || isBody(id));
        Vec3 place = pointAt(aim, skipped);
        Pick surface = context.isFlat() ? null : ToolContext.surfaceAt(context.view(), aim, skipped);
        List<Entity> placed = new ArrayList<>();
        for (Entity entity : entities) {
            Aabb box = boundsAlone(adder.apply(Scene.EMPTY, entity).scene());
            place = placed.isEmpty()
                    ? place
                    : place.minus(Axes.X.times(box.min().x()));
            Entity standing = placed(entity, box, place, screen);
            placed.add(surface == null || isGround(entity) ? standing : clearOf(surface, standing, box, adder));
            place = place.plus(Axes.X.times(box.max().x() + ROW_GAP));
        }
        context.session().add(label, scene -> {
            Added all = new Added(scene, List.of());
            for (Entity entity : placed) {
                Added next = adder.apply(all.scene(), entity);
                all = new Added(
                        next.scene(),
                        Stream.concat(all.ids().stream(), next.ids().stream()).toList());
            }
            return all;
        });
        if (entities.stream().anyMatch(entity -> entity.has(Script.TYPE))) {
            context.say("Its script runs in Play, not in Simulate. The Script card holds its settings.");
        } else if (context.session().selection().stream()
                .anyMatch(id -> context.session().scene().entity(id).has(Vehicle3D.TYPE))) {
            context.say("Press Play to drive it with the arrow keys or WASD. Space brakes.");
        }
    }

    private Aabb ownBounds(Entity entity) {
        return boundsAlone(Scene.of(entity.with(Entity.PARENT, null).withLocalPose(Pose.IDENTITY)));
    }

    /** An instance or a car is as large as the art and the solid shapes of its parts. */
    private Aabb boundsAlone(Scene added) {
        Entity entity = added.entities().get(0);
        Scene alone = Instances.expanded(added, context.session().assets());
        View view = View.of(
                Frame.of(alone), context.session().assets(), context.view().camera());
        List<String> shaped = alone.entities().stream()
                .filter(part -> alone.entities().size() > 1
                        && (part.has(Model3D.TYPE)
                                || part.all(ComponentType.Role.COLLIDER).stream()
                                        .anyMatch(collider -> !collider.get(Collider.IS_TRIGGER))
                                || part.has(Sprite2D.TYPE)))
                .map(Entity::id)
                .toList();
        return requireNonNullElse(view.bounds(shaped.isEmpty() ? List.of(entity.id()) : shaped), Aabb.at(Vec3.ZERO));
    }

    private static boolean isGround(Entity entity) {
        return entity.has(HeightfieldCollider.TYPE)
                || entity.id().equals(Template.GROUND_2D.at(Vec3.ZERO).id());
    }

    /** On a slope, an entity is raised until it rests on its uphill side. */
    private Entity clearOf(Pick surface, Entity entity, Aabb box, BiFunction<Scene, Entity, Added> adder) {
        Vec3 position = entity.localPose().position();
        Vec3 far = position.plus(box.centre()).minus(surface.point());
        double reach = Math.hypot(far.x(), far.z())
                + Math.hypot(box.size().x(), box.size().z()) / 2;
        Scene alone = Instances.expanded(
                adder.apply(Scene.EMPTY, entity).scene(), context.session().assets());
        double rise = new Dropper(context).clearance(alone, reach, surface);
        return entity.withLocalPose(entity.localPose().withPosition(position.plus(Axes.Y.times(rise))));
    }

    private Entity placed(Entity entity, Aabb box, Vec3 place, @Nullable Vec2 screen) {
        boolean ground = isGround(entity);
        Vec3 position = ground && screen == null
                ? Axes.Y.times(-box.max().y())
                : context.isFlat()
                        ? place
                        : place.minus(
                                Axes.Y.times(ground ? box.max().y() : box.min().y()));
        Set<Vec3> taken = context.session().scene().roots().stream()
                .map(root -> root.localPose().position())
                .collect(Collectors.toSet());
        for (int i = 0;
                screen == null && !box.size().isZero() && i < MOST_SIDESTEPS && taken.contains(Tidy.round(position));
                i++) {
            position = position.plus(Axes.X.times(Math.ceil(box.size().x() * 2) / 2 + (ground ? 0 : 0.5)));
        }
        return entity.withLocalPose(entity.localPose().withPosition(position));
    }

    public void align(Vec3 axis, Arrange.Edge edge) {
        context.session()
                .edit("Align", scene -> Arrange.align(asShown(scene), ids(), axis, edge, id -> span(id, axis)));
    }

    public void distribute(Vec3 axis) {
        context.session()
                .edit("Distribute", scene -> Arrange.distribute(asShown(scene), ids(), axis, id -> span(id, axis)));
    }

    /** Lowers the selection onto what is beneath it. */
    public void drop() {
        new Dropper(context).drop();
    }

    /** Mirrors the selection along a world axis, about its middle. */
    public void flip(Vec3 axis) {
        Subjects subjects = requireNonNull(context.subjects());
        context.session().commit();
        context.transform(
                "Flip", subjects, pose -> Mirror.across(pose, subjects.bounds().centre(), axis));
        context.session().commit();
        Scene scene = context.session().scene();
        if (subjects.ids().stream().flatMap(id -> scene.subtree(id).stream()).anyMatch(each -> each.has(Script.TYPE))) {
            context.say("Scripts are not mirrored. Check the directions in their code and properties.");
        }
    }

    /** During a run, the scene with the selection where it has got to. */
    private Scene asShown(Scene scene) {
        return context.session().isScratch()
                ? Placement.withWorldPoses(
                        scene, context.editable().stream().collect(Collectors.toMap(Entity::id, context::pose)))
                : scene;
    }

    private boolean isBody(String id) {
        Entity entity = context.session().scene().find(id);
        return entity == null || context.session().scene().bodyOf(entity) != null;
    }

    private List<String> ids() {
        return context.editable().stream().map(Entity::id).toList();
    }

    private Arrange.Span span(String id, Vec3 axis) {
        Aabb box = context.bounds(context.session().scene().entity(id));
        return new Arrange.Span(box.min().dot(axis), box.max().dot(axis));
    }
}
