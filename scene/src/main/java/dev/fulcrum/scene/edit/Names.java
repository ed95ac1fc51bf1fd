package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives copies names that a scene does not show yet: Crate, Crate 2, Crate 3; or Step_09, Step_10. */
final class Names {
    private static final Pattern NUMBERED = Pattern.compile("(.*[-_ ])(\\d{1,9})");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    Names(Scene scene) {
        scene.entities().forEach(entity -> taken.add(entity.name()));
    }

    /** An entity with no name of its own shows its id, and is left as it is. So is a part of a copied instance. */
    List<Entity> distinct(List<Entity> copies) {
        Set<String> instances = Structure.instancesAmong(copies);
        Set<String> clashing = new HashSet<>();
        copies.stream().map(Entity::name).filter(taken::contains).forEach(clashing::add);
        copies.forEach(copy -> taken.add(copy.name()));
        return copies.stream()
                .map(copy -> clashing.contains(copy.header().get(Entity.NAME))
                                && Instance.outermost(copy.id(), instances::contains) == null
                        ? copy.with(Entity.NAME, after(copy.name()))
                        : copy)
                .toList();
    }

    private String after(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        String stem = numbered.matches() ? numbered.group(1) : name + " ";
        String digits = numbered.matches() ? numbered.group(2) : "1";
        int number = Math.max(Integer.parseInt(digits), lastNumber.getOrDefault(stem, 0));
        String next;
        do {
            String text = Integer.toString(++number);
            next = stem + "0".repeat(Math.max(0, digits.length() - text.length())) + text;
        } while (!taken.add(next));
        lastNumber.put(stem, number);
        return next;
    }
}
