package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.ChoiceEditors;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which pairs of some things meet, as a setting lists them.
 *
 * @param listedMeet whether the setting lists the pairs that meet, or those that do not
 */
record Pairing<T>(
        Value<List<List<T>>> pairs,
        boolean listedMeet,
        Supplier<List<T>> items,
        Function<T, String> namer,
        Function<Scene, Map<T, List<String>>> members) {
    /** Two indices of items, the lesser first. */
    record Cell(int row, int column) {
        static Cell of(int first, int second) {
            return new Cell(Math.min(first, second), Math.max(first, second));
        }
    }

    static Pairing<String> ofLayers(Value<Component> settings) {
        return new Pairing<>(
                Value.field(settings, Settings.DISABLED_LAYER_PAIRS),
                false,
                () -> settings.session().scene().settings().get(Settings.LAYERS).stream()
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .limit(Settings.MAX_LAYERS)
                        .toList(),
                name -> name,
                Members::byLayer);
    }

    static Pairing<ObjectLayer> ofObjectLayers(Value<Component> settings) {
        return new Pairing<>(
                Value.field(settings, Settings.OBJECT_LAYER_PAIRS),
                true,
                () -> List.of(ObjectLayer.values()),
                ChoiceEditors::label,
                Members::byObjectLayer);
    }

    List<String> names() {
        return items.get().stream().map(namer).toList();
    }

    /** The entities of each item. */
    List<List<String>> membersOfEach() {
        Map<T, List<String>> groups = members.apply(pairs.session().scene());
        return items.get().stream()
                .map(item -> groups.getOrDefault(item, List.of()))
                .toList();
    }

    List<Cell> cells() {
        int count = items.get().size();
        return IntStream.range(0, count)
                .boxed()
                .flatMap(row -> IntStream.range(row, count).mapToObj(column -> new Cell(row, column)))
                .toList();
    }

    List<Cell> cellsOf(int index) {
        return IntStream.range(0, items.get().size())
                .mapToObj(other -> Cell.of(index, other))
                .toList();
    }

    /** The cells that meet. */
    Set<Cell> ticked() {
        List<T> all = items.get();
        Set<Cell> listed =
                pairs.all().flatMap(List::stream).map(pair -> cellOf(all, pair)).collect(Collectors.toSet());
        return cells().stream()
                .filter(cell -> listed.contains(cell) == listedMeet)
                .collect(Collectors.toSet());
    }

    /** Shows cells ticked or unticked, until the session commits or cancels. */
    void preview(Collection<Cell> cells, boolean meet) {
        List<T> all = items.get();
        pairs.session()
                .preview(
                        meet ? "Tick layer pairs" : "Untick layer pairs",
                        scene -> pairs.applied(scene, listed -> {
                            if (meet != listedMeet) {
                                return listed.stream()
                                        .filter(pair -> !cells.contains(cellOf(all, pair)))
                                        .toList();
                            }
                            Set<Cell> present = listed.stream()
                                    .map(pair -> cellOf(all, pair))
                                    .collect(Collectors.toSet());
                            return Stream.concat(
                                            listed.stream(),
                                            cells.stream()
                                                    .filter(cell ->
                                                            cell.column() < all.size() && !present.contains(cell))
                                                    .map(cell -> List.of(all.get(cell.row()), all.get(cell.column()))))
                                    .toList();
                        }));
    }

    void set(Collection<Cell> cells, boolean meet) {
        pairs.session().commit();
        preview(cells, meet);
        pairs.session().commit();
    }

    /** Unticks the cells if all are ticked, and else ticks them. */
    void toggle(Collection<Cell> cells) {
        set(cells, !ticked().containsAll(cells));
    }

    private static <T> Cell cellOf(List<T> all, List<T> pair) {
        return Cell.of(all.indexOf(pair.get(0)), all.indexOf(pair.get(1)));
    }
}
