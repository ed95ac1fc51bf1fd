package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.physics.Tolerances;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shapes too thin for the solver's tolerances, and sizes that were probably given in pixels. */
final class SizeAdvice {
    private static final double THINNEST = 2 * Tolerances.SLOP;
    private static final double SAFE_THICKNESS = Tolerances.SPECULATIVE;
    /** The side of a small sprite, which in metres is a five-storey house. */
    private static final double SPRITE_SIZE = 16;

    private static final double SHRINK = 0.01;
    /** Stronger gravity was given in pixels too. */
    private static final double PIXEL_GRAVITY = 100;

    private SizeAdvice() {}

    static Stream<Problem> slivers(Survey survey) {
        return survey.stream()
                .filter(placed -> !placed.filter().trigger())
                .flatMap(placed -> sliver(placed).or(() -> shortEdge(placed)).stream());
    }

    private static Optional<Problem> sliver(Placed placed) {
        if (placed.thickness() == 0 || placed.thickness() >= THINNEST * 0.999) {
            return Optional.empty();
        }
        Problem problem = placed.warning(
                "",
                "It is a sliver, " + Advisor.metres(placed.thickness()) + " thick, so its contacts will be unsteady.",
                "Make it at least " + Advisor.metres(THINNEST) + " thick.");
        Component thicker = thickened(placed.collider(), placed.pose().scale());
        return Optional.of(
                thicker.equals(placed.collider())
                        ? problem
                        : problem.withFix(
                                "Thicken it",
                                placed.edit(collider ->
                                        thickened(collider, placed.pose().scale()))));
    }

    /** Stretches points about their middle, across the direction in which they are thinnest. */
    private static List<Vec3> stretched(List<Vec3> points, Vec3 scale, int axes) {
        List<Vec3> scaled = points.stream().map(scale::times).toList();
        List<Vec3> spread = PointClouds.spread(scaled);
        if (spread.size() < axes) {
            return points;
        }
        Vec3 across = spread.get(axes - 1);
        DoubleSummaryStatistics span = scaled.stream().mapToDouble(across::dot).summaryStatistics();
        double middle = (span.getMin() + span.getMax()) / 2;
        double growth = Math.max(0, SAFE_THICKNESS / (span.getMax() - span.getMin()) - 1);
        return scaled.stream()
                .map(point -> Tidy.round(point.plus(across.times((across.dot(point) - middle) * growth))
                        .over(scale)))
                .toList();
    }

    private static Component thickened(Component collider, Vec3 scale) {
        if (collider.is(PolygonCollider2D.TYPE)) {
            List<Vec3> points = collider.get(PolygonCollider2D.POINTS).stream()
                    .map(Vec2::toVec3)
                    .toList();
            return collider.with(
                    PolygonCollider2D.POINTS,
                    stretched(points, scale, 2).stream().map(Vec3::xy).toList());
        }
        if (collider.is(ConvexCollider3D.TYPE) && !collider.isSet(ConvexCollider3D.MODEL)) {
            return collider.with(ConvexCollider3D.POINTS, stretched(collider.get(ConvexCollider3D.POINTS), scale, 3));
        }

        Vec3 least = Tidy.round(new Vec3(
                SAFE_THICKNESS / Math.abs(scale.x()),
                SAFE_THICKNESS / Math.abs(scale.y()),
                SAFE_THICKNESS / Math.abs(scale.z())));
        Component changed = collider;
        for (Field<?> field : collider.type().fields()) {
            Object value = collider.get(field);
            if (field.key().equals("size") && value instanceof Vec2 size) {
                changed =
                        changed.withPlain(field, List.of(Math.max(size.x(), least.x()), Math.max(size.y(), least.y())));
            } else if (field.key().equals("size") && value instanceof Vec3 size) {
                changed = changed.withPlain(
                        field,
                        List.of(
                                Math.max(size.x(), least.x()),
                                Math.max(size.y(), least.y()),
                                Math.max(size.z(), least.z())));
            } else if (value instanceof Double length
                    && field.range().equals(Range.LENGTH)
                    && (collider.isSet(field) || !field.optional())) {
                double widest = Math.max(least.x(), least.y());
                changed =
                        changed.withPlain(field, Math.max(length, field.key().equals("radius") ? widest / 2 : widest));
            }
        }
        return changed;
    }

    private static Optional<Problem> shortEdge(Placed placed) {
        if (!placed.collider().is(PolygonCollider2D.TYPE) && !placed.collider().is(EdgeCollider2D.TYPE)) {
            return Optional.empty();
        }
        Field<List<Vec2>> field =
                placed.collider().is(PolygonCollider2D.TYPE) ? PolygonCollider2D.POINTS : EdgeCollider2D.POINTS;
        List<Vec2> points = placed.collider().get(field);
        List<Vec2> welded = new ArrayList<>(points.subList(0, 1));
        int slivers = 0;
        for (Vec2 point : points) {
            double length = point.minus(welded.get(welded.size() - 1))
                    .times(placed.pose().scale().xy())
                    .length();
            if (length >= Tolerances.SLOP) {
                welded.add(point);
            } else if (length > 0) {
                slivers++;
            }
        }
        if (slivers == 0) {
            return Optional.empty();
        }
        Problem problem = placed.warning(
                field.key(),
                (slivers == 1 ? "An edge is a sliver" : slivers + " edges are slivers") + ", under "
                        + Advisor.metres(Tolerances.SLOP) + " long.",
                "Weld the points at the ends.");
        boolean staysValid = field.equals(EdgeCollider2D.POINTS)
                ? welded.size() > 1
                : Polygons.corners(welded).size() > 2 && Polygons.isSimple(Polygons.corners(welded));
        return Optional.of(
                staysValid
                        ? problem.withFix(
                                "Weld them", placed.edit(collider -> collider.with(field, List.copyOf(welded))))
                        : problem);
    }

