package dev.fulcrum.app.keep;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.Origin;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** What was changed during a run, as separate edits. */
public final class Changes {
    /** {@code what} names the place, {@code place} is equal for changes to the same one, and {@code how} gives the values before and after, a line for each part. {@code ofPrefab} is whether it could go to a source. */
    public record Change(String what, Object place, List<String> how, UnaryOperator<Document> edit, boolean ofPrefab) {
        Change(String what, List<String> how, UnaryOperator<Scene> edit) {
            this(what, what, how, onScene(edit), false);
        }
    }

    private Changes() {}

    public static List<Change> between(Document document, Scene tuned) {
        Scene authored = document.scene();
        List<Change> changes = new ArrayList<>();
        for (Field<?> field : document.with(tuned).settingsChangedSince(document)) {
            changes.add(ofSetting(authored, document.with(tuned), field));
        }
        for (Cue cue : Cues.between(authored, tuned)) {
            String subject = requireNonNullElse(Cues.subject(cue), "");
            // A new instance brings its parts, and a part's values are listed one by one rather than as overrides.
            if (cue instanceof Cue.Spawn
                    ? tuned.instanceOf(subject) != null
                    : cue instanceof Cue.SetValue set && set.path().equals(subject + "/" + Entity.OVERRIDES)) {
                continue;
            }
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

    private static UnaryOperator<Document> onScene(UnaryOperator<Scene> edit) {
        return document -> document.with(edit.apply(document.scene()));
    }

    private static Change ofSetting(Scene authored, Document tuned, Field<?> field) {
        String what = "Settings › " + field.label();
        List<String> how = describe(field, authored.settings(), tuned.scene().settings());
        String move = tuned.sourceOf(field) == Origin.Source.SCENE ? "now this scene's" : "now the project's";
        return new Change(
                what,
                what,
                how.isEmpty() ? List.of(move) : how,
                document -> document.withSettingOf(tuned, field),
                false);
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
        Object value = set.value().value();
        ValuePath written = ValuePath.parse(set.path());
        ValuePath path = Cues.target(written.field() == null && value == null ? authored : tuned, set);
        String what = nameOf(tuned, path.id())
                + (path.slot() == null ? "" : " › " + path.slot().label())
                + (path.field() == null ? "" : " › " + path.field().label())
                + (path.isProperty() ? " › " + String.join("/", path.inner()) : "");
        List<String> how = path.field() != null
                ? Difference.between(
                        path.field().kind(),
                        PropertyType.bare(Cues.target(authored, set).get(authored)),
                        PropertyType.bare(path.get(tuned)))
                : List.of(value == null ? "removed" : value instanceof List ? "reordered" : "added");
        Object place = path.slot() == null || set.identities().isEmpty()
                ? what
                : Arrays.asList(
                        path.id(),
                        path.slot().type(),
                        value instanceof List && path.field() == null ? null : set.identities(),
                        path.field());
        Instance instance = tuned.instanceOf(path.id());
        return new Change(
                what, place, how, onScene(scene -> Cues.apply(scene, set)), instance != null && instance.isPrefab());
    }

    private static String nameOf(Scene scene, String id) {
        Instance instance = scene.instanceOf(id);
        return (instance == null ? "" : scene.entity(instance.id()).name() + " › ") + scene.shortName(scene.entity(id));
    }

    private static <T> List<String> describe(Field<T> field, Component was, Component now) {
        return Difference.between(
                field.kind(), field.kind().encode(was.get(field)), field.kind().encode(now.get(field)));
    }
}
