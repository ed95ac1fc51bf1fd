package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.simulation.core.Shape;
import java.util.List;

/** The mass of a 2D body from its shapes. */
final class Masses {
    /** Keeps inverse masses, and their products with lengths, within a float. */
    private static final double LEAST = 1e-15;

    static final double LEAST_INERTIA = LEAST * LEAST;

    /** The inertia is about the centre, which is in the body's frame. */
    record Sum(double mass, Vec2 centre, double inertia) {
        static final Sum NONE = new Sum(0, Vec2.ZERO, 0);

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

    private Masses() {}

    /** A body whose shapes weigh nothing takes its mass field, spread by area, or else along its edges. */
    static Sum of(List<Shape> shapes, Component rigidbody) {
        Sum byDensity = Sum.NONE;
        Sum byArea = Sum.NONE;
        Sum byLength = Sum.NONE;
        for (Shape shape : shapes) {
            if (!shape.fixture.party.trigger()) {
                Sum area = area((Shape2D) shape);
                byArea = byArea.plus(area);
                byLength = area.mass() > 0 ? byLength : byLength.plus(wire((Shape2D) shape));
                byDensity = byDensity.plus(area.times(shape.fixture.collider.get(Collider2D.DENSITY)));
            }
        }
        double given = rigidbody.get(Rigidbody.MASS);
        Sum spread = byDensity.mass() > 0 ? byDensity : byArea.mass() > 0 ? byArea : byLength;
        if (spread.mass() <= 0) {
            return new Sum(given, Vec2.ZERO, 0);
        }
        double mass = Math.max(
                LEAST, byDensity.mass() > 0 && rigidbody.get(Rigidbody2D.AUTO_MASS) ? byDensity.mass() : given);
        return new Sum(mass, spread.centre(), Math.max(LEAST_INERTIA, spread.inertia() / spread.mass() * mass));
    }

    /** The mass at a density of 1. */
    private static Sum area(Shape2D shape) {
        Vec2 first = shape.localCorner(0);
        if (shape.count <= 2) {
            return round(first, shape.localCorner(shape.count - 1), shape.radius);
        }
        Sum sum = Sum.NONE;
        for (int i = 2; i < shape.count; i++) {
            Vec2 u = shape.localCorner(i - 1).minus(first);
            Vec2 v = shape.localCorner(i).minus(first);
            double area = u.cross(v) / 2;
            sum = sum.plus(
                    new Sum(area, first.plus(u.plus(v).times(1.0 / 3)), area * (u.dot(u) + v.dot(v) - u.dot(v)) / 18));
        }
        return sum;
    }

    /** A thin rod of a kilogram a metre. */
    private static Sum wire(Shape2D shape) {
        Vec2 from = shape.localCorner(0);
        Vec2 to = shape.localCorner(shape.count - 1);
        double length = from.distance(to);
        return new Sum(length, from.plus(to).times(0.5), length * length * length / 12);
    }

    /** A rectangle, and two half discs whose centroids lie 4r/3π beyond its ends. */
    private static Sum round(Vec2 from, Vec2 to, double radius) {
        double length = from.distance(to);
        double disc = Math.PI * radius * radius;
        double shaft = 2 * radius * length;
        double discInertia = disc * (radius * radius / 2 + length * length / 4 + length * 4 * radius / (3 * Math.PI));
        return new Sum(
                disc + shaft,
                from.plus(to).times(0.5),
                discInertia + shaft * (4 * radius * radius + length * length) / 12);
    }
}
