package dev.fulcrum.inspector.field;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Model3D;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Editors that pick one of several things by name. */
public final class ChoiceEditors {
    private ChoiceEditors() {}

    /** A choice as people read it: "Inverse square". */
    public static String label(Object choice) {
        if (choice instanceof Boolean on) {
            return on ? "On" : "Off";
        }
        String name = choice.toString();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static <T> Editor choice(Value<T> value) {
        return picker(value, ChoiceEditors::label, () -> value.kind().choices());
    }

    /** A choice or a flag that may also be left unset. */
    static <T> Editor optional(Value<Component> owner, Field<T> field) {
        Kind<T> kind = field.kind();
        List<T> choices =
                kind.form() == Kind.Form.BOOLEAN ? List.of(kind.decode(true), kind.decode(false)) : kind.choices();
        Value<Integer> index = owner.part(
                field.label(),
                Kind.INTEGER,
                component -> component.isSet(field) ? choices.indexOf(component.get(field)) : -1,
                (component, chosen) -> component.with(field, chosen < 0 ? null : choices.get(chosen)));
        return picker(
                index,
                chosen -> chosen < 0 ? "Default" : label(choices.get(chosen)),
                () -> IntStream.range(-1, choices.size()).boxed().toList());
    }

    /** The supplier names what having no layer of its own means. */
    public static Editor layer(Value<String> value, Supplier<String> unset) {
        return picker(
                value,
                name -> name.isEmpty() ? unset.get() : name,
                () -> Stream.concat(Stream.of(""), value.session().scene().settings().get(Settings.LAYERS).stream())
                        .distinct()
                        .toList());
    }

    static Editor entity(Value<String> value) {
        Button button = pickerButton(value);
        button.setOnAction(event -> SearchPopup.show(
                button,
                "Search entities",
                Stream.concat(
                                Stream.of(""),
                                value.session().scene().entities().stream().map(Entity::id))
                        .toList(),
                id -> new SearchPopup.Look(
                        entityName(value, id), entityName(value, id).equals(id) ? "" : id, "", null),
                id -> Explained.attempt(button, () -> value.editChecked(old -> id))));
        Button go = Controls.iconButton(
                "Select the " + value.label().toLowerCase(Locale.ROOT) + " entity",
                MaterialDesignA.ARROW_TOP_RIGHT,
                () -> value.session().select(value.all().toList()));
        return new Editor(Controls.line(button, go), () -> {
            String id = value.shared();
            button.setText(id == null ? Controls.MIXED : entityName(value, id));
            Controls.show(go, id != null && value.session().scene().contains(id));
        });
    }

    /** One of the nodes of a component's model. */
    static Editor node(Value<Component> model, Value<String> value) {
        UnaryOperator<String> shown = name -> name.isEmpty() ? "The whole model" : name;
        Button button = pickerButton(value);
        button.setOnAction(event -> SearchPopup.show(
                button,
                "Search nodes",
                Stream.concat(Stream.of(""), model.all().flatMap(each -> nodeNames(each, value)))
                        .distinct()
                        .toList(),
                name -> new SearchPopup.Look(shown.apply(name), "", "", null),
                name -> value.edit(old -> name)));
        return new Editor(button, () -> {
            String name = value.shared();
            button.setText(name == null ? Controls.MIXED : shown.apply(name));
        });
    }

    /** None while the model loads, or if it cannot be read. */
    private static Stream<String> nodeNames(Component model, Value<String> value) {
        String source = model.get(Model3D.SOURCE);
        try {
            return value.session().assets() instanceof FileAssets files && files.hasRead(source)
                    ? files.art(source).nodes().stream().map(ArtNode::name)
                    : Stream.empty();
        } catch (BadValueException unreadable) {
            return Stream.empty();
        }
    }

    private static Button pickerButton(Value<String> value) {
        Button button = Controls.styled(Controls.grow(new Button()), "picker");
        button.setMnemonicParsing(false);
        button.setAccessibleText(value.label());
        return button;
    }

    private static String entityName(Value<String> value, String id) {
        Entity entity = value.session().scene().find(id);
        return id.isEmpty()
                ? (value.label().equals(Joint.OTHER.label()) ? "The world" : "None")
                : entity == null ? id + " (missing)" : entity.name();
    }

    public static <T> Editor picker(Value<T> value, Function<T, String> name, Supplier<List<T>> options) {
        MenuButton button = Controls.menu(
                value.label(),
                () -> options.get().stream()
                        .map(option -> Controls.option(
                                name.apply(option), option.equals(value.shared()), () -> value.edit(old -> option)))
                        .toList());
        return new Editor(Controls.styled(Controls.grow(button), "picker"), () -> {
            T shared = value.shared();
            button.setText(shared == null ? Controls.MIXED : name.apply(shared));
            Controls.mark(button, "mixed", shared == null);
        });
    }
}
