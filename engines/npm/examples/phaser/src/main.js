import { LevelScene, play } from "./game.js";

class Pond extends LevelScene {
  begin() {
    this.keys.up.on("down", () => this.level.characters.get("hero").jump());
    this.keys.down.on("down", () => this.level.passThrough("hero"));
  }

  beforeStep() {
    this.level.characters.get("hero").walk(Number(this.keys.right.isDown) - Number(this.keys.left.isDown));
  }

  react({ type, entity, other }) {
    const { tags, properties } = this.level.entities.get(other);
    if (type === "trigger_enter" && entity === "hero" && tags.includes("coin")) {
      this.score += properties.value;
      this.level.remove(other);
    }
  }

  status() {
    return `Score ${this.score}    Arrows walk, jump and drop`;
  }
}

await play(Pond, ["level.json"]);
