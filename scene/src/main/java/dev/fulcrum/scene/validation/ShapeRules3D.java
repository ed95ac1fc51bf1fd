package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The rules of 3D shapes: capsules, hulls, meshes, compounds and heightfields. */
final class ShapeRules3D {
    /** Metres that a fix gives to a flat hull on each side. */
    private static final double HALF_THICKNESS = 0.01;

    private ShapeRules3D() {}

    static void check(Site site, Assets assets) {
        Component collider = site.component();
        if (collider.is(CapsuleCollider3D.TYPE)) {
            checkCapsule(
                    site,
                    site.get(CapsuleCollider3D.RADIUS),
                    site.get(CapsuleCollider3D.HEIGHT),
                    CapsuleCollider3D.HEIGHT);
        } else if (collider.is(ConvexCollider3D.TYPE)) {
            checkConvex(site, assets);
        } else if (collider.is(ModelCollider3D.TYPE)) {
            checkModel(site, assets);
        } else if (collider.is(HeightfieldCollider.TYPE)) {
            site.attempt(
                    HeightfieldCollider.HEIGHTMAP.key(),
                    () -> checkGrid(site, HeightfieldCollider.grid(collider, assets)));
        }
    }

    /** Checks the content of a {@code *.collider.json} file, whose fields have passed {@link FieldRules}. */
    private static void checkSource(Site source) {
        switch (source.get(ColliderSource.SHAPE)) {
            case CONVEX_HULL -> checkHull(source, ColliderSource.POINTS);
            case TRIANGLE_MESH -> checkMesh(source);
            case COMPOUND -> checkCompound(source);
        }
    }

    private static void checkCapsule(Site site, double radius, double height, Field<Double> field) {
        if (height < 2 * radius) {
            site.error(
                    field.key(),
                    "The capsule is shorter than its two caps.",
                    "Make height at least twice the radius, " + Wording.number(2 * radius) + ".");
            site.fix("Lengthen it", capsule -> capsule.with(field, 2 * radius));
        }
    }

    private static void checkConvex(Site site, Assets assets) {
        String model = site.get(ConvexCollider3D.MODEL);
        String key = ConvexCollider3D.MODEL.key();
        if (model.isEmpty()) {
            checkHull(site, ConvexCollider3D.POINTS);
        } else if (site.attempt(key, () -> assets.hullPoints(model))
                && PointClouds.spread(assets.hullPoints(model)).size() < 3) {
            site.error(
                    key,
                    "The model's points lie in one plane.",
                    "Use a model with some thickness, or a triangle mesh.");
        }
    }

    private static void checkModel(Site site, Assets assets) {
        Component collider = site.component();
        String asset = ModelCollider3D.ASSET.key();
        if (collider.isSet(ModelCollider3D.SOURCE)) {
            checkSource(nested(
                    site,
                    ModelCollider3D.SOURCE.key(),
                    site.get(ModelCollider3D.SOURCE),
                    change -> owner ->
                            owner.with(ModelCollider3D.SOURCE, change.apply(owner.get(ModelCollider3D.SOURCE)))));
        } else if (site.get(ModelCollider3D.ASSET).isEmpty()) {
            site.error(asset, "The collider has no shape.", "Choose a collider asset, or give its content as source.");
        } else {
            site.attempt(asset, () -> {
                // An inline source's fields are checked with its collider's; a file's have not been yet.
                Site source = site.inside(asset, ModelCollider3D.source(collider, assets));
                if (FieldRules.check(source, List.of())) {
                    checkSource(source);
                }
            });
        }
    }

    private static void checkHull(Site site, Field<List<Vec3>> field) {
        List<Vec3> points = site.get(field);
        int most = ColliderSource.MAX_HULL_POINTS;
        List<Vec3> spread = PointClouds.spread(points);
        if (points.size() < 4 || points.size() > most) {
            site.error(
                    field.key(),
                    "A hull needs 4 to " + most + " points, and this has " + points.size() + ".",
                    points.size() < 4 ? "Add points." : "Remove points, or split it into a compound.");
        } else if (spread.size() < 3) {
            site.error(
                    field.key(),
                    "The points lie in one plane, so the hull has no volume.",
                    "Move a point out of that plane.");
        } else {
            return;
        }
        if (spread.size() == 3) {
            site.fix("Keep the outermost points", hull -> hull.with(field, PointClouds.outermost(points, most)));
        } else if (spread.size() == 2) {
            Vec3 lift = spread.get(0).cross(spread.get(1)).times(HALF_THICKNESS);
            site.fix(
                    "Give it thickness",
                    hull -> hull.with(
                            field,
                            PointClouds.outermost(points, most / 2).stream()
                                    .flatMap(point -> Stream.of(point.plus(lift), point.minus(lift)))
                                    .map(Tidy::round)
                                    .toList()));
        } else {
            site.fix(
                    "Use a box",
                    hull -> hull.with(
                            field, PointClouds.boxAround(points.isEmpty() ? List.of(Vec3.ZERO) : points, 0.5)));
        }
    }

    private static void checkMesh(Site site) {
        List<List<Integer>> triangles = site.get(ColliderSource.TRIANGLES);
        int count = site.get(ColliderSource.POINTS).size();
        String key = ColliderSource.TRIANGLES.key();
        if (triangles.isEmpty()) {
            site.error(key, "The mesh has no triangles.", "List them as triples of point indices.");
        }
        Predicate<List<Integer>> fits =
                corners -> corners.get(0) < count && corners.get(1) < count && corners.get(2) < count;
        for (int i = 0; i < triangles.size(); i++) {
            if (!fits.test(triangles.get(i))) {
                site.error(
                        key + "[" + i + "]",
                        triangles.get(i) + " names a point that the mesh lacks; it has " + count + ".",
                        "Count points from 0.");
                site.fix(
                        "Remove such triangles",
                        mesh -> mesh.with(
                                ColliderSource.TRIANGLES,
                                triangles.stream().filter(fits).toList()));
                return;
            }
        }
    }

