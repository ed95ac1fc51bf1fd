package dev.fulcrum.simulation;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Simulation;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which colliders a cast or an overlap test may find. */
public final class QueryFilter {
    /** Every collider that is not a trigger. */
    public static final QueryFilter SOLIDS = new QueryFilter(null, false, List.of(), id -> true);

    private final @Nullable List<String> layers;
    private final boolean triggers;
    private final List<String> ignored;
    private final Predicate<String> wanted;

    private QueryFilter(
            @Nullable List<String> layers, boolean triggers, List<String> ignored, Predicate<String> wanted) {
        this.wanted = wanted;
        this.layers = layers;
        this.triggers = triggers;
        this.ignored = ignored;
    }

    /** Only colliders whose category has the bit of one of these layers. */
    public QueryFilter onLayers(Collection<String> names) {
        return new QueryFilter(List.copyOf(names), triggers, ignored, wanted);
    }

    public QueryFilter withTriggers() {
        return new QueryFilter(layers, true, ignored, wanted);
    }

    /** Not the colliders of the body that carries an entity. Each call adds one. */
    public QueryFilter ignoring(String id) {
        return new QueryFilter(
                layers, triggers, Stream.concat(ignored.stream(), Stream.of(id)).toList(), wanted);
    }

    /** Only colliders whose entity's id also passes a test. It is asked in no set order, and must not query or change the world. */
    public QueryFilter where(Predicate<String> test) {
        return new QueryFilter(layers, triggers, ignored, wanted.and(test));
    }

    Predicate<Fixture> in(Simulation simulation) {
        List<String> known = simulation.scene().settings().get(Settings.LAYERS);
        int mask = layers == null
                ? 0
                : layers.stream().mapToInt(name -> bit(name, known)).reduce(0, (first, second) -> first | second);
        Set<Body> passed = ignored.stream()
                .map(simulation::find)
                .filter(Objects::nonNull)
                .map(node -> node.carrier)
                .collect(Collectors.toSet());
        return fixture -> (triggers || !fixture.filter.trigger())
                && (layers == null || (fixture.filter.category() & mask) != 0)
                && !passed.contains(fixture.body)
                && wanted.test(fixture.node.id());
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
