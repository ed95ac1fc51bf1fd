package dev.fulcrum.formats.godot;

import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes sprites, and copies their images to a folder beside the scene so that they are inside Godot's project. */
final class Pictures {
    private static final Map<String, String> EXTENSIONS =
            Map.of("image/png", "png", "image/jpeg", "jpg", "image/bmp", "bmp");
    /** The images to write. */
    final Map<Path, byte[]> files = new LinkedHashMap<>();

    final Path folder;
    private final Export export;
    private final Map<String, Tscn.Literal> textures = new HashMap<>();

    Pictures(Export export, Path sceneFile) {
        this.export = export;
        folder = sceneFile.resolveSibling(
                String.valueOf(sceneFile.getFileName()).replaceFirst("\\.[^.]*$", "") + "_images");
    }

    void add(Entity entity, Tscn.Item node) throws ResourceException {
        Component sprite = entity.findEnabled(Sprite2D.TYPE);
        if (sprite == null || sprite.get(Sprite2D.IMAGE).isEmpty()) {
            return;
        }
        Rect source = Sprites.source(sprite, 0, export.assets);
        if (source == null || !isReadable(sprite.get(Sprite2D.IMAGE))) {
            export.report.leftOut(entity.id(), "Its sprite, whose image cannot be read.");
            return;
        }
        Tscn.Literal texture = texture(sprite.get(Sprite2D.IMAGE));
        if (texture == null) {
            export.report.leftOut(entity.id(), "Its sprite, since Godot does not read that kind of image. Use PNG.");
            return;
        }
        Space space = export.spaceOf(entity);
        Vec2 scale = export.scene.worldPose(entity).scale().xy();
        Rect area = Sprites.place(sprite, source);
        node.add("Sprite2D", "Sprite")
                .set(
                        "position",
                        space.pixels(area.low().plus(area.high()).times(0.5).times(scale)))
                .set("scale", scale.times(space.scale() / sprite.get(Sprite2D.PIXELS_PER_UNIT)))
                .set("self_modulate", Tscn.call("Color", Stream.of(1, 1, 1, sprite.get(Sprite2D.OPACITY))))
                .set("texture", texture)
                .set("region_enabled", true)
                .set(
                        "region_rect",
                        Tscn.call(
                                "Rect2",
                                Stream.of(
                                        source.low().x(),
                                        source.low().y(),
                                        source.size().x(),
                                        source.size().y())));
        if (sprite.get(Sprite2D.FRAMES).size() > 1) {
            export.report.leftOut(entity.id(), "Its sprite's frames after the first.");
        }
    }

    private boolean isReadable(String image) {
        try {
            export.assets.imageSize(image);
            return true;
        } catch (BadValueException unreadable) {
            return false;
        }
    }

    private Tscn.@Nullable Literal texture(String image) throws ResourceException {
        if (!textures.containsKey(image)) {
            byte[] content = export.assets.bytes(image);
            String extension = EXTENSIONS.get(ImageFiles.mediaType(content, References.label(image)));
            if (extension == null) {
                return null;
            }
            String name = "image_" + (textures.size() + 1) + "." + extension;
            files.put(folder.resolve(name), content);
            textures.put(image, export.tscn.texture(folder.getFileName() + "/" + name));
        }
        return textures.get(image);
    }
}
