package dev.fulcrum.scripting;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scripting.ScriptMessage.Level;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.scripting.sandbox.Handle;
import dev.fulcrum.scripting.sandbox.Program;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.scripting.sandbox.StateReader;
import dev.fulcrum.scripting.sandbox.StateWriter;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** The scripts of one world: starts them, calls them in the order of ids, and saves them. */
final class ScriptHost {
    private static final int MOST_PROGRAMS = 1024;
    private static final int MOST_TIMERS = 10_000;

    /** A call that waits for a step. With an asset, it is told whether that could be read. */
    private record Timer(int due, Instance owner, Callable callback, String asset) {}

    final World world;
    final Log log;
    final SceneEdits edits;
    private final Budget budget = new Budget();
    private final Map<Program.Source, Program> programs = new HashMap<>();
    /** Keyed by each handle's own id string, so an entry lasts as long as its handle. */
    private final Map<String, WeakReference<Handle>> handles = new WeakHashMap<>();

    private final List<Timer> timers = new ArrayList<>();
    private final Set<String> warnedOf = new HashSet<>();
    private Map<String, List<Instance>> instances = new TreeMap<>();
    private @Nullable Scene synced;
    private Map<String, String> syncedFiles = Map.of();
    private @Nullable Instance current;
    private @Nullable Scriptable shared;

    public ScriptHost(World world, Consumer<ScriptMessage> listener) {
        this.world = world;
        log = new Log(listener);
        edits = new SceneEdits(world, budget, this::neighbours);
        requireNonNull(Api.LIBRARY); // it is built in a sandbox of its own, so not from inside a script's
    }

    public void beforeStep() {
        budget.beginStep();
        log.beginStep(world.steps() + 1);
        sync();
        List<Instance> all = all();
        List<Instance> starting = all.stream()
                .filter(instance -> instance.scope == null && isLive(instance))
                .toList();
        starting.forEach(instance -> run(instance, sandbox -> load(sandbox, instance)));
        starting.forEach(instance -> call(instance, "onStart", sandbox -> new Object[0]));
        List<Timer> due = timers.stream()
                .filter(timer -> timer.due <= world.steps() && isLive(timer.owner))
                .toList();
        timers.removeIf(timer -> timer.owner.failed || (timer.due <= world.steps() && isLive(timer.owner)));
        due.forEach(timer -> run(
                timer.owner,
                sandbox -> invoke(
                        sandbox,
                        timer.owner,
                        timer.callback,
                        timer.asset.isEmpty()
                                ? new Object[0]
                                : new Object[] {WorldApi.failureOfLoading(world.assets(), timer.asset)})));
        all.forEach(instance -> call(instance, "onFixedUpdate", sandbox -> new Object[] {world.timeStep()}));
        edits.flush();
    }

    /** Calls the listeners of both entities, and of the bodies that carry them. */
    public void hear(Event event) {
        String name = Events.callback(event.type());
        Scriptable[] pair = new Scriptable[1];
        for (boolean first : List.of(true, false)) {
            for (Instance instance :
                    listeners(first ? event.entity() : event.other(), event.type() != Event.Type.OVERLAP)) {
                if (instance.function(name) != null && isCurrent(event)) {
                    call(instance, name, sandbox -> {
                        pair[0] = pair[0] != null && event.type() == Event.Type.OVERLAP
                                ? pair[0]
                                : Events.data(sandbox, this, event, first);
                        return new Object[] {handle(first ? event.other() : event.entity()), pair[0]};
                    });
                }
            }
        }
    }

    /** An overlap ends with either side, even if the world has yet to hear of that. */
    private boolean isCurrent(Event event) {
        edits.sceneWith(event.entity(), event.other());
        return world.isCurrent(event);
    }

    private boolean isLive(Instance instance) {
        return !instance.failed && instance.isLiveIn(edits.sceneWith(instance.id));
    }

    public void afterStep() {
        edits.flush();
        if (budget.isAuditDue()) {
            save();
        }
    }

    /** If the scripts keep more than can be saved, that is an error which stops them all. */
    public byte[] save() {
        edits.flush();
        sync();
        timers.removeIf(timer -> timer.owner.failed);
        try {
            return Sandbox.run(budget, this, this::write);
        } catch (ScriptFailure tooMuch) {
            log.say(Level.ERROR, current, tooMuch);
            all().forEach(Instance::stop);
            shared = null;
            timers.clear();
            return Sandbox.run(budget, this, this::write);
        } finally {
            budget.audited();
        }
    }

