package dev.fulcrum.app.window;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The platform's file choosers, starting in the folder of the scene in front, or else the last one used. */
final class PlatformChoosers implements FileChoosers {
    private static final String LAST_FOLDER = "folder";
    private static final Duration UNBLOCKING = Duration.millis(250);
    private final EditorWindow window;

    PlatformChoosers(EditorWindow window) {
        this.window = window;
    }

    @Override
    public Optional<Path> open(String title, Filter... filters) {
        FileChooser chooser = chooser(title, filters);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return ask(chooser::showOpenDialog);
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, Filter filter) {
        FileChooser chooser = chooser(title, filter);
        chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_"));
        return ask(chooser::showSaveDialog)
                .map(file -> withExtension(file, filter.extensions().get(0)));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(new File(System.getProperty("user.home")));
        return ask(chooser::showDialog);
    }

    /** Completes a missing or partial extension, unless that names a file which the chooser never asked about replacing. GTK selects all before the last dot, so typing over "Untitled.scene.json" leaves only ".json". */
    static Path withExtension(Path file, String extension) {
        String typed = String.valueOf(file.getFileName());
        String stem = typed.replaceFirst("(?i)(\\.(" + extension.replace('.', '|') + "))+$", "");
        Path full = file.resolveSibling(stem + "." + extension);
        boolean deliberate = typed.equalsIgnoreCase(stem + "." + extension)
                || (stem.equals(typed) && typed.matches(".*\\.\\p{Alpha}+"));
        return deliberate || Files.isRegularFile(file) || Files.exists(full) ? file : full;
    }

    private FileChooser chooser(String title, Filter... filters) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        for (Filter filter : filters) {
            // macOS matches only what follows the last dot.
            List<String> patterns = filter.extensions().stream()
                    .map(each -> "*." + each.substring(each.lastIndexOf('.') + 1))
                    .distinct()
                    .toList();
            if (!patterns.isEmpty()) {
                chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(filter.name(), patterns));
            }
        }
        Path scene = window.current().openFile().file();
        File folder = scene != null
                ? scene.toFile().getParentFile()
                : new File(window.preferences().text(LAST_FOLDER, System.getProperty("user.home")));
        if (folder != null && folder.isDirectory()) {
            chooser.setInitialDirectory(folder);
        }
        return chooser;
    }

    private Optional<Path> ask(Function<Stage, @Nullable File> dialog) {
        Stage stage = window.stage();
        boolean maximized = stage.isMaximized();
        double area = stage.getWidth() * stage.getHeight();
        File file = dialog.apply(stage);
        if (maximized) {
            // GTK restores a window while a chooser blocks it, and refuses to maximise it until that has gone.
            PauseTransition gone = new PauseTransition(UNBLOCKING);
            gone.setOnFinished(event -> {
                if (stage.getWidth() * stage.getHeight() < area) {
                    stage.setMaximized(false);
                    stage.setMaximized(true);
                }
            });
            gone.play();
        }

        if (file != null && file.getParent() != null) {
            window.preferences().put(LAST_FOLDER, file.getParent());
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
