import type { Context } from "./context.js";
import type { BuoyancyEffector, Vec2 } from "./generated/baked.js";
import { type BodyHandle, type Convex, convexes, edges, moved, solids } from "./physics2d.js";
import * as v from "./v2.js";

const CORNERS = 32;
/** The polygon that stands for a unit circle, widened until their areas agree. */
const RIM = Array.from({ length: CORNERS }, (_, i) => {
  const step = (2 * Math.PI) / CORNERS;
  return v.scale(v.rotation((i + 0.5) * step), Math.sqrt(step / Math.sin(step)));
});
/** Past this (angular frequency times step) squared, a light body would bob faster than steps can follow. */
const STIFF = 0.25;

/** Lift and drag from the part of a body that is both inside the water's triggers and under its surface. */
export function float(context: Context, water: BuoyancyEffector, frame: v.Transform, body: BodyHandle): void {
  // All geometry is about the centre of mass, at the moment that the force stands for.
  const { lead, seconds } = context;
  const centre = body.centre();
  const pool = { ...frame, position: v.sub(frame.position, v.addScaled(centre, body.velocity(), lead)) };
  const pose = body.transform();
  const ahead = v.compose(
    { position: v.ZERO, rotation: v.rotation(body.spin() * lead) },
    { ...pose, position: v.sub(pose.position, centre) },
  );
  const up = v.rotate(frame.rotation, water.up);
  const surface = v.toWorld(pool, water.surface);
  const triggers = (water.body === null ? [] : (context.physics.body(water.body)?.def.colliders ?? []))
    .filter((collider) => collider.entity === water.entity && collider.is_trigger)
    .flatMap((collider) => collider.pieces.flatMap(convexes));
  const basin = outlines(triggers, pool);
  const hull = outlines(solids(body.def), ahead);
  const under = hull.map((piece) => clip(piece, surface, up));
  const whole = measure(hull).area;
  const wet = measure(basin.length === 0 ? under : under.flatMap((piece) => basin.map((part) => within(piece, part))));
  if (wet.area <= 0) {
    return;
  }
  const liftPerArea = v.scale(context.gravity, -water.density * Math.min(1, whole / wet.area));
  const wetSeconds = Math.min(1, wet.area / whole) * seconds;
  const flow = water.flow_velocity;
  const velocity = v.addScaled(flow, v.sub(body.velocity(), flow), Math.exp(-water.linear_drag * wetSeconds));
  // A stiff bob is eased as backward Euler would ease it, which keeps the level at which the body floats.
  const waterline = under.reduce((sum, piece) => sum + widthAt(piece, surface, up), 0);
  const stiffness = (v.length(liftPerArea) * waterline * seconds * seconds) / body.def.mass;
  const eased = 1 / (1 + 2 * Math.max(0, stiffness - STIFF));
  const weight = v.scale(context.gravityOn(body), body.def.mass);
  body.setVelocity(
    v.addScaled(velocity, up, -v.dot(velocity, up) * (1 - eased)),
    body.spin() * Math.exp(-water.angular_drag * wetSeconds) * eased,
  );
  const net = v.addScaled(weight, liftPerArea, wet.area);
  body.push(v.sub(v.scale(net, eased), weight), v.cross(wet.moment, liftPerArea) * eased);
}

/** Those of the shapes that have an area, as polygons. */
function outlines(shapes: Convex[], frame: v.Transform): Vec2[][] {
  return shapes
    .map((shape) => {
      const { points, radius } = moved(shape, frame);
      const [from = v.ZERO, to = from] = points;
      const along = v.scale(points.length > 1 ? v.normalize(v.sub(to, from)) : [1, 0], radius);
      return radius === 0 ? points : RIM.map((rim) => v.add(rim[0] > 0 ? to : from, v.rotate(along, rim)));
    })
    .filter((outline) => outline.length > 2);
}

/** The area of some outlines, and its first moment about the origin. */
function measure(pieces: Vec2[][]): { area: number; moment: Vec2 } {
  let area = 0;
  let moment = v.ZERO;
  for (const [from, to] of pieces.flatMap(edges)) {
    const part = v.cross(from, to) / 2;
    area += part;
    moment = v.addScaled(moment, v.add(from, to), part / 3);
  }
  return { area, moment };
}

function within(outline: Vec2[], convex: Vec2[]): Vec2[] {
  return edges(convex).reduce((kept, [from, to]) => clip(kept, from, v.right(v.sub(to, from))), outline);
}

/** The part of a convex outline behind a line (Sutherland and Hodgman). */
function clip(outline: Vec2[], onLine: Vec2, outwards: Vec2): Vec2[] {
  return edges(outline).flatMap(([from, to]) => {
    const start = v.dot(v.sub(from, onLine), outwards);
    const end = v.dot(v.sub(to, onLine), outwards);
    const crossing = start <= 0 !== end <= 0 ? [v.addScaled(from, v.sub(to, from), start / (start - end))] : [];
    return start <= 0 ? [from, ...crossing] : crossing;
  });
}

/** The length of a clipped outline's side on the line that clipped it. */
function widthAt(outline: Vec2[], onLine: Vec2, up: Vec2): number {
  const across = outline
    .filter((point) => Math.abs(v.dot(v.sub(point, onLine), up)) < 1e-9)
    .map((point) => v.cross(up, point));
  return across.length < 2 ? 0 : Math.max(...across) - Math.min(...across);
}
