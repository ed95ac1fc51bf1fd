package dev.fulcrum.web;

import static dev.fulcrum.web.Js.record;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.simulation.DebugLine;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.Verdict;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's answers as plain data, in the shapes that the package's {@code types.ts} declares. */
final class Records {
    private Records() {}

    static Map<String, @Nullable Object> of(String id, EntityState state) {
        return record(
                "id",
                id,
                "position",
                state.pose().position(),
                "rotation",
                state.pose().rotation(),
                "angle",
                state.pose().rotation().angleZ(),
                "scale",
                state.pose().scale(),
                "velocity",
                state.velocity(),
                "angularVelocity",
                state.angularVelocity(),
                "centerOfMass",
                state.centerOfMass(),
                "mass",
                state.mass(),
                "kineticEnergy",
                state.kineticEnergy(),
                "awake",
                state.awake(),
                "grounded",
                state.grounded(),
                "hit",
                of(state.hit()));
    }

    static Map<String, @Nullable Object> of(Event event) {
        return record(
                "type",
                event.type(),
                "dimension",
                of(event.dimension()),
                "entity",
                event.entity(),
                "other",
                event.other(),
                "point",
                event.point(),
                "normal",
                event.normal(),
                "impulse",
                event.impulse(),
                "speed",
                event.speed(),
                "surface",
                event.surface(),
                "size",
                List.of(event.size().x(), event.size().y()));
    }

    static @Nullable Map<String, @Nullable Object> of(@Nullable Hit hit) {
        return hit == null
                ? null
                : record(
                        "entity",
                        hit.entity(),
                        "distance",
                        hit.distance(),
                        "point",
                        hit.point(),
                        "normal",
                        hit.normal(),
                        "surface",
                        hit.surface(),
                        "colliderPartId",
                        hit.colliderPartId());
    }

    static Map<String, @Nullable Object> of(Verdict verdict) {
        return record(
                "result",
                verdict.result(),
                "rule",
                verdict.rule(),
                "findings",
                verdict.findings().stream()
                        .map(each -> record("rule", each.rule(), "passes", each.passes(), "detail", each.detail()))
                        .toList());
    }

    static Map<String, @Nullable Object> of(DebugLine line) {
        return record(
                "dimension",
                of(line.dimension()),
                "from",
                line.from(),
                "to",
                line.to(),
                "argb",
                Integer.toUnsignedLong(line.argb()));
    }

    private static String of(Dimension dimension) {
        return dimension == Dimension.THREE_D ? "3d" : "2d";
    }
}
