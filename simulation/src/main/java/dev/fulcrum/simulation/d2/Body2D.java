package dev.fulcrum.simulation.d2;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Mass2D;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.core.Tuning;
import org.jspecify.annotations.Nullable;

/** A 2D body. It moves by its centre of mass, and its origin follows. */
final class Body2D extends Body {

    /** The origin. */
    double x, y;

    double cos = 1, sin;
    double centreX, centreY;
    double velocityX, velocityY, spin;
    double forceX, forceY, torque;
    /** Both are 0 unless the body is dynamic. */
    float inverseMass, inverseInertia;

    /** What constraints use in a step; see {@link #inflateInertia}. */
    float solverInverseInertia;

    /** The centre of mass in the body's frame. */
    double localCentreX, localCentreY;

    float gravityScale;
    /** What is left of a speed after a sub-step's damping. */
    float linearDecay = 1, angularDecay = 1;

    /** The farthest that any shape reaches from the centre of mass. */
    double mostExtent;
    /** The farthest that turning carries its outline, for each radian; 0 for a wheel. */
    double turningExtent;

    /** Its shape, if it has just one; most do, and a step then skips the list. */
    @Nullable
    Shape2D onlyShape;

    private double mass;
    /** About the centre of mass, in kg·m². */
    private double inertia;

    private boolean fixedRotation;
    /** The greatest force times lever among its joints, as the last step ended. */
    private float strain;

    Body2D(Space space) {
        super(space);
    }

    @Override
    public Vec3 position() {
        return new Vec3(x, y, 0);
    }

    @Override
    public Quat rotation() {
        return rotation(new Rotation()).toQuat();
    }

    private Rotation rotation(Rotation out) {
        // Half-angle identities, taking the root of whichever is far from zero.
        double root = Math.sqrt((1 + Math.abs(cos)) / 2);
        return cos >= 0
                ? out.set(0, 0, sin / (2 * root), root)
                : out.set(0, 0, Math.copySign(root, sin), Math.abs(sin) / (2 * root));
    }

    @Override
    public Vec3 centerOfMass() {
        return new Vec3(centreX, centreY, 0);
    }

    @Override
    public Vec3 velocity() {
        return new Vec3(velocityX, velocityY, 0);
    }

    @Override
    public Vec3 spin() {
        return new Vec3(0, 0, spin);
    }

    @Override
    public Vector3 readOrigin(Vector3 out) {
        return out.set(x, y, 0);
    }

    @Override
    public Vector3 turn(Vec3 local, Vector3 out) {
        return out.set(cos * local.x() - sin * local.y(), sin * local.x() + cos * local.y(), 0);
    }

    @Override
    public void drive(Vector3 linear, Vector3 force) {
        velocityX = linear.x;
        velocityY = linear.y;
        forceX += force.x;
        forceY += force.y;
    }

    @Override
    public double upwardForce() {
        return forceY;
    }

    @Override
    protected void raiseOrigin(double metres) {
        y += metres;
        placeCentre();
    }

    @Override
    public void readMotion(Vector3 centre, Vector3 linear, Vector3 angular) {
        centre.set(centreX, centreY, 0);
        linear.set(velocityX, velocityY, 0);
        angular.set(0, 0, spin);
    }

    @Override
    protected void readPose(Vector3 centre, Rotation rotation, Vector3 localCentre) {
        centre.set(centreX, centreY, 0);
        rotation(rotation);
        localCentre.set(localCentreX, localCentreY, 0);
    }

