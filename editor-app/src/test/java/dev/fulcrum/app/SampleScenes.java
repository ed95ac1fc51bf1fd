package dev.fulcrum.app;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody2D;
import java.util.List;

/** Small scenes for the window's tests. */
public final class SampleScenes {
    private SampleScenes() {}

    /** A floor, a ball above it, and a turned cart with a wheel. */
    public static Scene yard() {
        return Scene.of(
                        Entity.of(
                                "floor",
                                Transform2D.at(0, -0.5),
                                BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(20, 1))),
                        Entity.of(
                                        "ball",
                                        Transform2D.at(-3, 2),
                                        Rigidbody2D.of(BodyType.DYNAMIC),
                                        CircleCollider2D.TYPE.create())
                                .with(Entity.LAYER, "toys"),
                        Entity.of("cart", Transform2D.at(4, 3).with(Transform2D.ROTATION, 90.0))
                                .with(Entity.NAME, "Café cart"),
                        Entity.of("wheel", Transform2D.at(1, 0), CircleCollider2D.TYPE.create())
                                .with(Entity.PARENT, "cart"))
                .withSetting(Settings.LAYERS, List.of("default", "toys"));
    }

    public static Scene withFriction(Scene scene, double friction) {
        return scene.with("floor", Slot.first(BoxCollider2D.TYPE), Collider.FRICTION, friction);
    }

    public static double friction(Scene scene) {
        return scene.entity("floor").find(BoxCollider2D.TYPE).get(Collider.FRICTION);
    }
}
