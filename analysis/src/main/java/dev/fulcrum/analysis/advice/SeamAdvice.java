package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.union.UnaryUnionOp;

/** Seams between static boxes, whose hidden corners can catch what slides over them. */
final class SeamAdvice {
    /** Faces this close are meant to be one. */
    private static final double FLUSH = 2 * Tolerances.SLOP;

    private SeamAdvice() {}

    static Stream<Problem> tilemaps(Survey survey) {
        return survey.stream()
                .filter(placed -> placed.collider().is(TilemapCollider2D.TYPE)
                        && !placed.filter().trigger()
                        && !placed.filter().bodyType().isDynamic()
                        && !placed.entity().has(CompositeCollider2D.TYPE))
                .map(placed -> placed.warning(
                                "",
                                "Each tile is a shape of its own, so bodies can snag on the seams.",
                                "A composite collider merges them.")
                        .withFix(
                                "Add a composite",
                                scene -> scene.update(
                                        placed.entity().id(),
                                        entity -> entity.plus(CompositeCollider2D.TYPE.create()))));
    }

    /** One warning for each run of boxes that are linked by seams. */
    static Stream<Problem> boxes(Survey survey) {
        Set<Placed> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Problem> problems = new ArrayList<>();
        survey.stream().filter(SeamAdvice::isStaticBox).forEach(first -> {
            List<Placed> run = new ArrayList<>(seen.add(first) ? List.of(first) : List.of());
            for (int i = 0; i < run.size(); i++) {
                Placed box = run.get(i);
                List<Placed> next = survey.near(
                        box,
                        box.bounds().grown(Tolerances.SPECULATIVE),
                        other -> !seen.contains(other) && isStaticBox(other) && shareSeam(box, other));
                seen.addAll(next);
                run.addAll(next);
            }
            if (run.size() > 1) {
                problems.add(warning(run));
            }
        });
        return problems.stream();
    }

    private static boolean isStaticBox(Placed placed) {
        return (placed.collider().is(BoxCollider2D.TYPE) || placed.collider().is(BoxCollider3D.TYPE))
                && placed.filter().bodyType() == BodyType.STATIC
                && !placed.filter().trigger()
                && placed.entity().all(ComponentType.Role.EFFECTOR).isEmpty()
                && placed.entity().all(ComponentType.Role.GAMEPLAY).isEmpty();
    }

    /** Boxes that differ in material or filter were parted on purpose. Those that only meet at a corner of a room have no seam. */
    private static boolean shareSeam(Placed first, Placed second) {
        if (first.bounds().equals(second.bounds())
                || !withoutShape(first.collider()).equals(withoutShape(second.collider()))
                || !Objects.equals(first.filter().layer(), second.filter().layer())
                || !Objects.equals(first.filter().worldGroup(), second.filter().worldGroup())) {
            return false;
        }
        Pose frame = first.pose().withScale(Vec3.ONE);
        Extent a = boxIn(frame, first);
        Extent b = boxIn(frame, second);
        int axes = first.axes();
        boolean parallel = Math.abs(b.size().length()
                        - boxIn(second.pose().withScale(Vec3.ONE), second)
                                .size()
                                .length())
                < Tolerances.TOUCH;
        if (!parallel
                || a.depth(b, axes) < -Tolerances.SPECULATIVE
                || IntStream.range(0, axes)
                                .filter(axis -> a.overlap(b, axis) <= FLUSH)
                                .count()
                        > 1) {
            return false;
        }
        boolean floors = isSlab(a, axes)
                && isSlab(b, axes)
                && Math.abs(a.high().y() - b.high().y()) < FLUSH;
        return floors || lineUp(List.of(a, b), axes);
    }

    private static boolean isSlab(Extent box, int axes) {
        return box.size().y() <= box.size().x() + FLUSH
                && (axes == 2 || box.size().y() <= box.size().z() + FLUSH);
    }

    /** Whether the boxes have one cross-section, and differ along one axis at most. */
    private static boolean lineUp(List<Extent> boxes, int axes) {
        Extent first = boxes.get(0);
        return IntStream.range(0, axes)
                        .filter(axis -> boxes.stream()
                                .anyMatch(box -> Math.abs(Extent.along(box.low().minus(first.low()), axis)) > FLUSH
                                        || Math.abs(Extent.along(box.high().minus(first.high()), axis)) > FLUSH))
                        .count()
                <= 1;
    }

    private static Map<String, @Nullable Object> withoutShape(Component collider) {
        Map<String, @Nullable Object> fields = collider.encode();
        fields.remove("size");
        fields.remove("offset");
        return fields;
    }

    private static Extent boxIn(Pose frame, Placed box) {
        Component collider = box.collider();
        Extent own = box.axes() == 2
                ? Extent.centred(
                        collider.get(Collider2D.OFFSET).toVec3(),
                        collider.get(BoxCollider2D.SIZE).toVec3())
                : Extent.centred(collider.get(Collider3D.OFFSET), collider.get(BoxCollider3D.SIZE));
        return Extent.around(
                own.corners().stream()
                        .map(corner -> frame.toLocal(box.pose().toWorld(corner)))
                        .toList(),
                0);
    }

