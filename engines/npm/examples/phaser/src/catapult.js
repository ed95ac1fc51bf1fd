// The rules of `fulcrum example catapult`. Health, score, power and shots are the levels' own properties.
import { v2 } from "@fulcrum/scene";
import { PIXELS } from "./art.js";
import { LevelScene, play } from "./game.js";

const LEVELS = ["level-1.json", "level-2.json", "level-3.json"];
/** A blow takes as much health as it is faster than this, in m/s. */
const HARMLESS_SPEED = 2;
/** The arm's torque, and its speed on the way back. */
const [TORQUE, RETURN_SPEED] = [2000, 90];

class Catapult extends LevelScene {
  begin() {
    const { level } = this;
    const [arm] = level.entities.tagged("catapult");
    this.motor = `${arm.id}/Joint2D`;
    ({ power: this.power, shots: this.shots, stone: this.stone } = arm.properties);
    this.cup = level.transform(this.stone);
    this.health = new Map(level.entities.tagged("breakable").map(({ id, properties }) => [id, properties.health]));
    this.startingScore = this.score;
    this.firedAt = undefined;
    this.cameras.main.setScroll(0, 2 * PIXELS - this.scale.height);
    this.keys.space.on("down", () => this.fire());
  }

  fire() {
    if (this.isCleared() || (this.shots === 0 && this.firedAt === undefined)) {
      this.next();
    } else if (this.firedAt === undefined) {
      this.shots--;
      this.firedAt = this.level.steps;
      this.level.setMotor(this.motor, { speed: -this.power, max_force: TORQUE });
    }
  }

  /** Goes on to the next level, or tries this one again. */
  next() {
    const index = (LEVELS.indexOf(this.url) + Number(this.isCleared())) % LEVELS.length;
    const score = this.isCleared() ? this.score : this.startingScore;
    this.open(LEVELS[index], index === 0 ? 0 : score);
  }

  beforeStep() {
    const { level, keys } = this;
    const change = 40 * level.seconds * (Number(keys.up.isDown) - Number(keys.down.isDown));
    this.power = v2.clamp(this.power + change, 300, 520);
    const seconds = (level.steps - this.firedAt) * level.seconds;
    if (seconds >= 4) {
      this.firedAt = undefined;
      if (this.shots > 0) {
        level.teleport(this.stone, this.cup);
      }
    } else if (seconds >= 1) {
      level.setMotor(this.motor, { speed: RETURN_SPEED, max_force: TORQUE });
    }
    [...this.health.keys()].filter((id) => level.transform(id).position[1] < -5).forEach((id) => this.smash(id));
  }

  react({ type, entity, other, speed }) {
    if (type === "collision_enter" && speed > HARMLESS_SPEED) {
      for (const id of [entity, other].filter((side) => this.health.has(side))) {
        this.health.set(id, this.health.get(id) - (speed - HARMLESS_SPEED));
        if (this.health.get(id) <= 0) {
          this.smash(id);
        }
      }
    }
  }

  smash(id) {
    this.score += this.level.entities.get(id).properties.score;
    this.health.delete(id);
    this.level.remove(id);
  }

  isCleared() {
    return !this.level.entities.tagged("target").some(({ id }) => this.health.has(id));
  }

  status() {
    const help = this.isCleared()
      ? "Cleared! Space goes on"
      : this.shots > 0
        ? "Up, Down: power  Space: fire"
        : "Space tries again";
    return `Score ${this.score}   Stones ${this.shots}   Power ${Math.round(this.power)}   ${help}`;
  }
}

await play(Catapult, LEVELS[0]);
