// A platformer. The entity tagged `player` is the hero. A trigger with the property `points` is a coin, and one with
// `next` leads to the exported level of that name.
import { PIXELS } from "./art.js";
import { LevelScene, play } from "./game.js";

/** Metres under the level at which a fall ends. */
const PIT = 8;

class Platformer extends LevelScene {
  begin() {
    const { level, keys } = this;
    const [hero] = level.entities.tagged("player");
    this.hero = hero?.id;
    this.character = level.characters.get(this.hero);
    if (!this.character) {
      throw new Error(`${this.url} needs a character with the tag "player".`);
    }
    for (const key of [keys.up, keys.space]) {
      key.on("down", () => this.character.jump());
      key.on("up", () => this.character.jump(false));
    }
    keys.down.on("down", () => level.passThrough(this.hero));
    this.startingScore = this.score;
    this.focus = { x: hero.position[0] * PIXELS, y: -hero.position[1] * PIXELS };
    this.cameras.main.startFollow(this.focus).setDeadzone(4 * PIXELS, 7 * PIXELS);
    this.confineCamera();
  }

  beforeStep() {
    const direction = Number(this.keys.right.isDown) - Number(this.keys.left.isDown);
    this.character.walk(direction);
    this.art.face(this.hero, direction);
    const [x, y] = this.level.transform(this.hero).position;
    Object.assign(this.focus, { x: x * PIXELS, y: -y * PIXELS });
    if (y < this.shapes.low[1] - PIT) {
      this.open(this.url, this.startingScore);
    }
  }

  react({ type, entity, other }) {
    if (type !== "trigger_enter" || entity !== this.hero) {
      return;
    }
    const { points, next } = this.level.entities.get(other).properties;
    if (points) {
      this.score += points;
      this.level.remove(other);
    }
    if (next) {
      this.open(next, this.score);
    }
  }

  status() {
    return `Score ${this.score}    Arrows walk, jump and drop`;
  }
}

await play(Platformer, "level.json");
