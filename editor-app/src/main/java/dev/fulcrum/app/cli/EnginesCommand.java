package dev.fulcrum.app.cli;

import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.scene.Dimension;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "engines",
        description = "List the engines that --engine takes, each with its version or what to install.")
final class EnginesCommand extends Subcommand {
    @Option(
            names = "--install",
            arity = "0..*",
            paramLabel = "NAME",
            description = "First fetch and build the loaders that run on Node, with your npm: all, or those named.")
    private @Nullable List<String> install;

    @Override
    public Integer call() throws IOException {
        if (install != null) {
            engines().installNpmLoaders(install, line -> {
                err().println(line);
                err().flush();
            });
        }
        row(Engines.OWN, "2D 3D", new EditorCommand.Version().getVersion()[0]);
        for (ForeignEngine engine : engines().all()) {
            String dimensions = (engine.dimensions().contains(Dimension.TWO_D) ? "2D " : "   ")
                    + (engine.dimensions().contains(Dimension.THREE_D) ? "3D" : "");
            row(engine.name(), dimensions, engines().state(engine));
        }
        out().println();
        out().println("Add your own in " + engines().userFile());
        return Cli.OK;
    }

    private void row(String name, String dimensions, String state) {
        out().printf("%-12s %-6s %s%n", name, dimensions, state);
        out().flush();
    }
}
