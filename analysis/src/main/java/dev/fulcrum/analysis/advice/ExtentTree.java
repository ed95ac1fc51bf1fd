package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Colliders in a tree of their bounds, halved along the axis on which they spread most. A search can stop early. */
final class ExtentTree {
    private static final int MOST_IN_A_LEAF = 8;

    private final int axes;
    private final Extent bounds;
    private final List<Placed> leaves;
    private final List<ExtentTree> halves;

    /** There is at least one collider, and all are of one dimension. */
    ExtentTree(List<Placed> colliders) {
        axes = colliders.get(0).axes();
        if (colliders.size() <= MOST_IN_A_LEAF) {
            leaves = colliders;
            halves = List.of();
            bounds =
                    colliders.stream().map(Placed::bounds).reduce(Extent::union).orElseThrow();
            return;
        }
        Vec3 spread = Extent.around(
                        colliders.stream().map(each -> each.bounds().centre()).toList(), 0)
                .size();
        int axis = spread.z() > Math.max(spread.x(), spread.y()) ? 2 : spread.y() > spread.x() ? 1 : 0;
        List<Placed> sorted = colliders.stream()
                .sorted(Comparator.comparingDouble(
                        each -> Extent.along(each.bounds().centre(), axis)))
                .toList();
        int middle = sorted.size() / 2;
        leaves = List.of();
        halves = List.of(
                new ExtentTree(sorted.subList(0, middle)), new ExtentTree(sorted.subList(middle, sorted.size())));
        bounds = halves.get(0).bounds.union(halves.get(1).bounds);
    }

    /** Shows a visitor the colliders whose bounds touch a box, until it returns false. Returns whether it never did. */
    boolean visit(Extent box, Predicate<Placed> visitor) {
        if (box.depth(bounds, axes) < 0) {
            return true;
        }
        for (Placed placed : leaves) {
            if (box.depth(placed.bounds(), axes) >= 0 && !visitor.test(placed)) {
                return false;
            }
        }
        return halves.isEmpty()
                || (halves.get(0).visit(box, visitor) && halves.get(1).visit(box, visitor));
    }
}
