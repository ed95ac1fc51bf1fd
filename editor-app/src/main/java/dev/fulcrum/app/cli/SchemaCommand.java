package dev.fulcrum.app.cli;

import dev.fulcrum.app.schema.ReferencePage;
import dev.fulcrum.app.schema.Schemas;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli sets the fields
@Command(name = "schema", description = "Print a file's JSON Schema, or the reference page.")
final class SchemaCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "KIND", description = "scene (the default), project, collider or baked.")
    private Schemas.FileKind kind = Schemas.FileKind.SCENE;

    @Option(names = "--reference", description = "Print every field as Markdown instead.")
    private boolean reference;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file.")
    private @Nullable Path output;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws ResourceException {
        String text = reference ? ReferencePage.text() : Schemas.text(kind);
        if (output == null) {
            out().print(text);
        } else {
            replace.guard("schema")
                    .write(output, Output.of(reference ? OutputKind.REFERENCE : OutputKind.SCHEMA, text));
        }
        return Cli.OK;
    }
}
