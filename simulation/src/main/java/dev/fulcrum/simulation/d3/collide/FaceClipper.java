package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;

/** Finds the points at which a core lies on a face of a polytope, by cutting its nearest side to the face's outline. */
final class FaceClipper {
    private final Vector3 inward = new Vector3();
    private Vector3[] polygon = Vector3.array(16);
    private Vector3[] clipped = Vector3.array(16);
    private int count;

    /** Fills the patch with the points whose gap is at most {@code limit}. */
    void clip(Convex owner, int face, boolean ownerIsB, Convex other, double limit, Patch out) {
        loadSideFacing(other, owner.normal(face), owner.face(face).length);
        clipLoaded(owner, face, ownerIsB, limit, out);
    }

    /** The same for a segment that lies on a face of A. */
    void clip(Convex owner, int face, Vector3 from, Vector3 to, double limit, Patch out) {
        polygon[0].set(from);
        polygon[1].set(to);
        count = 2;
        clipLoaded(owner, face, false, limit, out);
    }

    private void clipLoaded(Convex owner, int face, boolean ownerIsB, double limit, Patch out) {
        Vector3 normal = owner.normal(face);
        int[] outline = owner.face(face);
        Vector3 tail = owner.vertex(outline[outline.length - 1]);
        for (int i = 0; i < outline.length && count > 0; i++) {
            Vector3 head = owner.vertex(outline[i]);
            cut(tail, inward.cross(normal, inward.difference(head, tail)));
            tail = head;
        }
        out.begin(normal).normal.scale(ownerIsB ? -1 : 1);
        for (int i = 0; i < count; i++) {
            double gap = owner.distanceToFace(face, polygon[i]);
            if (gap <= limit) {
                out.add(polygon[i], gap).addScaled(normal, ownerIsB ? -gap : 0);
            }
        }
    }

    /** Whether a point is straight above or below a face. */
    boolean covers(Convex owner, int face, Vector3 point) {
        int[] outline = owner.face(face);
        Vector3 tail = owner.vertex(outline[outline.length - 1]);
        for (int corner : outline) {
            Vector3 head = owner.vertex(corner);
            if (inward.areaNormal(tail, head, point).dot(owner.normal(face)) < 0) {
                return false;
            }
            tail = head;
        }
        return true;
    }

    /** The face at the vertex furthest along a direction that looks most nearly that way. */
    static int faceToward(Convex convex, Vector3 direction, double sign) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int face : convex.topology()
                .facesAround()[sign > 0 ? convex.support(direction) : convex.supportAgainst(direction)]) {
            double facing = sign * convex.normal(face).dot(direction);
            if (facing > most) {
                most = facing;
                best = face;
            }
        }
        return best;
    }

    private void loadSideFacing(Convex convex, Vector3 normal, int cuts) {
        if (convex.isRound()) {
            count = convex.vertexCount();
            for (int i = 0; i < count; i++) {
                polygon[i].set(convex.vertex(i));
            }
            return;
        }
        int[] side = convex.face(faceToward(convex, normal, -1));
        count = side.length;
        polygon = Vector3.grow(polygon, count + cuts);
        for (int i = 0; i < count; i++) {
            polygon[i].set(convex.vertex(side[i]));
        }
    }

    /** Keeps what lies on the side of a plane that its normal points to. */
    private void cut(Vector3 origin, Vector3 normal) {
        clipped = Vector3.grow(clipped, 2 * count);
        int kept = 0;
        Vector3 from = polygon[count - 1];
        double fromHeight = normal.dotSpan(origin, from);
        for (int i = 0; i < count; i++) {
            Vector3 to = polygon[i];
            double toHeight = normal.dotSpan(origin, to);
            // A segment has one side, not two.
            if (fromHeight < 0 != toHeight < 0 && (count > 2 || i == 1)) {
                clipped[kept++].lerp(from, to, fromHeight / (fromHeight - toHeight));
            }
            if (toHeight >= 0) {
                clipped[kept++].set(to);
            }
            from = to;
            fromHeight = toHeight;
        }
        Vector3[] spare = polygon;
        polygon = clipped;
        clipped = spare;
        count = kept;
    }
}
