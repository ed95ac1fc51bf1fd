package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The preset materials, and the edits that use named surfaces. */
public final class Surfaces {
    /** Typical of each material against itself, since a pair takes the geometric mean of its frictions. */
    public static final Map<String, Component> PRESETS = presets();

    private Surfaces() {}

    private static Map<String, Component> presets() {
        Map<String, Component> presets = new LinkedHashMap<>();
        presets.put("ice", preset(0.02, 0.05, 0));
        presets.put("metal", preset(0.3, 0.25, 0));
        presets.put("wood", preset(0.45, 0.2, 0.005));
        presets.put("stone", preset(0.7, 0.1, 0.005));
        presets.put("rubber", preset(1, 0.8, 0.015));
        presets.put("bouncy", preset(0.3, 0.95, 0));
        presets.put("grass", preset(0.5, 0.15, 0.06));
        presets.put("sand", preset(0.65, 0, 0.3));
        presets.put("mud", preset(0.9, 0, 0.5));
        return Collections.unmodifiableMap(presets);
    }

    private static Component preset(double friction, double restitution, double resistance) {
        return Surface.TYPE
                .create()
                .with(Collider.FRICTION, friction)
                .with(Collider.RESTITUTION, restitution)
                .with(Collider.ROLLING_RESISTANCE, resistance)
                .with(Collider.SPINNING_RESISTANCE, resistance);
    }

    /** The target with each material value that both have taken from the source. Either may be a collider or a surface. */
    public static Component copyValues(Component source, Component target) {
        Component copy = target;
        for (Field<?> field : Surface.TYPE.fields()) {
            if (source.type().has(field) && target.type().has(field)) {
                copy = copy.withPlain(field, source.plain(field));
            }
        }
        return copy;
    }

    /** The collider with no surface, and the values that it had from it. */
    public static Component detached(Component settings, Component collider) {
        return copyValues(Collider.material(settings, collider), collider).without(Collider.SURFACE);
    }

    /** The entities that name a surface, on a collider or as a layer of their terrain. */
    public static List<String> users(Scene scene, String name) {
        return scene.entities().stream()
                .filter(entity -> entity.components().stream().anyMatch(component -> uses(component, name)))
                .map(Entity::id)
                .toList();
    }

    private static boolean uses(Component component, String name) {
        return (component.type().role() == ComponentType.Role.COLLIDER
                        && component.get(Collider.SURFACE).equals(name))
                || (component.is(HeightfieldCollider.TYPE)
                        && component.get(HeightfieldCollider.SURFACE_LAYERS).contains(name));
    }
}
