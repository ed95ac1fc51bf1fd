package dev.fulcrum.viewport.tool;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtSurface;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lowers entities straight down until their shapes rest on something, as the world's own shape casts find it. Art with no
 * collider falls, and is landed on, as if it had one.
 */
final class Dropper {
    private static final double FURTHEST = 10_000;
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    /** What has sunk is raised by these shares of its height, until it is clear. */
    private static final double[] LIFTS = {0.02, 0.25, 0.5, 1.02, 2};

    /** Metres. */
    private static final double FLAT_ART_THICKNESS = 0.001;

    /** A surface whose normal points up by less than this, 60° from level, is not stood on. */
    private static final double WALL = 0.5;

    /** A convex shape, or several, at a pose in the world. */
    private record Probe(Component collider, Pose pose) {
        Pose raised(double lift) {
            return pose.withPosition(pose.position().plus(Axes.Y.times(lift)));
        }
    }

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
                Vec3 shift =
                        Axes.Y.times(Math.rint(rise(world, probes(family, context::pose), one.bounds()) * 1000) / 1000);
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

    /**
     * Metres by which new entities, whose underside is on a picked surface, must rise for their uphill side to clear it.
     *
     * @param alone the entities, as placed
     * @param reach metres from the picked point to their furthest side, seen from above
     */
    double clearance(Scene alone, double reach, Pick surface) {
        Entity ground = context.session().scene().find(surface.entity());
        Vec3 normal = surface.normal();
        double lift = reach * Math.hypot(normal.x(), normal.z()) / Math.max(normal.y(), WALL);
        if (ground == null || normal.y() < WALL || lift < 0.001) {
            return 0;
        }
        try (World world = new World(
                holding(List.of(obstacle(ground, Vec3.ZERO))), context.session().assets())) {
            return Math.rint(Math.max(0, lift - fall(world, probes(alone.entities(), alone::worldPose), lift)) * 1000)
                    / 1000;
        } catch (BadValueException | InvalidSceneException broken) {
            // A shape's error is among the scene's problems, and need not stop the adding.
            return 0;
        }
    }

    /** Metres upward to where the shapes rest; 0 if there is nowhere. */
    private double rise(World world, List<Probe> probes, Aabb bounds) {
        double height = bounds.size().y();
        // What is clear at no lift stands in a wall, and stays beside it.
        double lift = DoubleStream.of(LIFTS)
                .map(share -> share * height)
                .filter(each -> probes.stream()
                        .allMatch(probe -> world.overlapShape(probe.collider(), probe.raised(each), QueryFilter.SOLIDS)
                                .isEmpty()))
                .findFirst()
                .orElse(height / 2);
        double fall = fall(world, probes, lift);
        if (fall == FURTHEST) {
            lift = Math.max(lift, terrainTop(world) - bounds.min().y() + height);
            fall = fall(world, probes, lift);
        }
        return fall == FURTHEST ? 0 : lift - fall;
    }

    private static double fall(World world, List<Probe> probes, double lift) {
        return probes.stream()
                .map(probe -> world.castShape(probe.collider(), probe.raised(lift), DOWN, FURTHEST, QueryFilter.SOLIDS))
                .filter(Objects::nonNull)
                .mapToDouble(Hit::distance)
                .min()
                .orElse(FURTHEST);
    }

    /** Sculpting may have buried a thing, which then comes down from above. */
    private double terrainTop(World world) {
        Scenery scenery = context.view().scenery();
        return IntStream.range(0, scenery.size())
                .filter(i -> scenery.figure(i).shape().terrain() != null
                        && world.scene().contains(scenery.figure(i).id()))
                .mapToDouble(i -> scenery.bounds(i).max().y())
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    /** What a family rests on: its solid colliders, or else its art, or else its triggers. */
    private List<Probe> probes(List<Entity> family, Function<Entity, Pose> poses) {
        List<Probe> solids = new ArrayList<>();
        List<Probe> triggers = new ArrayList<>();
        for (Entity member : family) {
            for (Component collider : ColliderDef.enabledOn(member)) {
                if (!member.has(Tilemap2D.TYPE) && !collider.is(HeightfieldCollider.TYPE)) {
                    (collider.get(Collider.IS_TRIGGER) ? triggers : solids)
                            .add(new Probe(convex(collider, poses.apply(member)), poses.apply(member)));
                }
            }
        }
        List<Probe> art = !solids.isEmpty()
                ? solids
                : family.stream()
                        .flatMap(member -> art(member)
                                .map(surface ->
                                        new Probe(hull(surface.points(), poses.apply(member)), poses.apply(member)))
                                .stream())
                        .toList();
        return art.isEmpty() ? triggers : art;
    }

    /** A triangle mesh cannot be cast, so its hull is. */
    private Component convex(Component collider, Pose pose) {
        Assets assets = context.session().assets();
        return collider.is(ModelCollider3D.TYPE)
                        && ColliderParts.of(collider, assets).isEmpty()
                ? hull(ModelCollider3D.source(collider, assets).get(ColliderSource.POINTS), pose)
                        .with(Collider3D.OFFSET, collider.get(Collider3D.OFFSET))
                : collider;
    }

    /** However many points are left out, the one that is lowest in the world is not. */
    private static Component hull(List<Vec3> points, Pose pose) {
        List<Vec3> kept = new ArrayList<>(PointClouds.outermost(points, ColliderSource.MAX_HULL_POINTS - 1));
        kept.add(Collections.min(
                points, Comparator.comparingDouble(point -> pose.toWorld(point).y())));
        return ConvexCollider3D.TYPE
                .create()
                .with(
                        ConvexCollider3D.POINTS,
                        PointClouds.spread(kept).size() == 3
                                ? kept
                                : PointClouds.boxAround(points, FLAT_ART_THICKNESS / 2));
    }

    /** Empty also if it cannot be read, which is among the scene's problems. */
    private Optional<ArtSurface> art(Entity entity) {
        Component model = entity.findEnabled(Model3D.TYPE);
        try {
            return model != null && context.session().assets() instanceof FileAssets files
                    ? Optional.of(ArtSurface.of(
                                    files.art(model.get(Model3D.SOURCE)).shown(model), Affine.IDENTITY))
                            .filter(surface -> surface.triangles().length > 0)
                    : Optional.empty();
        } catch (BadValueException unreadable) {
            return Optional.empty();
        }
    }

    /** Whether no collider above or below an entity stands for its art. */
    private boolean isArtOnly(Entity entity) {
        Scene scene = context.session().scene();
        Predicate<Entity> collides = each -> ColliderParts.colliderOf(each) != null;
        return entity.has(Model3D.TYPE)
                && scene.contains(entity.id())
                && scene.nearest(entity, collides) == null
                && scene.subtree(entity.id()).stream().noneMatch(collides);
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
        return holding(entities);
    }

    /** A scene of these entities, with this one's settings. */
    private Scene holding(List<Entity> entities) {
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
        Stream<Component> own = entity.components().stream()
                .filter(component ->
                        component.type().role() == ComponentType.Role.COLLIDER || component.is(Tilemap2D.TYPE));
        Optional<ArtSurface> art = isArtOnly(entity) ? art(entity) : Optional.empty();
        Component[] shapes = Stream.concat(
                        own,
                        art.stream()
                                .map(surface -> ModelCollider3D.TYPE
                                        .create()
                                        .with(
                                                ModelCollider3D.SOURCE,
                                                ColliderFiles.triangleMesh(surface.points(), surface.triangles()))))
                .toArray(Component[]::new);
        return Entity.of(entity.id(), shapes)
                .withLocalPose(pose.withPosition(pose.position().plus(shift)));
    }
}
