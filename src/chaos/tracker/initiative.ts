// Initiative is a d6 each round, for each fighter or, by a setting, for each side.
import { compareTurns, type Turn } from "../../rules/chaos";
import { evaluate } from "../../platform/chat";
import { flagOf, flagPath, updateIn } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { writerOf } from "../../exchange";
import { sideOf } from "../../models/sides";
import { compareIds } from "../../models/turns";
import { FighterModel } from "../models/fighter";
import { initiativeBySide } from "../settings";

export const sideIn = ({ actor, token }: Combatant): number => sideOf(actor, token);

type Tie = Omit<Turn, "initiative">;

/** What breaks a combatant's ties. It is stored with each initiative, so a change of Speed waits for the next roll. */
function tieOf(combatant: Combatant): Tie {
  const model = modelOf(combatant.actor, FighterModel);
  return {
    sideRank: initiativeBySide.value ? sideIn(combatant) : 0,
    speed: model?.pace ?? 0,
    player: !!model?.isPlayerCharacter,
  };
}

/** Adds the tie to the update of an initiative, also one that Foundry rolled or that the GM typed. */
export function storeTie(combatant: Combatant, changes: Data): void {
  if (typeof changes.initiative === "number")
    foundry.utils.setProperty(changes, flagPath("tie"), tieOf(combatant));
}

const turnOf = (combatant: Combatant): Turn => ({
  speed: 0,
  player: false,
  // Only this file writes the flag.
  ...(flagOf(combatant, "tie") as Tie | undefined),
  initiative: combatant.initiative,
});

export const compare = (a: Combatant, b: Combatant): number => compareTurns(turnOf(a), turnOf(b));

const writerFor = ({ actor }: Combatant): User | undefined =>
  actor ? writerOf(actor) : game.users.find(({ isActiveGM }) => isActiveGM);

/** The combatants that this client updates. Clients share the work so that rounds go on without a GM. */
export const combatantsToUpdate = (combat: Combat): Combatant[] =>
  combat.combatants.filter((combatant) => !!writerFor(combatant)?.isSelf);

export const roundRolled = (combatant: Combatant): number => Number(flagOf(combatant, "rolled") ?? 0);

/** The flag in which a GM's move to a round brings that round's dice, until the combatants have stored them. */
const DICE_FLAG = "dice";

interface Dice {
  round: number;
  rolls: [id: string | null, initiative: number][];
}

/** A combatant's die among those. */
function broughtFor({ parent, id }: Combatant, round: number): number | null {
  // Only this file writes the flag.
  const dice = (parent && flagOf(parent, DICE_FLAG)) as Dice | undefined;
  return (dice?.round === round ? dice.rolls.find(([one]) => one === id)?.[1] : null) ?? null;
}

/** Whether any of these has yet to store the die that came with this round. */
export const awaitsOrder = ({ turns, round }: Combat, among = turns): boolean =>
  among.some((one) => roundRolled(one) < round && broughtFor(one, round) !== null);

/** What a combatant has rolled for a round. A roll made before the combat began is the first round's. */
const rolledFor = (combatant: Combatant, round: number): number | null =>
  round <= 1 || roundRolled(combatant) >= round ? combatant.initiative : broughtFor(combatant, round);

/** The die that each side already has for a round. */
function sideRolls(combat: Combat, round: number): Map<number, number> {
  const sides = new Map<number, number>();
  for (const combatant of combat.turns) {
    const rolled = rolledFor(combatant, round);
    if (rolled !== null && !sides.has(sideIn(combatant))) sides.set(sideIn(combatant), rolled);
  }
  return sides;
}

/** The changes that give these combatants their initiative for a round. By side, one takes its side's die from `sides`. */
async function rollsFor(combatants: Combatant[], round: number, sides: Map<number, number>): Promise<Data[]> {
  const changes: Data[] = [];
  for (const combatant of combatants) {
    const known = initiativeBySide.value ? sides.get(sideIn(combatant)) : rolledFor(combatant, round);
    const initiative = known ?? (await evaluate(combatant.getInitiativeRoll(), false)).total ?? 0;
    sides.set(sideIn(combatant), initiative);
    changes.push({
      _id: combatant.id,
      initiative,
      [flagPath("rolled")]: round,
      [flagPath("tie")]: tieOf(combatant),
    });
  }
  return changes;
}

