package dev.fulcrum.engines;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where engines are looked for.
 *
 * @param settings the user's own settings folder, which need not exist
 * @param checkout the root of the checkout that this program was built in; null for a packaged one
 */
public record Machine(Path settings, @Nullable Path checkout, Map<String, String> environment) {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    public static Machine current(Path settings) {
        return new Machine(settings.toAbsolutePath(), ownCheckout(), System.getenv());
    }

    /** The first of some programs that is on the PATH. A relative entry could lead into a project, and is passed over. */
    public Optional<Path> program(String... names) {
        List<Path> folders = Stream.of(environment
                        .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                        .split(File.pathSeparator))
                .map(File::new)
                .filter(folder -> folder.isAbsolute() && folder.isDirectory())
                .map(File::toPath)
                .toList();
        return Stream.of(names)
                .flatMap(name -> WINDOWS ? Stream.of(name + ".exe", name + ".cmd") : Stream.of(name))
                .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** Starts a class of this program in a Java of its own. */
    public Launch java(String mainClass, String... arguments) {
        Path home = Path.of(System.getProperty("java.home"));
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        return new Launch(
                Stream.concat(
                                Stream.of(
                                        home.resolve("bin/java").toString(),
                                        "-XX:+UseSerialGC",
                                        "-XX:TieredStopAtLevel=1",
                                        "-cp",
                                        classPath,
                                        mainClass),
                                Stream.of(arguments))
                        .toList(),
                home);
    }

    /** A build's classes are somewhere under the {@code target} folder of the checkout, or of one of its modules. */
    private static @Nullable Path ownCheckout() {
        if (NpmLoaders.isBundled()) {
            return null;
        }
        Path at;
        try {
            at = Path.of(Machine.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException notAFile) {
            return null;
        }
        while (at != null && !at.endsWith("target")) {
            at = at.getParent();
        }
        return Stream.iterate(at, Objects::nonNull, Path::getParent)
                .skip(1)
                .limit(2)
                .filter(root -> Files.isRegularFile(root.resolve("engines/pom.xml")))
                .findFirst()
                .orElse(null);
    }
}
