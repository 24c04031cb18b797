// Works out the numbers before and after each entry of a ledger, which stored only the differences.
import { deltaAt, onePerNumber, type NumberName } from "../rules/changes";
import { clamp, toHundredths } from "../rules/numbers";
import type { Move } from "../rules/revision";
import { ActorModel, MARK_PATHS } from "../models/actor";
import { partOf, type HolderModel } from "../models/holder";
import { entryAt, ledgerOf, type OldEntry } from "./ledger";

export interface Past {
  moves: Move[];
  /** The actor's life and marks before the entry. */
  met: number[];
}

/**
 * Walks an actor's ledger back from its present numbers. What was typed by hand in between left no trace, and counts
 * as having come first, as far as the number's bounds allow.
 */
export function pastOf(model: HolderModel): Map<OldEntry, Past> {
  const values = new Map<string, number>();
  const valueOf = ({ item = "", path }: NumberName): number =>
    values.get(`${item}.${path}`) ?? partOf(model, item)?.numberAt(path)?.value ?? 0;
  const vitals = model instanceof ActorModel ? [model.lifePath, ...MARK_PATHS] : [];

  function undone({ key, changes }: OldEntry, { item, path }: NumberName): Move {
    const part = partOf(model, item);
    const { min = 0, max = Infinity } = part?.numberAt(path) ?? {};
    const asked = toHundredths(
      deltaAt(changes, path, item) - deltaAt(entryAt(part, key)?.lapsed ?? [], path),
    );
    const from = clamp(toHundredths(valueOf({ item, path }) - asked), min, Math.max(min, max));
    values.set(`${item ?? ""}.${path}`, from);
    const to = toHundredths(from + asked);
    return { ...(item && { item }), path, from, to, asked, ...(max < Infinity && { max }) };
  }

  const past = new Map<OldEntry, Past>();
  for (const entry of ledgerOf(model).entries.toReversed()) {
    const moves = onePerNumber(entry.changes).map((name) => undone(entry, name));
    past.set(entry, { moves, met: vitals.map((path) => valueOf({ path })) });
  }
  return past;
}
