package dev.fulcrum.resources;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.PastedNames;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The move of a scene to another file, where it must run as before. */
public final class Relocation {
    private final FileAssets from;
    private final boolean hadProject;
    private final Path file;
    private final FileAssets there;
    private final @Nullable Project project;

    /** {@code hadProject} is whether the settings that the scene inherits are a project's, and not what was pasted. */
    public Relocation(FileAssets from, boolean hadProject, Path file) throws ResourceException {
        this.from = from;
        this.hadProject = hadProject;
        this.file = file;
        there = new FileAssets(Home.of(file));
        project = Project.of(there.home()).orElse(null);
    }

    /** Writes the scene, and its new project too if that gains pasted layers or surfaces. */
    public LoadedScene save(Scene scene) throws ResourceException {
        LoadedScene moved = load(scene);
        if (hadProject
                || project == null
                || project.settings().equals(moved.scene().projectSettings())) {
            SceneFiles.save(moved.scene(), file);
            return moved;
        }
        Project grown = project.withSettings(moved.scene().projectSettings());
        grown.save();
        SceneFiles.save(moved.scene(), file);
        return new LoadedScene(moved.scene(), there, grown);
    }

    LoadedScene load(Scene scene) {
        return new LoadedScene(apply(scene), there, project);
    }

    /** Paths are rewritten, and settings that the scene would lose with its project become its own. */
    public Scene apply(Scene scene) {
        Scene moved = rebased(scene, from, there);
        if (project != null && hadProject && shareRoot(from, there)) {
            return moved;
        }
        boolean joins = project != null && !hadProject;
        Scene settled = project == null
                ? moved.withProjectSettings(Settings.TYPE.create())
                : joins
                        ? PastedNames.joining(moved, project.settings())
                        : moved.withProjectSettings(project.settings());
        for (Field<?> field : Settings.TYPE.fields()) {
            boolean isNames = field.equals(Settings.LAYERS) || field.equals(Settings.SURFACES);
            if (scene.projectSettings().isSet(field) && !(joins && isNames)) {
                settled = keepSetting(scene, settled, field);
            }
        }
        return settled;
    }

    /** The scene, naming the same files from among other assets. */
    public static Scene rebased(Scene scene, FileAssets from, FileAssets there) {
        boolean sameRoot = shareRoot(from, there);
        return FileFields.rewrite(scene, (form, reference) -> rebased(reference, from, there, sameRoot));
    }

    /** Entities taken from a scene that holds images or art, with those in their fields. */
    public static Scene takingImages(Scene taken, Assets from) {
        return FileFields.rewrite(
                taken,
                (form, reference) ->
                        (form == Kind.Form.IMAGE_FILE || form == Kind.Form.ART_FILE) && from instanceof FileAssets files
                                ? files.meant(reference)
                                : reference);
    }

    private static boolean shareRoot(FileAssets one, FileAssets other) {
        return Links.real(one.root()).equals(Links.real(other.root()));
    }

    private static String rebased(String reference, FileAssets from, FileAssets there, boolean sameRoot) {
        if (References.isInline(reference)
                || (AssetIndex.isId(reference) ? sameRoot : there.folder().equals(from.folder()))) {
            return reference;
        }
        try {
            return References.relative(there.folder(), from.locate(reference));
        } catch (ResourceException brokenAlready) {
            return reference;
        }
    }

    private static <T> Scene keepSetting(Scene before, Scene after, Field<T> field) {
        T value = before.settings().get(field);
        return value.equals(after.settings().get(field)) ? after : after.withSetting(field, value);
    }
}
