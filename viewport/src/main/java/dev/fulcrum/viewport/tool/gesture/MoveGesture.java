package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.viewport.Pointer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Moves entities along one direction or in the plane of two. Shift keeps to the longer direction, and Alt moves copies. */
public final class MoveGesture implements Gesture {
    /** Only so many corners, those nearest the press, look for others to snap to. */
    private static final int SNAPPING_CORNERS = 8;

    private static final int MOST_CORNER_OWNERS = 64;
    private final ToolContext context;
    private final Subjects subjects;
    private final List<Vec3> directions;
    private final Function<Pointer, Vec3> travel;
    private final List<Vec3> corners;
    private final boolean copies;
    private final Set<String> made = new HashSet<>();
    private List<Vec3> free;

    /** The directions are unit vectors at right angles. */
    public MoveGesture(ToolContext context, Subjects subjects, Pointer press, Vec3 grip, List<Vec3> directions) {
        this.context = context;
        this.subjects = subjects;
        this.directions = directions;
        free = directions;
        copies = press.alt() && !subjects.isPart();
        if (directions.size() == 1) {
            ToDoubleFunction<Pointer> along = Drags.along(press, grip, directions.get(0));
            travel = pointer -> directions.get(0).times(along.applyAsDouble(pointer));
        } else {
            travel = Drags.onPlane(press, grip, directions.get(0).cross(directions.get(1)))
                    .andThen(at -> at.minus(grip));
        }
        corners = subjects.ids().stream()
                .filter(id -> !subjects.isPart())
                .flatMap(id -> context.session().scene().subtree(id).stream())
                .limit(MOST_CORNER_OWNERS)
                .flatMap(entity -> Corners.of(press.view(), entity.id()).stream())
                .distinct()
                .sorted(Comparator.comparingDouble(grip::distance))
                .limit(SNAPPING_CORNERS)
                .toList();
    }

    @Override
    public void drag(Pointer pointer) {
        Vec3 raw = travel.apply(pointer);
        free = pointer.shift()
                ? List.of(Collections.max(
                        directions, Comparator.comparingDouble(direction -> Math.abs(raw.dot(direction)))))
                : directions;
        Vec3 shift = requireNonNullElse(
                toCorner(pointer, allowed(raw::dot)),
                allowed(direction -> toGrid(pointer, direction, raw.dot(direction))));
        EditSession session = context.session();
        if (copies) {
            Added added = Structure.duplicate(session.committed(), subjects.ids());
            added.ids().forEach(id -> added.scene().subtree(id).forEach(entity -> made.add(entity.id())));
            session.preview(
                    "Duplicate",
                    scene -> Placement.carryWorldAnchors(
                            added.scene(), Placement.move(added.scene(), added.ids(), shift), added.ids()));
            session.select(added.ids());
        } else {
            context.transform("Move", subjects, Subjects.shifted(shift));
        }
        context.readout(Measures.vector(
                subjects.pivot().position().plus(shift), pointer.view().camera().dimension()));
    }

    @Override
    public void paint(Pen pen) {
        if (free.size() == 1) {
            Vec3 centre = subjects.pivot().position();
            Vec3 reach = free.get(0).times(pen.camera().width() * pen.camera().metresPerPixel(centre));
            pen.guide(List.of(centre.minus(reach), centre.plus(reach)), Axes.ink(Axes.nearest(free.get(0))));
        }
    }

    private Vec3 allowed(ToDoubleFunction<Vec3> distance) {
        return free.stream()
                .map(direction -> direction.times(distance.applyAsDouble(direction)))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    /** The shift that puts one of the moving corners on another shape's, if any is near. */
    private @Nullable Vec3 toCorner(Pointer pointer, Vec3 shift) {
        Predicate<String> skipped =
                copies ? made::contains : subjects.family(context.session().scene());
        Vec3 best = null;
        Vec3 bestTarget = null;
        for (Vec3 corner : corners) {
            Vec3 target = context.corner(pointer, corner.plus(shift), skipped);
            Vec3 snapped = target == null ? null : allowed(target.minus(corner)::dot);
            if (snapped != null && (best == null || snapped.distance(shift) < best.distance(shift))) {
                best = snapped;
                bestTarget = target;
            }
        }
        context.markSnap(bestTarget);
        return best;
    }

    /** What already has an edge on the grid moves by whole steps; anything else gets its origin on the grid. */
    private double toGrid(Pointer pointer, Vec3 direction, double distance) {
        Snapping snapping = context.snapping();
        DoublePredicate onGrid = value -> Math.abs(snapping.length(pointer, value) - value) < 1e-5;
        boolean square = Math.abs(Axes.nearest(direction).dot(direction)) > 1 - 1e-9;
        if (!square
                || onGrid.test(subjects.bounds().min().dot(direction))
                || onGrid.test(subjects.bounds().max().dot(direction))) {
            return snapping.length(pointer, distance);
        }
        double origin = subjects.pivot().position().dot(direction);
        return snapping.length(pointer, origin + distance) - origin;
    }
}
