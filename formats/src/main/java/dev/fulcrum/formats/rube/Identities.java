package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Entity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives bodies and images their entities. In a linked world an id must last through edits to other things: it is the one
 * that our export wrote, or the number in the editor's own save, or else the name. An exported world has no numbers, so
 * there things that share a name are told apart by their places.
 */
final class Identities {
    private final IdPool ids = new IdPool();
    private final boolean linked;
    private final Map<String, Integer> uses = new HashMap<>();
    private final Report report;

    /** @param things every body and image */
    Identities(List<Doc> things, boolean linked, Report report) {
        this.linked = linked;
        this.report = report;
        things.forEach(thing -> uses.merge(thing.text("name"), 1, Integer::sum));
    }

    Entity body(Doc body, int index) {
        return entity(body, "body", "body" + index, List.of(Values.vector(body, "position")));
    }

    Entity image(Doc image, @Nullable Entity body) {
        String owner = body == null ? "" : body.id();
        return isOfBody(image, body)
                ? ids.entity("", owner + "_image")
                : entity(image, "image", "image", List.of(owner, image.text("file"), Values.vector(image, "center")));
    }

    /** For the world's own game data. */
    Entity world() {
        return ids.entity("", "world");
    }

    /** Whether our export made the image of its body's own sprite. */
    static boolean isOfBody(Doc image, @Nullable Entity body) {
        return body != null && body.id().equals(exportedId(image));
    }

    /** A body's joints or fixtures are named by their order, which in a linked world is not left to the file's. */
    List<Doc> ordered(List<Doc> things) {
        return !linked
                ? things
                : things.stream()
                        .sorted(Comparator.<Doc>comparingInt(thing -> thing.integer("id", 0))
                                .thenComparing(thing -> thing.text("name")))
                        .toList();
    }

    private Entity entity(Doc thing, String kind, String fallback, List<?> place) {
        String name = thing.text("name");
        if (!exportedId(thing).isEmpty()) {
            return ids.lasting(exportedId(thing), name);
        }
        if (linked && thing.has("id")) {
            return ids.lasting(kind + "-" + thing.text("id"), name);
        }
        if (!linked || (!name.isBlank() && uses.getOrDefault(name, 0) == 1)) {
            return ids.entity(name, fallback);
        }
        Entity entity = ids.lasting((name.isBlank() ? kind : name) + "-" + IdPool.digest(place.toString()), name);
        report.assumed(
                entity.id(),
                "With no name of its own it is known by its place, so moving it in R.U.B.E. makes it a new entity.");
        return entity;
    }

    private static String exportedId(Doc thing) {
        return Custom.find(thing, Custom.ID).text("string");
    }
}
