import { attacksPerRound, rateFor, readyRound, type Facing } from "../../rules/chaos";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { combatantOf } from "../../platform/scene";
import { memoOf } from "../../exchange/target-state";
import { FighterModel } from "../models/fighter";
import type { WeaponModel } from "../models/weapon";

/** A round of one combat. Outside any, the id is blank. */
export interface Moment {
  combat: string;
  round: number;
}

/** What an attacker's ledger remembers of an attack in a combat. Undoing the attack forgets it. */
export interface Swing extends Moment {
  weapons: string[];
  /** The UUID of the foe, in melee. */
  foe: string;
  /** It was rolled in private. */
  secret: boolean;
}

export function momentOf(actor: Actor): Moment {
  const combat = combatantOf(actor)?.parent;
  return { combat: combat?.id ?? "", round: combat?.round ?? 0 };
}

/** The attacks that a fighter has made in the present combat, oldest first. */
function swingsOf(model: FighterModel): Swing[] {
  const results = model.ownLedger.entries.map((entry): Partial<Swing> => memoOf(entry).result ?? {});
  const swings = results.filter((result): result is Swing => Array.isArray(result.weapons));
  const combat = swings.length && momentOf(model.parent).combat;
  return swings.filter((swing) => swing.combat === combat);
}

/** The last foe that a fighter attacked in melee, while that foe still stands. */
export function primeOpponent(model: FighterModel): { foe: Actor; secret: boolean } | null {
  const swing = swingsOf(model).findLast(({ foe }) => foe);
  const foe = swing && modelOf(actorAt(swing.foe), FighterModel);
  return foe && !foe.isDown ? { foe: foe.parent, secret: swing.secret } : null;
}

export function facingOf(defender: FighterModel, attackerUuid: string): Facing {
  if (defender.isDown) return "unconscious";
  const caught = (["surprised", "blind"] as const).find((id) => defender.parent.statuses.has(id));
  const prime = primeOpponent(defender);
  return caught ?? (prime ? (prime.foe.uuid === attackerUuid ? "prime" : "elsewhere") : "free");
}

/** The round that a slow weapon, or one that has had both its shots, must wait for. Null when it is ready. */
export function waitsFor(model: FighterModel, weapon: WeaponModel): number | null {
  const rate = rateFor(weapon, model.race.mighty);
  if (rate === "normal") return null;
  const { round } = momentOf(model.parent);
  const recent = swingsOf(model).filter(
    (swing) =>
      swing.weapons.includes(weapon.id) && swing.round <= round && readyRound(rate, swing.round) > round,
  );
  const last = recent.at(-1);
  return last && recent.length >= attacksPerRound(rate) ? readyRound(rate, last.round) : null;
}

/** The weapon that keeps a shield out of play: the one last swung in this combat, or else all that are held. */
export function inBothHands(model: FighterModel): WeaponModel | undefined {
  const held = model.weaponsInUse.filter(({ natural }) => !natural);
  if (!held.some(({ twoHanded }) => twoHanded)) return undefined;
  const last = swingsOf(model)
    .flatMap(({ weapons }) => held.filter(({ id }) => weapons.includes(id)))
    .slice(-1);
  const wielded = last.length ? last : held;
  return wielded.every(({ twoHanded }) => twoHanded) ? wielded[0] : undefined;
}
