import { sum } from "./numbers";

/** An amount added to one number of an actor, or of its item with the id `item`. The path is under `system`. */
export interface Change {
  item?: string;
  path: string;
  delta: number;
}

/** The most that one card moves a number by. Beyond it, sums lose digits and an undo would not be exact. */
export const MOST_CHANGE = 1e12;

export type NumberName = Pick<Change, "item" | "path">;

export const nonZero = (changes: Change[]): Change[] => changes.filter(({ delta }) => delta);

export const isSameNumber = (a: NumberName, b: NumberName): boolean =>
  a.path === b.path && (a.item ?? "") === (b.item ?? "");

/** The first mention of each number. */
export const onePerNumber = <Name extends NumberName>(names: readonly Name[]): Name[] =>
  names.filter((name, index) => names.findIndex((one) => isSameNumber(one, name)) === index);

export const sameChanges = (a: readonly Change[], b: readonly Change[]): boolean =>
  a.length === b.length &&
  a.every((change, index) => b[index]?.delta === change.delta && isSameNumber(change, b[index]));

/** What changes add to one number: the actor's own, or that of `item`. */
export const deltaAt = (changes: readonly Change[], path: string, item = ""): number =>
  sum(changes.filter((change) => isSameNumber(change, { path, item })).map(({ delta }) => delta));

export const isPoolPath = (path: string): boolean => path.endsWith(".value");
