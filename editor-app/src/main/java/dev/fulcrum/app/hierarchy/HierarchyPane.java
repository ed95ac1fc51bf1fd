package dev.fulcrum.app.hierarchy;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Menus;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Structure;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import javafx.collections.FXCollections;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * The scene's entities as a tree. It is a flat list of the rows in sight, and the session holds the selection, so that
 * its cost does not grow with the scene.
 */
public final class HierarchyPane extends VBox {
    private final Workspace workspace;
    private final EditSession session;
    private final Outline outline = new Outline();
    private final TextField query = new TextField();
    private final ListView<Outline.Row> list = new ListView<>();
    private final Label placeholder = new Label();
    private final Set<EntityCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final ContextMenu menu = new ContextMenu();
    private EntitySearch search = new EntitySearch("");
    private Scene listed = Scene.EMPTY;
    private List<String> selection = List.of();
    private Set<String> selected = Set.of();
    /** Where a Shift selection starts from. */
    private String anchor = "";

    private String renaming = "";

    private HierarchyPane(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
        query.setId("hierarchy-search");
        query.setPromptText("Name, type or property");
        query.setAccessibleText("Search entities");
        Tips.install(
                query,
                "Narrow a word with name:, has:, layer:, tag: or prop:\nCompare a property, as in health<50\nEnter selects all that is found");
        query.textProperty().addListener(change -> {
            search = new EntitySearch(query.getText());
            rebuild();
        });
        query.setOnAction(event -> {
            session.select(idsOf(0, outline.rows().size() - 1));
            list.requestFocus();
        });
        query.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                query.clear();
                list.requestFocus();
            }
        });
        HBox.setHgrow(query, Priority.ALWAYS);
        Button create = new Button(null, new Icon(MaterialDesignP.PLUS));
        create.setId("hierarchy-create");
        create.getStyleClass().add("tool-button");
        create.setAccessibleText("Create");
        Tips.install(create, "Create an entity");
        create.setOnAction(event -> {
            menu.getItems().setAll(Menus.items(workspace.actions(), "Create"));
            menu.show(create, Side.BOTTOM, 0, 0);
        });
        HBox bar = new HBox(create, query);
        bar.getStyleClass().add("panel-bar");
        setUpList();
        getChildren().addAll(bar, list);
        session.addListener(this::follow);
        rebuild();
        show(false, true);
    }

    public static void install(Workspace workspace) {
        HierarchyPane pane = new HierarchyPane(workspace);
        EditSession session = workspace.session();
        workspace.left().add("Hierarchy", MaterialDesignF.FILE_TREE_OUTLINE, () -> pane);
        BooleanSupplier any = () -> !session.selection().isEmpty();
        workspace.add(new Action("rename", "Edit", "Rename", pane::startRenaming)
                .icon(MaterialDesignP.PENCIL_OUTLINE)
                .keys("F2")
                .group("entity")
                .enabledWhen(() -> session.selection().size() == 1));
        workspace.add(new Action("hide", "Edit", "Hide or Show", () -> pane.toggle(Entity.HIDDEN, session.selection()))
                .icon(MaterialDesignE.EYE_OUTLINE)
                .keys("Shortcut+Shift+H")
                .group("entity")
                .enabledWhen(any));
        workspace.add(
                new Action("lock", "Edit", "Lock or Unlock", () -> pane.toggle(Entity.LOCKED, session.selection()))
                        .icon(MaterialDesignL.LOCK_OUTLINE)
                        .keys("Shortcut+L")
                        .group("entity")
                        .enabledWhen(any));
        workspace.add(new Action("find", "Edit", "Find Entity", () -> {
                    workspace.showPanel("Hierarchy");
                    pane.query.requestFocus();
                })
                .icon(MaterialDesignM.MAGNIFY)
                .keys("Shortcut+F")
                .group("entity"));
    }

    EditSession session() {
        return session;
    }

    Outline outline() {
        return outline;
    }

    boolean isSelected(String id) {
        return selected.contains(id);
    }

    boolean isRenaming(String id) {
        return renaming.equals(id);
    }

    /** A plain click selects one row, Shortcut toggles it, and Shift selects the rows from the anchor to it. */
    void pick(int row, boolean shift, boolean shortcut) {
        String id = outline.rows().get(row).id();
        int from = outline.rowOf(anchor);
        String start = shift && from >= 0 ? anchor : id;
        Set<String> ids = new LinkedHashSet<>(shortcut ? selection : List.of());
        if (shift && from >= 0) {
            ids.addAll(idsOf(Math.min(from, row), Math.max(from, row)));
        } else if (!ids.remove(id)) {
            ids.add(id);
        }
        session.select(ids);
        anchor = start;
        list.requestFocus();
        list.getFocusModel().focus(row);
        bringIntoSight(row);
    }

    void setExpanded(String id, boolean open) {
        outline.setExpanded(id, open);
        rebuild();
        list.getFocusModel().focus(outline.rowOf(id));
    }

    /** Sets a flag on all of the entities, unless all have it. */
    void toggle(Field<Boolean> flag, List<String> ids) {
        boolean on =
                !ids.stream().allMatch(id -> session.scene().entity(id).header().get(flag));
        String label = flag == Entity.HIDDEN ? (on ? "Hide" : "Show") : (on ? "Lock" : "Unlock");
        session.edit(label, scene -> scene.update(ids, entity -> entity.with(flag, on ? Boolean.TRUE : null)));
    }

    /** Ends renaming; null leaves the name as it is. */
    void finishRenaming(@Nullable String name) {
        String id = renaming;
        renaming = "";
        if (name != null && !name.isBlank()) {
            session.name(id, name.strip());
        }
        repaint();
    }

    boolean canMoveUnder(@Nullable String parent) {
        return Structure.canReparent(session.scene(), selection, parent);
    }

    /** Moves the selection under a parent, or to the top, and before a sibling, or last. World poses stay. */
    void move(@Nullable String parent, @Nullable String before) {
        if (parent != null) {
            outline.setExpanded(parent, true);
        }
        session.edit("Reparent", scene -> Structure.reparent(scene, selection, parent, before));
    }

    void frameSelection() {
        workspace.actions().run("frame-selection");
    }

    private void startRenaming() {
        workspace.showPanel("Hierarchy");
        query.clear();
        renaming = session.selection().get(0);
        reveal();
        list.layout();
        repaint();
    }

    private void setUpList() {
        list.setId("hierarchy");
        list.setAccessibleText("Entities");
        list.setFixedCellSize(22);
        list.setSelectionModel(null);
        list.setCellFactory(view -> {
            EntityCell cell = new EntityCell(this);
            cells.add(cell);
            return cell;
        });
        placeholder.getStyleClass().add("placeholder-text");
        list.setPlaceholder(placeholder);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::navigate);
        list.setOnContextMenuRequested(event -> {
            Menu create = new Menu("Create");
            create.getItems().setAll(Menus.items(workspace.actions(), "Create"));
            menu.getItems().setAll(create, new SeparatorMenuItem());
            Set<String> offered = Set.of(
                    "cut",
                    "copy",
                    "paste",
                    "duplicate",
                    "delete",
                    "rename",
                    "hide",
                    "lock",
                    "frame-selection",
                    "make-prefab",
                    "open-source",
                    "unpack");
            workspace.actions().all().stream()
                    .filter(action -> offered.contains(action.id()))
                    .forEach(action -> menu.getItems().add(Menus.item(workspace.actions(), action)));
            menu.show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        setVgrow(list, Priority.ALWAYS);
        RowDrag.install(this, list, cells);
    }

    private void navigate(KeyEvent event) {
        if (event.getTarget() != list) {
            return;
        }
        List<Outline.Row> rows = outline.rows();
        int at = Math.min(list.getFocusModel().getFocusedIndex(), rows.size() - 1);
        int page = (int) (list.getHeight() / list.getFixedCellSize());
        if (event.isShortcutDown() || !event.getCode().isNavigationKey()) {
            if (event.getCode() != KeyCode.TAB) {
                workspace.actions().dispatch(event);
            }
            return;
        }
        event.consume();
        if (rows.isEmpty()) {
            return;
        }
        int to = switch (event.getCode()) {
            case UP -> at - 1;
            case DOWN -> at + 1;
            case PAGE_UP -> at - page;
            case PAGE_DOWN -> at + page;
            case HOME -> 0;
            case END -> rows.size() - 1;
            default -> at < 0 ? 0 : fold(at, event.getCode() == KeyCode.RIGHT);
        };
        pick(Math.max(0, Math.min(to, outline.rows().size() - 1)), event.isShiftDown(), false);
    }

    /** Right expands a row or enters it, and left collapses it or leaves it. Returns the row to go to. */
    private int fold(int at, boolean open) {
        Outline.Row row = outline.rows().get(at);
        if (row.hasChildren() && outline.isExpanded(row.id()) != open) {
            setExpanded(row.id(), open);
            return at;
        }
        if (open) {
            return row.hasChildren() ? at + 1 : at;
        }
        Entity parent = listed.parentOf(listed.entity(row.id()));
        return parent == null || row.depth() == 0 ? at : outline.rowOf(parent.id());
    }

    private void follow(Change change) {
        boolean searchesAgain = !search.isEmpty()
                && !session.isPreviewing()
                && (change.settings().contains(Settings.LAYERS)
                        || change.settings().contains(Settings.PROPERTIES)
                        || !change.entities().isEmpty());
        show(searchesAgain || !session.scene().sharesHierarchy(listed), change.selects());
    }

    private void show(boolean stale, boolean moved) {
        if (moved) {
            selection = session.selection();
            selected = new HashSet<>(selection);
            renaming = "";
        }
        if (stale) {
            rebuild();
        }
        if (moved && !selection.isEmpty()) {
            reveal();
        }
        repaint();
    }

    private void reveal() {
        anchor = selection.get(selection.size() - 1);
        if (outline.reveal(session.scene(), List.of(anchor))) {
            rebuild();
        }
        list.getFocusModel().focus(outline.rowOf(anchor));
        if (selection.size() == 1 || !list.isFocused()) {
            bringIntoSight(outline.rowOf(anchor));
        }
    }

    private void bringIntoSight(int row) {
        if (row >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || row < first.getIndex()) {
                list.scrollTo(row);
            } else if (row > last.getIndex()
                    || (row == last.getIndex() && last.getBoundsInParent().getMaxY() > flow.getHeight())) {
                list.scrollTo(Math.max(0, row + 1 - (int) (flow.getHeight() / list.getFixedCellSize())));
            }
        }
    }

    private void rebuild() {
        listed = session.scene();
        outline.rebuild(session.document(), search);
        placeholder.setText(search.isEmpty() ? "Nothing here yet.\nPress + or draw a shape." : "Nothing matches.");
        list.setItems(FXCollections.observableList(outline.rows()));
        repaint();
    }

    private void repaint() {
        List.copyOf(cells).forEach(EntityCell::show);
    }

    private List<String> idsOf(int first, int last) {
        return outline.rows().subList(first, last + 1).stream()
                .map(Outline.Row::id)
                .toList();
    }
}
