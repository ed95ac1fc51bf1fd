package dev.fulcrum.resources.asset;

import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The manifests beneath a folder, by id. It looks for them when first asked, and never reads a source. */
public final class AssetIndex {
    public static final String SCHEME = "asset://";
    private static final int MAX_DEPTH = 16;
    private static final int MAX_VISITED = 200_000;
    private static final int VISITS_PER_POLL = 1000;
    private static final Set<String> BUILD_FOLDERS = Set.of("node_modules", "target");

    private final Path root;
    private int visited;
    private @Nullable List<Manifest> manifests;
    private final List<String> unreadable = new ArrayList<>();

    public AssetIndex(Path root) {
        this.root = root;
    }

    public static boolean isId(String reference) {
        return reference.startsWith(SCHEME);
    }

    public Path root() {
        return root;
    }

    /** The next question looks at the disk again. */
    public synchronized void forget() {
        manifests = null;
    }

    /** Forgets at once in an ordinary project, and only every so many calls in one that is slow to search. */
    public synchronized void age() {
        visited -= VISITS_PER_POLL;
        if (visited <= 0) {
            forget();
        }
    }

    /** Every manifest that has this id; more than one is a mistake. */
    public synchronized List<Manifest> withId(String id) {
        return manifests().stream().filter(manifest -> manifest.id().equals(id)).toList();
    }

    public synchronized List<String> ids() {
        return manifests().stream().map(Manifest::id).toList();
    }

    public synchronized Manifest manifest(String id) throws ResourceException {
        List<Manifest> found = withId(id);
        if (found.size() > 1) {
            throw new ResourceException(id + ": both " + found.get(0).file() + " and "
                    + found.get(1).file() + " have this id. Delete one, or import its source under another id.");
        }
        if (found.isEmpty()) {
            String broken = unreadable.isEmpty() ? "" : " (" + unreadable.get(0) + ")";
            throw new ResourceException(id + ": no asset in " + root + " has this id" + broken + ". "
                    + Wording.nearest(
                                    id.substring(SCHEME.length()),
                                    manifests().stream()
                                            .map(each -> each.id().substring(SCHEME.length()))
                                            .toList())
                            .map(near -> "Did you mean \"" + SCHEME + near + "\"? ")
                            .orElse("")
                    + "Import it with fulcrum asset import, or give the file's path.");
        }
        return found.get(0);
    }

    private List<Manifest> manifests() {
        if (manifests == null) {
            List<Manifest> found = new ArrayList<>();
            unreadable.clear();
            for (Path file :
                    files(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(Manifest.SUFFIX))) {
                try {
                    found.add(Manifest.read(file));
                } catch (ResourceException failure) {
                    unreadable.add(String.valueOf(failure.getMessage()));
                }
            }
            manifests = found;
        }
        return manifests;
    }

    /** The files beneath the root, shallowest first and then by name, leaving out hidden and build folders and other projects. */
    public List<Path> files(Predicate<Path> wanted) {
        return walk(wanted, false);
    }

    /** Every such file, and the folders that were searched. */
    public List<Path> filesAndFolders() {
        return walk(file -> true, true);
    }

    private synchronized List<Path> walk(Predicate<Path> wanted, boolean foldersToo) {
        List<Path> found = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(root));
        visited = 0;
        while (!folders.isEmpty() && visited < MAX_VISITED) {
            for (Path path : list(folders.remove())) {
                visited++;
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    if (isSearched(path)) {
                        folders.add(path);
                        if (foldersToo) {
                            found.add(path);
                        }
                    }
                } else if (wanted.test(path)) {
                    found.add(path);
                }
            }
        }
        return found;
    }

    /** Whether a manifest beside this file would be found. */
    public boolean covers(Path file) {
        Path folder = file.getParent();
        return folder != null
                && folder.startsWith(root)
                && (folder.equals(root) || (!Files.isSymbolicLink(folder) && isSearched(folder) && covers(folder)));
    }

    private boolean isSearched(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return !name.startsWith(".")
                && !BUILD_FOLDERS.contains(name)
                && folder.getNameCount() - root.getNameCount() <= MAX_DEPTH
                && !Files.exists(Home.projectFileIn(folder));
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        } catch (IOException | UncheckedIOException notReadable) {
            return List.of();
        }
    }
}
