package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Relocation;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Values on the system's clipboard. They are plain text, and the folder that their paths lead from goes with them. */
public final class ValueClipboard {
    private static final DataFormat FOLDER = new DataFormat("application/x-fulcrum-folder");

    private ValueClipboard() {}

    public static void copyText(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Copies a component under its type's name, with any image that its scene holds for it. */
    public static void copyComponent(Component component, Assets assets) {
        Scene taken = Relocation.takingImages(Scene.of(Entity.of("copied", component)), assets);
        copy(
                Map.of(
                        component.type().name(),
                        taken.entity("copied").components().get(0).encode()),
                assets);
    }

    /** Copies plain data from a scene with these assets. The name of a file that the scene holds becomes that file. */
    public static void copy(@Nullable Object plain, Assets assets) {
        ClipboardContent content = new ClipboardContent();
        Object value = plain;
        if (assets instanceof FileAssets files) {
            content.put(FOLDER, files.folder().toString());
            value = plain instanceof String name ? files.meant(name) : plain;
        }
        content.putString(DataText.write(new Data(value)));
        Clipboard.getSystemClipboard().setContent(content);
    }

    /** The plain data on the clipboard, with any paths as they were copied. */
    public static @Nullable Object read() {
        return DataText.read(requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""))
                .value();
    }

    /** A component made from what was {@link #read}, naming the same files from a scene with these assets. */
    public static Component rebased(Component pasted, Assets assets) {
        if (!(assets instanceof FileAssets here)
                || !(Clipboard.getSystemClipboard().getContent(FOLDER) instanceof String from)
                || from.equals(here.folder().toString())) {
            return pasted;
        }
        Scene moved = Relocation.rebased(Scene.of(Entity.of("pasted", pasted)), new FileAssets(Path.of(from)), here);
        return moved.entity("pasted").components().get(0);
    }
}
