package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Clothing;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.validation.Masses;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A frame's entities as figures, in the scene's order. It is brought up to date in place, by one thread. */
public final class Scenery {
    private final Solids solids = new Solids();
    private Frame frame = Frame.of(Scene.EMPTY);
    private Assets assets = Assets.NONE;
    private @Nullable Masses masses;
    private int revision;
    private Figure[] figures = {};
    private EntityState[] states = {};
    /** The x, y, z and radius of a ball around each figure, packed so that culling and picking stay in the cache. */
    private double[] balls = {};

    private int[] annotated = {};
    private final Props props;
    private final Rigs rigs = new Rigs();
    private boolean showsModels = true;
    private final BitSet dressed = new BitSet();

    /** The indices of the figures whose models have bones. */
    private int[] rigged = {};

    /** One that waits for its models to load. */
    public Scenery() {
        this(new Props(true));
    }

    private Scenery(Props props) {
        this.props = props;
    }

    /** One whose models load on another thread, and are taken in by {@link #takeArrivals}. */
    public static Scenery loadingInBackground() {
        return new Scenery(new Props(false));
    }

    public static Scenery of(Frame frame, Assets assets) {
        Scenery scenery = new Scenery();
        scenery.show(frame, assets);
        return scenery;
    }

    public void show(Frame shown, Assets files) {
        int latest = files instanceof FileAssets onDisk ? onDisk.revision() : 0;
        boolean sameFiles = files == assets && latest == revision;
        if (shown == frame && sameFiles) {
            return;
        }
        revision = latest;
        Scene before = sameFiles ? frame.scene() : Scene.EMPTY;
        masses = before == shown.scene() ? masses : null;
        frame = shown;
        assets = files;
        if (before.entities() != shown.scene().entities()
                || figures.length != shown.states().size()) {
            rebuild(before);
        }
        for (int i = 0; i < figures.length; i++) {
            EntityState state = shown.states().get(i);
            if (state != states[i]) {
                place(i, state);
            }
        }
        poseModels();
    }

    /** Models that are left out are not drawn, picked or framed. */
    public void setShowsModels(boolean value) {
        if (showsModels != value) {
            showsModels = value;
            buildAgain(figure -> figure.entity().has(Model3D.TYPE));
        }
    }

    /** Shows the models that have loaded since the last call, and returns whether there were any. */
    public boolean takeArrivals() {
        boolean any = props.takeArrival();
        if (any) {
            buildAgain(figure -> figure.shape().awaitsProp());
        }
        return any;
    }

    /** Whether a model stands for a figure's collider. */
    public boolean isDressed(int index) {
        return dressed.get(index);
    }

    public boolean hasModels() {
        return !dressed.isEmpty();
    }

    private void buildAgain(Predicate<Figure> which) {
        IntStream.range(0, figures.length).filter(i -> which.test(figures[i])).forEach(i -> build(i, null));
        survey();
        poseModels();
    }

    private void poseModels() {
        rigs.begin(frame);
        for (int index : rigged) {
            Shape shape = figures[index].shape();
            shape.pose(rigs.moves(frame, figures[index].entity(), states[index].pose()));
            balls[4 * index + 3] = shape.reach();
        }
    }

    public Frame frame() {
        return frame;
    }

    public Scene scene() {
        return frame.scene();
    }

    public Assets assets() {
        return assets;
    }

    public Masses masses() {
        if (masses == null) {
            masses = new Masses(scene(), assets);
        }
        return masses;
    }

    public int size() {
        return figures.length;
    }

    public Figure figure(int index) {
        return figures[index];
    }

    public EntityState state(int index) {
        return states[index];
    }
    /** The array itself: x, y, z and radius for each figure. */
    public double[] balls() {
        return balls;
    }
    /** The array itself: the indices of the figures that are {@link Figure#annotated}. */
    public int[] annotated() {
        return annotated;
    }
    /** The box in the world around a figure's shape. */
    public Aabb bounds(int index) {
        Pose pose = states[index].pose();
        return figures[index].shape().bounds().placed(pose.position(), pose.rotation());
    }
    /** The dimension that most entities have; 2D if none has one. */
    public Dimension mainDimension() {
        return mainDimension(scene());
    }

    public static Dimension mainDimension(Scene scene) {
        int lead = 0;
        for (Entity entity : scene.entities()) {
            Entity giver = scene.nearest(entity, each -> each.dimension() != Dimension.ANY);
            lead += giver == null ? 0 : giver.dimension() == Dimension.THREE_D ? 1 : -1;
        }
        return lead > 0 ? Dimension.THREE_D : Dimension.TWO_D;
    }

    private void rebuild(Scene before) {
        int[] origins = Survivors.between(before, scene());
        Figure[] oldFigures = figures;
        EntityState[] oldStates = states;
        double[] oldBalls = balls;
        figures = new Figure[origins.length];
        states = new EntityState[origins.length];
        balls = new double[4 * origins.length];
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] != Survivors.NONE) {
                figures[i] = oldFigures[origins[i]];
                states[i] = oldStates[origins[i]];
                System.arraycopy(oldBalls, 4 * origins[i], balls, 4 * i, 4);
            }
        }
        Deque<Integer> parentsFirst = new ArrayDeque<>();
        for (int i = 0; i < origins.length; i++) {
            for (int at = i; at >= 0 && figures[at] == null; at = parentIndex(at)) {
                parentsFirst.push(at);
            }
            while (!parentsFirst.isEmpty()) {
                int index = parentsFirst.pop();
                int old = before.indexOf(scene().entities().get(index).id());
                // Failing an older version of itself, its neighbour is often a copy of it.
                build(index, old >= 0 ? oldFigures[old] : index > 0 ? figures[index - 1] : null);
            }
        }
        survey();
    }

    private void survey() {
        dressed.clear();
        Clothing.of(
                        scene(),
                        Arrays.stream(figures)
                                .filter(figure -> figure.shape().prop() != null)
                                .map(Figure::entity)
                                .toList(),
                        this::diagonal,
                        this::diagonal)
                .stream()
                .mapToInt(scene()::indexOf)
                .filter(index -> index >= 0)
                .forEach(dressed::set);
        rigged = dressed.stream()
                .filter(index -> !Rigs.bones(figures[index].entity()).isEmpty())
                .toArray();
        annotated = IntStream.range(0, figures.length)
                .filter(index -> figures[index].annotated())
                .toArray();
    }

    private double diagonal(Entity entity) {
        return figures[scene().indexOf(entity.id())].shape().bounds().size().length();
    }

    private int parentIndex(int index) {
        Entity parent = scene().parentOf(scene().entities().get(index));
        return parent == null ? -1 : scene().indexOf(parent.id());
    }

    private void build(int index, @Nullable Figure similar) {
        Entity entity = scene().entities().get(index);
        Vec3 scale = frame.states().get(index).pose().scale();
        int parent = parentIndex(index);
        Shape shape = similar != null
                        && similar.fits(entity, scale)
                        && Rigs.bones(entity).isEmpty()
                ? similar.shape()
                : new Shape(entity, scale, assets, solids, showsModels ? props : null);
        figures[index] = Figure.of(entity, parent < 0 ? null : figures[parent], scale, shape);
        balls[4 * index + 3] = shape.reach();
    }

    private void place(int index, EntityState state) {
        Pose pose = state.pose();
        if (!pose.scale().equals(figures[index].scale())) {
            build(index, null);
        }
        states[index] = state;
        balls[4 * index] = pose.position().x();
        balls[4 * index + 1] = pose.position().y();
        balls[4 * index + 2] = pose.position().z();
    }
}
