import * as R from "@dimforge/rapier3d-compat";
import type { Collider3D, Heightfield, Piece3D, Quaternion, Vec3 } from "@fulcrum/scene";
import { BodyType, ENDLESS, type Locks, type Space, vector } from "./api.js";
import { mean, wideFaces } from "./hull.js";
import * as v from "./v3.js";

const ORIGIN = vector(v.ZERO);

const rotation = ([x, y, z, w]: Quaternion) => ({ x, y, z, w });

export function createSpace(): Space<R.World, R.RigidBody, R.ImpulseJoint> {
  const world = new R.World(ORIGIN);
  // With one pass, a blow on a flat face leaves bodies spinning and parting.
  world.numInternalPgsIterations = 2;
  return {
    flat: false,
    world,
    events: new R.EventQueue(true),
    rotation,
    axial: vector,
    createBody: (type, canSleep) => world.createRigidBody(R.RigidBodyDesc[BodyType[type]]().setCanSleep(canSleep)),
    setMass: (body, { mass, centre, inertia, axes }) =>
      body.setAdditionalMassProperties(mass, vector(centre), vector(inertia), rotation(axes), false),
    createColliders: (def: Collider3D, body) =>
      def.pieces.flatMap((piece) => {
        const pose = "position" in piece ? v.placed(piece) : v.IDENTITY;
        return shapesOf(piece, def.is_trigger, body.isDynamic()).map((shape): [R.Collider, string] => {
          const description = new R.ColliderDesc(shape)
            .setTranslation(...pose.position)
            .setRotation(rotation(pose.rotation));
          return [world.createCollider(description.setDensity(0), body), "id" in piece ? piece.id : ""];
        });
      }),
    setFrameA: (joint, frame) => joint.setLocalFrame1(vector(frame.position), rotation(frame.rotation)),
    createJoint(locks, a, frameA, b, frameB) {
      const joint = world.createImpulseJoint(jointData(locks), a, b, true);
      joint.setLocalFrame1(vector(frameA.position), rotation(frameA.rotation));
      joint.setLocalFrame2(vector(frameB.position), rotation(frameB.rotation));
      return joint;
    },
  };
}

function jointData(locks: Locks | number): R.JointData {
  const [axis, unturned] = [vector(v.AXES[0]), rotation(v.IDENTITY.rotation)];
  switch (locks) {
    case "fixed":
      return R.JointData.fixed(ORIGIN, unturned, ORIGIN, unturned);
    case "hinge":
      return R.JointData.revolute(ORIGIN, ORIGIN, axis);
    case "slider":
      return R.JointData.prismatic(ORIGIN, ORIGIN, axis);
    case "ball":
      return R.JointData.spherical(ORIGIN, ORIGIN);
    case "free":
      return R.JointData.rope(ENDLESS, ORIGIN, ORIGIN);
    default:
      // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the mask is a sum of its members
      return R.JointData.generic(ORIGIN, ORIGIN, axis, locks);
  }
}

/** A hull with wide faces is its own surface if it can be, and otherwise stands on a pyramid under each. */
function shapesOf(piece: Piece3D, trigger: boolean, dynamic: boolean): R.Shape[] {
  const wide = piece.shape === "convex_hull" && !trigger ? wideFaces(piece) : [];
  if (piece.shape !== "convex_hull" || wide.length === 0) {
    return [shapeOf(piece)];
  }
  const solids = [piece.points, ...wide.map((corners) => [...corners, mean(piece.points)])];
  return dynamic ? solids.map(hull) : [mesh(piece, R.TriMeshFlags.FIX_INTERNAL_EDGES | R.TriMeshFlags.ORIENTED)];
}

function hull(points: Vec3[]): R.Shape {
  return new R.ConvexPolyhedron(new Float32Array(points.flat()), null);
}

function mesh({ points, triangles }: { points: Vec3[]; triangles: Vec3[] }, flags: R.TriMeshFlags): R.Shape {
  return new R.TriMesh(new Float32Array(points.flat()), new Uint32Array(triangles.flat()), flags);
}

function shapeOf(piece: Piece3D): R.Shape {
  switch (piece.shape) {
    case "box":
      return new R.Cuboid(...v.scale(piece.size, 0.5));
    case "sphere":
      return new R.Ball(piece.radius);
    case "capsule":
      return new R.Capsule(Math.max(0, piece.height / 2 - piece.radius), piece.radius);
    case "cylinder":
      return new R.Cylinder(piece.height / 2, piece.radius);
    case "convex_hull":
      return hull(piece.points);
    default:
      // Rapier's own heightfield has one way to cut its cells, and answers no query for the nearest contact.
      return mesh(
        piece.shape === "heightfield" ? terrainMesh(piece) : piece,
        R.TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED,
      );
  }
}

/** A heightfield's surface in its own frame, with its triangles counter-clockwise from above. */
export function terrainMesh({ rows, cols, size, heights, holes, diagonal }: Heightfield): {
  points: Vec3[];
  triangles: Vec3[];
} {
  const points = heights.map((y, i): Vec3 => [
    ((i % cols) / (cols - 1) - 0.5) * size[0],
    y,
    (Math.floor(i / cols) / (rows - 1) - 0.5) * size[1],
  ]);
  const open = new Set(holes);
  const triangles = points.slice(0, -cols).flatMap((_, a): Vec3[] => {
    const [b, c, d] = [a + 1, a + cols, a + cols + 1];
    if (b % cols === 0 || open.has(a - Math.floor(a / cols))) {
      return [];
    }
    // prettier-ignore
    return diagonal === "anti" ? [[a, c, b], [b, c, d]] : [[a, c, d], [a, d, b]];
  });
  return { points, triangles };
}
