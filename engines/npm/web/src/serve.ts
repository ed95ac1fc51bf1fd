import { readFileSync } from "node:fs";
import { converse } from "@fulcrum/scene/host";
import { type Cue, type Event, load, type State, type World } from "./index.js";

type Request = { op: "load"; scene: object } | { op: "step" } | { op: "apply"; cues: Cue[]; assets: object };

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  version: string;
};
const engine = await load();
let world: World | undefined;

function state(of: State): object {
  const { position, rotation, velocity, mass, awake, grounded, hit } = of;
  return {
    position,
    rotation,
    velocity,
    mass,
    awake,
    grounded,
    angular_velocity: of.angularVelocity,
    center_of_mass: of.centerOfMass,
    kinetic_energy: of.kineticEnergy,
    hit: hit && { ...hit, collider_part_id: hit.colliderPartId },
  };
}

function traced({ type, dimension, size, ...event }: Event): object {
  const overlap = [event.point[0], event.point[1], ...size];
  return {
    ...event,
    type: `physics${dimension === "3d" ? "3d" : ""}_${type}`,
    overlap: type === "overlap" ? overlap : undefined,
  };
}

await converse({ name: "fulcrum-web", version: `@fulcrum/web ${version}`, operations: ["apply"] }, (message) => {
  const request = message as Request;
  if (request.op === "load") {
    world = engine.start(request.scene);
  } else if (world === undefined) {
    throw new Error("No scene is loaded.");
  } else if (request.op === "apply") {
    world.addAssets(request.assets);
    world.apply(...request.cues);
  } else {
    world.step();
  }
  const { states, broken } = world.frame({ changed: true });
  return {
    states: Object.fromEntries(states.map((each) => [each.id, state(each)])),
    events: request.op === "step" ? world.events().map(traced) : [],
    broken,
  };
});
