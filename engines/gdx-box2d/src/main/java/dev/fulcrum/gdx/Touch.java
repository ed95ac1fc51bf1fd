package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Contact;

/** A contact between two of the scene's fixtures, for as long as Box2D says that they touch. */
final class Touch {
    final Part a;
    final Part b;
    final int childA;
    final int childB;
    final boolean trigger;
    /** From A to B. */
    final Vector2 normal = new Vector2();

    final Vector2 point = new Vector2();
    /** Whether it is solid just now, and not passing through a one-way collider. */
    boolean holds;
    /** Whether it passes a one-way collider too deep to be lifted onto it. */
    boolean buried;

    boolean dropping;
    /** Whether it has been counted as begun. */
    boolean begun;
    /** Metres a second of approach as it began. */
    float speed;
    /** Newton-seconds along the normal: in this step, and in the last sub-step. */
    float impulse;

    float load;
    private final Servo brake = new Servo();

    Touch(Part a, Part b, Contact contact, boolean trigger) {
        this.a = a;
        this.b = b;
        this.trigger = trigger;
        childA = contact.getChildIndexA();
        childB = contact.getChildIndexB();
    }

    Part other(Actor actor) {
        return a.actor == actor ? b : a;
    }

    Part own(Actor actor) {
        return a.actor == actor ? a : b;
    }

    /** The normal towards one of its bodies. */
    Vector2 towards(Actor actor) {
        return normal.cpy().scl(b.actor == actor ? 1 : -1);
    }

    /** Applies rolling resistance for the coming sub-step. */
    void resistRolling() {
        float resistance = Math.max(a.collider.rollingResistance, b.collider.rollingResistance);
        Body first = a.actor.body;
        Body second = b.actor.body;
        float lever = resistance > 0 && holds ? Math.max(a.rollingLever(), b.rollingLever()) : 0;
        if (lever > 0) {
            float spin = second.getAngularVelocity() - first.getAngularVelocity();
            // Half the inertia, since another contact may be braking it too.
            float turn = brake.impulse(spin, Tie.turningMass(first, second) / 2, resistance * lever * load);
            first.applyAngularImpulse(-turn, false);
            second.applyAngularImpulse(turn, false);
        }
    }
}
