package dev.fulcrum.app.cli;

import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.generate.ColliderGenerator;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.ColliderFit;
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
        description = "Import, generate and list collider assets.",
        subcommands = {
            AssetCommand.Import.class,
            AssetCommand.Reimport.class,
            AssetCommand.Generate.class,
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

    @Command(name = "generate", description = "Make a *.collider.json file from a model.")
    static final class Generate extends Subcommand {
        @Parameters(paramLabel = "MODEL", description = "An OBJ, glTF or GLB file.")
        private Path model;

        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "FILE",
                description = "The *.collider.json file to write.")
        private Path output;

        @Option(
                names = "--method",
                paramLabel = "METHOD",
                description = "primitive, hull, mesh or decomposition (the default).")
        private ColliderFit.Method method = ColliderFit.Method.DECOMPOSITION;

        @Option(
                names = "--max-parts",
                paramLabel = "N",
                description = "The most hulls in a decomposition. Default: ${DEFAULT-VALUE}.")
        private int maxParts = ColliderFit.MAX_PARTS.defaultValue();

        @Mixin
        private IncludeFlag include;

        @Mixin
        private ReplaceFlag replace;

        @Override
        public Integer call() throws ResourceException {
            if (maxParts < 1 || maxParts > 256) {
                throw new BadValueException("--max-parts is " + maxParts + ".", "Give 1 to " + 256 + ".");
            }
            if (!ColliderFiles.isCollider(output)) {
                throw new ResourceException(
                        output + ": not a collider's name. End it in " + ColliderFiles.SUFFIX + ".");
            }
            AssetImporter.checkLink(
                    model, new FileAssets(model.toAbsolutePath().resolveSibling("")).root(), include.folders());
            Component source = ColliderGenerator.generate(
                    Models.read(model), ColliderFit.of(method).with(ColliderFit.MAX_PARTS, maxParts), Progress.IGNORED);
            report(model, ColliderFiles.problems(source));
            Path manifest = Manifest.fileFor(output);
            boolean imported = Files.exists(manifest);
            if (imported) {
                Manifest.read(manifest); // a damaged one is refused before anything is written
            }
            if (replace.isGiven() && hasComments(output)) {
                ColliderFiles.write(output, source);
            } else {
                replace.guard("generate")
                        .reading(model)
                        .write(output, Output.of(OutputKind.COLLIDER, JsonWriter.pretty(source.encode())));
            }
            if (imported) {
                AssetImporter.reimport(manifest);
            }
            out().println(output + ": " + ColliderFiles.summary(source));
            return Cli.OK;
        }
    }

    @Command(
            name = "list",
            description = "List a project's models, colliders and other assets. Exits with 1 if a manifest is stale.")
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
            return entries.stream().anyMatch(AssetEntry::stale) ? Cli.CHECK_FAILED : Cli.OK;
        }
    }

    private static boolean hasComments(Path file) {
        try {
            JsonText text = new JsonText(FileBytes.read(file), file.toString());
            return !text.read().isEmpty() && text.hasComments();
        } catch (ResourceException unreadable) {
            return false;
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
