import { readFileSync } from "node:fs";
import { serve } from "@fulcrum/scene/host";
import factory from "box2d3-wasm";
import { Hosted } from "./hosted.js";

const manifest = new URL("../../../package.json", import.meta.resolve("box2d3-wasm"));
const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };
const b2 = await factory({ pthreadCount: 0 });

await serve({
  name: "box2d3",
  version: `box2d3-wasm ${version}`,
  operations: ["update", "input"],
  load: (scene, steps) => new Hosted(b2, scene, steps),
});
