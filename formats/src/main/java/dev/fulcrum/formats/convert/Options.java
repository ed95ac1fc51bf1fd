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
 * @param linkArt whether Scene JSON has its images as files beside it, rather than inlined
 * @param linked whether an import stays tied to its file, and so takes ids that last through edits there rather than names
 */
public record Options(@Nullable Double pixelsPerMetre, List<Path> included, boolean linkArt, boolean linked) {
    public static final Options DEFAULT = new Options(null);

    public Options {
        if (pixelsPerMetre != null && !(pixelsPerMetre >= 0.01 && pixelsPerMetre <= 100_000)) {
            throw new BadValueException(
                    "Cannot use " + pixelsPerMetre + " pixels a metre.", "Give a number from 0.01 to 100000.");
        }
    }

    public Options(@Nullable Double pixelsPerMetre) {
        this(pixelsPerMetre, List.of(), false, false);
    }

    public Options linkingArt(boolean value) {
        return new Options(pixelsPerMetre, included, value, linked);
    }

    public Options linked(boolean value) {
        return new Options(pixelsPerMetre, included, linkArt, value);
    }

    public Options including(List<Path> more) {
        return new Options(
                pixelsPerMetre, Stream.concat(included.stream(), more.stream()).toList(), linkArt, linked);
    }

    public double pixelsPerMetreOr(double usual) {
        return pixelsPerMetre == null ? usual : pixelsPerMetre;
    }
}
