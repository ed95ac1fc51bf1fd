package dev.fulcrum.formats;

import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.scene.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives files their ids, by writing manifests beside them. */
public final class AssetImporter {
    private static final Pattern ID = Pattern.compile(
            "asset://[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*(/[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*)*+");

    private AssetImporter() {}

    /** Imports with nothing included and nothing replaced. */
    public static Manifest importFile(Path file, Path root, @Nullable String id) throws ResourceException {
        return importFile(file, root, id, List.of(), false);
    }

    /**
     * Imports a collider, a model or the source of instances. One of the first two that is outside {@code root} is first copied to {@code assets/} within it.
     *
     * @param id null keeps the id that the file has, or else makes one from its name
     * @param included folders that {@code file} may lead to, if it is a link
     */
    public static Manifest importFile(Path file, Path root, @Nullable String id, List<Path> included, boolean replace)
            throws ResourceException {
        AssetIndex index = new AssetIndex(root.toAbsolutePath().normalize());
        Path given =
                index.root().resolve(References.relative(index.root(), file)).normalize();
        byte[] content = FileBytes.read(file);
        check(file, content);
        String chosen = id != null
                ? id
                : index.covers(given) ? currentId(given).orElseGet(() -> freeId(given, index)) : defaultId(given);
        if (!ID.matcher(chosen).matches()) {
            throw new ResourceException(
                    chosen + ": not an asset id. Write asset:// and then names between slashes, such as "
                            + defaultId(given) + ".");
        }
        Path source = index.covers(given)
                ? given
                : References.resolve(index.root(), "assets/" + chosen.substring(AssetIndex.SCHEME.length()))
                        .resolve(given.getFileName());
        for (Manifest other : index.withId(chosen)) {
            if (!other.source().equals(source)) {
                throw new ResourceException(chosen + ": this id already belongs to " + other.source()
                        + ". Choose another id, or delete " + other.file() + ".");
            }
        }
        String current = currentId(source).orElse(chosen);
        if (!current.equals(chosen)) {
            throw new ResourceException(file + ": it is already imported as " + current
                    + ", which scenes may use. Keep that id, or delete " + Manifest.fileFor(source) + " first.");
        }
        Manifest manifest = new Manifest(Manifest.fileFor(source), chosen, source, Manifest.hashOf(content));
        if (!replace
                && manifest.file().toFile().length() > 0
                && currentId(source).isEmpty()) {
            throw new ReplaceException(List.of(manifest.file() + ": it already exists, and is not an asset manifest."));
        }
        try (Staging staging = new Staging()) {
            if (!source.equals(given)) {
                checkLink(given, index.root(), included);
                checkCopy(given, content, source, replace);
                staging.add(source, content);
            }
            manifest.write(staging);
            staging.commit();
        }
        return manifest;
    }

    /** A file that the user names may be anywhere, but as a link it may not lead from its folder to a private one. */
    public static void checkLink(Path file, Path root, List<Path> included) throws ResourceException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        Intake intake = new Intake(folder, root, included);
        intake.allow(folder);
        intake.take(file);
        intake.check();
    }

    /** Checks the source again and records its new hash. The id stays. */
    public static Manifest reimport(Path manifestFile) throws ResourceException {
        Manifest before = Manifest.read(manifestFile);
        byte[] content = FileBytes.read(before.source());
        check(before.source(), content);
        Manifest after = new Manifest(manifestFile, before.id(), before.source(), Manifest.hashOf(content));
        try (Staging staging = new Staging()) {
            after.write(staging);
            staging.commit();
        }
        return after;
    }

    /** A file's name without {@code .collider.json}, {@code .scene.json} or its extension. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.collider|\\.scene)?\\.[^.]*$", "");
    }

    /** Whether an asset is a scene or a map. It is always read as it is now, so its manifest never goes stale. */
    public static boolean isSource(Path file) {
        return !Models.isModel(file) && !ColliderFiles.isCollider(file);
    }

    private static Optional<String> currentId(Path source) {
        try {
            return Optional.of(Manifest.read(Manifest.fileFor(source)).id());
        } catch (ResourceException noUsableManifest) {
            return Optional.empty();
        }
    }

    private static String defaultId(Path file) {
        String name = stem(file).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-").replaceAll("^[-\\p{M}]+|-$", "");
        return AssetIndex.SCHEME
                + (ColliderFiles.isCollider(file) ? "colliders/" : isSource(file) ? "scenes/" : "models/")
                + (name.isEmpty() ? "unnamed" : name);
    }

    private static String freeId(Path file, AssetIndex index) {
        String id = defaultId(file);
        for (int number = 2; !index.withId(id).isEmpty(); number++) {
            id = defaultId(file) + "-" + number;
        }
        return id;
    }

    private static void check(Path file, byte[] content) throws ResourceException {
        if (Models.isModel(file)) {
            Models.read(content, file.toString(), References.folderOf(file));
            return;
        }
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(SceneFiles.SUFFIX)
                && Formats.detect(file).isEmpty()) {
            SceneFiles.read(content, file.toString());
            return;
        }
        if (isSource(file)) {
            if (Formats.detect(file).isEmpty()) {
                throw new ResourceException(file + ": not a kind of file that can be an asset. Name a *"
                        + ColliderFiles.SUFFIX + ", OBJ, glTF or GLB file, a scene, or a file that can be imported.");
            }
            return;
        }
        String errors = ColliderFiles.problems(ColliderFiles.read(content, file.toString())).stream()
                .filter(Problem::isError)
                .limit(20)
                .map(problem -> file + ": " + problem.message())
                .collect(Collectors.joining(System.lineSeparator()));
        if (!errors.isEmpty()) {
            throw new ResourceException(errors);
        }
    }

    private static void checkCopy(Path file, byte[] content, Path target, boolean replace) throws ResourceException {
        if (isSource(file)) {
            throw new ResourceException(
                    file
                            + ": it is outside the project, and a copy would lose the files that it names. Move it into the project, then import it there.");
        }
        if (!replace && Files.exists(target) && !Arrays.equals(FileBytes.read(target), content)) {
            throw new ReplaceException(List.of(target + ": another version of " + file + " is already here."));
        }
        if (Models.isModel(file)) {
            try {
                Models.read(content, target.toString(), References.folderOf(target));
            } catch (ResourceException needsItsBuffers) {
                throw new ResourceException(
                        file
                                + ": its geometry is in other files. Copy them all into the project, then import it there.",
                        needsItsBuffers);
            }
        }
    }
}
