package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.asset.ModelReader;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Script;
import java.net.URLConnection;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a scene independent of its project and of every other file. */
final class Inliner {
    private Inliner() {}

    /** Assets that are noting what they read are checked by whoever made them; others allow only the project's files. */
    static Scene inline(Scene scene, FileAssets assets) throws ResourceException {
        Intake intake = new Intake(assets.folder(), assets.root(), List.of());
        FileAssets noting = (assets.isNoting() ? assets : assets.noting(intake::take)).forScene(scene);
        Scene inlined = withFiles(noting.detached(scene), noting);
        intake.check();
        Component settings = scene.ownSettings();
        for (Field<?> field : Settings.TYPE.fields()) {
            // Writing out the default of a newer field would make every export need that version.
            if (field.since() == Scene.FIRST_FORMAT_VERSION || scene.settings().isSet(field)) {
                settings = copy(field, scene.settings(), settings);
            }
        }
        return inlined.with(Scene.SETTINGS, settings).withProjectSettings(Settings.TYPE.create());
    }

    private static Scene withFiles(Scene scene, FileAssets assets) {
        ScriptFiles scripts = ScriptFiles.of(scene, assets);
        Map<String, String> held = held(scene, scripts, assets);
        // Setting "asset" would be overruled by an inline "source", so what cues or scripts may edit keeps its fields.
        Set<List<Object>> edited = scene.cues().stream()
                .flatMap(cue -> Stream.ofNullable(FileFields.target(cue)))
                .flatMap(path -> Stream.ofNullable(path.slot()).map(slot -> List.<Object>of(path.id(), slot.type())))
                .collect(Collectors.toSet());
        Set<ComponentType> scripted = Stream.of(ModelCollider3D.TYPE, ConvexCollider3D.TYPE, Script.TYPE)
                .filter(type -> scripts.mentions(type.name()))
                .collect(Collectors.toSet());
        // A reload finds its scripts by their source, so they must keep one.
        Set<String> reloaded = scene.cues().stream()
                .map(cue -> cue.find(CueRecord.RELOAD))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Scene readable = scene.withEntities(scene.entities().stream()
                .map(entity -> new Entity(
                        entity.header(),
                        entity.components().stream()
                                .map(each -> edited.contains(List.of(entity.id(), each.type()))
                                                || scripted.contains(each.type())
                                                || (each.is(Script.TYPE) && reloaded.contains(each.get(Script.SOURCE)))
                                        ? each
                                        : inPlace(each, assets))
                                .toList(),
                        entity.strays()))
                .toList());
        Map<String, String> uris = new HashMap<>();
        Scene holding = readable.with(Scene.FILES, Map.copyOf(held));
        HeldImages images = new HeldImages(held, assets);
        Scene inlined = FileFields.rewrite(holding, (form, reference) -> {
            if (form == Kind.Form.ART_FILE) {
                return reference;
            }
            if (form == Kind.Form.DATA_FILE) {
                return uris.computeIfAbsent(form + reference, key -> holdData(reference, images, assets));
            }
            // An inline model may still name its buffers' files.
            String uri = References.isInline(reference) && form != Kind.Form.MODEL_FILE
                    ? reference
                    : uris.computeIfAbsent(form + reference, key -> {
                        String made = dataUri(form, reference, assets);
                        // Two files with the same text are still two scripts to a reload.
                        return reloaded.contains(reference)
                                ? made.replaceFirst(";", ";file=" + uris.size() + ";")
                                : made;
                    });
            return form == Kind.Form.IMAGE_FILE ? images.hold(reference, uri) : uri;
        });
        return inlined.with(Scene.FILES, held.isEmpty() ? null : held);
    }

