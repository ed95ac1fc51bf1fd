package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** One field: its label, its editor, and a button that resets it. */
public final class FieldRow extends Explained {
    private final Value<Component> owner;
    private final Field<?> field;
    private final Value<?> value;
    private final Editor editor;
    private final Label label = Controls.styled(Controls.grow(new Label()), "field-label");
    private final Label unit = Controls.styled(new Label(), "unit");
    private final Button reset;

    private @Nullable Runnable revert;
    private @Nullable BooleanSupplier applies;
    private Supplier<String> idleReason = () -> "";
    private Supplier<List<MenuItem>> extraItems = List::of;

    public <T> FieldRow(Value<Component> owner, Field<T> field) {
        this(owner, field, Value.field(owner, field));
    }

    public <T> FieldRow(Value<Component> owner, Field<T> field, Value<T> value) {
        this(owner, field, value, Editors.of(owner, field, value));
    }

    public FieldRow(Value<Component> owner, Field<?> field, Value<?> value, Editor editor) {
        this.owner = owner;
        this.field = field;
        this.value = value;
        this.editor = editor;
        getStyleClass().addAll("field", "field-" + field.key());
        label.setText(field.label());
        label.setWrapText(true);
        label.setLabelFor(editor.node());
        Tips.install(label, this::help);
        editor.node().setAccessibleHelp(field.help());
        if (editor.scrubbed() != null) {
            Scrub.install(label, editor.scrubbed());
        }
        reset = Controls.iconButton(
                "Reset " + field.label().toLowerCase(Locale.ROOT),
                MaterialDesignR.RESTORE,
                () -> requireNonNullElse(revert, (Runnable) this::reset).run());
        reset.managedProperty().bind(reset.visibleProperty());
        unit.setMinWidth(USE_PREF_SIZE);
        HBox head = Controls.line(label, unit, reset);
        head.setSpacing(1);
        Kind<?> kind = field.kind();
        boolean wide = kind == Kind.VEC3 || kind == Kind.VEC2_OR_3 || kind.length() > 2;
        getChildren()
                .addAll(
                        wide
                                ? List.of(Controls.styled(head, "wide-head"), editor.node())
                                : List.of(new LabelledLine(head, editor.node())));
        if (editor.below() != null) {
            getChildren().add(editor.below());
        }

        Controls.contextMenu(this, this::menu);
    }

    public Editor asEditor() {
        return new Editor(this, this::refresh);
    }

    public Field<?> field() {
        return field;
    }

    /** Dims the row while the supplier gives a reason why the field has no effect. */
    public void dimWhen(Supplier<String> reason) {
        idleReason = reason;
    }

    /** Hides the row while the field has no bearing, unless it holds a value that could be reset. */
    public void showWhen(BooleanSupplier value) {
        applies = value;
    }

    public void setExtraItems(Supplier<List<MenuItem>> items) {
        extraItems = items;
    }

    /** For a field that cannot be unset. */
    public void removeReset() {
        reset.setDisable(true);
    }

    /** Until the next refresh, the button does this in place of a reset; null hides it. */
    public void offerRevert(@Nullable Runnable action) {
        revert = action;
        reset.setVisible(action != null && !reset.isDisable());
    }

    public void refresh() {
        revert = null;
        editor.refresh();
        unit.setText(editor.scrubbed() == null ? value.unit() : "");
        reset.setVisible(canReset());
        if (applies != null) {
            Controls.show(this, canReset() || applies.getAsBoolean());
        }
        Controls.mark(this, "idle", !idleReason.get().isEmpty());
    }

    /** Whether a reset would make a difference. */
    public static boolean isChanged(Component component, Field<?> field) {
        return component.isSet(field)
                && (field.optional() || !component.get(field).equals(field.defaultValue()));
    }

    private boolean canReset() {
        return !reset.isDisable() && owner.all().anyMatch(component -> isChanged(component, field));
    }

    private void reset() {
        Entry.revertAll(this);
        Explained.attempt(
                label,
                () -> owner.editChecked(
                        "Reset " + field.label().toLowerCase(Locale.ROOT), component -> component.without(field)));
    }

    private String help() {
        return Stream.of(
                        field.label() + (value.unit().isEmpty() ? "" : " (" + value.unit() + ")"),
                        field.help(),
                        idleReason.get(),
                        editor.scrubbed() == null ? "" : "Drag this label to change it; Shift is finer.")
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private List<MenuItem> menu() {
        MenuItem resetItem = Controls.item("Reset", this::reset);
        resetItem.setDisable(!canReset());
        MenuItem copy = Controls.item("Copy value", () -> copy(value));
        MenuItem paste = Controls.item("Paste value", () -> Explained.attempt(label, () -> paste(value)));
        return Stream.concat(Stream.of(resetItem, copy, paste), extraItems.get().stream())
                .toList();
    }

    private static <T> @Nullable Object plain(Component component, Field<T> field) {
        return field.kind().encode(component.get(field));
    }

    private static <T> void copy(Value<T> source) {
        source.all()
                .findFirst()
                .ifPresent(first -> ValueClipboard.copy(
                        source.kind().encode(first), source.session().assets()));
    }

    private <T> void paste(Value<T> target) {
        T copied = target.kind().decode(ValueClipboard.read());
        Component holder = owner.kind()
                .recordType()
                .create()
                .withPlain(field, target.kind().encode(copied));
        T pasted = target.kind()
                .decode(plain(ValueClipboard.rebased(holder, owner.session().assets()), field));
        target.editChecked(old -> pasted);
    }
}
