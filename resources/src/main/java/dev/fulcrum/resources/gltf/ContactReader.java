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
    private final List<String> layers = new ArrayList<>(Settings.LAYERS.defaultValue());

    ContactReader(GltfFile file, Report report) {
        this.file = file;
        this.report = report;
    }

    List<String> layers() {
        return List.copyOf(layers);
    }

    /** Gives a collider the material and filter that a glTF collider or trigger names. */
    Component apply(String id, Component collider, Value user) {
        return withFilter(
                id,
                withMaterial(id, collider, file.table("physicsMaterials").at(user.get("physicsMaterial"))),
                file.table("collisionFilters").at(user.get("collisionFilter")));
    }

    private Component withMaterial(String id, Component collider, Value material) {
        if (!material.exists()) {
            return collider;
        }
        double friction = material.get("dynamicFriction").number(0.6);
        if (material.get("staticFriction").number(0.6) != friction) {
            report.approximated(id, "Static friction is the same as dynamic friction.");
        }
        return collider.with(Collider.FRICTION, Tidy.round(friction))
                .with(
                        Collider.RESTITUTION,
                        Tidy.round(material.get("restitution").number(0)))
                .with(Collider.FRICTION_COMBINE, combine(material.get("frictionCombine")))
                .with(Collider.RESTITUTION_COMBINE, combine(material.get("restitutionCombine")));
    }

    private static @Nullable Combine combine(Value mode) {
        return mode.exists() ? mode.read(Collider.FRICTION_COMBINE.kind(), Combine.AVERAGE) : null;
    }

    private Component withFilter(String id, Component collider, Value filter) {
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
        return masked.with(Collider.LAYER, layers.get(category == 0 ? 0 : Integer.numberOfTrailingZeros(category)));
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