    @Override
    protected void amend(Vector3 centre, @Nullable Rotation rotation, Vector3 linear) {
        centreX = centre.x;
        centreY = centre.y;
        velocityX = linear.x;
        velocityY = linear.y;
        if (rotation != null) {
            cos = 1 - 2 * rotation.z * rotation.z;
            sin = 2 * rotation.w * rotation.z;
        }
        placeOrigin();
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).place();
        }
    }

    @Override
    protected double coreReach() {
        return turningExtent;
    }

    @Override
    protected double extent() {
        return mostExtent;
    }

    @Override
    public double mass() {
        return mass;
    }

    @Override
    public double kineticEnergy() {
        return (mass * (velocityX * velocityX + velocityY * velocityY) + inertia * spin * spin) / 2;
    }

    @Override
    public double inverseMassAt(Vec3 point, Vec3 direction) {
        double arm = (point.x() - centreX) * direction.y() - (point.y() - centreY) * direction.x();
        return inverseMass + inverseInertia * arm * arm;
    }

    @Override
    public void setVelocity(Vec3 velocity, Vec3 angular) {
        velocityX = velocity.x();
        velocityY = velocity.y();
        spin = fixedRotation ? 0 : angular.z();
    }

    @Override
    public void applyImpulse(Vec3 linear, Vec3 angular) {
        if (isDynamic()) {
            velocityX += linear.x() / mass;
            velocityY += linear.y() / mass;
            spin += angular.z() * inverseInertia;
        }
    }

    @Override
    public void applyForce(Vec3 force, Vec3 moment) {
        forceX += force.x();
        forceY += force.y();
        torque += moment.z();
    }

    @Override
    protected void setPose(Vec3 position, Quat rotation) {
        double cosine = 1 - 2 * (rotation.y() * rotation.y() + rotation.z() * rotation.z());
        double sine = 2 * (rotation.w() * rotation.z() + rotation.x() * rotation.y());
        double length = Math.sqrt(cosine * cosine + sine * sine);
        x = position.x();
        y = position.y();
        cos = length > 0 ? cosine / length : 1;
        sin = length > 0 ? sine / length : 0;
        placeCentre();
    }

    @Override
    protected void configure(Vec3 scale, Tuning tuning) {
        Component fields = requireNonNullElse(rigidbody, Rigidbody2D.TYPE.create());
        MassData data = isDynamic() ? weigh(fields, scale) : MassData.NONE;
        Vec3 centre = data.centre();
        if (centre.x() != localCentreX || centre.y() != localCentreY) {
            localCentreX = centre.x();
            localCentreY = centre.y();
            placeCentre();
        }
        mass = data.mass();
        inertia = data.inertia().z();
        fixedRotation = isDynamic() && fields.get(Rigidbody.FIXED_ROTATION);
        spin = fixedRotation ? 0 : spin;
        inverseMass = mass > 0 ? (float) (1 / mass) : 0;
        inverseInertia = inertia > 0 && !fixedRotation ? (float) (1 / inertia) : 0;

        gravityScale = isDynamic() ? fields.get(Rigidbody.GRAVITY_SCALE).floatValue() : 0;
        linearDecay = decay(fields.get(Rigidbody.LINEAR_DAMPING), tuning);
        angularDecay = decay(fields.get(Rigidbody.ANGULAR_DAMPING), tuning);
        measure();
    }

    @Override
    protected void transfer(Archive archive) {
        x = archive.io(x);
        y = archive.io(y);
        cos = archive.io(cos);
        sin = archive.io(sin);
        centreX = archive.io(centreX);
        centreY = archive.io(centreY);
        velocityX = archive.io(velocityX);
        velocityY = archive.io(velocityY);
        spin = archive.io(spin);
        forceX = archive.io(forceX);
        forceY = archive.io(forceY);
        torque = archive.io(torque);
        strain = archive.io(strain);
    }

    /**
     * A pull on a lever turns a body back like a spring, and one too stiff for the sub-step blows up. So a body that its joints
     * pull that hard gets just enough more inertia (Andrews, Teichmann and Kry, 2017). Any other body is left as it is.
     */
    void inflateInertia(double subStep) {
        double needed = assembled ? 0 : Tuning.INERTIA_INFLATION * subStep * subStep * strain;
        solverInverseInertia = needed * inverseInertia > 1 ? (float) (1 / needed) : inverseInertia;
        strain = 0;
    }

    /** The joints of one colour share no dynamic body, so workers may call this at once. */
    void noteStrain(float value) {
        if (inverseMass != 0 && value > strain) {
            strain = value;
        }
    }

    /** Moves by a travel of the centre and a turn. */
    void advance(double travelX, double travelY, double radians) {
        centreX += travelX;
        centreY += travelY;
        if (radians != 0) {
            double turnCos = Turn.cos(radians);
            double turnSin = Turn.sin(radians);
            double newCos = cos * turnCos - sin * turnSin;
            double newSin = sin * turnCos + cos * turnSin;
            double rescale = (3 - newCos * newCos - newSin * newSin) / 2; // one Newton step keeps it a unit vector
            cos = newCos * rescale;
            sin = newSin * rescale;
        }
        placeOrigin();
        notePath(travelX, travelY, 0, 0, 0, radians);
    }

    private void placeOrigin() {
        x = centreX - (cos * localCentreX - sin * localCentreY);
        y = centreY - (sin * localCentreX + cos * localCentreY);
    }

    private MassData weigh(Component fields, Vec3 scale) {
        Mass2D sum = new Mass2D();
        shapes.forEach(shape -> sum.add(((Shape2D) shape).piece(), shape.fixture.collider));
        return sum.of(fields, scale);
    }

    private float decay(double damping, Tuning tuning) {
        return isDynamic() && damping > 0 ? (float) PortableMath.exp(-damping * tuning.subStep) : 1;
    }

    private void placeCentre() {
        centreX = x + cos * localCentreX - sin * localCentreY;
        centreY = y + sin * localCentreX + cos * localCentreY;
    }

    private void measure() {
        onlyShape = shapes.size() == 1 ? (Shape2D) shapes.get(0) : null;

        mostExtent = 0;
        turningExtent = 0;
        for (Shape each : shapes) {
            Shape2D shape = (Shape2D) each;
            double reach = shape.coreReach(localCentreX, localCentreY);
            mostExtent = Math.max(mostExtent, reach + shape.radius);
            turningExtent = Math.max(turningExtent, reach);
            shape.reach = reach;
        }
    }
}
