package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.geometry.Tidy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns glTF's physics materials and collision filters into collider fields. Each collision system becomes a layer. */
final class ContactReader {
    private final GltfFile file;
    private final Report report;
    private final List<String> layers = new ArrayList<>();

    private final @Nullable Combine usualFriction;
    private final @Nullable Combine usualRestitution;

    ContactReader(GltfFile file, Report report) {
        // OMI's default is the average. KHR has none, but its samples expect that of friction, which would overrule any
        // mode that is set.
        boolean ours = file.root.get("asset").get("generator").text().equals(GltfFile.GENERATOR);
        boolean omi = file.root.extension(GltfFile.OMI).exists();
        boolean noModes = file.table("physicsMaterials").items().stream()
                .noneMatch(material -> material.get("frictionCombine").exists());
        usualFriction = !ours && (omi || noModes) ? Combine.AVERAGE : null;
        usualRestitution = !ours && omi ? Combine.AVERAGE : null;
        // The first layer is for colliders in no system. Our own exports have none, and may need all 32.
        layers.addAll(ours ? List.of() : Settings.LAYERS.defaultValue());
        this.file = file;
        this.report = report;
    }

    List<String> layers() {
        return layers.isEmpty() ? Settings.LAYERS.defaultValue() : List.copyOf(layers);
    }

    /** Gives a collider the material that a glTF collider names. */
    Component withMaterial(String id, Component collider, Value user) {
        Value material = file.table("physicsMaterials").at(user.get("physicsMaterial"));
        if (!material.exists()) {
            return collider;
        }
        if (usualFriction != null && usualRestitution == null) {
            report.assumed("", "Frictions combine by their average.");
        }
        double friction = material.get("dynamicFriction").number(0.6);
        if (material.get("staticFriction").number(0.6) != friction) {
            report.approximated(id, "Static friction is the same as dynamic friction.");
        }
        return collider.with(Collider.FRICTION, Tidy.round(friction))
                .with(
                        Collider.RESTITUTION,
                        Tidy.round(material.get("restitution").number(0)))
                .with(Collider.FRICTION_COMBINE, combine(material.get("frictionCombine"), usualFriction))
                .with(Collider.RESTITUTION_COMBINE, combine(material.get("restitutionCombine"), usualRestitution));
    }

    private static @Nullable Combine combine(Value mode, @Nullable Combine usual) {
        return mode.exists() ? mode.read(Collider.FRICTION_COMBINE.kind(), Combine.AVERAGE) : usual;
    }

    /** Gives a collider the filter that a glTF collider or trigger names. */
    Component withFilter(String id, Component collider, Value user) {
        Value filter = file.table("collisionFilters").at(user.get("collisionFilter"));
        if (!filter.exists()) {
            return collider;
        }
        int category = bits(id, filter.get("collisionSystems"));
        int mask = (filter.get("collideWithSystems").exists() ? bits(id, filter.get("collideWithSystems")) : -1)
                & ~bits(id, filter.get("notCollideWithSystems"));
        Component masked = mask == -1 ? collider : collider.with(Collider.MASK_BITS, mask);
        if (Integer.bitCount(category) > 1) {
            report.assumed(id, "A collider in several collision systems meets whatever accepts one of them.");
            return masked.with(Collider.USE_LAYER_MATRIX, false).with(Collider.CATEGORY_BITS, category);
        }
        return masked.with(Collider.LAYER, layers().get(category == 0 ? 0 : Integer.numberOfTrailingZeros(category)));
    }

    private int bits(String id, Value systems) {
        int bits = 0;
        for (Value system : systems.items()) {
            String name = system.text().isBlank() ? "unnamed" : system.text();
            if (!layers.contains(name) && layers.size() < Settings.MAX_LAYERS) {
                layers.add(name);
            }
            if (layers.contains(name)) {
                bits |= 1 << layers.indexOf(name);
            } else {
                report.leftOut(id, "A collision system past the 32 layers.");
            }
        }
        return bits;
    }
}
