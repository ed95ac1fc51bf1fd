package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.figure.Solid;
import dev.fulcrum.viewport.mesh.Mesh;
import dev.fulcrum.viewport.mesh.Shells;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.TriangleBatch;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Draws the pieces of 3D colliders: lit faces, edges and shadows. */
final class SolidPainter {

    /** Edges fade in between these radii in logical pixels, so that a distant crowd keeps its shading. */
    private static final double EDGES_FROM = 4;

    private static final double EDGES_FULL = 20;

    /** Seams are at full strength from about this radius in logical pixels for each root of a mesh's corners. */
    private static final double SEAM_ROOM = 5;

    /** More sharp edges than this, as a level has, would be a tangle if those behind showed. */
    private static final int MOST_HIDDEN_EDGES = 200;

    private static final int SLOPE_TINT = 0xFFD9A45B;
    private static final double SLOPE_SHARE = 0.2;

    /** The sine of the tilt, from level or from upright, at which a slope has all of its tint. */
    private static final double FULL_SLOPE = 0.08;

    private final Lens lens;
    private final Sun sun;
    private final DrawList list;
    private final Facets facets;
    private final Tracer outlines;
    private final Tracer marks;
    private final Matrix4x3d toWorld = new Matrix4x3d();
    private final Matrix4x3d toModel = new Matrix4x3d();
    private final Matrix4x3d toMap = new Matrix4x3d();
    private final Matrix4d toScreen = new Matrix4d();
    private final Vector4d eye = new Vector4d();
    private final Vector3d turned = new Vector3d();
    private boolean[] front = new boolean[64];
    /** For each face, whether the front faces hide it. */
    private boolean[] far = new boolean[64];
    /** For each point, its colour or its handle among the casters. */
    private int[] perPoint = new int[64];

