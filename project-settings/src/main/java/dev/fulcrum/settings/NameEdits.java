package dev.fulcrum.settings;

import dev.fulcrum.inspector.SceneHome;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.SettingEdits;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CueRecord;
import dev.fulcrum.scene.component.Settings;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Renames and removes layers and surfaces, together with everything that uses them. */
final class NameEdits {
    private NameEdits() {}

    static Scene renameLayer(Scene scene, SceneHome home, int index, String typed) {
        List<String> layers = scene.settings().get(Settings.LAYERS);
        String name = Lists.newName(typed, Lists.removed(layers, index));
        return SettingEdits.update(
                replaceLayer(scene, home, index, name), home, Settings.LAYERS, old -> Lists.replaced(old, index, name));
    }

    /** Its users inherit a layer again, and bits move down with the layers that they stand for. */
    static Scene removeLayer(Scene scene, SceneHome home, int index) {
        int below = (1 << index) - 1;
        Scene shifted = new Rewrite<>(Kind.BITS, bits -> (bits & below) | (bits >> 1 & ~below))
                .in(replaceLayer(scene, home, index, null));
        return SettingEdits.update(shifted, home, Settings.LAYERS, old -> Lists.removed(old, index));
    }

    private static Scene replaceLayer(Scene scene, SceneHome home, int index, @Nullable String name) {
        List<String> layers = scene.settings().get(Settings.LAYERS);
        String old = layers.get(index);
        if (old.isEmpty() || layers.indexOf(old) != index) {
            return scene;
        } // nothing can name this one
        Rewrite<String> rewrite = Rewrite.ofName(Kind.LAYER, old, name);
        Scene changed = rewrite.in(scene);
        if (!SettingEdits.isScenes(scene, home, Settings.LAYERS)) {
            return changed.withProjectSettings(rewrite.in(scene.projectSettings()));
        }
        // The project's other scenes keep the old name, so its matrix is overridden rather than changed.
        return SettingEdits.update(
                changed,
                home,
                Settings.DISABLED_LAYER_PAIRS,
                pairs -> rewrite.in(scene.settings()).get(Settings.DISABLED_LAYER_PAIRS));
    }

    static Scene renameSurface(Scene scene, SceneHome home, String old, String typed) {
        String name = Lists.newName(
                typed,
                Lists.without(scene.settings().get(Settings.SURFACES), old).keySet());
        Scene changed = SettingEdits.update(
                Rewrite.ofName(Kind.SURFACE, old, name).in(scene),
                home,
                Settings.SURFACES,
                surfaces -> Lists.renamed(surfaces, old, name));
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
    static Scene removeSurface(Scene scene, SceneHome home, String name) {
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
        return SettingEdits.update(detached, home, Settings.SURFACES, surfaces -> Lists.without(surfaces, name));
    }

    private static Scene updateEach(Scene scene, Field<List<Component>> field, UnaryOperator<Component> change) {
        List<Component> records = scene.header().get(field);
        return records.isEmpty()
                ? scene
                : scene.with(field, records.stream().map(change).toList());
    }
}
