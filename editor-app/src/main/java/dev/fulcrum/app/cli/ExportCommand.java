package dev.fulcrum.app.cli;

import dev.fulcrum.engines.Engines;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a scene that runs anywhere on its own, or one for another engine.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExportCommand extends Subcommand {
    /** The names that the help lists. */
    static final class FormatIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.EXPORTERS.stream().map(Exporter::id).iterator();
        }
    }

    @Parameters(paramLabel = "SCENE", description = "The scene to export.")
    private Path scene;

    @Mixin
    private ConvertFlags flags;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            completionCandidates = FormatIds.class,
            description = "One of ${COMPLETION-CANDIDATES}. By default the output's name decides.")
    private @Nullable String format;

    @Option(
            names = "--baked",
            description =
                    "Add what a loader for another engine needs: bodies, masses, pieces, filters, joints and art.")
    private boolean baked;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description =
                    "Write what this engine's loader reads, and say what it cannot do. A baked export is for the one that the settings name.")
    private @Nullable String engine;

    @Option(
            names = "--link-art",
            description =
                    "Copy Scene JSON's images to NAME_images beside it, under their names, rather than inline them.")
    private boolean linkArt;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        LoadedScene loaded = load(scene);
        Path output = flags.output();
        Exporter exporter = format == null ? Formats.exporterFor(output) : Formats.exporter(format);
        if (baked) {
            if (!exporter.suffix().equals(SceneFiles.SUFFIX)) {
                throw new BadValueException("Only Scene JSON can be baked.", "Leave out --baked.");
            }
            exporter = Formats.exporter("baked");
        }
        if (engine == null) {
            exporter = Engines.exporterFor(loaded.scene().settings().get(Settings.ENGINE), exporter);
        } else if (!engine.equals(Engines.OWN)) {
            Exporter own = Engines.exporterFor(engines().named(engine));
            if ((format != null || baked
                    ? !own.id().equals(exporter.id())
                    : !own.suffix().equals(exporter.suffix()))) {
                throw new BadValueException(
                        engine + " loads " + own.name() + ", not " + exporter.name() + ".",
                        "Name a file that ends with " + own.suffix() + ", and no other format.");
            }
            exporter = own;
        }
        OutputGuard guard = replace.guard("export").reading(scene);
        flags.print(
                Formats.write(
                        exporter,
                        loaded.scene(),
                        loaded.assets(),
                        output,
                        flags.options().linkingArt(linkArt),
                        guard),
                out());
        return Cli.OK;
    }
}