    public void restore(byte[] saved) {
        edits.forgetWaiting();
        instances = new TreeMap<>();
        synced = null;
        current = null;
        timers.clear();
        budget.beginStep();
        sync();
        Sandbox.run(
                budget,
                this,
                sandbox -> read(new StateReader(
                        sandbox, Api.LIBRARY, source -> program(sandbox, source), this::handle, saved)));
    }

    Handle handle(String id) {
        WeakReference<Handle> known = handles.get(id);
        Handle handle = known == null ? null : known.get();
        if (handle == null) {
            handle = new Handle(id, Api.LIBRARY.global(), Api.entityPrototype());
            handles.remove(id);
            handles.put(handle.id(), new WeakReference<>(handle));
        }
        return handle;
    }

    Instance current() {
        return requireNonNull(current);
    }

    Neighbours neighbours() {
        return new Neighbours(current(), edits::exists, world.assets());
    }

    Scriptable shared(Sandbox sandbox) {
        shared = shared != null ? shared : sandbox.newObject(Api.LIBRARY.global());
        return shared;
    }

    void schedule(double seconds, Callable callback, String asset) {
        if (timers.size() >= MOST_TIMERS) {
            throw new BadValueException(
                    "More than " + MOST_TIMERS + " callbacks are waiting.", "Ask for fewer at once.");
        }
        timers.add(new Timer(
                (int) (world.steps() + Math.max(1, Math.rint(seconds / world.timeStep()))),
                current(),
                callback,
                asset));
    }

    /** Calls a function of each of an entity's scripts that has it, and returns the last one's result. */
    @Nullable
    Object send(Sandbox sandbox, String id, String name, Object[] arguments) {
        Object result = Undefined.instance;
        for (Instance instance : instances.getOrDefault(id, List.of())) {
            Callable function = instance.function(name);
            if (function != null && isLive(instance)) {
                result = invoke(sandbox, instance, function, arguments);
            }
        }
        return result;
    }

    /** Ends the scripts of entities that are being destroyed, so that new ones with their ids start afresh. */
    void forget(List<Entity> entities) {
        entities.forEach(entity ->
                Optional.ofNullable(instances.remove(entity.id())).ifPresent(gone -> gone.forEach(Instance::stop)));
    }

    private List<Instance> all() {
        return instances.values().stream().flatMap(List::stream).toList();
    }

    private List<Instance> listeners(String id, boolean withBody) {
        Entity entity = withBody ? world.scene().find(id) : null;
        Entity body = entity == null ? null : world.scene().bodyOf(entity);
        List<Instance> own = instances.getOrDefault(id, List.of());
        return body == null || body.id().equals(id)
                ? own
                : Stream.concat(own.stream(), instances.getOrDefault(body.id(), List.of()).stream())
                        .toList();
    }

    /** A script whose code has changed starts again; one whose properties have changed just sees the new ones. */
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    private void sync() {
        if (world.scene() == synced && world.scriptFiles() == syncedFiles) {
            return;
        }
        syncedFiles = world.scriptFiles();
        synced = world.scene();
        Map<String, List<Instance>> next = new TreeMap<>();
        for (Entity entity : synced.entities()) {
            if (entity.has(Script.TYPE)) {
                List<Instance> known = instances.getOrDefault(entity.id(), List.of());
                List<Component> scripts = entity.all(Script.TYPE);
                next.put(
                        entity.id(),
                        IntStream.range(0, scripts.size())
                                .mapToObj(i -> new Instance(
                                        entity.id(),
                                        i,
                                        scripts.get(i),
                                        scripts.get(i).get(Script.SOURCE).isEmpty()
                                                ? scripts.get(i).get(Script.CODE)
                                                : syncedFiles.get(scripts.get(i).get(Script.SOURCE))))
                                .map(fresh -> known.stream()
                                        .filter(old -> old.continuesAs(fresh))
                                        .findFirst()
                                        .map(old -> updated(old, fresh))
                                        .orElse(fresh))
                                .toList());
            }
        }
        all().stream()
                .filter(instance -> !next.getOrDefault(instance.id, List.of()).contains(instance))
                .forEach(Instance::stop);
        instances = next;
    }

