package dev.fulcrum.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.DoubleStream;

/** Loads the peers' native libraries from their jars. */
final class Natives {
    private Natives() {}

    static void load(String resource) {
        try (InputStream library = requireNonNull(Natives.class.getResourceAsStream(resource), resource)) {
            Path file = Files.createTempFile("fulcrum-peer", ".so");
            Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static float[] floats(DoubleStream numbers) {
        double[] doubles = numbers.toArray();
        float[] floats = new float[doubles.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) doubles[i];
        }
        return floats;
    }
}
