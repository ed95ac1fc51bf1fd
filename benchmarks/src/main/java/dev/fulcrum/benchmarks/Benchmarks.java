package dev.fulcrum.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        description = "Measures Fulcrum.",
        subcommands = {
            Comparison.class,
            Scaling.class,
            ViewportSpeed.class,
            ArtSpeed.class,
            WindowSpeed.class,
            OpenSpeed.class,
            Soak.class,
            Rewind.class
        })
public final class Benchmarks {
    private Benchmarks() {}

    /** What a subcommand prints in a process of its own, with this one's options. */
    static String inFreshProcess(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Benchmarks.class.getName()));
        command.addAll(arguments);
        return Outcome.output(command);
    }

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmarks())
                .execute(arguments.length == 0 ? new String[] {"compare"} : arguments));
    }
}