    SolidPainter(Lens lens, Sun sun, DrawList list) {
        this.lens = lens;
        this.sun = sun;
        this.list = list;
        facets = new Facets(lens, list.solids());
        outlines = new Tracer(lens, list.outlines());
        marks = new Tracer(lens, list.marks());
    }
    /** The map from an entity's frame, in which shapes are scaled already, to the world. */
    static Matrix4x3d frame(Pose pose, Matrix4x3d into) {
        Vec3 at = pose.position();
        Quat turn = pose.rotation();
        return into.translationRotateScale(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), 1, 1, 1);
    }
    /**
     * @param pixels the radius on screen of the whole figure
     * @param reach its radius in metres
     */
    void draw(Solid solid, Pose pose, Look look, double pixels, double reach) {
        Mesh mesh = take(solid, pose, solid.radius() * pixels / reach / Math.sqrt(lens.scale));
        lens.matrix.mul(toWorld, toScreen);
        double[] points = mesh.points();
        facets.begin(look.isOpaque() ? list.solids() : list.glass(), points.length / 3);
        for (int at = 0; at < points.length; at += 3) {
            facets.add(toScreen, points[at], points[at + 1], points[at + 2]);
        }
        findFront(mesh, toModel.transform(eye.set(lens.eye)));
        findFar(mesh, look.hidesFarSide() ? mesh.shells() : Shells.NONE);
        if (look.fill() != Argb.NONE) {
            faces(mesh, look);
        }
        double clarity = look.hidesFarSide() && !look.highlighted()
                ? (pixels / lens.scale - EDGES_FROM) / (EDGES_FULL - EDGES_FROM)
                : 1;
        if (look.edge().colour() != Argb.NONE && clarity > 0) {
            edges(mesh, look, look.edge().faded(clarity), pixels / lens.scale);
        }
    }
    /** Adds a piece to the shadow map. */
    void cast(Solid solid, Pose pose, double mapPixels) {
        Mesh mesh = take(solid, pose, mapPixels);
        sun.toMap.mul(toWorld, toMap);
        findFront(mesh, toModel.transform(eye.set(Sun.DIRECTION.x(), Sun.DIRECTION.y(), Sun.DIRECTION.z(), 0)));

        double[] points = mesh.points();
        for (int at = 0; at < points.length; at += 3) {
            toMap.transform(eye.set(points[at], points[at + 1], points[at + 2], 1));
            perPoint[at / 3] = list.casters().vertex(eye.x, eye.y, eye.z);
        }
        int[] corners = mesh.triangles();
        for (int at = 0; at < corners.length; at += 3) {
            if (front[at / 3] || !mesh.isClosed()) {
                list.casters()
                        .triangle(perPoint[corners[at]], perPoint[corners[at + 1]], perPoint[corners[at + 2]], 0, 0, 0);
            }
        }
    }
    /** Stands in for a figure that is too small to have a form. */
    void speck(Vec3 centre, Look look, double pixels) {
        Vector4d at = lens.matrix
                .transform(eye.set(centre.x(), centre.y(), centre.z(), 1))
                .div(eye.w);
        if (look.isOpaque() && !look.highlighted()) {
            double size = Math.max(1, 1.1 * pixels);
            TriangleBatch batch = list.solids();
            int colour = Argb.scale(look.fill(), 0.85);
            batch.triangle(
                    batch.vertex(at.x, at.y - size, at.z),
                    batch.vertex(at.x - size, at.y + size / 2, at.z),
                    batch.vertex(at.x + size, at.y + size / 2, at.z),
                    colour,
                    colour,
                    colour);
        } else {
            double size = (look.highlighted() ? 3 : 1) * lens.scale;
            list.marks()
                    .box(
                            at.x - size / 2,
                            at.y - size / 2,
                            size,
                            size,
                            look.edge().colour());
        }
    }

    private Mesh take(Solid solid, Pose pose, double pixels) {
        frame(pose, toWorld).mul(solid.place()).invert(toModel);
        Mesh mesh = solid.model().forRadius(pixels);
        if (front.length < mesh.triangles().length / 3) {
            front = new boolean[mesh.triangles().length / 3];
            far = new boolean[front.length];
        }
        if (perPoint.length < mesh.points().length / 3) {
            perPoint = new int[mesh.points().length / 3];
        }
        return mesh;
    }
    /** Which faces turn to a homogeneous point. Asking in the model's own space makes mirroring of no account. */
    private void findFront(Mesh mesh, Vector4d from) {
        double[] normals = mesh.faceNormals();
        double[] points = mesh.points();
        int[] corners = mesh.triangles();
        for (int at = 0; at < corners.length; at += 3) {
            int point = 3 * corners[at];
            front[at / 3] = normals[at] * (from.x - from.w * points[point])
                            + normals[at + 1] * (from.y - from.w * points[point + 1])
                            + normals[at + 2] * (from.z - from.w * points[point + 2])
                    > 0;
        }
    }

    private void findFar(Mesh mesh, Shells shells) {
        int[] corners = mesh.triangles();
        int shell = Shells.NO_SHELL;
        boolean hidesBack = mesh.isClosed();
        for (int face = 0; face < corners.length / 3; face++) {
            if (shells.at(corners[3 * face]) != shell) {
                shell = shells.at(corners[3 * face]);
                hidesBack = shells.hidesItsBack(shell, toScreen, lens.near, eye);
            }
            far[face] = hidesBack && !front[face];
        }
    }

    private void faces(Mesh mesh, Look look) {
        boolean opaque = look.isOpaque();
        double[] pointNormals = mesh.pointNormals();
        for (int at = 0; opaque && at < pointNormals.length; at += 3) {
            perPoint[at / 3] = shade(look.fill(), pointNormals, at, 1);
        }
        int[] corners = mesh.triangles();
        for (int at = 0; at < corners.length; at += 3) {
            if (far[at / 3] && look.hidesFarSide()) {
                continue;
            }
            int a = corners[at];
            int b = corners[at + 1];
            int c = corners[at + 2];
            if (opaque && mesh.isRounded(at / 3)) {
                facets.triangle(a, b, c, perPoint[a], perPoint[b], perPoint[c]);
            } else {
                int colour = !opaque
                        ? look.fill()
                        : shade(
                                look.turns() ? look.fill() : bySlope(look.fill(), mesh.faceNormals(), at),
                                mesh.faceNormals(),
                                at,
                                front[at / 3] ? 1 : -1);
                facets.triangle(a, b, c, colour, colour, colour);
            }
        }
    }
    /** Light alone cannot tell a ramp that runs across the sun from its floor, so a fixed slope takes on a warm tint. */
    private int bySlope(int colour, double[] normals, int at) {
        Vector3d normal = toWorld(normals, at, 1);
        double level = Math.abs(normal.y) / normal.length();
        double sine = Math.sqrt(1 - level * level);
        return sine > 0
                ? Argb.mix(colour, SLOPE_TINT, SLOPE_SHARE * Math.min(1, Math.min(sine, level) / FULL_SLOPE))
                : colour;
    }

    private int shade(int colour, double[] normals, int at, double sign) {
        Vector3d normal = toWorld(normals, at, sign);
        return Sun.lit(colour, sun.light(normal.x, normal.y, normal.z));
    }

    /** A normal goes to the world by the transpose of the map to the model. */
    private Vector3d toWorld(double[] normals, int at, double sign) {
        double x = normals[at] * sign;
        double y = normals[at + 1] * sign;
        double z = normals[at + 2] * sign;
        Matrix4x3d m = toModel;
        return turned.set(
                m.m00() * x + m.m01() * y + m.m02() * z,
                m.m10() * x + m.m11() * y + m.m12() * z,
                m.m20() * x + m.m21() * y + m.m22() * z);
    }

    private void edges(Mesh mesh, Look look, Stroke stroke, double pixels) {
        // Shallow edges fade as they crowd, which leaves a dense mesh its shading.
        double room = mesh.pointNormals().length > 0 || !look.hidesFarSide()
                ? 1
                : Math.min(1, pixels / Math.sqrt(mesh.triangles().length) / SEAM_ROOM - 0.25);
        Tracer tracer = look.highlighted() ? marks : outlines;
        Stroke sharp = stroke.behindSolids();
        Stroke faint = new Stroke(Argb.fade(stroke.colour(), 0.4 * room), 1, stroke.dashed(), true);
        Stroke hidden = look.seeThrough() && mesh.creases() <= MOST_HIDDEN_EDGES
                ? Stroke.of(Argb.fade(stroke.colour(), 0.28), 1)
                : null;
        int[] edges = mesh.edges();
        for (int at = 0; at < edges.length; at += Mesh.EDGE_STRIDE) {
            boolean left = front[edges[at + 2]];
            boolean right = edges[at + 3] == Mesh.NO_FACE ? !left : front[edges[at + 3]];
            boolean bold = left != right || edges[at + 4] == Mesh.CREASE;
            boolean facing = !far[edges[at + 2]] || (edges[at + 3] != Mesh.NO_FACE && !far[edges[at + 3]]);
            if (bold && hidden != null) {
                tracer.line(facets.points, 4 * edges[at], 4 * edges[at + 1], hidden);
            }
            if ((bold || (edges[at + 4] == Mesh.SEAM && room > 0)) && (facing || !look.hidesFarSide())) {
                tracer.line(facets.points, 4 * edges[at], 4 * edges[at + 1], bold && facing ? sharp : faint);
            }
        }
    }
}