    /**
     * What scripts name keeps its name, so that they see the same strings as in the scene. A model that the scene holds
     * becomes its hull, so that the export loads with no {@link ModelReader}.
     */
    private static Map<String, String> held(Scene scene, ScriptFiles scripts, FileAssets assets) {
        Map<String, Kind.Form> wanted = new LinkedHashMap<>(scripts.forms());
        wanted.keySet().removeAll(scene.files().keySet());
        wanted.values().removeIf(form -> form == Kind.Form.SCENE_FILE);
        heldModels(scene).forEach(name -> wanted.put(name, Kind.Form.MODEL_FILE));
        Map<String, String> held = new TreeMap<>(scene.files());
        scripts.sources().forEach((name, source) -> held.putIfAbsent(name, HeldSources.uri(source)));
        wanted.forEach((name, form) -> {
            try {
                held.put(name, dataUri(form, name, assets));
            } catch (BadValueException ignored) {
                // It could not be loaded in the scene either.
            }
        });
        return held;
    }

    /** Those that are named as models are, and those that a field uses as one; but none that is shown as art. */
    private static Set<String> heldModels(Scene scene) {
        Set<String> models = scene.files().keySet().stream()
                .filter(name -> ScriptFiles.formOf(name) == Kind.Form.MODEL_FILE)
                .collect(Collectors.toCollection(HashSet::new));
        Set<String> art = new HashSet<>();
        if (!scene.files().isEmpty()) {
            FileFields.rewrite(scene.with(Scene.FILES, Map.of()), (form, name) -> {
                if (form == Kind.Form.MODEL_FILE && scene.files().containsKey(name)) {
                    models.add(name);
                } else if (form == Kind.Form.ART_FILE) {
                    art.add(name);
                }
                return name;
            });
        }
        models.removeAll(art);
        return models;
    }

    private static <T> Component copy(Field<T> field, Component from, Component to) {
        return to.strays().containsKey(field.key()) ? to : to.with(field, from.get(field));
    }

    /** Moves a file's content into the field that the component has for it. */
    private static Component inPlace(Component component, FileAssets assets) {
        if (component.is(ModelCollider3D.TYPE)
                && !component.get(ModelCollider3D.ASSET).isEmpty()) {
            return component
                    .with(ModelCollider3D.SOURCE, ModelCollider3D.source(component, assets))
                    .without(ModelCollider3D.ASSET);
        }
        if (component.is(ConvexCollider3D.TYPE)
                && !component.get(ConvexCollider3D.MODEL).isEmpty()) {
            return component
                    .with(ConvexCollider3D.POINTS, assets.hullPoints(component.get(ConvexCollider3D.MODEL)))
                    .without(ConvexCollider3D.MODEL);
        }
        if (component.is(Script.TYPE) && !component.get(Script.SOURCE).isEmpty()) {
            return component
                    .with(Script.CODE, assets.script(component.get(Script.SOURCE)))
                    .without(Script.SOURCE);
        }
        return component;
    }

    private static String dataUri(Kind.Form form, String reference, FileAssets assets) {
        return switch (form) {
            case COLLIDER_FILE -> json(assets.collider(reference));
            case MODEL_FILE -> json(ColliderFiles.hull(assets.hullPoints(reference)));
            case SCRIPT_FILE ->
                References.inline("text/javascript", assets.script(reference).getBytes(UTF_8));
            default -> image(reference, assets);
        };
    }

    /** A property may name what the game alone will have, so a file that is not there stays a name. */
    private static String holdData(String reference, HeldImages files, FileAssets assets) {
        try {
            if (References.isInline(reference)
                    || assets.lacks(reference)
                    || Files.isDirectory(assets.locate(reference))) {
                return reference;
            }
            String type = Objects.requireNonNullElse(
                    URLConnection.guessContentTypeFromName(reference), "application/octet-stream");
            return files.holdApart(reference, References.inline(type, assets.bytes(reference)));
        } catch (ResourceException failure) {
            throw ResourceException.toBadValue(String.valueOf(failure.getMessage()));
        }
    }

    private static String json(Component source) {
        return References.inline(
                "application/json", JsonWriter.line(source.encode()).getBytes(UTF_8));
    }

    private static String image(String reference, FileAssets assets) {
        try {
            byte[] content = assets.bytes(reference);
            return References.inline(ImageFiles.mediaType(content, reference), content);
        } catch (ResourceException failure) {
            throw ResourceException.toBadValue(String.valueOf(failure.getMessage()));
        }
    }
}
