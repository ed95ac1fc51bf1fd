package dev.fulcrum.resources;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.asset.SceneImporter;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.PastedNames;
import dev.fulcrum.scene.edit.PropertyEdits;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sources of one scene's instances, at any depth. Each is read once, and kept until one of its files changes. */
final class SourceFiles {
    /** A source may expand to as much as a scene, and each level of nesting holds its parts again. */
    private static final int MOST_ENTITIES_HELD = Limits.MAX_ENTITIES * 3 / 2;

    private static final String TOO_MANY = ": with it, the sources of this scene are past the limit of "
            + MOST_ENTITIES_HELD + " entities in all. Use fewer or smaller ones.";

    /** How long a linked file may be unreadable before that is an error, and not another tool in the middle of a save. */
    private static final Duration SAVING = Duration.ofSeconds(2);

    /** @param file with links resolved */
    private record Key(Path file, @Nullable Double pixelsPerMetre) {}

    /** One source, which is still being read while it is on the trail. */
    private static final class Loaded {
        final Path file;
        /** Of every file that it was made from, as they were before they were read. */
        final Map<Path, Object> stamps = new HashMap<>();
        /** Those whose content an export would take in. */
        final Set<Path> taken = new LinkedHashSet<>();
        /** Flat, by the folder that its paths are relative to. */
        final Map<Path, Scene> scenes = new ConcurrentHashMap<>();

        final FileAssets assets;

        @Nullable
        String failure;

        /** The levels of sources that it makes, with its own. */
        int depth = 1;
        /** How many sources were around it when it was read. */
        final int level;

        boolean imported;
        /** The stamps with which it has failed to read again, and since when in nanoseconds. */
        Map<Path, Object> doubted = Map.of();

        long doubtedSince;

        Loaded(Path file, int level) {
            this.file = file;
            this.level = level;
            assets = new FileAssets(Home.of(file));
        }
    }

    private final Map<Key, Loaded> loaded = new HashMap<>();
    /** Those that an export holds, by their {@code data:} URI. */
    private final Map<String, Scene> inlined = new HashMap<>();

    /** Those that a scene writes out itself, flat, by its folder and their URI. */
    private final Map<List<Object>, Scene> spelt = new HashMap<>();

    private final List<Loaded> trail = new ArrayList<>();
    private Function<Path, @Nullable Scene> unsaved = file -> null;
    private long held;
    /** How many sources, in files or written out, are being expanded one within another. */
    private int level;

    /** Scenes to use in place of what their files hold, as their files would have them; by path with links resolved. */
    synchronized void prefer(Function<Path, @Nullable Scene> scenes) {
        unsaved = scenes;
    }

    /** A copy in which some scenes stand for their files, by real path. It shares the sources that use none of them. */
    synchronized SourceFiles with(Map<Path, Scene> written) {
        SourceFiles copy = new SourceFiles();
        Function<Path, @Nullable Scene> rest = unsaved;
        copy.unsaved = file -> written.containsKey(file) ? written.get(file) : rest.apply(file);
        copy.loaded.putAll(loaded);
        copy.loaded
                .values()
                .removeIf(source ->
                        source.stamps.keySet().stream().map(Links::real).anyMatch(written::containsKey));
        copy.held = copy.loaded.values().stream().mapToLong(SourceFiles::size).sum();
        return copy;
    }

    /** Every file that the sources asked for so far were made from, with links resolved. */
    synchronized Set<Path> files() {
        return loaded.values().stream()
                .flatMap(source -> source.stamps.keySet().stream())
                .map(Links::real)
                .collect(Collectors.toSet());
    }

    /** @throws BadValueException with the chain of files that leads to the cause */
    synchronized Scene source(
            FileAssets from, String reference, @Nullable Double pixelsPerMetre, @Nullable Consumer<Path> reads) {
        String name = HeldSources.name(reference, pixelsPerMetre);
        if (!from.meant(name).equals(name)) {
            return inlined.computeIfAbsent(from.meant(name), uri -> inlined(from, name));
        }
        if (References.isInline(reference)) {
            return spelt(from, reference, reads);
        }
        Loaded source = find(from, reference, pixelsPerMetre);
        if (source.failure != null) {
            throw ResourceException.toBadValue(source.failure);
        }
        Scene own = requireNonNull(source.scenes.get(source.assets.folder()));
        if (reads != null) {
            source.taken.forEach(reads);
        }
        return source.scenes.computeIfAbsent(
                from.folder(), folder -> Relocation.rebased(withScriptsAtHome(own), source.assets, from));
    }

