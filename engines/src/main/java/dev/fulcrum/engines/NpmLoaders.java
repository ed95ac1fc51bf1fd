package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.ResourceException;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The npm workspace of the loaders that run on Node. A checkout has its sources, and a packaged Fulcrum carries it built. */
final class NpmLoaders {
    /** Packaging adds it. */
    private static final String BUNDLE = "npm.zip";

    /** The package that all the others use. */
    private static final String SHARED = "@fulcrum/scene";

    private NpmLoaders() {}

    static boolean isBundled() {
        return NpmLoaders.class.getResource(BUNDLE) != null;
    }

    /** Each bundle has a folder of its own, so that a new Fulcrum never runs an old one's loaders. */
    static Path folder(Machine machine) {
        Path checkout = machine.checkout();
        if (checkout != null) {
            return checkout.resolve("engines/npm");
        }
        CRC32 sum = new CRC32();
        sum.update(bundle());
        return machine.settings().resolve("engines/npm-" + Long.toHexString(sum.getValue()));
    }

    /** @param packages those to build in a checkout. A packaged Fulcrum has them all built. */
    static void install(Machine machine, List<String> packages, Consumer<String> progress) throws IOException {
        Path npm = machine.program("npm")
                .orElseThrow(() -> new ResourceException(
                        "There is no npm on the PATH. Install Node 22 or later, from https://nodejs.org"));
        Path folder = folder(machine);
        progress.accept("Installing the loaders in " + folder);
        if (machine.checkout() != null) {
            run(npm, folder, progress, "install", "--include=dev", "--no-audit", "--no-fund");
            run(npm, folder, progress, "run", "build", "--workspace=" + SHARED);
            for (String each : packages) {
                run(npm, folder, progress, "run", "build", "--workspace=" + each);
            }
        } else {
            unpack(folder);
            run(npm, folder, progress, "install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund");
        }
    }

    private static byte[] bundle() {
        try (InputStream in = NpmLoaders.class.getResourceAsStream(BUNDLE)) {
            return in == null ? new byte[0] : in.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static void unpack(Path folder) throws IOException {
        if (!isBundled()) {
            throw new ResourceException(
                    "This Fulcrum was packaged without its npm loaders. Use a release, or run this in a checkout.");
        }
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bundle()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static void run(Path npm, Path folder, Consumer<String> progress, String... arguments) throws IOException {
        Process process = new ProcessBuilder(Stream.concat(Stream.of(npm.toString()), Stream.of(arguments))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        List<String> said;
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            said = lines.lines()
                    .peek(progress)
                    .filter(line -> line.contains("error"))
                    .toList();
        }
        if (process.onExit().join().exitValue() != 0) {
            throw new ResourceException("npm " + arguments[0] + " failed in " + folder + ". "
                    + said.stream().limit(3).map(line -> line + "\n").collect(Collectors.joining())
                    + "Mend that, and try again.");
        }
    }
}
