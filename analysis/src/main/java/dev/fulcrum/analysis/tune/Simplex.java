package dev.fulcrum.analysis.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Nelder and Mead's downhill simplex inside the unit cube. It needs no gradient, and follows slanted valleys. */
final class Simplex {
    private static final double SMALLEST = 1e-7;

    private record Corner(double[] point, double cost) {}

    private final ToDoubleFunction<double[]> cost;

    Simplex(ToDoubleFunction<double[]> cost) {
        this.cost = cost;
    }

    /** The cheapest point found. It stops early at a cost of 0, and on level ground. */
    double[] descend(double[] start, double size, int iterations) {
        List<Corner> corners = new ArrayList<>(List.of(corner(start)));
        for (int axis = 0; axis < start.length; axis++) {
            double[] point = start.clone();
            point[axis] += point[axis] + size <= 1 ? size : -size;
            corners.add(corner(point));
        }
        corners.sort(Comparator.comparingDouble(Corner::cost));
        for (int i = 0; i < iterations && !isSettled(corners); i++) {
            improve(corners);
            corners.sort(Comparator.comparingDouble(Corner::cost));
        }
        return corners.get(0).point();
    }

    private static boolean isSettled(List<Corner> corners) {
        Corner best = corners.get(0);
        return best.cost() == 0
                || corners.stream()
                        .allMatch(corner -> IntStream.range(0, best.point().length)
                                .allMatch(i -> Math.abs(corner.point()[i] - best.point()[i]) < SMALLEST));
    }

    private void improve(List<Corner> corners) {
        int last = corners.size() - 1;
        Corner worst = corners.get(last);
        double[] centre = new double[last];
        Arrays.setAll(
                centre,
                axis -> corners.subList(0, last).stream()
                                .mapToDouble(corner -> corner.point()[axis])
                                .sum()
                        / last);
        Corner reflected = along(centre, worst, -1);
        if (reflected.cost() < corners.get(0).cost()) {
            Corner expanded = along(centre, worst, -2);
            corners.set(last, expanded.cost() < reflected.cost() ? expanded : reflected);
        } else if (reflected.cost() < corners.get(last - 1).cost()) {
            corners.set(last, reflected);
        } else {
            // A reflection that the cube's wall pushed back onto the centre would collapse the simplex.
            boolean outside = reflected.cost() < worst.cost() && !Arrays.equals(reflected.point(), centre);
            Corner contracted = along(centre, worst, outside ? -0.5 : 0.5);
            if (contracted.cost() < worst.cost()) {
                corners.set(last, contracted);
            } else {
                for (int i = 1; i <= last; i++) {
                    corners.set(i, along(corners.get(0).point(), corners.get(i), 0.5));
                }
            }
        }
    }

    private Corner along(double[] from, Corner toward, double fraction) {
        double[] point = new double[from.length];
        Arrays.setAll(
                point, axis -> Math.max(0, Math.min(1, from[axis] + fraction * (toward.point()[axis] - from[axis]))));
        return corner(point);
    }

    private Corner corner(double[] point) {
        return new Corner(point, cost.applyAsDouble(point));
    }
}
