package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.collide.Barrel;
import dev.fulcrum.simulation.d3.collide.Cast;
import dev.fulcrum.simulation.d3.collide.ConvexContacts;
import dev.fulcrum.simulation.d3.collide.Patch;
import dev.fulcrum.simulation.d3.collide.SurfaceContacts;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Surface;
import java.util.stream.Stream;

/** Keeps contacts' manifolds up to date. Each worker has one. */
public final class NarrowPhase {

    final Cast cast = new Cast();
    final PlacedConvex placed = new PlacedConvex();
    final Frame relative = new Frame();
    final Box box = new Box();

    final Vector3[] scratch = Vector3.array(2);
    private final ConvexContacts convexes = new ConvexContacts();
    private final SurfaceContacts surfaces = new SurfaceContacts();
    private final Barrel barrel = new Barrel();
    private final Patch patch = new Patch();

    private final Manifold[] old =
            Stream.generate(Manifold::new).limit(SurfaceContacts.MOST_PATCHES).toArray(Manifold[]::new);
    private final Vector3 normal = new Vector3();
    private final Vector3 normalInA = new Vector3();
    private final Vector3 normalInB = new Vector3();
    private final Vector3 point = new Vector3();
    private final Vector3 anchor = new Vector3();

    /** Finds a contact's manifolds afresh, and returns how far the shapes may move before that is needed again. */
    double collide(Contact3D contact, Shape3D a, Shape3D b) {
        int oldCount = contact.manifoldCount();
        for (int i = 0; i < oldCount; i++) {
            old[i].copy(contact.manifold(i));
        }
        Convex convex = (Convex) b.geometry;
        relative.relative(a.frame, b.frame);
        double allowance = a.geometry instanceof Convex other
                ? collideConvex(contact, a, other, b, placed.place(convex, relative))
                : collideSurface(contact, a, b, convex);
        for (int i = 0; i < oldCount; i++) {
            bequeath(old[i], contact);
        }
        return allowance;
    }

    private double collideConvex(Contact3D contact, Shape3D a, Convex first, Shape3D b, Convex second) {
        double gap = convexes.collide(first, second, Tolerances.SPECULATIVE, patch);
        if (patch.count() == 0) {
            contact.setManifoldCount(0);
            return allowance(gap, a, b);
        }
        double graze = Tolerances.graze(Math.min(a.innerRadius, b.innerRadius));
        boolean rolls = b.circular && barrel.roundOnFace(first, second, Tolerances.SPECULATIVE, patch);
        // A cylinder's prism has corners over a face before its lowest line gets there, so even that face may be
        // passed.
        boolean early = b.circular && !rolls && barrel.liesOnSide(second, patch.normal);
        double aside = a.owner.isDynamic()
                ? Tolerances.GRAZE_COSINE
                : early ? Double.POSITIVE_INFINITY : Tolerances.GROUND_GRAZE_COSINE;
        if (contact.manifoldCount() == 0 && passesBy(a, first, b, second, graze, aside)) {
            return graze;
        }
        patch.reduce();
        contact.setManifoldCount(1);
        fill(contact.manifold(0), patch, a.frame, a, b);
        return rolls ? 0 : allowance(gap, a, b);
    }

    /**
     * Whether B, though near a corner or an edge of A, stays clear of it for this step over the plane of another face. A
     * contact there would trip a body that slides from one floor tile to the next.
     */
    private boolean passesBy(Shape3D a, Convex first, Shape3D b, Convex second, double graze, double aside) {
        a.frame
                .unrotate(point.difference(b.owner.velocity, a.owner.velocity), point)
                .scale(a.owner.space.tuning().timeStep);
        for (int face = 0; face < first.faceCount(); face++) {
            Vector3 outward = first.normal(face);
            if (first.distanceToFace(face, second.centre()) > second.innerRadius() - graze
                    && outward.dot(patch.normal) < aside
                    && first.distanceToFace(face, second.vertex(second.supportAgainst(outward)))
                                    - b.radius
                                    + Math.min(0, outward.dot(point))
                            > -graze) {
                return true;
            }
        }
        return false;
    }

    private double collideSurface(Contact3D contact, Shape3D a, Shape3D b, Convex convex) {
        double gap = surfaces.collide((Surface) a.geometry, convex, relative, Tolerances.SPECULATIVE);
        contact.setManifoldCount(surfaces.count());
        boolean rolls = false;
        int kept = 0;
        for (int i = 0; i < surfaces.count(); i++) {
            Patch found = surfaces.patch(i);
            boolean rounded = b.circular && barrel.round(convex, found);
            boolean early = b.circular && !rounded && barrel.clears(convex, found, Tolerances.graze(b.innerRadius));
            if (!early) {
                fill(contact.manifold(kept++), found, b.frame, a, b);
            }
            rolls |= rounded || early;
        }
        contact.setManifoldCount(kept);
        return rolls ? 0 : allowance(gap, a, b);
    }

    private static double allowance(double gap, Shape3D a, Shape3D b) {
        double thinner = a.innerRadius < b.innerRadius ? a.innerRadius : b.innerRadius;
        return Math.max(
                gap - Tolerances.SPECULATIVE,
                Math.min(Tolerances.MANIFOLD_CACHE_SHIFT, Tolerances.MANIFOLD_CACHE_SHARE * thinner));
    }

    /** Fixes a patch, which a frame carries to the world, in the two bodies. */
    private void fill(Manifold manifold, Patch found, Frame space, Shape3D a, Shape3D b) {
        manifold.reset(found.count());
        manifold.setNormal(space.rotate(found.normal, normal));
        double centres = project(manifold, a.owner, b.owner);
        for (int i = 0; i < found.count(); i++) {
            int at = i * Manifold.STRIDE;
            double gap = found.gap(i) - a.radius - b.radius;
            manifold.setAnchor(
                    at + Manifold.ON_B, b.owner.inertial.toLocal(space.toOuter(found.point(i), point), anchor));
            manifold.setAnchor(
                    at + Manifold.ON_A, a.owner.inertial.toLocal(point.addScaled(normal, -found.gap(i)), anchor));
            manifold.points[at + Manifold.GAP] = (float) gap;
            manifold.points[at + Manifold.GAP_OFFSET] = (float) (gap - centres - anchorGap(manifold, at));
        }
    }

    /** Takes the normal into both bodies, and returns the gap between their centres along it. */
    private double project(Manifold manifold, Body3D a, Body3D b) {
        a.inertial.unrotate(manifold.normal(normal), normalInA);
        b.inertial.unrotate(normal, normalInB);
        return normal.dotSpan(a.inertial.origin, b.inertial.origin);
    }

    private double anchorGap(Manifold manifold, int at) {
        return normalInB.dot(manifold.anchor(at + Manifold.ON_B, anchor))
                - normalInA.dot(manifold.anchor(at + Manifold.ON_A, anchor));
    }

    private static void bequeath(Manifold old, Contact3D contact) {
        Manifold heir = null;
        float best = Tolerances.SAME_MANIFOLD_COSINE;
        for (int i = 0; i < contact.manifoldCount(); i++) {
            float alignment = old.alignment(contact.manifold(i));
            if (alignment > best) {
                best = alignment;
                heir = contact.manifold(i);
            }
        }
        if (heir != null) {
            heir.inherit(old);
        }
    }
}
