import assert from "node:assert/strict";
import { test } from "node:test";
import { type BakedFile, type Character, v2 } from "@fulcrum/scene";
import { body, box, circle, file, joint } from "@fulcrum/scene/testing";
import factory from "box2d3-wasm";
import { Level } from "./index.js";

const b2 = await factory({ pthreadCount: 0 });
const G = 9.81;
const WEIGHTLESS: Parameters<typeof file>[1] = { gravity: [0, 0, 0] };
const HERO: Character = {
  entity: "hero",
  active: true,
  move_speed: 4,
  jump_force: 7,
  max_slope_angle: 50,
  ground_check_distance: 0.1,
  skin_width: 0.02,
  stick_to_ground: true,
  coyote_time: 0,
  jump_buffer_time: 0.1,
  jump_cut: 1,
  fall_gravity_scale: 1,
  air_jumps: 0,
  step_height: 0,
  acceleration: 32,
  deceleration: 32,
  air_acceleration: 26,
  air_deceleration: 26,
  max_fall_speed: null,
  gravity_scale: 1,
  ground_bits: 0xffff_ffff,
};

/** Its top is at 0. */
function floor(collider: Parameters<typeof body>[3] = {}) {
  return body("floor", box(200, 1), { type: "static", position: [0, -0.5] }, collider);
}

function load(scene: BakedFile) {
  const level = new Level(b2, scene);
  const run = (steps: number) => Array.from({ length: steps }, () => level.step());
  const at = (id: string) => level.transform(id)?.position ?? assert.fail(`${id} is gone`);
  return { level, run, at };
}

function near(actual: number, wanted: number, within: number) {
  assert.ok(Math.abs(actual - wanted) <= within, `${actual} is not within ${within} of ${wanted}`);
}

test("two levels at once each keep their own combine rules", () => {
  const slide = (friction_combine: "maximum" | "minimum") =>
    load(
      file({
        bodies: [
          floor({ material: { friction: 0.8 } }),
          body(
            "crate",
            box(1, 1),
            { position: [0, 0.5], velocity: [4, 0] },
            { material: { friction: 0.2, friction_combine } },
          ),
        ],
      }),
    );
  const [rough, smooth] = [slide("maximum"), slide("minimum")];
  for (let i = 0; i < 150; i++) {
    rough.run(1);
    smooth.run(1);
  }
  near(rough.at("crate")[0], 16 / (2 * 0.8 * G), 0.03);
  near(smooth.at("crate")[0], 16 / (2 * 0.2 * G), 0.03);
});

test("a conveyor carries what is above it and what is below it the same way", () => {
  const { run, at } = load(
    file({
      bodies: [
        floor({ surface_velocity: [2, 0] }),
        body("above", box(1, 1), { position: [0, 0.5] }),
        body("below", box(1, 1), { position: [0, -1.5], gravity_scale: -1 }),
      ],
    }),
  );
  run(120);
  near(at("above")[0], 4 - 4 / G, 0.05);
  near(at("below")[0], 4 - 4 / G, 0.1);
});

test("a chain blocks from both sides and at its ends", () => {
  const points: [number, number][] = [
    [-2, 0],
    [0, 0],
    [2, 0],
  ];
  const { run, at } = load(
    file(
      {
        bodies: [
          body("line", { shape: "chain", points, loop: false }, { type: "static" }),
          body("down", box(1, 1), { position: [-1, 1], velocity: [0, -1] }),
          body("up", box(1, 1), { position: [1, -1], velocity: [0, 1] }),
          body("left", box(1, 1), { position: [3, 0], velocity: [-1, 0] }),
          body("right", circle(0.5), { position: [-4, 0], velocity: [3, 0] }),
        ],
      },
      WEIGHTLESS,
    ),
  );
  run(60);
  near(at("down")[1], 0.5, 0.02);
  near(at("up")[1], -0.5, 0.02);
  near(at("left")[0], 2.5, 0.02);
  near(at("right")[0], -2.5, 0.02);
});

test("a body rises through a one-way ledge, stands on it, and drops when told", () => {
  const ledge = body("ledge", box(4, 0.2), { type: "static" }, { one_way: { direction: [0, 1], arc: 180 } });
  const { level, run, at } = load(
    file({ bodies: [ledge, body("a", box(1, 1), { position: [0, -1], velocity: [0, 8] })] }),
  );
  assert.deepEqual(
    run(180).flatMap(({ events }) => events.map(({ type }) => type)),
    ["collision_enter"],
  );
  near(at("a")[1], 0.6, 0.01);
  level.passThrough("a");
  run(60);
  assert.ok(at("a")[1] < -3);
});

test("a fast body that is no bullet is stopped by a moving one", () => {
  const { run, at } = load(
    file(
      {
        bodies: [
          body("plate", box(0.1, 4), { position: [5, 0], mass: 100, inertia: 100 }),
          body("shot", circle(0.05), { velocity: [200, 0], mass: 0.01, inertia: 1e-5 }),
        ],
      },
      WEIGHTLESS,
    ),
  );
  run(10);
  assert.ok(at("shot")[0] < at("plate")[0]);
});

