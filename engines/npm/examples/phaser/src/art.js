// Draws any baked level's sprites and tiles. Phaser's Y is down, and its angles are clockwise.
import { imageUrl, v2 } from "@fulcrum/scene";

/** In a metre. */
export const PIXELS = 32;

let canvases = 0;

export function loadImages(scene, file, url) {
  const { sprites, tilemaps } = file.baked;
  const pictures = [...sprites, ...tilemaps.flatMap((map) => map.tiles.flatMap((tile) => tile.frames))];
  for (const image of new Set(pictures.map((picture) => picture.image))) {
    scene.load.image(image, imageUrl(file, image, url));
  }
}

export class Art {
  /** Each sprite or tilemap, with the container that shows it. */
  #placed = [];
  /** What sets each animated picture's frame for a time. */
  #animations = [];

  constructor(scene, level) {
    this.scene = scene;
    this.level = level;
    level.scene.sprites.forEach((sprite) =>
      this.#place(sprite, [sprite.clip.length > 0 ? this.#clipped(sprite) : this.#sprite(sprite)]),
    );
    level.scene.tilemaps.forEach((map) => this.#place(map, this.#tiles(map)));
  }

  update() {
    for (const { art, container } of this.#placed) {
      const body = this.level.transform(art.body);
      container.setVisible(art.active && body !== undefined);
      if (body) {
        const { position, rotation } = v2.compose(body, v2.placed(art));
        container.setPosition(position[0] * PIXELS, -position[1] * PIXELS).setRotation(-v2.radians(rotation));
      }
    }
    this.#animations.forEach((show) => show(this.level.steps * this.level.seconds));
  }

  /** Mirrors an entity's art when it goes left, and back when it goes right. */
  face(entity, direction) {
    for (const { art, container } of this.#placed) {
      if (direction !== 0 && art.entity === entity) {
        container.scaleX = Math.sign(direction) * art.scale[0];
      }
    }
  }

  #place(art, images) {
    images.forEach((image) => image.setTint(parseInt(art.tint.slice(1), 16)));
    const container = this.scene.add.container(0, 0, images).setDepth(art.order).setAlpha(art.opacity);
    this.#placed.push({ art, container: container.setScale(...art.scale) });
  }

  #sprite({ image, frames, frame_rate, anchor, pixels_per_unit, size, tiled, flip_x, flip_y }) {
    const repeats = tiled && size !== null;
    const [width, height] = v2.scale(size ?? [0, 0], pixels_per_unit);
    const shown = repeats
      ? this.scene.make.tileSprite({ key: image, width, height }, false)
      : this.scene.make.image({ key: image }, false);
    this.#animate(frames, (seconds) => {
      const frame = frames[Math.floor(seconds * frame_rate) % frames.length];
      const pixels = repeats ? [width, height] : frame.slice(2);
      const [w, h] = v2.scale(size ?? v2.scale(pixels, 1 / pixels_per_unit), PIXELS);
      this.#show(shown, image, frame);
      shown.setOrigin(0.5).setPosition((0.5 - anchor[0]) * w, (anchor[1] - 0.5) * h);
      shown.setScale((flip_x ? -w : w) / pixels[0], (flip_y ? -h : h) / pixels[1]);
    });
    return shown;
  }

  /** Its first frame, painted once on a canvas. */
  #clipped({ image, frames, anchor, pixels_per_unit, size, tiled, flip_x, flip_y, clip }) {
    const own = v2.scale(frames[0].slice(2), PIXELS / pixels_per_unit);
    const [w, h] = size ? v2.scale(size, PIXELS) : own;
    const [across, down] = tiled ? own : [w, h];
    const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
    const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingEnabled: false });
    clip.forEach(([x, y]) => pen.lineTo(x * PIXELS + anchor[0] * w, (1 - anchor[1]) * h - y * PIXELS));
    pen.clip();
    pen.transform(flip_x ? -1 : 1, 0, 0, flip_y ? -1 : 1, flip_x ? w : 0, flip_y ? h : 0);
    for (let y = 0; y < h; y += down) {
      for (let x = 0; x < w; x += across) {
        pen.drawImage(this.scene.textures.get(image).getSourceImage(), ...frames[0], x, y, across, down);
      }
    }
    const { key } = this.scene.textures.addCanvas(`clipped ${canvases++}`, canvas);
    const shown = this.scene.make.image({ key }, false).setOrigin(anchor[0], 1 - anchor[1]);
    return shown.once("destroy", () => this.scene.textures.remove(key));
  }

  #tiles({ cells, tiles, rows, cols, cell_size }) {
    return cells.flatMap((cell, i) => {
      const frames = tiles[cell - 1]?.frames ?? [];
      if (frames.length === 0) {
        return [];
      }
      const corner = [(i % cols) * cell_size[0], (rows - 1 - Math.floor(i / cols)) * cell_size[1]];
      const shown = this.scene.make.image({ key: frames[0].image }, false);
      const period = frames.reduce((sum, frame) => sum + frame.seconds, 0);
      this.#animate(frames, (seconds) => {
        let left = seconds % period;
        const { image, source, corners } = frames.find((frame) => (left -= frame.seconds) < 0) ?? frames[0];
        const [x, y] = v2.add(corner, corners[0]);
        const across = v2.sub(corners[1], corners[0]);
        const height = v2.cross(v2.normalize(across), v2.sub(corners[3], corners[0]));
        this.#show(shown, image, source);
        shown
          .setOrigin(0, 1)
          .setPosition(x * PIXELS, -y * PIXELS)
          .setRotation(-v2.radians(across));
        shown.setScale((v2.length(across) * PIXELS) / source[2], (height * PIXELS) / source[3]);
      });
      return [shown];
    });
  }

  #animate(frames, show) {
    show(0);
    if (frames.length > 1) {
      this.#animations.push(show);
    }
  }

  #show(shown, image, rect) {
    const texture = this.scene.textures.get(image);
    if (!texture.has(rect.join())) {
      texture.add(rect.join(), 0, ...rect);
    }
    shown.setTexture(image, rect.join());
  }
}
