package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One valid collider component on a body. Its pieces and directions are in the body's frame.
 *
 * @param inBody its entity's pose in that frame, with the entity's whole scale
 * @param materials its own, and after it those of a heightfield's surface layers
 */
public record ColliderDef(
        Entity entity, Component component, Pose inBody, Filter filter, List<Material> materials, Assets assets) {

    /** The collider components of an entity that are switched on. */
    public static List<Component> enabledOn(Entity entity) {
        return entity.components().stream()
                .filter(each -> each.type().role() == ComponentType.Role.COLLIDER && each.enabled())
                .toList();
    }

    /** The same collider, with its entity's own unscaled frame for the body's. */
    public ColliderDef inOwnFrame() {
        return new ColliderDef(entity, component, Pose.IDENTITY.withScale(inBody.scale()), filter, materials, assets);
    }

    public Material material() {
        return materials.get(0);
    }

    public boolean isTrigger() {
        return filter.trigger();
    }

    /** Metres a second. */
    public Vec3 surfaceVelocity() {
        return inBody.directionToWorld(Collider.surfaceVelocity(component));
    }

    /** Null if it blocks from every side. */
    public @Nullable OneWay oneWay() {
        return OneWay.of(entity, component, inBody);
    }

    /** Rounds, convex solids and chains; none for a 3D collider. A loop does not repeat its first point. */
    public List<Piece2D> pieces2D() {
        if (filter.dimension() != Dimension.TWO_D) {
            return List.of();
        }
        Pose rigid = inBody.withScale(Vec3.ONE);
        Vec2 scale = inBody.scale().xy();
        List<Piece2D> pieces = isGround()
                ? Shapes2D.outlines(entity, component.with(CurveCollider2D.FORM, CurveCollider2D.Form.LOOP), scale)
                : Shapes2D.convexPieces(entity, component, scale);
        return pieces.stream().map(piece -> welded(piece.moved(rigid::toWorld))).toList();
    }

    /** Convex parts, or one mesh or terrain; none for a 2D collider. */
    public List<Piece3D> pieces3D() {
        if (filter.dimension() != Dimension.THREE_D) {
            return List.of();
        }
        Pose pose = inBody.withPosition(inBody.toWorld(component.get(Collider3D.OFFSET)));
        if (component.is(HeightfieldCollider.TYPE)) {
            HeightGrid grid = HeightfieldCollider.grid(component, assets);
            return List.of(new Piece3D.Terrain(
                    grid,
                    Holes.of(component, grid),
                    component.get(HeightfieldCollider.EXTENT).times(pose.scale()),
                    pose.withScale(Vec3.ONE)));
        }
        List<Component> parts = ColliderParts.of(component, assets);
        return parts.isEmpty()
                ? List.of(new Piece3D.Mesh(ModelCollider3D.source(component, assets), pose))
                : parts.stream()
                        .<Piece3D>map(part -> new ConvexPiece(part, pose))
                        .toList();
    }

    /** A filled curve that needs no mass and no inside collides as its outline, since a ball would bump at the seams between convex pieces. */
    private boolean isGround() {
        return component.is(CurveCollider2D.TYPE)
                && component.get(CurveCollider2D.FORM) == CurveCollider2D.Form.FILLED
                && !filter.bodyType().isDynamic()
                && !isTrigger()
                && oneWay() == null;
    }

    private static Piece2D welded(Piece2D piece) {
        if (piece instanceof Piece2D.Round round && round.from().distance(round.to()) <= Tolerances.WELD) {
            return new Piece2D.Round(round.from(), round.from(), round.radius());
        }
        return piece instanceof Piece2D.Chain chain ? welded(chain) : piece;
    }

    /** A chain that ends where it began is a loop, whether or not it says so. */
    private static Piece2D.Chain welded(Piece2D.Chain chain) {
        List<Vec2> kept = new ArrayList<>(chain.points().size());
        for (Vec2 point : chain.points()) {
            if (kept.isEmpty() || kept.get(kept.size() - 1).distance(point) > Tolerances.WELD) {
                kept.add(point);
            }
        }
        boolean meets = kept.size() > 2 && kept.get(0).distance(kept.get(kept.size() - 1)) <= Tolerances.WELD;
        int count = kept.size() - (meets ? 1 : 0);
        return new Piece2D.Chain(List.copyOf(kept.subList(0, count)), (chain.loop() || meets) && count > 2);
    }
}
