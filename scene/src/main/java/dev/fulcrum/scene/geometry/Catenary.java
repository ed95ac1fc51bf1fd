package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * The shape in which a chain of equal, rigid links hangs at rest. The pull across is the same in every link, and the pull
 * upward grows by one link's weight from each to the next, so two numbers give every slope.
 */
public final class Catenary {
    private static final int BISECTIONS = 60;

    /** In links' weights. A chain that needs more is straight, to a millionth. */
    private static final double MOST_PULL = 1e9;

    private Catenary() {}

    /** The ends and the joints between them, in order. It is straight if the ends are its length apart, or more. */
    public static List<Vec3> joints(Vec3 from, Vec3 to, Vec3 up, double length, int links) {
        Vec3 chord = to.minus(from);
        List<Vec3> points = new ArrayList<>(List.of(from));
        if (chord.length() < length * (1 - 1e-6)) {
            double link = length / links;
            double rise = chord.dot(up) / link;
            Vec3 across = chord.minus(up.times(chord.dot(up)));
            // Bisecting the square root spreads the digits between slack chains and taut ones.
            double root = solve(
                    0,
                    Math.sqrt(MOST_PULL),
                    guess -> reach(guess * guess, lift(guess * guess, rise, links), links)
                                    .x()
                            < across.length() / link);
            double lift = lift(root * root, rise, links);
            for (int i = 0; i < links; i++) {
                Vec2 slope = new Vec2(root * root, lift + i).normalized().times(link);
                points.add(
                        points.get(i).plus(across.normalized().times(slope.x())).plus(up.times(slope.y())));
            }
        } else {
            points.addAll(Collections.nCopies(links, from));
        }
        // A chain that is folded double cannot quite close, so each link takes a share of the gap.
        Vec3 gap = to.minus(points.get(links));
        return IntStream.rangeClosed(0, links)
                .mapToObj(i -> points.get(i).plus(gap.times((double) i / links)))
                .toList();
    }

    /** The upward pull in the first link at which the chain rises by so many links' lengths. */
    private static double lift(double pull, double rise, int links) {
        double most = 1e4 * pull + links;
        return solve(-most, most, guess -> reach(pull, guess, links).y() < rise);
    }

    private static Vec2 reach(double pull, double lift, int links) {
        double x = 0;
        double y = 0;
        for (int i = 0; i < links; i++) {
            double tension = Math.sqrt(pull * pull + (lift + i) * (lift + i));
            x += pull / tension;
            y += (lift + i) / tension;
        }
        return new Vec2(x, y);
    }

    private static double solve(double low, double high, DoublePredicate tooLow) {
        double below = low;
        double above = high;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (below + above) / 2;
            if (tooLow.test(middle)) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return above;
    }
}
