package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.simulation.core.Feeler;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Slab;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every 2D shape is a convex core with a radius around it: a point for a circle, a line for a capsule or a segment, or a
 * polygon. A core is an array of corners, counter-clockwise, each with the outward normal of the edge that leaves it.
 */
public final class Shape2D extends Shape {
    /** Doubles for each corner: x, y, and the normal's x and y. */
    static final int CORNER = 4;

    final int count;
    final double radius;
    /** The core in the body's frame, and in the world. */
    final double[] local;

    final double[] world;
    /** The first corner in the world, which is a circle's centre. */
    double firstX, firstY;
    /** The radius of a ball about the core's middle that fits inside. */
    final double halfWidth;

    /** The offset in its core of the edge that is nearest the middle. */
    private final int broadest;

    /** How far the core reaches from the body's centre of mass. */
    double reach;
    /** For a chain's segment: unit vectors, in the body's frame, from each end along the neighbour there. */
    @Nullable
    Vec2 before;

    @Nullable
    Vec2 after;

    Shape2D(Fixture fixture, List<Vec2> corners, double radius) {
        super(fixture);
        this.radius = radius;
        count = corners.size();
        local = new double[CORNER * count];
        world = new double[CORNER * count];
        Vec2 middle = corners.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / count);
        double inside = Double.POSITIVE_INFINITY;
        double outside = 0;
        int nearest = 0;
        for (int i = 0; i < count; i++) {
            Vec2 edge = corners.get((i + 1) % count).minus(corners.get(i)).normalized();
            local[CORNER * i] = corners.get(i).x();
            local[CORNER * i + 1] = corners.get(i).y();
            local[CORNER * i + 2] = edge.y();
            local[CORNER * i + 3] = -edge.x();
            Vec2 inwards = middle.minus(corners.get(i));
            nearest = edge.cross(inwards) < inside ? CORNER * i : nearest;
            inside = Math.min(inside, edge.cross(inwards));
            outside = Math.max(outside, inwards.length());
        }
        halfWidth = Math.max(0, inside) + radius;
        broadest = nearest;
        slab = Slab.suits(outside, halfWidth) ? new Slab(depthBehind(broadest) + 2 * radius) : null;
    }

    /** How far the core reaches behind one of its edges. */
    private double depthBehind(int edge) {
        double depth = 0;
        for (int at = 0; at < local.length; at += CORNER) {
            depth = Math.max(
                    depth,
                    local[edge + 2] * (local[edge] - local[at]) + local[edge + 3] * (local[edge + 1] - local[at + 1]));
        }
        return depth;
    }

    /** The corners of the core in the world, counter-clockwise. */
    public List<Vec2> corners() {
        return IntStream.range(0, count)
                .mapToObj(i -> new Vec2(world[CORNER * i], world[CORNER * i + 1]))
                .toList();
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public double halfWidth() {
        return halfWidth;
    }

    @Override
    public double reach() {
        return reach;
    }

    @Override
    public double fetch() {
        return super.fetch() + local[0] + local[local.length - 1] + fetchWorld();
    }

    double fetchWorld() {
        return minX + world[0] + world[world.length / 2] + world[world.length - 1];
    }

    @Override
    public void place() {
        Body2D owner = (Body2D) body;
        transform(owner.x, owner.y, owner.cos, owner.sin, world);
        firstX = world[0];
        firstY = world[1];
        double lowX = firstX;
        double lowY = firstY;
        double highX = lowX;
        double highY = lowY;
        for (int at = CORNER; at < world.length; at += CORNER) {
            lowX = Math.min(lowX, world[at]);
            lowY = Math.min(lowY, world[at + 1]);
            highX = Math.max(highX, world[at]);
            highY = Math.max(highY, world[at + 1]);
        }
        set(lowX - radius, lowY - radius, 0, highX + radius, highY + radius, 0);
        if (slab != null) {
            double x = world[broadest + 2], y = world[broadest + 3];
            slab.place(x, y, 0, x * world[broadest] + y * world[broadest + 1] + radius);
        }
    }

    @Override
    public boolean stops(Feeler feeler) {
        return gap(0).cast(this, feeler);
    }

    @Override
    public boolean overlaps(Shape other, int worker) {
        Shape2D shape = (Shape2D) other;
        return gap(worker).measure(world, count, shape.world, shape.count) < radius + shape.radius;
    }

    void transform(double x, double y, double cos, double sin, double[] into) {
        for (int at = 0; at < local.length; at += CORNER) {
            into[at] = x + cos * local[at] - sin * local[at + 1];
            into[at + 1] = y + sin * local[at] + cos * local[at + 1];
            into[at + 2] = cos * local[at + 2] - sin * local[at + 3];
            into[at + 3] = sin * local[at + 2] + cos * local[at + 3];
        }
    }

    /** The piece that it was made from, in the body's frame. Keeping that would double its size. */
    Piece2D piece() {
        if (radius > 0) {
            return new Piece2D.Round(localCorner(0), localCorner(count - 1), radius);
        }
        List<Vec2> corners =
                IntStream.range(0, count).mapToObj(this::localCorner).toList();
        return count > 2 ? new Piece2D.Solid(corners) : new Piece2D.Chain(corners, false);
    }

    Vec2 localCorner(int index) {
        return new Vec2(local[CORNER * index], local[CORNER * index + 1]);
    }

    /** How far the core reaches from a point in the body's frame. */
    double coreReach(double x, double y) {
        double most = 0;
        for (int at = 0; at < local.length; at += CORNER) {
            most = Math.max(most, (local[at] - x) * (local[at] - x) + (local[at + 1] - y) * (local[at + 1] - y));
        }
        return Math.sqrt(most);
    }

    /** The mean of a core's corners on an axis: 0 for x, 1 for y. */
    static double middle(double[] core, int corners, int axis) {
        double sum = 0;
        for (int i = 0; i < corners; i++) {
            sum += core[CORNER * i + axis];
        }
        return sum / corners;
    }

    private Gap gap(int worker) {
        return ((Space2D) body.space).gaps.get(worker);
    }
}
