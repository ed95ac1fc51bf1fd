package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.generate.ImageGrid;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.viewport.figure.SpriteFit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Slider;

/** "Cut into Frames…": makes a sprite's frames from a grid over its image, leaving out the blank cells. */
final class FrameCutter {
    private static final double USUAL_RATE = 10;

    /** The preview's frames are this many of their own size apart. */
    private static final double PITCH = 1.1;

    private final Workspace workspace;
    private final Entity entity;
    private final Component sprite;
    private final GridRows rows;
    private final PreviewSheet sheet;
    private final Slider rate = new Slider(0, 60, USUAL_RATE);
    private final ObjectProperty<List<List<Double>>> frames = new SimpleObjectProperty<>(List.of());

    private FrameCutter(Workspace workspace, Entity entity) {
        this.workspace = workspace;
        this.entity = entity;
        sprite = requireNonNull(entity.find(Sprite2D.TYPE));
        Bitmap image = workspace.openFile().assets().image(sprite.get(Sprite2D.IMAGE));
        Vec2 size = sprite.get(Sprite2D.FRAMES).stream()
                .findFirst()
                .map(first -> Rect.of(first).size())
                .orElseGet(() -> stripCell(image));
        rows = new GridRows(image, (int) size.x(), (int) size.y(), this::cut);
        sheet = new PreviewSheet(workspace, Scene.EMPTY);
    }

    /** The nearest to a square of the cells that divide the image's longer side evenly. */
    private static Vec2 stripCell(Bitmap image) {
        int across = Math.min(image.width(), image.height());
        int length = Math.max(image.width(), image.height());
        double along = (double) length
                / IntStream.rangeClosed(1, length)
                        .filter(count -> length % count == 0)
                        .boxed()
                        .min(Comparator.comparingDouble(count -> Math.abs(Math.log((double) length / count / across))))
                        .orElseThrow();
        return image.width() >= image.height() ? new Vec2(along, across) : new Vec2(across, along);
    }

    /** Opens on an entity that has a sprite. */
    static void open(Workspace workspace, String id) {
        try {
            new FrameCutter(workspace, workspace.session().scene().entity(id)).show();
        } catch (BadValueException unreadable) {
            workspace
                    .notices()
                    .show("file", Notices.Level.WARNING, "The sprite cannot be cut. " + unreadable.getMessage());
        }
    }

    private void show() {
        rate.setValue(sprite.isSet(Sprite2D.FRAME_RATE) ? sprite.get(Sprite2D.FRAME_RATE) : USUAL_RATE);
        rate.setBlockIncrement(1);
        sheet.show(
                "Frames of " + entity.name(),
                List.of(
                        rows,
                        PreviewSheet.captioned(rate, "cut-rate", "%.0f frames a second"),
                        sheet.outcome(),
                        PreviewSheet.note("They are shown row by row during a run. Blank cells are left out.")),
                frames.isNotEqualTo(List.of()),
                new Choice("Use Frames", this::accept));
        cut();
    }

    private void cut() {
        ImageGrid grid = rows.grid();
        frames.set(List.of());
        sheet.compute(
                progress -> IntStream.range(0, grid.checked().count())
                        .filter(cell -> !grid.isBlank(cell))
                        .mapToObj(grid::rect)
                        .toList(),
                fraction -> {},
                found -> {
                    frames.set(found);
                    sheet.outcome().setText(found.size() + (found.size() == 1 ? " frame" : " frames"));
                    sheet.previewFramed(Scene.EMPTY.withEntities(found.stream()
                            .map(rect -> still(rect, grid.cellWidth()))
                            .toList()));
                });
    }

    private Entity still(List<Double> rect, double pixelsPerMetre) {
        return Entity.of(
                rect.toString(),
                Transform2D.at(PITCH * rect.get(0) / pixelsPerMetre, -PITCH * rect.get(1) / pixelsPerMetre),
                SpriteCollider2D.TYPE.create(),
                Sprite2D.TYPE
                        .create()
                        .with(Sprite2D.IMAGE, sprite.get(Sprite2D.IMAGE))
                        .with(Sprite2D.FRAMES, List.of(rect))
                        .with(Sprite2D.PIXELS_PER_UNIT, pixelsPerMetre));
    }

    private void accept() {
        Component cut = sprite.without(Sprite2D.SOURCE_RECT)
                .with(Sprite2D.FRAMES, frames.get())
                .with(Sprite2D.FRAME_RATE, Math.rint(rate.getValue()));
        workspace
                .session()
                .edit(
                        "Cut into Frames",
                        scene -> scene.update(
                                entity.id(),
                                each -> SpriteFit.followed(
                                        each,
                                        each.with(Slot.first(Sprite2D.TYPE), cut),
                                        workspace.session().assets())));
    }
}
