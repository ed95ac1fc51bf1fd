package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** The Create menu, and images dropped on the viewport. */
final class CreateActions {

    private final Workspace workspace;
    private final ToolBox tools;
    private final ViewportPane viewport;

    private CreateActions(Workspace workspace, ToolBox tools, ViewportPane viewport) {
        this.workspace = workspace;
        this.tools = tools;
        this.viewport = viewport;
    }

    static void install(Workspace workspace, ToolBox tools, ViewportPane viewport) {
        new CreateActions(workspace, tools, viewport).install();
    }

    private void install() {
        for (Template template : Template.values()) {
            String space = template.dimension() == Dimension.TWO_D ? "2D" : "3D";
            workspace.add(new Action(
                            "create-" + Controls.idOf(template),
                            "Create/" + space,
                            "Add " + template.label() + " " + space,
                            () -> add(template.label(), template.at(Vec3.ZERO), null))
                    .text(template::label)
                    .group(template.group().name()));
        }
        workspace.add(new Action(
                        "create-sprite",
                        "Create/2D",
                        "Add Sprite from Image…",
                        () -> chooseImage("Add Sprite").ifPresent(file -> addSprite(file, null)))
                .text(() -> "Sprite from Image…")
                .group("files"));
        workspace.add(new Action(
                        "create-heightmap",
                        "Create/3D",
                        "Add Terrain from Heightmap…",
                        () -> chooseImage("Import Heightmap").ifPresent(file -> addTerrain(file, null)))
                .text(() -> "Terrain from Heightmap…")
                .group("files"));
        viewport.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (holdsImages(event.getDragboard())) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        viewport.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            if (holdsImages(event.getDragboard())) {
                event.getDragboard()
                        .getFiles()
                        .forEach(file -> drop(file.toPath(), new Vec2(event.getX(), event.getY())));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private void drop(Path file, Vec2 at) {
        if (viewport.dimensionProperty().get() == Dimension.TWO_D) {
            addSprite(file, at);
        } else {
            addTerrain(file, at);
        }
    }

    private void addSprite(Path file, @Nullable Vec2 at) {
        addFromImage("Sprite", file, at, image -> {
            workspace.session().assets().imageSize(image);
            return Template.EMPTY_2D.at(Vec3.ZERO).plus(Sprite2D.TYPE.create().with(Sprite2D.IMAGE, image));
        });
    }

    /** It gets the proportions of the image, at a size that fits the standard view. */
    private void addTerrain(Path file, @Nullable Vec2 at) {
        addFromImage("Terrain", file, at, image -> {
            HeightGrid grid = workspace.session().assets().heightmap(image);
            double cell = 32.0 / Math.max(1, Math.max(grid.rows(), grid.cols()) - 1);
            Vec3 extent =
                    Tidy.round(new Vec3(cell * Math.max(1, grid.cols() - 1), 4, cell * Math.max(1, grid.rows() - 1)));
            return Template.EMPTY_3D
                    .at(Vec3.ZERO)
                    .plus(HeightfieldCollider.TYPE
                            .create()
                            .with(HeightfieldCollider.HEIGHTMAP, image)
                            .with(HeightfieldCollider.EXTENT, extent));
        });
    }

    private void addFromImage(String label, Path file, @Nullable Vec2 at, Function<String, Entity> entity) {
        try {
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
            add(
                    label,
                    entity.apply(References.relative(
                                    workspace.openFile().assets().folder(), file))
                            .with(Entity.ID, name),
                    at);
        } catch (BadValueException unreadable) {
            workspace.say(unreadable.reason() + " " + unreadable.remedy());
        }
    }

    private void add(String label, Entity entity, @Nullable Vec2 at) {
        viewport.dimensionProperty().set(entity.dimension());
        tools.add("Add " + label, entity, at);
        viewport.requestFocus();
    }

    private Optional<Path> chooseImage(String title) {
        return workspace.choosers().open(title, FileChoosers.IMAGES);
    }

    private static boolean holdsImages(Dragboard board) {
        return board.hasFiles()
                && board.getFiles().stream()
                        .allMatch(file -> FileChoosers.IMAGES
                                .extensions()
                                .contains(
                                        file.getName().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT)));
    }
}
