package dev.fulcrum.web;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.simulation.QueryFilter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named arguments of one call, read as a scene's values are. */
record Arguments(Map<String, @Nullable Object> values) {
    String text(String key) {
        return Kind.TEXT.decode(values.get(key));
    }

    double number(String key) {
        return Kind.NUMBER.decode(values.get(key));
    }

    boolean flag(String key) {
        return Boolean.TRUE.equals(values.get(key));
    }

    Vec3 vector(String key) {
        return Kind.VEC2_OR_3.decode(values.get(key));
    }

    @Nullable
    Vec3 point() {
        return values.get("point") == null ? null : vector("point");
    }

    /** A quaternion, or degrees about Z. */
    Quat rotation() {
        if (values.get("rotation") instanceof List<?> list) {
            List<Double> q = Kind.tupleOf(Kind.NUMBER, 4).decode(list);
            return new Quat(q.get(0), q.get(1), q.get(2), q.get(3));
        }
        return values.get("rotation") == null ? Quat.IDENTITY : Quat.aboutZ(number("rotation"));
    }

    Pose pose() {
        return new Pose(vector("position"), rotation().normalized(), Vec3.ONE);
    }

    /** A vector of three numbers asks about the 3D bodies. */
    Dimension dimensionOf(String key) {
        return values.get(key) instanceof List<?> list && list.size() == 3 ? Dimension.THREE_D : Dimension.TWO_D;
    }

    /** One component, written as in a scene. */
    Component collider() {
        List<Component> components = SceneCodec.decodeEntity(
                        Js.record("id", "query", "components", values.get("collider")))
                .components();
        if (components.size() != 1) {
            throw new BadValueException(
                    "That is not one collider.", "Give one as a scene has it: {CircleCollider2D: {radius: 0.5}}.");
        }
        return components.get(0);
    }

    List<Cue> cues() {
        return Kind.listOf(Kind.recordOf(CueRecord.TYPE)).decode(values.get("cues")).stream()
                .map(cue -> CueCodec.decode(cue).cue())
                .toList();
    }

    QueryFilter filter() {
        QueryFilter filter = flag("triggers") ? QueryFilter.SOLIDS.withTriggers() : QueryFilter.SOLIDS;
        for (String id : texts("ignoring")) {
            filter = filter.ignoring(id);
        }
        return values.get("layers") == null ? filter : filter.onLayers(texts("layers"));
    }

    private List<String> texts(String key) {
        return values.get(key) == null ? List.of() : Kind.listOf(Kind.TEXT).decode(values.get(key));
    }
}
