package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes an entity of each object of an object layer. */
final class MapObjects {
    private static final Pattern TRIGGER_NAME = Pattern.compile("(?i)trigger|sensor|zones?\\b");

    /** A line that something follows must not block it. */
    private static final Pattern ROUTE_NAME = Pattern.compile("(?i)patrol|route|waypoint");

    private final TiledMap map;
    private final Entity layerEntity;
    private final Traits layerTraits;
    private final LayerLook look;

    MapObjects(TiledMap map, Entity layerEntity, Traits layerTraits, LayerLook look) {
        this.map = map;
        this.layerEntity = layerEntity;
        this.layerTraits = layerTraits;
        this.look = look;
    }

    void addAll(Doc layer) throws ResourceException {
        Limits.requireAtMost(
                Limits.MAX_ENTITIES, map.entities.size() + layer.list("objects").size(), "entities");
        List<Doc> objects = new ArrayList<>(layer.objects("objects"));
        if (!layer.word("draworder", "").equals("index")) {
            objects.sort(Comparator.comparingDouble(object ->
                    map.projection.objectPosition(ObjectShapes.position(object)).y()));
        }
        for (Doc object : objects) {
            map.entities.add(
                    convert(object.has("id") ? object.named(layer.place() + ", object " + object.text("id")) : object));
        }
    }

    private Entity convert(Doc given) throws ResourceException {
        Doc object = map.files.instance(given, map.files.folder());
        int cell = object.get("gid", Kind.BITS, 0);
        TiledMap.Found tile = cell == given.get("gid", Kind.BITS, 0)
                ? map.find(cell)
                : tileOf(map.files.template(given.text("template"), map.files.folder()), cell);
        String className = ProjectClasses.classOf(object).isEmpty() && tile != null
                ? ProjectClasses.classOf(tile.doc())
                : ProjectClasses.classOf(object);
        String fallback = ((className.isEmpty() ? "object" : className) + " " + object.text("id"))
                .strip()
                .replace('/', '_');
        Entity entity = map.entity(
                TiledMap.lastingId("object", given), object.text("name"), fallback, className, layerEntity.id());
        TiledFiles.KEYS.check(given.fields(), entity.id(), map.report);
        map.objects.putIfAbsent(given.text("id"), entity.id());
        Entity built = build(entity, object, tile, cell);
        Map<Object, Object> properties = tile == null
                ? new LinkedHashMap<>(map.files.classes.defaults(className, ProjectClasses.Use.OBJECT))
                : tile.tileset().properties(tile.tile(), ProjectClasses.classOf(object));
        properties.putAll(map.files.classes.properties(object));
        // On a marker, a word of physics such as "mass" can only be meant for the game.
        return GameData.withAll(
                built,
                map.gameData(tile == null && ObjectShapes.isMarker(object) ? properties : Traits.rest(properties)));
    }

    private Entity build(Entity entity, Doc object, TiledMap.@Nullable Found tile, int cell) {
        if (tile != null) {
            Traits ofTile = tile.tileset()
                    .traits(tile.tile(), ProjectClasses.classOf(object), layerTraits, entity.id(), map.report);
            return tileObject(
                    entity,
                    object,
                    tile,
                    cell,
                    ofTile.with(map.files.classes.properties(object), entity.id(), map.report));
        }
        Traits traits = map.traits(layerTraits, object, ProjectClasses.Use.OBJECT, entity.id());
        if (cell != 0) {
            map.report.leftOut(entity.id(), "Its tile is in no tileset, so only its place is kept.");
            return entity.plus(transform(object, Vec2.ZERO, Vec2.ONE));
        }
        return shapeObject(entity, object, traits);
    }

    private TiledMap.@Nullable Found tileOf(TiledFiles.Template template, int cell) throws ResourceException {
        TiledTileset tileset = map.files.tileset(template.tileset(), template.folder());
        int tile = Tilemap2D.tileOf(cell) - template.tileset().integer("firstgid", 1);
        return tileset.holds(tile) ? new TiledMap.Found(tileset, 1, tile) : null;
    }

    /** An object turns clockwise about its position. {@code pivot} is the screen offset from there to the entity's origin. */
    private Component transform(Doc object, Vec2 pivot, Vec2 scale) {
        double clockwise = object.number("rotation", 0);
        Vec2 origin =
                map.projection.objectPosition(ObjectShapes.position(object)).plus(pivot.rotated(clockwise));
        return Terse.transform(map.point(origin), -clockwise, scale);
    }

    private Entity shapeObject(Entity entity, Doc object, Traits given) {
        Vec2 centre = object.has("polygon") || object.has("polyline")
                ? Vec2.ZERO
                : ObjectShapes.size(object).times(0.5);
        Entity placed = entity.plus(transform(object, map.projection.objectOffset(centre), Vec2.ONE));
        if (object.has("text")) {
            map.report.leftOut(entity.id(), "Text is not drawn; only its place is kept.");
        }
        UnaryOperator<Vec2> placing = point -> map.metres(map.projection.objectOffset(point.minus(centre)));
        if (object.has("polygon") || object.has("polyline")) {
            ObjectShapes.pieces(object, placing, 0, entity.id(), new Report())
                    .forEach(piece -> map.paths.note(entity.id(), piece, given, layerTraits));
        }
        if (given.forbidsShape() || ObjectShapes.isMarker(object)) {
            return placed;
        }
        Traits traits = given;
        boolean unsaid = given.collides() == null
                && given.bodyType() == null
                && !given.collider().isSet(Collider.IS_TRIGGER);
        String names = entity.name() + " " + ProjectClasses.classOf(object) + " " + layerEntity.name();
        if (unsaid
                && (TRIGGER_NAME.matcher(names).find()
                        || (object.has("polyline") && ROUTE_NAME.matcher(names).find()))) {
            map.report.assumed(
                    entity.id(), "It is a trigger, going by its name, class or layer. A \"trigger\" property decides.");
            traits = given.asTrigger();
        }
        for (Piece2D piece : ObjectShapes.pieces(
                object,
                placing,
                map.projection.slantsObjects() ? 0 : 1 / map.pixelsPerMetre,
                entity.id(),
                map.report)) {
            placed = placed.plus(traits.dress(ObjectShapes.collider(piece, ObjectShapes.isRectangle(object))));
        }
        return traits.embody(placed);
    }

