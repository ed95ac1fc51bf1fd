package dev.fulcrum.scene.document;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Renumbering;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is saved, edited and undone: what a scene's file holds, and the settings of its project's. It expands to the flat
 * {@link Scene} that everything else reads, says where each of that scene's values came from, and decides where a change
 * to one is written. It is immutable.
 */
public final class Document {
    private final boolean inProject;
    private final Scene scene;

    /**
     * The document that expands to a flat scene.
     *
     * @param inProject whether a project's file is there to hold shared settings
     */
    public Document(Scene flat, boolean inProject) {
        this.inProject = inProject;
        scene = flat;
    }

    /** With other settings in the scene's file, and in the project's. */
    private Document writing(Scene file, Component shared) {
        return with(file.withProjectSettings(shared));
    }

    /** What the scene's own file holds. */
    public Scene written() {
        return Instances.written(scene).withProjectSettings(Scene.EMPTY.projectSettings());
    }

    /** The settings that the project's file holds. */
    public Component project() {
        return scene.projectSettings();
    }

    /** The flat scene. It shares with an earlier document's all that the edits between them left alone. */
    public Scene scene() {
        return scene;
    }

    public boolean isInProject() {
        return inProject;
    }

    /** Writes back an edit of the flat scene. Cues and checks stay with the components that it moved, and parts get overrides. */
    public Document edited(Scene flat, Assets assets) {
        return with(Instances.settled(scene, Renumbering.follow(scene, flat), assets));
    }

    /** A document in the same place that gives just this scene. */
    public Document with(Scene flat) {
        return new Document(flat, inProject);
    }

    /** The scene as its file now has it. Repeated components that the file only moved keep their identities. */
    Document reloaded(Scene read) {
        List<Entity> entities = new ArrayList<>(read.entities());
        entities.replaceAll(entity -> {
            Entity known = scene.find(entity.id());
            return known == null ? entity : entity.continuing(known);
        });
        return with(read.withEntities(entities));
    }

    /** Makes here the change that led from one document to another, and keeps whatever else differs from the first. */
    Document replaying(Document from, Document to) {
        CueBatch batch = new CueBatch(scene);
        Cues.between(from.scene, to.scene).forEach(batch::applyIfItFits);
        return to.showing(batch.scene());
    }

    /** With another scene's entities and settings in force, but its own cues, checks and project. */
    public Document showing(Scene other) {
        CueBatch settings = new CueBatch(scene);
        for (Cue cue : Cues.between(scene.withEntities(List.of()), other.withEntities(List.of()))) {
            settings.applyIfItFits(cue);
        }
        return with(settings.scene().withEntities(other.entities()));
    }

    /** Where a field's value comes from. The path must name a field of something that is there. */
    public Origin origin(ValuePath path) {
        Field<?> field = requireNonNull(path.field());
        if (path.isSetting()) {
            return new Origin(sourceOf(field), path);
        }
        Entity entity = scene.entity(path.id());
        Component holder = path.slot() == null ? entity.header() : requireNonNull(entity.find(path.slot()));
        if (holder.type().role() == ComponentType.Role.COLLIDER
                && Surface.TYPE.has(field)
                && !surfaceOf(holder).isEmpty()) {
            return new Origin(
                    Origin.Source.SURFACE,
                    new ValuePath(
                            ValuePath.SETTINGS, null, Settings.SURFACES, List.of(surfaceOf(holder), field.key())));
        }
        Field<String> inherited = field.equals(Entity.WORLD)
                ? Entity.WORLD
                : field.equals(Entity.LAYER) || field.equals(Collider.LAYER) ? Entity.LAYER : null;
        if (inherited == null || !"".equals(holder.get(field))) {
            return new Origin(holder.isSet(field) ? Origin.Source.ENTITY : Origin.Source.DEFAULT, path);
        }
        Entity giver =
                scene.nearest(entity, each -> !each.header().get(inherited).isEmpty());
        return giver == null
                ? new Origin(Origin.Source.DEFAULT, path)
                : new Origin(
                        giver.id().equals(entity.id()) ? Origin.Source.ENTITY : Origin.Source.ANCESTOR,
                        new ValuePath(giver.id(), null, inherited, List.of()));
    }

    /** Where a setting's value comes from: the scene, the project or the default. */
    public Origin.Source sourceOf(Field<?> setting) {
        return scene.ownSettings().isSet(setting)
                ? Origin.Source.SCENE
                : project().isSet(setting) ? Origin.Source.PROJECT : Origin.Source.DEFAULT;
    }

    /** The layer that an entity has or inherits. With no entity, or none that gives one, it is the first. */
    public String layerOf(@Nullable Entity entity) {
        String layer = entity == null ? "" : scene.inherited(entity, Entity.LAYER);
        return layer.isEmpty()
                ? scene.settings().get(Settings.LAYERS).stream().findFirst().orElse("")
                : layer;
    }

    /** The surface that gives a collider its material; empty if it names none that is defined. */
    public String surfaceOf(Component collider) {
        String name = collider.get(Collider.SURFACE);
        return scene.settings().get(Settings.SURFACES).containsKey(name) ? name : "";
    }

    /** Whether a change to a setting is written in the scene, and not in the project. */
    public boolean owns(Field<?> setting) {
        // The project's matrix cannot name layers that only this scene has.
        return !inProject
                || sourceOf(setting) == Origin.Source.SCENE
                || (setting.equals(Settings.DISABLED_LAYER_PAIRS) && sourceOf(Settings.LAYERS) == Origin.Source.SCENE);
    }

    /** Writes a setting where it lives; null unsets it there. */
    public <T> Document withSetting(Field<T> setting, @Nullable T value) {
        return owns(setting)
                ? writing(scene.withSetting(setting, value), project())
                : writing(scene, project().with(setting, value));
    }

    public <T> Document updateSetting(Field<T> setting, UnaryOperator<T> change) {
        T value = scene.settings().get(setting);
        T changed = change.apply(value);
        return changed.equals(value) ? this : withSetting(setting, changed);
    }

    /** Defines a surface, or gives it other values. */
    public Document withSurface(String name, Component surface) {
        return updateSetting(Settings.SURFACES, surfaces -> {
            Map<String, Component> changed = new LinkedHashMap<>(surfaces);
            changed.put(name, surface);
            return changed;
        });
    }

    /** Makes the value in force the scene's own. */
    public <T> Document overriding(Field<T> setting) {
        return writing(scene.withSetting(setting, scene.settings().get(setting)), project());
    }

    /** Goes back to the project's value. */
    public Document inheriting(Field<?> setting) {
        return writing(scene.withSetting(setting, null), project());
    }

    /** Moves the value in force to the project. */
    public <T> Document sharing(Field<T> setting) {
        return writing(
                scene.withSetting(setting, null),
                project().with(setting, scene.settings().find(setting)));
    }

    /** Takes a setting from another document, in both of its places. */
    public <T> Document withSettingOf(Document other, Field<T> setting) {
        return writing(
                scene.withSetting(setting, other.scene.ownSettings().find(setting)),
                project().with(setting, other.project().find(setting)));
    }

    /** The settings that differ in either of their places. */
    public List<Field<?>> settingsChangedSince(Document earlier) {
        return Settings.TYPE.fields().stream()
                .filter(field -> !Objects.equals(
                                scene.ownSettings().find(field),
                                earlier.scene.ownSettings().find(field))
                        || !Objects.equals(
                                project().find(field), earlier.project().find(field)))
                .toList();
    }
}
