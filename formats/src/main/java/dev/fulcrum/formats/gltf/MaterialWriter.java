package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Material;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Spells out our default combine rules, since each reader has its own. The geometric mean of two frictions is the product
 * of their square roots. A material's extras say which rules stand for a default, so that import can undo this.
 */
final class MaterialWriter {
    static final String ROOTED = "frictionIsSquareRoot";
    static final String USUAL_BOUNCE = "restitutionCombineIsDefault";

    private final boolean roots;
    private final boolean maximum;

    MaterialWriter(List<ColliderDef> colliders, Report report) {
        List<Material> all = colliders.stream()
                .filter(collider -> !collider.isTrigger())
                .map(ColliderDef::material)
                .toList();
        // A root would be wrong beside any stated rule, and maximum would overrule multiply.
        roots = all.stream().allMatch(material -> material.frictionCombine() == null);
        maximum = all.stream().noneMatch(material -> material.restitutionCombine() == Combine.MULTIPLY);
        if (!roots && all.stream().anyMatch(material -> material.frictionCombine() == null)) {
            report.approximated(
                    "", "Only some colliders set friction_combine, so the reader chooses the rule for the others.");
        } else if (roots && !all.isEmpty()) {
            report.assumed("", "Each friction is its square root, combined by multiply, which gives the same pairs.");
        }
        if (!maximum && all.stream().anyMatch(material -> material.restitutionCombine() == null)) {
            report.approximated(
                    "", "Some restitutions combine by multiply, so the reader chooses the rule where none is set.");
        }
    }

    Map<String, Object> json(Material material) {
        double friction = roots ? Math.sqrt(material.friction()) : material.friction();
        boolean usualBounce = maximum && material.restitutionCombine() == null;
        Map<String, Object> marks = object(ROOTED, roots ? true : null, USUAL_BOUNCE, usualBounce ? true : null);
        return object(
                "staticFriction",
                friction,
                "dynamicFriction",
                friction,
                "restitution",
                material.restitution(),
                "frictionCombine",
                word(roots ? Combine.MULTIPLY : material.frictionCombine()),
                "restitutionCombine",
                word(usualBounce ? Combine.MAXIMUM : material.restitutionCombine()),
                "extras",
                marks.isEmpty() ? null : object(Label.KEY, marks));
    }

    private static @Nullable Object word(@Nullable Combine mode) {
        return mode == null ? null : Collider.FRICTION_COMBINE.kind().encode(mode);
    }
}
