import RAPIER from "@dimforge/rapier3d-compat";
import { Level } from "@fulcrum/rapier/3d";
import * as THREE from "three";
import { bodyGroup } from "./meshes.js";
import { addModels } from "./models.js";

/** Seconds that one frame may catch up, so that a hidden tab does not come back to a long wait. */
const LONGEST_FRAME = 0.25;

async function play() {
  await RAPIER.init();
  const response = await fetch("level.json");
  const file = await response.json();
  const level = new Level(file, "level.json");
  level.unsupported.forEach(({ entity, text }) => console.warn(entity, text));

  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(50);
  const resize = () => {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  addEventListener("resize", resize);
  resize();

  const scene = new THREE.Scene();
  scene.background = new THREE.Color("#cfe4f5");
  const sun = new THREE.DirectionalLight("white", 2);
  sun.position.set(8, 20, 10);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -18, right: 18, top: 18, bottom: -18 });
  sun.shadow.normalBias = 0.08;
  scene.add(sun, new THREE.HemisphereLight("white", "#556", 1.4));
  const { models, world3d } = level.scene;
  const dressed = new Set(models.flatMap(({ entity, bones }) => [entity, ...bones.map((bone) => bone.entity)]));
  const groups = new Map(world3d.bodies.map((body) => [body.id, bodyGroup(body, level.entities, dressed)]));
  scene.add(...groups.values());
  await addModels(file, response.url, (body) => groups.get(body) ?? scene);

  const keys = new Set();
  addEventListener("keydown", ({ key }) => keys.add(key));
  addEventListener("keyup", ({ key }) => keys.delete(key));
  addEventListener("blur", () => keys.clear());

  const [player] = level.entities.tagged("player");
  const marble = level.bodies.get(player.id);
  let points = 0;

  function step() {
    const push = (ahead, back) => (keys.has(ahead) - keys.has(back)) * player.properties.push * level.seconds;
    marble.applyImpulse({ x: push("ArrowRight", "ArrowLeft"), y: 0, z: push("ArrowDown", "ArrowUp") }, true);
    for (const { type, entity, other } of level.step().events) {
      const { tags, properties } = level.entities.get(other);
      if (type === "trigger_enter" && entity === player.id && tags.includes("coin")) {
        points += properties.points;
        level.remove(other);
      }
    }
    if (marble.translation().y < -10) {
      level.teleport(player.id, { position: player.position, rotation: player.quaternion });
    }
  }

  let last;
  let owed = 0;
  renderer.setAnimationLoop((now) => {
    owed += Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
    last = now;
    for (; owed >= level.seconds; owed -= level.seconds) {
      step();
    }
    for (const [id, group] of groups) {
      const body = level.bodies.get(id);
      group.visible = body?.isEnabled() ?? false;
      if (body) {
        const { x, y, z, w } = body.rotation();
        group.position.copy(body.translation());
        group.quaternion.set(x, y, z, w);
      }
    }
    const { x, z } = marble.translation();
    camera.position.set(x / 2, 9, z + 10);
    camera.lookAt(x / 2, 0, z - 3);
    score.textContent = `Arrow keys roll the marble. Points: ${points}`;
    renderer.render(scene, camera);
  });
}

const score = document.getElementById("score");
play().catch((error) => (score.textContent = error.message));
