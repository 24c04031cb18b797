import { bloodLoss, compareTurns, health, ROUNDS_TO_WAKE, type Turn } from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { evaluate } from "../../platform/chat";
import { flagOf, flagPath, update, updateIn } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { combatantOf, tokenOf } from "../../platform/scene";
import type { Data } from "../../platform/system";
import { render } from "../../platform/templates";
import { t } from "../../platform/text";
import { gameSetting } from "../../platform/settings";
import { writerOf } from "../../exchange/writer";
import type { Tracker } from "../../models/games";
import { primeOpponent, roundWhenReady } from "../play/combat-history";
import { FighterModel } from "../models/fighter";
import { endBoons, stepBoons } from "./boons";

function turnOf({ initiative, actor }: Combatant): Turn {
  const model = modelOf(actor, FighterModel);
  return { initiative, speed: model?.pace ?? 0, player: !!model?.isPlayerCharacter };
}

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

/** The combatants that this client updates. Clients share the work so that rounds go on without a GM. */
const combatantsToUpdate = (combat: Combat): Combatant[] =>
  combat.combatants.filter(({ actor }) => (actor ? !!writerOf(actor)?.isSelf : game.user.isActiveGM));

const roundRolled = (combatant: Combatant): number => Number(flagOf(combatant, "rolled") ?? 0);

/** Rolls initiative once for a round: going back and forth keeps the order. Rolls made before the combat began are kept. */
async function rollInitiative(combat: Combat, round: number): Promise<boolean> {
  const changes: Data[] = [];
  for (const combatant of combatantsToUpdate(combat)) {
    if (roundRolled(combatant) >= round) continue;
    const kept = round === 1 ? combatant.initiative : null;
    const initiative = kept ?? (await evaluate(combatant.getInitiativeRoll(), false)).total;
    changes.push({ _id: combatant.id, initiative, [flagPath("rolled")]: round });
  }
  await updateIn(combat, "Combatant", changes);
  return changes.length > 0;
}

const exists = (combat: Combat): boolean => game.combats.has(combat.id ?? "");

/** The last step that this client follows. Each waits for the one before, as it reads what that one wrote. */
let following: Promise<void> = Promise.resolve();

async function followStep(combat: Combat, round: number, latest: number): Promise<void> {
  // Someone else began the round. Foundry keeps the turn with whoever had it, which is no longer the first.
  if (exists(combat) && (await rollInitiative(combat, round)) && exists(combat))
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
  compare: (a, b) => compareTurns(turnOf(a), turnOf(b)),
  async step(combat, step, core) {
    if (step === "startCombat" || step === "nextRound") await rollInitiative(combat, combat.round + 1);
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
