package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;

/** Sums and cuts of convex outlines, which run counter-clockwise. */
final class Outlines {
    private Outlines() {}

    static Vector2 next(List<Vector2> outline, int index) {
        return outline.get((index + 1) % outline.size());
    }

    /** The unit normal out of the side that starts at a corner. */
    static Vector2 normal(List<Vector2> outline, int index) {
        return next(outline, index).cpy().sub(outline.get(index)).nor().rotate90(-1);
    }

    /** Its least width. */
    static float width(List<Vector2> outline) {
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < outline.size(); i++) {
            Vector2 normal = normal(outline, i);
            float depth = 0;
            for (Vector2 corner : outline) {
                depth = Math.max(depth, outline.get(i).cpy().sub(corner).dot(normal));
            }
            least = Math.min(least, depth);
        }
        return least;
    }

    /** The part that is at least a margin inside another outline. */
    static List<Vector2> within(List<Vector2> outline, List<Vector2> other, float margin) {
        List<Vector2> kept = outline;
        for (int i = 0; i < other.size(); i++) {
            Vector2 normal = normal(other, i);
            kept = behind(kept, other.get(i).cpy().mulAdd(normal, -margin), normal);
        }
        return kept;
    }

    /** The part behind a line (Sutherland and Hodgman). */
    static List<Vector2> behind(List<Vector2> outline, Vector2 onLine, Vector2 outwards) {
        List<Vector2> kept = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            Vector2 from = outline.get(i);
            float start = from.cpy().sub(onLine).dot(outwards);
            float end = next(outline, i).cpy().sub(onLine).dot(outwards);
            if (start <= 0) {
                kept.add(from);
            }
            if ((start <= 0) != (end <= 0)) {
                kept.add(from.cpy().mulAdd(next(outline, i).cpy().sub(from), start / (start - end)));
            }
        }
        return kept;
    }

    /** Returns its area, and adds its first moment about the origin to a sum. */
    static float area(List<Vector2> outline, Vector2 moment) {
        float area = 0;
        for (int i = 1; i + 1 < outline.size(); i++) {
            Vector2 first = outline.get(0);
            float part =
                    outline.get(i).cpy().sub(first).crs(outline.get(i + 1).cpy().sub(first)) / 2;
            area += part;
            moment.mulAdd(first.cpy().add(outline.get(i)).add(outline.get(i + 1)), part / 3);
        }
        return area;
    }
}
