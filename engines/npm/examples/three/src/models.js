import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

/**
 * Loads a baked file's glTF models, each file once. `parentOf` gives the object that stands for a body, or for the world.
 */
export async function addModels(file, url, parentOf) {
  const { models, entities } = file.baked;
  const loads = new Map();
  for (const { source } of models) {
    const address = file.files?.[source] ?? (source.startsWith("data:") ? source : pathToUrl(source, url));
    loads.set(source, loads.get(source) ?? load(address));
  }
  for (const model of models.filter(({ active }) => active)) {
    const copy = clone(await loads.get(model.source));
    const object = new THREE.Group().add(copy);
    const nodes = new Map();
    copy.traverse((each) => nodes.set(each.userData.index, each));
    if (model.node) {
      keepOnly(copy, nodes.get(model.node.index), model.child_nodes);
    }
    object.position.fromArray(model.position);
    object.quaternion.fromArray(model.quaternion);
    object.scale.fromArray(model.scale);
    parentOf(model.body).add(object);
    // Each bone leaves its parent before any is posed, so that none is moved twice.
    const bones = model.bones
      .filter(({ node }) => node.index !== null)
      .map((bone) => ({ ...bone, holder: new THREE.Group() }));
    for (const { node, holder } of bones) {
      object.add(holder);
      holder.attach(nodes.get(node.index));
    }
    for (const { node, holder, entity, position, quaternion } of bones) {
      holder.position.fromArray(position);
      holder.quaternion.fromArray(quaternion);
      parentOf(entities.find(({ id }) => id === entity).body).attach(nodes.get(node.index));
    }
  }
}

function pathToUrl(path, base) {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), base).href;
}

async function load(address) {
  const { scene, parser } = await new GLTFLoader().loadAsync(address);
  for (const [index, node] of (await parser.getDependencies("node")).entries()) {
    node.userData.index = index;
  }
  scene.traverse((each) => {
    each.castShadow = each.receiveShadow = true;
    each.frustumCulled = !each.isSkinnedMesh;
  });
  return scene;
}

/** Brings one node to the origin at the size that it has, and hides the other nodes' meshes. */
function keepOnly(root, node, withChildren) {
  const [position, rotation] = [new THREE.Vector3(), new THREE.Quaternion()];
  node.updateWorldMatrix(true, false);
  node.matrixWorld.decompose(position, rotation, new THREE.Vector3());
  root.applyMatrix4(new THREE.Matrix4().compose(position, rotation, new THREE.Vector3(1, 1, 1)).invert());
  // A node with several materials has a child for each, which is no node itself.
  const kept = new Set([node, ...node.children.filter((each) => each.userData.index === undefined)]);
  if (withChildren) {
    node.traverse((each) => kept.add(each));
  }
  root.traverse((each) => kept.has(each) || each.layers.disableAll());
}
