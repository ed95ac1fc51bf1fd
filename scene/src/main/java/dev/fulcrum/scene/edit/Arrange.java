package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lines entities up, and spaces them evenly, along a world axis. */
public final class Arrange {
    /** Which part of each entity is lined up. */
    public enum Edge {
        LOW,
        MIDDLE,
        HIGH
    }

    /** The stretch of an axis that an entity covers. */
    public record Span(double low, double high) {
        double at(Edge edge) {
            return switch (edge) {
                case LOW -> low;
                case MIDDLE -> (low + high) / 2;
                case HIGH -> high;
            };
        }
    }

    private Arrange() {}

    /** Moves each entity along a unit axis until its edge is that of them all. */
    public static Scene align(
            Scene scene, Collection<String> ids, Vec3 axis, Edge edge, Function<String, Span> spanOf) {
        Map<String, Span> spans = spans(scene, ids, spanOf);
        double target = whole(spans.values()).at(edge);
        Map<String, Pose> poses = new HashMap<>();
        spans.forEach((id, span) -> poses.put(id, shifted(scene, id, axis.times(target - span.at(edge)))));
        return Placement.withWorldPoses(scene, poses);
    }

    /** Makes the gaps between entities equal; the first and last stay. */
    public static Scene distribute(Scene scene, Collection<String> ids, Vec3 axis, Function<String, Span> spanOf) {
        List<Map.Entry<String, Span>> ordered = spans(scene, ids, spanOf).entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> entry.getValue().at(Edge.MIDDLE)))
                .toList();
        if (ordered.size() < 3) {
            return scene;
        }
        double filled = ordered.stream()
                .mapToDouble(entry -> entry.getValue().high() - entry.getValue().low())
                .sum();
        double next = ordered.get(0).getValue().low();
        double gap = (ordered.get(ordered.size() - 1).getValue().high() - next - filled) / (ordered.size() - 1);
        Map<String, Pose> poses = new HashMap<>();
        for (Map.Entry<String, Span> entry : ordered) {
            Span span = entry.getValue();
            poses.put(entry.getKey(), shifted(scene, entry.getKey(), axis.times(next - span.low())));
            next += span.high() - span.low() + gap;
        }
        return Placement.withWorldPoses(scene, poses);
    }

    private static Map<String, Span> spans(Scene scene, Collection<String> ids, Function<String, Span> spanOf) {
        Map<String, Span> spans = new LinkedHashMap<>();
        Placement.topmost(scene, ids).forEach(id -> spans.put(id, spanOf.apply(id)));
        return spans;
    }

    private static Span whole(Collection<Span> spans) {
        return new Span(
                spans.stream().mapToDouble(Span::low).min().orElse(0),
                spans.stream().mapToDouble(Span::high).max().orElse(0));
    }

    private static Pose shifted(Scene scene, String id, Vec3 shift) {
        Pose pose = scene.worldPose(id);
        return pose.withPosition(pose.position().plus(shift));
    }
}
