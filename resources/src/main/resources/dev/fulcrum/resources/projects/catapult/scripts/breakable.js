// Loses health to blows, and adds its score when it breaks.
const HARMLESS_SPEED = 2;

function onHit(other, contact) {
  if (contact.speed <= HARMLESS_SPEED || self.properties.health <= 0) return;
  self.properties.health -= contact.speed - HARMLESS_SPEED;
  if (self.properties.health <= 0) smash();
}

function onFixedUpdate() {
  if (self.position.y < -5) smash();
}

function smash() {
  shared.score = (shared.score ?? 0) + self.properties.score;
  console.log(`Broke ${self.name}. Score ${shared.score}`);
  self.destroy();
}
