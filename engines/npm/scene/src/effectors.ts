import { float } from "./buoyancy.js";
import type { Context } from "./context.js";
import type { AreaEffector, Bumper, Effector, PointEffector, Vec2 } from "./generated/baked.js";
import { type BodyHandle, velocityAt } from "./physics2d.js";
import * as v from "./v2.js";

const GUST_SECONDS = 0.25;
/** The most that a target velocity accelerates a body that is near it, in m/s², and the rate for one that is not. */
const TARGET_ACCELERATION = 25;
const TARGET_RATE = 8;
/** Metres: nearer than this, a point effector pulls no harder. */
const CORE = 0.05;
/** Metres a second at which a body still yields to a force, and so must not sleep. */
const CREEP = 0.002;

/** Applies a force, wind, attraction or water for the coming step. Bumpers and portals are not forces. */
export function applyForce(context: Context, effector: Effector): void {
  const frame = context.frame(effector.body);
  if (!frame || effector.type === "bumper" || effector.type === "portal") {
    return;
  }
  if (effector.type === "constant_force") {
    const body = context.dynamic(effector.body);
    if (body) {
      push(context, body, v.add(effector.force, v.rotate(frame.rotation, effector.relative_force)), effector.torque);
    }
    return;
  }
  const carrier = effector.body === null ? undefined : context.physics.body(effector.body);
  const stirs = carrier && carrier.def.type !== "static" && (v.length(carrier.velocity()) > 0 || carrier.spin() !== 0);
  const bodies =
    effector.type === "point" && effector.everywhere
      ? context.scene.world2d.bodies.flatMap((body) => context.dynamic(body.id) ?? [])
      : context.visitors(effector.entity);
  for (const body of bodies.filter((each) => each.def.id !== effector.body)) {
    if (stirs) {
      body.wake();
    }
    if (effector.type === "area") {
      blow(context, effector, body);
    } else if (effector.type === "point") {
      pull(context, effector, v.toWorld(frame, effector.position), body);
    } else if (body.isAwake()) {
      float(context, effector, frame, body);
      if (v.dot(body.velocity(), effector.flow_velocity) > CREEP * v.length(effector.flow_velocity)) {
        body.wake();
      }
    }
  }
}

/** Kicks away the bodies that the last step pressed against a bumper, or left in its trigger. */
export function kick(context: Context, bumper: Bumper): void {
  const carrier = bumper.body === null ? undefined : context.physics.body(bumper.body);
  if (!carrier || bumper.speed <= 0) {
    return;
  }
  const frame = carrier.transform();
  const send = (body: BodyHandle, outwards: Vec2) => {
    const away = bumper.direction ? v.rotate(frame.rotation, bumper.direction) : v.normalize(outwards);
    const lack = bumper.speed - v.dot(v.sub(body.velocity(), velocityAt(carrier, body.centre())), away);
    if (lack > 0) {
      body.wake();
      body.setVelocity(v.addScaled(body.velocity(), away, lack), body.spin());
    }
  };
  for (const { mine, theirs, normal, presses } of context.physics.meetings(carrier.def.id)) {
    const body = context.dynamic(theirs.body.id);
    if (body && presses && mine.collider.entity === bumper.entity) {
      send(body, v.scale(normal, -1));
    }
  }
  for (const body of context.visitors(bumper.entity)) {
    send(body, v.sub(body.centre(), v.toWorld(frame, bumper.position)));
  }
}

function blow(context: Context, area: AreaEffector, body: BodyHandle): void {
  const { seconds } = context;
  if (body.isAwake() && (area.drag > 0 || area.angular_drag > 0)) {
    const velocity = v.scale(body.velocity(), Math.exp(-area.drag * seconds));
    body.setVelocity(velocity, body.spin() * Math.exp(-area.angular_drag * seconds));
  }
  let force = area.force_magnitude;
  if (area.mode === "target_velocity") {
    const lack = force - v.dot(body.velocity(), area.direction);
    const most = Math.max(TARGET_ACCELERATION, TARGET_RATE * Math.abs(lack));
    force = body.def.mass * (v.clamp(lack / seconds, -most, most) - v.dot(context.gravityOn(body), area.direction));
  }
  const variation = area.force_variation > 0 ? area.force_variation * gust(context, area.entity) : 0;
  push(context, body, v.scale(area.direction, force + variation), 0);
}

/** From -1 to 1, gliding between random values. They are the editor's, for the same seed, id and time. */
function gust(context: Context, id: string): number {
  const time = (context.steps * context.seconds) / GUST_SECONDS;
  const golden = 0x9e3779b97f4a7c15n;
  const hash = id.split("").reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
  const seed = (BigInt(context.scene.settings.random_seed) << 32n) + BigInt(hash) * golden + BigInt(Math.floor(time));
  // SplitMix64, by Steele, Lea and Flood.
  const noise = (state: bigint) => {
    let bits = BigInt.asUintN(64, state + golden);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return Number(BigInt.asIntN(64, bits ^ (bits >> 31n)) >> 11n) * 2 ** -52;
  };
  return noise(seed) * (1 - (time % 1)) + noise(seed + 1n) * (time % 1);
}

function pull(context: Context, point: PointEffector, centre: Vec2, body: BodyHandle): void {
  const toCentre = v.sub(centre, v.addScaled(body.centre(), body.velocity(), context.lead));
  const distance = Math.max(CORE, v.length(toCentre));
  const divisor = { constant: 1, linear: distance, inverse_square: distance * distance }[point.falloff];
  push(context, body, v.scale(toCentre, point.force_magnitude / divisor / distance), 0);
}

/** A body must not doze off under a gentle force, unless something holds it against that force. */
function push(context: Context, body: BodyHandle, force: Vec2, torque: number): void {
  const size = v.length(force) + Math.abs(torque);
  const { id, mass } = body.def;
  if (
    size > 1e-6 * mass &&
    (v.dot(body.velocity(), force) + body.spin() * torque > CREEP * size ||
      (context.pairs.tiedTo(id).length === 0 && context.physics.meetings(id).length === 0))
  ) {
    body.wake();
  }
  if (body.isAwake()) {
    body.push(force, torque);
  }
}
