import { update } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { oneAtATime, pauseWhile, withRetries } from "../../platform/queue";
import { combatantOf, tokenOf } from "../../platform/scene";
import type { Data } from "../../platform/system";
import { render } from "../../platform/templates";
import { t } from "../../platform/text";
import { gameSetting } from "../../platform/settings";
import type { Tracker } from "../../models/games";
import { primeOpponent, roundWhenReady } from "../play/combat-history";
import { FighterModel } from "../models/fighter";
import { MonsterModel } from "../models/monster";
import { WeaponModel } from "../models/weapon";
import { fullAttackName } from "../play/blow";
import { bodyAttacksOf } from "../play/body-attacks";
import { dyingChanges } from "../play/recovery";
import { initiativeBySide } from "../settings";
import { endBoons, stepBoons } from "./boons";
import {
  awaitsOrder,
  combatantsToUpdate,
  compare,
  rollAhead,
  rollByHand,
  rollRound,
  roundRolled,
  shareSideRoll,
  sideRollIn,
  storeTie,
} from "./initiative";
import { beginRound, firstTurn, takeStep } from "./turns";

const surpriseButtons = async ({ round, combatants }: Combat): Promise<string> =>
  game.user.isGM && round <= 1 && combatants.size ? render("chaos/tracker-header", {}) : "";

async function row(combatant: Combatant): Promise<string> {
  const model = modelOf(combatant.actor, FighterModel);
  if (!model || model.isDown) return "";
  const prime = primeOpponent(model);
  const known = prime && (combatant.isOwner || (!prime.secret && combatantOf(prime.foe)?.visible));
  const waiting = (combatant.isOwner ? model.weaponsInUse : []).flatMap((weapon) => {
    const round = roundWhenReady(model, weapon);
    return round ? t("Chaos.Tracker.ready", { name: weapon.parent.name, round }) : [];
  });
  const dropped = (combatant.isOwner ? model.itemsOf(WeaponModel) : [])
    .filter(({ equipped, hindrance }) => equipped && hindrance === "dropped")
    .map(({ parent: { id, name } }) => ({ id, name }));
  const primeName = known && (tokenOf(prime.foe) ?? prime.foe).name;
  return render("chaos/tracker-row", { prime: primeName, waiting, dropped });
}

const pickUp = (_combat: Combat, combatant: Combatant | undefined, id: string): unknown =>
  modelOf(combatant?.actor?.items.get(id), WeaponModel)?.pickUp();

const exists = (combat: Combat): boolean => game.combats.has(combat.id ?? "");

const inTurn = oneAtATime();

/** Each step that this client follows waits for the one before, as it reads what that one wrote. */
const follow = (step: () => Promise<void>): Promise<void> => inTurn(step).catch(console.warn);

/** Resolves once this client has stored its share of the latest round's initiative. */
let joined = Promise.resolve();

/** Whether this client's combatants have yet to store the dice that came with their round. */
const owesOrder = (combat: Combat): boolean =>
  exists(combat) && awaitsOrder(combat, combatantsToUpdate(combat));

async function storeOrder(combat: Combat): Promise<void> {
  // A lost write resolves as one that landed does, so only the combatants can tell.
  const store = async (): Promise<void> => void (await rollRound(combat, combat.round));
  await withRetries(store, () => owesOrder(combat));
}

/** Their writer may have left before storing them. */
function storeOrders(): void {
  for (const combat of game.combats) void follow(() => storeOrder(combat));
}

/** The combats in which this client waits for another to roll its side's die. */
const awaitingDie = new Set<Combat>();

/** Rolls this client's share of a round that someone else began. */
async function joinRound(combat: Combat, round: number): Promise<void> {
  awaitingDie.delete(combat);
  const hasDice = owesOrder(combat);
  if (hasDice) await storeOrder(combat);
  if (!exists(combat) || !round) return;
  const { rolled, waits } = await rollRound(combat, round);
  if (waits) awaitingDie.add(combat);
  // Foundry keeps the turn with whoever had it, which is no longer the first.
  const mayBeAstray = rolled || (hasDice && combat.round === round);
  if (mayBeAstray && exists(combat)) await update(combat, { turn: firstTurn(combat) });
}

/** The die may have come, or its roller may have left. */
function stopWaiting(): void {
  void follow(async () => {
    for (const combat of [...awaitingDie]) await joinRound(combat, combat.round);
  });
}

function onCombatantChange(combatant: Combatant, changes: Data): void {
  const [combat, die] = [combatant.parent, sideRollIn(combatant, changes)];
  if (combat && die !== null) void follow(() => shareSideRoll(combat, combatant, die));
  if (initiativeBySide.value) stopWaiting();
}

async function followBoons(combat: Combat, round: number, latest: number): Promise<void> {
  for (const combatant of combatantsToUpdate(combat))
    if (exists(combat)) await stepBoons(combatant, round, latest);
}

function onCombatChange(combat: Combat, { round }: { round?: number }): void {
  if (!round || gameSetting.value !== "chaos") return;
  const latest = Math.max(round, ...combat.combatants.map(roundRolled));
  joined = follow(() => joinRound(combat, round));
  void follow(() => followBoons(combat, round, latest));
}

async function onCombatDeleted(combat: Combat): Promise<void> {
  for (const combatant of combatantsToUpdate(combat)) await endBoons(combatant);
}

export const tracker: Tracker = {
  compare,
  awaitsOrder,
  firstTurn,
  rollByHand,
  builtInAttack: (model: FighterModel, weapons) =>
    model instanceof MonsterModel
      ? [{ key: "routine", name: fullAttackName(model) }]
      : bodyAttacksOf(model)
          .filter(({ key }) => key !== "unarmed" || !weapons.length)
          .map(({ key, parent }) => ({ key, name: parent.name })),
  async step(combat, step, core) {
    // For a moment after a round begins, the combatants still stand in the order of the last.
    if (awaitsOrder(combat)) await pauseWhile(() => exists(combat) && awaitsOrder(combat));
    const { round, turn } = combat;
    // The round's card waits for the move, so a move that need not wait for the dice to be stored saves a trip.
    const ahead = step === "nextRound" && round > 0 && turn !== null && (await rollAhead(combat, round + 1));
    if (!ahead && (step === "startCombat" || step === "nextRound")) await rollRound(combat, round + 1);
    // Someone else may have ended the same round meanwhile.
    if (combat.round !== round) return undefined;
    if (!ahead) return takeStep(combat, step, core);
    await beginRound(combat, ...ahead);
    return joined;
  },
  header: surpriseButtons,
  actions: {
    surpriseFoes: async (combat) => (await import("./surprise")).surprise(combat, "foes"),
    surpriseParty: async (combat) => (await import("./surprise")).surprise(combat, "party"),
    pickUp,
  },
  upkeep: dyingChanges,
  row,
};

export function followRounds(): void {
  onHook("updateCombat", onCombatChange);
  onHook("preUpdateCombatant", (combatant: Combatant, changes: Data) => {
    if (gameSetting.value === "chaos") storeTie(combatant, changes);
  });
  onHook("updateCombatant", onCombatantChange);
  onHook("userConnected", stopWaiting);
  onHook(["ready", "userConnected"], storeOrders);
  onHook("deleteCombat", onCombatDeleted);
}
