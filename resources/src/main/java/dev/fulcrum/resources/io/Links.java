package dev.fulcrum.resources.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Follows symbolic links. */
public final class Links {
    /** As many as Linux follows; more are taken for a loop. */
    private static final int MOST_HOPS = 40;

    private Links() {}

    /** Where a path leads, also if nothing is there yet. */
    public static Path real(Path path) {
        Path at = path.toAbsolutePath();
        try {
            for (int hops = 0; hops < MOST_HOPS && Files.isSymbolicLink(at) && !Files.exists(at); hops++) {
                at = at.resolveSibling(Files.readSymbolicLink(at));
            }
            return at.toRealPath();
        } catch (IOException missing) {
            Path parent = at.getParent();
            return parent == null ? at : real(parent).resolve(at.getFileName()).normalize();
        }
    }
}
