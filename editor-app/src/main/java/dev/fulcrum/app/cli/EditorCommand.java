package dev.fulcrum.app.cli;

import dev.fulcrum.app.editor.EditorLauncher;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.text.Wording;
import java.io.PrintWriter;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The form with no command, which opens the editor. */
@Command(
        name = "fulcrum",
        versionProvider = EditorCommand.Version.class,
        customSynopsis = {"fulcrum [FILE]", "       fulcrum COMMAND [--help] ..."},
        description = "A visual physics editor for 2D and 3D collider scenes. With no command, opens the editor.",
        footer = "%nExit status: 0 fine, 1 a check failed, 2 bad input.")
final class EditorCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A scene to open, or a file to import.")
    private @Nullable Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    final Engines engines;

    EditorCommand(Engines engines) {
        this.engines = engines;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Fulcrum " + Objects.toString(Cli.class.getPackage().getImplementationVersion(), "(development build)")
            };
        }
    }

    @Override
    public Integer call() throws ResourceException {
        if (file != null && !Files.exists(file)) {
            throw new ResourceException(file + ": no such file or command. "
                    + Wording.suggestion(file.toString(), Cli.commandNames()) + "See fulcrum --help.");
        }
        return open(file, err());
    }

    /** Returns the exit status, once the window has closed. */
    static int open(@Nullable Path file, PrintWriter err) {
        Optional<String> advice = DisplayAdvice.ofThisMachine();
        advice.ifPresent(err::println);
        if (advice.isPresent()) {
            return Cli.BAD_INPUT;
        }
        // JavaFX warns when it is on the class path, where it works well.
        Logger javafxLog = Logger.getLogger("javafx");
        javafxLog.setFilter(
                record -> !String.valueOf(record.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            EditorLauncher.launch(file);
        } finally {
            Reference.reachabilityFence(javafxLog);
        }
        return Cli.OK;
    }
}
