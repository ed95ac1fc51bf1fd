package dev.fulcrum.formats.fit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The files that hold fitted colliders: collider files, and prefabs, which are scenes. A fit replaces only a shape that
 * is still as an earlier fit left it, unless it is told to replace.
 */
public final class FitFiles {

    /** Listing a project would otherwise decode all of its models each time. */
    private static final Map<Path, Verdict> VERDICTS = new ConcurrentHashMap<>();

    private static final Map<Path, Recorded> FITS = new ConcurrentHashMap<>();

    private record Recorded(String stamp, @Nullable Component fit) {}

    /** @param stamps the files that it was found from, as they were */
    private record Verdict(boolean stale, Map<Path, String> stamps) {}

    private FitFiles() {}

    public static boolean isScene(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SceneFiles.SUFFIX);
    }

    /** The file of a collider's asset; null if it names none, or none that is there. */
    public static @Nullable Path assetOf(Component collider, FileAssets assets) {
        String asset = collider.is(ModelCollider3D.TYPE) ? assets.meant(collider.get(ModelCollider3D.ASSET)) : "";
        try {
            return asset.isEmpty() || References.isInline(asset) ? null : assets.locate(asset);
        } catch (ResourceException missing) {
            return null;
        }
    }

    /** A model's art, wherever the file is. */
    public static EntityArt artOf(Path model, FileAssets assets) {
        return EntityArt.of(References.relative(assets.folder(), model), assets);
    }

    /** Whether a collider file or a scene holds a collider whose model has changed. One that cannot be read does not. */
    public static boolean isStale(Path file) {
        Verdict known = VERDICTS.get(file);
        if (known == null
                || !known.stamps().entrySet().stream()
                        .allMatch(each -> stamp(each.getKey()).equals(each.getValue()))) {
            Map<Path, String> stamps = new HashMap<>(Map.of(file, stamp(file)));
            known = new Verdict(judge(file, read -> stamps.put(read, stamp(read))), stamps);

            VERDICTS.put(file, known);
        }
        return known.stale();
    }

    private static String stamp(Path file) {
        return file.toFile().lastModified() + " " + file.toFile().length();
    }

    private static boolean judge(Path file, Consumer<Path> reads) {
        try {
            if (!new String(FileBytes.read(file), ISO_8859_1)
                    .replace("\0", "")
                    .contains(ColliderFit.MODEL_HASH.key())) {
                return false;
            }
            if (ColliderFiles.isCollider(file)) {
                return isStaleCollider(file, new FileAssets(References.folderOf(file)).noting(reads));
            }
            LoadedScene loaded = SceneFiles.load(file);
            return Stale.in(
                            loaded.scene(),
                            loaded.assets().forScene(loaded.scene()).noting(reads))
                    .stream()
                    .anyMatch(stale -> stale.file() == null);
        } catch (ResourceException unreadable) {
            return false;
        }
    }

    static boolean isStaleCollider(Path file, FileAssets assets) {
        try {
            Component fit = fitOf(file);
            return fit != null && Stale.differs(artOf(modelOf(file, fit), assets), fit.get(ColliderFit.MODEL_HASH));
        } catch (ResourceException unreadable) {
            return false;
        }
    }

    /** Problems are found again after each edit, and a mesh's file may be large. */
    private static @Nullable Component fitOf(Path file) throws ResourceException {
        Recorded known = FITS.get(file);
        String stamp = stamp(file);
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Recorded(stamp, ColliderFiles.fitOf(file));
            FITS.put(file, known);
        }
        return known.fit();
    }

    private static Path modelOf(Path file, Component fit) throws ResourceException {
        return References.resolve(References.folderOf(file), fit.get(ColliderFit.MODEL));
    }

    /**
     * Writes a scene of one entity with a model and its collider. A prefab of that model which is there already gets
     * the new shape, and keeps all else.
     *
     * @throws ReplaceException if something else is there, or that shape has been edited
     */
    public static void writePrefab(Path file, Path model, Fitted fitted, boolean replace) throws ResourceException {
        if (file.toFile().length() > 0) {
            LoadedScene old = readable(file);
            Entity holder = old == null ? null : holderOf(old, model);
            Component collider = holder == null ? null : ColliderParts.colliderOf(holder);
            boolean untouched = collider == null
                    || (collider.type().has(Collider3D.FIT)
                            && !Fitted.isEdited(collider, collider.get(Collider3D.FIT)));
            if (!replace && (holder == null || !untouched)) {
                throw new ReplaceException(List.of(
                        holder == null
                                ? file + ": it already exists, and is not a prefab of " + model.getFileName() + "."
                                : edited(file)));
            }
            if (old != null && holder != null) {
                SceneFiles.save(
                        old.scene().update(holder.id(), entity -> Compounds.withCollider(entity, fitted.collider())),
                        file);
                return;
            }
        }
        SceneFiles.save(
                Scene.of(dressed(References.relative(References.folderOf(file), model), model, fitted.collider())),
                file);
    }

    /** An entity that is named after a model, with its art and a collider. */
    public static Entity dressed(String reference, Path model, Component collider) {
        return Entity.of(
                AssetImporter.stem(model),
                Transform3D.TYPE.create(),
                Model3D.TYPE.create().with(Model3D.SOURCE, reference),
                collider);
    }

    private static @Nullable LoadedScene readable(Path file) {
        try {
            return SceneFiles.load(file);
        } catch (ResourceException notAScene) {
            return null;
        }
    }

    /** The scene's one root, if that shows the whole model and no other art. */
    private static @Nullable Entity holderOf(LoadedScene loaded, Path model) {
        List<Entity> roots = loaded.scene().roots();
        Component art = roots.size() == 1 ? roots.get(0).find(Model3D.TYPE) : null;
        try {
            return art != null
                            && art.get(Model3D.NODE).isEmpty()
                            && EntityArt.of(loaded.scene(), roots.get(0), loaded.assets())
                                            .entities()
                                            .size()
                                    == 1
                            && OutputGuard.isSame(loaded.assets().locate(art.get(Model3D.SOURCE)), model)
                    ? roots.get(0)
                    : null;
        } catch (ResourceException missing) {
            return null;
        }
    }

    private static String edited(Path file) {
        return file + ": its collider's shape was made or edited by hand.";
    }

    /**
     * Fits a collider file again as it was fitted before, or likewise the stale colliders of a scene, each in the file that
     * holds it.
     *
     * @return a line for each collider
     */
    public static List<String> refit(Path file, boolean replace) throws ResourceException {
        if (ColliderFiles.isCollider(file)) {
            return List.of(refitCollider(file, replace));
        }
        LoadedScene loaded = SceneFiles.load(file);
        FileAssets assets = loaded.assets().forScene(loaded.scene());
        List<Stale> stale = Stale.in(loaded.scene(), assets);
        List<Stale> own = stale.stream().filter(each -> each.file() == null).toList();
        if (!replace && own.stream().anyMatch(Stale::edited)) {
            throw new ReplaceException(own.stream()
                    .filter(Stale::edited)
                    .map(each -> file + ": the shape of \"" + each.entity().id() + "\" was edited after it was fitted.")
                    .toList());
        }
        List<String> lines = new ArrayList<>();
        for (Path other : stale.stream()
                .map(Stale::file)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            lines.addAll(refit(other, replace));
        }
        Scene scene = loaded.scene();
        for (Stale each : own) {
            Refit refit = new Refit(scene, each.entity().id(), "", assets);
            Fitted fitted = refit.fit(refit.recipe(), Progress.IGNORED);
            scene = refit.apply(scene, fitted);
            lines.add(file + ": \"" + each.entity().id() + "\" is " + ColliderFiles.summary(fitted.source()));
        }
        if (!own.isEmpty()) {
            SceneFiles.save(scene, file);
        }
        return lines;
    }

    private static String refitCollider(Path file, boolean replace) throws ResourceException {
        Component fit = ColliderFiles.fitOf(file);
        if (fit == null) {
            throw new ResourceException(
                    file + ": it does not say which model it was fitted to. Generate it again from the model.");
        }
        if (!replace
                && Fitted.isEdited(Fitted.inline(ColliderFiles.read(FileBytes.read(file), file.toString())), fit)) {
            throw new ReplaceException(List.of(edited(file)));
        }
        Path model = modelOf(file, fit);
        Fitted fitted = Fitted.of(artOf(model, new FileAssets(References.folderOf(file))), fit, Progress.IGNORED);
        writeCollider(file, fitted.source(), fitted.fitFor(file, model));
        return file + ": " + ColliderFiles.summary(fitted.source());
    }

    /**
     * Saves a shape in a collider file, whose manifest follows if it has one.
     *
     * @param fit null keeps what the file says of its model
     */
    public static void writeCollider(Path file, Component source, @Nullable Component fit) throws ResourceException {
        keepingManifest(file, () -> ColliderFiles.write(file, source, fit));
    }

    /** What writes a file. */
    public interface Writing {
        void run() throws ResourceException;
    }

    /** Writes a collider file, and then its manifest if it has one. */
    public static void keepingManifest(Path file, Writing writing) throws ResourceException {
        Path manifest = Manifest.fileFor(file);
        boolean imported = Files.exists(manifest);
        if (imported) {
            Manifest.read(manifest); // a damaged one is refused before anything is written
        }
        writing.run();
        if (imported) {
            AssetImporter.reimport(manifest);
        }
    }
}
