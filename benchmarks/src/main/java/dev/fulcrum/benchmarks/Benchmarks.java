package dev.fulcrum.benchmarks;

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
            WindowSpeed.class,
            Soak.class,
            Rewind.class,
            ColdRun.class
        })
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmarks())
                .execute(arguments.length == 0 ? new String[] {"compare"} : arguments));
    }
}
