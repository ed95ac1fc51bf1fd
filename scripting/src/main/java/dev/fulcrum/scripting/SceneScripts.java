package dev.fulcrum.scripting;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.scripting.sandbox.Outline;
import dev.fulcrum.scripting.sandbox.Program;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads, without running them, the scripts that a scene starts with and those that its cues bring. */
final class SceneScripts {
    private static final Pattern KEY_QUESTION =
            Pattern.compile("\\b(?:isDown|wasPressed)\\b(?:\\s*\\(\\s*([\"'`])([\\w ]+)\\1\\s*\\))?");
    /** A script that names one of these may add a listener that the scene does not show. */
    private static final Pattern ADDS_LISTENER =
            Pattern.compile("\\b(?:Script|CharacterController[23]D|Mover2D)[\"'`]?\\s*[:,]|/keyboard\\b");

    /** The first place that has some text. */
    private record Owner(String entity, String place, String file) {}

    private final Scene scene;
    private final Assets assets;
    private final Map<String, Owner> texts = new LinkedHashMap<>();
    private boolean hasPlayer;

    SceneScripts(Scene scene, Assets assets) {
        this.scene = scene;
        this.assets = assets;
        scene.entities().forEach(this::read);
        CueBatch live = new CueBatch(scene);
        scene.cues().stream()
                .sorted(Comparator.comparingInt(cue -> cue.get(CueRecord.STEP)))
                .forEach(cue -> follow(live, cue));
    }

    List<Problem> errors() {
        List<Problem> errors = new ArrayList<>();
        Map<Owner, Outline> outlines = new LinkedHashMap<>();
        Set<String> strings = new HashSet<>();
        texts.forEach((code, owner) -> {
            try {
                Outline outline = Sandbox.run(new Budget(), null, sandbox -> Program.compile(sandbox, owner.file, code))
                        .outline();
                outlines.put(owner, outline);
                strings.addAll(outline.strings());
            } catch (ScriptFailure failure) {
                errors.add(error(owner, failure));
            }
        });
        outlines.forEach((owner, outline) ->
                Callbacks.misspelt(outline, strings, owner.file).forEach(slip -> errors.add(error(owner, slip))));
        if (!texts.isEmpty()
                && !(scene.cues().isEmpty() && scene.checks().isEmpty())
                && texts.keySet().stream().noneMatch(code -> code.contains("spawn"))) {
            Validator.ofClosedSchedule(scene, assets).stream()
                    .filter(Problem::isError)
                    .forEach(errors::add);
        }
        return errors;
    }

    Predicate<String> keysHeard() {
        Set<String> named = new HashSet<>(hasPlayer ? KeyboardControl.KEYS : List.of());
        boolean any = false;
        for (String code : texts.keySet()) {
            any |= ADDS_LISTENER.matcher(code).find();
            for (Matcher question = KEY_QUESTION.matcher(code); question.find(); ) {
                if (question.group(2) == null) {
                    any = true;
                } else {
                    named.add(KeyNames.of(question.group(2)));
                }
            }
        }
        return any ? key -> named.contains(key) || CueRecord.isKey(key) : named::contains;
    }

    private void follow(CueBatch live, Component record) {
        try {
            CueCodec.decodeAll(record).forEach(timed -> follow(live, timed.cue()));
        } catch (BadValueException invalid) {
            // Validation reports it, unless the cue is for an entity that a script makes.
        }
    }

    private void follow(CueBatch live, Cue cue) {
        live.apply(cue);
        String id = Cues.subject(cue);
        Entity edited = id == null ? null : live.find(id);
        if (cue instanceof Cue.Reload reload) {
            texts.putIfAbsent(reload.code(), new Owner("", "cues", reload.source()));
        } else if (edited != null) {
            read(edited);
        }
    }

    private void read(Entity entity) {
        hasPlayer |= KeyboardControl.isPlayer(entity) || KeyboardDriving.isDriven(entity);
        List<Component> scripts = entity.all(Script.TYPE);
        for (int i = 0; i < scripts.size(); i++) {
            Component script = scripts.get(i);
            Slot slot = new Slot(Script.TYPE, i);
            String source = script.get(Script.SOURCE);
            try {
                texts.putIfAbsent(
                        source.isEmpty() ? script.get(Script.CODE) : assets.script(source),
                        new Owner(entity.id(), slot.toString(), Scripts.fileOf(entity.id(), slot, script)));
            } catch (BadValueException unreadable) {
                // Validation reports it.
            }
        }
    }

    private static Problem error(Owner owner, ScriptFailure failure) {
        return Problem.error(
                owner.entity,
                owner.place,
                failure.reason().replaceFirst("(?<![.?!)])$", "."),
                "See " + owner.file + ":" + Math.max(1, failure.line()) + ".");
    }
}
