package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.why.Explanation;
import dev.fulcrum.simulation.Verdict;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableBooleanValue;

/** Finds what the one selected entity meets, and tints that in the viewport. */
final class Partners {
    private final Desk desk;
    private final Job job;
    private final ReadOnlyObjectWrapper<Map<String, Verdict.Result>> found = new ReadOnlyObjectWrapper<>(Map.of());
    private List<Object> foundFor = List.of();

    Partners(Desk desk, ObservableBooleanValue wanted) {
        this.desk = desk;
        job = desk.job("partners", reason -> found.set(Map.of()));
        found.addListener((property, was, now) -> desk.viewport().setTinted(now.keySet()));
        wanted.addListener((property, was, now) -> clear());
        desk.refreshWhile(wanted, 80, this::refresh);
    }

    ReadOnlyObjectProperty<Map<String, Verdict.Result>> found() {
        return found.getReadOnlyProperty();
    }

    private void clear() {
        job.cancel();
        foundFor = List.of();
        found.set(Map.of());
    }

    private void refresh() {
        List<String> selection = desk.session().selection();
        List<Object> wanted =
                List.of(selection, desk.session().scene(), desk.run().mode());
        if (selection.size() != 1) {
            clear();
        } else if (!wanted.equals(foundFor)) {
            foundFor = wanted;
            Future<Replay> present = desk.run().future();
            job.follow(task -> {
                try (World world = Job.await(present).open()) {
                    Map<String, Verdict.Result> partners = Explanation.partners(world, selection.get(0));
                    task.post(() -> found.set(partners));
                }
            });
        }
    }
}
