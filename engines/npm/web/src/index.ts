import { load as instantiate } from "./runtime.js";
import { World } from "./world.js";

export type * from "./types.js";
export { type Behaviour, FulcrumError, type Snapshot, type World } from "./world.js";

export interface Engine {
  /** Starts a scene exported with `--engine fulcrum-web`. Its scripts do not run. */
  start(exported: object): World;
}

/** Loads the engine, from the `fulcrum.wasm` beside this module unless its address or its bytes are given. */
export async function load(
  wasm: URL | string | ArrayBuffer = new URL("./fulcrum.wasm", import.meta.url),
): Promise<Engine> {
  const { exports } = await instantiate(wasm instanceof ArrayBuffer ? wasm : await read(wasm));
  return { start: (exported) => new World(exports.create, exported) };
}

async function read(address: URL | string): Promise<ArrayBuffer | Uint8Array> {
  if (address instanceof URL && address.protocol === "file:") {
    return process.getBuiltinModule("node:fs/promises").readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(
      `${String(address)}: ${response.status}. Serve the package's fulcrum.wasm, and give load its address.`,
    );
  }
  return response.arrayBuffer();
}
