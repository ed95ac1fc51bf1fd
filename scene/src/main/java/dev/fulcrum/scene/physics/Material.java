package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a surface grips, bounces and brakes. The pair's values come from the methods that take the other side. */
public record Material(
        String surface,
        double friction,
        double restitution,
        double rolling,
        double spinning,
        @Nullable Combine frictionCombine,
        @Nullable Combine restitutionCombine) {
    public static Material of(Component settings, Component collider) {
        return of(settings, collider, collider.get(Collider.SURFACE));
    }

    /** A collider's own material, and after it those of a heightfield's surface layers. */
    static List<Material> all(Component settings, Component collider) {
        Material own = of(settings, collider);
        return !collider.is(HeightfieldCollider.TYPE)
                ? List.of(own)
                : Stream.concat(
                                Stream.of(own),
                                collider.get(HeightfieldCollider.SURFACE_LAYERS).stream()
                                        .map(name -> of(settings, collider, name)))
                        .toList();
    }

    /** The settings' definition of a surface's name replaces the collider's own values. */
    public static Material of(Component settings, Component collider, String surface) {
        Component values = settings.get(Settings.SURFACES).getOrDefault(surface, collider);
        return new Material(
                surface,
                values.get(Collider.FRICTION),
                values.get(Collider.RESTITUTION),
                values.get(Collider.ROLLING_RESISTANCE),
                values.type().has(Collider.SPINNING_RESISTANCE) ? values.get(Collider.SPINNING_RESISTANCE) : 0,
                collider.find(Collider.FRICTION_COMBINE),
                collider.find(Collider.RESTITUTION_COMBINE));
    }

    public float frictionWith(Material other) {
        Combine mode = earlier(frictionCombine, other.frictionCombine);
        return (float) (mode == null ? Math.sqrt(friction * other.friction) : mode.apply(friction, other.friction));
    }

    public float restitutionWith(Material other) {
        Combine mode = earlier(restitutionCombine, other.restitutionCombine);
        return (float) (mode == null ? Combine.MAXIMUM : mode).apply(restitution, other.restitution);
    }

    public float rollingWith(Material other) {
        return (float) Math.max(rolling, other.rolling);
    }

    public float spinningWith(Material other) {
        return (float) Math.max(spinning, other.spinning);
    }

    private static @Nullable Combine earlier(@Nullable Combine first, @Nullable Combine second) {
        return first == null || (second != null && second.compareTo(first) < 0) ? second : first;
    }
}
