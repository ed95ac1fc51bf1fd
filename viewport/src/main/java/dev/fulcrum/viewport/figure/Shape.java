package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of one entity in its own frame, scaled already. It outlives moves and turns.
 *
 * @param collider the 3D collider that the solids or the terrain stand for
 * @param bounds around all of it; a point at the origin if there is nothing
 * @param broken whether some of it could not be read or made
 */
public record Shape(
        List<Outline> outlines,
        @Nullable Component collider,
        List<Solid> solids,
        @Nullable Terrain terrain,
        Aabb bounds,
        boolean broken) {
    private static final Aabb ORIGIN = Aabb.at(Vec3.ZERO);

    static Shape of(Entity entity, Vec3 scale, Assets assets, Solids maker) {
        List<Outline> outlines = new ArrayList<>();
        List<Solid> solids = List.of();
        Component collider = null;
        Terrain terrain = null;
        boolean broken = false;
        List<Slot> slots = entity.slots();
        for (int i = 0; i < slots.size(); i++) {
            Component component = entity.components().get(i);
            if (component.type().role() != ComponentType.Role.COLLIDER) {
                continue;
            }
            try {
                if (component.type().dimension() == Dimension.TWO_D) {
                    for (Piece2D piece : Shapes2D.outlines(entity, component, scale.xy())) {
                        outlines.add(Outline.of(slots.get(i), component, piece));
                    }
                } else if (collider == null && component.is(HeightfieldCollider.TYPE)) {
                    collider = component;
                    terrain = Terrain.of(component, scale, assets);
                    broken |= terrain == null;
                } else if (collider == null) {
                    collider = component;
                    solids = maker.of(component, scale, assets);
                }
            } catch (BadValueException unreadable) {
                broken = true;
            }
        }
        broken |= outlines.removeIf(
                outline -> outline.count() == 0 || !outline.bounds().isFinite());
        Aabb bounds = terrain == null ? null : terrain.bounds();
        for (Outline outline : outlines) {
            bounds = outline.bounds().union(bounds);
        }
        for (Solid solid : solids) {
            bounds = solid.bounds().union(bounds);
        }
        if (bounds != null && !bounds.isFinite()) {
            return new Shape(List.of(), null, List.of(), null, ORIGIN, true);
        }
        return new Shape(List.copyOf(outlines), collider, solids, terrain, bounds == null ? ORIGIN : bounds, broken);
    }

    public boolean isEmpty() {
        return outlines.isEmpty() && solids.isEmpty() && terrain == null;
    }
    /** The distance from the origin within which all of it lies. */
    double reach() {
        Vec3 low = bounds.min();
        Vec3 high = bounds.max();
        return new Vec3(Math.max(-low.x(), high.x()), Math.max(-low.y(), high.y()), Math.max(-low.z(), high.z()))
                .length();
    }
    /** Where a ray in the entity's frame first meets its 3D collider. */
    @Nullable
    Crossing cast(Ray ray) {
        Crossing nearest = terrain == null ? null : terrain.cast(ray);
        for (Solid solid : solids) {
            Crossing crossing = solid.cast(ray);
            if (crossing != null && (nearest == null || crossing.distance() < nearest.distance())) {
                nearest = crossing;
            }
        }
        return nearest;
    }
}
