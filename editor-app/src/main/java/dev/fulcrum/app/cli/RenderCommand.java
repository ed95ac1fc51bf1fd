package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.figure.Framing;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Trail;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.Film;
import dev.fulcrum.viewport.picture.PictureOptions;
import dev.fulcrum.viewport.picture.Pictures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draw one step of a scene as a PNG, or a run as an animated GIF.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RenderCommand extends Subcommand {
    private static final int DEFAULT_GIF_STEPS = 240;
    private static final int MOST_GIF_FRAMES = 3000;
    /** The camera of a GIF is fitted to the run as it is at every so many steps. */
    private static final int STEPS_PER_LOOK = 5;

    @Parameters(paramLabel = "SCENE", description = "The scene to draw.")
    private Path scene;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "A .png or .gif file to write.")
    private Path output;

    @Option(
            names = {"--step", "--steps"},
            paramLabel = "N",
            description =
                    "The step to draw, or the last of a GIF. Default: 0, or " + DEFAULT_GIF_STEPS + " into a GIF.")
    private @Nullable Integer step;

    @Option(names = "--from", paramLabel = "N", description = "The first step of a GIF, or of the trails.")
    private int from;

    @Option(names = "--fps", paramLabel = "N", description = "A GIF's pictures a second. Default: 30.")
    private int framesPerSecond = 30;

    @Option(names = "--play", description = "Run scripts too.")
    private boolean play;

    @Option(names = "--follow", paramLabel = "ID", description = "Keeps an entity in the middle.")
    private @Nullable String follow;

    @Option(names = "--select", split = ",", paramLabel = "ID", description = "Draws entities as selected.")
    private List<String> selected = new ArrayList<>();

    @Option(names = "--trail", split = ",", paramLabel = "ID", description = "Draws the paths that entities take.")
    private List<String> trailed = new ArrayList<>();

    @Mixin
    private PictureFlags flags;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT);
        boolean gif = name.endsWith(".gif");
        if (!gif && !name.endsWith(".png")) {
            throw new BadValueException(
                    output + ": the name does not say which kind of picture to write.", "End it in .png or .gif.");
        }
        int last = step != null ? step : gif ? from + DEFAULT_GIF_STEPS : 0;
        requireRange(last);
        PictureOptions options = flags.options(gif);
        LoadedScene loaded = load(scene);
        RunOptions.requireOutput(output);
        OutputKind kind = gif ? OutputKind.GIF : OutputKind.PNG;
        OutputGuard guard = replace.guard("render", scene, loaded);
        guard.check(output, kind);
        if (gif
                && (last - from) / loaded.scene().settings().get(Settings.PHYSICS_RATE) * framesPerSecond
                        > MOST_GIF_FRAMES) {
            throw new BadValueException(
                    "The GIF would have more than " + MOST_GIF_FRAMES + " pictures.",
                    "Lower --step or --fps, or raise --from.");
        }
        Survey survey = survey(loaded, last, gif);
        options = options.withCamera(survey.camera(options)).withOverlays(survey.overlays());
        byte[] picture = gif
                ? film(loaded, last, options)
                : Pictures.png(Pictures.still(survey.scenery.frame(), loaded.assets(), options));
        guard.write(output, Output.of(kind, picture));
        return Cli.OK;
    }

    private void requireRange(int last) {
        if (last < 0 || from < 0 || from > last) {
            throw new BadValueException(
                    from == 0 ? "--step is " + last + "." : "--from is " + from + " and --step is " + last + ".",
                    "Give steps of 0 or more, with --from no later than --step.");
        }
        if (framesPerSecond < 1 || framesPerSecond > Film.MOST_FRAMES_PER_SECOND) {
            throw new BadValueException(
                    "--fps is " + framesPerSecond + ".",
                    "Give a number from 1 to " + Film.MOST_FRAMES_PER_SECOND + ".");
        }
    }

    private Survey survey(LoadedScene loaded, int last, boolean gif) throws IOException {
        Survey survey = new Survey();
        Set<String> unseen = new LinkedHashSet<>(selected);
        unseen.addAll(trailed);
        Optional.ofNullable(follow).ifPresent(unseen::add);
        if (last == 0) {
            survey.look(Frame.of(loaded.scene()), loaded.assets());
        } else {
            simulate(Engine.FULCRUM.strict(loaded.assets(), err()::println), loaded.scene(), last, run -> {
                unseen.removeIf(run.scene()::contains);
                survey.trace(run);
                if (run.steps() == last || (gif && (run.steps() - from) % STEPS_PER_LOOK == 0)) {
                    survey.look(run.frame(!gif), loaded.assets());
                }
            });
        }
        for (String id : unseen) {
            survey.scenery.scene().entity(id);
        } // Throws, and suggests the nearest id.
        return survey;
    }

    private byte[] film(LoadedScene loaded, int last, PictureOptions options) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Film film = new Film(bytes, loaded.assets(), options, framesPerSecond)) {
            film.follow(follow);
            simulate(Engine.FULCRUM.strict(loaded.assets()), loaded.scene(), last, run -> {
                if (film.wants(run.steps() * run.timeStep())) {
                    film.add(run.frame(options.shown().contains(ViewOption.CONTACTS)));
                }
            });
        }
        return bytes.toByteArray();
    }

    private interface Watcher {
        void see(Run run) throws IOException;
    }

    private void simulate(RunSource source, Scene start, int last, Watcher watcher) throws IOException {
        try (Run run = source.create(start, play)) {
            for (int done = 0; done <= last; done++) {
                try {
                    if (done > 0) {
                        run.step();
                    }
                } catch (BadValueException halted) {
                    throw new BadValueException(scene + ": step " + done + ": " + halted.reason(), halted.remedy());
                }
                if (done >= from) {
                    watcher.see(run);
                }
            }
        }
    }

    /** What a first run shows: where things go, and so where the camera must be. */
    private final class Survey {
        final Scenery scenery = new Scenery();
        private final Map<String, List<Pose>> paths = new LinkedHashMap<>();
        private @Nullable Dimension dimension;
        private @Nullable Aabb box;

        void trace(Run run) {
            for (String id : trailed) {
                if (run.scene().contains(id)) {
                    Pose pose = run.state(id).pose();
                    paths.computeIfAbsent(id, key -> new ArrayList<>()).add(pose);
                    box = Aabb.at(pose.position()).union(box);
                }
            }
        }

        void look(Frame frame, Assets assets) {
            scenery.show(frame, assets);
            dimension = dimension != null ? dimension : flags.dimension(scenery);
            Aabb seen = Framing.of(scenery, dimension);
            box = seen == null ? box : seen.union(box);
        }

        Camera camera(PictureOptions options) {
            Camera camera = flags.camera(Objects.requireNonNull(dimension), box, options);
            EntityState followed = follow == null ? null : scenery.frame().state(follow);
            return followed == null ? camera : camera.centredOn(followed.pose().position());
        }

        Overlays overlays() {
            List<Trail> trails = new ArrayList<>();
            paths.forEach((id, poses) -> trails.add(new Trail(id, poses, Trail.Style.SERIES, trails.size())));
            return new Overlays(selected, null, Set.of(), Set.of(), trails);
        }
    }
}
