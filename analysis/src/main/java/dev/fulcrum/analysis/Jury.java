package dev.fulcrum.analysis;

import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Knows which of a run's judges each step and each event concerns, so that the others cost nothing. */
final class Jury {
    /** An event's name and two ids in order, where an empty one stands for any. */
    record Topic(String event, String lesser, String greater) {
        static Topic of(String event, String one, String another) {
            return one.compareTo(another) <= 0 ? new Topic(event, one, another) : new Topic(event, another, one);
        }
    }

    private final Map<Integer, List<Judge>> starting = new HashMap<>();
    private final Map<Integer, List<Judge>> ending = new HashMap<>();
    private final Set<Judge> ofValues = new LinkedHashSet<>();
    private final Map<Topic, Set<Judge>> ofEvents = new HashMap<>();

    Jury(List<Judge> judges) {
        for (Judge judge : judges) {
            starting.computeIfAbsent(judge.firstStep(), step -> new ArrayList<>())
                    .add(judge);
            ending.computeIfAbsent(judge.lastStep(), step -> new ArrayList<>()).add(judge);
        }
    }

    /** Call it for each step in turn. */
    void advanceTo(int step) {
        for (Judge judge : ending.getOrDefault(step - 1, List.of())) {
            if (judge.topic().isEmpty()) {
                ofValues.remove(judge);
            }
            judge.topic()
                    .ifPresent(topic -> ofEvents.computeIfPresent(topic, (unused, judges) -> {
                        judges.remove(judge);
                        return judges.isEmpty() ? null : judges;
                    }));
        }
        for (Judge judge : starting.getOrDefault(step, List.of())) {
            judge.topic()
                    .map(topic -> ofEvents.computeIfAbsent(topic, unused -> new LinkedHashSet<>()))
                    .orElse(ofValues)
                    .add(judge);
        }
    }

    Set<Judge> ofValues() {
        return ofValues;
    }

    boolean wantsEvents() {
        return !ofEvents.isEmpty();
    }

    /** Each side of an event is its collider's entity, and also the body that carries that. */
    void forEachOf(Event event, Census census, Consumer<Judge> action) {
        String name = event.name();
        Set<Topic> topics = new HashSet<>();
        for (String one : List.of("", event.entity(), census.carrierOf(event.entity()))) {
            for (String another : List.of("", event.other(), census.carrierOf(event.other()))) {
                Topic topic = Topic.of(name, one, another);
                Set<Judge> judges = ofEvents.get(topic);
                if (judges != null && topics.add(topic)) {
                    judges.forEach(action);
                }
            }
        }
    }
}