    private static void checkCompound(Site site) {
        List<Component> parts = site.get(ColliderSource.PARTS);
        if (parts.isEmpty()) {
            site.error(ColliderSource.PARTS.key(), "The compound has no parts.", "Add one.");
        }
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            Site part = partSite(site, i);
            String id = part.get(ColliderPart.ID);
            if (id.isEmpty() || !ids.add(id)) {
                part.error(
                        ColliderPart.ID.key(),
                        id.isEmpty() ? "This part has no id." : "Another part has the id \"" + id + "\".",
                        "Give each part an id of its own.");
                site.fix(
                        "Number the parts",
                        source -> source.with(
                                ColliderSource.PARTS, ColliderParts.withUniqueIds(source.get(ColliderSource.PARTS))));
            }
            switch (part.get(ColliderPart.SHAPE)) {
                case CONVEX_HULL -> checkHull(part, ColliderPart.POINTS);
                case CAPSULE ->
                    checkCapsule(
                            part,
                            part.get(ColliderPart.RADIUS),
                            ColliderPart.height(part.component()),
                            ColliderPart.HEIGHT);
                default -> {}
            }
        }
    }

    private static void checkGrid(Site site, HeightGrid grid) {
        long samples = (long) grid.rows() * grid.cols();
        String shape = grid.rows() + " rows of " + grid.cols() + " columns";
        if (grid.rows() < 2 || grid.cols() < 2) {
            site.error(
                    HeightfieldCollider.HEIGHTMAP.key(),
                    "The image has " + shape + ".",
                    "Use one of at least 2 by 2 pixels.");
            return;
        }
        checkLength(site, HeightfieldCollider.HEIGHTS, grid.heights(), samples, shape);
        checkHoles(site, grid);
        Numbers map = site.get(HeightfieldCollider.SURFACE_MAP);
        if (!map.isEmpty()) {
            checkLength(site, HeightfieldCollider.SURFACE_MAP, map, samples, shape);
        }
        int layers = site.get(HeightfieldCollider.SURFACE_LAYERS).size();
        DoublePredicate names = value -> value <= layers && value == Math.rint(value);
        for (int i = 0; i < map.size(); i++) {
            if (!names.test(map.at(i))) {
                site.error(
                        HeightfieldCollider.SURFACE_MAP.key() + "[" + i + "]",
                        Wording.number(map.at(i)) + " names none of the " + layers + " surface_layers.",
                        "Use 0 for the collider's surface, or a layer's number counting from 1.");
                site.fix(
                        "Clear such samples",
                        field -> field.with(
                                HeightfieldCollider.SURFACE_MAP,
                                Numbers.copyOf(Arrays.stream(map.toDoubles())
                                        .map(value -> names.test(value) ? value : 0)
                                        .toArray())));
                return;
            }
        }
    }

    private static void checkHoles(Site site, HeightGrid grid) {
        List<List<Integer>> holes = site.get(HeightfieldCollider.HOLES);
        for (int i = 0; i < holes.size(); i++) {
            List<Integer> hole = holes.get(i);
            if ((long) hole.get(0) + hole.get(2) >= grid.rows() || (long) hole.get(1) + hole.get(3) >= grid.cols()) {
                site.warning(
                        HeightfieldCollider.HOLES.key() + "[" + i + "]",
                        hole + " reaches past the grid's " + (grid.rows() - 1) + " rows of " + (grid.cols() - 1)
                                + " cells.",
                        "Give the first row and column, counting from 0, then how many rows and columns.");
                site.fix("Trim the holes", field -> Holes.of(field, grid).on(field));
                break;
            }
        }
        if (!holes.isEmpty()
                && Holes.of(site.component(), grid).cells().cardinality() == (grid.rows() - 1) * (grid.cols() - 1)) {
            site.error(
                    HeightfieldCollider.HOLES.key(),
                    "Every cell is a hole, so there is no ground.",
                    "Fill some of them, or disable the collider.");
            site.fix("Fill the holes", field -> field.without(HeightfieldCollider.HOLES));
        }
    }

    private static void checkLength(Site site, Field<Numbers> field, Numbers values, long samples, String shape) {
        if (values.size() != samples) {
            site.error(
                    field.key(),
                    shape + " need " + samples + " values, and there are " + values.size() + ".",
                    "Give one for each sample, row by row.");
            site.fix(
                    values.size() < samples ? "Fill up with zeros" : "Drop the extra values",
                    collider -> collider.with(field, Numbers.copyOf(Arrays.copyOf(values.toDoubles(), (int) samples))));
        }
    }

    private static Site partSite(Site source, int index) {
        return nested(
                source,
                ColliderSource.PARTS.key() + "[" + index + "]",
                source.get(ColliderSource.PARTS).get(index),
                change -> owner -> {
                    List<Component> parts = new ArrayList<>(owner.get(ColliderSource.PARTS));
                    parts.set(index, change.apply(parts.get(index)));
                    return owner.with(ColliderSource.PARTS, parts);
                });
    }

    /** A nested record whose fixes reach the scene; {@code lift} turns a change of it into a change of its owner. */
    private static Site nested(Site owner, String key, Component record, UnaryOperator<UnaryOperator<Component>> lift) {
        Site.Writer writer = owner.writer();
        Site inside = owner.inside(key, record);
        return writer == null
                ? inside
                : new Site(
                        inside.owner(),
                        inside.path(),
                        record,
                        (scene, change) -> writer.write(scene, lift.apply(change)),
                        inside.problems());
    }
}
