import type * as R from "@dimforge/rapier3d-compat";
import type { Body3D, OneWays, Piece3D, Side, Vec3, WalkingBody } from "@fulcrum/scene";
import { read, readRotation } from "./api.js";
import type { Body } from "./body.js";
import { cast } from "./cast.js";
import type { Shapes } from "./shapes.js";
import type { Touching } from "./touching.js";
import * as v from "./v3.js";

/** What a character needs of its level. */
export interface Surroundings {
  world: R.World;
  shapes: Shapes;
  touching: Touching;
  oneWays: OneWays;
  live: (id: string) => Body | undefined;
}

/** One of Rapier's 3D bodies, as a walker sees it. */
export function walking({ world, shapes, touching, oneWays, live }: Surroundings, body: Body): WalkingBody {
  const def = body.def as Body3D;
  const solid = shapes.of(body).filter(({ side }) => !side.collider.is_trigger);
  const meet = (
    from: Vec3,
    travel: Vec3,
    form: [R.Shape, R.Rotation] | undefined,
    accepts: (side: Side) => boolean,
  ) => {
    const blocks = (side: Side) =>
      accepts(side) && solid.some((own) => shapes.pairs.result(own.side, side) === "solid");
    const hit = cast(world, shapes, from, travel, form, ({ side }) => blocks(side));
    return hit && { ...hit, side: hit.shape.side };
  };
  return {
    flat: false,
    mass: def.mass,
    gravity: () => v.scale(read(world.gravity), def.gravity_scale),
    velocity: () => body.rates().velocity,
    isAwake: () => !body.raw.isSleeping(),
    wake: () => body.raw.wakeUp(),
    raise(metres) {
      const pose = body.pose();
      body.setPose({ ...pose, position: v.add(pose.position, [0, metres, 0]) });
      world.propagateModifiedBodyPositionsToColliders();
    },
    drive(velocity, force) {
      body.setRates({ ...body.rates(), velocity });
      if (force) {
        body.push(force, v.ZERO);
      }
    },
    bounds() {
      const { position, rotation } = body.pose();
      const pieces = def.colliders.flatMap((collider) => (collider.is_trigger ? [] : collider.pieces));
      const reach = (way: Vec3) =>
        Math.max(...pieces.map((piece) => extent(piece, v.rotate(v.inverse(rotation), way))));
      const corner = (sign: number) => v.add(position, v.AXES.map((axis) => reach(v.scale(axis, sign))) as Vec3, sign);
      return [corner(-1), corner(1)];
    },
    meetings: () =>
      touching
        .contacts(body)
        .map(({ theirs, point, normal, impulse }) => ({ side: theirs.side, point, normal, presses: impulse > 0 })),
    sweep: (shift, travel, accepts) =>
      solid
        .flatMap((own) => {
          const raw = world.getCollider(own.raw.handle);
          return meet(v.add(read(raw.translation()), shift), travel, [raw.shape, raw.rotation()], accepts) ?? [];
        })
        .sort((a, b) => a.fraction - b.fraction)[0],
    ray: (from, travel, accepts) => meet(from, travel, undefined, accepts),
    motion(id) {
      const other = live(id);
      return other && { ...other.rates(), centre: other.centre(), rotation: readRotation(other.raw.rotation()) };
    },
    isHeldBy: (side, cosine) => oneWays.stops(side, def.id, cosine),
  };
}

/** How far a piece reaches along a unit direction of its body's frame. */
function extent(piece: Piece3D, direction: Vec3): number {
  if ("points" in piece) {
    return Math.max(...piece.points.map((point) => v.dot(point, direction)));
  }
  const [x, y, z] = v.rotate(v.inverse(piece.quaternion), direction).map(Math.abs) as Vec3;
  const centre = v.dot(piece.position, direction);
  switch (piece.shape) {
    case "box":
      return centre + v.dot(piece.size, [x, y, z]) / 2;
    case "sphere":
      return centre + piece.radius;
    case "capsule":
      return centre + piece.radius + y * (piece.height / 2 - piece.radius);
    case "cylinder":
      return centre + piece.radius * Math.hypot(x, z) + (y * piece.height) / 2;
    default:
      return centre;
  }
}
