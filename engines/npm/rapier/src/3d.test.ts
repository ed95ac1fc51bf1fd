import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "@dimforge/rapier3d-compat";
import type { Body3D, Collider3D, Frame3D, Joint3D, Piece3D, Vec3, World3D } from "@fulcrum/scene";
import * as flat from "@fulcrum/scene/testing";
import { Level } from "./3d.js";
import { near, run } from "./testing.js";

await init();

const origin: Frame3D = { position: [0, 0, 0], quaternion: [0, 0, 0, 1] };
const ball: Piece3D = { shape: "sphere", ...origin, radius: 0.5, id: "" };
const cube: Piece3D = { shape: "box", ...origin, size: [1, 1, 1], id: "" };

function body(id: string, piece: Piece3D, fields: Partial<Body3D> = {}, collider: Partial<Collider3D> = {}): Body3D {
  const plain = flat.body(id, flat.circle(1), { type: fields.type ?? "dynamic" });
  const filter = {
    ...plain.colliders[0].filter,
    object_layer: fields.type === "static" ? "non_moving" : "moving",
  } as const;
  const { entity, component, is_trigger, material } = plain.colliders[0];
  const {
    active,
    type,
    has_rigidbody,
    follows,
    mass,
    fixed_rotation,
    gravity_scale,
    linear_damping,
    angular_damping,
    bullet,
    sleep_enabled,
    interpolation,
  } = plain;
  return {
    ...{
      id,
      active,
      type,
      has_rigidbody,
      follows,
      mass,
      fixed_rotation,
      gravity_scale,
      linear_damping,
      angular_damping,
      bullet,
      sleep_enabled,
      interpolation,
    },
    ...origin,
    velocity: [0, 0, 0],
    angular_velocity: [0, 0, 0],
    center_of_mass: [0, 0, 0],
    inertia: [0.1, 0.1, 0.1],
    inertia_axes: origin.quaternion,
    colliders: [
      {
        entity,
        component,
        is_trigger,
        material,
        filter,
        surface_velocity: [0, 0, 0],
        one_way: null,
        surface_layers: [],
        pieces: [piece],
        ...collider,
      },
    ],
    ...fields,
  };
}

const joint = (entity: string, fields: Partial<Joint3D>): Joint3D => ({
  ...flat.joint(entity),
  type: "hinge",
  cone_angle: null,
  twist_limits: null,
  steering: null,
  six_dof: null,
  frame_a: origin,
  frame_b: origin,
  ...fields,
});
const load = (world: Partial<World3D>) =>
  new Level({ baked: { ...flat.file({}).baked, world3d: { ...flat.file({}).baked.world3d, ...world } } });
const at = (level: Level, id: string) => level.bodies.get(id)?.translation();

test("a cube rests anywhere on a hull's six-cornered face", () => {
  const corners = Array.from({ length: 6 }, (_, i): Vec3 => [
    9 * Math.cos((i * Math.PI) / 3),
    0,
    -9 * Math.sin((i * Math.PI) / 3),
  ]);
  const triangles = corners.flatMap((_, i): Vec3[] => [
    [6, (i + 1) % 6, i],
    ...(i > 0 && i < 5 ? [[0, i, i + 1] as Vec3] : []),
  ]);
  const slab = body(
    "slab",
    { shape: "convex_hull", id: "", points: [...corners, [0, -3, 0]], triangles },
    { type: "static" },
  );
  const cubes = corners.map(([x, , z], i) => body(`cube${i}`, cube, { position: [0.7 * x, 0.6, 0.7 * z] }));
  const level = load({ bodies: [slab, ...cubes] });
  run(level, 120);
  cubes.forEach(({ id }) => near(at(level, id)?.y, 0.5, 0.01));
});

test("a ball falls through a heightfield's hole, and rests beside it", () => {
  const land: Piece3D = {
    shape: "heightfield",
    ...origin,
    size: [8, 8],
    rows: 3,
    cols: 3,
    diagonal: "anti",
    holes: [2],
    heights: Array<number>(9).fill(0),
    surface_map: [],
  };
  const level = load({
    bodies: [
      body("land", land, { type: "static" }),
      body("over", ball, { position: [-2, 0.5, 2] }),
      body("beside", ball, { position: [2, 0.5, 2] }),
    ],
  });
  run(level, 60);
  assert.ok((at(level, "over")?.y ?? 0) < -3);
  near(at(level, "beside")?.y, 0.5, 0.02);
});

test("a heightfield's surface map brakes a ball, and names itself to a probe", () => {
  const land: Piece3D = {
    shape: "heightfield",
    ...origin,
    size: [40, 4],
    rows: 2,
    cols: 2,
    diagonal: "anti",
    holes: [],
    heights: [0, 0, 0, 0],
    surface_map: [0, 1, 0, 1],
  };
  const sand = flat.material({ surface: "sand", rolling_resistance: 0.1 });
  const level = load({
    bodies: [
      body("land", land, { type: "static" }, { surface_layers: [sand] }),
      body("ball", ball, {
        position: [-3, 0.5, 0],
        velocity: [3, 0, 0],
        angular_velocity: [0, 0, (-6 * 180) / Math.PI],
      }),
    ],
    probes: [
      {
        entity: "eye",
        active: true,
        body: null,
        ...origin,
        position: [15, 2, 0],
        direction: [0, -1, 0],
        distance: 9,
        radius: 0,
        include_triggers: false,
      },
    ],
  });
  assert.equal(level.probe("eye")?.surface, "sand");
  near(level.probe("eye")?.distance, 2, 1e-4);
  run(level, 400);
  near(at(level, "ball")?.x, 9 / (2 * 0.981), 0.15);
});

test("a ball joint's cone is round", () => {
  const arm = body("arm", ball, { position: [1, 0, 0], angular_damping: 3, linear_damping: 3 });
  const level = load({
    bodies: [arm],
    joints: [joint("arm", { type: "ball", cone_angle: 30, frame_b: { ...origin, position: [-1, 0, 0] } })],
  });
  level.world.gravity = { x: 0, y: -7, z: 7 };
  run(level, 200);
  near(at(level, "arm")?.x, Math.cos(Math.PI / 6), 0.01);
});

test("a motor turns a body that lies inside the one that it is hinged to", () => {
  const bodies = [body("base", cube, { type: "kinematic" }), body("rotor", cube)];
  const level = load({ bodies, joints: [joint("rotor", { body_a: "base", motor: { speed: 90, max_force: 10 } })] });
  assert.deepEqual(run(level, 20).events, []);
  near(level.bodies.get("rotor")?.angvel().x, Math.PI / 2, 0.01);
});

test("a kinematic child goes with its falling parent", () => {
  const child = body("child", ball, { type: "kinematic", follows: "parent", position: [3, 0, 0] });
  const level = load({ bodies: [child, body("parent", ball)] });
  run(level, 60);
  near(at(level, "parent")?.y, -4.9, 0.05);
  near(at(level, "child")?.y, at(level, "parent")?.y ?? NaN, 1e-5);
});

test("a fast body is stopped by a thin moving one without being a bullet", () => {
  const plate = body("plate", { ...cube, size: [0.05, 9, 9] }, { type: "kinematic", position: [10, 0, 0] });
  const level = load({ bodies: [plate, body("shot", { ...ball, radius: 0.05 }, { velocity: [200, 0, 0] })] });
  run(level, 20);
  assert.ok((at(level, "shot")?.x ?? NaN) < 10);
});
