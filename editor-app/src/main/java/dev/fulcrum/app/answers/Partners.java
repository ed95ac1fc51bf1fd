package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.why.Explanation;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Verdict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableBooleanValue;

/** Finds what the one selected entity meets, and tints that in the viewport. */
final class Partners {
    private final Desk desk;
    private final Job job;
    private final ReadOnlyObjectWrapper<Map<String, Verdict.Result>> found = new ReadOnlyObjectWrapper<>(Map.of());
    private final ReadOnlyStringWrapper refusal = new ReadOnlyStringWrapper("");
    private List<Object> foundFor = List.of();

    Partners(Desk desk, ObservableBooleanValue wanted) {
        this.desk = desk;
        job = desk.job("partners", reason -> show(Map.of(), reason));
        found.addListener((property, was, now) -> desk.viewport().setTinted(now.keySet()));
        wanted.addListener((property, was, now) -> clear());
        desk.refreshWhile(wanted, 80, this::refresh);
    }

    ReadOnlyObjectProperty<Map<String, Verdict.Result>> found() {
        return found.getReadOnlyProperty();
    }

    /** Why there is no answer; empty if there is one. */
    ReadOnlyStringProperty refusal() {
        return refusal.getReadOnlyProperty();
    }

    private void show(Map<String, Verdict.Result> partners, String reason) {
        refusal.set(reason);
        found.set(partners);
    }

    private void clear() {
        job.cancel();
        foundFor = List.of();
        show(Map.of(), "");
    }

    private void refresh() {
        List<String> selection = desk.session().selection();
        List<Object> wanted =
                List.of(selection, desk.session().scene(), desk.run().mode(), desk.engine());
        if (selection.size() != 1) {
            clear();
        } else if (!wanted.equals(foundFor)) {
            foundFor = wanted;
            Future<Replay> present = desk.run().future();
            job.follow(task -> {
                try (Run replayed = Job.await(present).open()) {
                    Map<String, Verdict.Result> partners = Explanation.partners(replayed, selection.get(0));
                    task.post(() -> show(partners, ""));
                }
            });
        }
    }
}
