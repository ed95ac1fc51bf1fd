package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Some overrides that an instance gives up, to be reverted or applied to its source. A rope's values go as edits of the
 * rope, so that its links, which they laid, go with them.
 */
public final class Handover {
    private final String id;
    private final Collection<String> keys;
    private final Assets assets;
    private final boolean all;
    private final Map<String, Data> ropeValues = new LinkedHashMap<>();
    /** With those ropes hung by the source's values. */
    private final Scene rehung;

    public Handover(Scene scene, String id, Collection<String> keys, Assets assets) {
        this.id = id;
        this.keys = keys;
        this.assets = assets;
        Instance instance = requireNonNull(scene.instances().get(id));
        all = keys.containsAll(instance.root().get(Entity.OVERRIDES).keySet());
        Scene edited = scene;
        for (Overrides.Entry entry : Overrides.of(scene, id)) {
            Entity given = requireNonNull(instance.source()).entity(entry.path().id());
            if (keys.contains(entry.key())
                    && given.has(Rope.TYPE)
                    && Slot.first(Rope.TYPE).equals(entry.path().slot())
                    && !entry.isWholeComponent()) {
                ropeValues.put(entry.key(), entry.value());
                edited = new ValuePath(
                                instance.partId(given.id()),
                                entry.path().slot(),
                                entry.path().field(),
                                List.of())
                        .set(edited, entry.path().get(instance.source()));
            }
        }
        rehung = ropeValues.isEmpty() ? scene : Instances.settled(Ropes.follow(scene, edited, true, assets), assets);
    }

    /** The scene with no override in some of its instances. */
    public static Scene revertAll(Scene scene, Collection<String> ids, Assets assets) {
        Scene rest = scene;
        for (String id : ids) {
            rest = new Handover(
                            rest,
                            id,
                            rest.entity(id).header().get(Entity.OVERRIDES).keySet(),
                            assets)
                    .rehung;
        }
        return Instances.settled(rest.update(ids, root -> root.with(Entity.OVERRIDES, null)), assets);
    }

    /** The scene without them. It is settled, so that a rope can follow a part that goes back to its place. */
    public Scene reverted() {
        return Instances.settled(Overrides.revert(rehung, id, all ? overrides().keySet() : keys), assets);
    }

    /**
     * The source with them.
     *
     * @param rebase names the overrides' files as the source would
     * @throws BadValueException if one names an entity outside the instance, or no longer fits
     */
    public Scene applied(Scene source, Assets sourceAssets, UnaryOperator<Map<String, Data>> rebase) {
        Map<String, Data> rest = new LinkedHashMap<>(overrides());
        rest.keySet().retainAll(keys);
        Scene changed = Overrides.applied(source, rebase.apply(rest));
        return Ropes.follow(changed, Overrides.applied(changed, ropeValues), true, sourceAssets);
    }

    private Map<String, Data> overrides() {
        return rehung.entity(id).header().get(Entity.OVERRIDES);
    }
}
