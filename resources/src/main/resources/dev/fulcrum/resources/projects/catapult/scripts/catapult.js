// Up and Down set the power, and Space fires.
const stone = world.find(self.properties.stone);
const cup = stone.position;
let power = self.properties.power;
let shots = self.properties.shots;
let loaded = true;
let won = false;

function onStart() {
  console.log(`Up and Down set the power, and Space fires. ${shots} stones.`);
}

function onFixedUpdate(dt) {
  if (input.isDown("up")) power = Math.min(520, power + 40 * dt);
  if (input.isDown("down")) power = Math.max(300, power - 40 * dt);
  debug.drawLine([cup.x, 3], [cup.x + (power - 290) / 70, 3], { color: "red" });
  if (loaded && input.wasPressed("space")) fire();
  if (!won && world.findByTag("target").length === 0) {
    won = true;
    console.log(`Cleared, with a score of ${shared.score}!`);
  }
}

function fire() {
  loaded = false;
  shots--;
  self.set("Joint2D/motor_speed", -power);
  world.after(1, () => self.set("Joint2D/motor_speed", 90));
  world.after(4, reload);
}

function reload() {
  if (shots === 0) {
    if (!won) console.log("Out of stones.");
    return;
  }
  stone.teleport(cup, 0);
  stone.velocity = [0, 0];
  stone.angularVelocity = 0;
  loaded = true;
}
