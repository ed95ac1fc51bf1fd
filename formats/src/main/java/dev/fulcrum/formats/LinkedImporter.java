package dev.fulcrum.formats;

import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.resources.asset.SceneImporter;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the source of an instance in any format that can be imported. */
public final class LinkedImporter implements SceneImporter {
    @Override
    public Optional<Scene> read(Path file, @Nullable Double pixelsPerMetre, Intake intake) throws ResourceException {
        Source source = new Source(file, intake);
        for (Importer format : Formats.IMPORTERS) {
            if (format.recognises(source)) {
                try {
                    return Optional.of(format.read(source, new Options(pixelsPerMetre).linked(true), new Report()));
                } catch (BadValueException bad) {
                    throw new ResourceException(file + ": " + bad.getMessage(), bad);
                }
            }
        }
        return Optional.empty();
    }
}