    /** One warning if the whole scene is large, or else one for each moving body that is. */
    static Stream<Problem> pixels(Survey survey) {
        List<Placed> solids =
                survey.stream().filter(placed -> placed.thickness() > 0).toList();
        List<Placed> large = solids.stream()
                .filter(placed -> placed.thickness() >= SPRITE_SIZE)
                .toList();
        List<Placed> moving = large.stream().filter(Placed::isSolidDynamic).toList();
        boolean mostMovingAreLarge = 2L * moving.size()
                >= solids.stream().filter(Placed::isSolidDynamic).count();
        if (2 * large.size() > solids.size() && mostMovingAreLarge && (large.size() > 1 || !moving.isEmpty())) {
            Problem problem = looksLikePixels(
                    moving.isEmpty() ? large.get(0) : moving.get(0),
                    "Most sizes in the scene look like pixels: this is ");
            return Stream.of(
                    canShrink(survey.scene.entities())
                            ? problem.withFix("Shrink the scene 100 times", SizeAdvice::shrinkScene)
                            : problem);
        }
        return moving.stream().map(placed -> {
            Problem problem = looksLikePixels(placed, "Its size looks like pixels: it is ");
            return canShrink(List.of(placed.entity()))
                    ? problem.withFix("Shrink it 100 times", placed.edit(SizeAdvice::shrunk))
                    : problem;
        });
    }

    private static Problem looksLikePixels(Placed placed, String opening) {
        return placed.warning(
                "",
                opening + Advisor.metres(placed.bounds().longest()) + " across, and things will seem to fall slowly.",
                "Sizes are metres; a person is about 2.");
    }

    /** A shape in another file cannot be edited from here. */
    private static boolean canShrink(List<Entity> entities) {
        return entities.stream()
                .map(ColliderParts::colliderOf)
                .noneMatch(collider -> collider != null
                        && (collider.is(ModelCollider3D.TYPE)
                                || (collider.is(ConvexCollider3D.TYPE) && collider.isSet(ConvexCollider3D.MODEL))));
    }

    private static Scene shrinkScene(Scene scene) {
        Scene shrunk = scene.withEntities(scene.entities().stream()
                .map(entity -> new Entity(
                        entity.header(),
                        entity.components().stream().map(SizeAdvice::shrunk).toList(),
                        entity.strays()))
                .toList());
        Vec3 gravity = scene.settings().get(Settings.GRAVITY);
        return gravity.length() < PIXEL_GRAVITY
                ? shrunk
                : shrunk.withSetting(Settings.GRAVITY, Tidy.round(gravity.times(SHRINK)));
    }

    /** Lengths and speeds that were given shrink, and so do the sizes of shapes that were left at their defaults. */
    private static Component shrunk(Component component) {
        Component changed = component;
        for (Field<?> field : component.type().fields()) {
            boolean isShape = (component.type().role() == ComponentType.Role.COLLIDER
                            || field.range().equals(Range.LENGTH))
                    && field.unit().equals("m")
                    && !field.optional();
            boolean isLength = field.unit().equals("m")
                    || field.unit().equals("m/s")
                    || (field.equals(Joint.LIMITS) && !JointFrames.turns(component));
            if (isShape || (isLength && component.isSet(field))) {
                changed = scaled(changed, field, SHRINK);
            }
        }
        if (component.is(CurveCollider2D.TYPE)) {
            return changed.with(CurveCollider2D.TOLERANCE, component.find(CurveCollider2D.TOLERANCE))
                    .with(
                            CurveCollider2D.KNOTS,
                            component.get(CurveCollider2D.KNOTS).stream()
                                    .map(knot -> CurveKnot.mapped(knot, point -> Tidy.round(point.times(SHRINK))))
                                    .toList());
        }
        return component.is(Sprite2D.TYPE) ? scaled(changed, Sprite2D.PIXELS_PER_UNIT, 1 / SHRINK) : changed;
    }

    private static <T> Component scaled(Component component, Field<T> field, double factor) {
        T value = field.kind().decode(times(field.kind().encode(component.get(field)), factor));
        return value.equals(component.get(field)) ? component : component.with(field, value);
    }

    private static @Nullable Object times(@Nullable Object plain, double factor) {
        if (plain instanceof List<?> list) {
            return list.stream().map(item -> times(item, factor)).toList();
        }
        return plain instanceof Double number
                ? (Object) BigDecimal.valueOf(number)
                        .multiply(BigDecimal.valueOf(factor))
                        .doubleValue()
                : plain;
    }
}
