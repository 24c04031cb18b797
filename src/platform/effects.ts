import { createIn } from "./documents";
import { valueAt } from "./schema";
import { icon } from "./system";

export interface EffectChange {
  key: string;
  value: string;
  adds: boolean;
}

/** v14 moved an effect's changes under `system`, and names their operations. */
export function changesIn(effect: ActiveEffect): EffectChange[] {
  const stored = valueAt(effect, game.release.generation < 14 ? "changes" : "system.changes");
  const changes: { key: string; value: unknown; mode?: number; type?: string }[] = Array.isArray(stored)
    ? stored
    : [];
  return changes.map((change) => ({
    key: change.key,
    value: String(change.value),
    adds:
      game.release.generation < 14 ? change.mode === CONST.ACTIVE_EFFECT_MODES.ADD : change.type === "add",
  }));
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
