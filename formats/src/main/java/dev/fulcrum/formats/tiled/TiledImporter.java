package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a Tiled map, in TMX or JSON. Its bottom-left corner becomes the origin. */
public final class TiledImporter implements Importer {
    private static final Pattern XML_ROOT = Pattern.compile("<(map|tileset|template)[\\s>]");

    @Override
    public String name() {
        return "Tiled map";
    }

    @Override
    public List<String> extensions() {
        return List.of("tmx", "tmj", "json");
    }

    @Override
    public boolean usesPixels() {
        return true;
    }

    @Override
    public boolean recognises(Source source) {
        String head = source.head().stripLeading();
        return source.json().containsKey("tilewidth")
                || (head.startsWith("<") && XML_ROOT.matcher(head).find());
    }

    @Override
    public Scene read(Source source, Options options, Report report) throws ResourceException {
        Doc doc = new Doc(
                source.json().isEmpty()
                        ? TiledFiles.tree(source.bytes(), source.file().toString())
                        : source.json(),
                "");
        if (!doc.has("orientation") && !doc.has("layers")) {
            throw new BadValueException(
                    "This is a Tiled tileset or template, not a map.", "Import a map that uses it.");
        }
        TiledFiles.KEYS.check(doc.fields(), "", report);
        Projection projection = new Projection(doc);
        TiledFiles files = new TiledFiles(source.folder(), source.intake(), report);
        double scale = options.pixelsPerMetreOr(ownScale(doc, files, projection));
        if (options.pixelsPerMetre() == null) {
            report.assumed("", "A metre is " + Wording.number(scale) + " pixels.");
        }
        TiledMap first = convert(doc, new TiledMap(doc, projection, files, scale, options.linked()), false);
        boolean nothingCollides = first.entities.stream()
                .allMatch(entity -> entity.all(ComponentType.Role.COLLIDER).isEmpty());
        TiledMap map = nothingCollides
                ? convert(doc, new TiledMap(doc, projection, files, scale, options.linked()), true)
                : first;
        map.finish(doc);
        report.addAll(map.report);
        return map.paths.follow(
                Scene.EMPTY.with(Scene.NAME, source.title()).plus(map.entities), map.objects.values(), report);
    }

    private static TiledMap convert(Doc doc, TiledMap map, boolean guessesSolids) throws ResourceException {
        new MapLayers(map, guessesSolids).addAll(doc, map.traits(Traits.NONE, doc, ProjectClasses.Use.MAP, ""));
        return map;
    }

    /** The map's own property, or its class's, or else one tile a metre. */
    private static double ownScale(Doc map, TiledFiles files, Projection projection) {
        return Stream.of(
                        files.classes.properties(map),
                        files.classes.defaults(map.text("class"), ProjectClasses.Use.MAP))
                .flatMap(TiledImporter::flattened)
                .filter(property ->
                        Traits.key(String.valueOf(property.getKey())).equals(Traits.SCALE))
                .findFirst()
                .map(property -> new Options(
                                map.decode(String.valueOf(property.getKey()), Kind.NUMBER, property.getValue()))
                        .pixelsPerMetreOr(1))
                .orElse(projection.tile().x());
    }

    /** Properties, with the members of those that are classes in their place. */
    private static Stream<Map.Entry<?, ?>> flattened(Map<?, ?> properties) {
        return properties.entrySet().stream()
                .flatMap(property ->
                        property.getValue() instanceof Map<?, ?> members ? flattened(members) : Stream.of(property));
    }
}
