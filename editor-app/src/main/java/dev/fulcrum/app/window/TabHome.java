package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.SceneHome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a tab's scene lives, as the inspector's file fields need to know. */
record TabHome(Workspace workspace) implements SceneHome {
    @Override
    public @Nullable Path folder() {
        return workspace.openFile().file() == null
                ? null
                : workspace.openFile().assets().folder();
    }

    @Override
    public Optional<Path> chooseFile(String kind, List<String> extensions) {
        return workspace.choosers().open("Choose a file", new FileChoosers.Filter(kind, extensions));
    }
}
