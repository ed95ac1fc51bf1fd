package dev.fulcrum.formats.convert;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.resources.json.JsonReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file to import, read once for all the importers that look at it. */
public final class Source {

    private final Path file;
    private final Home home;
    private final byte[] bytes;
    private final Intake intake;
    private Map<String, Object> json = Map.of();
    private @Nullable ResourceException notJson;

    public Source(Path file) throws ResourceException {
        this(file, null);
    }

    /** With no {@code intake}, it has one of its own, which allows the files of its project. */
    public Source(Path file, @Nullable Intake intake) throws ResourceException {
        this.file = file;
        home = Home.in(file.toAbsolutePath().resolveSibling(""));
        this.intake = intake != null ? intake : new Intake(folder(), home.root(), List.of());
        bytes = FileBytes.read(file);
        try {
            json = JsonReader.read(bytes, file.toString());
            json.remove(Stamp.KEY);
        } catch (ResourceException e) {
            notJson = e;
        }
    }

    public Path file() {
        return file;
    }

    /** What the file's paths are relative to. */
    public Path folder() {
        return home.folder();
    }

    /** An importer notes here each other file whose content it puts in the scene. */
    public Intake intake() {
        return intake;
    }

    /** The file's name up to its first dot. */
    public String title() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\..*", "");
    }

    /** The content, which must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /** The start of the content as text. */
    public String head() {
        return Text.head(bytes);
    }

    /** The top object; empty if the content is not JSON. */
    public Map<String, Object> json() {
        return json;
    }

    /** Throws if the content looks like JSON but is broken. */
    public void checkJson() throws ResourceException {
        String start = head().strip();
        if (notJson != null && (start.isEmpty() || "{/`".indexOf(start.charAt(0)) >= 0)) {
            throw notJson;
        }
    }
}
