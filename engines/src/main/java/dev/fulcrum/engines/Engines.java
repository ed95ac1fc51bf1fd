package dev.fulcrum.engines;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The other engines that this user has, and their children. Any thread may use it. */
public final class Engines implements AutoCloseable {
    /** Our own engine's name, which no other may take. */
    public static final String OWN = Settings.ENGINE.defaultValue();

    public static final List<ForeignEngine> BUILT_IN =
            List.of(new FulcrumWeb(), new GdxBox2D(), new Box2D3(), new Rapier(), new Godot());

    private final Machine machine;
    private final ChildPool children = new ChildPool();

    public Engines(Machine machine) {
        this.machine = machine;
    }

    public Machine machine() {
        return machine;
    }

    /** The file in which the user lists engines of their own. */
    public Path userFile() {
        return machine.settings().resolve(UserEngine.FILE);
    }

    /** Those that are built in, then the user's as they are now listed. */
    public List<ForeignEngine> all() throws ResourceException {
        List<ForeignEngine> all = new ArrayList<>(BUILT_IN);
        for (ForeignEngine engine : UserEngine.listedIn(machine.settings())) {
            if (engine.name().equals(OWN) || builtIn(engine.name()).isPresent()) {
                throw new ResourceException(
                        userFile() + ": \"" + engine.name() + "\" is built in. Give yours another name.");
            }
            all.add(engine);
        }
        return all;
    }

    /** @throws BadValueException if there is none of that name */
    public ForeignEngine named(String name) {
        return builtIn(name).orElseGet(() -> {
            List<ForeignEngine> all;
            try {
                all = all();
            } catch (ResourceException unreadable) {
                throw ResourceException.toBadValue(String.valueOf(unreadable.getMessage()));
            }
            List<String> names = Stream.concat(Stream.of(OWN), all.stream().map(ForeignEngine::name))
                    .toList();
            return all.stream()
                    .filter(engine -> engine.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new BadValueException(
                            "There is no engine \"" + name + "\".",
                            Wording.suggestion(name, names) + "The engines are " + String.join(", ", names) + "."));
        });
    }

    /**
     * The version that an engine gives when it is started.
     *
     * @throws RunFailedException with what to install, if it does not start
     */
    public String version(ForeignEngine engine) {
        Child child = children.take(engine.name(), engine.locate(machine));
        children.giveBack(child);
        return child.version();
    }

    /** For a list of engines: its title and version, or what to install. */
    public String state(ForeignEngine engine) {
        try {
            return engine.title() + ": " + version(engine);
        } catch (RunFailedException missing) {
            return String.valueOf(missing.getMessage());
        }
    }

    /**
     * Has the user's npm fetch what the loaders on Node need. Call it only when the user asks.
     *
     * @param names of the engines that are wanted; none means all
     * @param progress hears what npm prints, a line at a time
     * @throws BadValueException if one of those engines does not run on Node
     */
    public void installNpmLoaders(List<String> names, Consumer<String> progress) throws ResourceException {
        List<NodeEngine> onNode = BUILT_IN.stream()
                .filter(NodeEngine.class::isInstance)
                .map(NodeEngine.class::cast)
                .toList();
        List<String> known = onNode.stream().map(NodeEngine::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new BadValueException(
                        "\"" + name + "\" is no engine that runs on Node.",
                        Wording.suggestion(name, known) + "Those are " + String.join(", ", known) + ".");
            }
        }
        // The web build takes Maven a minute in a checkout, so the others are ready before it.
        List<String> packages = onNode.stream()
                .filter(engine -> names.isEmpty() || names.contains(engine.name()))
                .sorted(Comparator.comparing(FulcrumWeb.class::isInstance))
                .map(NodeEngine::npmPackage)
                .toList();
        try {
            NpmLoaders.install(machine, packages, progress);
        } catch (ResourceException explained) {
            throw explained;
        } catch (IOException failed) {
            throw new ResourceException("The loaders were not installed: " + failed, failed);
        }
    }

    /**
     * A run at step 0, which the caller closes.
     *
     * @throws InvalidSceneException if the scene has errors, or a body in a dimension that the engine lacks
     * @throws RunFailedException if the engine cannot start
     */
    public ForeignRun start(ForeignEngine engine, Scene scene, FileAssets given) {
        FileAssets assets = given.forScene(scene);
        List<Problem> errors = Stream.concat(
                        Validator.validate(scene, assets).stream(), misfits(engine, scene).stream())
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidSceneException(errors);
        }
        Child child = children.take(engine.name(), engine.locate(machine));
        try {
            return new ForeignRun(engine, child, scene, assets, () -> children.giveBack(child));
        } catch (RuntimeException failed) {
            children.giveBack(child);
            throw failed;
        }
    }

    /** An engine's own export, whose report also says what the engine cannot do. */
    public static Exporter exporterFor(ForeignEngine engine) {
        return new EngineExporter(engine);
    }

    /** A format, as the export for a built-in engine if it is what that engine loads. */
    public static Exporter exporterFor(String name, Exporter format) {
        return builtIn(name)
                .filter(engine -> engine.exporter().id().equals(format.id()))
                .map(Engines::exporterFor)
                .orElse(format);
    }

    /** What is wrong with a valid scene on the engine that it names, if that is another. It starts no process. */
    public List<Problem> problems(Scene scene, Assets assets) {
        String name = scene.settings().get(Settings.ENGINE);
        if (name.equals(OWN)) {
            return List.of();
        }
        try {
            return problems(named(name), scene, assets);
        } catch (BadValueException unknown) {
            return List.of(Problem.warning("", "settings/engine", unknown.reason(), unknown.remedy()));
        }
    }

    /** A warning for each thing in a valid scene that an engine cannot do. */
    public static List<Problem> problems(ForeignEngine engine, Scene scene, Assets assets) {
        List<Problem> misfits = misfits(engine, scene);
        if (!misfits.isEmpty()) {
            return misfits.stream()
                    .map(misfit -> Problem.warning(misfit.entity(), "", misfit.reason(), misfit.remedy()))
                    .toList();
        }
        Report report = new Report();
        engine.limits(scene, assets.forScene(scene), report);
        return report.notes().stream()
                .filter(note -> note.outcome() != Report.Outcome.ASSUMED)
                .map(note -> Problem.warning(
                        note.entity(),
                        "",
                        "On " + engine.name() + ", " + note.outcome().label() + ": " + note.text(),
                        "Do without it, or compare the two engines to see whether it matters."))
                .toList();
    }

    /** An error for the first body that is in a dimension which the engine lacks. */
    static List<Problem> misfits(ForeignEngine engine, Scene scene) {
        return scene.entities().stream()
                .filter(entity -> entity.rigidbody() != null
                        || !entity.all(ComponentType.Role.COLLIDER).isEmpty())
                .filter(entity -> entity.dimension() != Dimension.ANY
                        && !engine.dimensions().contains(entity.dimension()))
                .limit(1)
                .map(entity -> Problem.error(
                        entity.id(),
                        "",
                        engine.name() + " has no " + (entity.dimension() == Dimension.TWO_D ? "2D" : "3D")
                                + " physics.",
                        "Choose another engine for this scene."))
                .toList();
    }

    /** Ends every child. A later run starts a new one. */
    @Override
    public void close() {
        children.close();
    }

    private static Optional<ForeignEngine> builtIn(String name) {
        return BUILT_IN.stream().filter(engine -> engine.name().equals(name)).findFirst();
    }
}
