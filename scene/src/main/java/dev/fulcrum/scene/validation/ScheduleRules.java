package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.scene.component.CueRecord;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.Cues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rules of cues and checks. Cues are tried in turn, so that none fails in the middle of a run. */
final class ScheduleRules {
    private ScheduleRules() {}

    static void check(Scene scene, Assets assets, List<Problem> problems) {
        Set<String> ids = checkCues(scene, assets, problems);
        for (int i = 0; i < scene.checks().size(); i++) {
            checkCheck(new Site("", "checks[" + i + "]", scene.checks().get(i), null, problems), scene, ids);
        }
    }

    /** Returns the ids that cues spawn. */
    private static Set<String> checkCues(Scene scene, Assets assets, List<Problem> problems) {
        boolean validSoFar = problems.stream().noneMatch(Problem::isError);
        SortedMap<Integer, List<Site>> byStep = new TreeMap<>();
        for (int i = 0; i < scene.cues().size(); i++) {
            Component record = scene.cues().get(i);
            byStep.computeIfAbsent(record.get(CueRecord.STEP), step -> new ArrayList<>())
                    .add(new Site("", "cues[" + i + "]", record, null, problems));
        }
        Set<String> spawned = new HashSet<>();
        Map<String, Site> jointByOther = new LinkedHashMap<>();
        Scene live = scene;
        for (List<Site> batch : byStep.values()) {
            Scene edited = live;
            for (Site site : batch) {
                edited = tryCue(scene, edited, site, assets, spawned, jointByOther);
            }
            List<Problem> errors = validSoFar && edited != live ? Validator.ofEdit(live, edited, assets) : List.of();
            errors.forEach(error -> problems.add(Problem.error(
                    error.entity(),
                    error.place(),
                    "After the cues of step " + batch.get(0).get(CueRecord.STEP) + ": " + error.reason(),
                    error.remedy())));
            validSoFar &= errors.isEmpty();
            live = edited;
        }
        // A joint may wait for an entity that is spawned later, or outlive one, but not name one that there never is.
        jointByOther.keySet().removeIf(id -> id.isEmpty() || spawned.contains(id));
        if (validSoFar && !hasScripts(scene)) {
            jointByOther.forEach((id, joint) -> joint.attempt(Joint.OTHER.key(), () -> scene.entity(id)));
        }
        return spawned;
    }

    private static Scene tryCue(
            Scene authored, Scene live, Site site, Assets assets, Set<String> spawned, Map<String, Site> jointByOther) {
        try {
            Cue cue = CueCodec.decode(site.component()).cue();
            String subject = Cues.subject(cue);
            if (cue instanceof Cue.Spawn spawn) {
                spawned.add(spawn.entity().id());
            } else if (subject != null
                    && !live.contains(subject)
                    && (authored.contains(subject) || spawned.contains(subject) || hasScripts(authored))) {
                return live; // destroyed by then, or made by a script: the world skips what it cannot find
            }
            Scene edited = Cues.apply(live, cue);
            if (subject != null && edited.contains(subject)) {
                if (cue instanceof Cue.Spawn
                        || (cue instanceof Cue.SetValue set && set.value().value() instanceof Map)) {
                    passOnWarnings(site, live, edited, subject, assets);
                }
                for (Component joint : edited.entity(subject).all(ComponentType.Role.JOINT)) {
                    jointByOther.putIfAbsent(
                            joint.get(Joint.OTHER),
                            new Site(subject, site.path() + "/" + joint.type(), joint, null, site.problems()));
                }
            }
            return edited;
        } catch (BadValueException bad) {
            site.error("", bad.reason(), bad.remedy());
            site.fixScene("Remove the cue", scene -> scene.with(Scene.CUES, without(scene.cues(), site.component())));
            return live;
        }
    }

    /** An entity or a component that a cue writes out can be misspelt like any other. */
    private static void passOnWarnings(Site cue, Scene before, Scene after, String id, Assets assets) {
        Set<String> known = new HashSet<>();
        if (before.contains(id)) {
            Validator.ofEntity(before, before.entity(id), assets).forEach(problem -> known.add(problem.place()));
        }
        Validator.ofEntity(after, after.entity(id), assets).stream()
                .filter(problem -> !problem.isError() && !known.contains(problem.place()))
                .forEach(problem -> cue.warning(problem.place(), problem.reason(), problem.remedy()));
    }

    private static void checkCheck(Site site, Scene scene, Set<String> spawned) {
        Component check = site.component();
        int first = site.problems().size();
        if (check.isSet(Check.STEP) == check.isSet(Check.STEPS)) {
            site.error("", "A check needs one time.", "Give either \"step\": N or \"steps\": [first, last].");
        } else if (check.get(Check.STEPS).get(0) > check.get(Check.STEPS).get(1)) {
            site.error(Check.STEPS.key(), "The first step is after the last.", "Write [first, last].");
        }
        if (Stream.of(Check.MIN, Check.MAX, Check.EQUALS).noneMatch(check::isSet)) {
            site.error("", "This check cannot fail.", "Give it min, max or equals.");
        }
        if (!check.isSet(Check.EVENT) && !(check.isSet(Check.ENTITY) && check.isSet(Check.VALUE))) {
            site.error("", "This check names nothing to look at.", "Give it an event, or an entity and a value.");
        }
        for (Field<String> field : List.of(Check.ENTITY, Check.OTHER)) {
            String id = check.find(field);
            if (id != null && !scene.contains(id) && !spawned.contains(id) && !hasScripts(scene)) {
                site.attempt(field.key(), () -> scene.entity(id));
            }
        }
        List<Component> input = check.get(Check.INPUT);
        for (int i = 0; i < input.size(); i++) {
            Component cue = input.get(i);
            site.attempt(Check.INPUT.key() + "[" + i + "]", () -> requireInput(scene, spawned, cue));
        }
        if (site.problems().size() > first) {
            site.fixScene("Remove the check", edited -> edited.with(Scene.CHECKS, without(edited.checks(), check)));
        }
    }

    private static void requireInput(Scene scene, Set<String> spawned, Component record) {
        if (Stream.of(CueRecord.SET, CueRecord.SPAWN, CueRecord.DESTROY, CueRecord.RELOAD)
                .anyMatch(record::isSet)) {
            throw new BadValueException("A check's input cannot edit the scene.", "Move this to the scene's cues.");
        }
        String subject = Cues.subject(CueCodec.decode(record).cue());
        if (subject != null && !spawned.contains(subject) && !hasScripts(scene)) {
            scene.entity(subject);
        }
    }

    private static boolean hasScripts(Scene scene) {
        return scene.entities().stream().anyMatch(entity -> entity.has(Script.TYPE));
    }

    private static List<Component> without(List<Component> records, Component record) {
        return records.stream().filter(each -> !each.equals(record)).toList();
    }
}