    /** A scene that is written out in a {@code data:} URI. Its paths are those of the file that holds it. */
    private Scene spelt(FileAssets from, String uri, @Nullable Consumer<Path> reads) {
        List<Object> key = List.of(from.folder(), uri);
        Scene written = inlined.computeIfAbsent(uri, unused -> inlined(from, uri));
        Assets assets = new Assets() {
            @Override
            public Scene source(String reference, @Nullable Double scale) {
                return SourceFiles.this.source(from, reference, scale, reads);
            }
        };
        requireLevels(1);
        Scene flat;
        level++;
        try {
            flat = spelt.containsKey(key)
                    ? Instances.refreshed(spelt.get(key), assets)
                    : Instances.expanded(written.withHeader(Scene.HEADER.create()), assets);
        } finally {
            level--;
        }
        Scene earlier = spelt.get(key);
        int growth = flat.entities().size()
                - (earlier == null ? 0 : earlier.entities().size());
        if (held + growth > MOST_ENTITIES_HELD) {
            throw ResourceException.toBadValue(References.label(uri) + TOO_MANY);
        }
        held += growth;
        spelt.put(key, flat);
        firstError(flat).ifPresent(error -> {
            throw ResourceException.toBadValue("In the inlined scene, " + error.message());
        });
        return flat;
    }

    private static Optional<Problem> firstError(Scene flat) {
        return flat.entities().stream()
                .flatMap(entity -> Stream.ofNullable(flat.instances().get(entity.id())))
                .flatMap(instance -> instance.problems().stream())
                .filter(Problem::isError)
                .findFirst();
    }

    private static Scene inlined(FileAssets from, String name) {
        try {
            return SceneFiles.read(from.bytes(name), References.label(name));
        } catch (ResourceException failure) {
            throw ResourceException.toBadValue(String.valueOf(failure.getMessage()));
        }
    }

    private static Scene withScriptsAtHome(Scene scene) {
        return scene.withEntities(scene.entities().stream()
                .map(entity -> Script.inFolder(entity, "."))
                .toList());
    }

    /** Forgets those whose files have changed, and returns whether there were any. */
    synchronized boolean refresh() {
        Map<Path, Object> now = new HashMap<>();
        Predicate<Map<Path, Object>> outdated = stamps -> stamps.entrySet().stream()
                .anyMatch(each -> !each.getValue().equals(now.computeIfAbsent(each.getKey(), this::stamp)));
        boolean changed = false;
        for (Key key : List.copyOf(loaded.keySet())) {
            Loaded source = requireNonNull(loaded.get(key));
            if (outdated.test(source.stamps)) {
                loaded.remove(key);
                held -= size(source);
                changed |= !source.imported || source.failure != null || readAgain(key, source, outdated);
            }
        }
        return changed;
    }

    /** Reads a linked file again. Returns false if it cannot be read just now, and its last version stands for it. */
    private boolean readAgain(Key key, Loaded last, Predicate<Map<Path, Object>> outdated) {
        if (last.doubted.isEmpty() || outdated.test(last.doubted)) {
            Loaded fresh = load(last.file, key.pixelsPerMetre());
            if (fresh.failure == null) {
                loaded.put(key, fresh);
                return true;
            }
            last.doubted = fresh.stamps;
            last.doubtedSince = System.nanoTime();
        } else if (System.nanoTime() - last.doubtedSince > SAVING.toNanos()) {
            return true;
        }
        loaded.put(key, last);
        held += size(last);
        return false;
    }

    /** A failure may be of an id that no file had, which no stamp would show. */
    synchronized void forgetFailures() {
        loaded.values().removeIf(source -> source.failure != null);
    }

    private Loaded find(FileAssets from, String reference, @Nullable Double pixelsPerMetre) {
        Path file;
        try {
            if (reference.isBlank()) {
                throw new ResourceException(
                        "No file is named as the source. Give the path of a scene, or of a file that can be imported.");
            }
            file = from.locate(reference);
        } catch (ResourceException failure) {
            throw ResourceException.toBadValue(String.valueOf(failure.getMessage()));
        }
        Key key = new Key(Links.real(file), pixelsPerMetre);
        refuseCycle(key.file());
        Loaded source = loaded.get(key);
        // One that failed further down may only have been nested too deep there.
        if (source == null || (source.failure != null && level < source.level)) {
            requireLevels(1);
            source = load(file, pixelsPerMetre);
            loaded.put(key, source);
        }
        if (source.failure == null) {
            requireLevels(source.depth);
        }
        for (Loaded outer : trail) {
            outer.stamps.putAll(source.stamps);
            outer.taken.addAll(source.taken);
        }
        return source;
    }

    private void refuseCycle(Path file) {
        List<Path> files = trail.stream().map(each -> Links.real(each.file)).toList();
        if (files.contains(file)) {
            throw new BadValueException(
                    file.getFileName() + " would contain itself.", "Remove one of the instances that lead back to it.");
        }
    }

    /** For a source of some depth within those that are being read, which learn their own depths from it. */
    private void requireLevels(int depth) {
        if (level + depth > Limits.MAX_NESTING) {
            throw new BadValueException(
                    "Instances are nested past the limit of " + Limits.MAX_NESTING + " deep.", "Unpack some of them.");
        }
        trail.forEach(outer -> outer.depth = Math.max(outer.depth, level + depth - outer.level));
    }

