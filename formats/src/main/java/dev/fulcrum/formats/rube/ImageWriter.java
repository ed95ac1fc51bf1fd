package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileLookup;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Writes sprites as images. An image shows a whole file, so a part of a sheet gets a file of its own. */
final class ImageWriter {
    private static final int LINEAR_FILTER = 1;

    private record Cut(String image, Rect source) {}

    /** By draw order. */
    private final Map<Integer, List<Map<String, Object>>> images = new TreeMap<>();
    /** To be written in a folder beside the world. */
    final Map<Path, byte[]> files = new LinkedHashMap<>();

    final Path folder;

    private final Map<Cut, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final FileAssets assets;
    private final Report report;
    private final Map<String, Component> declarations;

    ImageWriter(FileAssets assets, Path file, Scene scene, Report report) {
        declarations = GameData.declarations(scene);
        this.assets = assets;
        this.report = report;
        folder = file.resolveSibling(
                String.valueOf(file.getFileName()).replaceFirst("(\\.b2d)?\\.[^.]*$", "") + "_images");
    }

    /** @param pose the entity's in its body's frame, or in the world if it has no body */
    void add(Entity entity, Component sprite, Pose pose, @Nullable BodyWriter body) throws ResourceException {
        String image = sprite.get(Sprite2D.IMAGE);
        Rect source = Sprites.source(sprite, 0, assets);
        Rect whole = Sprites.source(Sprite2D.TYPE.create().with(Sprite2D.IMAGE, image), 0, assets);
        if (source == null || whole == null) {
            report.leftOut(entity.id(), "Its sprite, whose image cannot be read.");
            return;
        }
        if (sprite.get(Sprite2D.FRAMES).size() > 1) {
            report.leftOut(entity.id(), "Its sprite's frames after the first.");
        }
        Losses.ofFields(entity.id(), sprite, List.of(Sprite2D.CLIPPED), report);
        List<TileLookup.Picture> pictures = Sprites.pictures(sprite, source, null);
        if (pictures.size() > 1) {
            report.approximated(entity.id(), "Each repeat of its tiled sprite is an image of its own.");
        }
        for (TileLookup.Picture picture : pictures) {
            add(entity, sprite, picture, whole, pose, body);
        }
    }

    /** From back to front. */
    List<Map<String, Object>> images() {
        List<Map<String, Object>> all =
                images.values().stream().flatMap(List::stream).toList();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).put("renderOrder", i);
        }
        return all;
    }

    private void add(
            Entity entity,
            Component sprite,
            TileLookup.Picture picture,
            Rect whole,
            Pose pose,
            @Nullable BodyWriter body)
            throws ResourceException {
        Rect source = Objects.requireNonNull(picture.source());
        Rect area = Rect.spanning(picture.corners().get(0), picture.corners().get(2));
        Vec2 scale = pose.scale()
                .xy()
                .times(new Vec2(sprite.get(Sprite2D.FLIP_X) ? -1 : 1, sprite.get(Sprite2D.FLIP_Y) ? -1 : 1));
        Vec2 half = area.size()
                .times(new Vec2(Math.abs(scale.x()), Math.abs(scale.y())))
                .times(0.5);
        Vec2 centre = pose.toWorld(area.center());
        double angle = pose.rotation().angleZ() + (scale.y() < 0 ? 180 : 0);
        boolean flip = (scale.x() < 0) != (scale.y() < 0);
        List<Vec2> corners = Polygons.rectangle(half.times(-1), half).stream()
                .map(corner -> centre.plus(corner.rotated(angle)))
                .toList();
        Map<String, Object> plain = new LinkedHashMap<>();
        plain.put("name", entity.name());
        plain.put("body", body == null ? -1 : body.index());
        plain.put("file", folder.getFileName() + "/" + file(new Cut(picture.image(), source), whole));
        plain.put("center", Values.plain(centre));
        plain.put("angle", Values.plain(Math.toRadians(angle)));
        plain.put("scale", Values.plain(2 * half.y()));
        plain.put(
                "aspectScale",
                Values.plain(half.x()
                        / half.y()
                        * pixels(source.size().y())
                        / pixels(source.size().x())));
        plain.put("flip", flip);
        plain.put("opacity", Values.plain(Sprite2D.opacity(sprite)));
        int tint = sprite.get(Sprite2D.TINT).argb();
        plain.put("colorTint", List.of(tint >> 16 & 255, tint >> 8 & 255, tint & 255, 255));
        plain.put("filter", LINEAR_FILTER);
        plain.put("corners", Values.plain(corners));
        plain.put("glDrawElements", List.of(0, 1, 2, 2, 3, 0));
        plain.put("glTexCoordPointer", flip ? List.of(1, 0, 0, 0, 0, 1, 1, 1) : List.of(0, 0, 1, 0, 1, 1, 0, 1));
        plain.put(
                "glVertexPointer",
                corners.stream()
                        .flatMap(corner -> Stream.of(corner.x(), corner.y()))
                        .map(Values::plain)
                        .toList());
        plain.put(Custom.KEY, Custom.of(entity, declarations));
        images.computeIfAbsent(sprite.get(Sprite2D.DRAW_ORDER), order -> new ArrayList<>())
                .add(plain);
    }

    /** As many as a cut's file has. */
    private static long pixels(double side) {
        return Math.max(1, Math.round(side));
    }

    /** Its name in the folder: the image's own where it has one. */
    private String file(Cut cut, Rect whole) throws ResourceException {
        String known = names.get(cut);
        if (known != null) {
            return known;
        }
        byte[] content = assets.bytes(cut.image());
        String type = ImageFiles.mediaType(content, References.label(cut.image()));
        boolean copied =
                cut.source().equals(whole) && List.of("image/png", "image/jpeg").contains(type);
        String extension = copied && type.equals("image/jpeg") ? ".jpg" : ".png";
        String stem = References.isInline(cut.image())
                ? "image"
                : cut.image().replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "").replaceAll("[^\\p{L}\\p{N} _.-]", "_");
        String name = stem + extension;
        for (int count = 2; !taken.add(name.toLowerCase(Locale.ROOT)); count++) {
            name = stem + "_" + count + extension;
        }
        files.put(folder.resolve(name), copied ? content : png(assets.image(cut.image()), cut.source()));
        names.put(cut, name);
        return name;
    }

    private static byte[] png(Bitmap sheet, Rect source) {
        int left = (int)
                Math.max(0, Math.min(sheet.width() - 1, Math.round(source.low().x())));
        int top = (int)
                Math.max(0, Math.min(sheet.height() - 1, Math.round(source.low().y())));
        int width = (int) Math.max(
                1, Math.min(sheet.width() - left, Math.round(source.size().x())));
        int height = (int) Math.max(
                1, Math.min(sheet.height() - top, Math.round(source.size().y())));
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, width, height, sheet.argb(), top * sheet.width() + left, sheet.width());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(picture, "png", bytes);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return bytes.toByteArray();
    }
}
