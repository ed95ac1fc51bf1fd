package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run's state and events as the plain data of a trace line. Checks read the same records. */
public final class Trace {
    private static final Map<String, Integer> AXES = Map.of("x", 0, "y", 1, "z", 2, "0", 0, "1", 1, "2", 2, "3", 3);

    private Trace() {}

    public static Map<String, @Nullable Object> line(Run run) {
        Frame frame = run.frame(false);
        Map<String, Object> entities = new LinkedHashMap<>();
        for (int i = 0; i < frame.states().size(); i++) {
            Entity entity = frame.scene().entities().get(i);
            if (isTraced(entity) && frame.scene().isActive(entity)) {
                entities.put(entity.id(), record(entity, frame.states().get(i)));
            }
        }
        Map<String, @Nullable Object> line = new LinkedHashMap<>();
        line.put("step", run.steps());
        line.put("entities", entities);
        line.put("events", run.events().stream().map(Trace::record).toList());
        return line;
    }

    public static boolean isTraced(Entity entity) {
        return entity.has(Rigidbody2D.TYPE)
                || entity.has(Rigidbody3D.TYPE)
                || entity.has(Mover2D.TYPE)
                || entity.has(RayProbe.TYPE);
    }

    public static Map<String, @Nullable Object> record(Entity entity, EntityState state) {
        boolean solid = entity.dimension() == Dimension.THREE_D;
        Quat rotation = state.pose().rotation();
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        record.put("position", vector(state.pose().position(), solid));
        record.put("rotation", solid ? vector(rotation.toEuler(), true) : (Object) unsigned(rotation.angleZ()));
        record.put("velocity", vector(state.velocity(), solid));
        record.put(
                "angular_velocity",
                solid
                        ? vector(state.angularVelocity(), true)
                        : (Object) unsigned(state.angularVelocity().z()));
        record.put("speed", state.velocity().length());
        record.put("mass", state.mass());
        record.put("awake", state.awake());
        if (state.grounded() != null) {
            record.put("grounded", state.grounded());
        }
        if (entity.has(RayProbe.TYPE)) {
            Hit hit = state.hit();
            record.put("hit", hit == null ? null : record(hit, solid));
        }
        return record;
    }

    public static Map<String, @Nullable Object> record(Event event) {
        boolean solid = event.dimension() == Dimension.THREE_D;
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        record.put("type", event.name());
        record.put("entity", event.entity());
        record.put("other", event.other());
        if (event.type() == Event.Type.OVERLAP) {
            record.put(
                    "overlap",
                    List.of(
                            unsigned(event.point().x()),
                            unsigned(event.point().y()),
                            event.size().x(),
                            event.size().y()));
            return record;
        }
        record.put("point", vector(event.point(), solid));
        record.put("normal", vector(event.normal(), solid));
        record.put("impulse", event.impulse());
        record.put("surface", event.surface());
        if (event.type() == Event.Type.HIT) {
            record.put("speed", event.speed());
        }
        return record;
    }

    private static Map<String, Object> record(Hit hit, boolean solid) {
        Map<String, Object> record = new LinkedHashMap<>();
        record.put("entity", hit.entity());
        record.put("distance", hit.distance());
        record.put("point", vector(hit.point(), solid));
        record.put("normal", vector(hit.normal(), solid));
        record.put("surface", hit.surface());
        if (hit.colliderPartId() != null) {
            record.put("collider_part_id", hit.colliderPartId());
        }
        return record;
    }

    /**
     * What a path such as {@code hit.point.y} names in a record.
     *
     * @throws BadValueException if the record has no such part
     */
    static @Nullable Object lookUp(Map<String, @Nullable Object> record, String path) {
        Object value = record;
        String reached = "";
        for (String key : path.split("\\.", -1)) {
            if (value instanceof Map<?, ?> map && map.containsKey(key)) {
                value = map.get(key);
            } else if (value instanceof List<?> list && AXES.getOrDefault(key, list.size()) < list.size()) {
                value = list.get(AXES.getOrDefault(key, 0));
            } else if (value instanceof Map<?, ?> map) {
                List<String> keys = map.keySet().stream().map(String::valueOf).toList();
                throw new BadValueException(
                        "There is no value \"" + key + "\".",
                        Wording.suggestion(key, keys) + "The values here are " + String.join(", ", keys) + ".");
            } else {
                throw new BadValueException(
                        reached + " is " + Words.value(value) + ", which has no \"" + key + "\".",
                        "Check " + reached + " itself.");
            }
            reached = reached.isEmpty() ? key : reached + "." + key;
        }
        return value;
    }

    private static List<Double> vector(Vec3 v, boolean solid) {
        return solid
                ? List.of(unsigned(v.x()), unsigned(v.y()), unsigned(v.z()))
                : List.of(unsigned(v.x()), unsigned(v.y()));
    }

    /** Turns -0 into 0. */
    private static double unsigned(double value) {
        return value + 0.0;
    }
}
