package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Model3D;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists a project's files by type. What it had to read a file to learn, it keeps until that file changes. Thread-safe. */
final class ProjectListing {
    private static final Pattern PREFAB_FOLDER = Pattern.compile("(?i)prefabs?|props");

    /** Bytes. Larger JSON is not opened only to see whether it is a map. */
    private static final long LARGEST_PROBED = 16 << 20;

    /** @param sources what a scene's instances name */
    private record Known(String stamp, ProjectFile.Type type, Set<String> sources) {}

    private final Map<Path, Known> known = new ConcurrentHashMap<>();

    /** @param placed the sources of instances that no file has yet */
    List<ProjectFile> list(Path root, Set<Path> placed) {
        List<Path> paths = new AssetIndex(root)
                .filesAndFolders().stream().filter(ProjectListing::isListed).toList();
        known.keySet().retainAll(new HashSet<>(paths));
        Map<Path, Known> found = new LinkedHashMap<>();
        Set<Path> sources = new HashSet<>(placed);
        for (Path path : paths) {
            Known facts = known.get(path);
            String stamp = Files.isDirectory(path)
                    ? ""
                    : path.toFile().lastModified() + " " + path.toFile().length();
            facts = facts != null && facts.stamp().equals(stamp) ? facts : learn(path, stamp);
            known.put(path, facts);
            found.put(path, facts);
            if (!facts.sources().isEmpty()) {
                sources.addAll(located(new FileAssets(Home.of(path)), facts.sources()));
            }
        }
        List<ProjectFile> files = new ArrayList<>();
        found.forEach((path, facts) -> {
            ProjectFile.Type type = facts.type();
            boolean isPrefab = type == ProjectFile.Type.SCENE
                    && (sources.contains(path) || isInPrefabFolder(root.relativize(path)));
            boolean isAsset = type == ProjectFile.Type.MODEL || type == ProjectFile.Type.COLLIDER;
            files.add(new ProjectFile(
                    path,
                    isPrefab ? ProjectFile.Type.PREFAB : type,
                    isAsset ? AssetEntry.of(path) : null,
                    facts.stamp(),
                    (type.isScene() || type == ProjectFile.Type.COLLIDER) && FitFiles.isStale(path)));
        });
        return files;
    }

    static Set<String> sourcesIn(Scene scene) {
        return scene.entities().stream()
                .filter(Entity::isInstance)
                .map(entity -> entity.header().get(Entity.INSTANCE))
                .collect(Collectors.toSet());
    }

    static Set<Path> located(FileAssets assets, Set<String> references) {
        Set<Path> files = new HashSet<>();
        for (String reference : references) {
            try {
                files.add(assets.locate(reference));
            } catch (ResourceException ignored) {
                // The scene's own problems say so.
            }
        }
        return files;
    }

    /** A manifest goes wherever its source does, and the project's file goes nowhere. */
    private static boolean isListed(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        return !name.startsWith(".") && !name.endsWith(Manifest.SUFFIX) && !name.equals(Home.PROJECT_FILE);
    }

    private static boolean isInPrefabFolder(Path relative) {
        Path folder = relative.getParent();
        return folder != null
                && (PREFAB_FOLDER.matcher(String.valueOf(folder.getFileName())).matches() || isInPrefabFolder(folder));
    }

    private static Known learn(Path path, String stamp) {
        try {
            ProjectFile.Type type = typeOf(path);
            Scene scene = type == ProjectFile.Type.SCENE
                    ? SceneFiles.read(FileBytes.read(path), path.toString())
                    : Scene.EMPTY;
            boolean loneProp =
                    scene.entities().size() == 1 && scene.entities().get(0).has(Model3D.TYPE);
            return new Known(stamp, loneProp ? ProjectFile.Type.PREFAB : type, sourcesIn(scene));
        } catch (ResourceException unreadable) {
            return new Known(stamp, isNamedAsScene(path) ? ProjectFile.Type.SCENE : ProjectFile.Type.OTHER, Set.of());
        }
    }

    private static boolean isNamedAsScene(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(SceneFiles.SUFFIX);
    }

    private static ProjectFile.Type typeOf(Path path) throws ResourceException {
        String extension = path.toString().replaceFirst("(?s).*\\.", "").toLowerCase(Locale.ROOT);
        if (!Files.isRegularFile(path)) {
            return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    ? ProjectFile.Type.FOLDER
                    : ProjectFile.Type.OTHER;
        } else if (isNamedAsScene(path)) {
            return ProjectFile.Type.SCENE;
        } else if (Models.isModel(path)) {
            return ProjectFile.Type.MODEL;
        } else if (ColliderFiles.isCollider(path)) {
            return ProjectFile.Type.COLLIDER;
        } else if (FileChoosers.IMAGES.extensions().contains(extension)) {
            return ProjectFile.Type.IMAGE;
        }
        return switch (extension) {
            case "js" -> ProjectFile.Type.SCRIPT;
            case "tmx", "tmj", "rube" -> ProjectFile.Type.MAP;
            case "json" ->
                path.toFile().length() <= LARGEST_PROBED && isMap(path) ? ProjectFile.Type.MAP : ProjectFile.Type.OTHER;
            default -> ProjectFile.Type.OTHER;
        };
    }

    /** Tiled's importer also knows a tileset, but only to refuse it. */
    private static boolean isMap(Path path) throws ResourceException {
        return Formats.detect(path).isPresent() && !JsonReader.read(path).containsKey("tilecount");
    }
}
