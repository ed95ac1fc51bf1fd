import { terrainMesh } from "@fulcrum/rapier/3d";
import * as THREE from "three";

/** A group with a mesh for each piece of a baked body's colliders, in its entity's `color` property; but for those that art stands for. */
export function bodyGroup(body, entities, dressed) {
  const group = new THREE.Group();
  group.position.fromArray(body.position);
  group.quaternion.fromArray(body.quaternion);
  for (const collider of body.colliders.filter(({ entity }) => !dressed.has(entity))) {
    const { color = "#9aa3ad" } = entities.get(collider.entity).properties;
    for (const piece of collider.pieces) {
      const faceted = "triangles" in piece || "heights" in piece;
      const material = new THREE.MeshLambertMaterial({ color, flatShading: faceted });
      Object.assign(material, collider.is_trigger ? { transparent: true, opacity: 0.7 } : {});
      const mesh = new THREE.Mesh(geometry(piece), material);
      mesh.position.fromArray(piece.position ?? [0, 0, 0]);
      mesh.quaternion.fromArray(piece.quaternion ?? [0, 0, 0, 1]);
      mesh.castShadow = mesh.receiveShadow = true;
      group.add(mesh);
    }
  }
  return group;
}

function geometry(piece) {
  switch (piece.shape) {
    case "box":
      return new THREE.BoxGeometry(...piece.size);
    case "sphere":
      return new THREE.SphereGeometry(piece.radius);
    case "capsule":
      return new THREE.CapsuleGeometry(piece.radius, piece.height - 2 * piece.radius);
    case "cylinder":
      return new THREE.CylinderGeometry(piece.radius, piece.radius, piece.height);
    default: {
      const { points, triangles } = piece.shape === "heightfield" ? terrainMesh(piece) : piece;
      const surface = new THREE.BufferGeometry().setIndex(triangles.flat());
      surface.setAttribute("position", new THREE.Float32BufferAttribute(points.flat(), 3)).computeVertexNormals();
      return surface;
    }
  }
}
