package dev.fulcrum.analysis;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.Run;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two runs of one scene, side by side.
 *
 * @param steps how many both took; fewer than were asked for if either could not go on
 * @param parting where they first differ visibly; null if they never do
 */
public record Comparison(int steps, @Nullable Parting parting, List<Route> first, List<Route> second) {
    /** Degrees; bodies that are turned less than this from each other look alike. */
    private static final double TURNED = 5;

    /** The body that differs most at the first step where any does, in metres and degrees. */
    public record Parting(int step, String entity, double distance, double angle) {
        /** Above 1 if it can be seen. */
        private double size() {
            return Math.max(distance / Route.APART, angle / TURNED);
        }

        /** "2.1 cm apart", or "turned 5.3° apart". */
        public String gap() {
            return distance > Route.APART
                    ? Wording.number(Words.rounded(100 * distance, 2)) + " cm apart"
                    : "turned " + Wording.number(Words.rounded(angle, 2)) + "° apart";
        }
    }

    /**
     * Judges every body, and keeps the routes of those that are followed.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public static Comparison of(Replay first, Replay second, int steps, Collection<String> followed) {
        RouteCollector firstRoutes = new RouteCollector(followed);
        RouteCollector secondRoutes = new RouteCollector(followed);
        Parting parting = null;
        try (Run one = first.open();
                Run other = second.open()) {
            int done;
            do {
                Cancellation.check();
                done = one.steps();
                firstRoutes.accept(one);
                secondRoutes.accept(other);
                parting = parting != null ? parting : parting(one, other);
            } while (done < steps && first.advance(one) && second.advance(other));
            return new Comparison(done, parting, firstRoutes.routes(), secondRoutes.routes());
        }
    }

    /** Without the routes that would only lie on each other, unless all of them would. */
    public Comparison ofThoseThatPart() {
        List<Route> apart =
                first.stream().filter(route -> route.partsFrom(second)).toList();
        return apart.isEmpty()
                ? this
                : new Comparison(
                        steps,
                        parting,
                        apart,
                        second.stream().filter(route -> route.partsFrom(first)).toList());
    }

    private static @Nullable Parting parting(Run one, Run other) {
        return one.scene().entities().stream()
                .filter(entity -> Trace.isTraced(entity) && other.scene().contains(entity.id()))
                .map(entity -> {
                    Pose here = one.state(entity.id()).pose();
                    Pose there = other.state(entity.id()).pose();
                    double cosine = Math.abs(here.rotation()
                            .inverse()
                            .times(there.rotation())
                            .normalized()
                            .w());
                    return new Parting(
                            one.steps(),
                            entity.id(),
                            here.position().distance(there.position()),
                            Math.toDegrees(2 * StrictMath.acos(Math.min(1, cosine))));
                })
                .filter(each -> each.size() > 1)
                .max(Comparator.comparingDouble(Parting::size))
                .orElse(null);
    }
}