/** The sides whose die another client rolls: of those who write for a side, the first by id does. */
function sidesOfOthers(due: Combatant[]): Set<number> {
  const self = game.user.id ?? "";
  return new Set(due.filter((combatant) => (writerFor(combatant)?.id ?? self) < self).map(sideIn));
}

/**
 * Rolls once for a round, so that going back and forth keeps the order. Resolves to whether this client gave anyone
 * a number, and whether it still waits for another's die.
 */
export async function rollRound(combat: Combat, round: number): Promise<{ rolled: boolean; waits: boolean }> {
  const due = combat.combatants.filter((combatant) => roundRolled(combatant) < round);
  const sides = sideRolls(combat, round);
  const others = sidesOfOthers(initiativeBySide.value ? due.filter((one) => !sides.has(sideIn(one))) : []);
  const mine = due.filter((combatant) => writerFor(combatant)?.isSelf);
  const ready = mine.filter((combatant) => !others.has(sideIn(combatant)));
  await updateIn(combat, "Combatant", await rollsFor(ready, round, sides));
  return { rolled: ready.length > 0, waits: ready.length < mine.length };
}

/**
 * Rolls a round's dice and stores nothing. Resolves to the order that they give, and to the changes that bring them
 * along with the combat's move. Null unless this is a GM who has them all to roll: a player cannot store them there.
 */
export async function rollAhead(
  combat: Combat,
  round: number,
): Promise<[order: Combatant[], changes: Data] | null> {
  const due = combat.combatants.filter((combatant) => roundRolled(combatant) < round);
  if (!game.user.isGM || !due.length || !due.every((one) => writerFor(one)?.isSelf)) return null;
  const rolled = await rollsFor(due, round, sideRolls(combat, round));
  const dice = new Map(due.map(({ id }, index) => [id, Number(rolled[index]?.initiative)]));
  const next = (one: Combatant): Turn =>
    dice.has(one.id) ? { ...tieOf(one), initiative: dice.get(one.id) ?? null } : turnOf(one);
  const turns = combat.turns.map((combatant) => ({ combatant, turn: next(combatant) }));
  turns.sort((a, b) => compareTurns(a.turn, b.turn) || compareIds(a.combatant, b.combatant));
  return [
    turns.map(({ combatant }) => combatant),
    { [flagPath(DICE_FLAG)]: { round, rolls: [...dice] } satisfies Dice },
  ];
}

/** Someone without a number takes their side's. Someone who has one rolls again for the whole side. */
async function rollSides(combat: Combat, combatants: Combatant[]): Promise<void> {
  const sides = sideRolls(combat, combat.round);
  for (const combatant of combatants) if (combatant.initiative !== null) sides.delete(sideIn(combatant));
  // One combatant of each side that rolls carries the mark that `sideRollIn` looks for.
  const marked = new Set(
    new Map(combatants.filter((one) => !sides.has(sideIn(one))).map((one) => [sideIn(one), one.id])).values(),
  );
  const changes = await rollsFor(combatants, combat.round, sides);
  for (const change of changes)
    if (marked.has(String(change._id))) change[flagPath("sideRoll")] = foundry.utils.randomID(4);
  await updateIn(combat, "Combatant", changes);
}

/** Takes over the tracker's own dice where a side shares one roll. */
export const rollByHand = (combat: Combat, combatants: Combatant[]): Promise<void> | null =>
  initiativeBySide.value ? rollSides(combat, combatants) : null;

/** The die that an update of a combatant has rolled by hand for its side, if any. */
export const sideRollIn = (combatant: Combatant, changes: Data): number | null =>
  valueAt(changes, flagPath("sideRoll")) ? combatant.initiative : null;

/** Passes that die on to this client's share of the side, as the roller may not own them all. */
export async function shareSideRoll(combat: Combat, roller: Combatant, initiative: number): Promise<void> {
  const behind = combatantsToUpdate(combat).filter(
    (one) => sideIn(one) === sideIn(roller) && one.initiative !== null && one.initiative !== initiative,
  );
  await updateIn(
    combat,
    "Combatant",
    behind.map(({ id }) => ({ _id: id, initiative })),
  );
}
