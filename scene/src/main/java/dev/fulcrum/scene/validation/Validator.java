package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds what stops a scene from running, and what was written but is not understood. */
public final class Validator {
    private Validator() {}

    public static List<Problem> validate(Scene scene, Assets assets) {
        return validate(scene, assets, () -> false);
    }

    /** {@code outdated} is asked before each entity whether the answer is no longer wanted, and may be cut short. */
    public static List<Problem> validate(Scene scene, Assets assets, BooleanSupplier outdated) {
        List<Problem> problems = new ArrayList<>(ofSettings(scene));
        for (int i = 0; i < scene.entities().size(); i++) {
            if (outdated.getAsBoolean()) {
                return problems;
            }
            Entity entity = scene.entities().get(i);
            EntityRules.checkId(scene, entity, i, problems);
            check(scene, entity, assets, problems);
            PropertyRules.checkTargets(scene, entity, assets, problems);
            InstanceRules.checkExpanded(scene, entity, problems);
            InstanceRules.checkRope(scene, entity, problems);
        }
        boolean hasScripts = scene.entities().stream().anyMatch(entity -> entity.has(Script.TYPE));
        new ScheduleRules(scene, assets, hasScripts, problems).check();
        return problems;
    }

    /** The problems of the cues and checks of a valid scene whose scripts are known to spawn nothing. */
    public static List<Problem> ofClosedSchedule(Scene scene, Assets assets) {
        List<Problem> problems = new ArrayList<>();
        new ScheduleRules(scene, assets, false, problems).check();
        return problems;
    }

    /** The problems of the settings and of the scene's own fields. */
    public static List<Problem> ofSettings(Scene scene) {
        List<Problem> problems = new ArrayList<>();
        SettingsRules.check(scene, problems);
        return problems;
    }

    /** The problems of one of the scene's entities. */
    public static List<Problem> ofEntity(Scene scene, Entity entity, Assets assets) {
        List<Problem> problems = new ArrayList<>();
        EntityRules.checkId(scene, entity, scene.indexOf(entity.id()), problems);
        check(scene, entity, assets, problems);
        return problems;
    }

    private static void check(Scene scene, Entity entity, Assets assets, List<Problem> problems) {
        int first = problems.size();
        EntityRules.check(scene, entity, assets, problems);
        InstanceRules.checkNames(scene, entity, problems.subList(first, problems.size()));
    }

    /**
     * The errors in what differs between a valid scene and an edit of it. A joint whose other entity is gone is none of
     * them: in a running world it lets go.
     */
    public static List<Problem> ofEdit(Scene before, Scene after, Assets assets) {
        List<Problem> problems =
                new ArrayList<>(before.settings().equals(after.settings()) ? List.of() : ofEditedSettings(after));
        boolean affectsAll = affectsAll(before, after);
        for (Entity entity : after.entities()) {
            if (affectsAll) {
                problems.addAll(ofEntity(after, entity, assets));
            } else if (before.find(entity.id()) != entity
                    || (entity.parent() != null && after.parentOf(entity) == null)) {
                // The second case is where a cycle was cut, which need not be at the entity that was edited.
                after.subtree(entity.id()).forEach(each -> problems.addAll(ofEntity(after, each, assets)));
            }
        }
        return refusingAnEdit(problems);
    }

    /** It leaves out the cues and checks, which may be many, and which no edit changes. */
    static List<Problem> ofEditedSettings(Scene scene) {
        return ofSettings(scene.with(Scene.CUES, null).with(Scene.CHECKS, null));
    }

    /** Whether settings that any entity may depend on have changed. */
    static boolean affectsAll(Scene before, Scene after) {
        return Stream.of(Settings.LAYERS, Settings.SUB_GROUP_COUNT, Settings.PROPERTIES)
                .anyMatch(field ->
                        !before.settings().get(field).equals(after.settings().get(field)));
    }

    /** Whether a problem is a missing entity or layer, which a scene that places this one may have. */
    public static boolean isMissingName(Problem problem) {
        return problem.reason().startsWith(JointRules.NO_OTHER)
                || problem.reason().startsWith(FieldRules.NO_LAYER);
    }

    static List<Problem> refusingAnEdit(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> problem.isError() && !problem.reason().startsWith(JointRules.NO_OTHER))
                .distinct()
                .toList();
    }
}
