// The entity tagged `player` is the hero. A trigger with the property `points` is a coin, and one with `next` leads to
// the exported level of that name.
import RAPIER from "@dimforge/rapier3d-compat";
import { Level } from "@fulcrum/rapier/3d";
import { Player } from "./player.js";
import { View } from "./view.js";

/** Seconds that one frame may catch up, so that a hidden tab does not come back to a long wait. */
const LONGEST_FRAME = 0.25;

const label = document.getElementById("score");
const nextFrame = () => new Promise(requestAnimationFrame);
let score = 0;

/** Plays one level, and gives the name of the next. */
async function play(view, url) {
  const response = await fetch(url, { headers: { Accept: "application/json" } });
  if (!response.ok) {
    throw new Error(`There is no ${url}. Export a level to public/${url}.`);
  }
  const file = await response.json();
  const level = new Level(file, url);
  level.unsupported.forEach(({ entity, text }) => console.warn(entity, text));
  const player = new Player(level, url);
  await view.show(level, file, response.url);

  let next;
  let owed = 0;
  for (let last = await nextFrame(); !next;) {
    const now = await nextFrame();
    owed += Math.min(LONGEST_FRAME, (now - last) / 1000);
    last = now;
    for (; owed >= level.seconds && !next; owed -= level.seconds) {
      next = step(level, player);
    }
    view.draw(level, player);
    label.textContent = `Score ${score}. ${player.help}`;
  }
  level.destroy();
  return next;
}

/** Gives the name of the next level once the player has reached a goal. */
function step(level, player) {
  player.beforeStep();
  let goal;
  for (const { type, entity, other } of level.step().events) {
    if (type === "trigger_enter" && entity === player.id) {
      const { points, next } = level.entities.get(other).properties;
      if (points) {
        score += points;
        level.remove(other);
      }
      goal ||= next;
    }
  }
  return goal;
}

try {
  await RAPIER.init();
  const view = new View();
  for (let url = "level.json"; ;) {
    url = await play(view, url);
  }
} catch (error) {
  label.textContent = error.message;
}
