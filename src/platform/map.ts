// How far apart tokens are, and what stands between them. It reads documents, so the scene need not be on screen.
import { clamp } from "../rules/numbers";
import { feetPerUnit, type Point } from "./scene";
import { valueAt } from "./schema";

/** The floor of its scene that a token stands on. Undefined on v13. */
export const levelOf = (token: TokenDocument): unknown => valueAt(token._source, "level");

/** The middle of that square of a token which is nearest to another. Only stored data says where a gliding token is going. */
function nearestPoint(
  { _source: own }: TokenDocument,
  { _source: other }: TokenDocument,
  size: number,
): Point {
  const along = (axis: "x" | "y", side: "width" | "height"): number => {
    const inset = (Math.min(1, own[side]) * size) / 2;
    const aim = other[axis] + (other[side] * size) / 2;
    return clamp(aim, own[axis] + inset, own[axis] + own[side] * size - inset);
  };
  return { x: along("x", "width"), y: along("y", "height"), elevation: own.elevation };
}

type Place = Pick<Point, "x" | "y">;

/** Its sign says on which side of the line from `a` to `b` a point lies. */
const sideOf = (a: Place, b: Place, point: Place): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** A wall's very end counts, so that nothing slips through where two meet. */
function crosses(from: Place, to: Place, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: readonly number[]): boolean {
  const [a, b] = [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  return sideOf(a, b, from) * sideOf(a, b, to) < 0 && sideOf(from, to, a) * sideOf(from, to, b) <= 0;
}

/** Foundry's codes for a wall's restriction of sight, and for a door's state. */
const [LIMITED_SIGHT, OPEN] = [10, 1];

/** Whether a wall stops movement on a level. One that names no level, as all do on v13, is on each. */
function isBarrier({ _source: wall }: WallDocument, level: unknown): boolean {
  const levels = valueAt(wall, "levels");
  if (Array.isArray(levels) && levels.length && !levels.includes(level)) return false;
  return !!wall.move && !(wall.door && wall.ds === OPEN);
}

const isSolid = (wall: WallDocument, level: unknown): boolean =>
  isBarrier(wall, level) && Number(wall._source.sight) > LIMITED_SIGHT;

/** Makes the test of whether a wall stops a step from one point to another. */
export function wallTest({ walls }: Scene, level: unknown): (from: Place, to: Place) => boolean {
  const barriers = walls.filter((wall) => isBarrier(wall, level));
  return (from, to) => barriers.some((wall) => crosses(from, to, wall._source.c));
}

/** Puts a token at a point. An update would walk it there, and stop at the first wall. The published types lack `move`. */
export const displace = (token: TokenDocument, to: Place): Promise<unknown> =>
  (token as unknown as { move(waypoint: object): Promise<unknown> }).move({ ...to, action: "displace" });

/** Whether two tokens are on one level, within so many feet by the scene's ruler, and with no solid wall between them. */
export function isWithin(feet: number, one: TokenDocument, other: TokenDocument): boolean {
  const scene = one.parent;
  if (!scene || other.parent !== scene || levelOf(one) !== levelOf(other)) return false;
  const { grid, walls } = scene;
  const [from, to] = [nearestPoint(one, other, grid.size), nearestPoint(other, one, grid.size)];
  const { distance } = grid.measurePath([from, to], {});
  if (distance * feetPerUnit(scene) > feet + 1e-6) return false;
  return !walls.some((wall) => isSolid(wall, levelOf(one)) && crosses(from, to, wall._source.c));
}
