package dev.fulcrum.app.cli;

import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "asset",
        description = "Import, generate, refit and list collider assets.",
        subcommands = {
            AssetCommand.Import.class,
            AssetCommand.Reimport.class,
            GenerateCommand.class,
            RefitCommand.class,
            AssetCommand.Listing.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AssetCommand {
    private AssetCommand() {}

    @Command(
            name = "import",
            description = "Give a collider, a model, a scene or a map a stable id, in a manifest beside it.")
    static final class Import extends Subcommand {
        @Parameters(
                paramLabel = "FILE",
                description =
                        "A *.collider.json, OBJ, glTF or GLB file, a scene or a map. A collider or model from outside the project is copied to its assets folder.")
        private Path file;

        @Option(
                names = "--project",
                paramLabel = "DIR",
                description = "The project's folder. Default: the project that FILE is in, or else its folder.")
        private @Nullable Path project;

        @Option(
                names = "--id",
                paramLabel = "ID",
                description = "Such as asset://colliders/barrel. Default: from the file's name.")
        private @Nullable String id;

        @Mixin
        private IncludeFlag include;

        @Mixin
        private ReplaceFlag replace;

        @Override
        public Integer call() throws ResourceException {
            Path folder = project == null
                    ? References.folderOf(file)
                    : project.endsWith(Project.FILE_NAME) ? References.folderOf(project) : project;
            if (project != null && !Files.isDirectory(folder)) {
                throw new ResourceException(folder + ": no such folder. Make it first, or check --project.");
            }
            Optional<Project> found = Project.find(folder);
            Manifest manifest = AssetImporter.importFile(
                    file, found.map(Project::folder).orElse(folder), id, include.folders(), replace.isGiven());
            if (found.isEmpty() && project != null) {
                // Without this file, a scene in a subfolder would not know where to look for the id.
                Project created = Project.create(folder);
                created.save();
                out().println("Made " + created.file());
            }
            warnAbout(manifest, this);
            out().println("Imported " + manifest.id() + ": " + manifest.file());
            return Cli.OK;
        }
    }

    @Command(name = "reimport", description = "Check a changed source and bring its manifest up to date. The id stays.")
    static final class Reimport extends Subcommand {
        @Parameters(
                paramLabel = "MANIFEST",
                arity = "1..*",
                description = "A *.asset.json file, or the source beside it.")
        private List<Path> files;

        @Override
        public Integer call() throws ResourceException {
            for (Path file : files) {
                Manifest manifest = AssetImporter.reimport(
                        AssetImporter.isSource(file) && !Files.exists(Manifest.fileFor(file))
                                ? file
                                : Manifest.fileFor(file));
                warnAbout(manifest, this);
                out().println("Reimported " + manifest.id() + ": " + manifest.file());
            }
            return Cli.OK;
        }
    }

    @Command(
            name = "list",
            description =
                    "List a project's models, colliders and other assets. Exits with 1 if a manifest or a fit is stale.")
    static final class Listing extends Subcommand {
        @Option(
                names = "--project",
                paramLabel = "DIR",
                description = "A folder in the project. Default: the current one.")
        private Path project = Path.of("");

        @Override
        public Integer call() throws ResourceException {
            if (!Files.isDirectory(project)) {
                throw new ResourceException(project + ": no such folder. Check --project.");
            }
            Path root = new FileAssets(project).root();
            List<AssetEntry> entries = Stream.concat(
                            AssetEntry.list(root).stream(),
                            new AssetIndex(root)
                                            .files(file -> AssetImporter.isSource(file)
                                                    && Files.exists(Manifest.fileFor(file)))
                                            .stream()
                                            .map(AssetEntry::of))
                    .distinct()
                    .toList();
            for (AssetEntry entry : entries) {
                Path manifest = Manifest.fileFor(entry.file());
                if (entry.manifest() == null && Files.exists(manifest)) {
                    Manifest.read(manifest); // a damaged one is refused with its cause, not listed as missing
                }
                out().println(References.relative(root, entry.file()) + "\t"
                        + (entry.manifest() == null
                                ? "not imported"
                                : entry.manifest().id()) + (entry.stale() ? "\tstale" : ""));
            }
            List<Path> unfit = new AssetIndex(root)
                    .files(file ->
                            (ColliderFiles.isCollider(file) || FitFiles.isScene(file)) && FitFiles.isStale(file));
            unfit.forEach(file -> err().println(file
                    + ": a collider is stale, since its model has changed. Run fulcrum asset refit on it."));
            return !unfit.isEmpty() || entries.stream().anyMatch(AssetEntry::stale) ? Cli.CHECK_FAILED : Cli.OK;
        }
    }

    private static void warnAbout(Manifest manifest, Subcommand command) throws ResourceException {
        Path source = manifest.source();
        if (ColliderFiles.isCollider(source)) {
            command.report(
                    source, ColliderFiles.problems(ColliderFiles.read(FileBytes.read(source), source.toString())));
        }
    }
}
