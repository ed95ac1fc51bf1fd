// Measures a baked level's colliders, and draws the solid ones of each body that has no art yet.
import { v2 } from "@fulcrum/scene";
import { PIXELS } from "./art.js";

const COLOR = 0x566270;
/** Straight pieces in half a circle. */
const STEPS = 12;

export class Shapes {
  /** The corners of the rectangle around the colliders as placed, in metres. */
  low = [Infinity, Infinity];
  high = [-Infinity, -Infinity];
  /** By body. */
  #drawings = new Map();

  constructor(scene, level) {
    this.level = level;
    const { sprites, tilemaps, world2d } = level.scene;
    const pictured = tilemaps.filter(({ tiles }) => tiles.some(({ frames }) => frames.length > 0));
    const dressed = new Set([...sprites, ...pictured].map(({ body }) => body));
    for (const body of world2d.bodies.filter(({ active }) => active)) {
      for (const point of body.colliders.flatMap(({ pieces }) => pieces.flatMap(outline))) {
        const at = v2.toWorld(v2.placed(body), point);
        this.low = this.low.map((least, axis) => Math.min(least, at[axis]));
        this.high = this.high.map((most, axis) => Math.max(most, at[axis]));
      }
      if (!dressed.has(body.id)) {
        this.#drawings.set(body.id, draw(scene, body));
      }
    }
  }

  update() {
    for (const [id, drawing] of this.#drawings) {
      const body = this.level.transform(id);
      drawing.setVisible(body !== undefined);
      if (body) {
        const [x, y] = v2.scale(body.position, PIXELS);
        drawing.setPosition(x, -y).setRotation(-v2.radians(body.rotation));
      }
    }
  }
}

function draw(scene, body) {
  const pen = scene.add.graphics().fillStyle(COLOR).lineStyle(3, COLOR);
  for (const piece of body.colliders.filter(({ is_trigger }) => !is_trigger).flatMap(({ pieces }) => pieces)) {
    const points = outline(piece).map(([x, y]) => ({ x: x * PIXELS, y: -y * PIXELS }));
    if (piece.shape === "chain") {
      pen.strokePoints(points, piece.loop);
    } else {
      pen.fillPoints(points, true);
    }
  }
  return pen;
}

/** In its body's frame. */
function outline(piece) {
  switch (piece.shape) {
    case "box": {
      const [x, y] = v2.scale(piece.size, 0.5);
      return [-x, x, x, -x].map((side, i) => v2.toWorld(v2.placed(piece), [side, i < 2 ? -y : y]));
    }
    case "circle":
      return rounded([piece.position, piece.position], piece.radius);
    case "capsule":
      return rounded(piece.points, piece.radius);
    default:
      return piece.points;
  }
}

function rounded(ends, radius) {
  const start = v2.radians(v2.sub(ends[1], ends[0])) + Math.PI / 2;
  return ends.flatMap((end, half) =>
    Array.from({ length: STEPS + 1 }, (_, i) =>
      v2.addScaled(end, v2.rotation(start + Math.PI * (half + i / STEPS)), radius),
    ),
  );
}