    private Entity tileObject(Entity entity, Doc object, TiledMap.Found found, int cell, Traits traits) {
        TiledTileset tileset = found.tileset();
        Vec2 natural = tileset.size(found.tile());
        Vec2 given = ObjectShapes.size(object);
        Vec2 size = given.x() == 0 || given.y() == 0 ? natural : given;
        Vec2 stretch = new Vec2(size.x() / natural.x(), size.y() / natural.y());
        if (tileset.doc().word("fillmode", "").equals("preserve-aspect-fit")) {
            stretch = Vec2.ONE.times(Math.min(stretch.x(), stretch.y()));
        }
        Vec2 pivot = new Vec2(0.5, 0.5)
                .minus(alignment(tileset))
                .times(size)
                .plus(tileset.offset().times(stretch));
        Vec2 mirror = new Vec2((cell & Tilemap2D.FLIP_X) == 0 ? 1 : -1, (cell & Tilemap2D.FLIP_Y) == 0 ? 1 : -1);
        Component sprite = sprite(entity.id(), object, found);
        List<Doc> shapes = tileset.shapes(found.tile());
        if (traits.forbidsShape() || (shapes.isEmpty() && !traits.asksForShape())) {
            return entity.plus(transform(object, pivot, stretch))
                    .plus(Terse.with(
                            Terse.with(sprite, Sprite2D.FLIP_X, mirror.x() < 0), Sprite2D.FLIP_Y, mirror.y() < 0));
        }
        // A tile's shapes flip with its picture.
        Entity placed =
                entity.plus(transform(object, pivot, stretch.times(mirror))).plus(sprite);
        double metre = map.pixelsPerMetre;
        if (shapes.isEmpty()) {
            traits.reportGuessedShape(entity.id(), map.report);
            placed = placed.plus(traits.dress(
                    BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, Tidy.round(natural.times(1 / metre)))));
        }
        for (Doc shape : shapes) {
            UnaryOperator<Vec2> placing = tileset.placing(found.tile(), shape);
            boolean tilted = shape.flag("capsule", false) && shape.number("rotation", 0) % 90 != 0;
            boolean staysRound = !tilted && !tileset.slantsShapes() && Math.abs(stretch.x() / stretch.y() - 1) < 1e-3;
            Traits own = tileset.traitsOfShape(found.tile(), shape, traits, entity.id(), map.report);
            if (own.forbidsShape()) {
                continue;
            }
            if (own.bodyType() != traits.bodyType() || !own.body().equals(traits.body())) {
                map.report.leftOut(entity.id(), "A body's properties on a tile's shape. Put them on the tile.");
            }
            for (Piece2D piece : ObjectShapes.pieces(
                    shape,
                    point -> placing.apply(point).minus(natural.times(0.5)).times(1 / metre),
                    staysRound ? 1 / metre : 0,
                    entity.id(),
                    map.report)) {
                placed = placed.plus(own.dress(ObjectShapes.collider(piece, ObjectShapes.isRectangle(shape))));
            }
        }
        return traits.embody(placed);
    }

    /** Where a tile object's position is in its picture, as fractions from the top-left. */
    private Vec2 alignment(TiledTileset tileset) {
        String name = tileset.doc().word("objectalignment", "");
        if (name.isEmpty() || name.equals("unspecified")) {
            return new Vec2(map.projection.isIsometric() ? 0.5 : 0, 1);
        }
        return new Vec2(
                name.endsWith("left") ? 0 : name.endsWith("right") ? 1 : 0.5,
                name.startsWith("top") ? 0 : name.startsWith("bottom") ? 1 : 0.5);
    }

    private Component sprite(String entity, Doc object, TiledMap.Found found) {
        TiledTileset tileset = found.tileset();

        Component sprite = look.of(object)
                .on(Sprite2D.TYPE.create())
                .with(Sprite2D.IMAGE, tileset.image(found.tile()))
                .with(Sprite2D.PIXELS_PER_UNIT, map.pixelsPerMetre)
                .with(Sprite2D.SOURCE_RECT, tileset.source(found.tile()));
        if (!tileset.doc().text("transparentcolor").isEmpty()) {
            map.report.leftOut(entity, "A sprite has no transparent colour.");
        }
        List<Doc> frames = found.doc().objects("animation");
        if (frames.isEmpty()) {
            return sprite;
        }
        if (!tileset.isSheet()) {
            map.report.leftOut(entity, "A sprite cannot be animated across separate images.");
            return sprite;
        }
        double[] milliseconds = frames.stream()
                .mapToDouble(frame -> Math.max(1, frame.number("duration", 1)))
                .toArray();
        if (Arrays.stream(milliseconds).distinct().count() > 1) {
            map.report.approximated(entity, "Its frames are all shown equally long.");
        }
        return sprite.with(
                        Sprite2D.FRAMES,
                        frames.stream()
                                .map(frame -> tileset.source(Math.max(0, frame.integer("tileid", 0))))
                                .toList())
                .with(
                        Sprite2D.FRAME_RATE,
                        Tidy.round(1000.0
                                * frames.size()
                                / Arrays.stream(milliseconds).sum()));
    }
}
