import type { Context } from "./context.js";
import type { Vec3 } from "./generated/baked.js";
import type { Side, Side2D } from "./pairs.js";
import { type BodyHandle, type Convex, extent, moved, solids } from "./physics2d.js";
import * as v2 from "./v2.js";
import * as v from "./v3.js";
import type { WalkingBody } from "./walker.js";

/** A 2D engine's body, as a walker sees it. */
export function walking(context: Context, body: BodyHandle): WalkingBody {
  const { physics, pairs, oneWays } = context;
  const { def } = body;
  const feet = (shift: Vec3) =>
    solids(def).map((shape) => moved(shape, v2.compose({ ...v2.IDENTITY, position: v.drop(shift) }, body.transform())));
  const cast = (shape: Convex, travel: Vec3, accepts: (side: Side) => boolean) => {
    const blocks = (side: Side2D) =>
      accepts(side) && def.colliders.some((collider) => pairs.result({ body: def, collider }, side) === "solid");
    const hit = physics.cast(shape, v.drop(travel), blocks);
    return hit && { ...hit, point: v.lift(hit.point), normal: v.lift(hit.normal) };
  };
  return {
    flat: true,
    mass: def.mass,
    gravity: () => v.lift(v2.scale(context.gravity, def.gravity_scale)),
    velocity: () => v.lift(body.velocity()),
    isAwake: () => body.isAwake(),
    wake: () => body.wake(),
    raise: (metres) => body.setTransform(v2.compose({ ...v2.IDENTITY, position: [0, metres] }, body.transform())),
    drive(velocity, force) {
      body.setVelocity(v.drop(velocity), body.spin());
      if (force) {
        body.push(v.drop(force), 0);
      }
    },
    bounds() {
      const shapes = feet(v.ZERO);
      const reach = (x: number, y: number) => Math.max(...shapes.map((foot) => extent(foot, [x, y])));
      return [
        [-reach(-1, 0), -reach(0, -1), 0],
        [reach(1, 0), reach(0, 1), 0],
      ];
    },
    meetings: () =>
      physics.meetings(def.id).map(({ theirs, point, normal, presses }) => ({
        side: theirs,
        point: v.lift(point),
        normal: v.lift(normal),
        presses,
      })),
    sweep: (shift, travel, accepts) =>
      feet(shift)
        .flatMap((foot) => cast(foot, travel, accepts) ?? [])
        .sort((a, b) => a.fraction - b.fraction)[0],
    ray: (from, travel, accepts) => cast({ points: [v.drop(from)], radius: 0 }, travel, accepts),
    motion(id) {
      const other = physics.body(id);
      return (
        other && {
          centre: v.lift(other.centre()),
          velocity: v.lift(other.velocity()),
          spin: v.axial(other.spin()),
          rotation: v.turn(v.axial(v2.radians(other.transform().rotation))),
        }
      );
    },
    isHeldBy: (side, cosine) => oneWays.stops(side, def.id, cosine),
  };
}
