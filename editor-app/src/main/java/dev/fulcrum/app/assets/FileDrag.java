package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Vec2;
import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drags the selected files into the viewport, which adds them to the scene, or onto a folder, which moves them. */
final class FileDrag {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("drop-inside");
    /** Pixels. */
    private static final double SCROLL_MARGIN = 12;

    private static final double GHOST = 56;

    private final Workspace workspace;
    private final FileTree tree;
    private final FileCommands commands;
    private final Thumbnails thumbnails;
    private final ImageView ghost = new ImageView();
    private List<ProjectFile> dragged = List.of();
    /** A press on one of several selected rows selects it alone, before any drag is known of. */
    private List<ProjectFile> beforePress = List.of();

    private @Nullable Runnable drop;
    private @Nullable Node marked;

    FileDrag(Workspace workspace, FileTree tree, FileCommands commands, Thumbnails thumbnails) {
        this.workspace = workspace;
        this.tree = tree;
        this.commands = commands;
        this.thumbnails = thumbnails;
        ghost.setManaged(false);
        ghost.setMouseTransparent(true);
        ghost.setOpacity(0.75);
        ghost.setFitWidth(GHOST);
        ghost.setFitHeight(GHOST);
    }

    void install() {
        tree.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> beforePress = tree.selection());
        tree.addEventFilter(MouseEvent.DRAG_DETECTED, this::begin);
        tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::move);
        tree.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            Runnable chosen = drop;
            end();
            if (chosen != null) {
                chosen.run();
            }
        });
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!dragged.isEmpty() && event.getCode() == KeyCode.ESCAPE) {
                end();
                event.consume();
            }
        });
    }

    private void begin(MouseEvent event) {
        FileCell row = FileTree.rowOf((Node) event.getTarget());
        if (row != null && event.isPrimaryButtonDown()) {
            dragged = beforePress.contains(row.getItem()) ? beforePress : List.of(row.getItem());
            tree.select(dragged.stream().map(ProjectFile::file).toList());
            ghost.setImage(thumbnails.of(row.getItem()));
            move(event);
        }
    }

    private void move(MouseEvent event) {
        if (dragged.isEmpty()) {
            return;
        }
        unmark();
        List<ProjectFile> files = dragged;
        Point2D at = workspace.viewport().sceneToLocal(event.getSceneX(), event.getSceneY());
        if (workspace.viewport().getLayoutBounds().contains(at)
                && files.stream().anyMatch(file -> file.type().isPlaceable())) {
            drop = () -> commands.place(files, new Vec2(at.getX(), at.getY()));
            ghost.relocate(at.getX() - GHOST / 2, at.getY() - GHOST / 2);
            workspace.viewportStack().getChildren().add(ghost);
        } else if (tree.getLayoutBounds().contains(event.getX(), event.getY())) {
            aimAtFolder(event, files);
        }
        tree.setCursor(drop == null ? Cursor.DEFAULT : Cursor.CLOSED_HAND);
    }

    /** A file stands for its folder, and the room below the rows for the top one. */
    private void aimAtFolder(MouseEvent event, List<ProjectFile> files) {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(
                    event.getY() - Math.max(SCROLL_MARGIN, Math.min(event.getY(), tree.getHeight() - SCROLL_MARGIN)));
        }
        FileCell row = FileTree.rowOf(event.getPickResult().getIntersectedNode());
        Path folder = commands.folderOf(row == null ? null : row.getItem());
        if (files.stream().noneMatch(file -> folder.startsWith(file.file()))
                && files.stream().anyMatch(file -> !folder.equals(file.file().getParent()))) {
            drop = () -> commands.moveInto(files, folder);
            marked = tree.lookupAll(".tree-cell").stream()
                    .filter(node -> node instanceof FileCell cell
                            && cell.isVisible()
                            && !cell.isEmpty()
                            && cell.getItem().file().equals(folder))
                    .findFirst()
                    .orElse(tree);
            marked.pseudoClassStateChanged(TARGET, true);
        }
    }

    private void end() {
        dragged = List.of();
        unmark();
        tree.setCursor(null);
    }

    private void unmark() {
        drop = null;
        workspace.viewportStack().getChildren().remove(ghost);
        if (marked != null) {
            marked.pseudoClassStateChanged(TARGET, false);
            marked = null;
        }
    }
}
