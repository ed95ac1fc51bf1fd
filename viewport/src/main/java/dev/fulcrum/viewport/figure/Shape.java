package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The geometry of one entity in its own frame, scaled already. It outlives moves and turns. */
public final class Shape {
    private static final Aabb ORIGIN = Aabb.at(Vec3.ZERO);

    private List<Outline> outlines = List.of();
    private List<Outline> uprights = List.of();
    private List<Solid> solids = List.of();
    private @Nullable Terrain terrain;
    private @Nullable Art art;
    private @Nullable Prop prop;
    private @Nullable Slot slot;
    private boolean trigger;
    private boolean enabled = true;
    private boolean broken;
    private boolean awaitsProp;
    private Map<String, Affine> posed = Map.of();
    private final Vec3 scale;

    /** Null for one small outline, which is measured again more cheaply than a large scene keeps all such boxes. */
    private @Nullable Aabb bounds;

    private double reach;

    /** @param props null leaves out its model */
    Shape(Entity entity, Vec3 scale, Assets assets, Solids maker, @Nullable Props props) {
        this.scale = scale;
        List<Slot> slots = entity.slots();
        for (int i = 0; i < slots.size(); i++) {
            try {
                add(entity, slots.get(i), entity.components().get(i), scale, assets, maker);
            } catch (BadValueException unreadable) {
                broken = true;
            }
        }
        Component model = entity.findEnabled(Model3D.TYPE);
        if (model != null && props != null) {
            try {
                prop = props.of(model, scale, assets);
                awaitsProp = prop == null;
            } catch (BadValueException unreadable) {
                broken = true;
            }
        }
        settle();
    }

    /** Puts its model in another pose. Such a shape is its entity's alone. */
    void pose(Map<String, Affine> moves) {
        if (prop != null && !moves.equals(posed)) {
            posed = moves;
            prop = prop.posed(moves);
            settle();
        }
    }

    private void settle() {
        Aabb box = measure();
        if (!box.isFinite()) {
            outlines = List.of();
            uprights = List.of();
            solids = List.of();
            terrain = null;
            art = null;
            prop = null;
            box = ORIGIN;
        }
        boolean plain = outlines.size() == 1
                && outlines.get(0).count() <= 4
                && art == null
                && prop == null
                && solids.isEmpty()
                && terrain == null;
        bounds = plain ? null : box;
        Vec3 low = box.min();
        Vec3 high = box.max();
        reach = new Vec3(Math.max(-low.x(), high.x()), Math.max(-low.y(), high.y()), Math.max(-low.z(), high.z()))
                .length();
    }
    /** An entity's bounds and sprite colliders at a time. They are relative to its position, and do not turn with it. */
    public static List<Outline> uprights(Entity entity, Vec3 scale, double seconds, Assets assets) {
        List<Outline> found = new ArrayList<>();
        for (Slot slot : entity.slots()) {
            Component collider = Objects.requireNonNull(entity.find(slot));
            Rect area = Sprites.isBounds(collider)
                    ? Sprites.bounds(entity, collider, Pose.IDENTITY.withScale(scale), seconds, assets)
                    : null;
            if (area != null) {
                found.add(Outline.of(slot, collider, new Piece2D.Solid(area.corners())));
            }
        }
        return found;
    }

    public List<Outline> outlines() {
        return outlines;
    }
    /** The bounds and sprite colliders, as they are at the start. */
    public List<Outline> uprights() {
        return uprights;
    }

    public List<Solid> solids() {
        return solids;
    }

    public @Nullable Terrain terrain() {
        return terrain;
    }

    public @Nullable Art art() {
        return art;
    }

    public @Nullable Prop prop() {
        return prop;
    }

    /** Whether its model was still loading. */
    boolean awaitsProp() {
        return awaitsProp;
    }

    /** Of the 3D collider. */
    public boolean trigger() {
        return trigger;
    }
    /** Of the 3D collider. */
    public boolean enabled() {
        return enabled;
    }
    /** The box around all of it; a point at the origin if it is empty. */
    public Aabb bounds() {
        return bounds != null ? bounds : measure();
    }
    /** The distance from the origin within which all of it lies. */
    public double reach() {
        return reach;
    }

    public boolean isEmpty() {
        return reach == 0;
    }
    /** Whether some of it is missing because a file could not be read. */
    boolean broken() {
        return broken;
    }
    /** Of the 3D collider. */
    @Nullable
    Slot slot() {
        return slot;
    }

    /** The 3D collider's underside beneath its middle; a compound's is level with its feet. Both are in the entity's frame. */
    public @Nullable Vec3 underside(Vec3 up) {
        Vec3 middle = bounds().centre();
        if (solids.size() > 1) {
            double bottom =
                    solids.stream().mapToDouble(solid -> solid.bottom(up)).min().orElseThrow();
            return middle.plus(up.times(bottom - middle.dot(up)));
        }
        return surfaceAlong(new Ray(middle.minus(up.times(2 * reach())), up));
    }

    /** The point at which a ray in the entity's frame first meets its 3D collider. */
    public @Nullable Vec3 surfaceAlong(Ray ray) {
        Crossing crossing = cast(ray);
        return crossing == null ? null : ray.at(crossing.distance());
    }

    @Nullable
    Crossing cast(Ray ray) {
        Crossing nearest = terrain == null ? null : terrain.cast(ray);
        for (Solid solid : solids) {
            nearest = Crossing.nearer(nearest, solid.cast(ray));
        }
        return nearest;
    }

    private void add(Entity entity, Slot at, Component component, Vec3 scale, Assets assets, Solids maker) {
        ComponentType type = component.type();
        if (Sprites.isBounds(component)) {
            uprights = uprights(entity, scale, 0, assets);
        } else if (type.role() == ComponentType.Role.ART && type.dimension() == Dimension.TWO_D) {
            art = Art.of(entity, assets);
        } else if (type.role() == ComponentType.Role.COLLIDER && type.dimension() == Dimension.TWO_D) {
            List<Outline> all = new ArrayList<>(outlines);
            Shapes2D.outlines(entity, component, scale.xy())
                    .forEach(piece -> all.add(Outline.of(at, component, piece)));
            all.removeIf(outline -> !Double.isFinite(outline.reach()));
            outlines = List.copyOf(all);
        } else if (type.role() == ComponentType.Role.COLLIDER && slot == null) {
            slot = at;
            trigger = component.get(Collider.IS_TRIGGER);
            enabled = component.enabled();
            if (component.is(HeightfieldCollider.TYPE)) {
                terrain = Terrain.of(component, scale, assets);
            } else {
                solids = maker.of(component, scale, assets);
            }
        }
    }

    private Aabb measure() {
        Aabb box = terrain != null ? terrain.bounds() : art != null ? art.bounds(scale) : null;
        for (Outline outline : outlines) {
            box = outline.bounds().union(box);
        }
        for (Outline outline : uprights) {
            box = outline.bounds().union(box);
        }
        for (Solid solid : solids) {
            box = solid.bounds().union(box);
        }
        box = prop == null ? box : prop.bounds().union(box);
        return box == null ? ORIGIN : box;
    }
}
