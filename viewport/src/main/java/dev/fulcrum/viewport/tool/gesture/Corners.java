package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Solid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The points of shapes that vertex snapping uses: corners, and the centres of round parts. */
final class Corners {
    private static final double REACH_PIXELS = 7;
    /** A solid with more points is a curved surface, whose points are no landmarks. */
    private static final int MOST_SOLID_POINTS = 48;

    private Corners() {}

    /** In the world; none for an entity that is not shown. */
    static List<Vec3> of(View view, String id) {
        List<Vec3> corners = new ArrayList<>();
        int index = view.scenery().scene().indexOf(id);
        if (index >= 0) {
            visit(view.scenery(), index, corners::add);
        }
        return corners;
    }

    static @Nullable Vec3 nearest(View view, Vec3 point, Predicate<String> skipped) {
        Scenery scenery = view.scenery();
        double reach = REACH_PIXELS * view.camera().metresPerPixel(point);
        double[] balls = scenery.balls();
        List<Vec3> near = new ArrayList<>();
        for (int i = 0; i < scenery.size(); i++) {
            double x = balls[4 * i] - point.x();
            double y = balls[4 * i + 1] - point.y();
            double z = balls[4 * i + 2] - point.z();
            double limit = balls[4 * i + 3] + reach;
            if (x * x + y * y + z * z <= limit * limit
                    && scenery.figure(i).showsIn(view.camera().dimension())
                    && !skipped.test(scenery.figure(i).id())) {
                visit(scenery, i, corner -> {
                    if (corner.distance(point) <= reach) {
                        near.add(corner);
                    }
                });
            }
        }
        return near.stream().min(Comparator.comparingDouble(point::distance)).orElse(null);
    }

    private static void visit(Scenery scenery, int index, Consumer<Vec3> visitor) {
        Pose pose = scenery.state(index).pose().withScale(Vec3.ONE);
        for (Outline outline : scenery.figure(index).shape().outlines()) {
            for (int i = 0; i < outline.count(); i++) {
                visitor.accept(pose.toWorld(outline.point(i).toVec3()));
            }
        }
        for (Solid solid : scenery.figure(index).shape().solids()) {
            double[] points = solid.model().finest().points();
            double[] landmarks = points.length <= 3 * MOST_SOLID_POINTS ? points : new double[3];
            for (int at = 0; at < landmarks.length; at += 3) {
                Vector3d placed = solid.place()
                        .transformPosition(new Vector3d(landmarks[at], landmarks[at + 1], landmarks[at + 2]));
                visitor.accept(pose.toWorld(new Vec3(placed.x, placed.y, placed.z)));
            }
        }
    }
}
