package dev.fulcrum.resources.io;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a scene belongs. Symbolic links are followed, so that it runs the same by whatever path it is reached. One that
 * is in no project, but is linked into one, belongs to that.
 *
 * @param folder what its paths are relative to
 * @param project the folder of the nearest project file, if there is one
 */
public record Home(Path folder, @Nullable Path project) {
    public static final String PROJECT_FILE = "fulcrum.project.json";

    /** The home of a scene file, which need not exist. */
    public static Home of(Path file) {
        Home linked = in(file.toAbsolutePath().resolveSibling(""));
        if (!Files.isSymbolicLink(file)) {
            return linked;
        }
        Home target = in(Links.real(file).resolveSibling(""));
        return target.project != null ? target : new Home(target.folder, linked.project);
    }

    /** The home of the scenes in a folder. */
    public static Home in(Path folder) {
        Path given = folder.toAbsolutePath().normalize();
        Path real = Links.real(folder);
        Path project = projectAbove(real);
        Path givenProject = given.equals(real) ? project : projectAbove(given);
        // A link above the project changes nothing within it, so the user's own spelling is kept.
        return givenProject != null
                        && (project == null
                                || Links.real(givenProject)
                                        .resolve(givenProject.relativize(given))
                                        .equals(real))
                ? new Home(given, givenProject)
                : new Home(real, project);
    }

    /** The project's folder, or else the scene's. */
    public Path root() {
        return project != null ? project : folder;
    }

    /** The project file of a folder, in the letter case that it has if it exists. */
    public static Path projectFileIn(Path folder) {
        return LetterCase.find(folder.resolve(PROJECT_FILE));
    }

    private static @Nullable Path projectAbove(Path folder) {
        Path at = folder;
        while (at != null
                && !(Files.isDirectory(at)
                        && !LetterCase.matches(at.resolve(PROJECT_FILE)).isEmpty())) {
            at = at.getParent();
        }
        return at;
    }
}
