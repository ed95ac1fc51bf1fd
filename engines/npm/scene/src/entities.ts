import type { BakedScene, Entity } from "./generated/baked.js";

/** A scene's entities by id, with their names, tags and properties. */
export class Entities extends Map<string, Entity> {
  constructor(scene: BakedScene) {
    super(scene.entities.map((entity) => [entity.id, entity]));
  }

  /** Those that have a tag, in the scene's order. */
  tagged(tag: string): Entity[] {
    return [...this.values()].filter((entity) => entity.tags.includes(tag));
  }
}
