import { bloodLoss, health, ROUNDS_TO_WAKE } from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { update } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { combatantOf, tokenOf } from "../../platform/scene";
import { render } from "../../platform/templates";
import { t } from "../../platform/text";
import { gameSetting } from "../../platform/settings";
import type { Tracker } from "../../models/games";
import { primeOpponent, roundWhenReady } from "../play/combat-history";
import { FighterModel } from "../models/fighter";
import { MonsterModel } from "../models/monster";
import { fullAttackName } from "../play/blow";
import { endBoons, stepBoons } from "./boons";
import { combatantsToUpdate, compare, rollByHand, rollRound, roundRolled } from "./initiative";

/** The changes at the end of a round: blood loss, or one round closer to waking at exactly 0 HP. */
function upkeep({ vitals, race, roundsOut }: FighterModel): Change[] {
  const out = vitals.hp === 0 && health(vitals) === "unconscious";
  const wakes = out && roundsOut + 1 >= ROUNDS_TO_WAKE;
  return [
    { path: "hp.value", delta: wakes ? 1 : -bloodLoss(vitals, race.bleeds) },
    { path: "roundsOut", delta: out && !wakes ? 1 : -roundsOut },
  ];
}

async function row(combatant: Combatant): Promise<string> {
  const model = modelOf(combatant.actor, FighterModel);
  if (!model || model.isDown) return "";
  const prime = primeOpponent(model);
  const known = prime && (combatant.isOwner || (!prime.secret && combatantOf(prime.foe)?.visible));
  const waiting = (combatant.isOwner ? model.weaponsInUse : []).flatMap((weapon) => {
    const round = roundWhenReady(model, weapon);
    return round ? t("Chaos.Tracker.ready", { name: weapon.parent.name, round }) : [];
  });
  return render("chaos/tracker-row", { prime: known && (tokenOf(prime.foe) ?? prime.foe).name, waiting });
}

const exists = (combat: Combat): boolean => game.combats.has(combat.id ?? "");

/** The last step that this client follows. Each waits for the one before, as it reads what that one wrote. */
let following: Promise<void> = Promise.resolve();

async function followStep(combat: Combat, round: number, latest: number): Promise<void> {
  // Someone else began the round. Foundry keeps the turn with whoever had it, which is no longer the first.
  if (exists(combat) && (await rollRound(combat, round)) && exists(combat))
    await update(combat, {
      turn: Math.max(
        0,
        combat.turns.findIndex(({ isDefeated }) => !isDefeated),
      ),
    });
  for (const combatant of combatantsToUpdate(combat))
    if (exists(combat)) await stepBoons(combatant, round, latest);
}

function onCombatChange(combat: Combat, { round }: { round?: number }): void {
  if (!round || gameSetting.value !== "chaos") return;
  const latest = Math.max(round, ...combat.combatants.map(roundRolled));
  following = following.then(() => followStep(combat, round, latest)).catch(console.warn);
}

async function onCombatDeleted(combat: Combat): Promise<void> {
  for (const combatant of combatantsToUpdate(combat)) await endBoons(combatant);
}

export const tracker: Tracker = {
  compare,
  rollByHand,
  builtInAttack: (model) => ({
    key: "routine",
    name: model instanceof MonsterModel ? fullAttackName(model) : "",
  }),
  async step(combat, step, core) {
    if (step === "startCombat" || step === "nextRound") await rollRound(combat, combat.round + 1);
    return core();
  },
  header: async () => "",
  actions: {},
  upkeep,
  row,
};

export function followRounds(): void {
  onHook("updateCombat", onCombatChange);
  onHook("deleteCombat", onCombatDeleted);
}
