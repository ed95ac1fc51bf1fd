package dev.fulcrum.app.run;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Track;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.RunFailedException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Runs one session's scene on a thread of its own. Everything here is called, and calls back, on the JavaFX thread. */
public final class RunController implements AutoCloseable {
    /** Play is Simulate plus scripts and the keyboard. */
    public enum Mode {
        STOPPED,
        SIMULATE,
        PLAY
    }

    private final EditSession session;
    private final Consumer<Change> sessionListener = this::sessionChanged;
    private final ReadOnlyObjectWrapper<Mode> mode = new ReadOnlyObjectWrapper<>(Mode.STOPPED);
    private final ReadOnlyBooleanWrapper paused = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper starting = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final LongProperty budget = new SimpleLongProperty(Recording.DEFAULT_BUDGET);
    private final ObjectProperty<Engine> engine = new SimpleObjectProperty<>(Engine.FULCRUM);
    private final List<Runnable> pulseListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<Recording.Branch>> branchListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<ScriptMessage>> messageListeners = new CopyOnWriteArrayList<>();
    private final Set<String> keysDown = new TreeSet<>();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };
    private Consumer<String> notice = message -> {};
    private @Nullable Predicate<Event> pauseOn;
    private List<Track> tracks = List.of();
    /** The camera's turn, where it steers a character, and the last that the run was told of. */
    private Cue.@Nullable View view;

    private Cue.@Nullable View sentView;
    private boolean wantsContacts;
    private boolean lastPlayed;
    private RunStatus status;
    private Frame authored = Frame.of(Scene.EMPTY);
    private @Nullable LiveRun run;
    private @Nullable PendingStart pending;
    private @Nullable Runnable arrival;

    private long lastMove;
    private int sought;

    public RunController(EditSession session) {
        this.session = session;
        status = RunStatus.idle();
        frame.set(status.frame());
        session.addListener(sessionListener);
        engine.addListener((property, was, now) -> {
            setPending(null);
            lastPlayed = false;
        });
    }

    public ReadOnlyObjectProperty<Mode> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    public Mode mode() {
        return mode.get();
    }

    public boolean isStopped() {
        return mode() == Mode.STOPPED;
    }

    public ReadOnlyBooleanProperty pausedProperty() {
        return paused.getReadOnlyProperty();
    }

    /** Whether another engine is starting the run, which is stopped until then. */
    public ReadOnlyBooleanProperty startingProperty() {
        return starting.getReadOnlyProperty();
    }

    public boolean isPaused() {
        return paused.get();
    }

    /** Simulated seconds for each real one. */
    public DoubleProperty speedProperty() {
        return speed;
    }

    /** The bytes that the next run's recording may hold. */
    public LongProperty budgetProperty() {
        return budget;
    }

    /** The engine of the next run, and of the answers that need none under way. */
    public ObjectProperty<Engine> engineProperty() {
        return engine;
    }

    /** The run's latest frame; when stopped, an empty one. */
    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** The frame to show; when stopped, the scene as authored, which is worked out only if it is asked for. */
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    public Frame frame() {
        if (run == null && authored.scene() != session.scene()) {
            authored = Frame.of(session.scene());
        }
        return run == null ? authored : frame.get();
    }

    public Frame previousFrame() {
        return status.previous();
    }

    /** Where between the previous frame and this one to draw, from 0 to 1. */
    public double blend() {
        return status.blend();
    }

    public RunStatus status() {
        return status;
    }

    /** Whether the frame is where the last seek or single step leads. */
    public boolean hasArrived() {
        return status.commands() >= lastMove;
    }

    /** Runs once {@link #hasArrived}, unless another move comes first. */
    public void whenArrived(Runnable work) {
        arrival = work;
    }

    /** The step that a seek is heading for, or else the frame's. */
    public int cursor() {
        return hasArrived() ? status.frame().step() : sought;
    }

    /** Hears every pulse of a run that brings something new. */
    public void addPulseListener(Runnable listener) {
        pulseListeners.add(listener);
    }

    public void addBranchListener(Consumer<Recording.Branch> listener) {
        branchListeners.add(listener);
    }

    /** Hears what the run's scripts print, and their errors. An error pauses the run. */
    public void addMessageListener(Consumer<ScriptMessage> listener) {
        messageListeners.add(listener);
    }

    /** Hears why an edit was refused, or why the run paused itself. */
    public void setOnNotice(Consumer<String> listener) {
        notice = listener;
    }

    /** Whether frames hold every contact. They always hold those of the selection. */
    public void setWantsContacts(boolean wanted) {
        wantsContacts = wanted;
        orderFrames();
    }

    /** Pauses after each step with an event that passes a test, which is made on the world's thread. */
    public void setPauseOn(@Nullable Predicate<Event> test) {
        pauseOn = test;
        if (run != null) {
            run.runner.setPauseOn(test);
        }
    }

    /** Has these filled in at every step from now on. */
    public void setTracks(List<Track> watched) {
        tracks = List.copyOf(watched);
        if (run != null) {
            run.runner.setTracks(tracks);
        }
    }

    /**
     * Starts a run, or resumes the one under way, whose mode stays.
     *
     * @throws InvalidSceneException if the scene has errors
     */
    public void start(Mode wanted) {
        begin(new Conditions(wanted == Mode.PLAY, List.of()), begun -> setPaused(false));
    }

    /**
     * Starts a paused run with input laid ahead of it. Nothing starts if a run is under way.
     *
     * @throws InvalidSceneException if the scene has errors
     */
    public void startPaused(Conditions conditions) {
        begin(conditions, begun -> setPaused(true));
    }

    /** The mode and the input of the run. When stopped, the last run's mode and no input. */
    public Conditions conditions() {
        return Conditions.of(lastPlayed, status.cues());
    }

    public void setPaused(boolean value) {
        if (run != null) {
            run.setRunning(!value);
            paused.set(value);
        }
    }

    /** Pauses and takes one step; when stopped, it starts to simulate first. */
    public void step() {
        move(cursor() + 1, runner -> runner.nudge(1));
    }

    public void stepBack() {
        if (run != null) {
            move(cursor() - 1, runner -> runner.nudge(-1));
        }
    }

    /** Pauses and goes to a step, running on if it has not been reached yet; when stopped, it starts to simulate. */
    public void seek(int step) {
        move(step, runner -> runner.seek(Math.max(0, step)));
    }

    /** Sends input, such as a grab. Edits need not be sent: those of the session reach the world by themselves. */
    public void send(Cue cue) {
        if (run != null) {
            run.runner.send(List.of(cue));
        }
    }

    /** A key of the keyboard, by its name in cues. Keys go down only in Play, and not while it is paused. */
    public void key(String name, boolean down) {
        if (down ? mode() == Mode.PLAY && !isPaused() && keysDown.add(name) : keysDown.remove(name)) {
            sendView();
            send(new Cue.Key(name, down));
        }
    }

    /** Says which way the player's camera faces; null where that steers nothing. It is recorded only while a key is down. */
    public void setView(Cue.@Nullable View value) {
        view = value;
        sendView();
    }

    private void sendView() {
        if (view != null && !keysDown.isEmpty() && !view.equals(sentView)) {
            send(view);
        }
        sentView = keysDown.isEmpty() ? null : view; // a rewind may take back what was sent
    }

    public void releaseKeys() {
        List.copyOf(keysDown).forEach(name -> key(name, false));
    }

    /** Reads the recording between two steps, on the world's thread. The answer is cancelled if there is no run. */
    public <T> CompletableFuture<T> ask(Function<Recording, T> question) {
        return run == null ? CompletableFuture.failedFuture(new CancellationException()) : run.runner.ask(question);
    }

    /** What happens from the present on: in the run, or when stopped, in a run of the last one's mode. */
    public CompletableFuture<Replay> future() {
        return run == null
                ? CompletableFuture.completedFuture(
                        conditions().replay(session.scene(), engine.get().silent(session.assets())))
                : ask(Recording::replayFromHere);
    }

    /** The same future with no snapshot: it runs from the authored scene's start, so that a part of the scene can stand for it. */
    public Replay futureFromStart() {
        RunSource source = engine.get().silent(session.assets());
        return run == null
                ? conditions().replay(session.scene(), source)
                : new Replay(session.authored(), lastPlayed, source, null, frame().step(), List.copyOf(status.cues()));
    }

    /** The scene as the user has made it: during a run, the authored scene with their edits, rewound or not. */
    public Scene tunedScene() {
        return run == null
                ? session.scene()
                : session.authoredDocument()
                        .edited(run.link.tuned(status), session.assets())
                        .scene();
    }

    /** Ends the run and returns the scene with the user's edits. Checks made during the run are kept, as one edit. */
    public Scene stop() {
        setPending(null);
        LiveRun ending = run;
        if (ending == null) {
            return session.scene();
        }
        session.commit();
        Scene tuned = ending.link.tuned(ending.runner.status());
        end(ending);
        session.endScratch();
        if (!tuned.checks().equals(session.scene().checks())) {
            session.edit(
                    "Change Checks",
                    scene -> scene.with(Scene.CHECKS, tuned.checks().isEmpty() ? null : tuned.checks()));
        }
        show(RunStatus.idle());
        paused.set(false);
        mode.set(Mode.STOPPED);
        return tuned;
    }

    @Override
    public void close() {
        setPending(null);
        session.removeListener(sessionListener);
        if (run != null) {
            end(run);
        }
    }

    private void end(LiveRun ending) {
        run = null;
        lastMove = 0;
        arrival = null;
        timer.stop();
        keysDown.clear();
        sentView = null;
        ending.close();
    }

    /** Gives a command the run, once there is one. If the engine will not start, there is a notice instead. */
    private void begin(Conditions conditions, Consumer<LiveRun> command) {
        if (run == null && pending == null) {
            session.commit();
            if (engine.get().isForeign()) {
                beginElsewhere(conditions);
            } else {
                beginOn(engine.get(), conditions);
            }
        }
        if (run != null) {
            command.accept(run);
        } else if (pending != null) {
            pending.commands.add(command);
        }
    }

    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    private void beginElsewhere(Conditions conditions) {
        Scene scene = session.scene();
        List<Problem> errors = Validator.validate(scene, session.assets().forScene(scene)).stream()
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidSceneException(errors);
        }
        setPending(new PendingStart(
                engine.get(),
                scene,
                session.assets(),
                conditions.play(),
                ready -> {
                    List<Consumer<LiveRun>> commands = requireNonNull(pending).commands;
                    setPending(null);
                    session.commit();
                    if (session.scene() == scene) {
                        beginOn(ready, conditions);
                    }
                    try {
                        commands.forEach(command ->
                                begin(conditions, command)); // which starts again if the scene has been edited
                    } catch (InvalidSceneException edited) {
                        refuse(edited.getMessage());
                    }
                },
                this::refuse));
    }

    private void refuse(@Nullable String reason) {
        setPending(null);
        arrival = null;
        notice.accept("The run cannot start: " + reason);
    }

    private void setPending(@Nullable PendingStart start) {
        if (pending != null) {
            pending.cancel();
        }
        pending = start;
        starting.set(start != null);
    }

    private void beginOn(Engine chosen, Conditions conditions) {
        LiveRun begun;
        try {
            begun = new LiveRun(
                    session,
                    chosen,
                    conditions,
                    budget.get(),
                    new LiveRun.Audience(
                            text -> notice.accept(text),
                            () -> setPaused(true),
                            branch -> branchListeners.forEach(listener -> listener.accept(branch)),
                            message -> messageListeners.forEach(listener -> listener.accept(message))));
        } catch (RunFailedException failure) {
            refuse(failure.getMessage());
            return;
        }
        run = begun;
        lastPlayed = conditions.play();
        begun.runner.setPauseOn(pauseOn);
        begun.runner.setTracks(tracks);

        session.beginScratch();
        show(begun.runner.status());
        begun.runner.start();
        timer.start();
        mode.set(lastPlayed ? Mode.PLAY : Mode.SIMULATE);
    }

    private void move(int step, Consumer<Runner> command) {
        arrival = null;
        begin(new Conditions(false, List.of()), moving -> move(moving, step, command));
    }

    private void move(LiveRun moving, int step, Consumer<Runner> command) {
        if (step < cursor()) {
            releaseKeys();
        }
        if (!isPaused()) {
            setPaused(true);
        }
        moving.link.dropHeldEdit();
        command.accept(moving.runner);
        sought = Math.max(0, step);
        lastMove = moving.runner.submitted();
    }

    @SuppressWarnings("ReferenceEquality") // each status is published once
    private void pulse(long now) {
        LiveRun live = run;
        if (live == null) {
            return;
        }
        if (!isPaused()) {
            live.tick(now, speed.get());
        }
        RunStatus latest = live.collect();
        if (latest != status) {
            show(latest);
            pulseListeners.forEach(Runnable::run);
        }
        Runnable arrived = arrival;
        if (arrived != null && hasArrived()) {
            arrival = null;
            arrived.run();
        }
    }

    private void sessionChanged(Change change) {
        if (change.selects() || change.cause() == Change.Cause.RUN_START) {
            orderFrames();
        }
        if (run != null) {
            run.link.hear(change);
        }
    }

    private void orderFrames() {
        if (run != null) {
            run.runner.setOrder(new FrameOrder(wantsContacts, session.selection()));
        }
    }

    private void show(RunStatus latest) {
        status = latest;
        frame.set(latest.frame());
    }
}
