// The combatants as the forecast's fighters. Reading one and ranking its attacks are slow, so both are kept.
import { rankAttacks } from "../rules/forecast/battle";
import { tacticOf, type Engine, type Fighter, type ForecastWeapon } from "../rules/forecast/engine";
import { changeHooks, onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { ActorModel } from "../models/actor";
import { SIDE, sideOf } from "../models/sides";
import { isOut } from "../models/standing";
import { worldRules } from "../forecast/game";
import type { FoesGame } from "./game";

interface Reading {
  fighter: Fighter;
  /** The same, as its enemies know it. */
  seen: Fighter;
  /** Its attacks on each enemy, the best first, by distance and by the attack that it was told to use. */
  ranks: WeakMap<Fighter, Map<string, ForecastWeapon[]>>;
}

export interface Member extends Reading {
  combatant: Combatant;
  model: ActorModel;
  token: TokenDocument | null;
  side: number;
}

/** By an actor's id and then its UUID, as an unlinked token's actor inherits from the base actor of its id. */
const readings = new Map<string | null, Map<string, Reading>>();

function forget(changed: Actor | Item | ActiveEffect): void {
  let actor: unknown = changed;
  while (actor instanceof Item || actor instanceof ActiveEffect) actor = actor.parent;
  if (!(actor instanceof Actor)) return;
  if (actor.token) readings.get(actor.id)?.delete(actor.uuid);
  else readings.delete(actor.id);
}

onHook(changeHooks("Actor", "Item", "ActiveEffect"), forget);
// An effect can run out with no write to it.
onHook(
  ["createSetting", "updateSetting", "updateScene", "canvasReady", "updateWorldTime", "deleteCombat"],
  () => readings.clear(),
);

function readingOf(foes: FoesGame, actor: Actor): Reading | null {
  const copies = readings.get(actor.id) ?? new Map<string, Reading>();
  readings.set(actor.id, copies);
  const fighter = !copies.has(actor.uuid) && foes.forecast.fighterOf(actor);
  if (fighter) copies.set(actor.uuid, { fighter, seen: foes.asSeen(fighter), ranks: new WeakMap() });
  return copies.get(actor.uuid) ?? null;
}

/** Whether a combatant is the button's to play. A player's pet is not, nor is a hero whom the GM plays. */
export function isNpc({ actor, token }: Combatant): boolean {
  const model = modelOf(actor, ActorModel);
  if (!model || model.parent.hasPlayerOwner) return false;
  return !model.isPlayerCharacter || sideOf(actor, token) !== SIDE.party;
}

/** Those who are still in the fight, in the order of their turns. */
export const standingIn = (foes: FoesGame, { turns }: Combat): Member[] =>
  turns.flatMap((combatant) => {
    const { actor, token } = combatant;
    const model = modelOf(actor, ActorModel);
    const reading = model && !isOut(combatant) && readingOf(foes, model.parent);
    return reading ? { ...reading, combatant, model, token, side: sideOf(actor, token) } : [];
  });

/** A fighter's weapons, and the spells and abilities that it attacks with. */
export const attacksOf = (fighter: Fighter): ForecastWeapon[] => [
  ...fighter.weapons,
  ...(tacticOf(fighter)?.attacks ?? []),
];

/** Makes the forecast's engine for each distance, by the world's rules and in the scene's light. */
export function enginesOf({ forecast }: FoesGame): (distance: number | null) => Engine<Fighter> {
  const rules = worldRules(forecast);
  const { values } = forecast.circumstances();
  return (distance) => forecast.engine(rules, { ...values, distance });
}

/** The attacks that could hurt an enemy from so many yards, the best first. `weapon` counts even if it is put away. */
export function rankedOn(
  { fighter, ranks }: Member,
  { seen }: Member,
  { yards, weapon, foes }: { yards: number | null; weapon: string; foes: number },
  engineAt: ReturnType<typeof enginesOf>,
): ForecastWeapon[] {
  const known = ranks.get(seen) ?? new Map<string, ForecastWeapon[]>();
  const key = [yards, weapon, foes].join();
  const ranked =
    known.get(key) ??
    rankAttacks(
      engineAt(yards),
      { fighter, side: 0, count: 1, weapon },
      { foe: seen, foes, place: { side: 1, met: false } },
    );
  ranks.set(seen, known.set(key, ranked));
  return ranked;
}
