import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Does the npm loaders' part of a build where there is a Node, and says what it skips where there is none. From the
 * repository's root: {@code java packaging/Npm.java build}, then {@code check} or {@code bundle FILE.zip FOLDER}.
 */
public final class Npm {
    private static final Path WORKSPACE = Path.of("engines/npm");
    private static final int OLDEST_NODE = 20;

    private Npm() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Optional<File> npm = onPath(File.separatorChar == '\\' ? "npm.cmd" : "npm");
        if (npm.isEmpty() || nodeVersion() < OLDEST_NODE) {
            String skipped = switch (args[0]) {
                case "build" -> "building the npm loaders, and so the Java tests that run them";
                case "check" -> "the tests, type checker, linter and formatter check of the npm loaders in " + WORKSPACE;
                default -> "packaging the npm loaders";
            };
            System.err.println("SKIPPED, for want of Node " + OLDEST_NODE + " or later with npm: " + skipped + ".");
            return;
        }
        switch (args[0]) {
            case "build" -> {
                run(npm.get(), "install", "--include=dev", "--prefer-offline");
                run(npm.get(), "run", "build");
            }
            case "check" -> {
                run(npm.get(), "run", "lint");
                run(npm.get(), "test");
            }
            default -> {
                bundle(Path.of(args[1]));
                Path tarballs = Files.createDirectories(Path.of(args[2])).toAbsolutePath();
                license();
                run(npm.get(), "pack", "--workspaces", "--silent", "--pack-destination", tarballs.toString());
            }
        }
    }

    /** A package is packed with the licence in its own folder. */
    private static void license() throws IOException {
        try (Stream<Path> folders = Files.list(WORKSPACE)) {
            for (Path folder : folders.filter(each -> Files.exists(each.resolve("package.json"))).toList()) {
                Files.copy(Path.of("LICENSE"), folder.resolve("LICENSE"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** The manifests and what was built; the engines themselves are fetched when a user asks. */
    private static void bundle(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
                Stream<Path> files = Files.walk(WORKSPACE)) {
            for (Path each : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = WORKSPACE.relativize(each).toString().replace('\\', '/');
                if (name.matches("([^/]+/)?package\\.json|[^/]+/dist/.*") && !name.matches(".*(node_modules|\\.test\\.).*")) {
                    ZipEntry entry = new ZipEntry(name);
                    entry.setTime(0);
                    zip.putNextEntry(entry);
                    Files.copy(each, zip);
                }
            }
        }
    }

    private static int nodeVersion() throws IOException {
        Optional<File> node = onPath(File.separatorChar == '\\' ? "node.exe" : "node");
        if (node.isEmpty()) {
            return 0;
        }
        Process process = new ProcessBuilder(node.get().getPath(), "--version").start();
        String version = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return version.matches("(?s)v\\d+\\..*") ? Integer.parseInt(version.substring(1, version.indexOf('.'))) : 0;
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program).getAbsoluteFile())
                .filter(File::canExecute)
                .findFirst();
    }

    private static void run(File npm, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(npm.getPath()));
        command.addAll(List.of(arguments));
        if (new ProcessBuilder(command).directory(WORKSPACE.toFile()).inheritIO().start().waitFor() != 0) {
            System.err.println("This failed in " + WORKSPACE + ": npm " + String.join(" ", arguments));
            System.exit(1);
        }
    }
}
