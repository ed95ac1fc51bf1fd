package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CurveKnot;
import java.util.ArrayList;
import java.util.List;

/**
 * Fits a smooth curve of few knots to a stroke: least squares for each span, which is split where it strays most
 * (Schneider, "An Algorithm for Automatically Fitting Digitized Curves", Graphics Gems, 1990).
 */
public final class CurveFit {
    private static final int REFINEMENTS = 6;

    /** A tangent is the direction across so many points to each side, which evens out a hand's tremor. */
    private static final int TANGENT_REACH = 5;

    /** Evenly spaced, a tolerance apart. */
    private final List<Vec2> points;

    private final double tolerance;
    private final boolean closed;
    private final List<Bezier> spans = new ArrayList<>();

    private CurveFit(List<Vec2> stroke, double tolerance, boolean closed) {
        this.tolerance = tolerance;
        this.closed = closed;
        points = resampled(stroke, tolerance);
    }

    /**
     * The knots, each with its handles, from the stroke's first point to its last. The stroke must have some length.
     *
     * @param closed whether the stroke ends where it began, and is to be smooth there too
     */
    public static List<Component> knots(List<Vec2> stroke, double tolerance, boolean closed) {
        CurveFit fit = new CurveFit(stroke, tolerance, closed);
        fit.fit(0, fit.points.size() - 1);
        List<Component> knots = new ArrayList<>(List.of(CurveKnot.at(stroke.get(0))));
        for (Bezier span : fit.spans) {
            int last = knots.size() - 1;
            knots.set(last, knots.get(last).with(CurveKnot.OUT, span.b().minus(span.a())));
            knots.add(CurveKnot.at(span.d()).with(CurveKnot.IN, span.c().minus(span.d())));
        }
        return knots;
    }

    private void fit(int first, int last) {
        int count = last - first;
        double[] times = new double[count + 1];
        for (int i = 0; i <= count; i++) {
            times[i] = (double) i / count;
        }
        Bezier span = leastSquares(first, last, times);
        for (int round = 0; round < REFINEMENTS; round++) {
            for (int i = 1; i < count; i++) {
                Vec2 velocity = span.velocity(times[i]);
                double step = points.get(first + i).minus(span.at(times[i])).dot(velocity)
                        / Math.max(1e-12, velocity.dot(velocity));
                times[i] = Math.max(times[i - 1], Math.min(1, times[i] + step));
            }
            span = leastSquares(first, last, times);
        }
        int worst = 0;
        double error = tolerance;
        for (int i = 1; i < count; i++) {
            double distance = span.at(times[i]).distance(points.get(first + i));
            if (distance > error) {
                error = distance;
                worst = i;
            }
        }
        if (worst == 0) {
            spans.add(span);
        } else {
            fit(first, first + worst);
            fit(first + worst, last);
        }
    }

    /** The span with the stroke's tangents whose handles' lengths fit best. */
    private Bezier leastSquares(int first, int last, double[] times) {
        Vec2 from = points.get(first);
        Vec2 to = points.get(last);
        Vec2 out = tangent(first);
        Vec2 in = tangent(last).times(-1);
        Bezier bare = new Bezier(from, from, to, to);
        double outOut = 0;
        double outIn = 0;
        double inIn = 0;
        double outMiss = 0;
        double inMiss = 0;
        for (int i = 0; i < times.length; i++) {
            double t = times[i];
            Vec2 byOut = out.times(3 * t * (1 - t) * (1 - t));
            Vec2 byIn = in.times(3 * t * t * (1 - t));
            Vec2 miss = points.get(first + i).minus(bare.at(t));
            outOut += byOut.dot(byOut);
            outIn += byOut.dot(byIn);
            inIn += byIn.dot(byIn);
            outMiss += byOut.dot(miss);
            inMiss += byIn.dot(miss);
        }
        double determinant = outOut * inIn - outIn * outIn;
        double outLength = (outMiss * inIn - inMiss * outIn) / determinant;
        double inLength = (inMiss * outOut - outMiss * outIn) / determinant;
        // A handle that is next to nothing makes a corner, and one that outreaches the stroke a loop.
        double length = (last - first) * tolerance;
        boolean sound = Math.min(outLength, inLength) > length / 12 && outLength + inLength < 1.5 * length;
        double third = from.distance(to) / 3;
        return new Bezier(
                from, from.plus(out.times(sound ? outLength : third)), to.plus(in.times(sound ? inLength : third)), to);
    }

    private Vec2 tangent(int index) {
        int last = points.size() - 1;
        Vec2 sum = Vec2.ZERO;
        for (int reach = 1; reach <= TANGENT_REACH; reach++) {
            sum = sum.plus(points.get(closed ? (index + reach) % last : Math.min(last, index + reach)))
                    .minus(points.get(closed ? Math.floorMod(index - reach, last) : Math.max(0, index - reach)));
        }
        return sum.normalized();
    }

    private static List<Vec2> resampled(List<Vec2> stroke, double spacing) {
        List<Vec2> even = new ArrayList<>(List.of(stroke.get(0)));
        double owed = spacing;
        for (int i = 1; i < stroke.size(); i++) {
            Vec2 step = stroke.get(i).minus(stroke.get(i - 1));
            for (; owed < step.length(); owed += spacing) {
                even.add(stroke.get(i - 1).plus(step.normalized().times(owed)));
            }
            owed -= step.length();
        }
        if (even.size() > 1 && owed > spacing / 2) {
            even.remove(even.size() - 1);
        }
        even.add(stroke.get(stroke.size() - 1));
        return even;
    }
}
