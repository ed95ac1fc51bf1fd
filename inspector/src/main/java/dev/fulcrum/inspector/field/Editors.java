package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.component.Model3D;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;

/** Picks the editor for a value by its kind. */
public final class Editors {
    private Editors() {}

    public static <T> Editor of(Value<Component> owner, Field<T> field) {
        return of(owner, field, Value.field(owner, field));
    }

    /** The editor of a field, which also knows about its slider and about leaving it unset. */
    static <T> Editor of(Value<Component> owner, Field<T> field, Value<T> value) {
        Kind.Form form = field.kind().form();
        if (field.optional() && (form == Kind.Form.CHOICE || form == Kind.Form.BOOLEAN)) {
            return ChoiceEditors.optional(owner, field);
        }
        if (field.equals(Model3D.NODE)) {
            return ChoiceEditors.node(owner, value.narrowed());
        }
        Range span = field.slider().orElse(null);
        Editor editor = span == null
                ? of(value)
                : NumberEditors.slider(
                        form == Kind.Form.INTEGER ? Value.whole(value.narrowed()) : value.narrowed(), span);
        boolean emptyIsUnset = field.defaultValue() instanceof String;
        return field.optional() && !emptyIsUnset ? switchable(owner, field, editor) : editor;
    }

    public static Editor of(Value<?> value) {
        return switch (value.kind().form()) {
            case BOOLEAN -> flag(value.narrowed());
            case INTEGER -> NumberEditors.number(Value.whole(value.narrowed()));
            case NUMBER -> NumberEditors.number(value.narrowed());
            case VEC2 -> NumberEditors.vec2(value.narrowed());
            case VEC3, VEC2_OR_3 -> NumberEditors.vec3(value.narrowed());
            case NUMBERS -> NumberEditors.packed(value.narrowed());
            case TEXT -> TextEditors.text(value.narrowed(), "");
            case CODE -> TextEditors.code(value.narrowed());
            case DATA -> TextEditors.data(value.narrowed());
            case IMAGE_FILE, MODEL_FILE, ART_FILE, COLLIDER_FILE, SCRIPT_FILE, SCENE_FILE, DATA_FILE ->
                TextEditors.file(value.narrowed());
            case CHOICE -> ChoiceEditors.choice(value);
            case LAYER -> ChoiceEditors.layer(value.narrowed(), () -> "Inherited");
            case ENTITY -> ChoiceEditors.entity(value.narrowed());
            case SURFACE -> SurfaceEditor.name(value.narrowed(), List::of);
            case COLOUR -> ColourEditor.of(value.narrowed());
            case BITS -> LayerSetEditor.bits(value.narrowed());
            case LIST ->
                value.kind().element() == Kind.LAYER && value.kind().length() == 0
                        ? LayerSetEditor.names(value.narrowed())
                        : CollectionEditors.list(value.narrowed());
            case MAP -> CollectionEditors.map(value.narrowed());
            case RECORD -> CollectionEditors.record(value.narrowed());
        };
    }

    public static Editor flag(Value<Boolean> value) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(value.label());
        box.setOnAction(event -> {
            boolean on = !Boolean.TRUE.equals(value.shared());
            value.edit(old -> on);
        });
        return new Editor(box, () -> {
            Boolean shared = value.shared();
            box.setIndeterminate(shared == null);
            box.setSelected(Boolean.TRUE.equals(shared));
        });
    }

    /** Puts a tick before an editor, which says whether the field is set at all. */
    private static <T> Editor switchable(Value<Component> owner, Field<T> field, Editor editor) {
        Editor set = flag(owner.part(
                "Use " + field.label().toLowerCase(Locale.ROOT),
                Kind.BOOLEAN,
                component -> component.isSet(field),
                (component, on) -> component.with(field, on ? component.get(field) : null)));
        Label unset = Controls.styled(new Label("Not set"), "note");
        Node below = editor.below();
        return new Editor(
                Controls.line(set.node(), unset, Controls.grow(editor.node())), below, editor.scrubbed(), () -> {
                    boolean shown = owner.all().anyMatch(component -> component.isSet(field));
                    set.refresh();
                    editor.refresh();
                    Controls.show(unset, !shown);
                    Controls.show(editor.node(), shown);
                    if (below != null) {
                        Controls.show(below, shown);
                    }
                });
    }
}
