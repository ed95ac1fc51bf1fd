package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.Ray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what a camera shows at a point or in a rectangle. Hidden and locked entities are passed over. */
public final class Picker {
    /** Pixels by which a click may miss a 2D shape. */
    private static final double SLACK = 4;
    /** Pixels from its origin within which an entity with no shape is picked. */
    private static final double MARKER_REACH = 9;

    /** @param size metres across, by which small things go before what surrounds them */
    private record Found(Pick pick, double rank, double size, boolean seeThrough) {}

    private final Scenery scenery;
    private final Camera camera;

    public Picker(Scenery scenery, Camera camera) {
        this.scenery = scenery;
        this.camera = camera;
    }

    /** The likeliest first: in 2D the smallest, but art before the art that it hides; in 3D the nearest. */
    public List<Pick> at(Vec2 screen) {
        Ray ray = camera.ray(screen);
        List<Found> found = new ArrayList<>();
        near(ray).filter(this::isPickable).forEach(index -> {
            Found one = scenery.figure(index).shape().isEmpty()
                    ? marker(index, screen)
                    : camera instanceof Camera2D flat ? flat(index, flat.toWorld(screen)) : deep(index, ray, true);
            if (one != null) {
                found.add(one);
            }
        });
        Collections.reverse(found);
        found.sort(Comparator.comparingDouble(Found::rank).thenComparingDouble(Found::size));
        lookThroughTriggers(found);
        if (camera instanceof Camera2D flat) {
            followDrawOrder(found, flat.toWorld(screen));
        }
        return found.stream().map(Found::pick).toList();
    }

    /** The first solid 3D collider, or model with none, along a ray, locked or not, that is not one entity's own. */
    public @Nullable Pick firstSolid(Ray ray, String except) {
        return near(ray)
                .filter(index -> scenery.figure(index).showsIn(Dimension.THREE_D)
                        && !scenery.figure(index).id().equals(except))
                .mapToObj(
                        index -> deep(index, ray, scenery.figure(index).shape().slot() == null))
                .filter(found -> found != null && !found.seeThrough())
                .min(Comparator.comparingDouble(Found::rank))
                .map(Found::pick)
                .orElse(null);
    }

