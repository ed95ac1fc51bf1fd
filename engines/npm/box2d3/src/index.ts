export type { Box2D } from "./api.js";
export { Level } from "./level.js";
export { unsupported } from "./unsupported.js";
