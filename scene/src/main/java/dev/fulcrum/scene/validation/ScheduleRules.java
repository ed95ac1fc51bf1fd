package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.SpawnedInstances;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of cues and checks. Cues are tried in turn, so that none fails in the middle of a run. */
final class ScheduleRules {
    /**
     * What a step's cues did to one entity. What a cue writes out can be misspelt like anything else.
     *
     * @param writer the first cue that wrote out the entity or a component, if any
     * @param known the places that had problems before that
     */
    private record Edit(@Nullable Site writer, Set<String> known) {}

    private final Scene authored;
    private final Assets assets;
    private final List<Problem> problems;
    /** Whether an id that the scene lacks may be one that a script makes. Checks find out as they run. */
    private final boolean scriptsSpawn;

    private final @Nullable String spawnedExcess;
    private final Set<String> spawned = new HashSet<>();
    private final Map<String, Site> jointByOther = new LinkedHashMap<>();

    ScheduleRules(Scene authored, Assets assets, boolean scriptsSpawn, List<Problem> problems) {
        this.authored = authored;
        this.assets = assets;
        this.scriptsSpawn = scriptsSpawn;
        this.problems = problems;
        spawnedExcess = SpawnedInstances.excess(authored, assets);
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
        CueBatch live = new CueBatch(authored);
        for (List<Site> batch : byStep.values()) {
            List<Problem> errors = tryCues(live, batch, validSoFar);
            errors.forEach(error -> problems.add(Problem.error(
                    error.entity(),
                    error.place(),
                    "After the cues of step " + batch.get(0).get(CueRecord.STEP) + ": " + error.reason(),
                    error.remedy())));
            validSoFar &= errors.isEmpty();
        }
        // A joint may wait for an entity that is spawned later, or outlive one, but not name one that there never is.
        jointByOther.keySet().removeIf(id -> id.isEmpty() || spawned.contains(id));
        if (validSoFar && !scriptsSpawn) {
            jointByOther.forEach((id, joint) -> joint.attempt(Joint.OTHER.key(), () -> authored.entity(id)));
        }
    }

    /** Applies one step's cues. If the scene was valid, it returns the errors that they leave. */
    private List<Problem> tryCues(CueBatch live, List<Site> sites, boolean wasValid) {
        Scene settingsBefore = live.withoutEntities();
        Map<String, Edit> edits = new LinkedHashMap<>();
        for (Site site : sites) {
            if (!site.attempt("", () -> tryRecord(live, site, edits))) {
                site.fixScene(
                        "Remove the cue", scene -> scene.with(Scene.CUES, without(scene.cues(), site.component())));
            }
        }
        List<Problem> errors = new ArrayList<>();
        edits.forEach((id, edit) -> {
            Scene near = live.around(id);
            if (edit.writer != null && near.contains(id)) {
                Validator.ofEntity(near, near.entity(id), assets).stream()
                        .filter(problem -> !problem.isError() && !edit.known.contains(problem.place()))
                        .forEach(problem -> edit.writer.warning(problem.place(), problem.reason(), problem.remedy()));
            }
            if (wasValid) {
                near.subtree(id).forEach(entity -> errors.addAll(Validator.ofEntity(near, entity, assets)));
            }
        });
        Scene settingsAfter = live.withoutEntities();
        if (wasValid && !settingsBefore.settings().equals(settingsAfter.settings())) {
            errors.addAll(Validator.ofEditedSettings(settingsAfter));
            if (Validator.affectsAll(settingsBefore, settingsAfter)) {
                Scene whole = live.scene();
                whole.entities().forEach(entity -> errors.addAll(Validator.ofEntity(whole, entity, assets)));
            }
        }
        return Validator.refusingAnEdit(errors);
    }

    /** {@code edits} gains the entity that the cue spawns or changes. */
    private void tryRecord(CueBatch batch, Site site, Map<String, Edit> edits) {
        if (CueCodec.decode(site.component()).cue() instanceof Cue.Spawn spawn
                && spawn.entity().isInstance()) {
            InstanceRules.checkSpawn(spawn.entity(), site, assets, spawnedExcess);
        }
        CueCodec.decodeAll(site.component()).forEach(timed -> tryCue(batch, site, timed.cue(), edits));
    }

    private void tryCue(CueBatch batch, Site site, Cue cue, Map<String, Edit> edits) {
        String subject = Cues.subject(cue);
        if (cue instanceof Cue.Spawn spawn) {
            spawned.add(spawn.entity().id());
        } else if (subject != null && !batch.contains(subject) && mayExist(subject)) {
            return; // destroyed by then, or made by a script: the world skips what it cannot find
        }
        boolean writesOut = cue instanceof Cue.Spawn
                || (cue instanceof Cue.SetValue set && set.value().value() instanceof Map);
        Set<String> known = writesOut && subject != null ? placesWithProblems(batch, subject) : Set.of();
        batch.apply(cue);
        if (cue instanceof Cue.SetValue set) {
            InstanceRules.checkSet(ValuePath.parse(set.path()), site);
        }
        Entity entity = subject == null ? null : batch.find(subject);
        if (entity == null || !(cue instanceof Cue.Spawn || cue instanceof Cue.SetValue)) {
            return;
        }
        edits.merge(
                entity.id(),
                new Edit(writesOut ? site : null, known),
                (first, next) -> first.writer != null ? first : next);
        for (Component joint : entity.all(ComponentType.Role.JOINT)) {
            jointByOther.putIfAbsent(
                    joint.get(Joint.OTHER),
                    new Site(entity.id(), site.path() + "/" + joint.type(), joint, null, problems));
        }
    }

    private Set<String> placesWithProblems(CueBatch live, String id) {
        Entity entity = live.find(id);
        return entity == null
                ? Set.of()
                : Validator.ofEntity(live.around(id), entity, assets).stream()
                        .map(Problem::place)
                        .collect(Collectors.toSet());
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