test("a hinge stops at a limit that is two turns away", () => {
  const hinge = joint("wheel", { limits: [-10, 750], motor: { speed: 720, max_force: 5 } });
  const { level, run } = load(file({ bodies: [body("wheel", circle(0.5))], joints: [hinge] }));
  const angle = () => v2.radians(level.transform("wheel")?.rotation ?? v2.ZERO) / v2.DEGREE;
  run(50);
  near(angle(), 600 - 113 - 360, 5);
  run(70);
  near(angle(), 30, 1);
});

test("an overloaded joint breaks, and is reported once", () => {
  const bodies = [body("weak", circle(0.1)), body("strong", circle(0.1), { position: [5, 0] })];
  const joints = [
    joint("weak", { break_force: 0.8 * G }),
    joint("strong", { break_force: 1.2 * G, frame_a: { position: [5, 0], angle: 0 } }),
  ];
  const { level, run } = load(file({ bodies, joints }));
  assert.deepEqual(
    run(30).flatMap(({ broken }) => broken),
    ["weak/Joint2D"],
  );
  assert.deepEqual([...level.joints.keys()], ["strong/Joint2D"]);
});

test("a landing reports its speed and impulse, and removing the body its exit", () => {
  const ball = body(
    "ball",
    circle(0.5),
    { position: [0, 0.51], velocity: [0, -4], mass: 2 },
    { material: { restitution: 0 } },
  );
  const { level, run } = load(file({ bodies: [floor({ material: { surface: "ice" } }), ball] }, WEIGHTLESS));
  const [landing, ...rest] = run(20).flatMap(({ events }) => events);
  assert.deepEqual([landing?.entity, landing?.other, landing?.surface, rest], ["ball", "floor", "ice", []]);
  near(landing?.normal?.[1] ?? 0, 1, 1e-6);
  near(landing?.speed ?? 0, 4, 0.01);
  near(landing?.impulse ?? 0, 8, 0.1);
  level.remove("ball");
  assert.deepEqual(
    level.step().events.map(({ type }) => type),
    ["collision_exit"],
  );
});

test("a game may destroy, enable and add bodies through Box2D itself", () => {
  const bodies = [
    floor({ material: { friction_combine: "minimum" } }),
    body("hero", circle(0.5)),
    body("late", circle(0.5), { active: false, position: [3, 2] }),
  ];
  const { level, run, at } = load(file({ bodies, characters: [HERO], joints: [joint("hero", { type: "motor" })] }));
  const def = b2.b2DefaultBodyDef();
  def.type = b2.b2BodyType.b2_dynamicBody;
  def.position.Set(-3, 2);
  const own = b2.b2CreateBody(level.world, def);
  const shape = b2.b2CreatePolygonShape(own, b2.b2DefaultShapeDef(), b2.b2MakeSquare(0.5));
  run(5);
  b2.b2DestroyBody(level.bodies.get("hero") ?? own);
  b2.b2Body_Enable(level.bodies.get("late") ?? own);
  run(90);
  near(at("late")[1], 0.5, 0.01);
  near(b2.b2Body_GetPosition(own).y, 0.5, 0.01);
  assert.deepEqual([level.transform("hero"), level.entityOf(shape)], [undefined, undefined]);
});

test("an edited material acts at once, and leaves the file as it was", () => {
  const scene = file({ bodies: [floor(), body("crate", box(1, 1), { position: [0, 0.5], velocity: [3, 0] })] });
  const text = JSON.stringify(scene);
  const { level, run, at } = load(scene);
  level.setMaterial("floor", { friction: 0 });
  run(60);
  near(at("crate")[0], 3, 1e-3);
  assert.equal(JSON.stringify(scene), text);
});

test("playing and destroying levels leaks none of Box2D's memory", () => {
  const play = () => {
    const { level, run } = load(
      file({
        bodies: [
          floor({ surface_velocity: [1, 0], one_way: { direction: [0, 1], arc: 180 } }),
          body("hero", circle(0.5), { position: [0, 1], fixed_rotation: true }),
          body("arm", box(1, 1), { position: [5, 5] }),
          body(
            "line",
            {
              shape: "chain",
              points: [
                [0, 9],
                [1, 9],
                [1, 8],
              ],
              loop: true,
            },
            { type: "static" },
          ),
        ],
        joints: [joint("arm", { type: "motor", motor: { speed: 0, max_force: 5 }, break_force: 1 })],
        characters: [HERO],
      }),
    );
    level.characters.get("hero")?.walk(1);
    run(60);
    assert.ok(level.characters.get("hero")?.grounded);
    level.destroy();
    return b2.GetMemoryStats().allocatedSpace;
  };
  const first = play();
  Array.from({ length: 20 }, play);
  near(play(), first, 200);
});
