import { Validator } from "@cfworker/json-schema";
import type { BakedFile, BakedScene } from "./generated/baked.js";
import { schema } from "./generated/schema.js";

const VERSION = 1;

/** A file that a loader cannot use. Its message names the place, the cause and the remedy. */
export class SceneError extends Error {
  override name = "SceneError";
}

/**
 * Checks a parsed export, and gives what loaders read of it.
 *
 * @param name stands for the file in messages
 * @throws SceneError
 */
export function readScene(file: unknown, name = "The scene"): BakedScene {
  const fail = (cause: string, remedy = "Export it again with: fulcrum export SCENE -o FILE --baked") =>
    new SceneError(`${name}: ${cause}. ${remedy}`);
  if (!isObject(file)) {
    const found = typeof file === "string" ? "text" : String(file);
    throw fail(`expected a JSON object, but got ${found}`, "Check that the file was found, and parse it first.");
  }
  if (!isObject(file.baked)) {
    throw fail('it has no "baked" object');
  }
  if (typeof file.baked.version === "number" && file.baked.version > VERSION) {
    throw fail(`it is baked as version ${file.baked.version}, and this loader reads ${VERSION}`, "Update the loader.");
  }
  const { errors } = new Validator(schema, "7").validate(file);
  const error = errors.find(({ keyword }) => !/^(properties|items|allOf|if|\$ref)$/.test(keyword));
  if (error) {
    throw fail(`${place(file, error.instanceLocation)}: ${error.error.replace(/\.$/, "")}`);
  }
  const scene = (file as BakedFile).baked;
  for (const { bodies, joints } of [scene.world2d, scene.world3d]) {
    const ids = new Set<string | null>([null, ...bodies.map((body) => body.id)]);
    for (const joint of joints.filter((each) => each.active)) {
      const missing = [joint.body_a, joint.body_b].find((id) => !ids.has(id));
      if (missing) {
        throw fail(`the joint "${joint.id}" names the body "${missing}", which is not there`);
      }
    }
  }
  return scene;
}

/**
 * Where an image of a sprite or a tile is: a `data:` URI if it is inlined, and otherwise beside the scene's file.
 *
 * @param sceneUrl where the file was loaded from
 */
export function imageUrl(file: BakedFile, image: string, sceneUrl = ""): string {
  const inlined = file.files && Object.hasOwn(file.files, image) ? file.files[image] : undefined;
  const folder = sceneUrl.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  return inlined ?? (image.startsWith("data:") ? image : folder + image.split("/").map(encodeURIComponent).join("/"));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A JSON pointer as a path, with each item's id beside its index. */
function place(file: unknown, pointer: string): string {
  let at = file;
  let path = "";
  for (const key of pointer.split("/").slice(1)) {
    const inList = Array.isArray(at);
    at = isObject(at) ? at[key] : undefined;
    const id = isObject(at) && typeof at.id === "string" && at.id ? ` "${at.id}"` : "";
    path += inList ? `[${key}${id}]` : `.${key}`;
  }
  return path.slice(1);
}
