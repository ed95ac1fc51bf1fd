package dev.fulcrum.resources;

import dev.fulcrum.resources.art.ArtReader;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.prefab.SpawnedInstances;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that the scenes in one folder refer to. Each is read when first asked for, and kept until {@link #refresh}
 * finds it changed. Thread-safe.
 */
public final class FileAssets implements Assets {
    private enum Use {
        ART,
        COLLIDER,
        HULL,
        HEIGHTMAP,
        IMAGE,
        IMAGE_SIZE,
        SCRIPT
    }

    private interface Decoder<T> {
        T decode(byte[] content, String name, Companions files) throws ResourceException;
    }

    private record Key(Use use, String reference) {}
    /** A failure is kept too, so that drawing a broken scene does not read the disk on every frame. */
    private record Entry(
            @Nullable Object value,
            @Nullable String failure,
            @Nullable Path file,
            String stamp,
            Map<Path, String> companions,
            boolean stale) {}

    private static final Object DECODING = new Object();

    private final Home home;
    private final AssetIndex index;
    private final SourceFiles sources;
    private final Map<String, String> held;
    private final @Nullable Consumer<Path> reads;
    private final Map<Key, Entry> entries = new ConcurrentHashMap<>();

    private final AtomicInteger revision = new AtomicInteger();

    /** {@code folder} holds the scene; {@code asset://} ids are looked for in its project, or else beneath it. */
    public FileAssets(Path folder) {
        this(Home.in(folder));
    }

    public FileAssets(Home home) {
        this.home = home;
        index = new AssetIndex(home.root());
        sources = new SourceFiles();
        held = Map.of();
        reads = null;
    }

    private FileAssets(FileAssets like, SourceFiles sources, Map<String, String> held, @Nullable Consumer<Path> reads) {
        home = like.home;
        index = like.index;
        this.sources = sources;
        this.held = held;
        this.reads = reads;
    }

    @Override
    public FileAssets forScene(Scene scene) {
        return held.entrySet().containsAll(scene.files().entrySet())
                ? this
                : new FileAssets(this, sources, scene.files(), reads);
    }

    /** Assets in which some more names stand for other references, such as files yet to be written for their originals. */
    public FileAssets meaning(Map<String, String> references) {
        Map<String, String> all = new HashMap<>(held);
        all.putAll(references);
        return new FileAssets(this, sources, all, reads);
    }

    /** Assets for one export, which read each file afresh and tell a listener of it. */
    public FileAssets noting(Consumer<Path> listener) {
        return new FileAssets(this, sources, held, listener);
    }

    /** The {@code data:} URI of a file that the scene holds; otherwise the reference itself. */
    public String meant(String reference) {
        return held.getOrDefault(reference, reference);
    }

    boolean isNoting() {
        return reads != null;
    }

    /** What paths are relative to. */
    public Path folder() {
        return home.folder();
    }

    public Home home() {
        return home;
    }

    /** The project's folder, or else the scene's. */
    public Path root() {
        return index.root();
    }

    @Override
    public Component collider(String reference) {
        return load(
                Use.COLLIDER, reference, Component.class, (content, name, from) -> ColliderFiles.read(content, name));
    }

    @Override
    public List<Vec3> hullPoints(String model) {
        return load(
                        Use.HULL,
                        model,
                        Component.class,
                        (content, name, from) -> ColliderFiles.wrap(content, name, from.folder()))
                .get(ColliderSource.POINTS);
    }

    @Override
    public HeightGrid heightmap(String image) {
        return load(
                Use.HEIGHTMAP, image, HeightGrid.class, (content, name, from) -> ImageFiles.heightmap(content, name));
    }

    @Override
    public Vec2 imageSize(String image) {
        return load(Use.IMAGE_SIZE, image, Vec2.class, (content, name, from) -> ImageFiles.size(content, name));
    }

    @Override
    public String script(String source) {
        return load(Use.SCRIPT, source, String.class, (content, name, from) -> Text.decode(content, name));
    }

    @Override
    public boolean lacks(String reference) {
        try {
            return !References.isInline(meant(reference))
                    && !held.containsKey(HeldSources.name(reference, null))
                    && !Files.exists(locate(reference));
        } catch (ResourceException namesNoFile) {
            return true;
        }
    }

    @Override
    public Scene source(String reference, @Nullable Double pixelsPerMetre) {
        return sources.source(this, reference, pixelsPerMetre, reads);
    }

    @Override
    public Scene withFilesFrom(String folder, Scene part) {
        return FileFields.rewrite(part, (form, name) -> Script.fileMeant(folder, name, this));
    }

    /** Assets in which some scenes stand for their files, as those would hold them; by real path. These are left as they are. */
    public FileAssets with(Map<Path, Scene> written) {
        FileAssets copy = new FileAssets(this, sources.with(written), held, reads);
        copy.entries.putAll(entries);
        return copy;
    }

    /** Every file that the sources asked for so far are made from, by real path. */
    public Set<Path> sourceFiles() {
        return sources.files();
    }

    /** From the next {@link #refresh}, instances take these scenes in place of their files', by path with links resolved. */
    public void prefer(Function<Path, @Nullable Scene> unsaved) {
        sources.prefer(unsaved);
    }

    /** Like {@link #refresh}, for the sources of instances alone. */
    public void refreshSources() {
        sources.refresh();
    }

    /** Whether a path or an id leads to a file. */
    public boolean names(String reference, Path file) {
        try {
            return !References.isInline(reference)
                    && Links.real(locate(reference)).equals(Links.real(file));
        } catch (ResourceException namesNoFile) {
            return false;
        }
    }

    /** The scene with no tie to its instances' sources, which are noted as read. */
    public Scene detached(Scene scene) {
        if (isNoting()) {
            Stream.concat(
                            scene.instances().values().stream()
                                    .filter(instance -> instance.source() != null)
                                    .map(Instance::root),
                            SpawnedInstances.of(scene).stream().map(Entity::header))
                    .map(root -> root.without(Entity.ID).without(Entity.OVERRIDES))
                    .distinct()
                    .forEach(root -> source(root.get(Entity.INSTANCE), root.find(Entity.PIXELS_PER_METRE)));
        }
        return Instances.detached(scene);
    }

    /** An image's pixels. */
    public Bitmap image(String image) {
        return load(Use.IMAGE, image, Bitmap.class, (content, name, from) -> ImageFiles.bitmap(content, name));
    }

    /** A model's art. Decoding a large one takes seconds, so the window's thread asks {@link #hasRead} first. */
    public ModelArt art(String model) {
        if (hasRead(model)) {
            return loadArt(model);
        }
        // One at a time: two large models, or one twice over, might not fit in memory.
        synchronized (DECODING) {
            return loadArt(model);
        }
    }

    private ModelArt loadArt(String model) {
        return load(
                Use.ART,
                model,
                ModelArt.class,
                (content, name, from) -> ArtReader.PROVIDED
                        .orElseThrow(() -> ColliderFiles.noReader(name))
                        .read(content, name, from));
    }

    /** Whether {@link #art} would answer at once. */
    public boolean hasRead(String model) {
        return entries.containsKey(new Key(Use.ART, model));
    }

    /** Decodes all of a scene's art, so that validation sees into it. It does nothing where art cannot be read. */
    public void readArt(Scene scene) {
        for (Entity entity : ArtReader.PROVIDED.isEmpty() ? List.<Entity>of() : scene.entities()) {
            Component model = entity.find(Model3D.TYPE);
            try {
                if (model != null && !hasRead(model.get(Model3D.SOURCE))) {
                    art(model.get(Model3D.SOURCE));
                }
            } catch (BadValueException ignored) {
                // Validation reports it.
            }
        }
    }

    @Override
    public List<String> checkArt(String model, String node) {
        if (hasRead(model)) {
            ModelArt art = art(model);
            if (!node.isEmpty()) {
                art.indexOf(node);
            }
            return art.warnings();
        }
        try {
            if (!References.isInline(meant(model)) && !Files.exists(locate(model))) {
                FileBytes.read(locate(model)); // for its message
            }
            return List.of();
        } catch (ResourceException missing) {
            throw ResourceException.toBadValue(String.valueOf(missing.getMessage()));
        }
    }

    /** The file that a path or an {@code asset://} id names. */
    public Path locate(String reference) throws ResourceException {
        return AssetIndex.isId(reference)
                ? index.manifest(reference).source()
                : References.resolve(folder(), reference);
    }

    /** The bytes behind a path, id or {@code data:} URI. */
    public byte[] bytes(String reference) throws ResourceException {
        String meant = meant(reference);
        if (References.isInline(meant)) {
            return References.read(folder(), meant);
        }
        Path file = locate(meant);
        if (reads != null) {
            reads.accept(file);
        }
        return FileBytes.read(file);
    }

    /** Forgets the files that have changed on disk, and returns whether there were any. Cheap enough to poll. */
    public boolean refresh() {
        index.age();
        return dropChanged();
    }

    /** Like {@link #refresh}, but sees a new manifest at once even in a very large project. */
    public void rescan() {
        index.forget();
        sources.forgetFailures();
        dropChanged();
    }

    private boolean dropChanged() {
        boolean changed =
                entries.entrySet().removeIf(each -> !isCurrent(each.getKey().reference(), each.getValue()));
        revision.addAndGet(changed ? 1 : 0);
        return sources.refresh() || changed;
    }

    /** Grows each time that {@link #refresh} finds a change, so that what was made from the files can be made again. */
    public int revision() {
        return revision.get();
    }

    /** A warning for each asset in use whose manifest is stale. */
    public List<Problem> problems() {
        return entries.entrySet().stream()
                .filter(each -> each.getValue().stale())
                .map(each -> each.getKey().reference())
                .distinct()
                .sorted()
                .map(id -> Problem.warning(
                        "",
                        id,
                        "Its manifest is stale: the source has changed since it was imported, and is used as it is now.",
                        "Reimport it in the Assets panel or with fulcrum asset reimport."))
                .toList();
    }

    private boolean isCurrent(String reference, Entry entry) {
        try {
            return entry.companions().entrySet().stream()
                            .allMatch(each -> stamp(each.getKey()).equals(each.getValue()))
                    && (References.isInline(meant(reference))
                            || (locate(reference).equals(entry.file())
                                    && stamp(reference).equals(entry.stamp())));
        } catch (ResourceException stillMissing) {
            return entry.file() == null;
        }
    }

    private String stamp(String reference) throws ResourceException {
        return stamp(locate(reference))
                + (AssetIndex.isId(reference) ? index.manifest(reference).hash() : "");
    }

    private static String stamp(Path file) {
        return file.toFile().lastModified() + " " + file.toFile().length();
    }

    private <T> T load(Use use, String reference, Class<T> type, Decoder<T> decoder) {
        Key key = new Key(use, reference);
        Entry entry = entries.get(key);
        if (entry == null) {
            // Not computeIfAbsent, which would hold up other threads for as long as a large file takes.
            entry = read(meant(reference), decoder);
            entry = Objects.requireNonNullElse(entries.putIfAbsent(key, entry), entry);
        }
        if (entry.failure() != null) {
            throw ResourceException.toBadValue(entry.failure());
        }
        return type.cast(Objects.requireNonNull(entry.value()));
    }

    private Entry read(String reference, Decoder<?> decoder) {
        Path file = null;
        String stamp = "";
        Map<Path, String> companions = new HashMap<>();
        Consumer<Path> noting = companion -> {
            companions.put(companion, stamp(companion));
            if (reads != null) {
                reads.accept(companion);
            }
        };
        try {
            if (reference.isBlank()) {
                throw new ResourceException("No file is named. Choose one.");
            }
            if (!References.isInline(reference)) {
                file = locate(reference);
                stamp = stamp(reference);
            }
            byte[] content = bytes(reference);
            Object value = decoder.decode(
                    content,
                    References.label(reference),
                    new Companions(file == null ? folder() : References.folderOf(file), noting));
            return new Entry(
                    value,
                    null,
                    file,
                    stamp,
                    companions,
                    AssetIndex.isId(reference) && !index.manifest(reference).describes(content));
        } catch (ResourceException failure) {
            return new Entry(null, failure.getMessage(), file, stamp, companions, false);
        }
    }
}
