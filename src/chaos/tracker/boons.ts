// Ends Tactics and Parrying with their round, in a way that stepping back and forward can take back.
import { flagOf, flagPath, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { combatantOf } from "../../platform/scene";
import { FighterModel } from "../models/fighter";

const NONE = { tactics: 0, parryDv1: 0, parryDv2: 0 };
type RoundBoons = typeof NONE;

/** The numbers of each boon. Those of one boon are set and cleared together. */
const BOONS = [["tactics"], ["parryDv1", "parryDv2"]] as const;

/** What a combatant's flag remembers about the latest round that the combat has reached. */
interface Memory {
  round: number;
  /** What ended when it began. */
  ended: RoundBoons;
  /** What the fighter had in it, while the tracker is stepped back. */
  kept: RoundBoons | null;
}

const hasAny = (boons: RoundBoons): boolean => BOONS.flat().some((key) => boons[key]);

/** Takes each boon from the set that `choose` picks for it. */
function combine(choose: (keys: readonly (keyof RoundBoons)[]) => RoundBoons): RoundBoons {
  const boons = { ...NONE };
  for (const keys of BOONS) for (const key of keys) boons[key] = choose(keys)[key];
  return boons;
}

/** The boons and the memory after a step. Null if it changes neither. */
function afterStep(now: RoundBoons, memory: Memory, isBack: boolean): [RoundBoons, Memory] | null {
  const { round, ended, kept } = memory;
  if (isBack) {
    if (kept) return null;
    const restored = combine((keys) => (keys.some((key) => ended[key]) ? ended : now));
    return [restored, { round, ended, kept: now }];
  }
  if (!kept) return [NONE, { round, ended: now, kept: null }];
  // What was cleared or undone meanwhile stays off.
  const resumed = combine((keys) => (keys.some((key) => now[key]) ? kept : NONE));
  const endsAgain = combine((keys) => (keys.every((key) => now[key] === kept[key]) ? ended : now));
  return [resumed, { round, ended: endsAgain, kept: null }];
}

async function setBoons(model: FighterModel, boons: Partial<FighterModel["boons"]>): Promise<void> {
  const changes = Object.entries(boons)
    .filter(([key, value]) => Reflect.get(model.latest.boons, key) !== value)
    .map(([key, value]) => [`system.boons.${key}`, value]);
  if (changes.length) await update(model.parent, Object.fromEntries(changes));
}

/** Follows the tracker to a round. `latest` is the furthest that it has been. */
export async function stepBoons(combatant: Combatant, round: number, latest: number): Promise<void> {
  const model = modelOf(combatant.actor, FighterModel);
  if (!model || latest < 2) return;
  // Only this file writes the flag.
  const stored = flagOf(combatant, "boons") as Memory | undefined;
  const memory = stored?.round === latest ? stored : { round: latest, ended: NONE, kept: null };
  const now = combine(() => model.boons);
  if (!hasAny(now) && !hasAny(memory.ended) && !memory.kept) return;
  // A fighter in two combats follows the rounds of one.
  const step = combatantOf(model.parent) === combatant && afterStep(now, memory, round < latest);
  if (!step) return;
  await update(combatant, { [flagPath("boons")]: step[1] });
  await setBoons(model, step[0]);
}

/** Ends what lasts for a fight, unless the fighter is still in another. */
export async function endBoons({ actor }: Combatant): Promise<void> {
  const model = modelOf(actor, FighterModel);
  if (model && !combatantOf(model.parent)) await setBoons(model, { ...NONE, leadership: 0 });
}
