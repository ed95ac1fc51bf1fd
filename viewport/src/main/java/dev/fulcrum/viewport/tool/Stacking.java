package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Scenery;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that change the draw order of some entities' art, with their descendants'. Its own order is kept. */
public enum Stacking {
    BRING_TO_FRONT("Bring to Front", 1, true),
    BRING_FORWARD("Bring Forward", 1, false),
    SEND_BACKWARD("Send Backward", -1, false),
    SEND_TO_BACK("Send to Back", -1, true);

    /** A sprite or a tilemap. */
    private record Drawn(Entity entity, Component art) {
        long rank(Scene scene) {
            return Sprites.rank(scene, scene.indexOf(entity.id()), art);
        }
    }

    private final String label;
    private final int sense;
    private final boolean allTheWay;

    Stacking(String label, int sense, boolean allTheWay) {
        this.label = label;
        this.sense = sense;
        this.allTheWay = allTheWay;
    }

    public String label() {
        return label;
    }

    public static boolean hasArt(Scene scene, Collection<String> ids) {
        return ids.stream()
                .anyMatch(id -> scene.subtree(id).stream()
                        .flatMap(Stacking::artOf)
                        .findAny()
                        .isPresent());
    }

    /** Passes all other art, or else the next that overlaps in the scenery. The same scene if there is none to pass. */
    public Scene applied(Scene scene, Collection<String> ids, Scenery scenery) {
        Set<String> moved = ids.stream()
                .flatMap(id -> scene.subtree(id).stream())
                .map(Entity::id)
                .collect(Collectors.toSet());
        Comparator<Drawn> onward = Comparator.comparingLong(each -> sense * each.rank(scene));
        List<Drawn> own = moved.stream()
                .map(scene::entity)
                .flatMap(Stacking::artOf)
                .sorted(onward)
                .toList();
        if (own.isEmpty()) {
            return scene;
        }
        Drawn last = own.get(0);
        Rect area = own.stream()
                .map(each -> area(each, scenery))
                .reduce(Rect::union)
                .orElseThrow();
        Stream<Drawn> ahead = scene.entities().stream()
                .filter(entity -> !moved.contains(entity.id()))
                .flatMap(Stacking::artOf)
                .filter(other -> onward.compare(other, last) > 0);
        Drawn passed = (allTheWay
                        ? ahead.max(onward)
                        : ahead.filter(other -> area(other, scenery).overlaps(area))
                                .min(onward))
                .orElse(null);
        if (passed == null) {
            return scene;
        }
        int level = passed.art().get(Sprite2D.DRAW_ORDER);
        boolean levelIsEnough = own.stream()
                .allMatch(each -> sense
                                * (scene.indexOf(each.entity().id())
                                        - scene.indexOf(passed.entity().id()))
                        > 0);
        int shift = level + (levelIsEnough ? 0 : sense) - last.art().get(Sprite2D.DRAW_ORDER);
        return scene.update(moved, entity -> shifted(entity, shift));
    }

    private static Entity shifted(Entity entity, int shift) {
        Entity changed = entity;
        double most = Sprite2D.DRAW_ORDER.range().max();
        for (Drawn each : artOf(entity).toList()) {
            int order = (int) Math.max(-most, Math.min(most, each.art().get(Sprite2D.DRAW_ORDER) + shift));
            changed = changed.with(
                    Slot.first(each.art().type()), each.art().with(Sprite2D.DRAW_ORDER, order == 0 ? null : order));
        }
        return changed;
    }

    private static Stream<Drawn> artOf(Entity entity) {
        return entity.components().stream()
                .filter(each -> each.type().has(Sprite2D.DRAW_ORDER))
                .map(art -> new Drawn(entity, art));
    }

    private static Rect area(Drawn drawn, Scenery scenery) {
        int index = scenery.scene().indexOf(drawn.entity().id());
        Aabb box = index < 0 ? Aabb.at(drawn.entity().localPose().position()) : scenery.bounds(index);
        return new Rect(box.min().xy(), box.max().xy());
    }
}
