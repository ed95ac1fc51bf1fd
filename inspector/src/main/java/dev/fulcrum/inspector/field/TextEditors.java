package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Editors of text, code, free-form data and file references. */
public final class TextEditors {
    private TextEditors() {}

    public static Editor text(Value<String> value, String hint) {
        Entry entry = new Entry(
                value.session(), value.label(), value::shared, typed -> value.editChecked(old -> typed.strip()));
        entry.setHint(hint);
        return new Editor(entry, entry::refresh);
    }

    /** Applied on leaving, so that a half-typed line is never run. */
    static Editor code(Value<String> value) {
        TextArea area = Controls.styled(new TextArea(), "code");
        area.setAccessibleText(value.label());
        area.setPrefRowCount(7);
        StringProperty shown = new SimpleStringProperty("");
        Runnable apply = () -> {
            String typed = area.getText();
            if (!typed.equals(shown.get())) {
                value.edit(old -> typed);
            }
        };
        area.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                apply.run();
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isFunctionKey()
                    || (event.isShortcutDown() && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.S))) {
                apply.run();
            }
        });
        Label size = Controls.styled(new Label(), "note");
        StringProperty stored = new SimpleStringProperty("");
        return new Editor(size, area, null, () -> {
            String code = value.shared();
            size.setText(
                    code == null ? Controls.MIXED : Controls.count(code.lines().count(), "line"));
            String now = requireNonNullElse(code, "");
            if (!now.equals(stored.get())) {
                stored.set(now);
                if (!now.equals(area.getText())) {
                    area.setText(now);
                }
                shown.set(area.getText()); // a text area drops carriage returns, which is no edit
            }
        });
    }

    /** JSON where the text is JSON, else a sum, else the text itself. */
    static Editor data(Value<Data> value) {
        Entry entry = new Entry(
                value.session(),
                value.label(),
                () -> {
                    Data data = value.shared();
                    return data == null ? null : DataText.write(data);
                },
                typed -> {
                    Data data = DataText.read(typed);
                    value.editChecked(old -> data);
                });
        return new Editor(entry, entry::refresh);
    }

    /** A path is too long for its entry, so only its end shows until the entry has the focus. */
    static Editor file(Value<String> value) {
        BooleanProperty whole = new SimpleBooleanProperty();
        Entry entry = new Entry(
                value.session(),
                value.label(),
                () -> describe(value.shared(), whole.get()),
                typed -> value.editChecked(old -> typed.strip().replace('\\', '/')));
        whole.bind(entry.focusedProperty());
        entry.setHint("None");
        entry.selectOnFirstClick();
        Tips.install(entry, () -> {
            String path = describe(value.shared(), true);
            return path == null || path.isEmpty() ? value.label() : path;
        });
        Button browse = Controls.iconButton(
                "Choose the " + value.label().toLowerCase(Locale.ROOT) + " file",
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                () -> chooseFile(value.home(), value.kind())
                        .ifPresent(file -> Explained.attempt(entry, () -> value.editChecked(old -> file))));
        return new Editor(Controls.line(entry, browse), entry::refresh);
    }

    private static @Nullable String describe(@Nullable String reference, boolean whole) {
        if (reference != null && References.isInline(reference)) {
            return "Embedded, " + Math.max(1, reference.length() * 3L / 4096) + " kB";
        }
        return reference == null || whole ? reference : reference.replaceFirst("^.*[/\\\\](?=.)", "…/");
    }

    /** Asks for a file of a kind, and gives the scene's way of naming it. */
    public static Optional<String> chooseFile(SceneHome home, Kind<String> kind) {
        Optional<Path> chosen = switch (kind.form()) {
            case IMAGE_FILE -> home.chooseFile("Images", List.of("png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff"));
            case MODEL_FILE, ART_FILE -> home.chooseFile("Models", List.of("obj", "gltf", "glb"));
            case COLLIDER_FILE -> home.chooseFile("Collider assets", List.of("collider.json"));
            case SCENE_FILE ->
                home.chooseFile("Scenes, maps and models", List.of("json", "tmx", "tmj", "gltf", "glb", "obj"));
            case DATA_FILE -> home.chooseFile("All files", List.of());
            default -> home.chooseFile("Scripts", List.of("js"));
        };
        return chosen.map(home::reference);
    }
}
