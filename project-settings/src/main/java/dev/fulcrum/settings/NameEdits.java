package dev.fulcrum.settings;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.document.Document;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Renames and removes layers and surfaces, together with everything that uses them. */
final class NameEdits {
    private NameEdits() {}

    static Document renameLayer(Document document, int index, String typed) {
        List<String> layers = document.scene().settings().get(Settings.LAYERS);
        String name = Lists.newName(typed, Lists.removed(layers, index));
        return replaceLayer(document, index, name)
                .updateSetting(Settings.LAYERS, old -> Lists.replaced(old, index, name));
    }

    /** Its users inherit a layer again, and bits move down with the layers that they stand for. */
    static Document removeLayer(Document document, int index) {
        int below = (1 << index) - 1;
        Scene shifted = new Rewrite<>(Kind.BITS, bits -> (bits & below) | (bits >> 1 & ~below))
                .in(replaceLayer(document, index, null).scene());
        return document.with(keepingMatrixUse(document.scene(), shifted))
                .updateSetting(Settings.LAYERS, old -> Lists.removed(old, index));
    }

    /** A collider that has bits leaves the matrix when it stops naming a layer, unless it says otherwise. */
    private static Scene keepingMatrixUse(Scene before, Scene after) {
        return after.update(after.entities().stream().map(Entity::id).toList(), entity -> {
            Entity was = before.entity(entity.id());
            Entity changed = entity;
            for (Slot slot : entity.slots()) {
                Component now = requireNonNull(entity.find(slot));
                if (slot.type().has(Collider.USE_LAYER_MATRIX)
                        && Collider.usesLayerMatrix(before, was, requireNonNull(was.find(slot)))
                        && !Collider.usesLayerMatrix(after, entity, now)) {
                    changed = changed.with(slot, now.with(Collider.USE_LAYER_MATRIX, true));
                }
            }
            return changed;
        });
    }

    private static Document replaceLayer(Document document, int index, @Nullable String name) {
        Scene scene = document.scene();
        List<String> layers = scene.settings().get(Settings.LAYERS);
        String old = layers.get(index);
        if (old.isEmpty() || layers.indexOf(old) != index) {
            return document;
        } // nothing can name this one
        Rewrite<String> rewrite = Rewrite.ofName(Kind.LAYER, old, name);
        Scene changed = rewrite.in(scene);
        if (!document.owns(Settings.LAYERS)) {
            return document.with(changed.withProjectSettings(rewrite.in(scene.projectSettings())));
        }
        // The project's other scenes keep the old name, so its matrix is overridden rather than changed.
        return document.with(changed)
                .updateSetting(
                        Settings.DISABLED_LAYER_PAIRS,
                        pairs -> rewrite.in(scene.settings()).get(Settings.DISABLED_LAYER_PAIRS));
    }

    static Document renameSurface(Document document, String old, String typed) {
        Scene scene = document.scene();
        String name = Lists.newName(
                typed,
                Lists.without(scene.settings().get(Settings.SURFACES), old).keySet());
        return document.with(followSurface(scene, old, name))
                .updateSetting(Settings.SURFACES, surfaces -> Lists.renamed(surfaces, old, name));
    }

    /** Gives the users of a surface its new name. */
    static Scene followSurface(Scene scene, String old, String name) {
        Scene changed = Rewrite.ofName(Kind.SURFACE, old, name).in(scene);
        String path = "settings/surfaces/";
        changed = updateEach(
                changed,
                Scene.CUES,
                cue -> (cue.get(CueRecord.SET) + "/").startsWith(path + old + "/")
                        ? cue.with(
                                CueRecord.SET,
                                path + name + cue.get(CueRecord.SET).substring((path + old).length()))
                        : cue);
        return updateEach(
                changed,
                Scene.CHECKS,
                check -> check.get(Check.VALUE).endsWith("surface")
                                && old.equals(check.get(Check.EQUALS).value())
                        ? check.with(Check.EQUALS, new Data(name))
                        : check);
    }

    /** The colliders that used it keep its values as their own. */
    static Document removeSurface(Document document, String name) {
        Scene scene = document.scene();
        Scene detached = scene.update(
                Surfaces.users(scene, name),
                entity -> new Entity(
                        entity.header(),
                        entity.components().stream()
                                .map(component -> component.type().has(Collider.SURFACE)
                                                && component
                                                        .get(Collider.SURFACE)
                                                        .equals(name)
                                        ? Surfaces.detached(scene.settings(), component)
                                        : component)
                                .toList(),
                        entity.strays()));
        return document.with(detached).updateSetting(Settings.SURFACES, surfaces -> Lists.without(surfaces, name));
    }

    private static Scene updateEach(Scene scene, Field<List<Component>> field, UnaryOperator<Component> change) {
        List<Component> records = scene.header().get(field);
        return records.isEmpty()
                ? scene
                : scene.with(field, records.stream().map(change).toList());
    }
}
