package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** Lift and drag from the part of a body that is both inside the water's triggers and under its surface. */
final class Buoyancy {
    private static final int CORNERS = 32;
    /** Past this (angular frequency times step) squared, a light body would bob faster than steps can follow. */
    private static final float STIFF = 0.25f;

    private Buoyancy() {}

    /** All geometry is about the centre of mass, {@code lead} seconds ahead. */
    static void apply(JsonValue water, Actor pool, Actor actor, float seconds, float lead) {
        Body body = actor.body;
        Vector2 ahead = actor.centre().mulAdd(actor.velocity(), lead);
        Vector2 up = pool.body.getWorldVector(Data.vector(water, "up")).cpy();
        Vector2 surface =
                pool.body.getWorldPoint(Data.vector(water, "surface")).cpy().sub(ahead);
        float whole = 0;
        float wet = 0;
        float waterline = 0;
        Vector2 moment = new Vector2();
        for (Part part : actor.parts) {
            if (!part.collider.trigger) {
                List<Vector2> hull = outline(part, actor.centre(), body.getAngularVelocity() * lead);
                List<Vector2> under = Outlines.behind(hull, surface, up);
                whole += Outlines.area(hull, new Vector2());
                for (int i = 0; i < under.size(); i++) {
                    Vector2 next = Outlines.next(under, i);
                    float depth = surface.dot(up) - Math.min(under.get(i).dot(up), next.dot(up));
                    waterline += depth < 1e-5f ? next.dst(under.get(i)) : 0;
                }
                for (Part basin : pool.parts) {
                    if (basin.collider.trigger
                            && !basin.cap
                            && !basin.chain
                            && Data.is(water, "entity", basin.collider.entity.id)) {
                        wet += Outlines.area(Outlines.within(under, outline(basin, ahead, 0), 0), moment);
                    }
                }
            }
        }
        if (wet <= 0) {
            return;
        }
        Vector2 liftPerArea =
                body.getWorld().getGravity().cpy().scl(-Data.number(water, "density") * Math.min(1, whole / wet));
        float wetSeconds = Math.min(1, wet / whole) * seconds;
        Vector2 flow = Data.vector(water, "flow_velocity");
        Vector2 velocity = actor.velocity()
                .sub(flow)
                .scl((float) Math.exp(-Data.number(water, "linear_drag") * wetSeconds))
                .add(flow);
        // A stiff bob is eased as backward Euler would ease it, which keeps the level at which the body floats.
        float stiffness = liftPerArea.len() * waterline * seconds * seconds / body.getMass();
        float eased = 1 / (1 + 2 * Math.max(0, stiffness - STIFF));
        actor.setVelocity(
                velocity.mulAdd(up, -velocity.dot(up) * (1 - eased)),
                body.getAngularVelocity() * (float) Math.exp(-Data.number(water, "angular_drag") * wetSeconds) * eased);
        Vector2 weight = actor.gravity().scl(body.getMass());
        body.applyForceToCenter(weight.cpy().mulAdd(liftPerArea, wet).scl(eased).sub(weight), false);
        body.applyTorque(moment.crs(liftPerArea) * eased, false);
        if (velocity.dot(flow) > Effectors.CREEP * flow.len()) {
            actor.wake();
        }
    }

    /** A polygon of the part's area, about an origin and turned about it. */
    private static List<Vector2> outline(Part part, Vector2 origin, float turn) {
        List<Vector2> points = part.chain || part.cap ? new ArrayList<>() : part.inWorld();
        for (Vector2 point : points) {
            point.sub(origin).rotateRad(turn);
        }
        if (part.radius == 0 || points.isEmpty()) {
            return points;
        }
        Vector2 from = points.get(0);
        Vector2 to = points.get(points.size() - 1);
        float step = MathUtils.PI2 / CORNERS;
        Vector2 along = (points.size() > 1 ? to.cpy().sub(from).nor() : new Vector2(1, 0))
                .scl(part.radius * (float) Math.sqrt(step / Math.sin(step)));
        List<Vector2> rim = new ArrayList<>();
        for (int i = 0; i < CORNERS; i++) {
            Vector2 spoke = along.cpy().rotateRad((i + 0.5f) * step);
            rim.add(spoke.add(spoke.dot(along) > 0 ? to : from));
        }
        return rim;
    }
}
