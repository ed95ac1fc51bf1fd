import * as flat from "@dimforge/rapier2d-compat";
import * as solid from "@dimforge/rapier3d-compat";
import { serve } from "@fulcrum/scene/host";
import { Hosted } from "./hosted.js";

await Promise.all([flat.init(), solid.init()]);

await serve({
  name: "rapier",
  version: `rapier.js ${solid.version()}`,
  operations: ["update", "input"],
  load: (scene, steps) => new Hosted(scene, steps),
});
