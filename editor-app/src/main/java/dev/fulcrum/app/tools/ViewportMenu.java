package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Menus;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.tool.ToolBox;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The viewport's context menu. What it adds or pastes goes where the pointer was. */
final class ViewportMenu implements ToolBox.MenuOpener {
    private final Workspace workspace;
    private final ToolBox tools;
    private final ViewportPane viewport;
    private final EntityClipboard clipboard;
    private ContextMenu menu = new ContextMenu();

    ViewportMenu(Workspace workspace, ToolBox tools, ViewportPane viewport, EntityClipboard clipboard) {
        this.workspace = workspace;
        this.tools = tools;
        this.viewport = viewport;
        this.clipboard = clipboard;
        viewport.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
        // A key that the open menu has no use for must not edit the scene behind it.
        viewport.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (menu.isShowing() && event.getCode().isArrowKey()) {
                event.consume();
            }
        });
    }

    @Override
    public void open(Pointer pointer, double screenX, double screenY, ToolBox.@Nullable Removable removable) {
        EditSession session = workspace.session();
        List<MenuItem> items = new ArrayList<>();
        if (removable != null) {
            items.add(item("remove-handle", "Delete " + removable.kind(), removable.remove()));
            items.add(new SeparatorMenuItem());
        }
        items.add(submenu("Add Here", additions(pointer)));
        items.add(item(
                "paste-here",
                "Paste Here",
                () -> clipboard.paste(tools.arranger().pointAt(pointer.at()))));
        List<String> under = pointer.view().pick(pointer.at()).stream()
                .map(Pick::entity)
                .filter(session.scene()::contains)
                .limit(20)
                .toList();
        if (under.size() > 1) {
            items.add(submenu(
                    "Select",
                    under.stream()
                            .map(id -> item(
                                    "select", session.scene().entity(id).name(), () -> session.select(List.of(id))))
                            .toList()));
        }
        if (!session.selection().isEmpty()) {
            items.addAll(actions("cut", "copy", "duplicate", "delete"));
            items.addAll(actions("drop", "repeat", "group"));
            if (session.selection().size() == 2) {
                items.addAll(actions("line-to-path"));
            }
            for (String name : List.of("Align", "Distribute", "Flip", "Order", "Fit", "Prefab")) {
                List<MenuItem> usable = Menus.items(workspace.actions(), "Edit/" + name).stream()
                        .filter(item -> !item.isDisable())
                        .toList();
                if (!usable.isEmpty()) {
                    items.add(submenu(name, usable));
                }
            }
            items.addAll(actions("hide", "lock", "frame-selection", "run-pin-path"));
        }
        menu.hide();
        // Only a new menu starts with the keyboard on its first item.
        menu = new ContextMenu(items.toArray(MenuItem[]::new));
        menu.show(viewport, screenX, screenY);
    }

    private List<MenuItem> additions(Pointer pointer) {
        List<MenuItem> items = new ArrayList<>();
        Template.Group group = Template.Group.BODIES;
        for (Template template : Template.of(viewport.dimensionProperty().get())) {
            if (template.group() != group) {
                items.add(new SeparatorMenuItem());
            }
            group = template.group();
            items.add(item(
                    "add-" + Controls.idOf(template),
                    template.label(),
                    () -> tools.add("Add " + template.label(), template.at(Vec3.ZERO), template::addTo, pointer.at())));
        }
        return items;
    }

    /** After a separator. */
    private List<MenuItem> actions(String... ids) {
        return Stream.concat(
                        Stream.of(new SeparatorMenuItem()),
                        Stream.of(ids)
                                .map(id -> Menus.item(
                                        workspace.actions(), workspace.actions().get(id))))
                .toList();
    }

    private static Menu submenu(String text, List<MenuItem> items) {
        return new Menu(text, null, items.toArray(MenuItem[]::new));
    }

    private static MenuItem item(String id, String text, Runnable work) {
        MenuItem item = new MenuItem(text);
        item.setId("item-" + id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> work.run());
        return item;
    }
}
