package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's project: its settings, its prefabs and its assets. */
final class DemiProject {
    private static final String FILE = "demi.project.json";
    private static final String PREFAB = "prefab://";
    private static final int MAX_EXPANDED = 200_000;
    private static final int MAX_NESTING = 32;
    private static final int ASSET_DEPTH = 8;

    record Asset(Doc manifest, Path source) {}

    private final Path folder;
    private final Doc doc;
    private final Intake intake;
    private final Map<Path, Doc> prefabs = new HashMap<>();
    private @Nullable Map<String, Asset> assets;
    private int expanded;

    DemiProject(Path folder, Doc doc, Intake intake) {
        this.folder = folder;
        this.doc = doc;
        this.intake = intake;
        intake.allow(folder);
    }

    /** The project in a folder or above it. Without one, the folder stands in. */
    static DemiProject around(Path folder, Intake intake, Report report) throws ResourceException {
        for (Path at = folder; at != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(FILE))) {
                return new DemiProject(at, read(at.resolve(FILE), intake), intake);
            }
        }
        report.assumed("", "There is no " + FILE + " above the scene, so every layer meets every other.");
        return new DemiProject(folder, Doc.EMPTY, intake);
    }

    private static Doc read(Path file, Intake intake) throws ResourceException {
        return new Doc(JsonReader.read(intake.take(file)), String.valueOf(file.getFileName()));
    }

    private Doc read(Path file) throws ResourceException {
        return read(file, intake);
    }

    Mesh model(Asset asset) throws ResourceException {
        return Models.read(intake.take(asset.source()));
    }

    Doc doc() {
        return doc;
    }

    Doc mainScene(Report report) throws ResourceException {
        List<Doc> scenes = doc.objects("scenes");
        if (scenes.isEmpty()) {
            throw doc.bad("scenes", "The project lists no scene.", "Import a scene file.");
        }
        Doc main = scenes.stream()
                .filter(scene -> scene.text("id").equals(doc.text("main_scene")))
                .findFirst()
                .orElse(scenes.get(0));
        scenes.stream()
                .filter(scene -> !scene.equals(main))
                .forEach(scene -> report.leftOut(
                        "", "The scene " + scene.text("path") + " is not the main one. Import it by itself."));
        return read(References.resolve(folder, main.text("path")));
    }

    /** A scene's entities, then those of its prefab instances, whose ids are prefixed with the instance's. */
    List<Doc> entities(Doc scene, Report report) throws ResourceException {
        return expand(scene, List.of(), report);
    }

    private List<Doc> expand(Doc owner, List<Path> open, Report report) throws ResourceException {
        List<Doc> entities = new ArrayList<>(owner.objects("entities"));
        for (Doc instance : owner.objects("instances")) {
            String reference = instance.text("prefab");
            Path file = References.resolve(
                    folder,
                    "prefabs/" + (reference.startsWith(PREFAB) ? reference.substring(PREFAB.length()) : reference)
                            + ".prefab.json");
            if (open.contains(file) || open.size() > MAX_NESTING) {
                throw instance.bad(
                        "prefab",
                        reference + " contains itself, or is nested more than " + MAX_NESTING + " deep.",
                        "Remove the instance.");
            }
            if (!Files.exists(file)) {
                report.leftOut(
                        instance.text("id"),
                        "Its prefab is missing: there is no " + References.relative(folder, file) + ".");
                continue;
            }
            Doc prefab = prefabs.containsKey(file) ? prefabs.get(file) : read(file);
            prefabs.put(file, prefab);
            List<Doc> parts =
                    expand(prefab, Stream.concat(open.stream(), Stream.of(file)).toList(), report);
            expanded += 1 + parts.size();
            if (expanded > MAX_EXPANDED) {
                throw instance.bad(
                        "prefab",
                        "The prefabs expand past the limit of " + MAX_EXPANDED + " entities.",
                        "Split the scene.");
            }
            entities.addAll(instantiate(instance, parts));
        }
        return entities;
    }

    private static List<Doc> instantiate(Doc instance, List<Doc> parts) {
        String prefix = instance.text("id") + "/";
        Set<String> local = parts.stream().map(part -> part.text("id")).collect(Collectors.toSet());
        Doc overrides = instance.object("overrides");
        List<Doc> entities = new ArrayList<>();
        for (Doc part : parts) {
            String id = part.text("id");
            if (overrides.fields().containsKey(id) && !overrides.has(id)) {
                continue;
            }
            Map<Object, Object> fields =
                    Doc.merged(part.fields(), overrides.object(id).fields());
            Doc components = new Doc(fields, part.place()).object("components");
            for (String type : components.keys()) {
                for (String key : List.of("parent", "other_entity")) {
                    String target = components.object(type).text(key);
                    if (local.contains(target)) {
                        fields = Doc.merged(fields, Map.of("components", Map.of(type, Map.of(key, prefix + target))));
                    }
                }
            }
            fields.put("id", prefix + id);
            entities.add(new Doc(fields, part.place()));
        }
        return entities;
    }

    /** Null if the project has none with this {@code asset://} id. */
    @Nullable
    Asset asset(String id) throws ResourceException {
        if (assets == null) {
            assets = indexAssets();
        }
        return assets.get(id);
    }

    /** The JSON source of an asset; null if the project lacks it. */
    @Nullable
    Doc assetSource(String id) throws ResourceException {
        Asset asset = asset(id);
        return asset == null || !Files.exists(asset.source()) ? null : read(asset.source());
    }

    private Map<String, Asset> indexAssets() throws ResourceException {
        Path root = folder.resolve("assets");
        if (!Files.isDirectory(root)) {
            return Map.of();
        }
        List<Path> manifests;
        try (Stream<Path> files = Files.walk(root, ASSET_DEPTH)) {
            manifests = files.filter(file -> file.toString().endsWith(".asset.json"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new ResourceException(root + ": cannot be listed. Check its permissions.", e);
        }
        Map<String, Asset> sources = new HashMap<>();
        for (Path file : manifests) {
            Doc manifest = read(file);
            sources.putIfAbsent(
                    manifest.text("id"),
                    new Asset(manifest, References.resolve(References.folderOf(file), manifest.text("source"))));
        }
        return sources;
    }
}
