package dev.fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.simulation.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Small scenes in either dimension, and checks on them. */
public final class Stages {
    public static final RunSource WORLDS = (scene, play) -> new World(scene, Assets.NONE);
    public static final double GRAVITY = 9.81;
    /** For the ball of a {@link #drop} of 5 m. */
    public static final Component BOUNCES_TWO_METRES = check(
            "entity",
            "ball",
            "value",
            "position.y",
            "steps",
            List.of(65, 140),
            "take",
            "max",
            "min",
            2.49,
            "max",
            2.51);

    private final boolean solid;

    public Stages(Dimension dimension) {
        solid = dimension == Dimension.THREE_D;
    }

    /** A 2D or 3D type's name. */
    public String type(String stem) {
        return (stem.equals("CircleCollider") && solid ? "SphereCollider" : stem) + (solid ? "3D" : "2D");
    }

    public List<Double> vector(double x, double y) {
        return solid ? List.of(x, y, 0.0) : List.of(x, y);
    }

    public Component component(String stem, Object... fields) {
        return record(Catalogue.find(type(stem)).orElseThrow(), fields);
    }

    public Entity box(String id, double x, double y, double width, double height, Object... fields) {
        return Entity.of(
                id,
                component("Transform", "position", vector(x, y)),
                component("BoxCollider", "size", solid ? List.of(width, height, 4.0) : List.of(width, height))
                        .overriddenBy(component("BoxCollider", fields)));
    }

    public Entity ball(String id, double x, double y, double radius, Object... fields) {
        return Entity.of(
                id,
                component("Transform", "position", vector(x, y)),
                component("CircleCollider", "radius", radius).overriddenBy(component("CircleCollider", fields)));
    }

    public Entity dynamic(Entity entity, Object... fields) {
        return entity.plus(component("Rigidbody", "body_type", "dynamic").overriddenBy(component("Rigidbody", fields)));
    }

    /** Its top is at y = 0. */
    public Entity floor(Object... fields) {
        return box("floor", 0, -0.5, 100, 1, fields);
    }

    /** A ball of radius 0.5 whose bottom is some height above the floor. */
    public Scene drop(double height, double restitution) {
        return Scene.of(floor(), dynamic(ball("ball", 0, height + 0.5, 0.5, "restitution", restitution)));
    }

    public static Component record(ComponentType type, Object... fields) {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            plain.put((String) fields[i], fields[i + 1]);
        }
        Component record = type.decode(plain);
        assertThat(record.strays()).isEmpty();
        return record;
    }

    public static Component check(Object... fields) {
        return record(Check.TYPE, fields);
    }

    public static Scene checked(Scene scene, Component... checks) {
        return scene.with(Scene.CHECKS, List.of(checks));
    }
}
