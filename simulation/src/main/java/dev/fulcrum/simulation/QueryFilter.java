package dev.fulcrum.simulation;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.codec.Wording;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which colliders a cast or an overlap test may find. */
public final class QueryFilter {
    /** Every collider that is not a trigger. */
    public static final QueryFilter SOLIDS = new QueryFilter(null, false, null);

    private final @Nullable List<String> layers;
    private final boolean triggers;
    private final @Nullable String ignored;

    private QueryFilter(@Nullable List<String> layers, boolean triggers, @Nullable String ignored) {
        this.layers = layers;
        this.triggers = triggers;
        this.ignored = ignored;
    }

    /** Only colliders whose category has the bit of one of these layers. */
    public QueryFilter onLayers(Collection<String> names) {
        return new QueryFilter(List.copyOf(names), triggers, ignored);
    }

    public QueryFilter withTriggers() {
        return new QueryFilter(layers, true, ignored);
    }

    /** Not the colliders of the body that carries an entity. */
    public QueryFilter ignoring(String id) {
        return new QueryFilter(layers, triggers, id);
    }

    Predicate<Fixture> in(Simulation simulation) {
        List<String> known = simulation.scene().settings().get(Settings.LAYERS);
        int mask = layers == null
                ? 0
                : layers.stream().mapToInt(name -> bit(name, known)).reduce(0, (first, second) -> first | second);
        Node node = ignored == null ? null : simulation.find(ignored);
        return fixture -> (triggers || !fixture.party.trigger())
                && (layers == null || (fixture.party.category() & mask) != 0)
                && (node == null || fixture.body != node.carrier);
    }

    private static int bit(String name, List<String> known) {
        if (!known.contains(name)) {
            throw new BadValueException(
                    "There is no layer \"" + name + "\".",
                    Wording.suggestion(name, known) + "Use one of the settings' layers.");
        }
        return 1 << known.indexOf(name);
    }
}
