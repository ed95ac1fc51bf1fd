import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Builds, in target/dist, a runnable jar, an app with its own Java runtime, this system's installer, and the loaders
 * for games. Run it from the repository's root: {@code java packaging/Dist.java}.
 */
public final class Dist {
    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final boolean WINDOWS = SYSTEM.startsWith("windows");
    private static final boolean MAC = SYSTEM.startsWith("mac");
    private static final String NAME = WINDOWS || MAC ? "Fulcrum" : "fulcrum";
    private static final String DESCRIPTION = "A visual physics editor for 2D and 3D collider scenes";
    private static final String MODULES = "java.desktop,java.logging,java.naming,java.sql,java.xml,jdk.charsets,"
            + "jdk.dynalink,jdk.incubator.vector,jdk.management,jdk.unsupported,javafx.controls";
    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:+UseSerialGC",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--sun-misc-unsafe-memory-access=allow",
            "--add-modules=jdk.incubator.vector",
            "--enable-native-access=javafx.graphics");

    private static final Path BUILT = Path.of("editor-app/target/dist");
    private static final Path DIST = Path.of("target/dist");
    private static final Path LOADERS = DIST.resolve("loaders");
    private static final Path WORK = DIST.resolve("work");
    private static final Path INPUT = WORK.resolve("input");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path NOTICES = Path.of("THIRD-PARTY-NOTICES.md");
    private static final Path EDITOR_OPTIONS = Path.of("packaging/editor.options");
    private static final Path ICON = Path.of("editor-app/src/main/resources/dev/fulcrum/app/window/icon.png");

    private Dist() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (!Files.exists(NOTICES)) {
            fail("Run this from the repository's root: java packaging/Dist.java");
        }
        build();
        List<Path> libraries = list(BUILT.resolve("lib"));
        gatherInput(libraries);
        writeRunnableJar();
        linkRuntime(libraries);
        String version = version();
        makeImage(version);
        makeInstaller(version);
        delete(WORK);
        list(DIST).forEach(System.out::println);
    }

    private static void build() throws IOException, InterruptedException {
        delete(DIST);
        for (String parent : List.of(".", "engines")) {
            for (Path module : list(Path.of(parent))) {
                delete(module.resolve("target/dist"));
            }
        }
        List<String> command = new ArrayList<>(WINDOWS ? List.of("cmd", "/c", ".\\mvnw.cmd") : List.of("sh", "mvnw"));
        Collections.addAll(command, "-B -q -Dlauncher -Dbuild.folder=target/dist -Pdist -am package -pl".split(" "));
        // Left to npm, the web engine would take a second run of Maven, which would compile the engine again.
        command.add(isOnPath(WINDOWS ? "npm.cmd" : "npm") ? "editor-app,engines/web" : "editor-app");
        run(command);
        bundleLoaders();
    }

    /** Puts the built npm loaders where {@code fulcrum engines --install} looks for them, and packs them for games. */
    private static void bundleLoaders() throws IOException, InterruptedException {
        Path bundle = Files.createDirectories(WORK).resolve("npm.zip");
        run(List.of(tool("java"), "packaging/Npm.java", "build"));
        run(List.of(tool("java"), "packaging/Npm.java", "bundle", bundle.toString(), LOADERS.toString()));
        for (String jar : Files.exists(bundle) ? List.of("fulcrum.jar", "fulcrum-all.jar") : List.<String>of()) {
            try (FileSystem zip = FileSystems.newFileSystem(BUILT.resolve(jar))) {
                copy(bundle, zip.getPath("dev/fulcrum/engines/npm.zip"));
            }
        }
    }

    /** JavaFX goes into the runtime. The other libraries stay on the class path, since not all of them are modules. */
    private static void gatherInput(List<Path> libraries) throws IOException {
        copy(BUILT.resolve("fulcrum.jar"), INPUT.resolve("fulcrum.jar"));
        copy(Path.of("LICENSE"), INPUT.resolve("LICENSE"));
        copy(NOTICES, INPUT.resolve(NOTICES));
        String notices = Files.readString(NOTICES);
        for (Path jar : libraries) {
            String name = jar.getFileName().toString();
            if (!name.startsWith("fulcrum-") && !notices.contains("`" + name.split("-")[0] + "`")) {
                fail(name + " is not in " + NOTICES + ". Add a row for it.");
            }
            if (!name.startsWith("javafx-")) {
                copy(jar, INPUT.resolve("lib").resolve(name));
            }
            if (name.startsWith("fulcrum-gdx-box2d-")) {
                copy(jar, LOADERS.resolve(name));
            }
            extractLicences(jar, INPUT.resolve("licenses").resolve(name.replace(".jar", "")));
        }
    }

    private static void extractLicences(Path jar, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
                if (name.matches("(?i).*(licen[sc]e|notice)(\\.txt|\\.md)?")) {
                    Files.write(
                            Files.createDirectories(folder).resolve(name),
                            zip.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    private static void writeRunnableJar() throws IOException {
        Path jar = DIST.resolve("fulcrum.jar");
        copy(BUILT.resolve("fulcrum-all.jar"), jar);
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(INPUT)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().endsWith(".jar")) {
                    copy(
                            file,
                            zip.getPath(
                                    "META-INF",
                                    INPUT.relativize(file).toString().replace('\\', '/')));
                }
            }
        }
    }

    private static void linkRuntime(List<Path> libraries) throws IOException, InterruptedException {
        String javafx = libraries.stream()
                .filter(jar -> jar.getFileName().toString().matches("javafx-\\w+-[\\d.]+-.+\\.jar"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        run(List.of(
                tool("jlink"),
                "--module-path=" + javafx,
                "--add-modules=" + MODULES,
                "--output=" + RUNTIME,
                "--no-header-files",
                "--no-man-pages",
                "--compress=2"));
        // The archive of the runtime's own classes, which a linked runtime lacks and starts slowly without.
        run(List.of(RUNTIME.resolve("bin/java").toString(), "-Xshare:dump", "-XX:+UseSerialGC", "-Xlog:disable"));
    }

    private static void makeImage(String version) throws IOException, InterruptedException {
        List<String> command = jpackage("app-image", version);
        Collections.addAll(command, "--input", INPUT.toString(), "--main-jar", "fulcrum.jar");
        Collections.addAll(command, "--runtime-image", RUNTIME.toString());
        Stream.concat(JAVA_OPTIONS.stream(), optionsIn(EDITOR_OPTIONS))
                .forEach(option -> Collections.addAll(command, "--java-options", option));
        if (WINDOWS) {
            // A Windows program has a console or a window, so the commands get a launcher of their own.
            Path properties = Files.write(
                    WORK.resolve("cli.properties"),
                    List.of("win-console=true", "java-options=" + String.join(" ", JAVA_OPTIONS)));
            Collections.addAll(command, "--add-launcher", "fulcrum-cli=" + properties);
        }
        run(command);
        if (!WINDOWS && !MAC) {
            replaceLauncher(DIST.resolve(NAME));
        }
    }

    private static Stream<String> optionsIn(Path file) throws IOException {
        return Files.readAllLines(file).stream().filter(line -> line.startsWith("-"));
    }

    /** The editor, a large run and a small command each want other options, and only a script can choose. */
    private static void replaceLauncher(Path image) throws IOException {
        Files.write(image.resolve("bin/fulcrum"), Files.readAllBytes(Path.of("packaging/linux/launcher")));
        for (Path options : List.of(EDITOR_OPTIONS, Path.of("packaging/stepping.options"))) {
            copy(options, image.resolve("lib/app").resolve(options.getFileName()));
        }
        delete(image.resolve("lib/libapplauncher.so"));
        delete(image.resolve("lib/app/fulcrum.cfg"));
    }

    private static void makeInstaller(String version) throws IOException, InterruptedException {
        List<String> needed = WINDOWS ? List.of("candle.exe") : MAC ? List.of() : List.of("dpkg-deb", "fakeroot");
        if (!needed.stream().allMatch(Dist::isOnPath)) {
            System.err.println("No installer is made, since that needs " + needed + " on the path.");
            return;
        }
        List<String> command = jpackage(WINDOWS ? "msi" : MAC ? "dmg" : "deb", version);
        Collections.addAll(
                command, "--app-image", DIST.resolve(MAC ? NAME + ".app" : NAME).toString());
        Collections.addAll(command, "--license-file", "LICENSE");
        if (WINDOWS) {
            Collections.addAll(command, "--win-menu", "--win-per-user-install");
        } else if (!MAC) {
            Collections.addAll(command, "--linux-shortcut", "--linux-app-category", "devel");
            Collections.addAll(command, "--linux-package-deps", "libgtk-3-0, libxtst6");
            Collections.addAll(command, "--resource-dir", "packaging/linux");
        }
        run(command);
    }

    private static List<String> jpackage(String type, String version) throws IOException {
        List<String> command = new ArrayList<>(List.of(tool("jpackage"), "--type", type, "--dest", DIST.toString()));
        Collections.addAll(command, "--name", NAME, "--vendor", "Fulcrum", "--description", DESCRIPTION);
        // macOS refuses a version that starts with zero.
        Collections.addAll(command, "--app-version", MAC ? version.replaceFirst("^0\\.", "1.") : version);
        Collections.addAll(command, "--icon", icon().toString());
        return command;
    }

    /** Both ICO and ICNS can hold a 256-pixel PNG as it is, behind a short header. */
    private static Path icon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        if (WINDOWS) {
            ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
            ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0});
            return Files.write(
                    WORK.resolve("icon.ico"),
                    ico.putInt(png.length).putInt(22).put(png).array());
        }
        if (MAC) {
            ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
            icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
            icns.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length);
            return Files.write(WORK.resolve("icon.icns"), icns.put(png).array());
        }
        return ICON;
    }

    private static String version() throws IOException {
        try (JarFile jar = new JarFile(BUILT.resolve("fulcrum.jar").toFile())) {
            return jar.getManifest()
                    .getMainAttributes()
                    .getValue("Implementation-Version")
                    .replace("-SNAPSHOT", "");
        }
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static boolean isOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }

    private static void run(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(command).inheritIO();
        // Nearly all of the app is compressed already.
        process.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
        if (process.start().waitFor() != 0) {
            fail("This failed: " + String.join(" ", command));
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    if (WINDOWS) {
                        path.toFile().setWritable(true);
                    }
                    Files.delete(path);
                }
            }
        }
    }
}
