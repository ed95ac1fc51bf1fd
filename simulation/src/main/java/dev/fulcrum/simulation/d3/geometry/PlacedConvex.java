package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Topology;

/** A reusable copy of a convex in another space, so that the tests between two convexes need no transforms. */
public final class PlacedConvex extends Convex {
    public PlacedConvex() {
        super(Vector3.array(1), Topology.NONE, 0);
    }

    /** Becomes the source as the frame carries it. */
    public PlacedConvex place(Convex source, Frame frame) {
        placeCore(source, frame);
        topology = source.topology();
        int faces = faceCount();
        if (normals.length < faces) {
            normals = Vector3.grow(normals, faces);
            offsets = new double[normals.length];
        }
        for (int face = 0; face < faces; face++) {
            offsets[face] = source.offset(face)
                    + frame.rotate(source.normal(face), normals[face]).dot(frame.origin);
        }
        return this;
    }

    /** Like {@link #place} but without the faces, which distance tests do not read. */
    public PlacedConvex placeCore(Convex source, Frame frame) {
        topology = Topology.NONE;
        vertexCount = source.vertexCount();
        vertices = Vector3.grow(vertices, vertexCount);
        for (int i = 0; i < vertexCount; i++) {
            frame.toOuter(source.vertex(i), vertices[i]);
        }
        frame.toOuter(source.centre(), centre);
        radius = source.radius();
        innerRadius = source.innerRadius();
        reach = source.reach();
        return this;
    }

    /** Becomes a ball, or a point if the radius is zero. */
    public PlacedConvex ball(Vector3 position, double ballRadius) {
        topology = Topology.NONE;
        vertexCount = 1;
        vertices[0].set(position);
        centre.set(position);
        radius = ballRadius;
        innerRadius = ballRadius;
        reach = 0;
        return this;
    }

    /** Moves the core; the faces, if any, are dropped. */
    public void translate(Vector3 direction, double distance) {
        topology = Topology.NONE;
        for (int i = 0; i < vertexCount; i++) {
            vertices[i].addScaled(direction, distance);
        }
        centre.addScaled(direction, distance);
    }
}
