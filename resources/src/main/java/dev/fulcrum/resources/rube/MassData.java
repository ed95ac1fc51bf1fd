package dev.fulcrum.resources.rube;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;

/** As Box2D holds it: the centre is in the body's frame, and the inertia is about the body's origin. */
record MassData(double mass, Vec2 centre, double inertia) {
    private static final MassData NONE = new MassData(0, Vec2.ZERO, 0);

    static MassData of(Piece2D piece, double density) {
        MassData sum = NONE;
        if (piece instanceof Piece2D.Round round) {
            double radius = round.radius();
            double length = round.from().distance(round.to());
            double caps = Math.PI * radius * radius;
            double shaft = 2 * radius * length;
            double inertia = caps * (radius * radius / 2 + length * length / 4 + length * 4 * radius / (3 * Math.PI))
                    + shaft * (4 * radius * radius + length * length) / 12;
            sum = new MassData(caps + shaft, Vec2.ZERO, inertia)
                    .centredAt(round.from().plus(round.to()).times(0.5));
        } else if (piece instanceof Piece2D.Solid solid) {
            List<Vec2> points = solid.points();
            Vec2 moment = Vec2.ZERO;
            double inertia = 0;
            for (int i = 0; i < points.size(); i++) {
                Vec2 a = points.get(i);
                Vec2 b = points.get((i + 1) % points.size());
                moment = moment.plus(a.plus(b).times(a.cross(b) / 6));
                inertia += a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b)) / 12;
            }
            double area = Polygons.signedArea(points);
            sum = area == 0 ? NONE : new MassData(Math.abs(area), moment.times(1 / area), Math.abs(inertia));
        }
        return sum.withMass(sum.mass * density);
    }

    MassData plus(MassData other) {
        double total = mass + other.mass;
        return total == 0
                ? NONE
                : new MassData(
                        total,
                        centre.times(mass / total).plus(other.centre.times(other.mass / total)),
                        inertia + other.inertia);
    }

    /** Spread in the same way. */
    MassData withMass(double value) {
        return new MassData(value, centre, mass == 0 ? 0 : inertia * value / mass);
    }

    /** With the same inertia about the centre. */
    MassData centredAt(Vec2 point) {
        return new MassData(mass, point, centralInertia() + mass * point.dot(point));
    }

    double centralInertia() {
        return inertia - mass * centre.dot(centre);
    }

    /** What the engine sums: solid shapes by their density, or by area alone if none has one. */
    static final class Tally {
        private MassData byDensity = NONE;
        private MassData byArea = NONE;

        void add(Piece2D piece, Component collider) {
            if (!collider.get(Collider.IS_TRIGGER)) {
                byDensity = byDensity.plus(of(piece, collider.get(Collider2D.DENSITY)));
                byArea = byArea.plus(of(piece, 1));
            }
        }

        /** 0 if the shapes weigh nothing. */
        double ownMass() {
            return byDensity.mass;
        }

        MassData spread(double mass) {
            return (byDensity.mass > 0 ? byDensity : byArea).withMass(mass);
        }
    }
}
