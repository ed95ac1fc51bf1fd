package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.util.List;

/** Sums a 2D body's solid pieces into its mass. */
public final class Mass2D {

    private Sum byDensity = Sum.NONE;
    private Sum byArea = Sum.NONE;
    private Sum byLength = Sum.NONE;

    /** The inertia is about the centre. */
    private record Sum(double mass, Vec2 centre, double inertia) {
        static final Sum NONE = new Sum(0, Vec2.ZERO, 0);

        /** By the parallel axis theorem. */
        Sum plus(Sum other) {
            if (mass == 0 || other.mass == 0) {
                return mass == 0 ? other : this;
            }
            double total = mass + other.mass;
            Vec2 apart = other.centre.minus(centre);
            return new Sum(
                    total,
                    centre.plus(apart.times(other.mass / total)),
                    inertia + other.inertia + mass * other.mass / total * apart.dot(apart));
        }

        Sum times(double factor) {
            return new Sum(mass * factor, centre, inertia * factor);
        }
    }

    /** Adds a piece of a collider, in the body's frame. A trigger adds nothing. */
    public void add(Piece2D piece, Component collider) {
        if (collider.get(Collider.IS_TRIGGER)) {
            return;
        }
        if (piece instanceof Piece2D.Chain chain) {
            List<Vec2> points = chain.points();
            for (int i = 0; i < chain.segmentCount(); i++) {
                byLength = byLength.plus(rod(points.get(i), points.get((i + 1) % points.size())));
            }
            return;
        }
        Sum area = piece instanceof Piece2D.Round round ? area(round) : area(((Piece2D.Solid) piece).points());
        byArea = byArea.plus(area);
        byDensity = byDensity.plus(area.times(collider.get(Collider2D.DENSITY)));
    }

    /** Kilograms that the densities give; 0 if the shapes weigh nothing. */
    public double byDensity() {
        return byDensity.mass();
    }

    /**
     * A body whose shapes weigh nothing takes its mass field, spread by area, or else along its edges.
     *
     * @param scale the body's entity's in the world
     */
    public MassData of(Component rigidbody, Vec3 scale) {
        Sum spread = byDensity.mass() > 0 ? byDensity : byArea.mass() > 0 ? byArea : byLength;
        boolean auto = byDensity.mass() > 0 && rigidbody.get(Rigidbody2D.AUTO_MASS);
        double mass = Math.max(Tolerances.LEAST_MASS, auto ? byDensity.mass() : rigidbody.get(Rigidbody.MASS));
        double inertia = rigidbody.isSet(Rigidbody2D.INERTIA)
                ? Math.max(Tolerances.LEAST_INERTIA, rigidbody.get(Rigidbody2D.INERTIA))
                : spread.mass() > 0 ? Math.max(Tolerances.LEAST_INERTIA, spread.inertia() / spread.mass() * mass) : 0;
        Vec2 centroid = spread.mass() > 0 ? spread.centre() : Vec2.ZERO;
        Vec2 centre = centroid.plus(rigidbody.get(Rigidbody2D.CENTER_OF_MASS).times(scale.xy()));
        return new MassData(mass, centroid.toVec3(), centre.toVec3(), new Vec3(0, 0, inertia), Quat.IDENTITY);
    }

    /** A fan of triangles from the first corner, at a density of 1. */
    private static Sum area(List<Vec2> corners) {
        Vec2 first = corners.get(0);
        Sum sum = Sum.NONE;
        for (int i = 2; i < corners.size(); i++) {
            Vec2 u = corners.get(i - 1).minus(first);
            Vec2 v = corners.get(i).minus(first);
            double area = u.cross(v) / 2;
            sum = sum.plus(
                    new Sum(area, first.plus(u.plus(v).times(1.0 / 3)), area * (u.dot(u) + v.dot(v) - u.dot(v)) / 18));
        }
        return sum;
    }

    /** A rectangle, and two half discs whose centroids lie 4r/3π beyond its ends, at a density of 1. */
    private static Sum area(Piece2D.Round round) {
        double radius = round.radius();
        double length = round.from().distance(round.to());
        double disc = Math.PI * radius * radius;
        double shaft = 2 * radius * length;
        double discInertia = disc * (radius * radius / 2 + length * length / 4 + length * 4 * radius / (3 * Math.PI));
        return new Sum(
                disc + shaft,
                round.from().plus(round.to()).times(0.5),
                discInertia + shaft * (4 * radius * radius + length * length) / 12);
    }

    /** A thin rod of a kilogram a metre. */
    private static Sum rod(Vec2 from, Vec2 to) {
        double length = from.distance(to);
        return new Sum(length, from.plus(to).times(0.5), length * length * length / 12);
    }
}
