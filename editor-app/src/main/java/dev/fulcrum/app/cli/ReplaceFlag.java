package dev.fulcrum.app.cli;

import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.LoadedScene;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that writes a file. */
final class ReplaceFlag {
    @Option(names = "--replace", description = "Replace a file even if it is not this command's own earlier output.")
    private boolean replace;

    boolean isGiven() {
        return replace;
    }

    OutputGuard guard(String command) {
        return new OutputGuard(command, replace ? OutputGuard.Consent.ALL : OutputGuard.Consent.NONE);
    }

    OutputGuard guard(String command, Path scene, LoadedScene loaded) {
        return guard(command).reading(scene).using(loaded.scene(), loaded.assets());
    }
}
