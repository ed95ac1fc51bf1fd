package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Hands out ids that a scene does not use, and renames those that it does. */
public final class Ids {
    private static final Pattern NUMBERED = Pattern.compile("(.+)[-_ ](\\d{1,9})");
    private final Scene scene;
    private final Set<String> given = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();
    /** The starts of ids, up to a separator. An instance of such an id would take those entities for its parts. */
    private final Set<String> prefixes = new HashSet<>();

    Ids(Scene scene) {
        this.scene = scene;
        for (Entity entity : scene.entities()) {
            String id = entity.id();
            for (int end = id.indexOf(Instance.SEPARATOR); end >= 0; end = id.indexOf(Instance.SEPARATOR, end + 1)) {
                prefixes.add(id.substring(0, end));
            }
        }
    }

    /** The wanted id if it is free, or else the next of its series: box, box-2, box-3. */
    public static String fresh(Scene scene, String wanted) {
        return new Ids(scene).next(wanted);
    }

    String next(String wanted) {
        // The copy of a part is the scene's own, so it must not be spelt as a part.
        String own = scene.instanceOf(wanted) == null
                ? wanted
                : wanted.substring(wanted.lastIndexOf(Instance.SEPARATOR) + 1);
        String id = own.isBlank() ? "entity" : own.strip().replace('/', '-');
        Matcher numbered = NUMBERED.matcher(id);
        String stem = numbered.matches() ? numbered.group(1) : id;
        while (scene.contains(id) || prefixes.contains(id) || id.equals(ValuePath.SETTINGS) || !given.add(id)) {
            id = stem + "-" + lastNumber.merge(stem, 2, (last, first) -> last + 1);
        }
        return id;
    }

    /**
     * Names an entity. An id that the editor made up, such as box-3, follows the first name given, so that events and
     * checks read well. It stays if a script may be using it.
     */
    public static Added name(Scene scene, String id, String name, Assets assets) {
        String wanted = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        boolean follows = !wanted.isEmpty()
                && !wanted.equals(id)
                && !scene.entity(id).header().isSet(Entity.NAME)
                && isMadeUp(id)
                && !isScripted(scene, id, assets);
        String newId = follows ? fresh(scene, wanted) : id;
        return new Added(
                rename(scene, id, newId)
                        .update(
                                newId,
                                entity -> entity.with(Entity.NAME, name.isEmpty() || name.equals(newId) ? null : name)),
                List.of(newId));
    }

    private static boolean isMadeUp(String id) {
        Matcher numbered = NUMBERED.matcher(id);
        String stem = numbered.matches() ? numbered.group(1) : id;
        return List.of("plank", "group", "curve", "rope", "bridge").contains(stem)
                || Stream.of(Template.values())
                        .anyMatch(template -> template.at(Vec3.ZERO).id().equals(stem));
    }

    private static boolean isScripted(Scene scene, String id, Assets assets) {
        try {
            return scene.entities().stream()
                    .flatMap(entity -> entity.all(Script.TYPE).stream())
                    .anyMatch(script -> (script.encode()
                                    + (script.isSet(Script.SOURCE) ? assets.script(script.get(Script.SOURCE)) : ""))
                            .contains(id));
        } catch (BadValueException unreadable) {
            return true;
        }
    }

    /**
     * Changes an id in the entity and in the children, joints, cues and checks that name it.
     *
     * @throws BadValueException if the new id cannot be used
     */
    public static Scene rename(Scene scene, String id, String wanted) {
        String newId = wanted.strip();
        scene.entity(id);
        if (newId.equals(id)) {
            return scene;
        }
        if (newId.isEmpty() || newId.contains("/") || newId.equals(ValuePath.SETTINGS)) {
            throw new BadValueException(
                    "\"" + newId + "\" cannot be an id.", "Use some text without a /, other than \"settings\".");
        }
        if (scene.contains(newId) || (scene.entity(id).isInstance() && new Ids(scene).prefixes.contains(newId))) {
            throw new BadValueException("The id \"" + newId + "\" is taken.", "Try \"" + fresh(scene, newId) + "\".");
        }
        Instance owner = scene.instanceOf(id);
        if (owner != null) {
            throw new BadValueException(
                    "\"" + id + "\" is a part of the instance \"" + owner.id() + "\", which gives it its id.",
                    "Change the id in " + owner.root().get(Entity.INSTANCE) + ", or unpack the instance.");
        }
        Map<String, String> renamed = new HashMap<>(Map.of(id, newId));
        Instance instance = scene.instances().get(id);
        for (Entity part : instance == null ? List.<Entity>of() : instance.parts()) {
            renamed.put(part.id(), newId + part.id().substring(id.length()));
        }
        return Mentions.rename(scene, renamed);
    }
}
