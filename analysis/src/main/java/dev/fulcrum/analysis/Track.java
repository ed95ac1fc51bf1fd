package dev.fulcrum.analysis;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Queryable;
import dev.fulcrum.simulation.Run;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** Every {@link Quantity} of one entity, filled in by a run and its replays. */
public final class Track implements Consumer<Run> {
    private final String id;
    private final Map<Quantity, Series> series = new EnumMap<>(Quantity.class);

    private volatile boolean lacksContacts;

    public Track(String id) {
        this.id = id;
        for (Quantity quantity : Quantity.values()) {
            series.put(quantity, new Series());
        }
    }

    public String id() {
        return id;
    }

    public Series of(Quantity quantity) {
        return requireNonNull(series.get(quantity));
    }

    /** Whether the engine cannot give a quantity, whose series therefore stays empty. */
    public boolean lacks(Quantity quantity) {
        return quantity == Quantity.CONTACT_IMPULSE && lacksContacts;
    }

    /** Takes a step's values from a replay, unless the run itself has given them. */
    public void fill(Run run) {
        if (Float.isNaN(of(Quantity.SPEED).get(run.steps()))) {
            accept(run);
        }
    }

    @Override
    public void accept(Run run) {
        lacksContacts = run.as(Queryable.class).isEmpty();
        Entity entity = run.scene().find(id);
        if (entity == null) {
            series.values().forEach(values -> values.set(run.steps(), Double.NaN));
            return;
        }
        EntityState state = run.state(id);
        series.forEach((quantity, values) -> values.set(run.steps(), quantity.measure(run, entity, state)));
    }
}
