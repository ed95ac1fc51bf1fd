package dev.fulcrum.app.keep;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What was changed during a run, as separate edits. */
public final class Changes {
    /** {@code what} names the place, and {@code how} gives the values before and after, a line for each part. */
    public record Change(String what, List<String> how, UnaryOperator<Scene> edit) {}

    private Changes() {}

    public static List<Change> between(Scene authored, Scene tuned) {
        List<Change> changes = new ArrayList<>();
        for (Field<?> field : Settings.TYPE.fields()) {
            addSetting(authored, tuned, field, changes);
        }
        for (Cue cue : Cues.between(authored, tuned)) {
            if (cue instanceof Cue.Spawn spawn) {
                changes.add(new Change(spawn.entity().name(), List.of("added"), scene -> Cues.apply(scene, cue)));
            } else if (cue instanceof Cue.Destroy destroy) {
                changes.add(new Change(
                        authored.entity(destroy.id()).name(), List.of("deleted"), scene -> Cues.apply(scene, cue)));
            } else if (cue instanceof Cue.SetValue set && Cues.subject(cue) != null) {
                changes.add(ofValue(authored, tuned, set));
            }
        }
        addList(authored, tuned, Scene.CHECKS, changes);
        addList(authored, tuned, Scene.CUES, changes);
        if (!authored.name().equals(tuned.name())) {
            changes.add(new Change(
                    "Scene › Name",
                    describe(Scene.NAME, authored.header(), tuned.header()),
                    scene -> scene.with(Scene.NAME, tuned.name())));
        }
        return changes;
    }

    private static <T> void addSetting(Scene authored, Scene tuned, Field<T> field, List<Change> changes) {
        T own = tuned.ownSettings().find(field);
        T shared = tuned.projectSettings().find(field);
        if (!Objects.equals(own, authored.ownSettings().find(field))
                || !Objects.equals(shared, authored.projectSettings().find(field))) {
            List<String> how = describe(field, authored.settings(), tuned.settings());
            changes.add(new Change(
                    "Settings › " + field.label(),
                    how.isEmpty() ? List.of(own == null ? "now the project's" : "now this scene's") : how,
                    scene -> scene.withSetting(field, own)
                            .withProjectSettings(scene.projectSettings().with(field, shared))));
        }
    }

    private static void addList(Scene authored, Scene tuned, Field<List<Component>> field, List<Change> changes) {
        if (!authored.header().get(field).equals(tuned.header().get(field))) {
            changes.add(new Change(
                    field.label(),
                    describe(field, authored.header(), tuned.header()),
                    scene -> scene.with(field, tuned.header().find(field))));
        }
    }

    private static Change ofValue(Scene authored, Scene tuned, Cue.SetValue set) {
        ValuePath path = ValuePath.parse(set.path());
        String what = tuned.entity(path.id()).name()
                + (path.slot() == null ? "" : " › " + path.slot().type().label())
                + (path.field() == null ? "" : " › " + path.field().label());
        List<String> how = path.field() != null
                ? Difference.between(path.field().kind(), path.get(authored), path.get(tuned))
                : List.of(set.value().value() == null ? "removed" : "added");
        return new Change(what, how, scene -> Cues.apply(scene, set));
    }

    private static <T> List<String> describe(Field<T> field, Component was, Component now) {
        return Difference.between(
                field.kind(), field.kind().encode(was.get(field)), field.kind().encode(now.get(field)));
    }
}
