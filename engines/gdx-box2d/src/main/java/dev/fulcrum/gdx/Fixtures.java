package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes a collider's fixtures, so that bodies rest where the scene's outlines are, and no shape aborts Box2D. */
final class Fixtures {
    /** Metres by which Box2D lets resting shapes overlap. */
    static final float SLOP = 0.005f;
    /** Metres that Box2D adds around a polygon. */
    private static final float SKIN = 0.01f;
    /** Two polygons that are set in by this rest with their outlines touching. */
    private static final float INSET = SKIN - SLOP / 2;

    private final Collider collider;
    private final FixtureDef def = new FixtureDef();

    private Fixtures(Collider collider) {
        this.collider = collider;
        def.isSensor = collider.trigger;
        def.density = collider.trigger ? 0 : Data.amount(collider.def, "density");
        def.friction = collider.friction;
        def.restitution = collider.restitution;
        def.filter.categoryBits = (short) collider.category;
        def.filter.maskBits = (short) collider.mask;
        def.filter.groupIndex = (short) collider.collisionGroup;
    }

    static void add(Collider collider) {
        Fixtures fixtures = new Fixtures(collider);
        for (JsonValue piece : Data.get(collider.def, "pieces")) {
            if (Data.is(piece, "shape", "circle")) {
                fixtures.circle(Data.vector(piece, "position"), Data.amount(piece, "radius"));
            } else if (Data.is(piece, "shape", "capsule")) {
                fixtures.capsule(Data.points(piece, 2, 2), Data.amount(piece, "radius"));
            } else if (Data.is(piece, "shape", "chain")) {
                fixtures.chain(Data.points(piece, 2, Integer.MAX_VALUE), piece.getBoolean("loop"));
            } else {
                fixtures.polygon(Data.points(piece, 3, 8));
            }
        }
    }

    private Part circle(Vector2 centre, float radius) {
        CircleShape shape = new CircleShape();
        shape.setPosition(centre);
        shape.setRadius(Math.max(radius, 1e-4f));
        return add(shape, Collections.singletonList(centre), radius);
    }

    private void capsule(List<Vector2> ends, float radius) {
        Vector2 middle = ends.get(0).cpy().add(ends.get(1)).scl(0.5f);
        Vector2 half = ends.get(1).cpy().sub(middle);
        if (half.len() < SLOP / 2) {
            circle(middle, radius);
            return;
        }
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(half.len(), Math.max(radius - SKIN, SLOP / 4), middle, half.angleRad());
        add(shape, ends, radius);
        for (Vector2 end : ends) {
            circle(end, radius).cap = true;
        }
    }

    private void polygon(List<Vector2> outline) {
        List<Vector2> core =
                spaced(Outlines.within(outline, outline, Math.min(INSET, Outlines.width(outline) / 4)), true);
        PolygonShape shape = new PolygonShape();
        if (core.size() > 2 && core.size() <= 8 && Outlines.width(core) > SLOP / 2) {
            shape.set(core.toArray(new Vector2[0]));
        } else {
            // Too thin for Box2D's hull: a needle between its two farthest corners.
            Vector2 span = new Vector2();
            Vector2 middle = outline.get(0);
            for (Vector2 from : outline) {
                for (Vector2 to : outline) {
                    if (from.dst2(to) > span.len2()) {
                        span = to.cpy().sub(from);
                        middle = from.cpy().mulAdd(span, 0.5f);
                    }
                }
            }
            shape.setAsBox(Math.max(span.len() / 2 - INSET, SLOP / 4), SLOP / 4, middle, span.angleRad());
        }
        add(shape, outline, 0);
    }

    private void chain(List<Vector2> given, boolean loop) {
        List<Vector2> points = spaced(given, loop);
        if (points.size() < 2) {
            circle(points.get(0), SLOP / 2);
            return;
        }
        ChainShape shape = new ChainShape();
        shape.setRadius(SKIN - INSET);
        if (loop && points.size() > 2) {
            shape.createLoop(points.toArray(new Vector2[0]));
            points.add(points.get(0));
        } else {
            shape.createChain(points.toArray(new Vector2[0]));
        }
        add(shape, points, 0);
    }

    /** Without the points that Box2D could not tell from the one before. */
    private static List<Vector2> spaced(List<Vector2> points, boolean loop) {
        List<Vector2> kept = new ArrayList<>();
        for (Vector2 point : points) {
            if (kept.isEmpty() || point.dst(kept.get(kept.size() - 1)) > 1.1f * SLOP) {
                kept.add(point);
            }
        }
        while (loop && kept.size() > 1 && kept.get(0).dst(kept.get(kept.size() - 1)) <= 1.1f * SLOP) {
            kept.remove(kept.size() - 1);
        }
        return kept;
    }

    private Part add(Shape shape, List<Vector2> points, float radius) {
        def.shape = shape;
        // With a density, Box2D would weigh the whole body again for each fixture.
        float density = def.density;
        def.density = 0;
        Fixture fixture = collider.actor.body.createFixture(def);
        def.density = density;
        fixture.setDensity(density);
        fixture.setUserData(collider.entity);
        Part part = new Part(collider, fixture, points, radius, shape.getType() == Shape.Type.Chain);
        shape.dispose();
        collider.actor.parts.add(part);
        return part;
    }
}
