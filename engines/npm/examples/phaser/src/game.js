// What both games share: a Phaser scene that steps a baked level and draws it.
import { Level } from "@fulcrum/box2d3";
import Box2D from "box2d3-wasm";
import Phaser from "phaser";
import { Art, loadImages, PIXELS } from "./art.js";
import { Shapes } from "./shapes.js";

/** Seconds of a stall that are caught up with. */
const LONGEST_FRAME = 0.25;
/** Metres of sky that the camera may rise into. */
const HEADROOM = 100;

addEventListener("error", ({ message }) => showError(message));
addEventListener("unhandledrejection", ({ reason }) => showError(reason.message));
const b2 = await Box2D({ pthreadCount: 0 });

/** A game gives it `begin()`, `beforeStep()`, `react(event)` and `status()`. */
export class LevelScene extends Phaser.Scene {
  init({ url, file, score }) {
    Object.assign(this, { url, file, score, owed: 0, leaving: false });
  }

  preload() {
    loadImages(this, this.file, this.url);
  }

  create() {
    this.level = new Level(b2, this.file, this.url);
    this.level.unsupported.forEach(({ entity, text }) => console.warn(entity, text));
    this.events.once("shutdown", () => this.level.destroy());
    this.shapes = new Shapes(this, this.level);
    this.art = new Art(this, this.level);
    this.keys = this.input.keyboard.createCursorKeys();
    this.label = this.add.text(48, 12, "", { fontSize: 20, color: "#123" }).setScrollFactor(0).setDepth(Infinity);
    this.begin();
  }

  /** Keeps the camera between the level's ends, and above its base. */
  confineCamera() {
    const { low, high } = this.shapes;
    const width = Math.max(this.scale.width, (high[0] - low[0]) * PIXELS);
    const height = (high[1] - low[1] + HEADROOM) * PIXELS;
    this.cameras.main.setBounds(((low[0] + high[0]) * PIXELS - width) / 2, -low[1] * PIXELS - height, width, height);
  }

  /** Leaves this level for an exported one. */
  async open(url, score) {
    if (!this.leaving) {
      this.leaving = true;
      this.scene.restart({ url, file: await fetchLevel(url), score });
    }
  }

  update(time, milliseconds) {
    const { level } = this;
    this.owed += Math.min(milliseconds / 1000, LONGEST_FRAME);
    for (; this.owed >= level.seconds && !this.leaving; this.owed -= level.seconds) {
      this.beforeStep();
      level.step().events.forEach((event) => this.react(event));
    }
    this.shapes.update();
    this.art.update();
    this.label.setText(this.status());
  }
}

/** Starts a game at an exported level. */
export async function play(Scene, url) {
  const file = await fetchLevel(url);
  const game = new Phaser.Game({
    width: 30 * PIXELS,
    height: 13 * PIXELS,
    backgroundColor: "#bfe3f5",
    pixelArt: true,
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    fps: { smoothStep: false },
  });
  game.scene.add("level", Scene, true, { url, file, score: 0 });
}

async function fetchLevel(url) {
  const response = await fetch(url, { headers: { Accept: "application/json" } });
  if (!response.ok) {
    throw new Error(`There is no ${url}. Export a level to public/${url}.`);
  }
  return response.json();
}

function showError(message) {
  document.body.replaceChildren(message);
  document.body.style.color = "white";
}
