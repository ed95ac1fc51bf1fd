package dev.fulcrum.app.run;

import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a session's scratch scene and a running world in agreement, in both directions. */
final class ScratchLink {
    private final EditSession session;
    private final Runner runner;
    private final Consumer<String> notice;

    /** Edits on their way, by the number of their command. */
    private final NavigableMap<Long, List<Cue>> unconfirmed = new TreeMap<>();
    /** The session's scene when the world last had all of it. */
    private Scene agreed;
    /** Whether the session has an edit that the world cannot take. */
    private boolean holding;

    private @Nullable Scene adopted;

    ScratchLink(EditSession session, Runner runner, Consumer<String> notice) {
        this.session = session;
        this.runner = runner;
        this.notice = notice;
        agreed = session.scene();
    }

    void hear(Change change) {
        switch (change.cause()) {
            case EDIT, PREVIEW, DROPPED_PREVIEW, UNDO, REDO, SOURCE -> push();
            case RUN -> agreed = change.after().scene();
            default -> {}
        }
    }

    /** Sends what the user changed. An edit that leaves an error is held until a later one mends it. */
    @SuppressWarnings("ReferenceEquality") // a commit keeps the scene that its last preview sent
    private void push() {
        Scene scene = session.scene();
        if (scene == agreed) {
            holding = false;
            return;
        }
        Optional<Problem> error = Validator.ofEdit(agreed, scene, session.assets()).stream()
                .filter(Problem::isError)
                .findFirst();
        holding = error.isPresent();
        if (error.isPresent()) {
            notice.accept("The run goes on without this edit until it is mended: "
                    + error.get().message());
            return;
        }
        List<Cue> cues = Cues.between(agreed, scene);
        agreed = scene;
        adopted = null;
        if (!cues.isEmpty()) {
            runner.send(cues);
            unconfirmed.put(runner.submitted(), cues);
        }
    }

    /** Shows what cues, scripts and rewinding made of the scene, unless the user is ahead of the world. */
    @SuppressWarnings("ReferenceEquality") // a world keeps its scene until something changes it
    void pull(RunStatus status) {
        unconfirmed.headMap(status.commands(), true).clear();
        Scene live = status.frame().scene();
        if (live == adopted || !unconfirmed.isEmpty() || session.isPreviewing() || holding) {
            return;
        }
        adopted = live;
        if (!Cues.between(agreed, live).isEmpty()) {
            session.replaceScratch(live);
        }
    }

    /** Gives up a held edit, since the world is about to go to another time. */
    void dropHeldEdit() {
        session.commit();
        agreed = session.scene();
        holding = false;
        adopted = null;
    }

    /** The authored scene with all of the user's edits on the timeline, and nothing that the run did itself. */
    Scene tuned(RunStatus status) {
        CueBatch edited = new CueBatch(session.authored());
        Stream.of(
                        status.cues().stream().map(Cue.Timed::cue),
                        unconfirmed.tailMap(status.commands(), false).values().stream()
                                .flatMap(List::stream),
                        Cues.between(agreed, session.scene()).stream())
                .flatMap(part -> part)
                .filter(Timeline::isEdit)
                .forEachOrdered(edited::applyIfItFits);
        return session.document().showing(edited.scene()).scene();
    }
}
