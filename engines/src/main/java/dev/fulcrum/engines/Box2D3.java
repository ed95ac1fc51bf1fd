package dev.fulcrum.engines;

import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.JointDef;
import java.util.List;
import java.util.Set;

/** Box2D 3, through {@code @fulcrum/box2d3}. That loader's own list of what it cannot do has the same sentences. */
final class Box2D3 extends NodeEngine {
    /** Degrees between a hinge's limits beyond which Box2D cannot see both at once. */
    private static final double WIDE_HINGE = 340;

    Box2D3() {
        super("box2d3", "Box2D 3", "@fulcrum/box2d3", 20, Set.of(Dimension.TWO_D));
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {
        Bake bake = new Bake(scene, assets);
        bake.reportUnbaked(report);
        if (scene.settings().get(Settings.CONTACT_SOFTENING)) {
            report.leftOut("", "Contact softening: Box2D has one stiffness for all contacts.");
        }
        for (BodyDef body : bake.model().bodies()) {
            if (body.entity().dimension() == Dimension.THREE_D) {
                report.leftOut(body.id(), "Its 3D body: Box2D is 2D.");
            }
            for (ColliderDef collider : body.colliders()) {
                if (body.type().isDynamic()
                        && !collider.isTrigger()
                        && collider.pieces2D().stream().anyMatch(Piece2D.Chain.class::isInstance)) {
                    report.approximated(
                            collider.entity().id(), "Its edges pass through other edges, which Box2D never collides.");
                }
            }
        }
        for (JointDef joint : bake.model().joints()) {
            if (isWideAndSprung(joint.component())) {
                report.approximated(
                        joint.entity().id(),
                        "Its sprung hinge stops at 170° to either side, since Box2D's angle wraps.");
            }
        }
    }

    private static boolean isWideAndSprung(Component joint) {
        List<Double> limits = joint.find(Joint.LIMITS);
        return Joint.isFlat(joint)
                && joint.get(Joint2D.KIND) == Joint2D.Type.REVOLUTE
                && Joint.hasSpring(joint)
                && limits != null
                && limits.get(1) - limits.get(0) > WIDE_HINGE;
    }
}
