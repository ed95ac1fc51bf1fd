package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.PastedNames;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.SpawnedInstances;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of an entity that names a source. Its parts are checked as any other entities are. */
final class InstanceRules {
    private InstanceRules() {}

    static void check(Scene scene, Entity entity, Site header) {
        Instance instance = entity.isInstance() ? scene.instances().get(entity.id()) : null;
        if (instance != null) {
            header.problems().addAll(instance.problems());
        } else if (!entity.isInstance() && entity.header().isSet(Entity.OVERRIDES)) {
            header.warning(
                    Entity.OVERRIDES.key(),
                    "They have no effect, since this entity is no instance.",
                    "Name a source in instance, or remove them.");
        }
    }

    /**
     * {@code excess} is the limit that all the cues' instances are past, if any.
     *
     * @throws BadValueException if the instance that a cue spawns has no parts to show for it
     */
    static void checkSpawn(Entity root, Site cue, Assets assets, @Nullable String excess) {
        for (Problem problem : SpawnedInstances.problems(root, assets)) {
            if (problem.isError()) {
                throw new BadValueException(problem.place() + ": " + problem.reason(), problem.remedy());
            }
            cue.warning(problem.place(), problem.reason(), problem.remedy());
        }
        if (!CueCodec.isExpanded(cue.component())) {
            throw excess == null
                    ? new BadValueException("Its source has not been read.", "Load the scene with SceneFiles.load.")
                    : new BadValueException(
                            "The instances that cues spawn would take the scene past the limit of " + excess + ".",
                            "Spawn fewer or smaller ones.");
        }
    }

    /** For a part that names a layer or a surface which its source defines and the scene lacks. {@code own} are its problems so far. */
    static void checkNames(Scene scene, Entity entity, List<Problem> own) {
        Instance instance = scene.instanceOf(entity.id());
        Scene source = instance == null ? null : instance.source();
        if (instance == null || source == null) {
            return;
        }
        String file = instance.root().get(Entity.INSTANCE);
        String label = "Add the source's layers and surfaces";
        UnaryOperator<Scene> fix = edited -> PastedNames.adopting(edited, source);
        own.replaceAll(problem -> problem.isError()
                        && source.settings().get(Settings.LAYERS).stream()
                                .anyMatch(layer -> problem.reason().equals(FieldRules.noLayer(layer)))
                        && scene.settings().get(Settings.LAYERS).size() < Settings.MAX_LAYERS
                ? Problem.error(
                                problem.entity(),
                                problem.place(),
                                problem.reason(),
                                "Add it to the settings, as " + file + " has it.")
                        .withFix(label, fix)
                : problem);
        Map<String, Component> theirs = source.settings().get(Settings.SURFACES);
        for (String name : theirs.isEmpty() ? Set.<String>of() : PastedNames.surfacesOf(entity)) {
            if (theirs.containsKey(name)
                    && !scene.settings().get(Settings.SURFACES).containsKey(name)) {
                own.add(Problem.warning(
                                entity.id(),
                                "",
                                "The surface \"" + name
                                        + "\" is not defined here, so its friction and bounce are not those that "
                                        + file + " gives it.",
                                "Add it to the settings.")
                        .withFix(label, fix));
            }
        }
    }

    /** A scene that was built in code, or read with no access to files, must not run with its instances missing. */
    static void checkExpanded(Scene scene, Entity entity, List<Problem> problems) {
        String id = entity.id();
        if (entity.isInstance()
                && !scene.instances().containsKey(id)
                && scene.instanceOf(id) == null
                && scene.children(id).stream().noneMatch(child -> Instance.isWithin(child.id(), id))) {
            problems.add(Problem.error(
                    id,
                    Entity.INSTANCE.key(),
                    "Its source has not been read.",
                    "Load the scene from its file with SceneFiles.load, or use an export of it."));
        }
    }

    static void checkSet(ValuePath path, Site site) {
        if (Stream.of(Entity.INSTANCE, Entity.OVERRIDES, Entity.PIXELS_PER_METRE)
                .anyMatch(field -> field.equals(path.field()))) {
            site.warning(
                    CueRecord.SET.key(),
                    "A run reads " + path.field() + " only when the instance is placed, so this cue has no effect.",
                    "Set the part's own field, as in \"" + path.id() + ":wheel/enabled\", or spawn another instance.");
        }
    }

    /** Overrides of links are for the links that the source had when they were made. */
    static void checkRope(Scene scene, Entity entity, List<Problem> problems) {
        if (entity.findEnabled(Rope.TYPE) != null
                && scene.instanceOf(entity.id()) != null
                && LaidRope.of(scene, entity).isParted()) {
            problems.add(Problem.warning(
                    entity.id(),
                    Rope.TYPE.name(),
                    "Its links do not meet, as when the source's rope changes after this instance has hung it another way.",
                    "Revert the overrides of its links, and hang it again."));
        }
    }
}
