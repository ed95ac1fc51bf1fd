package dev.fulcrum.app.cli;

import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.convert.Options;
import dev.fulcrum.resources.convert.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What import and export share. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ConvertFlags {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private Path output;

    @Option(
            names = {"--pixels-per-metre", "--pixels-per-meter"},
            paramLabel = "N",
            description = "The scale of a format that measures in pixels.")
    private @Nullable Double pixelsPerMetre;

    @Option(names = "--verbose", description = "Name every entity that a remark is about, not only the first few.")
    private boolean verbose;

    Options options() {
        return new Options(pixelsPerMetre);
    }

    /** The file to write, which is never the one that is read. */
    Path outputFor(Path input) throws IOException {
        if (Files.exists(output) && Files.isSameFile(input, output)) {
            throw new ResourceException(output + ": the result would replace its own source. Name another file.");
        }
        return output;
    }

    void print(Report report, PrintWriter out) {
        report.lines(verbose).forEach(out::println);
    }
}
