import type { Vec3 } from "@fulcrum/scene";
import { read, type Space } from "./api.js";
import type { Body } from "./body.js";
import type { Joint } from "./joint.js";
import type { Touching } from "./touching.js";
import * as v from "./v3.js";

/** Metres a second above which a contact slides, so that its friction is known. */
const SLIDING = 0.01;
const MOST_ROUNDS = 200;

/** A change of a body's velocity and spin, or an impulse and its moment. */
type Twist = [Vec3, Vec3];

/** One direction in which an unknown impulse acts. */
interface Row {
  /** If it is a part of that joint's force. */
  joint?: Joint;
  ends: { body: Body; push: Twist; response: Twist }[];
}

/**
 * The joints that the last step loaded past their break force. Rapier's JavaScript does not give a joint's impulse, so
 * these are the least impulses that explain what gravity, forces and contacts leave unexplained of each body's motion.
 */
export function overloaded<J extends Joint>(space: Space, touching: Touching, all: J[]): J[] {
  const joints = tiedToBreakable(all);
  const bodies = new Set(joints.flatMap(moving));
  const rows = joints.flatMap((joint) => jointRows(joint, space.flat));
  const changes = new Map([...bodies].map((body) => [body, unexplained(space, touching, body, rows)]));
  const impulses = solve(rows, changes);
  const squares = new Map<Joint | undefined, number>();
  rows.forEach(({ joint }, i) => squares.set(joint, (squares.get(joint) ?? 0) + (impulses[i] ?? 0) ** 2));
  return joints.filter(
    (joint) => Math.sqrt(squares.get(joint) ?? 0) > (joint.def.break_force ?? Infinity) * space.world.timestep,
  );
}

function moving({ a, b }: Joint): Body[] {
  return [a, b].flatMap((body) => (body?.dynamic && body.moves() ? [body] : []));
}

/** The awake joints that can break, and all that moving bodies tie to them. */
function tiedToBreakable<J extends Joint>(all: J[]): J[] {
  const found = new Set(
    all.filter((joint) => joint.def.break_force !== null && joint.isLive() && moving(joint).length > 0),
  );
  const byBody = new Map<Body, J[]>();
  for (const joint of found.size > 0 ? all.filter((each) => each.isLive()) : []) {
    moving(joint).forEach((body) => byBody.set(body, [...(byBody.get(body) ?? []), joint]));
  }
  found.forEach((joint) => moving(joint).forEach((body) => byBody.get(body)?.forEach((next) => found.add(next))));
  return [...found];
}

function end(body: Body, force: Vec3, point: Vec3, torque = v.ZERO): Row["ends"][number] {
  const moment = v.add(torque, v.cross(v.sub(point, body.centre()), force));
  return { body, push: [force, moment], response: [v.scale(force, 1 / body.mass.mass), body.spinFrom(moment)] };
}

function jointRows(joint: Joint, flat: boolean): Row[] {
  const { def, motor } = joint;
  const [a, b] = joint.ends();
  const rod = def.type === "distance";
  const row = (force: Vec3, torque: Vec3) =>
    moving(joint).map((body) =>
      body === joint.b
        ? end(body, force, b.position, torque)
        : end(body, v.scale(force, -1), (rod ? a : b).position, v.scale(torque, -1)),
    );
  const axes = v.AXES.map((axis) => v.rotate(a.rotation, axis));
  const coned = "cone_angle" in def && (def.cone_angle ?? def.twist_limits ?? def.steering) !== null;
  const bound = !!(motor ?? def.spring ?? def.limits) || coned;
  const turns = ["revolute", "hinge", "wheel", "ball"].includes(def.type) && !bound;
  const forces = rod ? [v.normalize(v.sub(b.position, a.position))] : axes.slice(0, flat ? 2 : 3);
  const torques = rod ? [] : turns ? axes.slice(def.type === "hinge" ? 1 : 3) : axes.slice(flat ? 2 : 0);
  return [
    ...forces.map((force) => ({ joint, ends: row(force, v.ZERO) })),
    ...torques.map((torque) => ({ ends: row(v.ZERO, torque) })),
  ];
}

/** Adds a row for each direction of friction that holds, whose size is unknown too. */
function unexplained({ world }: Space, touching: Touching, body: Body, rows: Row[]): Twist {
  const seconds = world.timestep;
  const { raw, before } = body;
  const now = body.rates();
  const { force, torque } = body.load();
  const fall = v.scale(read(world.gravity), raw.gravityScale() * seconds);
  let velocity = v.sub(v.scale(now.velocity, 1 + raw.linearDamping() * seconds), v.add(before.velocity, fall));
  let spin = v.sub(v.scale(now.spin, 1 + raw.angularDamping() * seconds), before.spin);
  const known = [end(body, v.scale(force, seconds), body.centre(), v.scale(torque, seconds))];
  for (const { theirs, point, normal, impulse, friction } of touching.contacts(body)) {
    const slip = v.across(v.sub(body.velocityAt(point), theirs.body.velocityAt(point)), normal);
    const slides = v.length(slip) > SLIDING;
    known.push(end(body, v.scale(v.add(normal, v.normalize(slip), slides ? -friction : 0), impulse), point));
    if (impulse > 0) {
      // Where on the patch the load bears is not known either.
      rows.push(...v.AXES.map((axis) => ({ ends: [end(body, v.ZERO, point, v.across(axis, normal))] })));
      rows.push(...(slides ? [] : v.AXES).map((axis) => ({ ends: [end(body, v.across(axis, normal), point)] })));
    }
  }
  for (const { response } of known) {
    velocity = v.sub(velocity, response[0]);
    spin = v.sub(spin, response[1]);
  }
  return [velocity, spin];
}

/** Least squares by conjugate gradients (Hestenes and Stiefel), which from zero finds the least impulses. */
function solve(rows: Row[], changes: Map<Body, Twist>): number[] {
  const inner = (a: number[], b: number[]) => a.reduce((sum, each, i) => sum + each * (b[i] ?? 0), 0);
  const step = (a: number[], b: number[], factor: number) => a.map((each, i) => each + factor * (b[i] ?? 0));
  const measure = (twists: Map<Body, Twist>) =>
    rows.map(({ ends }) =>
      ends.reduce((sum, { body, push }) => {
        const [velocity, spin] = twists.get(body) ?? [v.ZERO, v.ZERO];
        return sum + v.dot(push[0], velocity) + v.dot(push[1], spin);
      }, 0),
    );
  const respond = (impulses: number[]) => {
    const twists = new Map<Body, Twist>();
    rows.forEach(({ ends }, i) => {
      for (const { body, response } of ends) {
        const [velocity, spin] = twists.get(body) ?? [v.ZERO, v.ZERO];
        twists.set(body, [v.add(velocity, response[0], impulses[i]), v.add(spin, response[1], impulses[i])]);
      }
    });
    return twists;
  };
  let impulses = rows.map(() => 0);
  let residual = measure(changes);
  let direction = residual;
  let error = inner(residual, residual);
  const enough = error * 1e-8;
  for (let round = 0; round < MOST_ROUNDS && error > enough; round++) {
    const effect = measure(respond(direction));
    const length = error / inner(direction, effect);
    impulses = step(impulses, direction, length);
    residual = step(residual, effect, -length);
    const next = inner(residual, residual);
    direction = step(residual, direction, next / error);
    error = next;
  }
  return impulses;
}
