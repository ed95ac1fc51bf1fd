package dev.fulcrum.analysis;

import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Slips that a scene can run with, but that would let a check pass without judging what its author meant. */
final class Flaws {
    private static final List<String> EVENT_NAMES = Stream.of(Dimension.TWO_D, Dimension.THREE_D)
            .flatMap(dimension -> Stream.of(Event.Type.values())
                    .filter(type -> type != Event.Type.OVERLAP || dimension == Dimension.TWO_D)
                    .map(type -> type.nameIn(dimension)))
            .toList();

    /** Keys under which people leave remarks in JSON. */
    private static final Pattern REMARK = Pattern.compile("comments?|notes?|description|[_$/#].*");

    private Flaws() {}

    /** Checks and cues that would not be read, wholly or in part. */
    static List<Problem> of(Scene scene) {
        List<Problem> problems = new ArrayList<>();
        findUnread("", "", scene.header().strays(), problems);
        findUnread("", "settings/", scene.ownSettings().strays(), problems);
        scene.entities()
                .forEach(entity -> findUnread(entity.id(), "", entity.header().strays(), problems));
        for (int i = 0; i < scene.cues().size(); i++) {
            String place = "cues[" + i + "]/";
            unknownKeys(scene.cues().get(i))
                    .forEach(key -> problems.add(Problem.error(
                            "",
                            place + key,
                            "This key is unknown, so the cue may not do what the checks count on.",
                            remedy(key, CueRecord.TYPE))));
        }
        return problems;
    }

    /** What is wrong with a check in any scene, to follow a colon. */
    static Optional<String> of(Component check) {
        List<Component> input = check.get(Check.INPUT);
        return Stream.concat(
                        unknownKeys(check, "the check"),
                        IntStream.range(0, input.size())
                                .boxed()
                                .flatMap(i -> unknownKeys(input.get(i), "input[" + i + "]")))
                .findFirst()
                .or(() -> check.isSet(Check.EVENT) ? ofEventCheck(check) : ofValueCheck(check))
                .or(() -> when(
                        check.isSet(Check.EQUALS)
                                && !(check.get(Check.EQUALS).value() instanceof Number)
                                && (check.isSet(Check.MIN) || check.isSet(Check.MAX)),
                        "\"min\" and \"max\" mean nothing for a value that is no number. Remove them, or \"equals\"."))
                .or(() -> ofInput(input, Checks.lastStep(check)));
    }

    private static Optional<String> ofValueCheck(Component check) {
        return when(
                check.isSet(Check.OTHER),
                "\"other\" means nothing without an \"event\". Name one, or remove \"other\".");
    }

    private static Optional<String> ofEventCheck(Component check) {
        String event = check.get(Check.EVENT);
        if (!EVENT_NAMES.contains(event)) {
            return Optional.of("there is no event \"" + event + "\". " + Wording.suggestion(event, EVENT_NAMES)
                    + "Name a type of event that traces hold.");
        }
        boolean onlyAtLeast = Stream.of(Check.VALUE, Check.MAX, Check.EQUALS).noneMatch(check::isSet);
        return when(Checks.lastStep(check) == 0, "nothing has happened by step 0. Give \"steps\": [first, last].")
                .or(() -> when(
                        check.isSet(Check.OTHER) && check.get(Check.OTHER).equals(check.get(Check.ENTITY)),
                        "an entity never meets itself. Name another as \"other\", or remove that key."))
                .or(() -> when(
                        check.isSet(Check.TAKE),
                        "\"take\" means nothing for events, each of which is judged. Remove it."))
                .or(() -> when(
                        onlyAtLeast && check.get(Check.MIN) <= 0,
                        "a count is never below 0, so this cannot fail. Raise \"min\", or give \"max\"."));
    }

    private static Optional<String> ofInput(List<Component> input, int lastStep) {
        return when(
                !input.isEmpty() && input.stream().allMatch(cue -> cue.get(CueRecord.STEP) >= lastStep),
                "all of its input comes too late to act by step " + lastStep
                        + ". Check a later step, or give the input earlier.");
    }

    private static Optional<String> when(boolean holds, String flaw) {
        return holds ? Optional.of(flaw) : Optional.empty();
    }

    private static Stream<String> unknownKeys(Component record, String owner) {
        return unknownKeys(record)
                .map(key -> owner + " has the unknown key \"" + key + "\". " + remedy(key, record.type()));
    }

    private static Stream<String> unknownKeys(Component record) {
        return record.strays().keySet().stream()
                .filter(key -> record.type().field(key).isEmpty()
                        && !REMARK.matcher(key).matches());
    }

    private static String remedy(String key, ComponentType type) {
        return Wording.suggestion(key, type.keys()) + "Correct it, or remove it.";
    }

    private static void findUnread(String owner, String path, Map<String, Data> strays, List<Problem> problems) {
        strays.forEach((key, data) -> {
            if (!REMARK.matcher(key).matches()) {
                listMeant(key, data)
                        .ifPresent(meant -> problems.add(Problem.error(
                                owner,
                                path + key,
                                "This looks like " + meant + ", but is never read.",
                                "Write them under \"" + meant + "\", at the top level of the scene.")));
            }
        });
    }

    /** Told by the keys of its records, so that a game's own data under a similar name is left alone. */
    private static Optional<String> listMeant(String key, Data data) {
        Object first = data.value() instanceof List<?> list && !list.isEmpty() ? list.get(0) : data.value();
        if (!(first instanceof Map<?, ?> record)) {
            return Optional.empty();
        }
        boolean timed = record.containsKey(Check.STEP.key()) || record.containsKey(Check.STEPS.key());
        boolean bounds = Stream.of(Check.MIN, Check.MAX, Check.EQUALS).anyMatch(each -> record.containsKey(each.key()));
        boolean looks = Stream.of(Check.EVENT, Check.ENTITY).anyMatch(each -> record.containsKey(each.key()));
        boolean acts = CueRecord.ACTIONS.stream().anyMatch(each -> record.containsKey(each.key()));
        return when(looks && (Wording.isSlip(key, Scene.CHECKS.key()) || (timed && bounds)), Scene.CHECKS.key())
                .or(() -> when(
                        acts && (Wording.isSlip(key, Scene.CUES.key()) || (timed && key.startsWith(Check.INPUT.key()))),
                        Scene.CUES.key()));
    }
}
