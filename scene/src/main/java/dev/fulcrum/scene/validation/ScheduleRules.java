package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.scene.component.CueRecord;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.edit.CueBatch;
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
    private final Scene authored;
    private final Assets assets;
    private final List<Problem> problems;
    /** Whether an id that the scene lacks may be one that a script makes. Checks find out as they run. */
    private final boolean scriptsSpawn;

    private final Set<String> spawned = new HashSet<>();
    private final Map<String, Site> jointByOther = new LinkedHashMap<>();

    ScheduleRules(Scene authored, Assets assets, boolean scriptsSpawn, List<Problem> problems) {
        this.authored = authored;
        this.assets = assets;
        this.scriptsSpawn = scriptsSpawn;
        this.problems = problems;
    }

    void check() {
        checkCues();
        for (int i = 0; i < authored.checks().size(); i++) {
            checkCheck(new Site("", "checks[" + i + "]", authored.checks().get(i), null, problems));
        }
    }

    private void checkCues() {
        boolean validSoFar = problems.stream().noneMatch(Problem::isError);
        SortedMap<Integer, List<Site>> byStep = new TreeMap<>();
        for (int i = 0; i < authored.cues().size(); i++) {
            Component record = authored.cues().get(i);
            byStep.computeIfAbsent(record.get(CueRecord.STEP), step -> new ArrayList<>())
                    .add(new Site("", "cues[" + i + "]", record, null, problems));
        }
        Scene live = authored;
        for (List<Site> batch : byStep.values()) {
            Scene edited = tryCues(live, batch);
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
        if (validSoFar && !scriptsSpawn) {
            jointByOther.forEach((id, joint) -> joint.attempt(Joint.OTHER.key(), () -> authored.entity(id)));
        }
    }

    private Scene tryCues(Scene live, List<Site> sites) {
        CueBatch batch = new CueBatch(live);
        Map<String, Site> writtenOut = new LinkedHashMap<>();
        for (Site site : sites) {
            if (!site.attempt("", () -> tryCue(batch, site, writtenOut))) {
                site.fixScene(
                        "Remove the cue", scene -> scene.with(Scene.CUES, without(scene.cues(), site.component())));
            }
        }
        Scene edited = batch.scene();
        writtenOut.forEach((id, site) -> {
            if (edited.contains(id)) {
                passOnWarnings(site, live, edited, id);
            }
        });
        return edited;
    }

    /** {@code writtenOut} gains the entities that a cue writes out, wholly or in part. */
    private void tryCue(CueBatch batch, Site site, Map<String, Site> writtenOut) {
        Cue cue = CueCodec.decode(site.component()).cue();
        String subject = Cues.subject(cue);
        if (cue instanceof Cue.Spawn spawn) {
            spawned.add(spawn.entity().id());
        } else if (subject != null && !batch.contains(subject) && mayExist(subject)) {
            return; // destroyed by then, or made by a script: the world skips what it cannot find
        }
        batch.apply(cue);
        Entity entity = subject == null ? null : batch.find(subject);
        if (entity == null) {
            return;
        }
        if (cue instanceof Cue.Spawn
                || (cue instanceof Cue.SetValue set && set.value().value() instanceof Map)) {
            writtenOut.put(entity.id(), site);
        }
        for (Component joint : entity.all(ComponentType.Role.JOINT)) {
            jointByOther.putIfAbsent(
                    joint.get(Joint.OTHER),
                    new Site(entity.id(), site.path() + "/" + joint.type(), joint, null, problems));
        }
    }

    /** An entity or a component that a cue writes out can be misspelt like any other. */
    private void passOnWarnings(Site cue, Scene before, Scene after, String id) {
        Set<String> known = new HashSet<>();
        if (before.contains(id)) {
            Validator.ofEntity(before, before.entity(id), assets).forEach(problem -> known.add(problem.place()));
        }
        Validator.ofEntity(after, after.entity(id), assets).stream()
                .filter(problem -> !problem.isError() && !known.contains(problem.place()))
                .forEach(problem -> cue.warning(problem.place(), problem.reason(), problem.remedy()));
    }

    private void checkCheck(Site site) {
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
            if (id != null && !mayExist(id)) {
                site.attempt(field.key(), () -> authored.entity(id));
            }
        }
        List<Component> input = check.get(Check.INPUT);
        for (int i = 0; i < input.size(); i++) {
            Component cue = input.get(i);
            site.attempt(Check.INPUT.key() + "[" + i + "]", () -> requireInput(cue));
        }
        if (site.problems().size() > first) {
            site.fixScene("Remove the check", edited -> edited.with(Scene.CHECKS, without(edited.checks(), check)));
        }
    }

    private void requireInput(Component record) {
        if (Stream.of(CueRecord.SET, CueRecord.SPAWN, CueRecord.DESTROY, CueRecord.RELOAD)
                .anyMatch(record::isSet)) {
            throw new BadValueException("A check's input cannot edit the scene.", "Move this to the scene's cues.");
        }
        String subject = Cues.subject(CueCodec.decode(record).cue());
        if (subject != null && !mayExist(subject)) {
            authored.entity(subject);
        }
    }

    private boolean mayExist(String id) {
        return scriptsSpawn || authored.contains(id) || spawned.contains(id);
    }

    private static List<Component> without(List<Component> records, Component record) {
        return records.stream().filter(each -> !each.equals(record)).toList();
    }
}
