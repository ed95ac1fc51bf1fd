package dev.fulcrum.app.run;

import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.EditSession;
import dev.fulcrum.scene.validation.Validator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a session's scratch scene and a running world in agreement, in both directions. */
@SuppressWarnings("ReferenceEquality") // scenes are immutable, so the same object needs no look inside
final class ScratchLink {
    private static final int MOST_MOVES = 200;

    /** An edit, undo or redo that left a scene. What the user changed by it is the difference of {@code from} and {@code to}. */
    private record Move(Scene left, Scene from, Scene to) {}

    /** The latest first. */
    private final Deque<Move> moves = new ArrayDeque<>();

    private final EditSession session;
    private final Runner runner;
    private final Consumer<String> notice;
    private final Scene authored;
    /** Edits on their way, by the number of their command. */
    private final NavigableMap<Long, List<Cue>> unconfirmed = new TreeMap<>();
    /** The session's scene when the world last had all of it. */
    private Scene agreed;

    private Scene seen;
    private @Nullable Scene adopted;
    private boolean adopting;

    ScratchLink(EditSession session, Runner runner, Consumer<String> notice) {
        this.session = session;
        this.runner = runner;
        this.notice = notice;
        authored = session.scene();
        agreed = authored;
        seen = authored;
    }

    /** Sends what the user changed. An edit that leaves an error is held until a later one mends it. */
    void push() {
        Scene scene = session.scene();
        if (adopting || scene == seen) {
            return;
        }
        seen = scene;
        Optional<Problem> error = Validator.ofEdit(agreed, scene, session.assets()).stream()
                .filter(Problem::isError)
                .findFirst();
        if (error.isPresent()) {
            notice.accept("The run goes on without this edit until it is mended: "
                    + error.get().message());
            return;
        }
        // An undo brings back a whole old scene, but must not take back what scripts and cues have done since.
        Move move = moves.stream()
                .filter(earlier -> earlier.left() == scene && scene != agreed)
                .findFirst()
                .map(undone -> new Move(agreed, undone.to(), undone.from()))
                .orElse(new Move(agreed, agreed, scene));
        List<Cue> cues = Cues.between(move.from(), move.to());
        remember(session.isPreviewing() ? new Move(session.committed(), session.committed(), scene) : move);
        agreed = scene;
        adopted = null;
        if (!cues.isEmpty()) {
            runner.send(cues);
            unconfirmed.put(runner.submitted(), cues);
        }
    }

    private void remember(Move move) {
        moves.removeIf(earlier -> earlier.left() == move.left());
        moves.addFirst(move);
        if (moves.size() > MOST_MOVES) {
            moves.removeLast();
        }
    }

    /** Shows what cues, scripts and rewinding made of the scene, unless the user is ahead of the world. */
    void pull(RunStatus status) {
        unconfirmed.headMap(status.commands(), true).clear();
        Scene live = status.frame().scene();
        if (live == adopted || !unconfirmed.isEmpty() || session.isPreviewing() || agreed != session.scene()) {
            return;
        }
        adopted = live;
        if (!Cues.between(agreed, live).isEmpty()) {
            agreed = adopt(agreed, live);
            seen = agreed;
            adopting = true;
            try {
                session.replaceScratch(agreed);
            } finally {
                adopting = false;
            }
        }
    }

    /** Gives up a held edit, since the world is about to go to another time. */
    void dropHeldEdit() {
        session.commit();
        agreed = session.scene();
        adopted = null;
    }

    /** The authored scene with all of the user's edits on the timeline, and nothing that the run did itself. */
    Scene tuned(RunStatus status) {
        List<Cue> edits = Stream.of(
                        status.cues().stream().map(Cue.Timed::cue),
                        unconfirmed.tailMap(status.commands(), false).values().stream()
                                .flatMap(List::stream),
                        Cues.between(agreed, session.scene()).stream())
                .flatMap(part -> part)
                .filter(Timeline::isEdit)
                .toList();
        return adopt(session.scene(), applyWhatFits(authored, edits));
    }

    /** A scene with another's entities and settings in force, that keeps its own checks and its project. */
    private static Scene adopt(Scene scene, Scene other) {
        List<Cue> settings = Cues.between(scene.withEntities(List.of()), other.withEntities(List.of()));
        return applyWhatFits(scene, settings).withEntities(other.entities());
    }

    private static Scene applyWhatFits(Scene scene, List<Cue> cues) {
        CueBatch batch = new CueBatch(scene);
        for (Cue cue : cues) {
            try {
                batch.apply(cue);
            } catch (BadValueException madeByTheRun) {
                // The authored scene has nothing for it to act on.
            }
        }
        return batch.scene();
    }
}
