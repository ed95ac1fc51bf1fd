package dev.fulcrum.app.cli;

import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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

    @Mixin
    private IncludeFlag include;

    Options options() throws ResourceException {
        return new Options(pixelsPerMetre).including(include.folders());
    }

    Path output() {
        return output;
    }

    void print(Report report, PrintWriter out) {
        report.lines(verbose).forEach(out::println);
    }
}
