package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.WorldManifold;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives contacts what Box2D lacks (combine rules, one-way, conveyors), and then passes them to the game's listener. */
final class Contacts implements ContactListener {
    /** Metres of overlap up to which a body still counts as being on top of a one-way collider. */
    private static final float ONE_WAY_DEPTH = 3 * Fixtures.SLOP;
    /** Metres a second at which a body that comes out on top is still passing through. */
    private static final float LEAVING_SPEED = 0.1f;

    final Set<Touch> touches = new LinkedHashSet<>();
    /** Those that began and ended since the last step started. */
    final List<Touch> began = new ArrayList<>();

    final List<Touch> ended = new ArrayList<>();

    @Nullable
    ContactListener game;

    private final Pairs pairs;
    private final float subStep;

    Contacts(Pairs pairs, float subStep) {
        this.pairs = pairs;
        this.subStep = subStep;
    }

    void beforeStep() {
        began.clear();
        ended.clear();
        for (Touch touch : touches) {
            touch.impulse = 0;
        }
    }

    @Override
    public void beginContact(Contact contact) {
        Part a = pairs.part(contact.getFixtureA());
        Part b = pairs.part(contact.getFixtureB());
        mix(contact);
        if (a != null && b != null) {
            Touch touch = new Touch(a, b, contact, pairs.senses(a.collider, b.collider));
            touches.add(touch);
            a.actor.touches.add(touch);
            b.actor.touches.add(touch);
            if (touch.trigger) {
                touch.begun = true;
                began.add(touch);
            }
        }
        if (game != null) {
            game.beginContact(contact);
        }
    }

    @Override
    public void endContact(Contact contact) {
        Touch touch = find(contact);
        if (touch != null) {
            forget(touch);
        }
        if (game != null) {
            game.endContact(contact);
        }
    }

    void forget(Touch touch) {
        touches.remove(touch);
        touch.a.actor.touches.remove(touch);
        touch.b.actor.touches.remove(touch);
        if (touch.begun) {
            ended.add(touch);
        }
    }

    @Override
    public void preSolve(Contact contact, Manifold oldManifold) {
        Touch touch = find(contact);
        if (touch != null && touch.trigger) {
            contact.setEnabled(false);
        } else {
            prepare(contact, touch);
        }
        if (game != null) {
            game.preSolve(contact, oldManifold);
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        Touch touch = find(contact);
        if (touch != null) {
            float[] normal = impulse.getNormalImpulses();
            touch.load = normal[0] + (impulse.getCount() > 1 ? normal[1] : 0);
            touch.impulse += touch.load;
        }
        if (game != null) {
            game.postSolve(contact, impulse);
        }
    }

    void mix(Contact contact) {
        Collider.mix(contact, collider(contact.getFixtureA()), collider(contact.getFixtureB()));
    }

    private @Nullable Collider collider(Fixture fixture) {
        Part part = pairs.part(fixture);
        return part == null ? null : part.collider;
    }

    private @Nullable Touch find(Contact contact) {
        Part a = pairs.part(contact.getFixtureA());
        Part b = pairs.part(contact.getFixtureB());
        if (a != null && b != null) {
            for (Touch touch : (a.actor.touches.size() < b.actor.touches.size() ? a : b).actor.touches) {
                if (touch.a == a
                        && touch.b == b
                        && (!a.chain || touch.childA == contact.getChildIndexA())
                        && (!b.chain || touch.childB == contact.getChildIndexB())) {
                    return touch;
                }
            }
        }
        return null;
    }

    /** @param touch null if a fixture is the game's own */
    private void prepare(Contact contact, @Nullable Touch touch) {
        Collider a = touch != null ? touch.a.collider : collider(contact.getFixtureA());
        Collider b = touch != null ? touch.b.collider : collider(contact.getFixtureB());
        if (a == null && b == null) {
            return;
        }
        WorldManifold manifold = contact.getWorldManifold();
        Vector2 normal = manifold.getNormal();
        int last = manifold.getNumberOfContactPoints() - 1;
        float separation = Math.min(manifold.getSeparations()[0], manifold.getSeparations()[last]);
        if (isBelt(a) || isBelt(b)) {
            Vector2 belt =
                    (a == null ? new Vector2() : a.beltVelocity()).sub(b == null ? Vector2.Zero : b.beltVelocity());
            contact.setTangentSpeed(belt.crs(normal));
        }
        boolean sided = (a != null && a.oneWay != null) || (b != null && b.oneWay != null);
        Vector2 point = manifold.getPoints()[0];
        boolean holds = true;
        if (sided && (touch == null || !touch.holds)) {
            float approach = approach(contact, point, normal);
            boolean buried = separation < -ONE_WAY_DEPTH - Math.max(0, approach) * subStep;
            holds = !buried
                    && approach > -LEAVING_SPEED
                    && (a == null || a.faces(normal))
                    && (b == null || b.faces(normal.cpy().scl(-1)))
                    && (touch == null || !isPassing(touch));
            if (touch != null) {
                touch.buried = buried;
            }
        }
        if (touch != null) {
            // Box2D meets a chain a whole skin away, whatever its radius.
            holds &= !(touch.a.chain && separation > 0);
            holds &= !(point.dst2(manifold.getPoints()[last]) < 1e-3f && grazes(touch, normal));
            touch.holds = holds;
            touch.normal.set(normal);
            touch.point.set(point).add(manifold.getPoints()[last]).scl(0.5f);
            if (holds && !touch.begun) {
                touch.begun = true;
                touch.speed = Math.max(0, approach(contact, touch.point, normal));
                began.add(touch);
            }
            if (touch.a.actor.walker != null || touch.b.actor.walker != null) {
                mix(contact);
                if (Walker.slips(touch, touch.a.actor) || Walker.slips(touch, touch.b.actor)) {
                    contact.setFriction(0);
                }
            }
        }
        if (!holds) {
            contact.setEnabled(false);
        }
    }

    private static boolean isBelt(@Nullable Collider collider) {
        return collider != null && !collider.belt.isZero();
    }

    private static float approach(Contact contact, Vector2 point, Vector2 normal) {
        return contact.getFixtureA()
                        .getBody()
                        .getLinearVelocityFromWorldPoint(point)
                        .dot(normal)
                - contact.getFixtureB()
                        .getBody()
                        .getLinearVelocityFromWorldPoint(point)
                        .dot(normal);
    }

    /** Whether two polygons meet only skin to skin, corner past corner, as at the seam between two tiles. */
    private static boolean grazes(Touch touch, Vector2 normal) {
        if (touch.a.points.size() < 3 || touch.b.points.size() < 3 || touch.a.chain || touch.b.chain) {
            return false;
        }
        Vector2 left = normal.cpy().rotate90(1);
        Vector2 right = normal.cpy().rotate90(-1);
        return Math.min(touch.a.extent(left) + touch.b.extent(right), touch.a.extent(right) + touch.b.extent(left))
                < Fixtures.SLOP / 2;
    }

    /** Whether a body is dropping through a one-way collider, or has another piece part way through it. */
    private static boolean isPassing(Touch touch) {
        Part platform = touch.a.collider.oneWay != null ? touch.a : touch.b;
        Actor visitor = touch.other(platform.actor).actor;
        for (Touch each : visitor.touches) {
            if (each.other(visitor).collider == platform.collider
                    && (each.dropping || (each != touch && each.buried))) {
                return true;
            }
        }
        return false;
    }
}
