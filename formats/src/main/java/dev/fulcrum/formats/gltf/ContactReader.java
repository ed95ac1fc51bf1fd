package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns glTF's physics materials and collision filters into collider fields. Each collision system becomes a layer. */
final class ContactReader {
    /** A collider with no material. */
    static final Component PLAIN = SphereCollider3D.TYPE.create();

    private static final double FRICTION = 0.6;

    /**
     * Bits of layers.
     *
     * @param category 0 for a collider in no system
     */
    record Filter(int category, int mask) {
        /** What meets whatever either does. */
        Filter or(Filter other) {
            return equals(other) ? this : new Filter(inLayers() | other.inLayers(), mask | other.mask);
        }

        private int inLayers() {
            return category == 0 ? 1 : category;
        }
    }

    private final GltfFile file;
    private final Report report;
    private final List<String> layers = new ArrayList<>();
    private final boolean ours;
    private final boolean noFrictionModes;
    private boolean anyInNoSystem;
    private boolean anyListsPartners;

    ContactReader(GltfFile file, Report report) {
        this.file = file;
        this.report = report;
        ours = file.root.get("asset").get("generator").text().equals(GltfFile.GENERATOR);
        noFrictionModes = file.table("physicsMaterials").items().stream()
                .noneMatch(material -> material.get("frictionCombine").exists());
        // The first layer is for colliders in no system. Our own exports have none, and may need all 32.
        if (!ours) {
            layers.add(nameOfNoSystem());
        }
    }

    /** The usual first layer's name, unless a system of the file has it. */
    private String nameOfNoSystem() {
        String usual = Settings.LAYERS.defaultValue().get(0);
        boolean taken = file.table("collisionFilters").items().stream()
                .flatMap(filter -> Stream.of("collisionSystems", "collideWithSystems", "notCollideWithSystems")
                        .map(filter::get))
                .flatMap(systems -> systems.items().stream())
                .anyMatch(system -> system.text().equals(usual));
        return taken ? "no system" : usual;
    }

    List<String> layers() {
        return layers.isEmpty() ? Settings.LAYERS.defaultValue() : List.copyOf(layers);
    }

    /** The material that a node's collider names, held in a collider of no account. */
    Component material(String id, Node node, Value user) {
        Value material = file.table("physicsMaterials").at(user.get("physicsMaterial"));
        // OMI has a default material, which combines by the average. KHR leaves both to the engine, but its samples
        // expect the average of frictions, which would overrule any mode that is set.
        if (!material.exists() && !node.isOmi()) {
            return PLAIN;
        }
        Combine usual = node.isOmi() && !ours ? Combine.AVERAGE : null;
        boolean guesses = !node.isOmi() && !ours;
        if (guesses && noFrictionModes) {
            report.assumed("", "Frictions combine by their average.");
        }
        double restitution = material.get("restitution").number(0);
        if (guesses && restitution > 0 && !material.get("restitutionCombine").exists()) {
            report.assumed("", "Where neither side has a combine mode, the larger restitution counts.");
        }
        double friction = material.get("dynamicFriction").number(FRICTION);
        if (material.get("staticFriction").number(FRICTION) != friction) {
            report.approximated(id, "Static friction is the same as dynamic friction.");
        }
        Combine grip = combine(material.get("frictionCombine"), guesses && noFrictionModes ? Combine.AVERAGE : usual);
        Combine bounce = combine(material.get("restitutionCombine"), usual);
        Value marks = material.get("extras").get(Label.KEY);
        boolean rooted =
                grip == Combine.MULTIPLY && marks.get(MaterialWriter.ROOTED).flag();
        boolean usualBounce = bounce == Combine.MAXIMUM
                && marks.get(MaterialWriter.USUAL_BOUNCE).flag();
        return PLAIN.with(Collider.FRICTION, Tidy.round(rooted ? friction * friction : friction))
                .with(Collider.RESTITUTION, Tidy.round(restitution))
                .with(Collider.FRICTION_COMBINE, rooted ? null : grip)
                .with(Collider.RESTITUTION_COMBINE, usualBounce ? null : bounce);
    }

    private static @Nullable Combine combine(Value mode, @Nullable Combine usual) {
        return mode.exists() ? mode.read(Collider.FRICTION_COMBINE.kind(), Combine.AVERAGE) : usual;
    }

    /** The filter that a node's collider or trigger names. */
    Filter filter(String id, Node node, Value user) {
        Value filter = file.table("collisionFilters").at(user.get("collisionFilter"));
        Value partners = filter.get("collideWithSystems");
        // In OMI an empty list is the default, which meets everything.
        boolean listed = node.isOmi() ? !partners.items().isEmpty() : partners.exists();
        int category = bits(id, filter.get("collisionSystems"));
        anyInNoSystem |= category == 0 && ColliderBuilder.hasGeometry(user);
        anyListsPartners |= listed && !node.isOmi();
        if (anyInNoSystem && anyListsPartners) {
            report.assumed(
                    "", "A collider in no collision system does not meet one that lists those it collides with.");
        }
        return new Filter(
                category, (listed ? bits(id, partners) : -1) & ~bits(id, filter.get("notCollideWithSystems")));
    }

    /** Gives a shape a material and a filter. */
    Component dress(String id, Component shape, Component material, Filter filter) {
        Component collider = shape;
        for (Field<?> field : material.type().fields()) {
            collider = material.isSet(field) ? collider.withPlain(field, material.plain(field)) : collider;
        }
        if (filter.mask() != -1) {
            collider = collider.with(Collider.MASK_BITS, filter.mask());
        }
        if (Integer.bitCount(filter.category()) > 1) {
            report.assumed(id, "A collider in several collision systems meets whatever accepts one of them.");
            return collider.with(Collider.USE_LAYER_MATRIX, false).with(Collider.CATEGORY_BITS, filter.category());
        }
        return filter.equals(new Filter(0, -1))
                ? collider
                : collider.with(Collider.LAYER, layers().get(Integer.numberOfTrailingZeros(filter.inLayers())));
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s.]", "");
    }

    private int bits(String id, Value systems) {
        int bits = 0;
        for (Value system : systems.items()) {
            String name = system.text().isBlank() ? "unnamed" : system.text();
            if (!layers.contains(name) && layers.size() < Settings.MAX_LAYERS) {
                layers.stream()
                        .filter(other -> folded(other).equals(folded(name)))
                        .forEach(other -> report.assumed(
                                "",
                                "The collision systems \"" + other + "\" and \"" + name
                                        + "\" are two, though spelt alike."));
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
