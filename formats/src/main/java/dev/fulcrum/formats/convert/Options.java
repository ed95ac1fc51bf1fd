package dev.fulcrum.formats.convert;

import dev.fulcrum.scene.BadValueException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices for a conversion.
 *
 * @param pixelsPerMetre the scale of a format that measures in pixels; null leaves it to the format
 * @param included folders outside the project whose files may be taken in
 */
public record Options(@Nullable Double pixelsPerMetre, List<Path> included) {
    public static final Options DEFAULT = new Options(null);

    public Options {
        if (pixelsPerMetre != null && !(pixelsPerMetre >= 0.01 && pixelsPerMetre <= 100_000)) {
            throw new BadValueException(
                    "Cannot use " + pixelsPerMetre + " pixels a metre.", "Give a number from 0.01 to 100000.");
        }
    }

    public Options(@Nullable Double pixelsPerMetre) {
        this(pixelsPerMetre, List.of());
    }

    public Options including(List<Path> more) {
        return new Options(
                pixelsPerMetre, Stream.concat(included.stream(), more.stream()).toList());
    }

    public double pixelsPerMetreOr(double usual) {
        return pixelsPerMetre == null ? usual : pixelsPerMetre;
    }
}
