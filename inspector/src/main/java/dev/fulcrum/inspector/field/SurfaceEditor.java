package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Edits the name of a surface: typed freely, or picked from those defined and the presets. */
public final class SurfaceEditor {
    private SurfaceEditor() {}

    /** The extra items end the menu. */
    public static Editor name(Value<String> value, Supplier<List<MenuItem>> extra) {
        Editor text = TextEditors.text(value, "None");
        MenuButton menu = Controls.iconMenu("Choose a surface", MaterialDesignC.CHEVRON_DOWN, () -> {
            Set<String> defined =
                    value.session().scene().settings().get(Settings.SURFACES).keySet();
            List<MenuItem> items = new ArrayList<>();
            items.add(Controls.option("None", "".equals(value.shared()), () -> value.edit(old -> "")));
            defined.forEach(name ->
                    items.add(Controls.option(name, name.equals(value.shared()), () -> value.edit(old -> name))));
            items.add(new SeparatorMenuItem());
            Surfaces.PRESETS.forEach((name, preset) -> {
                if (!defined.contains(name)) {
                    items.add(Controls.item(
                            name + " (preset)",
                            () -> value.session()
                                    .edit(
                                            "Use " + name,
                                            scene -> value.applied(
                                                    value.session()
                                                            .document()
                                                            .with(scene)
                                                            .withSurface(name, preset)
                                                            .scene(),
                                                    old -> name))));
                }
            });
            items.addAll(extra.get());
            return items;
        });
        return new Editor(Controls.line(text.node(), menu), text.refresher());
    }
}
