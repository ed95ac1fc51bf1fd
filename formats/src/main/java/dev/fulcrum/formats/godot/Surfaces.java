package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gives a script the bodies for which Godot's lesser friction and summed bounce are not the scene's rule. */
final class Surfaces {
    private static final double SAME = 1e-6;
    private static final int CONTACTS_REPORTED = 8;

    /** A collider's own material, and the one that its Godot body has. */
    private record Coat(Material own, Material written) {}

    private final Export export;
    private final Space space;
    private final double threshold;
    private final Map<Coat, Set<Tscn.Item>> wearers = new LinkedHashMap<>();
    private final List<CollisionObject> solids;

    Surfaces(Export export, Space space) {
        this.export = export;
        this.space = space;
        threshold = export.scene.settings().get(Settings.RESTITUTION_THRESHOLD);
        solids = export.solids(space);
    }

    void write() {
        for (CollisionObject object : solids) {
            for (CollisionObject.Shaped shaped : object.shapes()) {
                Coat coat = coat(object, shaped);
                wearers.computeIfAbsent(coat, key -> new HashSet<>()).add(object.node());
                Map<String, Object> extras = extras(coat, Export.isCharacter(object.owner()));
                paint(object, shaped);
                if (!extras.isEmpty()) {
                    shaped.nodes().forEach(node -> node.set("metadata/surface", extras));
                }
            }
        }
        List<Tscn.Item> tended = new ArrayList<>();
        for (CollisionObject object : solids) {
            if (object.isDynamic() && pairs(object).anyMatch(pair -> differs(pair.get(0), pair.get(1)))) {
                tended.add(object.node().set("max_contacts_reported", CONTACTS_REPORTED));
                report(object);
            }
        }
        if (!tended.isEmpty()) {
            Tscn.Item node = export.scripts.add(
                    export.scripts.home(), space.type("Surfaces"), "surfaces", Scripts.Turn.SURFACES);
            node.set("bodies", node.pathsTo(tended)).set("bounce_threshold", threshold * space.scale());
        }
    }

    /** A heightfield's surfaces, which sample has which, and the transform from a column and a row to its body's frame. */
    private void paint(CollisionObject object, CollisionObject.Shaped shaped) {
        ColliderDef collider = shaped.collider();
        if (collider.materials().size() < 2
                || collider.component().get(HeightfieldCollider.SURFACE_MAP).isEmpty()
                || !(collider.inOwnFrame().pieces3D().get(0) instanceof Piece3D.Terrain terrain)) {
            return;
        }
        List<Coat> coats = collider.materials().stream()
                .map(own -> new Coat(own, object.first().material()))
                .toList();
        coats.forEach(
                coat -> wearers.computeIfAbsent(coat, key -> new HashSet<>()).add(object.node()));
        HeightGrid grid = terrain.grid();
        Vec3 extent = terrain.extent();
        Quat turn = terrain.frame().rotation();
        Map<String, Object> paint = new TreeMap<>(Map.of(
                "columns", grid.cols(),
                "rows", grid.rows(),
                "grid",
                        Tscn.transform(
                                turn.rotate(new Vec3(extent.x() / (grid.cols() - 1), 0, 0)),
                                turn.rotate(new Vec3(0, 1, 0)),
                                turn.rotate(new Vec3(0, 0, extent.z() / (grid.rows() - 1))),
                                terrain.frame().toWorld(extent.times(new Vec3(-0.5, 0, -0.5)))),
                "map",
                        Tscn.call(
                                "PackedInt32Array", collider.component().get(HeightfieldCollider.SURFACE_MAP).stream()),
                "surfaces", coats.stream().map(coat -> extras(coat, false)).toList()));
        shaped.nodes().forEach(node -> node.set("metadata/paint", paint));
    }

    private static Coat coat(CollisionObject object, CollisionObject.Shaped shaped) {
        return new Coat(shaped.collider().material(), object.first().material());
    }

    /** What the body's PhysicsMaterial does not say. A character has none. */
    private static Map<String, Object> extras(Coat coat, boolean bare) {
        Material own = coat.own();
        Map<String, Object> extras = new LinkedHashMap<>();
        if (bare || own.friction() != coat.written().friction()) {
            extras.put("friction", own.friction());
        }
        if (bare || own.restitution() != coat.written().restitution()) {
            extras.put("bounce", own.restitution());
        }
        if (own.frictionCombine() != null) {
            extras.put("friction_combine", own.frictionCombine().ordinal());
        }
        if (own.restitutionCombine() != null) {
            extras.put("bounce_combine", own.restitutionCombine().ordinal());
        }
        if (own.rolling() > 0) {
            extras.put("rolling", own.rolling());
        }
        if (own.spinning() > 0) {
            extras.put("spinning", own.spinning());
        }
        return extras;
    }

    /** Each of a body's coats with each that another body has. */
    private Stream<List<Coat>> pairs(CollisionObject object) {
        return object.shapes().stream()
                .map(shaped -> coat(object, shaped))
                .distinct()
                .flatMap(own -> wearers.entrySet().stream()
                        .filter(other ->
                                other.getValue().size() > 1 || !other.getValue().contains(object.node()))
                        .map(other -> List.of(own, other.getKey())));
    }

    /** Any bounce does: Godot's gains energy, and in 2D has no threshold. */
    private static boolean differs(Coat one, Coat other) {
        double friction = Math.min(one.written().friction(), other.written().friction());
        return Math.abs(friction - one.own().frictionWith(other.own())) > SAME
                || one.written().restitution()
                                + other.written().restitution()
                                + one.own().restitutionWith(other.own())
                        > 0
                || resists(one, other);
    }

    private static boolean resists(Coat one, Coat other) {
        return one.own().rollingWith(other.own()) + one.own().spinningWith(other.own()) > 0;
    }

    private void report(CollisionObject object) {
        String id = object.owner().id();
        if (pairs(object)
                        .map(pair -> pair.get(0).own().frictionWith(pair.get(1).own()))
                        .distinct()
                        .limit(2)
                        .count()
                > 1) {
            export.report.approximated(
                    id, "While it touches several surfaces, it has the friction of the one that it rests on.");
        }
        if (pairs(object).anyMatch(pair -> resists(pair.get(0), pair.get(1)))) {
            export.report.approximated(id, "Resistances brake its round shapes, by its own weight alone.");
        }
        if (pairs(object)
                .anyMatch(pair -> pair.get(0).own().restitutionWith(pair.get(1).own()) > 0)) {
            export.report.approximated(
                    id, "Godot bounces it up to a step early or late, so the heights differ a little.");
        }
    }
}
