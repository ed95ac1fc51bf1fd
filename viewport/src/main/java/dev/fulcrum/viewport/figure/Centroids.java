package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.viewport.mesh.Mesh;
import java.util.Objects;
import org.joml.Vector3d;

/** Finds where a body's mass lies without a world, for a scene that is not running. */
public final class Centroids {
    private Vec3 moment = Vec3.ZERO;
    private double weight;

    private Centroids() {}

    /** The centroid in the world of the solid colliders that an entity's body carries; its origin if they have no mass. */
    public static Vec3 of(Scenery scenery, String body) {
        Centroids sum = new Centroids();
        for (Entity entity : scenery.scene().subtree(body)) {
            int index = scenery.scene().indexOf(entity.id());
            Figure figure = scenery.figure(index);
            if (figure.active() && (entity.id().equals(body) || body.equals(figure.carrier()))) {
                sum.add(figure, scenery.state(index).pose().withScale(Vec3.ONE));
            }
        }
        return sum.weight > 0
                ? sum.moment.times(1 / sum.weight)
                : scenery.state(scenery.scene().indexOf(body)).pose().position();
    }
    /** The centroid, shifted by the body's own offset. */
    public static Vec3 centerOfMass(Scenery scenery, String id, Component body) {
        Vec3 offset = body.is(Rigidbody2D.TYPE)
                ? body.get(Rigidbody2D.CENTER_OF_MASS).toVec3()
                : body.get(Rigidbody3D.CENTER_OF_MASS);
        return scenery.state(scenery.scene().indexOf(id))
                .pose()
                .withPosition(of(scenery, id))
                .toWorld(offset);
    }

    private void add(Figure figure, Pose pose) {
        for (Outline outline : figure.shape().outlines()) {
            if (!outline.trigger() && outline.enabled() && !outline.isThin()) {
                add(
                        outline,
                        Objects.requireNonNull(figure.entity().find(outline.slot()))
                                .get(Collider2D.DENSITY),
                        pose);
            }
        }
        if (!figure.shape().trigger() && figure.shape().enabled()) {
            figure.shape().solids().forEach(solid -> add(solid, pose));
        }
    }

    private void add(Outline outline, double density, Pose pose) {
        if (outline.isRound()) {
            double area = outline.radius()
                    * (Math.PI * outline.radius() + 2 * outline.point(0).distance(outline.point(1)));
            add(pose.toWorld(new Vec3(outline.centreX(), outline.centreY(), 0)), density * area);
            return;
        }
        for (int i = 0; i < outline.count(); i++) {
            Vec2 a = outline.point(i);
            Vec2 b = outline.point((i + 1) % outline.count());
            add(pose.toWorld(a.plus(b).times(1.0 / 3).toVec3()), density * a.cross(b) / 2);
        }
    }
    /** Sums the tetrahedra from the model's origin to each face. */
    private void add(Solid solid, Pose pose) {
        Mesh mesh = solid.model().finest();
        int[] corners = mesh.triangles();
        double stretch = Math.abs(solid.place().determinant());
        for (int at = 0; at < corners.length; at += 3) {
            Vector3d a = mesh.point(corners[at], new Vector3d());
            Vector3d b = mesh.point(corners[at + 1], new Vector3d());
            Vector3d c = mesh.point(corners[at + 2], new Vector3d());
            double volume = stretch * a.dot(b.cross(c, new Vector3d())) / 6;
            Vector3d centre = solid.place().transformPosition(a.add(b).add(c).div(4));
            add(pose.toWorld(new Vec3(centre.x, centre.y, centre.z)), volume);
        }
    }

    private void add(Vec3 centre, double mass) {
        moment = moment.plus(centre.times(mass));
        weight += mass;
    }
}
