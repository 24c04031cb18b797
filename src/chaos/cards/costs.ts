import { backfires, isHit, type Risk } from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { ammoSpent } from "../../models/item";
import type { AttackMemo } from "../play/combat-history";
import type { FighterModel } from "../models/fighter";
import { creditTo } from "../models/skill";
import type { AttackState, ChaosAttackModel } from "./attack";

/** What casting a spell cost, hit or miss. */
export interface Cast {
  cost: number;
  pumps: number;
  risk: (Risk & { roll: number }) | null;
}

/** The actual damage of a pump that went wrong. Null when none did. */
export const backfireOf = (cast: Cast | null): number | null =>
  cast?.risk && backfires(cast.risk, cast.risk.roll) ? cast.risk.damage : null;

/** What the rows that stand do to the attacker. A blow notches, drops and credits once, however many it outcome. */
export function attackerCosts(
  card: ChaosAttackModel,
  states: AttackState[],
  attacker: FighterModel,
): Change[] {
  const rolled = states.map((state) => ({ ...card.resultWhenRolled(state), row: state.row }));
  const byBlow = [...new Set(states.map(({ row }) => row.blow))].flatMap((index): Change[] => {
    const { item, ammo, skill, techniqueSkill } = card.blowAt(index);
    const results = rolled.filter(({ row }) => row.blow === index);
    const hits = results.filter((result) => result.row.uuid && isHit(result));
    return [
      { item, path: "notches", delta: Number(results.some(({ notch }) => notch)) },
      { item, path: "dropped", delta: Number(results.every(({ dropped }) => dropped)) },
      ...(ammo ? [ammoSpent(item)] : []),
      ...(hits.some(({ credit }) => credit) ? creditTo(skill) : []),
      ...(hits.some(({ techniqueCredit }) => techniqueCredit) ? creditTo(techniqueSkill) : []),
    ];
  });
  const hurt = sum(rolled.map(({ quills }) => quills)) + (backfireOf(card.cast) ?? 0);
  const spent = { path: "spellPoints.value", delta: -(card.cast?.cost ?? 0) };
  return [...byBlow, spent, ...attacker.harm(hurt)].filter(({ delta }) => delta);
}

export function attackMemoOf(card: ChaosAttackModel, states: AttackState[]): AttackMemo {
  const inMelee = states.findLast(({ row }) =>
    ["melee", "touch"].includes(card.blowAt(row.blow).attack.kind),
  );
  return {
    combat: card.combat,
    round: card.round,
    weapons: [...new Set(states.map(({ row }) => card.blowAt(row.blow).item))],
    foe: inMelee?.row.uuid ?? "",
    secret: card.parent.whisper.length > 0,
  };
}