    /** The entities that lie wholly inside the rectangle with these opposite corners. */
    public List<String> within(Vec2 corner, Vec2 opposite) {
        Predicate<Vec3> inside = point -> {
            Vec2 at = camera.toScreen(point);
            return at != null
                    && (at.x() - corner.x()) * (at.x() - opposite.x()) <= 0
                    && (at.y() - corner.y()) * (at.y() - opposite.y()) <= 0;
        };
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < scenery.size(); i++) {
            Pose pose = scenery.state(i).pose();
            Aabb box = scenery.figure(i).shape().bounds();
            boolean enclosed = isPickable(i);
            for (int k = 0; enclosed && k < (box.size().z() == 0 ? 4 : 8); k++) {
                enclosed = inside.test(pose.position().plus(pose.rotation().rotate(box.corner(k))));
            }
            if (enclosed) {
                ids.add(scenery.figure(i).id());
            }
        }
        return ids;
    }

    /** The figures that a ray passes close enough to for a closer look. */
    private IntStream near(Ray ray) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        double slackAtStart = MARKER_REACH * camera.metresPerPixel(from);
        double slackPerMetre =
                camera instanceof Camera3D deep && !deep.orthographic() ? MARKER_REACH / deep.focalLength() : 0;
        double[] balls = scenery.balls();
        return IntStream.range(0, scenery.size()).filter(index -> {
            double x = balls[4 * index] - from.x();
            double y = balls[4 * index + 1] - from.y();
            double z = balls[4 * index + 2] - from.z();
            double depth = x * along.x() + y * along.y() + z * along.z();
            double reach = balls[4 * index + 3] + slackAtStart + slackPerMetre * Math.abs(depth);
            return x * x + y * y + z * z - depth * depth <= reach * reach;
        });
    }

    private boolean isPickable(int index) {
        return scenery.figure(index).showsIn(camera.dimension())
                && !scenery.figure(index).locked();
    }
    /** Those whose art is painted at a point change places, so that they come from front to back. */
    private void followDrawOrder(List<Found> found, Vec2 world) {
        List<Integer> places = new ArrayList<>();
        NavigableMap<Long, Found> painted = new TreeMap<>();
        for (int i = 0; i < found.size(); i++) {
            int index = scenery.scene().indexOf(found.get(i).pick().entity());
            Art art = scenery.figure(index).shape().art();
            Component paint = art == null
                    ? null
                    : art.paintAt(
                            scenery.state(index).pose().toLocal(world),
                            scenery.frame().seconds(),
                            scenery.assets());
            if (paint != null
                    && painted.putIfAbsent(Sprites.rank(scenery.scene(), index, paint), found.get(i)) == null) {
                places.add(i);
            }
        }
        places.forEach(place -> found.set(place, painted.pollLastEntry().getValue()));
    }

    /** A solid that shows through a larger trigger is what the pointer means. */
    private static void lookThroughTriggers(List<Found> found) {
        for (int i = 0; i < found.size(); i++) {
            if (!found.get(i).seeThrough()) {
                if (found.get(i).size() < found.get(0).size()) {
                    found.add(0, found.remove(i));
                }
                return;
            }
        }
    }

    private @Nullable Found marker(int index, Vec2 screen) {
        Vec3 origin = scenery.state(index).pose().position();
        Vec2 at = camera.toScreen(origin);
        if (at == null || at.distance(screen) > MARKER_REACH) {
            return null;
        }
        double distance = camera instanceof Camera2D
                ? 0
                : origin.distance(camera.ray(screen).origin());
        // A parent's marker in the middle of a child should not keep the child from the first click.
        boolean parent = !scenery.scene().children(scenery.figure(index).id()).isEmpty();
        return new Found(
                new Pick(
                        scenery.figure(index).id(),
                        null,
                        origin,
                        camera.forward().times(-1),
                        distance),
                parent ? Double.MAX_VALUE : -1,
                0,
                false);
    }

    private @Nullable Found flat(int index, Vec2 world) {
        Figure figure = scenery.figure(index);
        Pose pose = scenery.state(index).pose();
        Vec2 local = pose.rotation()
                .inverse()
                .rotate(world.toVec3().minus(pose.position()))
                .xy();
        double nearest = SLACK * camera.metresPerPixel(camera.focus());
        Outline met = null;
        for (Outline outline : figure.shape().outlines()) {
            double distance = local.distance(new Vec2(outline.centreX(), outline.centreY())) - outline.reach() > nearest
                    ? Double.POSITIVE_INFINITY
                    : outline.distance(local);
            if (distance <= nearest) {
                nearest = distance;
                met = outline;
            }
        }
        for (Outline upright : figure.shape().uprights()) {
            double distance = upright.distance(world.minus(pose.position().xy()));
            if (distance < nearest) {
                nearest = distance;
                met = upright;
            }
        }
        Art art = figure.shape().art();
        boolean onArt = art != null && art.covers(pose.toLocal(world));
        if (met == null && !onArt) {
            return null;
        }
        double size = figure.shape().bounds().size().length();
        // A near miss of a small shape beats a hit on one ten times its size, but not on its like.
        double rank = met == null || onArt ? size : met.isThin() ? 10 * nearest : nearest > 0 ? 10 * size : size;
        return new Found(
                new Pick(figure.id(), met == null ? null : met.slot(), world.toVec3(), new Vec3(0, 0, 1), 0),
                rank,
                size,
                false);
    }

    private @Nullable Found deep(int index, Ray ray, boolean withModel) {
        Figure figure = scenery.figure(index);
        Pose pose = scenery.state(index).pose();
        Quat back = pose.rotation().inverse();
        Ray local = new Ray(back.rotate(ray.origin().minus(pose.position())), back.rotate(ray.direction()));
        Prop prop = withModel && figure.active() ? figure.shape().prop() : null;
        Crossing onModel = prop == null ? null : prop.cast(local);
        Crossing crossing = Crossing.nearer(figure.shape().cast(local), onModel);
        if (crossing == null) {
            return null;
        }
        Vec3 normal = pose.rotation().rotate(crossing.normal());
        Pick pick = new Pick(
                figure.id(),
                figure.shape().slot(),
                ray.at(crossing.distance()),
                normal.dot(ray.direction()) > 0 ? normal.times(-1) : normal,
                crossing.distance());
        return new Found(
                pick,
                crossing.distance(),
                figure.shape().bounds().size().length(),
                figure.shape().trigger() && onModel == null);
    }
}
