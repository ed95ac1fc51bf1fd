package dev.fulcrum.simulation.d2.play;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The broad phase of bounds colliders. Those that have never moved share a tree, and their overlaps, until the scene
 * changes; the rest get a new tree whenever they are looked at.
 */
final class BoundsIndex {

    /** One collider. */
    static final class Box {
        final Node node;
        final Component collider;
        final @Nullable String group;
        final int order;
        /** Null while it is empty. */
        @Nullable
        Rect rect;

        /** The node's revision when the rectangle was placed; negative before that. */
        long placedAt = -1;

        boolean restless;

        Box(Node node, Component collider, @Nullable String group, int order) {
            this.node = node;
            this.collider = collider;
            this.group = group;
            this.order = order;
        }

        boolean meets(Box other) {
            return node != other.node
                    && Objects.equals(group, other.group)
                    && (node.carrier == null || node.carrier.rigidbody == null || node.carrier != other.node.carrier);
        }
    }

    /** Two colliders, the earlier first, and the rectangle that they share. */
    record Overlap(Box first, Box second, Rect shared) {}

    private final Simulation simulation;
    private final List<Box> boxes = new ArrayList<>();
    private final Map<Node, List<Box>> byNode = new HashMap<>();
    private @Nullable STRtree still;
    private @Nullable List<Overlap> stillOverlaps;
    private STRtree restless = new STRtree();

    BoundsIndex(Simulation simulation) {
        this.simulation = simulation;
    }

    void sceneChanged() {
        boxes.clear();
        byNode.clear();
        still = null;
        for (Node node : simulation.nodes()) {
            for (Component collider : node.entity.components()) {
                if (node.active && Sprites.isBounds(collider) && collider.enabled()) {
                    Box box = new Box(
                            node,
                            collider,
                            simulation.pairs().worldGroup(simulation.scene(), node.entity),
                            boxes.size());
                    box.restless = simulation.scene().nearest(node.entity, each -> each.has(Mover2D.TYPE)) != null;
                    boxes.add(box);
                    byNode.computeIfAbsent(node, unused -> new ArrayList<>()).add(box);
                }
            }
        }
    }

    boolean isEmpty() {
        return boxes.isEmpty();
    }

    List<Box> boxesOf(Node node) {
        return byNode.getOrDefault(node, List.of());
    }

    /** Brings every rectangle up to date. Until the next call, a node may move by its {@code travel} and still be found. */
    void refresh(ToDoubleFunction<Node> travel) {
        restless = new STRtree();
        for (Box box : boxes) {
            boolean isNew = box.placedAt < 0;
            if (place(box) && !isNew && !box.restless) {
                box.restless = true;
                still = null;
            }
            if (box.restless && box.rect != null) {
                restless.insert(envelope(box.rect, travel.applyAsDouble(box.node)), box);
            }
        }
        if (still == null) {
            STRtree tree = new STRtree();
            boxes.stream()
                    .filter(box -> !box.restless && box.rect != null)
                    .forEach(box -> tree.insert(envelope(requireNonNull(box.rect), 0), box));
            still = tree;
            stillOverlaps = null;
        }
    }

    /** Returns whether the rectangle changed. */
    boolean place(Box box) {
        long revision = box.node.revision();
        if (revision == box.placedAt && box.collider.is(BoundsCollider2D.TYPE)) {
            return false;
        }
        Rect was = box.rect;
        box.placedAt = revision;
        box.rect = Sprites.bounds(
                box.node.entity,
                box.collider,
                box.node.pose(),
                simulation.steps() * simulation.tuning().timeStep,
                simulation.assets);
        return !Objects.equals(was, box.rect);
    }

    /** The colliders that one can meet and that may lie in a region, in the order of ids. */
    List<Box> near(Box box, Rect region) {
        List<Box> found = new ArrayList<>();
        for (STRtree tree : List.of(requireNonNull(still), restless)) {
            tree.query(envelope(region, Tolerances.BOUNDS_TOUCH), item -> {
                if (box.meets((Box) item) && ((Box) item).rect != null) {
                    found.add((Box) item);
                }
            });
        }
        found.sort(Comparator.comparingInt(other -> other.order));
        return found;
    }

    /** In the order of ids. */
    List<Overlap> overlaps() {
        if (stillOverlaps == null) {
            stillOverlaps = overlapsOf(false);
        }
        return Stream.concat(stillOverlaps.stream(), overlapsOf(true).stream())
                .sorted(Comparator.<Overlap>comparingInt(overlap -> overlap.first.order)
                        .thenComparingInt(overlap -> overlap.second.order))
                .toList();
    }

    private List<Overlap> overlapsOf(boolean moving) {
        List<Overlap> found = new ArrayList<>();
        for (Box box : boxes) {
            Rect rect = box.rect;
            if (box.restless != moving || rect == null) {
                continue;
            }
            for (Box other : near(box, rect)) {
                Rect shared = shared(rect, requireNonNull(other.rect));
                boolean ours = other.restless == moving ? box.order < other.order : moving;
                if (ours
                        && shared.size().x() > Tolerances.BOUNDS_TOUCH
                        && shared.size().y() > Tolerances.BOUNDS_TOUCH) {
                    found.add(
                            box.order < other.order
                                    ? new Overlap(box, other, shared)
                                    : new Overlap(other, box, shared));
                }
            }
        }
        return found;
    }

    /** Its size is negative on an axis where the two are apart. */
    static Rect shared(Rect a, Rect b) {
        return new Rect(
                new Vec2(
                        Math.max(a.low().x(), b.low().x()),
                        Math.max(a.low().y(), b.low().y())),
                new Vec2(
                        Math.min(a.high().x(), b.high().x()),
                        Math.min(a.high().y(), b.high().y())));
    }

    private static Envelope envelope(Rect rect, double margin) {
        return new Envelope(
                rect.low().x() - margin,
                rect.high().x() + margin,
                rect.low().y() - margin,
                rect.high().y() + margin);
    }
}
