package dev.fulcrum.formats;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.formats.demi.DemiImporter;
import dev.fulcrum.formats.gltf.GlbExporter;
import dev.fulcrum.formats.gltf.GltfImporter;
import dev.fulcrum.formats.godot.GodotExporter;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.formats.obj.ObjImporter;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.rube.B2dJsonExporter;
import dev.fulcrum.formats.rube.RubeImporter;
import dev.fulcrum.formats.tiled.TiledImporter;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.validation.Validator;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every format that scenes come from and go to. */
public final class Formats {
    /** The first that recognises a file reads it. */
    public static final List<Importer> IMPORTERS =
            List.of(new TiledImporter(), new RubeImporter(), new GltfImporter(), new DemiImporter(), new ObjImporter());

    /** The first whose suffix fits a file's name writes it, unless another is asked for. */
    public static final List<Exporter> EXPORTERS = List.of(
            SceneJson.PLAIN,
            SceneJson.BAKED,
            new GodotExporter(),
            new B2dJsonExporter(),
            new GlbExporter(false),
            new GlbExporter(true));

    /** The pixels in a metre of {@link #godotFiles}. */
    public static final double GODOT_PIXELS = GodotExporter.USUAL_PIXELS;

    private Formats() {}

    /** The importer for a file, by its content; empty for a Fulcrum scene and for what is unknown. */
    public static Optional<Importer> detect(Path file) throws ResourceException {
        return detect(new Source(file));
    }

    private static Optional<Importer> detect(Source source) {
        return IMPORTERS.stream().filter(format -> format.recognises(source)).findFirst();
    }

    public static Imported read(Path file, Options options) throws ResourceException {
        Source source = new Source(file);
        Importer format = detect(source).orElse(null);
        if (format == null) {
            source.checkJson();
            throw new ResourceException(file + ": " + whyNotImported(source));
        }
        Report report = new Report();
        try {
            options.included().forEach(source.intake()::allow);
            Scene scene = format.read(source, options, report);
            source.intake().check();
            Limits.check(scene, file.toString());
            return new Imported(new LoadedScene(scene, new FileAssets(source.folder()), null), format, report);
        } catch (BadValueException bad) {
            throw new ResourceException(file + ": " + bad.getMessage(), bad);
        }
    }

    private static String whyNotImported(Source source) {
        if (source.json().containsKey("entities")) {
            return "this is a Fulcrum scene, which needs no import. Open or run it as it is.";
        }
        if (Models.isModel(source.file()) || ColliderFiles.isCollider(source.file())) {
            return "this is a model or a collider, not a scene. Add it to a project with fulcrum asset import.";
        }
        return "not in a format that can be imported. Give one of: "
                + IMPORTERS.stream().map(Importer::name).collect(Collectors.joining(", ")) + ".";
    }

    /** Exports, replacing nothing but an earlier export. */
    public static Report write(Exporter format, Scene scene, FileAssets assets, Path file, Options options)
            throws ResourceException {
        return write(format, scene, assets, file, options, new OutputGuard("export", OutputGuard.Consent.NONE));
    }

    /** @throws InvalidSceneException if the scene has errors */
    public static Report write(
            Exporter format, Scene scene, FileAssets assets, Path file, Options options, OutputGuard guard)
            throws ResourceException {
        List<Problem> errors = Validator.validate(scene, assets).stream()
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidSceneException(errors);
        }
        Report report = new Report();
        try {
            Intake intake = new Intake(assets.folder(), assets.root(), options.included());
            FileAssets noting = assets.noting(intake::take);
            Output output = format.make(noting.detached(scene), noting, file, options, report);
            intake.check();
            guard.using(scene, assets).write(file, output);
        } catch (BadValueException bad) {
            throw new ResourceException(file + ": not written. " + bad.getMessage(), bad);
        }
        return report;
    }

    public static Exporter exporter(String id) {
        return EXPORTERS.stream()
                .filter(format -> format.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadValueException(
                        "There is no format \"" + id + "\".",
                        "Give one of: " + EXPORTERS.stream().map(Exporter::id).collect(Collectors.joining(", "))
                                + "."));
    }

    /** The format that a file's name asks for. Any other JSON, or a name with no extension, is a Fulcrum scene. */
    public static Exporter exporterFor(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return EXPORTERS.stream()
                .filter(format -> name.endsWith(format.suffix()))
                .findFirst()
                .orElseGet(() -> {
                    if (name.endsWith(".json") || !name.contains(".")) {
                        return EXPORTERS.get(0);
                    }
                    throw new BadValueException(
                            file + ": no format has this extension.",
                            "Name a format, or end the name with one of: "
                                    + EXPORTERS.stream()
                                            .map(Exporter::suffix)
                                            .distinct()
                                            .collect(Collectors.joining(", "))
                                    + ".");
                });
    }

    /** The texts of a Godot export without its art, by their paths from the folder of {@code name}, which is one of them. */
    public static Map<String, String> godotFiles(Scene scene, Assets assets, String name, Report report) {
        return GodotExporter.withoutArt(scene, assets, name, report);
    }
}
