// What both games share: a Phaser scene that steps a baked level and draws it.
import { Level } from "@fulcrum/box2d3";
import Box2D from "box2d3-wasm";
import Phaser from "phaser";
import { Art, loadImages, PIXELS } from "./art.js";

/** Seconds of a stall that are caught up with. */
const LONGEST_FRAME = 0.25;

const b2 = await Box2D({ pthreadCount: 0 });

/** A game gives it `begin()`, `beforeStep()`, `react(event)` and `status()`. */
export class LevelScene extends Phaser.Scene {
  constructor(url, file) {
    super(url);
    this.url = url;
    this.file = file;
  }

  preload() {
    loadImages(this, this.file, this.url);
  }

  create() {
    this.level = new Level(b2, this.file, this.url);
    this.level.unsupported.forEach(({ entity, text }) => console.warn(entity, text));
    this.events.once("shutdown", () => this.level.destroy());
    this.art = new Art(this, this.level);
    this.keys = this.input.keyboard.createCursorKeys();
    this.cameras.main.setScroll(0, -this.scale.height);
    this.label = this.add.text(48, 12, "", { fontSize: 20, color: "#123" }).setScrollFactor(0).setDepth(Infinity);
    this.score = 0;
    this.owed = 0;
    this.begin();
  }

  update(time, milliseconds) {
    const { level } = this;
    this.owed += Math.min(milliseconds / 1000, LONGEST_FRAME);
    for (; this.owed >= level.seconds; this.owed -= level.seconds) {
      this.beforeStep();
      level.step().events.forEach((event) => this.react(event));
    }
    this.art.update();
    this.label.setText(this.status());
  }
}

/** Starts the first of some exported levels. */
export async function play(Scene, urls) {
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).json()));
  return new Phaser.Game({
    width: 30 * PIXELS,
    height: 13 * PIXELS,
    backgroundColor: "#bfe3f5",
    pixelArt: true,
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    fps: { smoothStep: false },
    scene: urls.map((url, i) => new Scene(url, files[i])),
  });
}
