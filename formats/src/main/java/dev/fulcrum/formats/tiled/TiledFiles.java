package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.MisplacedFiles;
import dev.fulcrum.formats.common.Vocabulary;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tilesets, templates and images that a map refers to. Each is read once, and only as what it should be. */
final class TiledFiles {
    /** An object that others start from. Its tile, if any, is numbered in its own tileset. */
    record Template(Doc object, Doc tileset, Path folder) {}

    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    /** Of maps, tilesets and templates, in JSON and as {@link TmxTree} gives them. Layers and objects are checked one by one. */
    static final Vocabulary KEYS = new Vocabulary("""
            type class name id version tiledversion orientation renderorder width height tilewidth tileheight infinite
            hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy backgroundcolor
            compressionlevel nextlayerid nextobjectid tilesets firstgid source columns tilecount margin spacing image
            imagewidth imageheight transparentcolor objectalignment tilerendersize fillmode tileoffset grid tiles
            probability terrain animation tileid duration objectgroup x y startx starty offsetx offsety parallaxx
            parallaxy opacity visible locked tintcolor mode color draworder repeatx repeaty encoding compression chunks
            objects object tileset template gid rotation ellipse capsule point polygon polyline  schemaLocation""", """
            layers data text properties propertytypes tileproperties tilepropertytypes terrains terraintypes
            wangsets transformations editorsettings""");

    final ProjectClasses classes;
    private final FileAssets assets;
    private final Intake intake;
    private final Report report;
    private final Map<Path, TiledTileset> tilesets = new HashMap<>();
    private final Map<List<Object>, Path> located = new HashMap<>();
    private final Map<Path, Template> templates = new HashMap<>();

    TiledFiles(Path folder, Intake intake, Report report) {
        assets = new FileAssets(folder).noting(intake::note);
        classes = new ProjectClasses(folder, intake, report);
        this.intake = intake;
        this.report = report;
    }

    Path folder() {
        return assets.folder();
    }

    /** A tileset as a map or template in {@code folder} lists it: embedded, or by its source. */
    TiledTileset tileset(Doc entry, Path folder) throws ResourceException {
        if (!entry.has("source")) {
            return new TiledTileset(entry, folder, this);
        }
        Path file = intake.note(locate(folder, entry.text("source")));
        // A tileset is art, which maps commonly share from a folder beside their own.
        if (!entry.text("source").replace('\\', '/').startsWith("../")) {
            intake.take(file);
        }
        TiledTileset tileset = tilesets.get(file);
        if (tileset == null) {
            tileset = new TiledTileset(read(file, "tileset", "tilewidth"), References.folderOf(file), this);
            tilesets.put(file, tileset);
        }
        return tileset;
    }

    /** An object of a file in {@code folder}, with what it inherits from its template. */
    Doc instance(Doc given, Path folder) throws ResourceException {
        if (!given.has("template")) {
            return given;
        }
        Doc base = template(given.text("template"), folder).object();
        Map<Object, Object> fields = new LinkedHashMap<>(base.fields());
        fields.keySet().removeAll(List.of("id", "x", "y"));
        if (SHAPES.stream().anyMatch(shape -> given.has(shape) && !Boolean.FALSE.equals(given.raw(shape)))) {
            fields.keySet().removeAll(SHAPES);
        }
        // As in Tiled, an empty name, class or size overrides nothing.
        Vec2 size = ObjectShapes.size(given);
        given.fields().forEach((key, value) -> {
            boolean unsaid = switch (String.valueOf(key)) {
                case "width", "height" -> size.x() <= 0 || size.y() <= 0;
                case "gid" -> given.get("gid", Kind.BITS, 0) == 0;
                default -> "".equals(value) || (SHAPES.contains(key) && Boolean.FALSE.equals(value));
            };
            if (!unsaid) {
                fields.put(key, value);
            }
        });
        fields.put("class", ProjectClasses.classOf(ProjectClasses.classOf(given).isEmpty() ? base : given));
        Map<String, Object> properties = classes.properties(
                base, template(given.text("template"), folder).folder());
        properties.keySet().removeAll(classes.properties(given).keySet());
        properties.putAll(classes.properties(given));
        fields.put("properties", properties);
        return new Doc(fields, given.place());
    }

    Template template(String reference, Path folder) throws ResourceException {
        Path file = locate(folder, reference);
        Template template = templates.get(file);
        if (template == null) {
            Doc doc = read(intake.take(file), "template", "object");
            template = new Template(doc.object("object"), doc.object("tileset"), References.folderOf(file));
            templates.put(file, template);
        }
        return template;
    }

    /** The image of a thing in {@code folder}, as the scene should refer to it; empty if it has none. */
    String image(Doc owner, Path folder) {
        String reference = owner.text("image");
        try {
            return reference.isEmpty() || References.isInline(reference)
                    ? reference
                    : References.relative(folder(), locate(folder, reference));
        } catch (ResourceException unusable) {
            report.leftOut("", String.valueOf(unusable.getMessage()));
            return "";
        }
    }

    /** The size of the image's file, by which Tiled goes; zero if it cannot be read. */
    Vec2 imageSize(Doc owner, Path folder) {
        String image = image(owner, folder);
        try {
            return image.isEmpty() ? Vec2.ZERO : assets.imageSize(image);
        } catch (BadValueException unreadable) {
            return Vec2.ZERO; // the scene's own warning names the image
        }
    }

    Report report() {
        return report;
    }

    static Map<String, Object> tree(byte[] bytes, String name) throws ResourceException {
        return Text.head(bytes).stripLeading().startsWith("<")
                ? TmxTree.of(XmlElement.parse(bytes, name))
                : JsonReader.read(bytes, name);
    }

    private Path locate(Path folder, String reference) throws ResourceException {
        Path file = located.get(List.of(folder, reference));
        if (file == null) {
            file = MisplacedFiles.locate(folder, reference, report);
            located.put(List.of(folder, reference), file);
        }
        return file;
    }

    private Doc read(Path file, String kind, String essentialKey) throws ResourceException {
        if (!Files.exists(file)) {
            throw new ResourceException(file + ": the map needs this " + kind
                    + ", but there is no such file. Put it there, or mend the path in Tiled.");
        }
        Doc doc = new Doc(tree(FileBytes.read(file), file.toString()), kind + " " + file.getFileName());
        if (!doc.has(essentialKey) || doc.has("layers")) {
            throw new ResourceException(file + ": this is not a Tiled " + kind + ". Mend the map's path to it.");
        }
        KEYS.check(doc.fields(), "", report);
        return doc;
    }
}