    private Loaded load(Path file, @Nullable Double pixelsPerMetre) {
        Loaded source = new Loaded(file, level);
        source.stamps.put(file, stamp(file));
        source.taken.add(file);
        trail.add(source);
        level++;
        try {
            Scene written = read(source, pixelsPerMetre);
            Assets inner = new Assets() {
                @Override
                public Scene source(String reference, @Nullable Double scale) {
                    return SourceFiles.this.source(source.assets, reference, scale, null);
                }
            };
            long size = written.entities().stream()
                    .mapToLong(entity -> 1 + partsOf(entity, inner))
                    .sum();
            if (size > Limits.MAX_ENTITIES) {
                throw new ResourceException(file + ": with its instances' parts, it is past the limit of "
                        + Limits.MAX_ENTITIES + " entities. Use fewer instances.");
            }
            requireRoom(file, size);
            Scene flat = Instances.expanded(written, inner);
            Optional<Problem> error = firstError(flat);
            if (error.isPresent()) {
                throw new ResourceException(
                        "In " + file.getFileName() + ", " + error.get().message());
            }

            held += flat.entities().size();
            Scene named = flat;
            for (Scene nested : flat.instances().values().stream()
                    .flatMap(each -> Stream.ofNullable(each.source()))
                    .filter(Collections.newSetFromMap(new IdentityHashMap<>())::add)
                    .toList()) {
                named = PastedNames.adopting(named, nested);
            }
            source.scenes.put(source.assets.folder(), named.withInstances(Map.of()));
        } catch (ResourceException failure) {
            source.failure = failure.getMessage();
        } finally {
            trail.remove(trail.size() - 1);
            level--;
        }
        return source;
    }

    private static int partsOf(Entity entity, Assets assets) {
        try {
            return entity.isInstance()
                    ? assets.source(
                                    entity.header().get(Entity.INSTANCE),
                                    entity.header().find(Entity.PIXELS_PER_METRE))
                            .entities()
                            .size()
                    : 0;
        } catch (BadValueException missing) {
            return 0; // expanding reports it
        }
    }

    private void requireRoom(Path file, long entities) throws ResourceException {
        if (held + entities > MOST_ENTITIES_HELD) {
            throw new ResourceException(file + TOO_MANY);
        }
    }

    /** The entities, naming no file that only the source's own header holds; and as inherited settings, what their names mean there. */
    private Scene read(Loaded source, @Nullable Double pixelsPerMetre) throws ResourceException {
        Scene scene = unsaved.apply(Links.real(source.file));
        if (scene == null) {
            byte[] content = FileBytes.read(source.file);
            try {
                scene = SceneFiles.read(content, source.file.toString());
            } catch (ResourceException noScene) {
                scene = imported(source, pixelsPerMetre, noScene);
            }
        }
        // Its project says which of its properties name entities and files.
        Component shared =
                Project.of(source.assets.home()).map(Project::settings).orElse(scene.projectSettings());
        scene = PropertyEdits.marked(scene.withProjectSettings(shared));
        Map<String, String> files = scene.files();
        Scene bare = scene.withHeader(Scene.HEADER
                        .create()
                        .with(Scene.NAME, source.file.getFileName().toString()))
                .withProjectSettings(scene.settings());
        return files.isEmpty() ? bare : FileFields.rewrite(bare, (form, name) -> files.getOrDefault(name, name));
    }

    private Scene imported(Loaded source, @Nullable Double pixelsPerMetre, ResourceException noScene)
            throws ResourceException {
        Optional<SceneImporter> importer = ServiceLoader.load(SceneImporter.class, SceneImporter.class.getClassLoader())
                .findFirst();
        if (importer.isEmpty()) {
            throw source.file.toString().endsWith(SceneFiles.SUFFIX)
                    ? noScene
                    : new ResourceException(
                            source.file
                                    + ": this is no Fulcrum scene, and no library that imports other formats is on the class path."
                                    + " Add the artifact dev.fulcrum:fulcrum-formats, or load an export of the scene.",
                            noScene);
        }
        Intake intake = new Intake(source.assets.folder(), source.assets.root(), List.of());
        intake.watch(file -> source.stamps.computeIfAbsent(file, this::stamp));
        source.imported = true;
        Scene scene = importer.get().read(source.file, pixelsPerMetre, intake).orElseThrow(() -> noScene);
        Limits.check(scene, source.file.toString());
        source.taken.addAll(intake.taken());
        return scene;
    }

    private Object stamp(Path file) {
        Scene scene = unsaved.apply(Links.real(file));
        return scene != null
                ? scene.entities()
                : Links.real(file) + " " + file.toFile().lastModified() + " "
                        + file.toFile().length();
    }

    private static int size(Loaded source) {
        return source.scenes.values().stream()
                .findAny()
                .map(scene -> scene.entities().size())
                .orElse(0);
    }
}
