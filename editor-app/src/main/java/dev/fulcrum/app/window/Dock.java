package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.Ikon;

/** A strip of panels at one side of the window. A panel is built when it is first shown. */
public final class Dock {
    private final TabPane tabs = new TabPane();

    private final List<String> titles = new ArrayList<>();

    Dock(String name) {
        tabs.setId(name + "-dock");
        tabs.setAccessibleText("Panels, " + name);
        tabs.getStyleClass().add("dock");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    }

    /** Adds a panel. A {@link TabBadge} shows a count on its tab. */
    public Tab add(String title, Ikon icon, Supplier<? extends Node> content) {
        Tab tab = new Tab(title);
        tab.setId(idOf(title));
        titles.add(title);
        tab.setGraphic(new Icon(icon));
        tab.setOnSelectionChanged(event -> {
            if (tab.isSelected() && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
        tabs.getTabs().add(tab);
        return tab;
    }

    boolean show(String title) {
        Optional<Tab> found = tabs.getTabs().stream()
                .filter(tab -> tab.getId().equals(idOf(title)))
                .findFirst();
        found.ifPresent(tabs.getSelectionModel()::select);
        return found.isPresent();
    }

    TabPane node() {
        return tabs;
    }

    static String idOf(String title) {
        return "tab-" + title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    List<String> titles() {
        return List.copyOf(titles);
    }
}
