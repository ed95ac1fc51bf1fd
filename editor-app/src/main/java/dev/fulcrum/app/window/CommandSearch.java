package dev.fulcrum.app.window;

import static java.util.Map.entry;

import dev.fulcrum.scene.Dimension;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the actions that some typed words ask for. */
final class CommandSearch {
    /** For a word of a command's name, what else people call it. A shape also answers to its twin in the other space. */
    private static final Map<String, List<String>> OTHER_WORDS = Map.ofEntries(
            entry("x", List.of("horizontally")),
            entry("across", List.of("horizontally")),
            entry("y", List.of("vertically")),
            entry("height", List.of("vertically")),
            entry("z", List.of("depth")),
            entry("flip", List.of("mirror")),
            entry("centres", List.of("centers", "middles")),
            entry("delete", List.of("remove")),
            entry("duplicate", List.of("clone")),
            entry("repeat", List.of("array")),
            entry("frame", List.of("focus")),
            entry("quit", List.of("exit")),
            entry("theme", List.of("dark")),
            entry("settings", List.of("collision", "matrix", "layers", "surfaces", "physics", "gravity")),
            entry("ground", List.of("floor")),
            entry("box", List.of("cube", "rectangle", "square")),
            entry("circle", List.of("sphere", "ball")),
            entry("sphere", List.of("circle", "ball")),
            entry("polygon", List.of("convex", "hull")),
            entry("hull", List.of("polygon")),
            entry("character", List.of("player")),
            entry("ball", List.of("character")));

    private final String wanted;
    private final List<String> words;
    private final String otherSpace;

    CommandSearch(String typed, Dimension shown) {
        wanted = lower(typed.strip());
        words = List.of(wanted.split("\\s+"));
        otherSpace = shown == Dimension.THREE_D ? "2d" : "3d";
    }

    /** Those that have every word: enabled ones first, then those of the space in view, then those whose name fits best. */
    List<Action> among(List<Action> actions) {
        return actions.stream()
                .filter(action -> words.stream().allMatch(word -> has(action, word) || goesBy(action, word)))
                .sorted(Comparator.comparing((Action action) -> !action.isEnabled())
                        .thenComparing(action -> has(action, otherSpace))
                        .thenComparingInt(this::distance))
                .toList();
    }

    /** A menu may shorten a label, as well as add to it. */
    static String name(Action action) {
        return action.label().contains(action.text()) ? action.label() : action.text();
    }

    private static boolean has(Action action, String word) {
        return lower(action.menu() + " " + name(action)).contains(word);
    }

    private static boolean goesBy(Action action, String word) {
        return List.of(plainName(action).split(" ", -1)).stream()
                .flatMap(own -> OTHER_WORDS.getOrDefault(own, List.of()).stream())
                .anyMatch(other -> other.startsWith(word));
    }

    private int distance(Action action) {
        String name = plainName(action);
        if (name.equals(wanted)) {
            return 0;
        }
        if (name.startsWith(wanted)) {
            return 1;
        }
        if (name.contains(wanted)) {
            return 2;
        }
        return words.stream().allMatch(word -> has(action, word)) ? 3 : 4;
    }

    private static String plainName(Action action) {
        return lower(name(action)).replace("…", "");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
