package dev.fulcrum.formats;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.edit.PastedNames;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An import that stays tied to its file: one instance of it, with its settings, cues and checks.
 *
 * @param imported under lasting ids
 * @param pixelsPerMetre null leaves it to the format
 */
public record LinkedImport(
        Path file, Imported imported, @Nullable Double pixelsPerMetre) {
    public static LinkedImport read(Path file, Options options) throws ResourceException {
        Imported imported = Formats.read(file, options.linked(true));
        return new LinkedImport(file, imported, imported.format().usesPixels() ? options.pixelsPerMetre() : null);
    }

    /** For each imported file that a flat scene links to, at any depth, a heading and the remarks that it gives now. */
    public static List<String> remarks(Scene scene, FileAssets assets) throws ResourceException {
        List<String> lines = new ArrayList<>();
        Set<List<?>> seen = new HashSet<>();
        for (Entity root : scene.entities()) {
            String reference = root.header().get(Entity.INSTANCE);
            Double scale = root.header().find(Entity.PIXELS_PER_METRE);
            if (root.isInstance()
                    && seen.add(Arrays.asList(reference, scale))
                    && !assets.lacks(reference)
                    && Formats.detect(assets.locate(reference)).isPresent()) {
                Path file = assets.locate(reference);
                // Nothing is written, so its files may lie anywhere.
                Options options = new Options(scale)
                        .including(List.of(requireNonNull(file.toAbsolutePath().getRoot())));
                List<String> own = read(file, options).report(scene, root.id()).lines(true);
                lines.add(reference + (own.isEmpty() ? " has no remarks." : ":"));
                lines.addAll(own);
            }
        }
        return lines;
    }

    /** A new scene, among the imported file's neighbours. */
    public LoadedScene alone() {
        Scene source = imported.loaded().scene();
        FileAssets assets = imported.loaded().assets();
        Scene empty = source.withEntities(List.of()).with(Scene.CUES, null).with(Scene.CHECKS, null);
        return new LoadedScene(Instances.expanded(withInstance(empty, assets).scene(), assets), assets, null);
    }

    /** A flat scene with one more instance, and with the layers and surfaces that it lacked for that. Its other settings stay. */
    public Added addedTo(Scene scene, FileAssets assets) {
        Added added = withInstance(PastedNames.adopting(scene, imported.loaded().scene()), assets);
        return new Added(Instances.settled(added.scene(), assets), added.ids());
    }

    /** The ids of a flat scene's own instances of the file. */
    public List<String> instancesIn(Scene scene, FileAssets assets) {
        return scene.entities().stream()
                .filter(entity -> scene.instances().containsKey(entity.id())
                        && assets.names(entity.header().get(Entity.INSTANCE), file))
                .map(Entity::id)
                .toList();
    }

    /** A flat scene that has an instance of the file already, with the scale that was asked for and what the file has gained. */
    public Scene renewed(Scene scene, FileAssets assets) {
        List<String> ids = instancesIn(scene, assets);
        Scene scaled = pixelsPerMetre == null
                ? scene
                : scene.update(ids, root -> root.with(Entity.PIXELS_PER_METRE, pixelsPerMetre));
        return Instances.settled(
                withSchedule(PastedNames.adopting(scaled, imported.loaded().scene()), ids.get(0)), assets);
    }

    /** The import's remarks, about the parts of an instance in a scene, and on the settings that the scene has otherwise. */
    public Report report(Scene scene, String instance) {
        Report report = imported.report().within(instance + Instance.SEPARATOR);
        Component theirs = imported.loaded().scene().ownSettings();
        for (Field<?> field : Settings.TYPE.fields()) {
            if (theirs.isSet(field)
                    && !theirs.get(field).equals(scene.settings().get(field))
                    && !List.of(Settings.LAYERS, Settings.SURFACES, Settings.DISABLED_LAYER_PAIRS)
                            .contains(field)) {
                report.leftOut(
                        "",
                        "The file's " + field.key() + " of " + JsonWriter.line(requireNonNull(theirs.plain(field)))
                                + "; the scene keeps its own.");
            }
        }
        return report;
    }

    private Added withInstance(Scene scene, FileAssets assets) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\..*", "");
        String id = Ids.fresh(scene, name.replace(Instance.SEPARATOR, '-'));
        Set<Dimension> kinds = imported.loaded().scene().entities().stream()
                .map(Entity::dimension)
                .collect(Collectors.toSet());
        String reference = References.relative(assets.folder(), file);
        // With no transform, it can hold both kinds.
        Entity root = kinds.containsAll(List.of(Dimension.TWO_D, Dimension.THREE_D))
                ? Entity.of(id).with(Entity.INSTANCE, reference)
                : Instances.of(
                        id,
                        reference,
                        kinds.contains(Dimension.THREE_D) ? Dimension.THREE_D : Dimension.TWO_D,
                        Vec3.ZERO);
        return new Added(withSchedule(scene, id).plus(root.with(Entity.PIXELS_PER_METRE, pixelsPerMetre)), List.of(id));
    }

    /** With the file's cues and checks, for an instance's parts, unless the scene has them. */
    private Scene withSchedule(Scene scene, String instance) {
        Scene source = imported.loaded().scene();
        Scene prefixed = Mentions.rename(
                source,
                source.entities().stream()
                        .map(Entity::id)
                        .distinct()
                        .collect(Collectors.toMap(id -> id, id -> instance + Instance.SEPARATOR + id)));
        Scene changed = scene;
        for (Field<List<Component>> list : List.of(Scene.CUES, Scene.CHECKS)) {
            List<Component> own = scene.header().get(list);
            List<Component> all = Stream.concat(
                            own.stream(), prefixed.header().get(list).stream().filter(each -> !own.contains(each)))
                    .toList();
            changed = all.equals(own) ? changed : changed.with(list, all);
        }
        return changed;
    }
}