    private Instance updated(Instance instance, Instance fresh) {
        Component script = fresh.component;
        instance.index = fresh.index;
        boolean changed = !instance.component.get(Script.PROPERTIES).equals(script.get(Script.PROPERTIES));
        instance.component = script;
        if (changed && instance.scope != null) {
            guarded(instance, sandbox -> defineProperties(sandbox, instance));
        }
        return instance;
    }

    private void defineProperties(Sandbox sandbox, Instance instance) {
        ScriptableObject.defineProperty(
                requireNonNull(instance.scope),
                "properties",
                Values.toScript(sandbox, Script.PROPERTIES.kind().encode(instance.component.get(Script.PROPERTIES))),
                ScriptableObject.EMPTY);
    }

    private void load(Sandbox sandbox, Instance instance) {
        String code =
                instance.code != null ? instance.code : world.assets().script(instance.component.get(Script.SOURCE));
        ScriptableObject scope = Api.LIBRARY.newScope();
        instance.scope = scope;
        scope.put("self", scope, handle(instance.id));
        defineProperties(sandbox, instance);
        Program program = program(sandbox, new Program.Source(instance.file(), code));
        program.run(sandbox, scope);
        Callbacks.misspelt(program.outline(), Set.of(), instance.file())
                .forEach(slip -> log.say(Level.WARNING, instance, slip));
    }

    private Program program(Sandbox sandbox, Program.Source source) {
        if (programs.size() > MOST_PROGRAMS) {
            programs.clear();
        }
        return programs.computeIfAbsent(source, unused -> Program.compile(sandbox, source.file(), source.code()));
    }

    private void call(Instance instance, String name, Function<Sandbox, Object[]> arguments) {
        Callable function = instance.function(name);
        if (function != null) {
            run(instance, sandbox -> invoke(sandbox, instance, function, arguments.apply(sandbox)));
        }
    }

    private @Nullable Object invoke(Sandbox sandbox, Instance instance, Callable function, Object[] arguments) {
        Instance caller = current;
        current = instance;
        try {
            return function.call(sandbox, requireNonNull(instance.scope), handle(instance.id), arguments);
        } finally {
            current = caller;
        }
    }

    private void run(Instance instance, Consumer<Sandbox> work) {
        if (isLive(instance)) {
            guarded(instance, work);
        }
    }

    private void guarded(Instance instance, Consumer<Sandbox> work) {
        current = instance;
        try {
            Sandbox.run(budget, this, sandbox -> {
                work.accept(sandbox);
                return instance;
            });
        } catch (ScriptFailure failure) {
            instance.stop();
            log.say(Level.ERROR, instance, Hints.addedTo(failure));
        }
    }

    private byte[] write(Sandbox sandbox) {
        StateWriter writer = new StateWriter(sandbox, Api.LIBRARY);
        for (Instance instance : all()) {
            current = instance;
            writer.write(instance.failed);
            writer.write(instance.scope);
        }
        writer.write(shared);
        writer.write(timers.size());
        timers.forEach(timer -> List.of(timer.due, timer.owner.id, timer.owner.index, timer.callback, timer.asset)
                .forEach(writer::write));
        writer.lost().stream()
                .filter(warnedOf::add)
                .forEach(kind -> log.say(
                        Level.WARNING,
                        null,
                        new ScriptFailure(
                                "A script keeps a value of the kind " + kind
                                        + ", which cannot be saved and is undefined after a rewind. Keep plain objects, arrays, maps and functions.",
                                "",
                                0)));
        return writer.bytes();
    }

    private StateReader read(StateReader reader) {
        for (Instance instance : all()) {
            instance.failed = Boolean.TRUE.equals(reader.read());
            instance.scope = (Scriptable) reader.read();
        }
        shared = (Scriptable) reader.read();
        for (int left = ScriptRuntime.toInt32(reader.read()); left > 0; left--) {
            timers.add(new Timer(
                    ScriptRuntime.toInt32(reader.read()),
                    requireNonNull(instances.get(String.valueOf(reader.read())))
                            .get(ScriptRuntime.toInt32(reader.read())),
                    (Callable) requireNonNull(reader.read()),
                    String.valueOf(reader.read())));
        }
        return reader;
    }
}
