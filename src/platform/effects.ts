import { createIn } from "./documents";
import { valueAt } from "./schema";
import { icon } from "./system";

export interface EffectChange {
  key: string;
  value: string;
  adds: boolean;
}

interface StoredChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

/** v14 moved an effect's changes under `system`, and names their operations. */
function listIn(data: object): StoredChange[] {
  const list = valueAt(data, game.release.generation < 14 ? "changes" : "system.changes");
  return Array.isArray(list) ? list : [];
}

const read = ({ key, value, mode, type }: StoredChange): EffectChange => ({
  key,
  value: String(value),
  adds: game.release.generation < 14 ? mode === CONST.ACTIVE_EFFECT_MODES.ADD : type === "add",
});

/** An effect's changes as they are stored, including those that are skipped. */
export const changesIn = (effect: ActiveEffect): EffectChange[] => listIn(effect._source).map(read);

/** Keeps some changes from being applied, and leaves them stored. Call it while the effect is prepared. */
export function skipChanges(effect: ActiveEffect, test: (change: EffectChange) => boolean): void {
  const list = listIn(effect);
  list.splice(0, list.length, ...list.filter((change) => !test(read(change))));
}

/** Creates an effect that adds to one number of an actor. */
export async function addEffect(
  parent: Actor | Item,
  name: string,
  key: string,
  amount: number,
): Promise<void> {
  const change = { key, value: String(amount) };
  const changes =
    game.release.generation < 14
      ? { changes: [{ ...change, mode: CONST.ACTIVE_EFFECT_MODES.ADD }] }
      : { system: { changes: [{ ...change, type: "add" }] } };
  await createIn(parent, "ActiveEffect", [
    { name, img: icon("aura"), transfer: parent instanceof Item, ...changes },
  ]);
}
