package dev.fulcrum.scene.codec;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns the cue records of a scene into cues and back. */
public final class CueCodec {
    private CueCodec() {}

    /** A valid scene's cues by step, and within a step as written. */
    public static List<Cue.Timed> schedule(Scene scene) {
        return scene.cues().stream()
                .flatMap(record -> decodeAll(record).stream())
                .sorted(Comparator.comparingInt(Cue.Timed::step))
                .toList();
    }

    /** Like {@link #decode}, but a spawned instance gives a plain spawn for itself and for each of its parts. */
    public static List<Cue.Timed> decodeAll(Component record) {
        Cue.Timed timed = decode(record);
        return isExpanded(record)
                ? expansion(record).stream()
                        .map(plain -> new Cue.Timed(timed.step(), new Cue.Spawn(SceneCodec.decodeEntity(plain))))
                        .toList()
                : List.of(timed);
    }

    public static boolean isExpanded(Component record) {
        return !expansion(record).isEmpty();
    }

    private static List<?> expansion(Component record) {
        return record.get(CueRecord.SPAWN).value() instanceof Map<?, ?> spawn
                        && spawn.get(CueRecord.EXPANDED) instanceof List<?> all
                ? all
                : List.of();
    }

    /**
     * Reads a record of {@link CueRecord#TYPE}.
     *
     * @throws BadValueException unless it has one action, with the value that the action takes
     */
    public static Cue.Timed decode(Component record) {
        List<Field<?>> actions =
                CueRecord.ACTIONS.stream().filter(record::isSet).toList();
        if (actions.size() != 1) {
            throw new BadValueException(
                    "This cue has " + actions.size() + " actions.",
                    "Give it exactly one of " + CueRecord.ACTIONS + ".");
        }
        Field<?> action = actions.get(0);
        String subject = record.get(action) instanceof String text ? text : "";
        Data data = record.get(CueRecord.VALUE);
        Cue cue = switch (action.key()) {
            case "set" -> {
                if (!record.isSet(CueRecord.VALUE)) {
                    throw new BadValueException(
                            "This cue has no value.", "Add a \"value\"; null removes what the path names.");
                }
                yield new Cue.SetValue(subject, data);
            }
            case "destroy" -> new Cue.Destroy(subject);
            case "spawn" ->
                new Cue.Spawn(
                        SceneCodec.decodeEntity(record.get(CueRecord.SPAWN).value()));
            case "impulse" -> new Cue.Impulse(subject, Kind.VEC2_OR_3.decode(data.value()));
            case "pass_through" -> new Cue.PassThrough(subject);
            case "walk" -> walk(subject, data);
            case "jump" -> new Cue.Jump(subject, !CueRecord.letsGo(record));
            case "key" -> new Cue.Key(subject.toLowerCase(Locale.ROOT), Kind.BOOLEAN.decode(data.value()));
            case "view" -> new Cue.View(record.get(CueRecord.VIEW));
            case "grab" -> new Cue.Grab(subject, record.get(CueRecord.ANCHOR), Kind.VEC2_OR_3.decode(data.value()));
            case "reload" -> new Cue.Reload(subject, Kind.CODE.decode(data.value()));
            default -> new Cue.Release(subject);
        };
        return new Cue.Timed(record.get(CueRecord.STEP), cue);
    }

    public static Component encode(Cue.Timed timed) {
        Component record = CueRecord.TYPE.create().with(CueRecord.STEP, timed.step());
        Cue cue = timed.cue();
        if (cue instanceof Cue.SetValue set) {
            return record.with(CueRecord.SET, set.path()).with(CueRecord.VALUE, set.value());
        }
        if (cue instanceof Cue.Destroy destroy) {
            return record.with(CueRecord.DESTROY, destroy.id());
        }
        if (cue instanceof Cue.Spawn spawn) {
            return record.with(CueRecord.SPAWN, new Data(SceneCodec.encodeEntity(spawn.entity())));
        }
        if (cue instanceof Cue.Impulse impulse) {
            return record.with(CueRecord.IMPULSE, impulse.id()).with(CueRecord.VALUE, data(impulse.value()));
        }
        if (cue instanceof Cue.PassThrough pass) {
            return record.with(CueRecord.PASS_THROUGH, pass.id());
        }
        if (cue instanceof Cue.Walk walk) {
            return record.with(CueRecord.WALK, walk.id())
                    .with(
                            CueRecord.VALUE,
                            new Data(walk.z() == 0 ? (Object) walk.value() : List.of(walk.value(), walk.z())));
        }
        if (cue instanceof Cue.Jump jump) {
            return record.with(CueRecord.JUMP, jump.id()).with(CueRecord.VALUE, jump.held() ? null : new Data(false));
        }
        if (cue instanceof Cue.Key key) {
            return record.with(CueRecord.KEY, key.name()).with(CueRecord.VALUE, new Data(key.down()));
        }
        if (cue instanceof Cue.View view) {
            return record.with(CueRecord.VIEW, view.yaw());
        }
        if (cue instanceof Cue.Grab grab) {
            return record.with(CueRecord.GRAB, grab.id())
                    .with(CueRecord.ANCHOR, grab.anchor())
                    .with(CueRecord.VALUE, data(grab.target()));
        }
        if (cue instanceof Cue.Reload reload) {
            return record.with(CueRecord.RELOAD, reload.source()).with(CueRecord.VALUE, new Data(reload.code()));
        }
        return record.with(CueRecord.RELEASE, ((Cue.Release) cue).id());
    }

    private static Data data(Vec3 vector) {
        return new Data(Kind.VEC3.encode(vector));
    }

    private static Cue walk(String id, Data data) {
        Vec2 way = data.value() instanceof List
                ? Kind.VEC2.decode(data.value())
                : new Vec2(Kind.NUMBER.decode(data.value()), 0);
        return new Cue.Walk(id, way.x(), way.y());
    }
}
