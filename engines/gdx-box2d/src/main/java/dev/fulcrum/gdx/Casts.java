package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Casts a ray or a ball at the scene's own outlines: gdx-box2d casts only rays, and at polygons that are set in. */
final class Casts {
    interface Accepts {
        boolean test(Part part);
    }

    private final World world;
    private final Pairs pairs;

    Casts(World world, Pairs pairs) {
        this.world = world;
        this.pairs = pairs;
    }

    /** @param along a unit vector */
    @Nullable
    Hit first(Vector2 from, float radius, Vector2 along, float reach, Accepts accepts) {
        Vector2 to = from.cpy().mulAdd(along, reach);
        Set<Part> near = new LinkedHashSet<>();
        world.QueryAABB(
                fixture -> {
                    Part part = pairs.part(fixture);
                    if (part != null && !part.cap) {
                        near.add(part);
                    }
                    return true;
                },
                Math.min(from.x, to.x) - radius,
                Math.min(from.y, to.y) - radius,
                Math.max(from.x, to.x) + radius,
                Math.max(from.y, to.y) + radius);
        Hit best = null;
        for (Part part : near) {
            Hit hit = accepts.test(part) ? at(part, from, radius, along, best == null ? reach : best.distance) : null;
            best = hit == null ? best : hit;
        }
        return best;
    }

    /** The ball meets the part where its centre meets a disc about a corner, or a side moved out by both radii. */
    private static @Nullable Hit at(Part part, Vector2 from, float radius, Vector2 along, float reach) {
        List<Vector2> points = part.inWorld();
        float both = radius + part.radius;
        float nearest = reach;
        Vector2 normal = null;
        for (int i = 0; i < points.size(); i++) {
            Vector2 offset = from.cpy().sub(points.get(i));
            float aside = offset.crs(along);
            float distance = -offset.dot(along) - (float) Math.sqrt(both * both - aside * aside);
            if (both > 0 && distance >= 0 && distance <= nearest) {
                nearest = distance;
                normal = offset.cpy().mulAdd(along, distance).nor();
            }
            if (points.size() > 1 && !(part.chain && i == points.size() - 1)) {
                Vector2 side = Outlines.next(points, i).cpy().sub(points.get(i));
                Vector2 out = Outlines.normal(points, i);
                out.scl(part.chain && out.dot(along) > 0 ? -1 : 1);
                distance = (both - offset.dot(out)) / out.dot(along);
                float share = offset.mulAdd(along, distance).dot(side) / side.len2();
                if (out.dot(along) < 0 && distance >= 0 && distance <= nearest && share >= 0 && share <= 1) {
                    nearest = distance;
                    normal = out;
                }
            }
        }
        return normal == null
                ? null
                : new Hit(
                        part.collider,
                        nearest,
                        from.cpy().mulAdd(along, nearest).mulAdd(normal, -radius),
                        normal);
    }
}
