package dev.fulcrum.app.keep;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was changed during a run, as separate edits. */
final class Changes {
    /** {@code what} names the place, and {@code how} gives the values before and after. */
    record Change(String what, String how, UnaryOperator<Scene> edit) {}

    private static final int MOST_LETTERS = 22;

    private Changes() {}

    static List<Change> between(Scene authored, Scene tuned) {
        List<Change> changes = new ArrayList<>();
        for (Field<?> field : Settings.TYPE.fields()) {
            addSetting(authored, tuned, field, changes);
        }
        for (Cue cue : Cues.between(authored, tuned)) {
            if (cue instanceof Cue.Spawn spawn) {
                changes.add(new Change(spawn.entity().name(), "added", scene -> Cues.apply(scene, cue)));
            } else if (cue instanceof Cue.Destroy destroy) {
                changes.add(
                        new Change(authored.entity(destroy.id()).name(), "deleted", scene -> Cues.apply(scene, cue)));
            } else if (cue instanceof Cue.SetValue set && Cues.subject(cue) != null) {
                changes.add(ofValue(authored, tuned, set));
            }
        }
        addList(authored, tuned, Scene.CHECKS, changes);
        addList(authored, tuned, Scene.CUES, changes);
        if (!authored.name().equals(tuned.name())) {
            changes.add(new Change(
                    "Scene › Name",
                    authored.name() + " → " + tuned.name(),
                    scene -> scene.with(Scene.NAME, tuned.name())));
        }
        return changes;
    }

    private static <T> void addSetting(Scene authored, Scene tuned, Field<T> field, List<Change> changes) {
        T own = tuned.ownSettings().find(field);
        T shared = tuned.projectSettings().find(field);
        if (!Objects.equals(own, authored.ownSettings().find(field))
                || !Objects.equals(shared, authored.projectSettings().find(field))) {
            changes.add(new Change(
                    "Settings › " + field.label(),
                    describe(
                            field.kind().encode(authored.settings().get(field)),
                            field.kind().encode(tuned.settings().get(field))),
                    scene -> scene.withSetting(field, own)
                            .withProjectSettings(scene.projectSettings().with(field, shared))));
        }
    }

    private static void addList(Scene authored, Scene tuned, Field<List<Component>> field, List<Change> changes) {
        List<Component> was = authored.header().get(field);
        List<Component> now = tuned.header().get(field);
        if (!was.equals(now)) {
            changes.add(new Change(
                    field.label(),
                    was.size() == now.size() ? "edited" : was.size() + " → " + now.size(),
                    scene -> scene.with(field, tuned.header().find(field))));
        }
    }

    private static Change ofValue(Scene authored, Scene tuned, Cue.SetValue set) {
        ValuePath path = ValuePath.parse(set.path());
        String what = tuned.entity(path.id()).name()
                + (path.slot() == null ? "" : " › " + path.slot().type().label())
                + (path.field() == null ? "" : " › " + path.field().label());
        String how = path.field() != null
                ? describe(path.get(authored), path.get(tuned))
                : set.value().value() == null ? "removed" : "added";
        return new Change(what, how, scene -> Cues.apply(scene, set));
    }

    private static String describe(@Nullable Object was, @Nullable Object now) {
        return isBrief(was) && isBrief(now) ? show(was) + " → " + show(now) : "edited";
    }

    private static boolean isBrief(@Nullable Object plain) {
        return !(plain instanceof Map)
                && !(plain instanceof List<?> list && list.size() > 4)
                && show(plain).length() <= MOST_LETTERS;
    }

    private static String show(@Nullable Object plain) {
        if (plain instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number)
                    .round(new MathContext(4))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        if (plain instanceof List<?> list) {
            return list.stream().limit(5).map(Changes::show).collect(Collectors.joining(", ", "(", ")"));
        }
        if (plain instanceof Boolean on) {
            return on ? "on" : "off";
        }
        return plain == null || plain.equals("") ? "none" : plain.toString();
    }
}
