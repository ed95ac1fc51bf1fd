package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Builds menus from actions. A menu is filled each time that it opens, so that it is never stale. */
public final class Menus {
    static final List<String> BAR = List.of("File", "Edit", "Create", "Tools", "View", "Run", "Project", "Help");

    private Menus() {}

    static MenuBar bar(Supplier<Actions> current) {
        MenuBar bar = new MenuBar();
        for (String name : BAR) {
            Menu menu = new Menu("_" + name, null, new MenuItem());
            menu.setId(idOf(name));
            menu.setOnShowing(event -> menu.getItems().setAll(items(current.get(), name)));
            // Left in place, their accelerators would fire behind a sheet, and keep a closed tab alive.
            menu.setOnHidden(event -> Platform.runLater(() -> {
                if (!menu.isShowing()) {
                    disconnect(menu);
                    menu.getItems().setAll(new MenuItem());
                }
            }));
            bar.getMenus().add(menu);
        }
        return bar;
    }

    /** A hidden pop-up is never repainted, so it keeps the entries that were taken out of it until it next shows. */
    private static void disconnect(MenuItem item) {
        item.setOnAction(null);
        if (item instanceof Menu menu) {
            menu.getItems().forEach(Menus::disconnect);
        }
    }

    /** The entries of the menu at a path, with its sub-menus. */
    public static List<MenuItem> items(Actions actions, String path) {
        Map<String, List<MenuItem>> groups = new LinkedHashMap<>();
        Set<String> subMenus = new HashSet<>();
        for (Action action : actions.all()) {
            if (action.menu().equals(path)) {
                groups.computeIfAbsent(action.group(), key -> new ArrayList<>()).add(item(actions, action));
            } else if (action.menu().startsWith(path + "/")) {
                String name = action.menu().substring(path.length() + 1).split("/")[0];
                if (subMenus.add(name)) {
                    Menu menu = new Menu(name);
                    menu.setId(idOf(path + "/" + name));
                    menu.getItems().setAll(items(actions, path + "/" + name));
                    groups.computeIfAbsent(action.group(), key -> new ArrayList<>())
                            .add(menu);
                }
            }
        }
        List<MenuItem> items = new ArrayList<>();
        for (List<MenuItem> group : groups.values()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(group);
        }
        return items;
    }

    public static MenuItem item(Actions actions, Action action) {
        MenuItem item = action.isToggle() ? new CheckMenuItem() : new MenuItem();
        if (item instanceof CheckMenuItem check) {
            check.setSelected(action.isChecked());
        } else if (action.icon() != null) {
            item.setGraphic(new Icon(action.icon()));
        }
        item.setId("item-" + action.id());
        item.setMnemonicParsing(false);
        item.setText(action.text());
        item.setDisable(!action.isEnabled());
        action.shortcuts().stream().findFirst().ifPresent(item::setAccelerator);
        item.setOnAction(event -> actions.run(action));
        return item;
    }

    private static String idOf(String path) {
        return "menu-" + path.toLowerCase(Locale.ROOT).replaceAll("[/ ]", "-");
    }
}
