package dev.fulcrum.app.cli;

import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.Machine;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.RunFailedException;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;

/** Runs a command line, and turns bad input into a message and an exit status. */
public final class Cli {
    public static final int OK = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;
    /** A fault in Fulcrum itself. */
    private static final int INTERNAL_ERROR = 70;

    private static final List<Class<?>> COMMANDS = List.of(
            // One a line, in the order that --help lists them.
            RunCommand.class,
            CheckCommand.class,
            WhyCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            EnginesCommand.class,
            ExampleCommand.class,
            SchemaCommand.class,
            AssetCommand.class,
            RenderCommand.class,
            ImportCommand.class,
            RigCommand.class,
            ExportCommand.class);

    private Cli() {}

    /** Returns the exit status. */
    public static int execute(PrintWriter out, PrintWriter err, String... args) {
        // Reading the options' declarations is slow, and the plain ways to open the editor have none.
        if (args.length == 0 || (args.length == 1 && namesScene(args[0]))) {
            try {
                return EditorCommand.open(args.length == 0 ? null : Path.of(args[0]), err);
            } catch (RuntimeException failure) {
                return failed(failure, err);
            }
        }
        try (Engines engines = new Engines(Machine.current(Preferences.usualFolder()))) {
            return execute(engines, out, err, args);
        }
    }

    static int execute(Engines engines, PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = new CommandLine(new EditorCommand(engines));
        // Building a command's model is slow, so only the one that is asked for is built.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0 && nameOf(command).equals(args[0]))
                .toList();
        (named.isEmpty() && args.length > 0 ? COMMANDS : named).forEach(line::addSubcommand);
        line.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Cli::path)
                .setParameterExceptionHandler((failure, given) -> misused(failure, given, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, err));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            // Java itself reads this variable, so the advice holds for the packaged app and the jar too.
            err.println("Out of memory. Simplify the input, or allow more with JAVA_TOOL_OPTIONS=-Xmx4g.");
            return BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static boolean namesScene(String argument) {
        return argument.endsWith(SceneFiles.SUFFIX) && !argument.startsWith("-") && new File(argument).isFile();
    }

    static List<String> commandNames() {
        return COMMANDS.stream().map(Cli::nameOf).toList();
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(CommandLine.Command.class).name();
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException(text + " cannot name a file here (" + e.getReason()
                    + "). For accents and other scripts, use a UTF-8 locale such as LANG=C.UTF-8.");
        }
    }

    private static int misused(CommandLine.ParameterException failure, String[] args, PrintWriter err) {
        String first = args.length == 0 ? "" : args[0];
        if (failure.getCommandLine().getParent() == null && first.matches("\\w+")) {
            err.println(
                    ("There is no command \"" + first + "\". " + Wording.suggestion(first, commandNames())).strip());
        } else {
            err.println(failure.getMessage());
            CommandLine.UnmatchedArgumentException.printSuggestions(failure, err);
        }
        err.println("See " + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return BAD_INPUT;
    }

    private static int failed(Exception failure, PrintWriter err) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof IOException
                || cause instanceof BadValueException
                || cause instanceof InvalidSceneException
                || cause instanceof RunFailedException) {
            err.println(cause.getMessage());
            return BAD_INPUT;
        }
        err.println("This is a fault in Fulcrum. Please report it with the lines below.");
        failure.printStackTrace(err);
        return INTERNAL_ERROR;
    }
}