    private static Problem warning(List<Placed> run) {
        Placed first = run.get(0);
        String others =
                Advisor.quoted(run.get(1).entity()) + (run.size() > 2 ? " and " + (run.size() - 2) + " more" : "");
        Problem problem = first.warning(
                "",
                "Its seam with " + others + " can snag what slides over it.",
                first.axes() == 2 ? "Use one box, or an edge chain." : "Use one box, or a triangle mesh.");
        List<Extent> boxes = run.stream()
                .map(box -> boxIn(first.pose().withScale(Vec3.ONE), box))
                .toList();
        if (lineUp(boxes, first.axes()) || (first.axes() == 3 && fillTheirBounds(boxes))) {
            return problem.withFix(
                    "Merge into one box",
                    scene ->
                            withoutBoxes(first.edit(collider -> merged(run)).apply(scene), run.subList(1, run.size())));
        }
        return first.axes() == 3
                ? problem
                : problem.withFix(
                        "Merge into one outline",
                        scene -> withoutBoxes(
                                scene.update(first.entity().id(), entity -> withOutlines(entity, first, boxes)), run));
    }

    /** Whether they tile a slab, as the squares of a floor do. */
    private static boolean fillTheirBounds(List<Extent> boxes) {
        Extent all = boxes.stream().reduce(Extent::union).orElseThrow();
        return boxes.stream().allMatch(box -> all.size().y() - box.size().y() < FLUSH)
                && union(boxes.stream()
                                        .map(box -> rectangle(
                                                new Vec2(
                                                        box.low().x(), box.low().z()),
                                                new Vec2(
                                                        box.high().x(),
                                                        box.high().z()))))
                                .getArea()
                        > all.size().x() * all.size().z() * 0.9999;
    }

    private static Component merged(List<Placed> run) {
        Placed first = run.get(0);
        Extent all = run.stream()
                .map(box -> boxIn(first.pose(), box))
                .reduce(Extent::union)
                .orElseThrow();
        Vec3 size = Tidy.round(all.size());
        Vec3 offset = Tidy.round(all.centre());
        return first.axes() == 2
                ? first.collider().with(BoxCollider2D.SIZE, size.xy()).with(Collider2D.OFFSET, offset.xy())
                : first.collider().with(BoxCollider3D.SIZE, size).with(Collider3D.OFFSET, offset);
    }

    private static Entity withOutlines(Entity entity, Placed first, List<Extent> boxes) {
        Geometry union = union(
                boxes.stream().map(box -> rectangle(box.low().xy(), box.high().xy())));
        Geometry rings = union.getBoundary();
        Entity changed = entity;
        for (int i = 0; i < rings.getNumGeometries(); i++) {
            List<Vec2> points = Polygons.corners(Polygons.fromJts(rings.getGeometryN(i))).stream()
                    .map(point -> Tidy.round(point.toVec3().over(first.pose().scale()))
                            .xy())
                    .toList();
            changed = changed.plus(EdgeCollider2D.TYPE
                    .decode(withoutShape(first.collider()))
                    .with(EdgeCollider2D.POINTS, points)
                    .with(EdgeCollider2D.LOOP, true));
        }
        return changed;
    }

    private static Polygon rectangle(Vec2 low, Vec2 high) {
        return Polygons.toJts(Polygons.rectangle(Tidy.round(low), Tidy.round(high)));
    }

    /** Growing and then shrinking the shapes closes the hairline gaps between them. */
    private static Geometry union(Stream<Polygon> shapes) {
        BufferParameters square = new BufferParameters();
        square.setJoinStyle(BufferParameters.JOIN_MITRE);
        Geometry grown =
                UnaryUnionOp.union(shapes.map(shape -> BufferOp.bufferOp(shape, Tolerances.SPECULATIVE, square))
                        .toList());
        return BufferOp.bufferOp(grown, -Tolerances.SPECULATIVE, square);
    }

    /** An entity goes with its box if nothing is left of it and nothing refers to it. */
    private static Scene withoutBoxes(Scene scene, List<Placed> boxes) {
        Map<String, List<Slot>> slots = boxes.stream()
                .sorted(Comparator.comparing(box -> -box.slot().index()))
                .collect(Collectors.groupingBy(
                        box -> box.entity().id(),
                        LinkedHashMap::new,
                        Collectors.mapping(Placed::slot, Collectors.toList())));
        Scene stripped = scene.update(slots.keySet(), entity -> {
            Entity changed = entity;
            for (Slot slot : slots.getOrDefault(entity.id(), List.of())) {
                changed = changed.without(slot);
            }
            return changed;
        });
        List<String> empty = slots.keySet().stream()
                .filter(id -> stripped.contains(id)
                        && stripped.children(id).isEmpty()
                        && stripped.entity(id).components().stream()
                                .allMatch(component -> component.type().role() == ComponentType.Role.TRANSFORM
                                        || component.type().role() == ComponentType.Role.BODY))
                .toList();
        Scene tidied = stripped.without(empty);
        return Structure.delete(stripped, empty).equals(tidied) ? tidied : stripped;
    }
}
