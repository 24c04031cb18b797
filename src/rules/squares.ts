// Finds room for tokens on a grid.

export type Square = readonly [column: number, row: number];

/** Where each side gathers, as a scene's flag `spots`. */
export type Spots = [party: Square, foes: Square];

export interface Board {
  columns: number;
  rows: number;
  /** What stands on it, by its top left corner and its size in squares. */
  taken: readonly { at: Square; width: number; height: number }[];
}

/** The free squares nearest to a point, nearest first. A board that is too full gives fewer than were asked for. */
export function freeSquares({ columns, rows, taken }: Board, near: Square, count: number): Square[] {
  const isFree = ([column, row]: Square): boolean =>
    !taken.some(
      ({ at: [left, top], width, height }) =>
        column + 1 > left && column < left + width && row + 1 > top && row < top + height,
    );
  const distance = ([column, row]: Square): number => Math.hypot(column - near[0], row - near[1]);
  const all = Array.from({ length: columns * rows }, (_, index): Square => [
    index % columns,
    Math.floor(index / columns),
  ]);
  return all
    .filter(isFree)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, count);
}
