package dev.fulcrum.formats.convert;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a conversion could not carry over exactly. An entity is named by its id; an empty one means the whole scene. */
public final class Report {
    private static final int MOST_NAMED = 8;

    /** What became of the thing. */
    public enum Outcome {
        APPROXIMATED("approximated"),
        LEFT_OUT("left out"),
        ASSUMED("assumed");

        private final String label;

        Outcome(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** One remark. Its text is a sentence that does not name the entity, so that like remarks can be grouped. */
    public record Note(Outcome outcome, String entity, String text) {}

    private final Set<Note> notes = new LinkedHashSet<>();

    public void approximated(String entity, String text) {
        notes.add(new Note(Outcome.APPROXIMATED, entity, text));
    }

    public void leftOut(String entity, String text) {
        notes.add(new Note(Outcome.LEFT_OUT, entity, text));
    }

    /** A choice made where the file does not say. */
    public void assumed(String entity, String text) {
        notes.add(new Note(Outcome.ASSUMED, entity, text));
    }

    public void addAll(Report other) {
        notes.addAll(other.notes);
    }

    /** The same remarks, with a prefix to each entity's id. */
    public Report within(String prefix) {
        Report prefixed = new Report();
        notes.forEach(note -> prefixed.notes.add(
                note.entity().isEmpty() ? note : new Note(note.outcome(), prefix + note.entity(), note.text())));
        return prefixed;
    }

    public int size() {
        return notes.size();
    }

    public List<Note> notes() {
        return List.copyOf(notes);
    }

    /** A line for each distinct remark, with the first few entities that it is about, or all of them. */
    public List<String> lines(boolean everyEntity) {
        Map<Note, List<String>> groups = new LinkedHashMap<>();
        for (Note note : notes) {
            List<String> entities =
                    groups.computeIfAbsent(new Note(note.outcome(), "", note.text()), key -> new ArrayList<>());
            if (!note.entity().isEmpty()) {
                entities.add('"' + note.entity() + '"');
            }
        }
        List<String> lines = new ArrayList<>();
        groups.forEach((note, entities) -> {
            int named = everyEntity ? entities.size() : Math.min(entities.size(), MOST_NAMED);
            String more = named < entities.size() ? " and " + (entities.size() - named) + " more" : "";
            String who = entities.isEmpty() ? "" : String.join(", ", entities.subList(0, named)) + more + ": ";
            lines.add(note.outcome().label() + ": " + who + note.text());
        });
        return lines;
    }
}
