// Small baked 2D scenes with the editor's defaults, for loaders' tests.
import type * as Baked from "./generated/baked.js";

type ColliderFields = Partial<Omit<Baked.Collider2D, "material" | "filter">> & {
  material?: Partial<Baked.Material>;
  filter?: Partial<Baked.Filter>;
};

export function circle(radius: number): Baked.Circle {
  return { shape: "circle", position: [0, 0], radius };
}

export function box(width: number, height: number): Baked.Box2D {
  const [x, y] = [width / 2, height / 2];
  // prettier-ignore
  return { shape: "box", position: [0, 0], angle: 0, size: [width, height], points: [[-x, -y], [x, -y], [x, y], [-x, y]] };
}

export function material(fields: Partial<Baked.Material> = {}): Baked.Material {
  return {
    surface: "",
    friction: 0.5,
    restitution: 0,
    rolling_resistance: 0,
    spinning_resistance: 0,
    friction_combine: "default",
    restitution_combine: "default",
    ...fields,
  };
}

/** A body of one piece: dynamic and of 1 kg, unless its fields say otherwise. */
export function body(
  id: string,
  piece: Baked.Piece2D,
  fields: Partial<Baked.Body2D> = {},
  collider: ColliderFields = {},
): Baked.Body2D & { colliders: [Baked.Collider2D] } {
  return {
    id,
    active: true,
    type: "dynamic",
    has_rigidbody: fields.type !== "static",
    follows: null,
    position: [0, 0],
    angle: 0,
    velocity: [0, 0],
    angular_velocity: 0,
    mass: 1,
    center_of_mass: [0, 0],
    inertia: piece.shape === "circle" ? piece.radius ** 2 / 2 : 1 / 6,
    fixed_rotation: false,
    gravity_scale: 1,
    linear_damping: 0,
    angular_damping: 0,
    bullet: false,
    sleep_enabled: true,
    interpolation: "interpolate",
    ...fields,
    colliders: [
      {
        entity: id,
        component: "Collider",
        is_trigger: false,
        surface_velocity: [0, 0],
        one_way: null,
        density: 1,
        pieces: [piece],
        ...collider,
        material: material(collider.material),
        filter: {
          category_bits: 1,
          mask_bits: 0xffff_ffff,
          collision_group: 0,
          group: null,
          sub_group: 0,
          world_group: null,
          object_layer: null,
          contact_tag: "",
          ...collider.filter,
        },
      },
    ],
  };
}

/** A joint from a body's origin to the world's: a hinge, unless its fields say otherwise. */
export function joint(entity: string, fields: Partial<Baked.Joint2D> = {}): Baked.Joint2D {
  return {
    id: `${entity}/Joint2D`,
    entity,
    active: true,
    type: "revolute",
    body_a: null,
    body_b: entity,
    frame_a: { position: [0, 0], angle: 0 },
    frame_b: { position: [0, 0], angle: 0 },
    reading: 0,
    length: 0,
    limits: null,
    motor: null,
    spring: null,
    break_force: null,
    collide_connected: false,
    ...fields,
  };
}

export function file(world: Partial<Baked.World2D>, settings: Partial<Baked.Settings> = {}): Baked.BakedFile {
  return {
    baked: {
      version: 1,
      name: "",
      settings: {
        gravity: [0, -9.81, 0],
        physics_rate: 60,
        sub_steps: 4,
        contact_hertz: 30,
        contact_damping: 10,
        contact_speed: 3,
        restitution_threshold: 1,
        hit_event_threshold: 1,
        enable_sleep: true,
        contact_softening: false,
        max_linear_speed: 400,
        random_seed: 1,
        layers: ["default"],
        disabled_sub_groups: [],
        object_layer_pairs: [
          ["moving", "moving"],
          ["moving", "non_moving"],
        ],
        contact_filters: [],
        ...settings,
      },
      entities: (world.bodies ?? []).map(({ id, active, position }) => ({
        id,
        name: id,
        parent: null,
        active,
        tags: [],
        properties: {},
        body: id,
        position: [...position, 0],
        quaternion: [0, 0, 0, 1],
        scale: [1, 1, 1],
      })),
      world2d: { bodies: [], joints: [], probes: [], effectors: [], characters: [], paths: [], ...world },
      world3d: { bodies: [], joints: [], probes: [], characters: [], paths: [] },
      sprites: [],
      tilemaps: [],
      models: [],
      unbaked: [],
    },
  };
}
