import * as R from "@dimforge/rapier2d-compat";
import { type Collider2D, type Convex, convexes, type Piece2D, type Vec2 } from "@fulcrum/scene";
import { BodyType, ENDLESS, type Space, vector } from "./api.js";
import * as v from "./v3.js";

const ORIGIN = { x: 0, y: 0 };

const point = ([x, y]: Vec2) => ({ x, y });

/** A shape, and where it is. */
export type Placed = [shape: R.Shape, position: R.Vector, angle: number];

export function createSpace(): Space<R.World, R.RigidBody, R.ImpulseJoint> {
  const world = new R.World(ORIGIN);
  return {
    flat: true,
    world,
    events: new R.EventQueue(true),
    rotation: v.angle,
    axial: (about) => about[2],
    createBody: (type, canSleep) => world.createRigidBody(R.RigidBodyDesc[BodyType[type]]().setCanSleep(canSleep)),
    setMass: (body, { mass, centre, inertia }) =>
      body.setAdditionalMassProperties(mass, vector(centre), inertia[2], false),
    createColliders: (def: Collider2D, body) =>
      descriptions(def).map((each) => [world.createCollider(each.setDensity(0), body), ""]),
    createJoint(locks, a, frameA, b, frameB) {
      const joint = world.createImpulseJoint(jointData(locks), a, b, true);
      for (const [frame, setter] of [
        [frameA, "jointSetLocalFrame1"],
        [frameB, "jointSetLocalFrame2"],
      ] as const) {
        const [anchor, angle] = [
          R.VectorOps.intoRaw(vector(frame.position)),
          R.RotationOps.intoRaw(v.angle(frame.rotation)),
        ];
        world.impulseJoints.raw[setter](joint.handle, anchor, angle);
        anchor.free();
        angle.free();
      }
      return joint;
    },
  };
}

function jointData(locks: Parameters<Space["createJoint"]>[0]): R.JointData {
  switch (locks) {
    case "fixed":
      return R.JointData.fixed(ORIGIN, 0, ORIGIN, 0);
    case "slider":
      return R.JointData.prismatic(ORIGIN, ORIGIN, { x: 1, y: 0 });
    case "free":
      return R.JointData.rope(ENDLESS, ORIGIN, ORIGIN);
    default:
      return R.JointData.revolute(ORIGIN, ORIGIN);
  }
}

/** Polygons that block are one compound, so that nothing catches on the cuts between them. */
function descriptions({ pieces, is_trigger, one_way }: Collider2D): R.ColliderDesc[] {
  const placed = pieces.flatMap((piece) => shapesOf(piece, is_trigger));
  if (
    pieces.length > 1 &&
    !is_trigger &&
    !one_way &&
    pieces.every(({ shape }) => shape === "box" || shape === "polygon")
  ) {
    return [
      R.ColliderDesc.compound(
        placed.map((each) => each[0]),
        placed.map((each) => each[1]),
        placed.map((each) => each[2]),
        R.CompoundFlags.FIX_INTERNAL_EDGES,
      ),
    ];
  }
  return placed.map(([shape, { x, y }, angle]) => new R.ColliderDesc(shape).setTranslation(x, y).setRotation(angle));
}

function shapesOf(piece: Piece2D, trigger: boolean): Placed[] {
  switch (piece.shape) {
    case "box":
      return [
        [new R.Cuboid(piece.size[0] / 2, piece.size[1] / 2), point(piece.position), (piece.angle * Math.PI) / 180],
      ];
    case "chain": {
      const lines = piece.points
        .flatMap((_, i) => [i, (i + 1) % piece.points.length])
        .slice(0, piece.loop ? undefined : -2);
      // Only a one-sided line never snags at its joints, so there is one for each side.
      return (trigger ? [piece.points] : [piece.points, piece.points.toReversed()]).map((points) => [
        new R.Polyline(
          new Float32Array(points.flat()),
          new Uint32Array(lines),
          trigger ? undefined : R.PolylineFlags.ORIENTED,
        ),
        ORIGIN,
        0,
      ]);
    }
    default:
      return convexes(piece).map(convex);
  }
}

export function convex({ points, radius }: Convex): Placed {
  const [[x, y] = [0, 0], second] = points;
  if (!second) {
    return [new R.Ball(radius), { x, y }, 0];
  } else if (points.length === 2) {
    const [dx, dy] = [second[0] - x, second[1] - y];
    return [new R.Capsule(Math.hypot(dx, dy) / 2, radius), { x: x + dx / 2, y: y + dy / 2 }, Math.atan2(-dx, dy)];
  }
  const corners = new Float32Array(points.flat());
  return [
    radius > 0 ? new R.RoundConvexPolygon(corners, radius, false) : new R.ConvexPolygon(corners, false),
    ORIGIN,
    0,
  ];
}
