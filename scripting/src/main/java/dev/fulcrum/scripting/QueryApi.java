package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Scriptable;

/** Casts and overlap tests. A query is 3D if its first vector has three numbers. */
final class QueryApi {
    private static final List<String> OPTIONS = List.of("layers", "triggers", "ignore");
    private static final double DEFAULT_REACH = 100;
    /** In instructions. */
    private static final int QUERY_COST = 200;

    private QueryApi() {}

    static void install(Members world) {
        world.function(
                "castRay",
                call -> hit(
                        call,
                        call.world.castRay(
                                call.dimensionOfVector(0),
                                call.vector(0),
                                call.vector(1),
                                call.number(2, DEFAULT_REACH),
                                filter(call, 3))));
        world.function(
                "castBall",
                call -> hit(
                        call,
                        call.world.castBall(
                                call.dimensionOfVector(0),
                                call.vector(0),
                                call.number(1),
                                call.vector(2),
                                call.number(3, DEFAULT_REACH),
                                filter(call, 4))));
        world.function(
                "castBox",
                call -> hit(
                        call,
                        call.world.castShape(
                                box(call),
                                pose(call),
                                call.vector(2),
                                call.number(3, DEFAULT_REACH),
                                filter(call, 4))));
        world.function(
                "overlapBall",
                call -> call.handles(call
                        .world
                        .overlapBall(call.dimensionOfVector(0), call.vector(0), call.number(1), filter(call, 2))
                        .stream()));
        world.function(
                "overlapBox",
                call -> call.handles(call.world.overlapShape(box(call), pose(call), filter(call, 2)).stream()));
    }

    private static @Nullable Scriptable hit(Call call, @Nullable Hit hit) {
        return Values.hit(call.sandbox, call.host, hit, call.dimensionOfVector(0));
    }

    private static Pose pose(Call call) {
        return Pose.IDENTITY.withPosition(call.vector(0));
    }

    private static Component box(Call call) {
        return call.dimensionOfVector(0) == Dimension.THREE_D
                ? BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, call.vector(1))
                : BoxCollider2D.TYPE
                        .create()
                        .with(BoxCollider2D.SIZE, call.vector(1).xy());
    }

    /** The caller's own body is passed over unless {@code ignore} says otherwise. */
    private static QueryFilter filter(Call call, int index) {
        call.sandbox.budget().spend(QUERY_COST);
        Map<?, ?> options = call.options(index, OPTIONS);
        Object ignored = options.containsKey("ignore") ? options.get("ignore") : call.host.current().id;
        QueryFilter filter = QueryFilter.SOLIDS;
        List<?> passed = ignored instanceof List<?> list
                ? list
                : Stream.ofNullable(ignored).toList();
        call.sandbox.budget().spend((long) passed.size() * passed.size());
        for (Object each : passed) {
            filter = filter.ignoring(call.host.neighbours().id(Kind.TEXT.decode(each)));
        }
        if (options.get("layers") != null) {
            filter = filter.onLayers(Kind.listOf(Kind.TEXT).decode(options.get("layers")));
        }
        return Boolean.TRUE.equals(options.get("triggers")) ? filter.withTriggers() : filter;
    }
}
