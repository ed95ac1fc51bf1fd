import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "@dimforge/rapier2d-compat";
import type { Settings, Vec2, World2D } from "@fulcrum/scene";
import { body, box, circle, file, joint } from "@fulcrum/scene/testing";
import { Level } from "./2d.js";
import { near, run } from "./testing.js";

await init();

const load = (world: Partial<World2D>, settings: Partial<Settings> = {}) => new Level(file(world, settings));
const floor = (collider: Parameters<typeof body>[3] = {}) =>
  body("floor", box(100, 1), { type: "static", position: [0, -0.5] }, collider);
const crate = (speed = 0, collider: Parameters<typeof body>[3] = {}) =>
  body("crate", box(1, 1), { position: [0, 0.5], velocity: [speed, 0] }, collider);
const at = (level: Level, id: string) => level.bodies.get(id)?.translation() ?? { x: NaN, y: NaN };

test("a file that is not baked is refused by name", () => {
  assert.throws(() => new Level({ entities: [] }, "cave.json"), /cave\.json: it has no "baked" object/);
});

test("frictions combine as the scene says", () => {
  for (const [friction_combine, pair] of [
    ["default", 0.4],
    ["average", 0.5],
    ["minimum", 0.2],
    ["maximum", 0.8],
    ["multiply", 0.16],
  ] as const) {
    const level = load({
      bodies: [floor({ material: { friction: 0.8, friction_combine } }), crate(4, { material: { friction: 0.2 } })],
    });
    run(level, 200);
    near(at(level, "crate").x, 16 / (2 * pair * 9.81), 0.05);
  }
});

test("a live friction reaches a contact that is under way", () => {
  const level = load({ bodies: [floor({ material: { friction: 0 } }), crate(1)] });
  run(level, 60);
  level.setMaterial("floor", { friction: 0.5 });
  run(level, 60);
  near(at(level, "crate").x, 1 + 1 / 9.81, 0.01);
});

test("only an impact above the threshold bounces", () => {
  for (const [speed, after] of [
    [2, 0],
    [4, 3.2],
  ] as const) {
    const ball = body("ball", circle(0.5), { position: [0, 1], velocity: [0, -speed] });
    const level = load(
      { bodies: [floor({ material: { restitution: 0.8 } }), ball] },
      { gravity: [0, 0, 0], restitution_threshold: 3 },
    );
    run(level, 40);
    near(level.bodies.get("ball")?.linvel().y, after, 0.05);
  }
});

test("filters hold beyond Rapier's sixteen groups", () => {
  for (const [mask_bits, lands] of [
    [2 ** 31, true],
    [1, false],
  ] as const) {
    const level = load({
      bodies: [floor({ filter: { category_bits: 2 ** 31 } }), crate(0, { filter: { mask_bits } })],
    });
    run(level, 60);
    assert.equal(at(level, "crate").y > 0.4, lands);
  }
});

test("a body jumps through a one-way ledge, stands on it, and drops", () => {
  const ledge = floor({ one_way: { direction: [0, 1], arc: 180 } });
  const level = load({ bodies: [ledge, body("hero", box(1, 1), { position: [0, -2], velocity: [0, 9] })] });
  run(level, 200);
  near(at(level, "hero").y, 0.5, 0.01);
  level.passThrough("hero");
  run(level, 60);
  assert.ok(at(level, "hero").y < -2);
});

test("a conveyor carries a crate and stays where it is", () => {
  const level = load({ bodies: [floor({ surface_velocity: [2, 0] }), crate()] });
  run(level, 90);
  near(level.bodies.get("crate")?.linvel().x, 2, 0.01);
  assert.deepEqual({ ...at(level, "floor") }, { x: 0, y: -0.5 });
});

test("a box slides over the joints of a chain, from either side", () => {
  const points = Array.from({ length: 20 }, (_, i): Vec2 => [i - 2, 0]);
  for (const order of [points, points.toReversed()]) {
    const track = body(
      "track",
      { shape: "chain", points: order, loop: false },
      { type: "static" },
      { material: { friction: 0 } },
    );
    const level = load({ bodies: [track, crate(5)] });
    run(level, 120);
    near(at(level, "crate").x, 10, 0.05);
    near(at(level, "crate").y, 0.5, 0.01);
  }
});

test("rolling resistance stops a ball, which then stays", () => {
  const ball = body("ball", circle(0.5), {
    position: [0, 0.5],
    velocity: [3, 0],
    angular_velocity: (-6 * 180) / Math.PI,
  });
  const level = load({ bodies: [floor({ material: { rolling_resistance: 0.1 } }), ball] });
  run(level, 400);
  near(at(level, "ball").x, 9 / (2 * 0.981), 0.15);
  assert.equal(level.bodies.get("ball")?.isSleeping(), true);
});

test("a joint breaks under the weight of all that hangs from it", () => {
  for (const [break_force, broken] of [
    [21, []],
    [18, ["top/Joint2D"]],
  ] as const) {
    const bodies = [body("top", circle(0.1)), body("low", circle(0.1), { position: [0, -1] })];
    const joints = [
      joint("top", { break_force }),
      joint("low", { body_a: "top", frame_a: { position: [0, -1], angle: 0 }, break_force: 15 }),
    ];
    const level = load({ bodies, joints });
    assert.deepEqual(run(level, 60).broken, broken);
    assert.equal(level.joints.has("top/Joint2D"), broken.length === 0);
  }
});

test("a wheel sags on its spring while its motor turns it", () => {
  const up = { position: [0, 0] as Vec2, angle: 90 };
  const spring = { hertz: 1, damping_ratio: 1, linear: [{ mass: 1, stiffness: 40, damping: 12 }], angular: [] };
  const axle = joint("wheel", {
    type: "wheel",
    frame_a: up,
    frame_b: up,
    spring,
    motor: { speed: 180, max_force: 50 },
  });
  const level = load({ bodies: [body("wheel", circle(0.5))], joints: [axle] });
  run(level, 180);
  near(at(level, "wheel").y, -9.81 / 40, 0.003);
  near(level.bodies.get("wheel")?.angvel(), Math.PI, 0.01);
  level.setMotor("wheel/Joint2D", { speed: -90, max_force: 50 });
  run(level, 10);
  near(level.bodies.get("wheel")?.angvel(), -Math.PI / 2, 0.01);
});

test("an effector's force is added to the game's own, which lasts", () => {
  const thrust = {
    type: "constant_force" as const,
    entity: "ship",
    active: true,
    body: "ship",
    position: [0, 0] as Vec2,
    angle: 0,
    torque: 0,
  };
  const effectors = [{ ...thrust, force: [2, 0] as Vec2, relative_force: [0, 0] as Vec2 }];
  const level = load({ bodies: [body("ship", circle(1))], effectors }, { gravity: [0, 0, 0] });
  level.bodies.get("ship")?.addForce({ x: 1, y: 0 }, true);
  run(level, 60);
  near(level.bodies.get("ship")?.linvel().x, 3, 0.001);
});

test("every enter gets its exit, even from a body that is removed", () => {
  const zone = body("zone", box(2, 2), { type: "static" }, { is_trigger: true });
  const level = load({ bodies: [floor(), zone, crate()] });
  const types = (steps: number) =>
    run(level, steps)
      .events.map(({ type, entity, other }) => `${type} ${entity} ${other}`)
      .sort();
  assert.deepEqual(types(30), ["collision_enter crate floor", "trigger_enter crate zone"]);
  level.remove("crate");
  assert.deepEqual(types(1), ["collision_exit crate floor", "trigger_exit crate zone"]);
});
