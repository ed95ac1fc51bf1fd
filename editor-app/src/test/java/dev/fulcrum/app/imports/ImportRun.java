package dev.fulcrum.app.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An imported file, which can be run. */
record ImportRun(Imported imported) {
    static ImportRun of(Path file) throws IOException {
        Imported imported = Formats.read(file, Options.DEFAULT);
        assertThat(imported.loaded().problems()).noneMatch(problem -> problem.isError());
        return new ImportRun(imported);
    }

    /** {@code json} is written with single quotes, for legibility. */
    static ImportRun of(Path folder, String json) throws IOException {
        return of(Files.writeString(folder.resolve("a.json"), json.replace('\'', '"')));
    }

    Scene scene() {
        return imported.loaded().scene();
    }

    String remarks() {
        return String.join("\n", imported.report().lines(true));
    }

    EntityState after(int steps, String id) {
        try (World world = new World(scene(), imported.loaded().assets())) {
            while (world.steps() < steps) {
                world.step();
            }
            return world.state(id);
        }
    }

    /** The body "b" after two seconds. */
    EntityState body() {
        return after(120, "b");
    }
}
