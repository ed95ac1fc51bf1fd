package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lowers entities straight down until their shapes rest on something, as the world's own shape casts find it. */
final class Dropper {
    private static final double FURTHEST = 10_000;
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private final ToolContext context;

    Dropper(ToolContext context) {
        this.context = context;
    }

    /** The lowest goes first, so that those above land on it. One with nothing beneath it stays. */
    void drop() {
        List<Entity> lowestFirst = context.editable().stream()
                .sorted(Comparator.comparingDouble(
                        entity -> context.bounds(entity).min().y()))
                .toList();
        Subjects all = new Subjects(context, lowestFirst);
        Map<Subjects, Vec3> shifts = new LinkedHashMap<>();
        try (World world = new World(obstacles(all), context.session().assets())) {
            for (Entity entity : lowestFirst) {
                Subjects one = new Subjects(context, List.of(entity));
                List<Entity> family = context.session().scene().subtree(entity.id());
                // Starting a little higher also frees what has sunk into the ground.
                double lift = one.bounds().size().y() / 2;
                double fall = family.stream()
                        .mapToDouble(member -> fall(world, member, lift))
                        .min()
                        .orElse(FURTHEST);
                Vec3 shift = fall < FURTHEST ? Axes.Y.times(Math.rint((lift - fall) * 1000) / 1000) : Vec3.ZERO;
                shifts.put(one, shift);
                family.forEach(member -> world.apply(new Cue.Spawn(obstacle(member, shift))));
            }
        } catch (BadValueException | InvalidSceneException broken) {
            context.say("A shape here has an error. Fix it in the Problems panel, then drop again.");
            return;
        }
        context.session().edit("Drop", scene -> {
            Scene dropped = scene;
            for (Map.Entry<Subjects, Vec3> shift : shifts.entrySet()) {
                dropped = shift.getKey().transformed(dropped, Subjects.shifted(shift.getValue()));
            }
            return dropped;
        });
        if (shifts.values().stream().allMatch(Vec3::isZero)) {
            context.say("Nothing moved: the selection is at rest already, or has nothing solid beneath it.");
        }
    }

    private double fall(World world, Entity entity, double lift) {
        Pose pose = context.pose(entity);
        Pose start = pose.withPosition(pose.position().plus(Axes.Y.times(lift)));
        return entity.all(ComponentType.Role.COLLIDER).stream()
                .filter(collider ->
                        collider.enabled() && !entity.has(Tilemap2D.TYPE) && !collider.is(HeightfieldCollider.TYPE))
                .map(collider -> world.castShape(collider, start, DOWN, FURTHEST, QueryFilter.SOLIDS))
                .filter(Objects::nonNull)
                .mapToDouble(Hit::distance)
                .min()
                .orElse(FURTHEST);
    }

    /** The other shapes in the column of space that the entities fall through. */
    private Scene obstacles(Subjects falling) {
        Scenery scenery = context.view().scenery();
        Predicate<String> falls = falling.family(context.session().scene());
        Aabb column = falling.bounds();
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < scenery.size(); i++) {
            Figure figure = scenery.figure(i);
            Aabb box = scenery.bounds(i);
            boolean beneath = Stream.of(Axes.X, Axes.Z)
                    .allMatch(axis -> box.min().dot(axis) <= column.max().dot(axis)
                            && box.max().dot(axis) >= column.min().dot(axis));
            if (beneath
                    && figure.active()
                    && figure.showsIn(context.view().camera().dimension())
                    && !falls.test(figure.id())) {
                entities.add(obstacle(figure.entity(), Vec3.ZERO));
            }
        }
        return context.session()
                .scene()
                .withHeader(Scene.EMPTY
                        .with(Scene.SETTINGS, context.session().scene().ownSettings())
                        .header())
                .withEntities(entities);
    }

    /** The entity's shapes alone, standing still in the world. */
    private Entity obstacle(Entity entity, Vec3 shift) {
        Pose pose = context.pose(entity);
        Component[] shapes = entity.components().stream()
                .filter(component ->
                        component.type().role() == ComponentType.Role.COLLIDER || component.is(Tilemap2D.TYPE))
                .toArray(Component[]::new);
        return Entity.of(entity.id(), shapes)
                .withLocalPose(pose.withPosition(pose.position().plus(shift)));
    }
}
