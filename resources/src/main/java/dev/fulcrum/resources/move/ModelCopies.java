package dev.fulcrum.resources.move;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Brings models into an export's folder, with their buffers, materials and textures, so that a game can serve it alone. */
public final class ModelCopies {
    private final FileAssets assets;
    private final Path home;
    private final String folder;
    /** Each copy's name, by the file that it is of. */
    private final Map<Path, String> names = new LinkedHashMap<>();

    private final Set<String> taken = new HashSet<>();
    private final Map<Path, String> paths = new HashMap<>();

    /**
     * @param assets are told of each file that is copied
     * @param home the export's folder
     * @param folder the name of the one in it that takes the copies
     */
    public ModelCopies(FileAssets assets, Path home, String folder) {
        this.assets = assets;
        this.home = home;
        this.folder = folder;
    }

    /** A model's path from the export's folder. One that is missing, or lies wholly in that folder, is not copied. */
    public String pathOf(Path model) throws ResourceException {
        if (!paths.containsKey(model)) {
            Set<Path> files = new LinkedHashSet<>();
            gather(model, files);
            boolean stays = files.stream().map(Links::real).allMatch(file -> file.startsWith(Links.real(home)));
            if (!stays) {
                files.forEach(file -> names.computeIfAbsent(file, this::freeName));
            }
            paths.put(model, stays ? References.relative(home, model) : folder + "/" + names.get(model));
        }
        return paths.get(model);
    }

    /** The file that each copy is of, both by their paths from the export's folder. */
    public Map<String, String> originals() {
        Map<String, String> originals = new HashMap<>();
        names.forEach((file, name) -> originals.put(folder + "/" + name, References.relative(home, file)));
        return originals;
    }

    /** What to write. The copies lie side by side, and name each other so. */
    public Map<Path, byte[]> contents() throws ResourceException {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        for (Map.Entry<Path, String> copy : names.entrySet()) {
            Path file = copy.getKey();
            byte[] content = assets.bytes(References.relative(assets.folder(), file));
            contents.put(
                    home.resolve(folder).resolve(copy.getValue()),
                    rewrite(
                            file,
                            content,
                            path -> named(file, path).map(names::get).orElse(path)));
        }
        return contents;
    }

    private static void gather(Path file, Set<Path> files) throws ResourceException {
        if (!Files.isRegularFile(file) || !files.add(file) || pathsIn(file).isEmpty()) {
            return;
        }
        Set<Path> companions = new LinkedHashSet<>();
        rewrite(file, FileBytes.read(file), path -> {
            named(file, path).ifPresent(companions::add);
            return path;
        });
        for (Path companion : companions) {
            gather(companion, files);
        }
    }

    private static byte[] rewrite(Path file, byte[] content, UnaryOperator<String> change) {
        return pathsIn(file).map(paths -> paths.rewrite(file, content, change)).orElse(content);
    }

    private static Optional<ForeignPaths> pathsIn(Path file) {
        return ForeignPaths.of(file).filter(Set.of(ForeignPaths.GLTF, ForeignPaths.OBJ, ForeignPaths.MTL)::contains);
    }

    private static Optional<Path> named(Path file, String path) {
        try {
            return Optional.of(References.resolve(References.folderOf(file), path));
        } catch (ResourceException namesNoFile) {
            return Optional.empty();
        }
    }

    /** Some file systems ignore case. */
    private String freeName(Path file) {
        return References.free(String.valueOf(file.getFileName()), name -> !taken.add(name.toLowerCase(Locale.ROOT)));
    }
}
