package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.common.Vocabulary;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a DemiEngine scene, or the main scene of a DemiEngine project. */
public final class DemiImporter implements Importer {
    private static final double GRAVITY_2D = -18;
    private static final double GRAVITY_3D = -9.81;
    private static final Vocabulary SCENE_KEYS =
            new Vocabulary("$schema format_version id name instances prefab", "entities overrides elements hud");
    private static final Vocabulary ENTITY_KEYS = new Vocabulary("id name enabled persistent tags layer", "components");

    @Override
    public String name() {
        return "DemiEngine scene or project";
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public boolean recognises(Source source) {
        return source.json().containsKey("main_scene")
                || (source.json().get("id") instanceof String id
                        && (id.startsWith("scene://") || id.startsWith("prefab://")));
    }

    @Override
    public Scene read(Source source, Options options, Report report) throws ResourceException {
        Doc top = new Doc(source.json(), "");
        DemiProject project = top.has("main_scene")
                ? new DemiProject(source.folder(), top, source.intake())
                : DemiProject.around(source.folder(), source.intake(), report);
        Doc doc = top.has("main_scene") ? project.mainScene(report) : top;
        SCENE_KEYS.check(doc.fields(), "", report);
        List<Doc> given = project.entities(doc, report);
        IdPool ids = new IdPool();
        Map<String, Entity> named = new HashMap<>();
        List<Entity> blanks = given.stream()
                .map(each -> ids.entity(each.text("id"), "entity"))
                .toList();
        for (int i = 0; i < given.size(); i++) {
            named.putIfAbsent(given.get(i).text("id"), blanks.get(i));
        }

        boolean solid = given.stream()
                .anyMatch(each -> each.object("components").has("Rigidbody3D")
                        || each.object("components").has("CharacterController3D"));
        DemiLayers layers = new DemiLayers(project.doc(), given);
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            Doc components = given.get(i)
                    .object("components")
                    .named("entity \"" + given.get(i).text("id") + "\"");
            Entity entity = DemiEntity.read(
                    header(blanks.get(i), given.get(i), named, report),
                    components,
                    project,
                    layers,
                    solid ? GRAVITY_2D / GRAVITY_3D : 1,
                    report);
            entities.add(entity);
            if (components.has("Tilemap2D")) {
                entities.addAll(tileLayers(entity, components.object("Tilemap2D"), project, layers, ids, report));
            }
        }
        Scene scene = settings(layers.applyTo(Scene.EMPTY), project.doc().object("simulation"), report)
                .withSetting(Settings.GRAVITY, new Vec3(0, solid ? GRAVITY_3D : GRAVITY_2D, 0))
                .with(Scene.NAME, doc.get("name", Kind.TEXT, source.title()))
                .plus(entities);
        scene = DemiBodies.adapt(scene, report);
        for (int i = 0; i < given.size(); i++) {
            scene = addJoints(
                    scene, scene.entity(blanks.get(i).id()), given.get(i).object("components"), named, report);
        }
        if (doc.has("hud")) {
            report.leftOut("", "The HUD.");
        }
        return scene;
    }

    private static Entity header(Entity blank, Doc given, Map<String, Entity> named, Report report) {
        Entity entity = given.has("name") ? blank.with(Entity.NAME, given.text("name")) : blank;
        entity = entity.withHeader(Terse.with(
                Terse.with(entity.header(), Entity.ENABLED, given.flag("enabled", true)),
                Entity.TAGS,
                given.get("tags", Entity.TAGS.kind(), List.of())));
        ENTITY_KEYS.check(given.fields(), blank.id(), report);
        Doc components = given.object("components");
        String parentId = components
                .object(components.has("Transform2D") ? "Transform2D" : "Transform3D")
                .text("parent");
        Entity parent = parentId.isEmpty() ? null : named.get(parentId);
        if (parent == null && !parentId.isEmpty()) {
            report.leftOut(blank.id(), "Its parent \"" + parentId + "\" is not in the scene.");
        }
        return parent == null ? entity : entity.with(Entity.PARENT, parent.id());
    }

    private static Scene settings(Scene scene, Doc simulation, Report report) {
        double stated = Math.rint(100 / simulation.number("fixed_timestep", 1.0 / 60)) / 100;
        double rate = Math.max(
                Settings.PHYSICS_RATE.range().min(),
                Math.min(Settings.PHYSICS_RATE.range().max(), stated));
        if (rate != stated) {
            report.approximated(
                    "", "It runs at " + Wording.number(rate) + " steps a second, the nearest rate there is.");
        }
        return scene.withSetting(Settings.PHYSICS_RATE, rate)
                .withSetting(Settings.RANDOM_SEED, (int) (long) simulation.number("random_seed", 1));
    }

    private static Scene addJoints(
            Scene scene, Entity holder, Doc components, Map<String, Entity> named, Report report) {
        Scene joined = scene;
        for (String type : List.of("Joint2D", "DistanceJoint2D")) {
            if (components.has(type)) {
                Entity other = named.get(components.object(type).text("other_entity"));
                if (other == null || other.id().equals(holder.id())) {
                    report.leftOut(holder.id(), "A joint does not name another entity of the scene.");
                } else {
                    joined = DemiJoints.add(
                            joined,
                            holder,
                            scene.entity(other.id()),
                            components.object(type),
                            !type.equals("Joint2D"),
                            report);
                }
            }
        }
        return joined;
    }

    /** A child with solid squares for each layer of the tilemap that collides. */
    private static List<Entity> tileLayers(
            Entity owner, Doc given, DemiProject project, DemiLayers layers, IdPool ids, Report report)
            throws ResourceException {
        Doc map = project.assetSource(given.text("asset"));
        if (map == null) {
            report.leftOut(owner.id(), "Its tilemap " + given.text("asset") + " is not among the project's assets.");
            return List.of();
        }
        report.leftOut(owner.id(), "A tilemap's pictures and objects; its solid tiles are kept.");
        Vec2 cell = map.get("tile_size", Kind.VEC2, Vec2.ONE).times(1 / given.number("pixels_per_unit", 16));
        int columns = Math.max(1, (int) map.get("map_size", Kind.VEC2, Vec2.ONE).x());
        List<Entity> children = new ArrayList<>();
        for (Doc layer : map.objects("layers")) {
            if (layer.flag("collision", false)) {
                double[] tiles = layer.get("tiles", Kind.NUMBERS, Numbers.EMPTY).stream()
                        .mapToDouble(tile -> Math.max(0, tile))
                        .toArray();
                List<Numbers> rows = IntStream.range(0, tiles.length / columns)
                        .mapToObj(row -> Numbers.copyOf(Arrays.copyOfRange(tiles, row * columns, (row + 1) * columns)))
                        .toList();
                Component collider = TilemapCollider2D.TYPE.create().with(Collider.FRICTION, DemiEntity.FRICTION);
                children.add(
                        ids.entity("", owner.id() + "_" + layer.text("name").replace('/', '_'))
                                .with(Entity.PARENT, owner.id())
                                .plus(Transform2D.TYPE.create())
                                .plus(Tilemap2D.TYPE
                                        .create()
                                        .with(Tilemap2D.CELL_SIZE, cell)
                                        .with(Tilemap2D.TILES, rows))
                                .plus(layers.filter(collider, layer.text("collision_layer"), Doc.EMPTY))
                                .plus(CompositeCollider2D.TYPE.create()));
            }
        }
        return children;
    }
}
