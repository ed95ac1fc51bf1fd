package dev.fulcrum.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can ask for. Menus, tool bars, shortcuts, the palette and the shortcut sheet all show these. */
public final class Action {
    private final String id;
    private final String menu;
    private final String label;
    private final Runnable work;
    private final List<KeyCombination> keys = new ArrayList<>();
    private Supplier<String> text;
    private String group = "";
    private String help = "";
    private @Nullable Ikon icon;
    private BooleanSupplier shown = () -> true;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier checked;

    /**
     * @param id such as {@code save-as}; also the id of its button
     * @param menu a path such as {@code Edit} or {@code Edit/Align}; empty for none
     */
    public Action(String id, String menu, String label, Runnable work) {
        this.id = id;
        this.menu = menu;
        this.label = label;
        this.work = work;
        text = () -> label;
    }

    public Action icon(Ikon value) {
        icon = value;
        return this;
    }
    /** Shortcuts such as {@code Shortcut+Shift+S}; the first is the one shown. */
    public Action keys(String... combinations) {
        for (String combination : combinations) {
            keys.add(KeyCombination.valueOf(combination));
        }
        return this;
    }
    /** Actions of one group stand together in their menu, between separators. */
    public Action group(String value) {
        group = value;
        return this;
    }

    public Action help(String value) {
        help = value;
        return this;
    }
    /** A label that changes, as Undo's does. */
    public Action text(Supplier<String> value) {
        text = value;
        return this;
    }

    public Action enabledWhen(BooleanSupplier value) {
        enabled = value;
        return this;
    }
    /** At other times it is not listed at all. */
    public Action shownWhen(BooleanSupplier value) {
        shown = value;
        return this;
    }

    /** Makes it a toggle. */
    public Action checkedWhen(BooleanSupplier value) {
        checked = value;
        return this;
    }

    public String id() {
        return id;
    }

    public String menu() {
        return menu;
    }

    public String label() {
        return label;
    }

    public String text() {
        return text.get();
    }

    public String group() {
        return group;
    }

    public String help() {
        return help;
    }

    public @Nullable Ikon icon() {
        return icon;
    }

    public List<KeyCombination> shortcuts() {
        return List.copyOf(keys);
    }

    /** Whether a key press is one of its shortcuts. */
    public boolean matches(KeyEvent press) {
        return keys.stream().anyMatch(combination -> combination.match(press));
    }

    public String shortcutText() {
        return keys.isEmpty() ? "" : keys.get(0).getDisplayText();
    }

    public boolean isEnabled() {
        return isShown() && enabled.getAsBoolean();
    }

    public boolean isToggle() {
        return checked != null;
    }

    public boolean isChecked() {
        return checked != null && checked.getAsBoolean();
    }

    void perform() {
        work.run();
    }

    boolean isShown() {
        return shown.getAsBoolean();
    }
}
