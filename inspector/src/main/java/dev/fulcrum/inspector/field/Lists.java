package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Changed copies of the immutable lists and ordered maps that fields hold. */
public final class Lists {
    private Lists() {}

    public static <E> List<E> replaced(List<E> list, int index, E item) {
        return changed(list, copy -> copy.set(index, item));
    }

    public static <E> List<E> plus(List<E> list, E item) {
        return changed(list, copy -> copy.add(item));
    }

    public static <E> List<E> removed(List<E> list, int index) {
        return changed(list, copy -> copy.remove(index));
    }

    static <E> List<E> changed(List<E> list, Consumer<List<E>> change) {
        List<E> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }

    public static <E> Map<String, E> put(Map<String, E> map, String key, E item) {
        Map<String, E> copy = new LinkedHashMap<>(map);
        copy.put(key, item);
        return Collections.unmodifiableMap(copy);
    }

    public static <E> Map<String, E> without(Map<String, E> map, String key) {
        Map<String, E> copy = new LinkedHashMap<>(map);
        copy.remove(key);
        return Collections.unmodifiableMap(copy);
    }

    /** The entry keeps its place. */
    public static <E> Map<String, E> renamed(Map<String, E> map, String from, String to) {
        Map<String, E> copy = new LinkedHashMap<>();
        map.forEach((key, item) -> copy.put(key.equals(from) ? to : key, item));
        return Collections.unmodifiableMap(copy);
    }

    /** The stem, or else the stem and the first number that makes it new. */
    public static String freshName(String stem, Collection<String> taken) {
        String name = stem;
        for (int n = 2; taken.contains(name); n++) {
            name = stem + "_" + n;
        }
        return name;
    }

    /**
     * A typed name without the spaces around it.
     *
     * @throws BadValueException if it is empty or taken
     */
    public static String newName(String typed, Collection<String> taken) {
        String name = typed.strip();
        if (name.isEmpty()) {
            throw new BadValueException("A name cannot be empty.", "Type one.");
        }
        if (taken.contains(name)) {
            throw new BadValueException("\"" + name + "\" is taken.", "Type another name.");
        }
        return name;
    }
}
