package dev.fulcrum.resources.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Traced;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A JSON file as it was written, kept so that a save changes only the text of what was edited. */
public final class JsonText {
    /** The origin of an object: which one it is in which text, in the order that they open. */
    private record Place(JsonText text, int ordinal) {}

    /** Gives the data that would be written for a file's content, had it been read and not edited. */
    public interface Codec {
        Map<String, @Nullable Object> normalise(Map<String, Object> data) throws ResourceException;
    }

    private final byte[] bytes;
    private final String name;

    /** {@code bytes} must not be changed afterwards; {@code name} stands for them in messages. */
    public JsonText(byte[] bytes, String name) {
        this.bytes = bytes;
        this.name = name;
    }

    /** The text that an object, or what it was encoded from, was {@link #read} from. */
    public static Optional<JsonText> of(Map<String, ?> data) {
        return Traced.originOf(data) instanceof Place place ? Optional.of(place.text) : Optional.empty();
    }

    /** Saves data in place of what a file holds. A file that is missing, or is not of the codec's kind, is written afresh. */
    public static void update(Path file, Map<String, ?> data, Codec codec) throws ResourceException {
        byte[] content;
        try {
            content = new JsonText(FileBytes.read(file), file.toString()).with(data, codec);
        } catch (ResourceException nothingToKeep) {
            content = JsonWriter.pretty(data).getBytes(UTF_8);
        }
        write(file, content);
    }

    /** Leaves a file that has this content untouched, so that nothing that watches it is disturbed. */
    public static void write(Path file, byte[] content) throws ResourceException {
        if (!Files.isRegularFile(file)
                || file.toFile().length() != content.length
                || !Arrays.equals(FileBytes.read(file), content)) {
            FileBytes.write(file, content);
        }
    }

    /** The content, in which every object is {@link Traced}. */
    public Map<String, Object> read() throws ResourceException {
        return read(TreeBuilder.Items.AS_WRITTEN);
    }

    /** The same, with each item of the list under a key converted as soon as it is read, so that the list is never held as written. */
    public Map<String, Object> read(String key, UnaryOperator<@Nullable Object> conversion) throws ResourceException {
        return read(new TreeBuilder.Items(key, conversion));
    }

    private Map<String, Object> read(TreeBuilder.Items items) throws ResourceException {
        return JsonReader.read(bytes, name, ordinal -> new Traced(new Place(this, ordinal)), items);
    }

    public boolean hasComments() throws ResourceException {
        return Excerpt.of(Text.decode(bytes, name)).hasComments();
    }

    /** The same bytes if they hold this data already; otherwise UTF-8, with the comments and layout of all that remains. */
    public byte[] with(Map<String, ?> data, Codec codec) throws ResourceException {
        Map<String, @Nullable Object> was = codec.normalise(read());
        return Pairing.same(was, data)
                ? bytes
                : Patcher.patch(Text.decode(bytes, name), was, data).getBytes(UTF_8);
    }
}
