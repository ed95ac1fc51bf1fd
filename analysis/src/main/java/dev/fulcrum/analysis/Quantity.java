package dev.fulcrum.analysis;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Queryable;
import dev.fulcrum.simulation.Run;
import org.jspecify.annotations.Nullable;

/** What can be plotted for an entity. */
public enum Quantity {
    POSITION_X("Position x", "m", "position.x"),
    POSITION_Y("Position y", "m", "position.y"),
    POSITION_Z("Position z", "m", "position.z"),
    SPEED("Speed", "m/s", "speed"),
    VELOCITY_X("Velocity x", "m/s", "velocity.x"),
    VELOCITY_Y("Velocity y", "m/s", "velocity.y"),
    VELOCITY_Z("Velocity z", "m/s", "velocity.z"),
    KINETIC_ENERGY("Kinetic energy", "J", null),
    /** Kinetic, plus potential in gravity, which is 0 at the origin. */
    TOTAL_ENERGY("Total energy", "J", null),
    /** The sum over the entity's contact points, along their normals. */
    CONTACT_IMPULSE("Contact impulse", "N·s", null);

    private final String label;
    private final String unit;
    private final @Nullable String tracePath;

    Quantity(String label, String unit, @Nullable String tracePath) {
        this.label = label;
        this.unit = unit;
        this.tracePath = tracePath;
    }

    public String label() {
        return label;
    }

    public String unit() {
        return unit;
    }

    /** What a check calls it; null if traces do not hold it. */
    public @Nullable String tracePath() {
        return tracePath;
    }

    double measure(Run run, Entity entity, EntityState state) {
        return switch (this) {
            case POSITION_X -> state.pose().position().x();
            case POSITION_Y -> state.pose().position().y();
            case POSITION_Z -> state.pose().position().z();
            case SPEED -> state.velocity().length();
            case VELOCITY_X -> state.velocity().x();
            case VELOCITY_Y -> state.velocity().y();
            case VELOCITY_Z -> state.velocity().z();
            case KINETIC_ENERGY -> state.kineticEnergy();
            case TOTAL_ENERGY -> state.kineticEnergy() + potential(run.scene(), entity, state);
            case CONTACT_IMPULSE ->
                run.as(Queryable.class)
                        .map(queries -> queries.contacts(entity.id()).stream()
                                .mapToDouble(ContactPoint::impulse)
                                .sum())
                        .orElse(Double.NaN);
        };
    }

    private static double potential(Scene scene, Entity entity, EntityState state) {
        Component body = entity.rigidbody();
        double scale = body == null ? 0 : body.get(Rigidbody.GRAVITY_SCALE);
        scale *= CharacterController.gravityScale(CharacterController.of(entity));
        return -state.mass() * scale * scene.settings().get(Settings.GRAVITY).dot(state.centerOfMass());
    }
}
