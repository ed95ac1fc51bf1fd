import * as THREE from "three";
import { bodyGroup } from "./meshes.js";
import { addModels } from "./models.js";

/** From the player, in metres. */
const [EYE, SUN] = [new THREE.Vector3(0, 6, 9), new THREE.Vector3(8, 20, 10)];

/** Draws one level at a time, from behind its player. */
export class View {
  #renderer = new THREE.WebGLRenderer({ antialias: true });
  #camera = new THREE.PerspectiveCamera(50);
  #scene = new THREE.Scene();
  #sun = new THREE.DirectionalLight("white", 2);
  #things = new THREE.Group();
  /** By body. */
  #groups = new Map();

  constructor() {
    this.#renderer.shadowMap.enabled = true;
    document.body.append(this.#renderer.domElement);
    addEventListener("resize", () => this.#resize());
    this.#resize();
    const sun = this.#sun;
    sun.castShadow = true;
    Object.assign(sun.shadow.camera, { left: -18, right: 18, top: 18, bottom: -18 });
    sun.shadow.normalBias = 0.08;
    this.#scene.background = new THREE.Color("#cfe4f5");
    this.#scene.add(sun, sun.target, new THREE.HemisphereLight("white", "#556", 1.4), this.#things);
  }

  async show(level, file, url) {
    this.#things.traverse(({ geometry, material }) =>
      [geometry, material, material?.map].forEach((each) => each?.dispose()),
    );
    this.#things.clear();
    const { models, world3d } = level.scene;
    const dressed = new Set(
      models.flatMap(({ entity, body, bones }) => [entity, body, ...bones.map((bone) => bone.entity)]),
    );
    this.#groups = new Map(world3d.bodies.map((body) => [body.id, bodyGroup(body, level.entities, dressed)]));
    this.#groups.forEach((group) => this.#things.add(group));
    await addModels(file, url, (body) => this.#groups.get(body) ?? this.#things);
  }

  draw(level, player) {
    for (const [id, group] of this.#groups) {
      const body = level.bodies.get(id);
      group.visible = body?.isEnabled() ?? false;
      if (body) {
        const { x, y, z, w } = body.rotation();
        group.position.copy(body.translation());
        group.quaternion.set(x, y, z, w);
      }
    }
    const hero = this.#groups.get(player.id);
    if (player.character) {
      hero.rotation.set(0, player.heading, 0); // its body never turns
    }
    this.#camera.position.addVectors(hero.position, EYE);
    this.#camera.lookAt(hero.position);
    this.#sun.position.addVectors(hero.position, SUN);
    this.#sun.target.position.copy(hero.position);
    this.#renderer.render(this.#scene, this.#camera);
  }

  #resize() {
    this.#renderer.setSize(innerWidth, innerHeight);
    this.#camera.aspect = innerWidth / innerHeight;
    this.#camera.updateProjectionMatrix();
  }
}
