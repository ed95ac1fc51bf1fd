package dev.fulcrum.analysis.predict;

import dev.fulcrum.analysis.Cancellation;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.advice.Extent;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.Mentions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Predicts a few entities' routes from a part of a large scene, which each {@link #refine} widens. The part has the moving
 * entities that could get to the routes soonest, and every fixed one that any of those comes near, which is found by
 * running it. Scripts may reach anything, so a run that has them is not for this class.
 */
public final class Forecast {
    /** How many more moving entities each refinement takes in. The first is quick enough to follow a drag. */
    private static final int[] RINGS = {300, 2_700, 17_000};
    /** Metres a second at which a body that starts still is taken to come, by falling, rolling or being struck. */
    private static final double USUAL_SPEED = 15;
    /** Metres around the wakes within which fixed entities are taken in. It doubles for as long as that is too little. */
    private static final double FIRST_MARGIN = 4;
    /** Of the routes' points, against which every moving entity is measured. */
    private static final int MOST_WAYPOINTS = 96;

    /** Starts forecasts, and keeps a scene's measures from one to the next. It serves one thread at a time. */
    public static final class Maker {
        private final Assets assets;
        private @Nullable Layout last;

        /** For as long as the files stay the same. */
        public Maker(Assets assets) {
            this.assets = assets;
        }

        /** Of the steps that follow the replay's {@code from}. The replay has no snapshot, since that is of a whole world. */
        @SuppressWarnings("ReferenceEquality") // an unchanged scene is the same object
        public Forecast start(Replay replay, List<String> ids, int steps) {
            Layout layout = last != null && last.scene == replay.scene()
                    ? last
                    : new Layout(replay.scene(), assets.forScene(replay.scene()), last);
            last = layout;
            return new Forecast(layout, replay, ids, steps);
        }
    }

    /** A route's point at a time, and how far anything has fallen by then. It is flat, since every mover reads every one. */
    private record Waypoint(double seconds, double x, double y, double z, double fallX, double fallY, double fallZ) {
        static Waypoint of(double seconds, Vec3 position, Vec3 gravity) {
            Vec3 fall = gravity.times(seconds * seconds / 2);
            return new Waypoint(seconds, position.x(), position.y(), position.z(), fall.x(), fall.y(), fall.z());
        }
    }

    private final Layout layout;
    private final Replay replay;
    private final List<String> ids;
    private final int steps;
    private final Excerpt excerpt;
    private final List<Waypoint> waypoints = new ArrayList<>();
    private int ring;

    private Forecast(Layout layout, Replay replay, List<String> ids, int steps) {
        this.layout = layout;
        this.replay = replay;
        this.ids = ids;
        this.steps = steps;
        excerpt = new Excerpt(layout);
        ids.forEach(id -> excerpt.add(layout.scene.indexOf(id)));
        Stream.concat(layout.scene.cues().stream(), replay.cues().stream().map(CueCodec::encode))
                .flatMap(cue -> Mentions.ofCue(cue).stream())
                .distinct()
                .forEach(excerpt::addSubtree);
    }

    /** Whether another {@link #refine} could give other routes. */
    public boolean canRefine() {
        return ring == 0 || (ring < RINGS.length && !excerpt.absentMovers().isEmpty());
    }

    /** The routes from a wider part than before. {@code poll} is called at every step, and may throw to end the work. */
    public List<Route> refine(Runnable poll) {
        if (ring == 0) {
            settle(poll); // tells where to look
        }
        addSoonest(RINGS[ring++]);
        return settle(poll);
    }

    /** Runs the part until nothing in it has come near a fixed entity that it lacks. */
    private List<Route> settle(Runnable poll) {
        for (double margin = FIRST_MARGIN; ; margin *= 2) {
            Wakes wakes = new Wakes(layout);
            List<Route> routes = run(wakes, poll);
            if (wakes.fixedWithin(0, index -> !excerpt.holds(index)).isEmpty()) {
                return routes;
            }
            wakes.fixedWithin(margin, index -> !excerpt.holds(index)).stream().forEach(excerpt::add);
        }
    }

    private List<Route> run(Wakes wakes, Runnable poll) {
        RouteCollector collector = new RouteCollector(ids);
        int last = replay.from() + steps;
        int waypointPeriod = Math.max(1, (int) ((long) last * ids.size() / MOST_WAYPOINTS));
        Vec3 gravity = layout.scene.settings().get(Settings.GRAVITY);
        waypoints.clear();
        new Replay(excerpt.scene(), replay.play(), replay.source(), null, 0, replay.cues()).watch(0, last, run -> {
            poll.run();
            if (run.steps() % Wakes.PERIOD == 0 || run.steps() == last) {
                wakes.sample(run);
            }
            if (run.steps() % waypointPeriod == 0) {
                ids.stream()
                        .filter(run.scene()::contains)
                        .map(id -> Waypoint.of(
                                run.steps() * run.timeStep(),
                                run.state(id).pose().position(),
                                gravity))
                        .forEach(waypoints::add);
            }
            if (run.steps() >= replay.from()) {
                collector.accept(run);
            }
        });
        return collector.routes();
    }

    private void addSoonest(int count) {
        BitSet absent = excerpt.absentMovers();
        // A float that is not negative sorts as its bits do.
        long[] ranked = absent.stream()
                .mapToLong(index -> (long) Float.floatToIntBits((float) secondsAway(index)) << 32 | index)
                .toArray();
        Arrays.sort(ranked);
        for (int i = 0, added = 0; i < ranked.length && added < count; i++) {
            added += excerpt.add((int) ranked[i]);
        }
    }

    /** How soon an entity could be on a route, from where it starts or from where it would fly if nothing held it. */
    private double secondsAway(int index) {
        Cancellation.check();
        Extent box = layout.box(index);
        Vec3 centre = box.centre();
        Vec3 velocity = layout.velocity(index);
        double nearest = Double.MAX_VALUE;
        for (Waypoint at : waypoints) {
            double x = centre.x() - at.x();
            double y = centre.y() - at.y();
            double z = centre.z() - at.z();
            double still = x * x + y * y + z * z;
            x += velocity.x() * at.seconds() + at.fallX();
            y += velocity.y() * at.seconds() + at.fallY();
            z += velocity.z() * at.seconds() + at.fallZ();
            double flown = x * x + y * y + z * z;
            // Math.min would make each round wait for the last.
            if (still < nearest || flown < nearest) {
                nearest = Math.min(still, flown);
            }
        }
        return Math.max(0, Math.sqrt(nearest) - box.size().length() / 2)
                / (USUAL_SPEED + velocity.length() + layout.pathSpeed(index));
    }
}
