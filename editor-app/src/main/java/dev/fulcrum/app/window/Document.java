package dev.fulcrum.app.window;

import dev.fulcrum.scene.edit.EditSession;
import java.nio.file.Path;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** An open scene: its edits, and the file that it belongs in. */
public final class Document {
    private final EditSession session;
    private final ReadOnlyObjectWrapper<@Nullable Path> file = new ReadOnlyObjectWrapper<>();

    Document(EditSession session, @Nullable Path file) {
        this.session = session;
        this.file.set(file);
    }

    public EditSession session() {
        return session;
    }

    /** Null until the scene is first saved. */
    public @Nullable Path file() {
        return file.get();
    }

    public ReadOnlyObjectProperty<@Nullable Path> fileProperty() {
        return file.getReadOnlyProperty();
    }

    void setFile(Path value) {
        file.set(value);
    }

    public String title() {
        Path path = file();
        if (path != null) {
            return path.getFileName().toString().replaceFirst("(?i)(\\.scene)?\\.json$", "");
        }
        return session.scene().name().isBlank() ? "Untitled" : session.scene().name();
    }
}
