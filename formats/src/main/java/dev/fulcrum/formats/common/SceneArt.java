package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Model3D;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * One entity's model, for an exporter that carries it.
 *
 * @param bones by a node's index, the entity that moves it
 */
public record SceneArt(Entity entity, ModelArt.Shown shown, Map<Integer, Entity> bones) {

    /**
     * Reads the models of the entities that an exporter writes, and reports what of their files is lost.
     *
     * @throws BadValueException if one cannot be read
     */
    public static List<SceneArt> of(Scene scene, FileAssets assets, Predicate<Entity> written, Report report) {
        FileAssets files = assets.forScene(scene);
        List<SceneArt> all = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            Component model = entity.findEnabled(Model3D.TYPE);
            if (model == null || model.get(Model3D.SOURCE).isEmpty() || !written.test(entity)) {
                continue;
            }
            try {
                ModelArt art = files.art(model.get(Model3D.SOURCE));
                art.warnings().forEach(warning -> report.leftOut(entity.id(), warning));
                art.omitted().forEach(things -> report.leftOut(entity.id(), "Its model's " + things + "."));
                Map<Integer, Entity> bones = new LinkedHashMap<>();
                model.get(Model3D.BONES).forEach((bone, id) -> {
                    Entity mover = scene.find(id);
                    if (art.find(bone) != ArtNode.NONE && mover != null && written.test(mover)) {
                        bones.put(art.find(bone), mover);
                    }
                });
                all.add(new SceneArt(entity, art.shown(model), bones));
            } catch (BadValueException unreadable) {
                throw new BadValueException(
                        "The model of \"" + entity.id() + "\": " + unreadable.reason(), unreadable.remedy());
            }
        }
        return all;
    }

    public List<ArtNode> nodes() {
        return shown.art().nodes();
    }

    /** The image itself if it is a PNG or a JPEG, which every engine reads; otherwise a PNG of it. */
    public static ArtImage portable(ArtImage image) {
        try {
            return List.of("image/png", "image/jpeg").contains(image.mediaType())
                    ? image
                    : new ArtImage(image.name(), ImageFiles.png(pixels(image)));
        } catch (ResourceException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static Bitmap pixels(ArtImage image) {
        try {
            return ImageFiles.bitmap(image.content(), image.name());
        } catch (ResourceException damaged) {
            throw ResourceException.toBadValue(String.valueOf(damaged.getMessage()));
        }
    }
}
