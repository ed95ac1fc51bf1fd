/** Metres under the lowest body at which a fall ends. */
const PIT = 10;

const held = new Set();
/** Whether Space went down (true) or up since the last step, in order. */
const jumps = [];

function hear({ code, repeat }, down) {
  held[down ? "add" : "delete"](code);
  if (code === "Space" && !repeat) {
    jumps.push(down);
  }
}

addEventListener("keydown", (event) => hear(event, true));
addEventListener("keyup", (event) => hear(event, false));
addEventListener("blur", () => held.clear());

/** A level's entity tagged `player`: a character, or a body that the keys push with its `push` property, in newtons. */
export class Player {
  /** Radians about Y from +Z, the way that a glTF model faces. */
  heading = 0;

  constructor(level, url) {
    this.level = level;
    [this.entity] = level.entities.tagged("player");
    this.id = this.entity?.id;
    this.body = level.bodies.get(this.id);
    if (!this.body) {
      throw new Error(`${url} needs a body with the tag "player".`);
    }
    this.character = level.characters.get(this.id);
    this.help = this.character ? "The arrows walk, and Space jumps." : "The arrows roll the marble.";
    this.floor = level.scene.world3d.bodies.reduce((least, { position }) => Math.min(least, position[1]), Infinity);
  }

  beforeStep() {
    const { level, character, entity } = this;
    const x = held.has("ArrowRight") - held.has("ArrowLeft");
    const z = held.has("ArrowDown") - held.has("ArrowUp");
    jumps.splice(0).forEach((down) => character?.jump(down));
    if (character) {
      character.walk(x, z);
      this.heading = x || z ? Math.atan2(x, z) : this.heading;
    } else {
      const impulse = (entity.properties.push ?? 0) * level.seconds;
      this.body.applyImpulse({ x: x * impulse, y: 0, z: z * impulse }, true);
    }
    if (this.body.translation().y < this.floor - PIT) {
      level.teleport(this.id, { position: entity.position, rotation: entity.quaternion });
    }
  }
}
