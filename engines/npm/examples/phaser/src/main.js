import { Level } from "@fulcrum/box2d3";
import Box2D from "box2d3-wasm";
import Phaser from "phaser";
import { Art, loadImages, PIXELS } from "./art.js";

const LEVEL = "level.json";
/** Seconds of a stall that are caught up with. */
const LONGEST_FRAME = 0.25;

const b2 = await Box2D({ pthreadCount: 0 });
const file = await (await fetch(LEVEL)).json();

class Play extends Phaser.Scene {
  preload() {
    loadImages(this, file, LEVEL);
  }

  create() {
    this.level = new Level(b2, file, LEVEL);
    this.level.unsupported.forEach(({ entity, text }) => console.warn(entity, text));
    this.events.once("shutdown", () => this.level.destroy());
    this.art = new Art(this, this.level);
    this.keys = this.input.keyboard.createCursorKeys();
    this.keys.up.on("down", () => this.level.characters.get("hero").jump());
    this.keys.down.on("down", () => this.level.passThrough("hero"));
    this.cameras.main.setScroll(0, -this.scale.height);
    this.label = this.add.text(48, 12, "", { fontSize: 20, color: "#123" }).setScrollFactor(0);
    this.score = 0;
    this.owed = 0;
  }

  update(time, milliseconds) {
    const { level, keys } = this;
    level.characters.get("hero").walk(Number(keys.right.isDown) - Number(keys.left.isDown));
    this.owed += Math.min(milliseconds / 1000, LONGEST_FRAME);
    for (; this.owed >= level.seconds; this.owed -= level.seconds) {
      level.step().events.forEach((event) => this.react(event));
    }
    this.art.update();
    this.label.setText(`Score ${this.score}    Arrows walk, jump and drop`);
  }

  react({ type, entity, other }) {
    const { tags, properties } = this.level.entities.get(other);
    if (type === "trigger_enter" && entity === "hero" && tags.includes("coin")) {
      this.score += properties.value;
      this.level.remove(other);
    }
  }
}

new Phaser.Game({
  width: 30 * PIXELS,
  height: 13 * PIXELS,
  backgroundColor: "#bfe3f5",
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  fps: { smoothStep: false },
  scene: Play,
});
