package dev.fulcrum.viewport.tool.handle;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Solid;
import dev.fulcrum.viewport.mesh.Mesh;
import org.joml.Vector3d;

/** Finds the middle of a body's solid shapes, from which its centre of mass is offset. */
final class Centroids {
    private Vec3 moment = Vec3.ZERO;
    private double mass;

    private Centroids() {}

    /** In the world; the origin for a body with no area or volume. */
    static Vec3 of(Scenery scenery, Entity body) {
        Centroids sum = new Centroids();
        for (Entity entity : scenery.scene().subtree(body.id())) {
            int index = scenery.scene().indexOf(entity.id());
            Figure figure = scenery.figure(index);
            Pose pose = scenery.state(index).pose().withScale(Vec3.ONE);
            if (entity.id().equals(body.id())) {
                figure.shape().solids().forEach(solid -> sum.add(solid, pose));
            }
            if (entity.id().equals(body.id()) || (figure.active() && body.id().equals(figure.carrier()))) {
                figure.shape().outlines().stream()
                        .filter(outline -> outline.enabled() && !outline.trigger())
                        .forEach(outline -> sum.add(
                                outline,
                                requireNonNull(entity.find(outline.slot())).get(Collider2D.DENSITY),
                                pose));
            }
        }
        EntityState state = scenery.frame().state(body.id());
        return sum.mass != 0
                ? sum.moment.times(1 / sum.mass)
                : state == null ? Vec3.ZERO : state.pose().position();
    }

    private void add(Outline outline, double density, Pose pose) {
        Vec2 first = outline.point(0);
        if (outline.radius() > 0) {
            double area = outline.radius() * (Math.PI * outline.radius() + 2 * first.distance(outline.point(1)));
            add(
                    density * area,
                    pose.toWorld(first.plus(outline.point(1)).times(0.5).toVec3()));
        }
        for (int i = 2; outline.form() == Outline.Form.POLYGON && i < outline.count(); i++) {
            Vec2 second = outline.point(i - 1);
            Vec2 third = outline.point(i);
            add(
                    density * second.minus(first).cross(third.minus(first)) / 2,
                    pose.toWorld(first.plus(second).plus(third).times(1.0 / 3).toVec3()));
        }
    }

    /** Each face makes a tetrahedron with the origin. */
    private void add(Solid solid, Pose pose) {
        Mesh mesh = solid.model().finest();
        double handedness = Math.signum(solid.place().determinant());
        for (int at = 0; at < mesh.triangles().length; at += 3) {
            Vec3 a = corner(solid, mesh, at);
            Vec3 b = corner(solid, mesh, at + 1);
            Vec3 c = corner(solid, mesh, at + 2);
            add(
                    handedness * a.dot(b.cross(c)) / 6,
                    pose.toWorld(a.plus(b).plus(c).times(0.25)));
        }
    }

    private void add(double weight, Vec3 at) {
        mass += weight;
        moment = moment.plus(at.times(weight));
    }

    private static Vec3 corner(Solid solid, Mesh mesh, int index) {
        int at = 3 * mesh.triangles()[index];
        Vector3d point = solid.place()
                .transformPosition(new Vector3d(mesh.points()[at], mesh.points()[at + 1], mesh.points()[at + 2]));
        return new Vec3(point.x, point.y, point.z);
    }
}
