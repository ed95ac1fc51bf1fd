package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Scenery;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the pointer would tie the end of a rope. */
public final class RopeEnds {
    /** Steps in which a line is searched for a body's edge, and then again within the step that holds it. */
    private static final int STEPS = 200;

    private RopeEnds() {}

    /** On the first solid under the pointer, or else on the world; in 3D, level with {@code near} as the camera sees it. */
    public static RopeEnd at(ToolContext context, Pointer pointer, Vec3 near, Predicate<String> skipped) {
        Scene scene = context.session().committed();
        Predicate<String> ignored = skipped.or(id -> !scene.contains(id));
        for (Pick pick : pointer.view().pick(pointer.at())) {
            Entity entity = ignored.test(pick.entity()) ? null : scene.entity(pick.entity());
            Component collider = entity == null || pick.slot() == null ? null : entity.find(pick.slot());
            if (entity != null
                    && collider != null
                    && collider.type().has(Collider.IS_TRIGGER)
                    && !collider.get(Collider.IS_TRIGGER)) {
                return new RopeEnd(
                        context.isFlat() ? context.snap(pointer, pick.point(), ignored) : Tidy.round(pick.point()),
                        true,
                        requireNonNullElse(scene.bodyOf(entity), entity).id());
            }
        }
        Vec3 normal = Axes.nearest(Axes.with(
                pointer.view().camera().forward(),
                Axes.Y,
                pointer.view().camera().forward().y() / 4));
        Vec3 point = context.snap(pointer, requireNonNullElse(Drags.meet(pointer, near, normal), near), ignored);
        return new RopeEnd(Axes.with(point, normal, near.dot(normal)), true, null);
    }

    /** An end inside a 2D body goes to where the line to a point leaves it, so that no link starts inside the body. */
    public static RopeEnd atEdge(ToolContext context, RopeEnd end, Vec3 towards) {
        String body = end.body();
        if (body == null || !context.isFlat()) {
            return end;
        }
        Scenery scenery = context.view().scenery();
        int[] parts = scenery.scene().subtree(body).stream()
                .mapToInt(part -> scenery.scene().indexOf(part.id()))
                .filter(index -> body.equals(scenery.figure(index).id())
                        || body.equals(scenery.figure(index).carrier())
                        || scenery.figure(index).bodyType() == BodyType.STATIC)
                .toArray();
        Vec3 inside = end.point();
        Vec3 outside = towards;
        for (int pass = 0; pass < 3; pass++) {
            Vec3 from = inside;
            Vec3 to = outside;
            int step = IntStream.rangeClosed(0, STEPS)
                    .filter(i -> !covers(scenery, parts, from.lerp(to, (double) i / STEPS)))
                    .findFirst()
                    .orElse(pass == 0 ? 0 : STEPS);
            if (step == 0) {
                return end;
            }
            inside = from.lerp(to, (step - 1.0) / STEPS);
            outside = from.lerp(to, (double) step / STEPS);
        }
        return end.at(Tidy.round(outside));
    }

    /** What a rope's end is tied to, in words. */
    public static String describe(Scene scene, RopeEnd end) {
        Entity body = end.body() == null ? null : scene.find(end.body());
        return body != null ? body.name() : end.tied() ? "the world" : "nothing";
    }

    /** A point on the very edge is not covered, so that a rope may run along it. */
    private static boolean covers(Scenery scenery, int[] figures, Vec3 world) {
        return IntStream.of(figures)
                .anyMatch(index -> Stream.of(new Vec3(1e-7, 1e-7, 0), new Vec3(-1e-7, -1e-7, 0))
                        .allMatch(nudge -> {
                            Vec2 local = scenery.state(index)
                                    .pose()
                                    .withScale(Vec3.ONE)
                                    .toLocal(world.plus(nudge))
                                    .xy();
                            return scenery.figure(index).shape().outlines().stream()
                                    .anyMatch(outline -> !outline.trigger() && outline.distance(local) == 0);
                        }));
    }
}
