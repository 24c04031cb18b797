// Where new tokens go on a scene: at the places that an adventure gives it, and never through a wall.
import { freeSquare, type Places, type Size, type Square } from "../rules/squares";
import { flagOf } from "../platform/documents";
import { levelOf, wallTest } from "../platform/map";
import { inYards } from "../platform/scene";

/** Only an adventure writes these flags. Scenes that version 0.1 made have one spot for each side. */
export function placesOf(scene: Scene): Places {
  const spots = flagOf(scene, "spots") as [Square, Square] | undefined;
  return spots
    ? { start: { party: spots[0], foes: [spots[1]] } }
    : ((flagOf(scene, "places") ?? {}) as Places);
}

export const isAdventureScene = (scene: Scene): boolean => Object.keys(placesOf(scene)).length > 0;

/** The squares of one level of a scene, and who stands on them. */
export class Floor {
  readonly columns: number;
  readonly rows: number;
  readonly taken: (Size & { at: Square })[];
  readonly isWalled: (from: Square, to: Square) => boolean;

  /** Those who are `leaving` take no room. */
  constructor(
    readonly scene: Scene,
    level: unknown,
    leaving: TokenDocument[] = [],
  ) {
    const { size, sceneWidth, sceneHeight } = scene.dimensions;
    [this.columns, this.rows] = [Math.floor(sceneWidth / size), Math.floor(sceneHeight / size)];
    this.taken = scene.tokens
      .filter((token) => levelOf(token) === level && !leaving.includes(token))
      .map((token) => ({ at: this.squareOf(token), width: token.width, height: token.height }));
    const isWalled = wallTest(scene, level);
    // A little off the middle, through which a slanting wall often runs.
    const inside = ([column, row]: Square) => this.#pointAt([column + 0.501, row + 0.503]);
    this.isWalled = (from, to) => isWalled(inside(from), inside(to));
  }

  squareOf({ _source: { x, y } }: TokenDocument): Square {
    const { size, sceneX, sceneY } = this.scene.dimensions;
    return [(x - sceneX) / size, (y - sceneY) / size];
  }

  #pointAt([column, row]: Square): { x: number; y: number } {
    const { size, sceneX, sceneY } = this.scene.dimensions;
    return { x: sceneX + column * size, y: sceneY + row * size };
  }

  /** By the scene's ruler. Null if its units are unknown. */
  yardsBetween(from: Square, to: Square): number | null {
    const { distance } = this.scene.grid.measurePath([this.#pointAt(from), this.#pointAt(to)], {});
    return inYards(this.scene, distance);
  }

  /** Takes the free place nearest to a square, `gap` squares away if there is room, and returns a token's position there. */
  take(near: Square, { width, height }: Size, gap = 0): { x: number; y: number } {
    const size = { width, height };
    const at = freeSquare(this, near, size, gap) ?? freeSquare(this, near, size) ?? near;
    this.taken.push({ at, ...size });
    return this.#pointAt([Math.round(at[0]), Math.round(at[1])]);
  }
}
