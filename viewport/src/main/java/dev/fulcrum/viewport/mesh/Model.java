package dev.fulcrum.viewport.mesh;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A shape as meshes of rising detail. Round shapes have several, so that a distant ball costs few triangles. */
public final class Model {
    private static final int[] SIDES = {8, 16, 28, 56};

    /** The radius on screen, in pixels, up to which each level but the last looks round. */
    private static final double[] LARGEST_RADIUS = {5, 22, 80};

    /** A cube that reaches 1 from its centre along each axis. */
    public static final Model CUBE = of(Mesh.faceted(
            new double[] {-1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1},
            new int[] {
                0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7,
                3
            }));

    /** A ball of radius 1. */
    public static final Model BALL = capsule(0);

    /** A cylinder along Y, of radius 1 and height 2. */
    public static final Model CYLINDER = new Model(IntStream.of(SIDES)
            .mapToObj(sides -> lathe(new double[] {1, 1}, new double[] {-1, 1}, -1, 1, sides))
            .toList());

    private final List<Mesh> levels;

    private Model(List<Mesh> levels) {
        this.levels = levels;
    }

    public static Model of(Mesh mesh) {
        return new Model(List.of(mesh));
    }

    /** A capsule along Y, of radius 1, whose caps have their centres {@code reach} from its middle. */
    public static Model capsule(double reach) {
        return new Model(
                IntStream.of(SIDES).mapToObj(sides -> capsule(reach, sides)).toList());
    }

    /** The mesh to draw when the shape's round parts have this radius on screen, in pixels. */
    public Mesh forRadius(double pixels) {
        int level = 0;
        while (level < levels.size() - 1 && pixels > LARGEST_RADIUS[level]) {
            level++;
        }
        return levels.get(level);
    }

    public Mesh finest() {
        return levels.get(levels.size() - 1);
    }

    private static Mesh capsule(double reach, int sides) {
        int perCap = sides / 4;
        int rings = reach > 0 ? 2 * perCap : 2 * perCap - 1;
        double[] radii = new double[rings];
        double[] heights = new double[rings];
        for (int ring = 0; ring < perCap; ring++) {
            double fromPole = Math.PI / 2 * (ring + 1) / perCap;
            radii[ring] = ring == perCap - 1 ? 1 : Math.sin(fromPole);
            heights[ring] = -reach - Math.cos(fromPole);
            radii[rings - 1 - ring] = radii[ring];
            heights[rings - 1 - ring] = -heights[ring];
        }
        return lathe(radii, heights, -reach - 1, reach + 1, sides);
    }

    /** Turns a profile about Y and closes it with a pole at each end. The widest rings and four meridians are marked. */
    private static Mesh lathe(double[] radii, double[] heights, double bottom, double top, int sides) {
        int ringPoints = radii.length * sides;
        double[] points = new double[3 * (ringPoints + 2)];
        for (int point = 0; point < ringPoints; point++) {
            double angle = 2 * Math.PI * (point % sides) / sides;
            points[3 * point] = radii[point / sides] * Math.cos(angle);
            points[3 * point + 1] = heights[point / sides];
            points[3 * point + 2] = -radii[point / sides] * Math.sin(angle);
        }
        points[3 * ringPoints + 1] = bottom;
        points[3 * ringPoints + 4] = top;

        IntStream.Builder corners = IntStream.builder();
        int topRing = ringPoints - sides;
        for (int point = 0; point < topRing; point++) {
            int next = point - point % sides + (point + 1) % sides;
            corners.add(point)
                    .add(next)
                    .add(next + sides)
                    .add(point)
                    .add(next + sides)
                    .add(point + sides);
        }
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            corners.add(ringPoints)
                    .add(next)
                    .add(side)
                    .add(ringPoints + 1)
                    .add(topRing + side)
                    .add(topRing + next);
        }
        int[] triangles = corners.build().toArray();
        BitSet rounded = new BitSet();
        boolean flatEnds = bottom == heights[0];
        rounded.set(0, flatEnds ? 2 * topRing : triangles.length / 3);
        return new Mesh(points, triangles, rounded, (a, b) -> {
            int low = Math.min(a, b);
            int high = Math.max(a, b);
            boolean onMeridian = low % (sides / 4) == 0 && (high >= ringPoints || high - low == sides);
            return onMeridian || (high < ringPoints && low / sides == high / sides && radii[low / sides] == 1);
        });
    }
}
