package dev.fulcrum.analysis;

import dev.fulcrum.simulation.Event;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The events of a run in order. Stays are left out, and an overlap is listed on the step that it begins. */
public final class EventLog {
    /** About what an entry and its vectors take on the heap. */
    static final int ENTRY_BYTES = 220;

    /** An event of the step that ended when {@code step} steps were done. */
    public record Entry(int step, Event event) {}

    private final Ledger<Entry> entries = new Ledger<>();
    private final int most;
    private Set<List<String>> overlapping = Set.of();

    EventLog(long bytes) {
        most = (int) Math.min(1 << 24, Math.max(2, bytes / ENTRY_BYTES));
    }

    /** Logs a step's events. When the log is full, its older half goes. */
    void add(int step, List<Event> events) {
        Set<List<String>> overlapped = overlapping;
        noteOverlaps(events);
        for (Event event : events) {
            if (event.type() != Event.Type.OVERLAP || !overlapped.contains(List.of(event.entity(), event.other()))) {
                entries.add(new Entry(step, event));
            }
        }
        if (entries.size() > most) {
            entries.replace(entries.view().subList(entries.size() - most / 2, entries.size()));
        }
    }

    private void noteOverlaps(List<Event> events) {
        overlapping = events.isEmpty()
                ? Set.of()
                : events.stream()
                        .filter(event -> event.type() == Event.Type.OVERLAP)
                        .map(event -> List.of(event.entity(), event.other()))
                        .collect(Collectors.toSet());
    }

    /** Makes a step, whose events are given, the last. */
    void dropAfter(int step, List<Event> events) {
        noteOverlaps(events);
        List<Entry> all = entries.view();
        entries.replace(all.subList(0, Timeline.countBefore(all, Entry::step, step + 1)));
    }

    List<Entry> entries() {
        return entries.view();
    }

    long bytes() {
        return (long) entries.size() * ENTRY_BYTES;
    }
}
