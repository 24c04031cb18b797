// Initiative is a d6 each round, for each fighter or, by a setting, for each side.
import { compareTurns, type Turn } from "../../rules/chaos";
import { evaluate } from "../../platform/chat";
import { flagOf, flagPath, updateIn } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import { writerOf } from "../../exchange/writer";
import { FighterModel } from "../models/fighter";
import { initiativeBySide } from "../settings";

/** The party is the player characters and friendly tokens. Neutrals are a side, and so are all the rest. */
function sideOf({ actor, token }: Combatant): number {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (modelOf(actor, FighterModel)?.isPlayerCharacter) return FRIENDLY;
  return Math.max(HOSTILE, (token ?? actor?.prototypeToken)?.disposition ?? HOSTILE);
}

function turnOf(combatant: Combatant): Turn {
  const model = modelOf(combatant.actor, FighterModel);
  return {
    initiative: combatant.initiative,
    sideRank: initiativeBySide.value ? sideOf(combatant) : 0,
    speed: model?.pace ?? 0,
    player: !!model?.isPlayerCharacter,
  };
}

export const compare = (a: Combatant, b: Combatant): number => compareTurns(turnOf(a), turnOf(b));

/** The combatants that this client updates. Clients share the work so that rounds go on without a GM. */
export const combatantsToUpdate = (combat: Combat): Combatant[] =>
  combat.combatants.filter(({ actor }) => (actor ? !!writerOf(actor)?.isSelf : game.user.isActiveGM));

export const roundRolled = (combatant: Combatant): number => Number(flagOf(combatant, "rolled") ?? 0);

/** What a combatant has rolled for a round. A roll made before the combat began is the first round's. */
const rolledFor = (combatant: Combatant, round: number): number | null =>
  round <= 1 || roundRolled(combatant) >= round ? combatant.initiative : null;

/** Gives these combatants their initiative for a round. By side, one takes the roll that its side already has. */
async function rollFor(combat: Combat, combatants: Combatant[], round: number): Promise<void> {
  const sides = new Map<number, number>();
  for (const combatant of combat.turns) {
    const rolled = rolledFor(combatant, round);
    if (rolled !== null && !sides.has(sideOf(combatant))) sides.set(sideOf(combatant), rolled);
  }
  const changes: Data[] = [];
  for (const combatant of combatants) {
    const known = initiativeBySide.value ? sides.get(sideOf(combatant)) : rolledFor(combatant, round);
    const initiative = known ?? (await evaluate(combatant.getInitiativeRoll(), false)).total ?? 0;
    sides.set(sideOf(combatant), initiative);
    changes.push({ _id: combatant.id, initiative, [flagPath("rolled")]: round });
  }
  await updateIn(combat, "Combatant", changes);
}

/** Rolls once for a round, so that going back and forth keeps the order. Resolves to whether anyone rolled. */
export async function rollRound(combat: Combat, round: number): Promise<boolean> {
  const due = combatantsToUpdate(combat).filter((combatant) => roundRolled(combatant) < round);
  await rollFor(combat, due, round);
  return due.length > 0;
}

/** Takes over the tracker's own dice where a side shares one roll. */
export const rollByHand = (combat: Combat, combatants: Combatant[]): Promise<void> | null =>
  initiativeBySide.value ? rollFor(combat, combatants, combat.round) : null;
