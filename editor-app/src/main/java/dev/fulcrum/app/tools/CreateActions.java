package dev.fulcrum.app.tools;

import dev.fulcrum.app.assets.AssetEntities;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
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
                            () -> add(template.label(), template.at(Vec3.ZERO), template::addTo, null))
                    .text(template::label)
                    .group(template.group().name()));
        }
        workspace.add(new Action(
                        "create-sprite",
                        "Create/2D",
                        "Add Sprite from Image…",
                        () -> chooseImage("Add Sprite").ifPresent(file -> addImage(file, Dimension.TWO_D, null)))
                .text(() -> "Sprite from Image…")
                .group("files"));
        workspace.add(new Action(
                        "create-heightmap",
                        "Create/3D",
                        "Add Terrain from Heightmap…",
                        () -> chooseImage("Import Heightmap")
                                .ifPresent(file -> addImage(file, Dimension.THREE_D, null)))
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
                        .forEach(file -> addImage(
                                file.toPath(),
                                viewport.dimensionProperty().get(),
                                new Vec2(event.getX(), event.getY())));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private void addImage(Path file, Dimension dimension, @Nullable Vec2 at) {
        try {
            add(
                    dimension == Dimension.TWO_D ? "Sprite" : "Terrain",
                    AssetEntities.ofImage(file, workspace.openFile().assets(), dimension),
                    Structure::add,
                    at);
        } catch (BadValueException unreadable) {
            workspace.say(unreadable.reason() + " " + unreadable.remedy());
        }
    }

    private void add(String label, Entity entity, BiFunction<Scene, Entity, Added> adder, @Nullable Vec2 at) {
        viewport.dimensionProperty().set(entity.dimension());
        tools.add("Add " + label, entity, adder, at);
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
