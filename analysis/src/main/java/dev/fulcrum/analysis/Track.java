package dev.fulcrum.analysis;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.World;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** Every {@link Quantity} of one entity, filled in by a run and its replays. */
public final class Track implements Consumer<World> {
    private final String id;
    private final Map<Quantity, Series> series = new EnumMap<>(Quantity.class);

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

    /** Takes a step's values from a replay, unless the run itself has given them. */
    public void fill(World world) {
        if (Float.isNaN(of(Quantity.SPEED).get(world.steps()))) {
            accept(world);
        }
    }

    @Override
    public void accept(World world) {
        Entity entity = world.scene().find(id);
        if (entity == null) {
            series.values().forEach(values -> values.set(world.steps(), Double.NaN));
            return;
        }
        EntityState state = world.state(id);
        series.forEach((quantity, values) -> values.set(world.steps(), quantity.measure(world, entity, state)));
    }
}
