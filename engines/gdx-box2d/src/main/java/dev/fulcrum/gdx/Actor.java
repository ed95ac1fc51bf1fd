package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.JointEdge;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of Box2D's bodies, made from a baked one. */
final class Actor {
    final String id;
    final JsonValue def;
    final Body body;
    final boolean dynamic;
    final boolean hasRigidbody;
    final List<Collider> colliders = new ArrayList<>();
    final List<Part> parts = new ArrayList<>();
    final List<Touch> touches = new ArrayList<>();
    final List<Tie> ties = new ArrayList<>();

    @Nullable
    Walker walker;

    private final Entity entity;
    /** Metres in a sub-step beyond which it might pass through another moving body. */
    private float safeTravel = Float.POSITIVE_INFINITY;

    private boolean swept;
    private boolean roused;
    private boolean destroyed;

    /** @param subStep seconds */
    Actor(World world, JsonValue def, Entity entity, float subStep) {
        this.def = def;
        this.entity = entity;
        id = entity.id;
        dynamic = Data.is(def, "type", "dynamic");
        hasRigidbody = def.getBoolean("has_rigidbody");
        BodyDef made = new BodyDef();
        made.position.set(Data.vector(def, "position"));
        made.angle = Data.number(def, "angle") * Data.DEGREE;
        made.allowSleep = def.getBoolean("sleep_enabled");
        made.active = def.getBoolean("active");
        if (dynamic) {
            made.type = BodyDef.BodyType.DynamicBody;
            made.linearDamping = damping(Data.amount(def, "linear_damping"), subStep);
            made.angularDamping = damping(Data.amount(def, "angular_damping"), subStep);
            made.gravityScale = Data.number(def, "gravity_scale");
            made.fixedRotation = def.getBoolean("fixed_rotation");
            made.bullet = def.getBoolean("bullet");
        } else if (Data.is(def, "type", "kinematic") || Data.find(def, "follows") != null) {
            made.type = BodyDef.BodyType.KinematicBody;
        }
        body = world.createBody(made);
        body.setUserData(entity);
    }

    /** Box2D divides by 1 + h·d in each sub-step, where the scene means exp(-h·d). */
    private static float damping(float decay, float subStep) {
        return (float) Math.expm1(Math.min(decay * subStep, 50)) / subStep;
    }

    /** Call it once the fixtures are there. The velocity comes last, since a new centre of mass would change it. */
    void start() {
        if (dynamic) {
            MassData mass = new MassData();
            mass.mass = Data.amount(def, "mass");
            mass.center.set(Data.vector(def, "center_of_mass"));
            // Box2D takes the inertia about the origin, and aborts if its floats leave none about the centre.
            float shift = mass.mass * mass.center.len2();
            float inertia = Data.amount(def, "inertia");
            mass.I = inertia > 0 && mass.mass > 0 ? Math.max(inertia, 1e-5f * shift) + shift : 0;
            body.setMassData(mass);
            for (Part part : parts) {
                if (!part.collider.trigger && !body.isBullet()) {
                    safeTravel = Math.min(safeTravel, part.innerRadius());
                }
            }
        }
        setVelocity(Data.vector(def, "velocity"), Data.number(def, "angular_velocity") * Data.DEGREE);
    }

    /** Whether the game has not destroyed it. libGDX clears the user data then, and may hand the object out again. */
    boolean exists() {
        boolean marked = body.getUserData() == entity;
        for (int i = 0; !marked && i < parts.size(); i++) {
            Fixture fixture = parts.get(i).fixture;
            marked = fixture.getUserData() == parts.get(i).collider.entity && fixture.getBody() == body;
        }
        destroyed |= !marked;
        return !destroyed;
    }

    boolean isLive() {
        return exists() && body.isActive();
    }

    /** Holds it to the speed limit, and returns its speed. Box2D sweeps only bullets against moving bodies. */
    float govern(float limit, float subStep) {
        if (!hasRigidbody || !exists() || !body.isAwake()) {
            return 0;
        }
        Vector2 velocity = body.getLinearVelocity();
        float speed = velocity.len();
        if (dynamic && speed > limit) {
            body.setLinearVelocity(velocity.scl(limit / speed));
            speed = limit;
        }
        if (swept != speed * subStep > safeTravel) {
            swept = !swept;
            body.setBullet(swept);
        }
        if (!dynamic && (speed > 0 || body.getAngularVelocity() != 0)) {
            wake();
        }
        return speed;
    }

    /** Waking alone leaves its time at rest running, so it is also kept from sleeping for a step. */
    void wake() {
        if (body.getType() != BodyDef.BodyType.StaticBody && body.isSleepingAllowed()) {
            roused = true;
            body.setSleepingAllowed(false);
        }
    }

    void wakeWithNeighbours() {
        wake();
        for (Touch touch : touches) {
            touch.other(this).actor.wake();
        }
        for (JointEdge edge : body.getJointList()) {
            edge.other.setAwake(true);
        }
    }

    void afterStep() {
        if (roused && exists()) {
            body.setSleepingAllowed(true);
        }
        roused = false;
    }

    Vector2 centre() {
        return body.getWorldCenter().cpy();
    }

    Vector2 velocity() {
        return body.getLinearVelocity().cpy();
    }

    void setVelocity(Vector2 velocity, float spin) {
        body.setLinearVelocity(velocity);
        body.setAngularVelocity(body.isFixedRotation() ? 0 : spin);
    }

    /** With its character controller's say. */
    Vector2 gravity() {
        return body.getWorld()
                .getGravity()
                .cpy()
                .scl(body.getGravityScale() * (walker == null ? 1 : walker.gravityScale));
    }
}
